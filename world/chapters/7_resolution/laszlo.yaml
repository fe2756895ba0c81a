# Laszlo on his Thursday, if he was asked in.

things:
  thursday_laszlo:
    name: Laszlo
    names: [uncle laszlo, uncle, apprentice]
    at: forge
    when: [chapter == 7, flag.laszlo_home]
    fixed: He has only just got here, in a sense.
    text: Sixty, in his father's apron and a pair of very good shoes. He looks ten years younger and extremely hot.
    talk:
      - text: >-
          Laszlo shows you a nail. It is bent, and has taken him three Thursdays. "I have put up four
          hundred flats," he says, "and I never made anything before. Tell the children that I don't
          want a say tonight. I only want to know if I should come next week."
        then: {trust: {marcus: 0.06, bezalel: 0.06}, because: you made time for Tibor's son}
    conversation:
      thursday_father:
        about: [tibor, father]
        asked: ["What was your father like?", "Did Tibor ever talk about this place?", "Do you miss your father?", "Tell me about your dad", "How did Tibor end up?", "What did he do up north?"]
        say: He mended bicycles, and rang every bell before he gave it back. He never spoke of here. He only painted it, every night, on the kitchen table.
        more: He thought he had a public. He used to wonder what they were like. I can't decide if it was the kindest thing I ever heard of.
      thursday_apron:
        about: [apron]
        asked: ["Does the apron fit?", "Is that your father's apron?", "How does it feel to wear it?", "That apron suits you", "Anything in the pocket?", "What are you wearing?"]
        say: There was a peppermint in the pocket. Fifty years old. I've not told anyone what I did with it.
        more: It was horrible.
      thursday_suit:
        about: [summons, verdict]
        asked: ["Why did you sue them?", "Are you sorry about the summons?", "Did you really want the building?", "Do you regret going to court?", "Why the lawsuit?", "You owe them an apology"]
        say: I couldn't think how else one got invited. I frightened four young people very badly, and I knew I was doing it. I haven't found the way to bring that up.
        why: A solicitor's letter has to be answered. The other kind needn't be.
      thursday_odile:
        about: [odile]
        asked: ["Have you forgiven Odile?", "What did you think of your aunt?", "Why did you send lilies?", "Do you still hate her?", "Tell me about Odile", "Do you miss her?"]
        say: No. I may, in time. I sent the lilies because she hated them, and it was the only thing I was sure had not changed.
        more: She had a telephone. That's what I come back to. She had a telephone the whole time.
      thursday_goose:
        about: [goose, lunch, otto]
        asked: ["Why did you bring the goose?", "Do you remember the lunch?", "Did you ever use that key?", "What about that key in your waistcoat?", "Will you cook for us again?", "Think back to December"]
        say: I'd a key in my waistcoat all through that goose, and I took it home again. I shall get round to it. It's a luxury, having something to put off.
        versions:
          - when: flag.laszlo_shown
            say: You gave me twenty minutes, that day, and I went home and sued you. I'd like you to know that it was the twenty minutes I thought about.
          - when: flag.laszlo_shamed
            say: You asked me how Otto sounded. It was very good. I lay awake a week admiring it. Did anybody take out the pudding?
      thursday_vault:
        about: [vault]
        asked: ["What do you think is in the vault?", "Did your father have a key?", "Should they open the vault?", "What's behind the four locks?", "Will you be at the opening?", "Is there treasure in the safe?"]
        say: One of those keys was his. He left it on the anvil. I should like to see it turned by somebody who meant to stay.
        more: I shan't come in unless I'm asked. I'm very good at doorways.
      thursday_smithing:
        about: [bezalel, forge]
        asked: ["How are you getting on with Bezalel?", "What are you making?", "Are you any good at smithing?", "Show me your nail", "Is the smith a good teacher?", "How are the lessons going?"]
        say: He has said "No" to me two hundred times, and last week, "Nearly." I rang my daughter.
      thursday_cousins:
        about: [cousins, future]
        asked: ["What should the cousins decide tonight?", "Do you think the four will stay together?", "What if one of them leaves?", "Any advice for the last meeting?", "Will they split up?", "How would you vote?"]
        say: Let them go, if they want to, so long as somebody sees them to the bus. It isn't the going. It's nobody coming after you.
