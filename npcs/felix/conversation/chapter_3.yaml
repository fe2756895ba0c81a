# Felix on the day of the crowds.
conversation:
  frost_asked:
    about: [reporter]
    asked: ["What did the reporter ask you?", "What did Frost want?", "What questions did she ask?", "Did the reporter interview you?", "What did you tell the woman from the Post?", "Have you talked to Nadia Frost?", "What did the journalist want to know?", "What have you been saying to the press?", "How much did you let slip to the reporter?"]
    when: [chapter == 3, not flag.frost_settled]
    versions:
      - when: variant.frost == father
        say: I had all my stories ready, and she asked what you talk about. At a bedside. She said, "What do you say when you've done the weather and it's only ten past nine?"
        more: I said you read out the paper and let them disagree. She said, "He would, too." Then she asked where the lavatory was.
        why: I don't know. It's an odd thing to want for an article.
        then: {add: {frost_answers: 1}}
      - say: I had all my stories ready, and she only asked if Gran had been cross with anyone, right at the end. Anyone outside the family.
        more: She called her "Mrs V". Nobody called her that but people she'd told to.
        why: I don't know. I said she was cross with everyone, and it didn't seem to help.
        then: {add: {frost_answers: 1}}
  five_exclusives:
    about: [exclusives, television]
    asked: ["How many exclusives have you promised?", "Why did you say yes to the television?", "How are you coping with the press?", "why did you promise 5 papers an exclusive", "how did you promise five papers the same exclusive", "What possessed you to give every paper the same scoop?", "How did you end up with five exclusives?", "Couldn't you have stopped at one reporter?", "Why tell each of them that they were the only one?", "why did you promise five papers an exclusive", "why did you promise all five papers", "why did you promise five papers the same exclusive", "why did you promise five exclusives"]
    when: chapter == 3
    say: Five exclusives and a live broadcast. They rang one at a time, that's what's so unfair. Each one was the only one when I said it.
    why: "I can't bear the noise that people make when you say no."
    versions:
      - {when: flag.felix_read_out, say: "They read them out. One of them did the voice. I did mean it, you know, all five times."}
      - {when: flag.felix_said_no, say: "I told five people the truth and they gave me a mint. I keep going over it for the catch."}
      - {when: played.siege_exclusives, say: "I'm out of the fountain, thanks to you. I've switched my telephone off. Well, over."}
  celeste_leaving:
    about: [screen_test]
    asked: ["What do you think of Celeste's screen test?", "Would you mind if Celeste left?", "Is Celeste going to get a series?", "are you scared celeste will go", "are you afraid celeste will leave", "are you scared celeste will leave", "are you scared celeste will go off and be a star", "why does her screen test bother you", "Would you mind if Celeste went off to do TV?"]
    when: chapter == 3
    say: Thrilled. It's only that I've seen how it goes. Weekends, then some weekends, then a lovely card.
    why: We've only just got everybody in the same building.
  frost_after:
    about: [reporter]
    when: [chapter == 3, flag.frost_settled]
    hidden: true
    asked: ["Is that the last of it, do you think?", "Are you glad that it's settled?"]
    say: "She's got her story, hasn't she? I keep wanting to take her a cup of tea and ask for it back."
    why: "Once it's printed I can't go round with it, explaining."
    versions:
      - {when: flag.frost_understood, say: "She's been crying, and she looks so much better. What did you do?"}
