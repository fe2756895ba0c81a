# Dex on the first day.
conversation:
  key_back:
    about: [giving_back]
    when: [chapter == 1, not knows.all_four_asked]
    asked: ["Did you ask Mr Pell about giving your key back?", "Was it you who wanted to give back the key?", "Do you want out?", "Who asked about giving a key back?", "Are you thinking of giving up your share?"]
    say: "(He says it to his boots.) Me. Asked him through the window. I'd still do the roof. Just thought they'd get on quicker without someone who has to have things read out. Don't spread it."
    why: "Roof doesn't ask what I think."
    more: "Still got it. It's good for opening paint."
    then: {add: {key_askers: 1}, trust: {dex: 0.04}, because: you asked about the key and did not scold}
  not_the_only_one:
    about: [the_tally, giving_back]
    when: [chapter == 1, flag.key_askers >= 2 or knows.all_four_asked]
    hidden: true
    asked: ["You aren't the only one", "All four of you went to Pell", "The others asked him too", "Every one of you asked the same thing"]
    say: "What, even Celeste? Huh. Can't all go. Someone's got to do the buckets."
    then: {learn: all_four_asked, trust: {dex: 0.03}, because: you said that the others had asked too}
