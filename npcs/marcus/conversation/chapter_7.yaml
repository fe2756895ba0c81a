# What chapter 7 brings, before and after it is decided.
conversation:
  last_evening:
    about: [future, gallery]
    asked: ["What do you hope they'll decide in the end?", "How do you think it will all end?", "What will happen after the six months?", "Which way would you have them vote tonight?", "What's the best ending, to your mind?", "If it were up to you, what becomes of the place?", "What are you hoping to hear at eight?", "what do you want to happen tonight", "what do you hope happens tonight"]
    say: I'd like to see all four at that vault door, some day, arguing about who counts to three. It's a way off.
    versions:
      - when: [chapter >= 7, flag.title_safe == false]
        say: "That they leave by the same door, whichever way it goes. She said keep them together. I don't recall she said where."
      - when: [chapter >= 7, knows.three_to_one]
        say: "Whichever all four can say without looking at the floor. I'd like it to be that vault door. But I'd take a year, or Sunday lunch, so long as nobody's upstairs changing his shirt."
        more: "I only hope they don't get a manager. He'd want the leeks in a pattern."
      - when: [chapter >= 7]
        say: "They've all started carrying their keys, have you noticed? I'd like to see that door open. But I'll take another year of them squabbling, and be thankful."
        more: "I only hope they don't get a manager. He'd want the leeks in a pattern."

  before_the_door:
    about: [turning_the_key]
    asked: ["What stands between them and opening the vault?", "Could they turn the keys tonight?", "What is still left to put right?"]
    when: chapter == 7
    say: Only the four of them, now. Whatever each has kept back, they've to say it themselves. And then they've to want to stop here, which is another matter.
    more: Get it said by daylight, if you can. A table will stand one, if it's the last, and they trust you. They'll not offer, mind. You'd have to ask.
    versions:
      - when: not flag.title_safe
        say: The building, to begin with. You can't go promising a gate in another man's wall.
      - when: not knows.three_to_one
        say: They'd want to know why it was locked, and there's only me can say. I'll not do it unasked. She kept something in the tower.
      - when: [not flag.peace_with_laszlo, not played.different_message]
        say: Laszlo. Being finished with a man isn't making it up with him. I mean to go round, once the morning's over, if you'd help me up the path.
      - when: not flag.peace_with_laszlo
        say: Laszlo. We did knock. It's too late for tonight, but there's other good ways for a night to end.
      - when: fund < 0
        say: The bank, Ines tells me. It seems a poor reason, but she'll not be got round.

  letting_them_go:
    about: [way_out]
    asked: ["Should I tell them to take their offers?", "How can I tell who really wants to leave?", "Is it wrong to let one of them go?", "is it wrong to keep them here", "should i tell them to stay or let them go", "should i let them go if they want to"]
    when: chapter == 7
    say: Listen for whether they know the times of the trains. Them that do, want to go. The rest want asking to stay.
    more: She said keep them together. You can keep a thing too close; it goes at the root.

  majority_vote:
    about: [majority, unanimity]
    asked: ["Should they switch to majority voting?", "Wouldn't three votes out of four be enough?", "Can they change the rule about agreeing?"]
    say: They could, if all four agreed to. It'd be a great deal quicker. I'd ask them not to.
    why: Somebody has to be the one, and go home afterwards.
    versions:
      - when: secret.marcus == confessed or secret.marcus == exposed
        say: You can ask me that? It's quicker. It took about four minutes, as I remember.
        more: If they do it, I'll not say anything. I'll look at my boots.
