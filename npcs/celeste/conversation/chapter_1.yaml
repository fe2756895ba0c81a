# Celeste on the first day.
conversation:
  key_back:
    about: [giving_back]
    when: [chapter == 1]
    asked: ["Did you ask Mr Pell about giving your key back?", "Was it you who wanted to give back the key?", "Do you want out?", "Who asked about giving a key back?", "Are you thinking of giving up your share?", "did you ask pell about giving your key back", "Do you still mean to give up your share?", "What made you think of walking away?", "Have you changed your mind about quitting?", "You of all people, wanting out", "Are you keeping your quarter after all?", "why did you ask pell about giving your key back", "did you really ask about handing your key back", "did you really ask mr pell about giving your key back", "you went to the lawyer guy too didnt you", "did you really ask pell about giving your key back", "why did you ask mr pell about giving your key back", "did you ask pell about handing your key in", "why did you want to give your key back"]
    say: "(She looks to see who is listening.) It was me. I've been saying for twenty years what I'd do with this place, and it never crossed my mind that anyone would let me. Don't tell the others. They look up to me so."
    why: "Because at present I'm somebody who would have been marvellous."
    more: "I've still got it. It's spoiling the line of this pocket."
    then: {add: {key_askers: 1}, trust: {celeste: 0.04}, because: you asked about the key and did not scold}
    versions:
      - when: [knows.all_four_asked]
        hidden: true
        say: "I did go to Pell. I've said for twenty years what I'd do with this place, and suddenly somebody was going to let me, and watch. I lost my nerve for about an hour. I'm keeping the key."
        why: "Because at present I'm somebody who would have been marvellous."
  not_the_only_one:
    about: [the_tally, giving_back]
    when: [chapter == 1, flag.key_askers >= 2 or knows.all_four_asked]
    hidden: true
    asked: ["You aren't the only one", "All four of you went to Pell", "The others asked him too", "Every one of you asked the same thing"]
    say: "Did they? All three? How feeble. Then I suppose I shall have to stay and set an example."
    then: {learn: all_four_asked, trust: {celeste: 0.03}, because: you said that the others had asked too}
    more: "I'd been feeling so distinguished by it."
