# The local with folded arms. A different townsperson each day, so no line says who they are.

things:
  grumbler:
    conversation:
      grumbler_self:
        about: [grumbler, lidden]
        asked: ["Why do you sit here all day?", "Who are you?", "What are you waiting for?", "Haven't you a job?", "Lived here long?", "What are you staring at?"]
        say: I live in Lidden, and I'll sit where I like. Somebody's got to keep an eye on it.
      grumbler_bet:
        about: [bet, cousins, crown]
        asked: ["Is the town betting on the cousins?", "What are the odds?", "Will they last?", "Have you had a flutter?", "How long do you give them?", "Think the heirs will manage?"]
        say: I've five dollars on it at the Crown, and I shan't say which way. It's nothing personal. I'd have bet against their grandmother.
      grumbler_odile:
        about: [odile]
        asked: ["Did you know Odile?", "Remember Mrs Varga?", "Do you miss her?", "What was the old woman like?", "Was she popular?", "Were you at the funeral?"]
        say: Rudest woman in Lidden, ask anybody. People are still going about repeating what she called them. You'd think it was a medal.
