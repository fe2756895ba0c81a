# What chapter 1 brings, before and after it is decided.
conversation:
  clause_nineteen:
    about: [clause_nineteen, will]
    asked: ["Could the gallery be taken away from them?", "What is clause nineteen?", "Can anyone contest the will?"]
    say: There's a bit in it somewhere about if the children can't manage. It'd be a kindness to ask Mr Pell. I only know she'd sooner have had it out.
    versions:
      - when: [chapter >= 7, flag.title_safe]
        say: Not over Tibor's quarter; that's done with. It's theirs so long as they can manage it. That clause is still in.
      - when: chapter >= 6
        say: It could, and it's got as far as a court. It's gone past clauses.
      - when: knows.default_clause
        say: If they can't run it, any relative can ask a judge to sell. I'd tell the children that. There's nothing like somebody at the window for making people sit closer.
        more: She didn't want it in. Mr Pell said it wouldn't stand up otherwise.
      - when: chapter >= 2
        say: If they can't manage, I believe it could. There's relatives who'd be glad to think so.

  ground_rules_view:
    about: [ground_rules, council]
    asked: ["Which ground rules would be best?", "Should they each have their own patch?", "What do you make of how they've agreed to run things?", "what do you think they should decide tonight", "which plan would you go for", "what would you like them to decide tonight", "how would you vote tonight if you had a key", "which plan would you pick"]
    say: I'd not mind which. A patch each keeps them apart, Mondays keeps them together, and the chair keeps Celeste happy. It's the saying yes I want to hear.
    more:
      - They've never done it, you see. They don't know they can.
      - Two of them will be against it, whichever it is. Sound them out, and ask what it would take.
    versions:
      - when: decision.ground_rules == patches
        say: A patch each. It's how I'd do it with anything that spreads. They'll have to meet at the edges.
      - when: decision.ground_rules == mondays
        say: Mondays seem to have taken. Dex stops by the door, but it's the inside of it, I notice.
      - when: decision.ground_rules == chair
        say: Celeste in the chair. It's not what Odile wrote, but they all four chose it, and that is.
      - when: decision.ground_rules == deadlock
        say: They didn't agree on any. It was early days. I've had seed sit a year and then come.

  who_wants_out:
    about: [giving_back]
    when: [chapter == 1, not knows.all_four_asked]
    asked: ["Which of them wants to give their key back?", "Who asked Mr Pell about the key?", "Does one of them want out?"]
    say: I couldn't say. I'd ask them, and I'd not stop at the first that says yes. That path to the hall's had a lot of wear this morning.

  garden_receipts:
    about: [receipts, expenses]
    when: [chapter == 1]
    hidden: true
    asked: ["Can I have a receipt for Ines?", "Do you keep your receipts?", "What does the garden cost?", "do you really never keep receipts", "got any receipts", "do you really not keep any receipts", "ines says you never keep receipts, is that true", "could you give me a receipt for something, anything", "do you ever keep receipts", "do you keep any receipts at all? ines is asking", "could you write me one receipt, any receipt", "do you keep any receipts", "have you got a receipt for anything at all", "ines would be so happy with just one receipt, have you got any"]
    say: They're in a tin, and they're very comfortable. If you go promising them to Ines tonight I'll not stop you. I'd sooner you didn't.
