# What chapter 6 brings, before and after it is decided.
conversation:
  friday_row:
    about: [friday, quarrel]
    asked: ["What happened on Friday night?", "What did the cousins say to each other?", "Why are they all in separate rooms?"]
    when: chapter >= 6
    say: The summons came, and they were frightened, so they went for each other. Celeste called Ines a parking meter. Felix told Dex nobody would notice if he left. Then it went quiet, and I liked that less.
    why: It's easier than being frightened, and they know where to aim.
    more: Celeste and Felix are both sorry, and neither can get across the yard. Somebody'll have to carry it for them.
    how: I was under the window with the barrow. I couldn't move, it squeaks.
    versions:
      - when: chapter >= 7 or (flag.carried_to_ines and flag.carried_to_dex)
        say: They were frightened, and said the worst they could think of. Celeste to Ines, and Felix to Dex. I'd let it grow over now.
        more: It's the first time I've been glad to see a meal go by with only the usual arguing.

  the_summons:
    about: [summons, court]
    asked: ["How should they answer the summons?", "Does Laszlo have a real case?", "Will we win in court?", "What came of the lawsuit?"]
    when: chapter >= 6
    say: He has a case. His father had a quarter. They might beat him, if they turned up the right paper, and then he'd be beaten, and still be their uncle.
    why: Nobody ever came home because he'd lost a case.
    more: I'd like to see it end with someone being asked in.
    versions:
      - when: decision.summons == welcome
        say: He came in his slippers. I took the message round myself, and I'll tell you, I very nearly ran.
      - when: decision.summons == settle
        say: They rang him up and settled. It cost a bit, and it was done by voice. I set store by that.
      - when: decision.summons == pay_up
        say: He's been paid. He's not written. I don't think it's what he'd have asked for, if he'd known how.
      - when: [chapter >= 7, decision.summons == contest, knows.release, flag.title_safe]
        say: They won. He asked to keep the envelope, you know. I've now been on the winning side twice.
      - when: [chapter >= 7, flag.title_safe]
        say: The building's theirs, by the skin of Mr Pell's knees. Nobody's said a word to Laszlo.
      - when: chapter >= 7
        say: It's gone against them. They can buy him out by tonight, or let it go. I find I mind less about the bricks than about who they'll have Christmas with.
      - when: decision.summons != none
        say: It's out of our hands now. I shall go and pot something.

  his_statement:
    about: [statement, pell]
    asked: ["What will you put in your statement for Mr Pell?", "Will you have to give evidence?", "What do you mean, it was like this last time?"]
    hidden: true
    when: chapter >= 6
    say:
      cautious: What I'm asked, and no more.
      any: What I remember of when Tibor left. Doors shut all round the yard, and everybody waiting for somebody else. I can do it up to the evening.
    why:
      normal: The evening's where I come into it.
    versions:
      - when: secret.marcus == confessed or secret.marcus == exposed
        say: What I told you, with the date on. Mr Pell says I needn't put that I'd told her she was right, as it isn't material.
        more: It's a nice word. I've been trying it over.
