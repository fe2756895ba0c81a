# Felix on the first day.
conversation:
  key_back:
    about: [giving_back]
    when: [chapter == 1]
    asked: ["Did you ask Mr Pell about giving your key back?", "Was it you who wanted to give back the key?", "Do you want out?", "Who asked about giving a key back?", "Are you thinking of giving up your share?"]
    say: "(He drops his voice.) Oh, did he say? It was me. Only the other three can all do something, and I'd be a quarter of the votes for being nice. Don't tell them. They'd be so kind."
    why: "I was good at her. It isn't a thing there's much call for now."
    more: "I didn't go through with it. He looked so tired, and it was only five past seven."
    then: {add: {key_askers: 1}, trust: {felix: 0.04}, because: you asked about the key and did not scold}
    versions:
      - when: [knows.all_four_asked, not told.felix.not_the_only_one]
        say: "I did, at five past seven. You look as though you knew. I'm keeping it, I think. I only wanted to hear whether one could."
        why: "They can all do something. I'd have been a quarter of the votes for being nice."
      - when: [knows.all_four_asked]
        say: "I did, at five past seven, and so did all three of them, it turns out. I'm keeping it. One can't nobly stand aside in a queue."
        why: "They can all do something. I'd have been a quarter of the votes for being nice."
  not_the_only_one:
    about: [the_tally, giving_back]
    when: [chapter == 1, flag.key_askers >= 2 or knows.all_four_asked]
    hidden: true
    asked: ["You aren't the only one", "All four of you went to Pell", "The others asked him too", "Every one of you asked the same thing", "you know you werent the only one who went to pell right", "you're not the only one who asked about handing a key back", "Did you know all four of you asked Pell the same thing this morning?", "what if i told you you're not the only one who went to pell", "did you know all four of you went to pell this morning", "you're not the only one who went to see pell"]
    say: "All of us? Oh, the poor things. And I've been going round being cheerful at them."
    then: {learn: all_four_asked, trust: {felix: 0.03}, because: you said that the others had asked too}
    more: "I did think Ines was being rather gentle with the butter."
  only_a_door:
    about: [doorpost, door]
    when: [chapter == 1, chose.first_meal.grace == doorpost]
    asked: ["A door is how everybody gets in", "You're the one who makes people welcome", "She meant the door as a compliment", "Do you mind being the door?", "What did she mean by DOOR?", "you're not just a door you know", "for what its worth a building with no door is not much use", "I think being the door is actually the most important one", "stop moping about the door thing", "I think the door is the best one of the four honestly", "i think door is the best word of the four", "being the door is a real job, people come in because of you", "I think door is the best word of the four actually", "i think you'd make a pretty good door", "i think the door is the most important one actually", "i dont think door was an insult"]
    say: (You tell him that she never once answered it herself, and always asked who had.) Did she? I thought it meant that I was what people went past. You could have a very good hall, I suppose, and nobody in it.
    more: I'm going to go and look at it again. Not for any reason.
    then: {trust: {felix: 0.08}, because: you told him what she meant by the door}
