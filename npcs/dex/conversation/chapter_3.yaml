# Dex on the day of the crowds, and on what it cost him.
conversation:
  frost_asked:
    about: [reporter]
    asked: ["What did the reporter ask you?", "What did Frost want?", "What questions did she ask?", "Did the reporter interview you?", "What did you tell the woman from the Post?", "Have you talked to Nadia Frost?", "What did the journalist want to know?"]
    when: [chapter == 3, not flag.frost_settled]
    versions:
      - when: variant.frost == father
        say: How we got Gran's bed down to the kitchen. Then would it go through a door twenty-seven inches wide. Ours is thirty-four.
        more: I said take the legs off. Best question I've had all day, the rest want to know if he's my dad.
        why: Dunno. We've not got a twenty-seven-inch door.
        then: {add: {frost_answers: 1}}
      - say: If the phone would reach from the office to the kitchen. It did, I ran a lead through for Gran when her bed came down. Never told anyone.
        more: She goes, "So that's why it crackled." Then backs it out again, says she meant it would.
        why: Gran said it was for the speaking clock. She didn't even agree with the speaking clock.
        then: {add: {frost_answers: 1}}
  that_video:
    about: [video, hammering]
    asked: ["What really happened in the video?", "Why did Bezalel shout at that man?", "Have you watched the video?", "what did the man in the video do to get thrown out", "what really happened in that video", "what was the man doing in the forge before he got shouted at"]
    when: chapter == 3
    say: Everyone thinks it was the tongs. Watch it again. Bloke's picked up that ruined bit off the bench, and he's scratching his back with it.
    more: Asked him once what it was. Got the look. Not been back for another.
  wing_crowds:
    about: [sightseers, damp, drawings, dial]
    asked: ["Are the crowds harming the drawings?", "How is the east wing holding up?", "Is the snipe all right?", "How are the drawings?"]
    when: chapter == 3
    say: Walls are running. It's the breath. There's a dial in there that'll tell you, if you want it in wiggles.
    versions:
      - {when: flag.wren_broken, say: "Snipe's got a crease across it. I shouted for you. It's fine, you were busy. It's just I did shout."}
  lost_evenings:
    raised: true
    when: [chapter >= 4, chapter <= 5, term.town_evenings == agreed]
    say: He was going to show me welding. Fire welding, the proper way. He did it on the Thursday, on his own, while I was holding a door for the bridge club. Cheers for that.
  frost_after:
    about: [reporter]
    when: [chapter == 3, flag.frost_settled]
    hidden: true
    asked: ["Is that the last of it, do you think?", "Are you glad that it's settled?"]
    say: "Got what she came for, didn't she? Should've stuck a bolt across that gate."
    versions:
      - {when: flag.frost_understood, say: "She's all right, her. Asked good questions."}
