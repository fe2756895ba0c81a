# Dex on the first day.
conversation:
  key_back:
    about: [giving_back]
    when: [chapter == 1]
    asked: ["Did you ask Mr Pell about giving your key back?", "Was it you who wanted to give back the key?", "Do you want out?", "Who asked about giving a key back?", "Are you thinking of giving up your share?", "What made you think of giving up your share?", "Are you keeping your quarter now?", "Do you still want out?", "So you were the one at Pell's window", "why did you want to give up your key", "you tried to hand your key in didnt you", "were you the one who asked pell through the window", "did you talk to pell through the window lol", "did you talk to pell through the window", "were you the one who spoke to pell through the window", "did you try and hand your key in", "did you try to give your key back too", "do you actually want your key", "was it you who came through pells window", "did you really want to hand your key in", "was it you who talked to pell through the window", "was it you who asked pell through the window", "did you ask pell through the window lol"]
    say: "(He says it to his boots.) Me. Asked him through the window. I'd still do the roof. Just thought they'd get on quicker without someone who has to have things read out. Don't spread it."
    why: "Roof doesn't ask what I think."
    more: "Still got it. It's good for opening paint."
    then: {add: {key_askers: 1}, trust: {dex: 0.04}, because: you asked about the key and did not scold}
    versions:
      - when: [knows.all_four_asked]
        say: "Yeah, me at the window. Was on the ladder anyway. Four hundred pages, and me holding them all up having it read out. Thought they'd get on quicker. Hanging on to it for now."
        why: "Roof doesn't ask what I think."
  not_the_only_one:
    about: [the_tally, giving_back]
    when: [chapter == 1, flag.key_askers >= 2 or knows.all_four_asked]
    hidden: true
    asked: ["You aren't the only one", "All four of you went to Pell", "The others asked him too", "Every one of you asked the same thing"]
    say: "What, even Celeste? Huh. Can't all go. Someone's got to do the buckets."
    then: {learn: all_four_asked, trust: {dex: 0.03}, because: you said that the others had asked too}
