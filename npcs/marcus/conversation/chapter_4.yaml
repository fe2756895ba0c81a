# What chapter 4 brings, before and after it is decided.
conversation:
  avoiding_laszlo:
    about: [avoidance, laszlo]
    asked: ["Why are you avoiding Laszlo?", "Why won't you speak to Laszlo?", "Are you afraid of Laszlo?", "why are you hiding from laszlo", "are you hiding from laszlo", "why are you hiding from him", "why were you hiding from laszlo", "why you hiding from him", "are you hiding from someone", "Is the note why you keep away from Laszlo?", "Are you afraid that he'll recognise you?", "Does Laszlo know who brought the message?", "Was it guilt that kept you from his lunch?", "is that why you hid from laszlo, because you carried the note"]
    hidden: true
    when: chapter >= 4
    say:
      cautious: I've a lot on, that's all.
      any: He's like somebody, from the side. It's not his fault. I'd just as soon not have it come round a corner at me.
    why:
      normal: I knew his father. I'll leave it there, if you'll let me.
    versions:
      - when: flag.laszlo_home
        say: I'm not, now. We had ten minutes by the water butt. I gave him a gooseberry once, and it seems it's kept.
      - when: secret.marcus == confessed or secret.marcus == exposed
        say:
          cautious: You know why.
          any: He was on the stairs in his pyjamas, the night I took the note. I don't think he saw much above my boots.
        more:
          normal: I've never known if he remembers.

  see_off_laszlo:
    about: [chocolates, laszlo]
    asked: ["How do I get rid of Laszlo?", "What is Laszlo saying to the cousins?", "Does Laszlo really speak for eleven relatives?"]
    when: chapter >= 4
    say: He takes them one at a time, and tells each what they're afraid of. As for eleven, I doubt it. They all wrote to her at Christmas, and she never threw a card away.
    more: Felix would know where they went; he does the post. And you might get to the children first. They stand up to a thing better if they've been told it's coming.
    versions:
      - when: chapter >= 5
        say: He's had his visit, chocolates and all. I don't suppose sending a man home is the same as his having gone.
      - when: flag.laszlo_shamed
        say: You've done it, I hear. I could hear it from the greenhouse. I daresay he'd earned it, but I wish it had been some other kitchen.
      - when: flag.laszlo_gone
        say: He's gone. I watched him go, from behind the bean poles. He stopped at the gate a good while, and I didn't enjoy it as I'd expected.
      - when: knows.aunts_letters
        say: You've read the cards, so you know what his eleven come to. Show him quietly, if you can. It'd go down very well in front of the others, and that's what I'd be afraid of.

  fight_or_talk:
    about: [lawyers_letter, relatives]
    asked: ["Should they fight the relatives or negotiate?", "What should we do about the lawyer's letter?", "Did they handle the relatives' claim well?", "Should they make peace with the family, do you think?", "should we fight or not", "should they fight or talk", "should they pay him or fight", "should they talk to him or fight"]
    when: chapter >= 4
    say: I'd ask him back. He's only ever come here uninvited. You can always fight a man afterwards, but it's hard to do it the other way round.
    why: This family's sent enough things in writing.
    versions:
      - when: decision.relatives == fight
        say: They saw off the ones who didn't care. That leaves the one who does.
      - when: decision.relatives == talk
        say: They asked him back, and he stayed till six. I'm glad. I was in the greenhouse, but I was glad in there.
      - when: decision.relatives == buy_off
        say: It's tidy. But now he's on his own, and knows what the others cost.
      - when: decision.relatives == deadlock
        say: They never answered. It's the worst thing you can do with a letter. I've seen it done.

  sunday_meeting:
    about: [sunday, relatives]
    asked: ["Should they go to the family meeting on Sunday?", "Are you going on Sunday?", "How did the family meeting go?"]
    when: chapter >= 4
    say: I'd have them go, and all in the one car. I shall stop here. I'm not family, and it's at times like this I feel the benefit.
    versions:
      - when: decision.sunday == attend
        say: Dreadful, I'm told. I heard them come home, though. They sat in the car ten minutes, laughing, with the engine off.
      - when: decision.sunday == stay_away
        say: They stopped at home, so it came to them, in a minibus. I could have told them. You can't stay away from Bea; it only gives her a run-up.
      - when: decision.sunday == deadlock
        say: Only Felix went, and you to drive. He came back looking like something that's been passed round.

  will_not_say:
    about: [laszlos_key, laszlo, vault]
    asked: ["What is Laszlo's key for?", "What has Laszlo really come for?", "What did Laszlo leave here?", "whats the little key for", "do you recognise that little key he carries"]
    when: chapter == 4
    versions:
      - when: flag.laszlo_shown
        say: You took him, then. I'm glad somebody did. No, don't tell me what he said. I know what he said.
      - when: variant.laszlo_left == room
        say: If it's that key he carries, I'll not say. And I'll not say where I got the timber for my cold frames, either. She wanted it down, and I didn't like to burn it.
        more: It's good pitch pine. You can see where it's worn in the middle of each piece, thirteen of them. I'd as soon you didn't look.
        why: If I tell you what it opens, you'll ask why it was shut, and it all comes up like bindweed.
        then: &refused {flags: {marcus_would_not_say: true}, trust: {marcus: 0.05}, because: you let him not say}
      - say: If it's that key he carries, I'll not say. I crossed my heart, to somebody with a tooth out, and he's never let me off. And you needn't ask why I don't dig that corner.
        more: It's poor soil. That's all. It's very poor soil, for about a foot square.
        why: It's the one promise to that side of the family that I've kept.
        then: *refused

  locked_out:
    about: [gate_lock]
    asked: ["Do you mind about the new lock?", "Why do you wait outside the gate?", "why do you use the back gate now", "what do you think about outside the gate every morning", "still waiting outside every morning?", "do you still wait outside the gate every morning"]
    when: [chapter >= 5, term.new_gate_lock == agreed]
    raised: true
    say: I've been seeing the place from the square, mornings, till somebody's up. It looks very well. I'd not realised how high the gate is, from that side.
    more: I've kept the old key. I used to wonder why a person would.
