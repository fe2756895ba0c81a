# What chapter 4 brings, before and after it is decided.
conversation:
  avoiding_laszlo:
    about: [avoidance, laszlo]
    asked: ["Why are you avoiding Laszlo?", "Why won't you speak to Laszlo?", "Are you afraid of Laszlo?"]
    hidden: true
    when: chapter >= 4
    say:
      cautious: I've a lot on, that's all.
      any: He's like somebody, from the side. It's not his fault. I'd just as soon not have it come round a corner at me.
    why:
      normal: I knew his father. I'll leave it there, if you'll let me.
    versions:
      - when: flag.laszlo_home
        say: I'm not, now. We had ten minutes by the water butt. He remembered that I once gave him a gooseberry.
      - when: secret.marcus == confessed or secret.marcus == exposed
        say:
          cautious: You know why.
          any: He answered the door, the night I took the note. In his pyjamas. He said, "It's Marcus," so pleased.
        more:
          normal: I've never known if he remembers.

  see_off_laszlo:
    about: [chocolates, laszlo]
    asked: ["How do I get rid of Laszlo?", "What is Laszlo saying to the cousins?", "Does Laszlo really speak for eleven relatives?"]
    when: chapter >= 4
    say: He takes them one at a time, and tells each what they're afraid of. As for eleven, I doubt it. They all wrote to her at Christmas, and she never threw a card away.
    more: They'd be in the office. I'd be quick; he's a steady worker.
    versions:
      - when: chapter >= 5
        say: He's had his visit, chocolates and all. I don't suppose sending a man home is the same as his having gone.
      - when: flag.laszlo_gone
        say: You've done it. I watched him go, from behind the beans. He stopped at the gate a good while, and I didn't enjoy it as I'd expected.
      - when: knows.aunts_letters
        say: You've read the cards, so you know what his eleven come to. Go and tell him. Do it quietly, if you can.

  fight_or_talk:
    about: [lawyers_letter, relatives]
    asked: ["Should they fight the relatives or negotiate?", "What should we do about the lawyer's letter?", "Did they handle the relatives' claim well?"]
    when: chapter >= 4
    say: I'd give him lunch. You can always fight a man afterwards, but it's hard to do it the other way round.
    why: This family's sent enough things in writing.
    versions:
      - when: decision.relatives == fight
        say: They saw off the ones who didn't care. That leaves the one who does.
      - when: decision.relatives == talk
        say: He had lunch in the kitchen, and stayed till six. I'm glad. I was in the greenhouse, but I was glad in there.
      - when: decision.relatives == buy_off
        say: It's tidy. But now he's on his own, and knows what the others cost.
      - when: decision.relatives == deadlock
        say: They never answered. It's the worst thing you can do with a letter. I've seen it done.

  sunday_meeting:
    about: [sunday, relatives]
    asked: ["Should they go to the family meeting on Sunday?", "Are you going on Sunday?", "How did the family meeting go?"]
    when: chapter >= 4
    say: They should go, and all in one car. I shan't. I'm not family, and it's at times like this I feel the benefit.
    versions:
      - when: decision.sunday == attend
        say: Dreadful, I'm told. I heard them come home, though. They sat in the car ten minutes, laughing, with the engine off.
      - when: decision.sunday == stay_away
        say: They stopped at home, and all found jobs in the kitchen. I don't think they noticed they were doing it.
      - when: decision.sunday == deadlock
        say: Felix went alone. He came back looking like something that's been passed round.
