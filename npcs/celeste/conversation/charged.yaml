# The player's own guess at her secret: a right one is admitted to, and is told what is still wanted.

conversation:
  charged_sponsor:
    about: [accusation_sponsor]
    asked:
      - "You promised the hall to Halloran, didn't you?"
      - "You signed a contract with a sponsor behind their backs"
      - "I found the contract that you hid"
      - "You have already done a deal for the hall"
    hidden: true
    private: true
    say: "(She laughs a beat late.) What an idea. You'd need that in writing, you know. I'm told that it would be on very heavy paper."
    versions:
      - when: [variant.celeste != sponsor, secret.celeste == confessed or secret.celeste == exposed]
        say: "No. One has to be somebody, to be bribed."
      - when: [variant.celeste != sponsor]
        say: "A deal! Darling, nobody has offered me so much as a sandwich since February. Forget that I said February."
      - when: [secret.celeste == confessed or secret.celeste == exposed]
        say: "Yes, darling, I was there. Must we have the revival?"
      - when: [secret.celeste == suspected]
        say: "(She smiles, and it stays on a little too long.) Initialled. It's quite different. Oh, if you're going to denounce me, do it properly. I can't confess to a remark."
        then: {flags: {on_the_brink: celeste}}
      - when: [has.contract, flag.hint_hall or told.dex.celeste_and_the_letters]
        say: "You are holding it, darling. At least read it. I won't be ruined from the cover."
      - when: [at.contract == storeroom, flag.hint_hall or told.dex.celeste_and_the_letters]
        say: "(Her hand goes to her telephone.) What a horribly good guess. I don't surrender to guesses. Search the storeroom, if you can reach, and read it for yourself."
      - when: [at.contract == hall, flag.hint_hall or told.dex.celeste_and_the_letters]
        say: "(Her hand goes to her telephone.) What a horribly good guess. I don't surrender to guesses. Search the hall, if you can reach, and read it for yourself."

  charged_sacked:
    about: [accusation_sacked]
    asked:
      - "You were sacked from the Marchmont, weren't you?"
      - "You have lost your job"
      - "They fired you, didn't they?"
      - "You are homeless, and have been sleeping in the tower"
      - "I found your badge and your sleeping bag"
    hidden: true
    private: true
    say: "(She laughs a beat late.) Who has been talking? Nobody? Then find something to wave at me, darling, or be kind and don't."
    versions:
      - when: [variant.celeste != sacked, secret.celeste == confessed or secret.celeste == exposed]
        say: "No. I've only the one disgrace, and you've had it."
      - when: [variant.celeste != sacked]
        say: "Sacked? I'm self-employed, darling, I wouldn't dare. My trouble is being too much in demand. At lunch, chiefly."
      - when: [secret.celeste == confessed or secret.celeste == exposed]
        say: "Yes. Sacked. I'm told that it gets easier with rehearsal."
      - when: [secret.celeste == suspected]
        say: "(She does up a button that was done up.) You've been very thorough. Oh, if you're going to denounce me, do it properly. I can't confess to a remark."
        then: {flags: {on_the_brink: celeste}}
      - when: [has.marchmont_badge, flag.hint_celeste_lodging or told.felix.crown_has_no_celeste or told.bezalel.celeste_before_dawn]
        say: "You've got my badge. Read the slip, darling. It's the best-written thing they ever sent me."
      - when: [at.marchmont_badge == storeroom, flag.hint_celeste_lodging or told.felix.crown_has_no_celeste or told.bezalel.celeste_before_dawn]
        say: "(For a moment she has no expression at all.) I can't say that word. Search the storeroom, the new crate. They put it in writing, and you may read it to me."
      - when: [at.marchmont_badge == tower, flag.hint_celeste_lodging or told.felix.crown_has_no_celeste or told.bezalel.celeste_before_dawn]
        say: "(For a moment she has no expression at all.) I can't say that word. Search the tower, under the daybed. They put it in writing, and you may read it to me."
