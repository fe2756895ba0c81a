# The player's own guess at her secret: a right one is admitted to, and is told what is still wanted.

conversation:
  charged_nought:
    about: [accusation_nought]
    asked: ["You put an extra nought on the cheque, didn't you?", "It was your mistake that lost the nine thousand dollars", "You overpaid the printer", "I found the stub, and it is your writing", "Did you overpay the printer by mistake?", "A thousand became ten thousand, didn't it?", "Are you making up the loss from your own pocket?", "The stub and the bill don't match", "was the printers cheque just an extra zero", "have you been paying it back yourself"]
    hidden: true
    private: true
    say: "(Her pencil breaks.) That is an unsupported assertion. I notice that I haven't said it's a false one. Come back when you have paper."
    versions:
      - when: [variant.ines != nought, secret.ines == confessed or secret.ines == exposed]
        say: "No. It was the most accurate thing I ever did."
      - when: [variant.ines != nought]
        say: "A mistake? No. I'd give a good deal for it to have been a mistake."
      - when: [secret.ines == confessed or secret.ines == exposed]
        say: "Yes. One nought. I've checked since, and it's still one."
      - when: [secret.ines == suspected]
        say: "(She squares a pile that was square.) That's accurate. If you mean it as a charge, bring it as one. I don't think I can volunteer."
        then: {flags: {on_the_brink: ines}}
      - when: [has.stub, chapter >= 3, flag.saw_hole or flag.ines_overheard or told.marcus.ines_at_dawn or told.felix.ines_last_spring]
        say: "You have the stub on you. Read it, please. I'd like to be accused from the document."
      - when: [at.stub == storeroom, chapter >= 3, flag.saw_hole or flag.ines_overheard or told.marcus.ines_at_dawn or told.felix.ines_last_spring]
        say: "(She takes off her glasses.) I can't confirm that. But I've never been able to throw paper away. Search the storeroom, and accuse me from the document."
      - when: [at.stub == office, chapter >= 3, flag.saw_hole or flag.ines_overheard or told.marcus.ines_at_dawn or told.felix.ines_last_spring]
        say: "(She takes off her glasses.) I can't confirm that. But I've never been able to throw paper away. Search the office, and accuse me from the document."

  charged_nurse:
    about: [accusation_nurse]
    asked:
      - "You spent the nine thousand dollars on a nurse for Odile, didn't you?"
      - "What happened to the nine thousand dollars? Was it a nurse?"
      - "You forged Odile's signature on the cheque"
      - "You forged her signature"
      - "Did the missing money pay for night nurses?"
    hidden: true
    private: true
    say: "(Her pencil breaks.) That is an unsupported assertion. I notice that I haven't said it's a false one. Come back when you have paper."
    versions:
      - when: [variant.ines != nurse, secret.ines == confessed or secret.ines == exposed]
        say: "No. It bought nothing at all. That's what's so hard to enter."
      - when: [variant.ines != nurse]
        say: "No. I wish it had bought something. You've the right month, and much too good an opinion of me."
      - when: [secret.ines == confessed or secret.ines == exposed]
        say: "Yes. Sixty nights. I'd sign it again, and better."
      - when: [secret.ines == suspected]
        say: "(She puts the cap on her pen.) That's accurate. If you mean it as a charge, bring it as one. I don't think I can volunteer."
        then: {flags: {on_the_brink: ines}}
      - when: [has.agency_statement, chapter >= 3, flag.saw_hole or flag.ines_overheard or told.marcus.ines_at_dawn or told.felix.ines_last_spring]
        say: "You have the statement on you. Read it, please. Both sides. The back is the part that I can't say."
      - when: [at.agency_statement == tower, chapter >= 3, flag.saw_hole or flag.ines_overheard or told.marcus.ines_at_dawn or told.felix.ines_last_spring]
        say: "(She sits very still.) That's most of it. Search the tower, under the lectern, and read both sides. I'd like to be accused of the whole amount."
      - when: [at.agency_statement == kitchen, chapter >= 3, flag.saw_hole or flag.ines_overheard or told.marcus.ines_at_dawn or told.felix.ines_last_spring]
        say: "(She sits very still.) That's most of it. Search the kitchen, behind the dresser, and read both sides. I'd like to be accused of the whole amount."
