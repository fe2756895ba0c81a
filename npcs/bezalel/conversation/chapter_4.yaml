# What Bezalel saw of Laszlo in the forge.
conversation:
  laszlo_in_forge:
    about: [laszlo, visit, family, forge]
    asked: ["What did Laszlo do in the forge?", "What did you see this morning?", "What was Laszlo looking at?", "What does Laszlo want?", "what did laszlo want in the forge this morning", "what did laszlo want this morning", "what was laszlo doing in the forge this morning", "what was laszlo poking at in the forge this morning", "what did laszlo want in here this morning", "what did laszlo want with you this morning"]
    when: chapter == 4
    raised: true
    versions:
      - when: variant.laszlo_left == room
        say: Laszlo. Soft hands. Good shoulders, wasted. Didn't look at the frames. Smelled that old apron on the nail, and hung it back straight. Then went to the end wall. Nothing there. Put his hand out, and lifted one foot.
        more: Stood like that. Saw me. Asked what the building was worth, loud.
        why: Don't know. Hand knew. Dex saw him come in, ask Dex.
        then: &seen {learn: his_fathers_apron, trust: {bezalel: 0.1}, because: you listened to what he had seen}
      - when: variant.laszlo_left == tin
        say: Laszlo. Soft hands. Good shoulders, wasted. Didn't look at the frames. Smelled that old apron on the nail, and hung it back straight. Then put his heels to my doorstep and went off across the yard. Tiny steps. Counting.
        more: Dead straight, past the bell. Somebody coughed, over the wall. He came back and asked what the building was worth, loud.
        why: Don't know. Big man, steps like that. Dex saw him come in, ask Dex.
        then: *seen
  claim_smith:
    about: [claim, relatives]
    asked: ["Should they fight the relatives?", "What do you make of the lawyer's letter?", "How should we answer the relatives?", "Should we tell them to sue?", "Is it better to talk to Laszlo or fight him?", "should they talk to him or let him sue", "settle or fight what would you do", "fight or talk, what do you think", "should they fight him or talk", "should we fight them", "would you fight or talk", "sue them, pay them or talk to them", "Which is wiser, court or a conversation?", "Would you negotiate with Laszlo?", "How would you vote on the claim, if you could?", "Hammer or tongs, with the relatives?", "should they fight him or hear him out", "fight or talk, what would you do"]
    when: chapter == 4
    say: "Talk first. Man's got a crack in him. Hit it, it runs. Leave it, it runs slower."
    more: Drill a hole at the end, is the cure. Have to find the end.
    why: "Can always hit after. Can't unhit."
