# Dex on Laszlo's key, the van and the claim, and on what the council cost him.
conversation:
  laszlos_key_seen:
    about: [laszlo, laszlos_key, gate]
    asked: ["What did you notice when Laszlo arrived?", "Has Laszlo got a key?", "What was his key like?", "What about his key?"]
    when: [chapter == 4, flag.laszlo_guess != right]
    raised: true
    versions:
      - when: variant.laszlo_left == room
        say: I was on the gate when Laszlo turned up. He's got a key, you know. Waistcoat pocket, keeps thumbing it. Old iron house key, worn nearly smooth. It's not for anything here. I've had every door off, that you can walk to.
        more: Never tried it in the gate. Just stood there holding it, looking up at the smoke.
        why: Dunno. Marcus might. He went off like a hare when he saw him.
        then: &noticed {flags: {heard_of_laszlos_key: true}, trust: {dex: 0.05}, because: you took what he noticed seriously}
      - when: variant.laszlo_left == tin
        say: I was on the gate when Laszlo turned up. He's got a key, you know. Waistcoat pocket, keeps thumbing it. Tiny, worn nearly smooth. No door takes that. And there's a trowel in his coat with the price still on.
        more: Could be for poking mortar. Surveyors do that. Wrong sort of trowel, though.
        why: Dunno. Marcus might. He went off like a hare when he saw him.
        then: *noticed
  laszlos_offer:
    about: [laszlos_van, little_word]
    asked: ["What did Laszlo say to you?", "Has Laszlo had his word with you?", "Do you want the van?", "did he offer you anything", "did laszlo try to buy you", "what did laszlo want with you in the square", "what did laszlo offer you in the square", "did laszlo offer you anything", "did he try to buy you off"]
    when: [chapter == 4, not played.word_with_dex]
    say: Not had my turn. There's a van in the square I've been trying not to see, though.
    versions:
      - when: flag.got_at_dex
        say: Said my quarter'd buy that van and ten years' diesel. I'm not doing anything about it. I just know the number now.
      - when: flag.laszlo_saw_dex
        say: Tried to buy me with a van. Annoying thing is he got the right van.
      - when: flag.laszlo_shamed
        say: Never got to me. Bit insulted.
  scaffold_lost:
    about: [scaffolding]
    asked: ["How are you managing without the scaffolding?", "What happened to your wrist?", "hows the roof with no scaffold"]
    when: [chapter >= 5, term.dexs_scaffold == agreed]
    raised: true
    say: Came off the ladder. Ice. Only the last six foot. Wrist clicks now. How's the lawyer, is he comfortable?
    more: I did the form. That's what gets me. Did it properly, and that's the one you took.
