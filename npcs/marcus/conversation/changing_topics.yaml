# His short answers to `ask marcus about` a subject, where the story moves on under them.

conversation:
  will:
    about: [will]
    asked: [Tell me about the will, Explain the terms of the will, "What are the conditions of the inheritance?", "Have you read her testament?", That will of hers is absurd, "Odd sort of will, isn't it?"]
    say: Equal shares, and nothing done unless all four agree. She had her reasons. They were good ones, and she didn't enjoy them.
    confide: Equal shares, and nothing done unless all four agree. She wrote it in the tower, with something face down beside her. She hid it well. It may work its way out, in time; things do.
    then: {flags: {hint_photograph: true}}
    versions:
      - {when: secret.marcus == confessed or secret.marcus == exposed, say: "It's the letter she never wrote to Tibor. Mr Pell put in the whereases."}
      - {when: flag.saw_photograph, say: "You've seen what she had beside her when she wrote it. I can tell by how you're standing."}

  rules:
    about: [rules]
    asked: [Tell me about the rules, "Which house rules still stand?", "Any rules I should know?", She had a lot of rules, "Are there regulations here?", "Rules, Marcus"]
    say: There's one she never wrote down, and wished she had. Everyone speaks before a vote. Even the one who's going to lose.
    then: {flags: {heard_speak: true}}
    versions:
      - {when: flag.rule_speak, say: "You've written the one she couldn't. The rest is mostly about whistling."}

  vault_story:
    about: [vault_door, vault]
    asked: [Tell me about the vault, "What's the story with the vault?", That great iron door in the hall, "Know anything of the strongroom?", I'm curious about the vault, The vault puzzles me]
    say: Those keys are older than the children. There were four to hold them before.
    versions:
      - {when: secret.marcus == confessed or secret.marcus == exposed, say: "Three sisters and Tibor had those keys. It'll want four people with nothing behind their backs."}

  garden:
    about: [garden]
    asked: [Tell me about the garden, "How's the garden coming along?", Show me round your plot, The garden looks lovely, "What's growing just now?", You keep these beds beautifully, "The garden is beautiful.", "the garden looks lovely today", "garden looks good"]
    say: The bare row was hers. Sweet peas, radishes or mint; there's all three ready in the greenhouse.
    versions:
      - {when: term.garden_weddings == agreed, say: It's mine six days a week. I'm told that's a good proportion.}
      - {when: flag.planted, say: It's looking better for having her row used. I still go to tell her she's sown too thick.}

  family:
    about: [family, laszlo]
    asked: [Tell me about the Varga family, "What do you make of the Vargas?", "Strange clan, aren't they?", "How do things stand with the wider family?", "Is it a close family?", "Some family, this", "who else is in the family", "who else is there in the family"]
    say: There's the four, and some aunts on the coast, and Laszlo. Laszlo sent lilies. That's all you need to know about Laszlo.
    versions:
      - {when: flag.peace_with_laszlo, say: It's one bigger than it was. I was hard on Laszlo about those lilies.}
      - {when: chapter >= 6 or secret.marcus == confessed or secret.marcus == exposed, say: "Laszlo's Tibor's boy. I've been rude about him for years, because it was easier than the other thing."}
      - {when: chapter >= 4, say: "You've seen Laszlo for yourself now. I'd sooner he'd stuck to lilies."}

  photograph:
    about: [photograph]
    asked: [Tell me about the photograph, I found an old snapshot, "Is this you in the photo?", Look at this folded photograph, "Who are the people in this snap?", There was a photo by her daybed]
    hidden: true
    when: flag.saw_photograph or has.photograph
    say: (He won't look at it.) I had more hair then. Put it back where it was.
    versions:
      - {when: secret.marcus == confessed or secret.marcus == exposed, say: Leave it unfolded. It'll want something heavy on it for a while.}
