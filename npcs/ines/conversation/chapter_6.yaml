# Ines on Friday's row and the summons, and on what the answer cost.

conversation:
  friday_side:
    about: [friday]
    asked: ["What happened at breakfast?", "Do you want to talk about the row?", "Tell me your side of the quarrel", "Are you sorry for what was said?", "Are you sorry?"]
    when: chapter >= 6
    say: "Eleven minutes, from the postman to the doors. I've been trying to find the point at which it could have been stopped."
    leads_to: [what_would_reach]
    versions:
      - when: flag.row_mended and (flag.row_hurt == ines or flag.row_sayer == ines)
        say: "The matter is closed. I keep taking it out to look at how closed it is."
      - when: flag.row_mended
        say: "Relations have been restored. I've put the cups back in one group."
      - when: chapter >= 7 or flag.row_delivered or hour >= 16
        say: "It's outstanding. I carry it forward."
      - when: flag.row_hurt == ines
        say: &as_hurt "I'm not upset, I'm handing over. And I don't want to be talked to. Anything spoken can be denied afterwards, and I'd only lie awake checking it. Nor could I eat."
        why: "Because I've gone over it, and I can't find the error."
        more: "I know that I'm useful. It's been mentioned. So is the boiler."
        then: {flags: {row_heard_hurt: true}}
      - when: flag.row_sayer == ines
        say: &as_sayer "It was false. I have never knowingly stated a falsehood, and I did it to Felix, over an egg. I'd retract it, but I know my record. I get as far as \"however\", and unless something interrupts I give the other side. I shall need your help with the draft."
        why: "He was being kind, and I wanted someone else to be as frightened as I was."
        more: "The other two may have data. I've only ever recorded what he borrows."
        then: {flags: {row_heard_sayer: true}}
        leads_to: [go_and_say_it]

  go_and_say_it:
    about: [rehearsal]
    asked: ["Shall we rehearse your apology?", "Go to her alone and tell her you're sorry", "Go and tell him that you are sorry", "Will you apologise?", "You should go and say sorry, with no jokes", "Take it back", "Let me help you practise what to say"]
    when: [chapter == 6, flag.row_sayer == ines, not flag.row_mended]
    say: "I intend to. I'd like it checked before it goes out. Will you go through it with me now?"
    replies:
      "yes": {say: "Thank you. I'll get a pencil. No, I won't.", then: {start: apology_rehearsal}}
      "no": "Then complete the research, and come back and help me."
    versions:
      - when: flag.row_delivered or hour >= 16
        say: "The time for that has passed. There is the bus stop, if you haven't been. Failing that, he will state terms at the table."
      - when: flag.row_put_off
        say: "I am waiting on you. Help me when the research is complete."

  told_how:
    about: [rehearsal]
    asked: ["Take Felix a bacon sandwich", "Let Felix be angry with you", "Don't believe him when he says that it's fine", "Stay and let him shout at you", "Tell Felix that you would miss him", "Write Felix a note. Say that you need him."]
    hidden: true
    when: [chapter == 6, flag.row_sayer == ines, not flag.row_mended, not flag.row_delivered, hour < 16]
    say: "That's very specific. I'd like to take it down, and go through it in order. Now?"
    replies:
      "yes": {say: "Thank you. From the beginning, please.", then: {start: apology_rehearsal}}
      "no": "Then check it, and come back and help me."

  what_would_reach:
    about: [apology]
    asked: ["What kind of apology would work?", "How can they make it up?", "What would get through to her?", "What would make him stay?", "What should be said to put it right?", "What would really reach Celeste?", "What would really reach Felix?", "What would really reach Dex?"]
    when: [chapter == 6, not flag.row_delivered, not flag.row_mended, flag.row_hurt != ines, flag.row_sayer != ines]
    say: &guess "Tell him that he's needed. Just that, with no reason attached. I assume that it's what anyone would want."
    how: "I haven't any evidence. It seemed self-evident. It doesn't to you?"
    then: {flags: {row_ines_advised: true}}
    versions:
      - when: flag.row_hurt == celeste
        say: &seen "A delivery man once asked her which way up a picture went. He really didn't know, and he stood there until she'd finished telling him. She didn't do the voice. She was happy until the Thursday. A compliment, for comparison, lasts her four minutes."
        how: "I observed it. I was waiting to sign for the picture."
        then: {flags: {row_heard_witness: true, row_ines_advised: true}}

  six_oclock:
    about: [bus]
    asked: ["Is anyone really getting on that bus?", "Are you really leaving?", "Please don't go", "are you really going to leave"]
    when: [chapter == 6, not flag.row_mended, hour < 18]
    say: "The form needs four signatures. Three is the same as none. I believe that was the idea."
    why: "She wanted it to be impossible to do without anybody. I had misfiled that as sentiment."
    versions:
      - when: flag.row_hurt == ines
        say: "Eighteen hundred, changing at the junction. I've bought the ticket, so it would be wasteful not to."

  summons_view:
    about: [summons, court]
    asked: ["What do you make of the summons?", "Can Laszlo win in court?", "Did Tibor ever sign anything?"]
    when: [chapter == 6, decision.summons == none]
    say: "He has a case unless Tibor signed something, and it isn't in the office. I've been through the floor. A man like that wouldn't have filed it. He'd have left it with something he loved."
    why: "People file what they want found. The other things they put away."
    versions:
      - when: flag.release_pinned
        say: "With the release he has no case at all. I'd expected that to be more enjoyable."

  minuted_words:
    raised: true
    when: [chapter == 7, flag.row_minuted, flag.row_sayer == ines]
    say: "I have to turn past that page whenever I take the minutes. I don't dispute the entry. I only note who proposed it."

  packet_in_the_coat:
    raised: true
    when: [chapter == 7, knows.release, not flag.release_out, has.deed, decision.summons == settle or decision.summons == pay_up]
    say: I moved your coat, and a piece of oilcloth fell out. I replaced it. Was that in your possession on the night when we voted to pay him?
    replies:
      "yes":
        say: Then you spent our money on that man's idea of his father. I've been trying all morning to be certain that I wouldn't have.
        then: {trust: {ines: -0.06}, because: you kept Tibor's release from them}
      "no":
        say: (She looks at you for some time.) Then that is what I shall write down.
        then: {trust: {ines: -0.15}, because: you denied having had Tibor's release}

# Talking to someone brings up a need before a beat, so each of the day's testimonies is also a need.
needs:
  hear_wounded:
    when: [&open chapter == 6 and not flag.row_delivered and not flag.row_mended and hour < 16, flag.row_hurt == ines, not flag.row_heard_hurt]
    ask: "I take it that this concerns breakfast. I have a statement, if you have time for it."
    task: hear her out
    did: say what hurt
    text: "You clear a box off a chair. She addresses herself to the telephone."
    thanks: *as_hurt
    then: {flags: {row_heard_hurt: true}}
  hear_sorry:
    when: [*open, flag.row_sayer == ines, not flag.row_heard_sayer]
    ask: "I take it that this concerns breakfast. I have a statement, if you have time for it."
    task: hear her out
    did: own up to being sorry
    text: "You clear a box off a chair. She addresses herself to the telephone."
    thanks: *as_sayer
    then: {flags: {row_heard_sayer: true}}
  hear_seen:
    when: [*open, flag.row_hurt == celeste, not flag.row_ines_advised]
    ask: "If you're collecting views on an apology, I have one. Nobody has asked."
    task: hear her advice
    did: be of use after the row
    text: "She caps her pen, and gives the matter her whole attention."
    thanks: *seen
    then: {flags: {row_heard_witness: true, row_ines_advised: true}}
  hear_guess:
    when: [*open, flag.row_hurt != celeste, flag.row_hurt != ines, flag.row_sayer != ines, not flag.row_ines_advised]
    ask: "If you're collecting views on an apology, I have one. Nobody has asked."
    task: hear her advice
    did: be of use after the row
    text: "She caps her pen, and gives the matter her whole attention."
    thanks: *guess
    then: {flags: {row_ines_advised: true}}
