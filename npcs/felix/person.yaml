# Who Felix is, and where he goes. Needs, lines and the secret are in the files beside this.

name: Felix
names: [charmer]
pronoun: he
code: C2
trust: 0.65
text:
  - {when: chapter <= 4, text: "Not quite thirty, and rumpled with care.", otherwise: "Just thirty, and rumpled with care."}
  - He is already smiling, in case you turn out to be about to say something funny.
intro: Felix is everybody's favourite, and works at it like a second job.
sketch: charming, funny, eager to please
persona: You are a cousin, about thirty. You are charming, funny and anxious to be liked, and agree with everyone.
past: [As a boy you carried messages between your parents, and improved them.]
goal: to be liked by everyone, and needed by most
traits: {honesty: 0.3, ambition: 0.5, empathy: 0.75, confrontational: 0.15, conformity: 0.7}
gossip: 0.95
mediates: true
grudges:
  celeste: read out the cast list at the wake and left off a cousin
  ines: kept a written record of every loan since school

seat:
  starts: {money: 3000, reputation: 12, hours: 38}
  each_chapter: {hours: 6, money: 300, reputation: 3}
  measure: social_capital
  values: {family: 1, fame: 0.6, odile: 0.5, prudence: 0.2, money: 0.1, work: -0.3}
  answers:
    family:
      - "All of us? In the one room? Oh, that's below the belt."
      - "If it stops anybody slamming anything, I'm listening."
      - "You've found my only opinion. Do be gentle with it."
    fame:
      - "People would come up to us in shops! I do love that."
      - "Would they say nice things, though? Mostly nice?"
      - "I like being heard of. It saves so much time at parties."
    odile:
      - "Oh, don't bring her in. I can feel her waiting for me to finish."
      - "I would like to have pleased her once. Even late."
      - "She might have, mightn't she? I never could tell what she wanted."
    prudence:
      - "I do like nothing going wrong. It's just not very cosy, as a reason."
      - "Safe's nice. Would anyone be left out by it?"
      - "That's more Ines's sort of thing, but I can see it's well made."
    money:
      - "Money, yes. I've heard very good things about it."
      - "I always go a bit deaf at this part. Is it a lot?"
      - "It'd be nice to pay the bakery. It doesn't make my heart go."
    work:
      - "Monday? But nobody will have had time to be asked."
      - "Quick is how people get trodden on."
      - "Oh, must it be done? It's so nice while it's being talked about."

shifts:
  hostile: Felix isn't smiling. You had not known that his face went like that.
  wary:
    - Felix's smile arrives a moment after you do, and leaves early.
    - Felix tries a small smile on you, ready to take it back.
  civil:
    - Felix is being lovely to you, in just the way that he is lovely to the postman.
    - Felix makes a small joke in your direction, to see if it bears.
  warm: Felix stops being charming at you and simply looks tired. It is a great compliment.

schedule:
  - {at: "08:00", room: kitchen, doing: answering the post, work: true}
  - {at: "08:00", room: kitchen, doing: answering condolence cards, when: chapter <= 2, work: true}
  - {at: "10:40", room: courtyard, doing: being available}
  - {at: "12:20", room: square, doing: being told things outside the bakery}
  - {at: "12:20", room: square, doing: coming out of the Crown as if he had only been passing, when: [variant.felix == lunches, chapter <= 3, secret.felix == hidden]}
  - {at: "13:00", room: kitchen, doing: laying the table, when: [flag.rule_lunch, crisis == false], firm: true}
  - {at: "14:00", room: hall, doing: chatting to a visitor}
  - {at: "16:00", room: kitchen, doing: making tea that nobody asked for, work: true}

likes:
  address_book: (He looks himself up at once.) "Felix. Kind. Watch it." Oh. Oh, I'm keeping this forever.
  champagne: You've brought me an excuse to go and see three people. How did you know?
  mint: Proper mint tea! I can take a cup to everybody and hear what they're saying.
dislikes:
  lilies: (He steps back.) Oh, not those. They smell of that week.

amends:
  - ask: If you mean it, come and take the casserole dishes back with me. All eleven. I can't do the doorsteps alone.
    task: walk the casserole dishes home with him
    room: square
    text: >-
      You go round the town with a barrow of dishes. Felix is wonderful on eleven doorsteps, and
      between them says nothing at all, and you let him.
    say: (Back in the square, he sits on the edge of the fountain.) I hated not liking you. I'd no idea how people keep it up.
  - ask: I forgive everybody once, it's a reflex. Twice is new. You can come and tell the bakery queue that you were wrong.
    task: eat your words in front of the town
    room: square
    text: In the square you say it to the bakery queue, then to the bar of the Crown, then to those who missed it. Felix holds your cap.
    say: That was awful. I thought I'd enjoy it. Come home.
