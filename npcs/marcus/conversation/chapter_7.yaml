# What chapter 7 brings, before and after it is decided.
conversation:
  last_evening:
    about: [future, gallery]
    asked: ["What do you hope they'll decide in the end?", "How do you think it will all end?", "What will happen after the six months?"]
    say: I'd like to see all four at that vault door, some day, arguing about who counts to three. It's a way off.
    versions:
      - when: [chapter >= 7, flag.title_safe == false]
        say: That they leave by the same door, whichever way it goes. She said keep them together. I don't recall she said where.
      - when: chapter >= 7
        say: They've all started carrying their keys, have you noticed? I'd like to see that door open. But I'll take another year of them squabbling, and be thankful.
        more: I only hope they don't get a manager. He'd want the leeks in a pattern.

  majority_vote:
    about: [majority, unanimity]
    asked: ["Should they switch to majority voting?", "Wouldn't three votes out of four be enough?", "Can they change the rule about agreeing?"]
    say: They could, if all four agreed to. It'd be a great deal quicker. I'd ask them not to.
    why: Somebody has to be the one, and go home afterwards.
    versions:
      - when: secret.marcus == confessed or secret.marcus == exposed
        say: You can ask me that? It's quicker. It took about four minutes, as I remember.
        more: If they do it, I'll not say anything. I'll look at my boots.
