# Celeste on the day of the crowds, and on what it cost her.
conversation:
  frost_asked:
    about: [reporter]
    asked: ["What did the reporter ask you?", "What did Frost want?", "What questions did she ask?", "Did the reporter interview you?", "What did you tell the woman from the Post?", "Have you talked to Nadia Frost?", "What did the journalist want to know?"]
    when: [chapter == 3, not flag.frost_settled]
    say: Who was left what, and who was actually in the house at the end. I gave her twenty minutes on the will, and she didn't write down a word.
    more: She only perked up at the part about the kitchen. Nothing about the video at all. Ask the others, I believe she did us in order of height.
    why: I assumed that she was being thorough. Now I think that the will was just to get me started.
    then: {add: {frost_answers: 1}}
  her_screen_test:
    about: [screen_test, television]
    asked: ["What is this screen test?", "Do you want to be on television?", "Would you leave for a series of your own?"]
    when: chapter == 3
    say: Monday, in the city. A series, about looking at things. I've been doing it in the bath since I was nine.
    why: Because I might be good. I've never had to find out.
    more: I'd come back at weekends. People do. Don't tell Felix that I said "people do".
  night_noise:
    about: [hammering]
    asked: ["Did you hear the hammering at night?", "Why was Bezalel working at night?", "Did you know what Bezalel did for Odile?", "did you know what the hammering was for", "did you know about bezalel and the nineteen nights", "did you know about bezalels nineteen nights", "did you know why bezalel was hammering those nights", "did you know why bezalel was hammering all those nights", "did you know about the hammering at night", "did you ever hear the hammering at night", "did you know what bezalel did those nights", "did you know why bezalel was hammering at night", "did you know about the nineteen nights"]
    when: chapter == 3
    say: That banging, in her last weeks? I bought earplugs. I thought it was very unfeeling of him.
    why: "She was ill, and there he was at two in the morning. I thought that it was an order for a gate."
    versions:
      - {when: flag.sold_smith or flag.smith_told, say: "I bought earplugs. He was doing that, and I went to the chemist and bought earplugs."}
  lost_screen_test:
    raised: true
    when: [chapter >= 4, chapter <= 5, term.test_cancelled == agreed]
    say: They gave my series to a man who does pottery. I watched it. He says "stunning". I'm not reproaching you, I only thought you'd like to know what you bought.
    more: I'd have been good. That's what I can't put anywhere.
  screen_test_silence:
    raised: true
    when: [chapter == 4, term.test_cancelled != agreed, term.plead_for_celeste != kept]
    say: The television people said that I'd hear in a week. It's been three. I've had the telephone looked at, and there's nothing wrong with it.
    more: "The man was very nice. He asked if I was expecting a call."
  frost_after:
    about: [reporter]
    when: [chapter == 3, flag.frost_settled]
    hidden: true
    asked: ["Is that the last of it, do you think?", "Are you glad that it's settled?", "what do you make of nadia frost"]
    say: "I've finished with her. She had twenty minutes of me, and she has gone and written about something else."
    versions:
      - {when: flag.frost_understood, say: "She shook my hand and said that I'd been no help at all. Quite warmly."}
