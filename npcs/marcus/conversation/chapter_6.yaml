# What chapter 6 brings, before and after it is decided.
conversation:
  friday_row:
    about: [friday, quarrel]
    asked: ["What happened at breakfast on Friday?", "Did you hear what the cousins said to each other?", "Why are they all in separate rooms?"]
    when: chapter >= 6
    say: I heard what {flag.row_sayer_name} said. Then it went quiet, and I liked that less. That one's been coming up through the path for a good while.
    why: It's easier than being frightened, and they know where to aim.
    more: "{flag.row_sayer_name}'s sorry, and can't get across the yard. Somebody'll have to walk alongside."
    how: I was under the window with the barrow. I couldn't move, it squeaks.
    leads_to: [whose_advice]
    versions:
      - when: flag.row_mended
        say: They were frightened, and said the worst they could think of, and then one of them went and knocked. I'd let it grow over now.
        more: It's all it would have taken, you know. The last time.
      - when: chapter >= 7 or flag.row_delivered
        say: "{flag.row_hurt_name} is still here, and that's something. But I've not heard that suitcase go back on the rack."
      - when: flag.row_fear
        say: I heard. There's nothing wrong between those two, that's what's so sad. They were frightened, and each went for the one they thought would stand it.
        how: I was under the window with the barrow. I couldn't move, it squeaks.
        leads_to: [whose_advice]

  whose_advice:
    about: [apology, bus]
    asked: ["What kind of apology would work?", "How do I stop someone getting on that bus?", "How can they make it up?", "How can I get the pair of them to make up?", "How do I reconcile the two who quarrelled?", "What would bring those two back together?"]
    when: [chapter == 6, not flag.row_delivered, not flag.row_mended]
    say: Hear them both, and then ask the other two. Only mind, most people tell you what they'd want themselves. Go by the one who's seen something.
    why: I'd the same job once, and I went by what I thought.
    more: And {flag.row_hurt_name} will tell you how it ought to be brought, while telling you not to bring it.

  signed_and_sworn:
    raised: true
    when: [chapter == 7, term.no_wrong_clause == agreed or term.marcus_sworn == agreed]
    say: '"Acted properly throughout." I put my name to that, because you asked. I find I keep saying it to the leeks.'
    versions:
      - when: term.marcus_sworn == agreed
        say: They gave me a chair, in the witness box. I said he went of his own accord, and his boy looked at me the whole time. I'd not have chosen it. You did, I think.

  pencil_read_out:
    raised: true
    when: [chapter == 7, flag.release_marcus_asked]
    say: You kept that paper in your coat. I know what it might have saved them. I'll not forget it.
    then: {trust: {marcus: 0.08}, because: you kept Tibor's pencil from his son}
    versions:
      - when: [flag.release_withheld, not flag.release_out]
        say: "You kept that paper in your coat, and I know what it's cost them. I did ask, and I'll not forget it. But I'd not hold you to it, now it's come to the roof."
      - when: [flag.release_out or decision.summons == contest or decision.summons == deadlock]
        say: "I did ask you, about the pencil. I don't say you were wrong. I only wanted it known that somebody asked."

  keys_on_the_fountain:
    raised: true
    when: [chapter == 7, flag.row_keys_down]
    say: Would you have got on it, the bus? No, don't tell me. I've been counting on you like the wall, and it's not fair on a person.

  the_summons:
    about: [summons, court]
    asked: ["How should they answer the summons?", "Does Laszlo have a real case?", "Will we win in court?", "What came of the lawsuit?", "what would you do about laszlo"]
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
      - when: played.verdict_won
        say: They won. He asked to keep the envelope, you know. I've now been on the winning side twice.
      - when: decision.future == buy_back
        say: They've bought it back, with their own pockets turned out. Nobody's said a word to Laszlo, beyond the figure.
      - when: [chapter >= 7, flag.title_safe]
        say: The building's theirs, by the skin of Mr Pell's knees. Nobody's said a word to Laszlo.
      - when: chapter >= 7
        say: It's gone against them. They can buy him out by tonight, or let it go. I find I mind less about the bricks than about who they'll have Christmas with.
      - when: decision.summons != none
        say: It's out of our hands now. I shall go and pot something.

  his_statement:
    about: [statement, pell]
    asked: ["What will you put in your statement for Mr Pell?", "Will you have to give evidence?", "What do you mean, it was like this last time?", "Would you testify for us?", "Are they calling you as a witness?", "Will you speak up in court?", "what does pell want in your statement"]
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
