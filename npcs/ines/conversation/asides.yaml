# Small things that are said to Ines in passing.

conversation:
  tea_brought:
    about: [refreshment]
    asked: ["I've made you a cup of tea", "Here's a coffee for you", "I brought you a hot drink", "Shall I put the kettle on?", "Have a biscuit", "I made you something"]
    say: "That's kind. Not on the ledger, please; there's a ring on the blotter where it goes."
    more: "If I forget it, it isn't a comment."

  sitting_by:
    about: [company]
    asked: ["May I sit with you?", "Mind if I stay a while?", "Is this seat taken?", "Am I disturbing you?", "I'll keep you company", "Are you busy?"]
    say: "Please stay. I shall go on adding, but I add better with somebody there. I've tested it."
    more: "You needn't say anything. If I sigh, it's only the oil."
    versions:
      - when: [mood.ines == wary]
        say: "I can't prevent it. Not where you can see the page."

  will_miss:
    about: [farewells]
    asked: ["I'll miss you", "It wouldn't be the same without you", "I'd be sorry to see you go", "Keep in touch", "Will you write to me?"]
    say: "(She looks for something in her sleeve.) Nobody has given me notice of that before. I should miss you too. I'd write, on the first of the month."
    why: "You're the only one who doesn't open the meeting while still in the passage."
    versions:
      - when: [mood.ines == wary]
        say: "I'll make a note of it."

  did_all_right:
    about: [achievement]
    asked: ["We did all right", "We make a good team", "That went better than I expected", "We got through it", "Not bad, all things considered"]
    when: chapter >= 2
    say: "We're still here, which is ahead of my forecast. I'd go as far as \"satisfactory\". I don't use it often."
    why: "Nobody has left and nothing has been repossessed. Those were my two tests."

  awkward:
    about: [embarrassment]
    asked: ["That was awkward", "Well, that was embarrassing", "What a shambles", "That could have gone better", "Bit tense, isn't it?", "What a day"]
    say: "I thought so too, but I often do, so it's useful to have it confirmed. I shall put \"a discussion followed\"."
    why: "Everybody looked at a different piece of floor. I've learned to go by that."

  supplies:
    about: [supplies, lavatory_paper]
    asked: ["We've run out of toilet paper", "There's no loo roll left", "We need more light bulbs", "We're low on milk", "Can I have some petty cash?", "I need a new mop", "Can I claim expenses?"]
    say: "Buy the smallest quantity that they'll sell you, and bring me the receipt. Not at the ironmonger's, if you can help it."
    why: "He looks up so hopefully."

  day_off:
    about: [time_off]
    asked: ["Do you ever have a day off?", "You work too hard", "Take the afternoon off", "Do you ever stop?", "Go home early for once", "What hours do you work?", "when did you last have a day off"]
    say: "We're shut on Mondays, so I use them to catch up. I did take an afternoon last year. I went swimming, and thought of a better way to do the petty cash."
    more: "I'm not boasting. I know that it's a fault in the system."

  confidant:
    about: [confidant]
    asked: ["Who do you confide in?", "Who looks after you?", "Is there anyone you can talk to?", "How do you cope when it's too much?", "Who do you lean on?", "Do you ever cry?", "is there anyone you talk to when you're upset?", "who do you ring when youve had a bad day"]
    say: "The post was held by Odile, who told me not to be wet. Now I sit in the car with the engine off. And there's you, I suppose. I hadn't entered that."
    why: "The others bring things to me. It would confuse them if it ran both ways."
    versions:
      - when: [mood.ines == wary]
        say: "People who have earned it. There are no vacancies."

  eaten:
    about: [meals]
    asked: ["Have you eaten?", "You should have some lunch", "Are you hungry?", "Did you skip breakfast?", "Can I get you a sandwich?", "did you manage to eat enough at lunch", "have you eaten since breakfast", "have you eaten anything since the marmalade", "did you get enough to eat in the end?", "you missed lunch again", "have you had a cup of tea or anything today", "have you had anything to eat today", "have you eaten anything today"]
    say: "(She has to think.) There was a cracker. I'll have something later, thank you. Odile used to ask me that."
    why: "It doesn't fall due, like other things. Nobody writes if I miss it."

  cold_in_here:
    about: [heating]
    asked: ["It's freezing in here", "Can we turn the heating up?", "Aren't you cold?", "My hands are numb", "Why is the radiator off?"]
    say: "It's the price of oil. I wear a second cardigan and think about the saving. The forge is warm, if you can stand being told to get out."
    more: "The pencil stops working at about four degrees. We've not had that yet."

  my_pay:
    about: [back_pay]
    asked: ["When do I get paid?", "Are my wages late?", "Could you lend me twenty dollars?", "Can I have an advance?", "Is it payday?", "Am I getting paid?", "do i get paid", "am i being paid", "do i get paid for this", "am i actually getting paid for this", "am i getting paid by the way", "do i get wages, by the way? no hurry"]
    say: "You're paid on the last Friday, before the oil. I can't do advances or loans. I made an exception for Felix, and it's now three hundred and forty dollars."
    why: "If I did it for you I should have to do it for Felix again."
