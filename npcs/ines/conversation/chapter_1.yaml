# Ines on the first day.
conversation:
  key_back:
    about: [giving_back]
    when: [chapter == 1]
    asked: ["Did you ask Mr Pell about giving your key back?", "Was it you who wanted to give back the key?", "Do you want out?", "Who asked about giving a key back?", "Are you thinking of giving up your share?"]
    say: "(She lowers her voice.) That was me. It was a request for information. I've noticed that they laugh more when I'm out of the room. I have been out of it on purpose, to check."
    why: "Somebody will have to say no to them for the next forty years. I'd have liked to be a cousin."
    more: "I haven't proceeded. I would rather it didn't go any further."
    then: {add: {key_askers: 1}, trust: {ines: 0.04}, because: you asked about the key and did not scold}
    versions:
      - when: [knows.all_four_asked, not told.ines.not_the_only_one]
        say: "I did, at twenty past seven, with my question typed. I see that you've been informed. I haven't proceeded."
        why: "Somebody will have to say no to them for the next forty years. I'd have liked to be a cousin."
      - when: [knows.all_four_asked]
        say: "I did, at twenty past seven, with my question typed. So, I gather, did everybody. I haven't proceeded."
        why: "Somebody will have to say no to them for the next forty years. I'd have liked to be a cousin."
  not_the_only_one:
    about: [the_tally, giving_back]
    when: [chapter == 1, flag.key_askers >= 2 or knows.all_four_asked]
    hidden: true
    asked: ["You aren't the only one", "All four of you went to Pell", "The others asked him too", "Every one of you asked the same thing", "did you know all four of you asked pell the same thing", "did you know all four of you went to pell", "did you know all four of you asked about giving the key back"]
    say: "Four out of four. Then it's the first thing that we've been unanimous about."
    then: {learn: all_four_asked, trust: {ines: 0.03}, because: you said that the others had asked too}
    why: "I suppose that each of us thought the other three were the family."
