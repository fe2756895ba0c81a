# Who Felix is, where he goes, and what he needs. What he says is in lines.yaml, beside this.

name: Felix
names: [charmer]
pronoun: he
code: C2
trust: 0.65
text: Twenty-nine, rumpled with care. He is already smiling, in case you turn out to be about to say something funny.
intro: Felix is everybody's favourite, and works at it like a second job.
sketch: charming, funny, eager to please
persona: You are a cousin, 29. You are charming, funny and anxious to be liked, and agree with everyone.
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

epilogue:
  - when: behind.felix
    text: He ended with fewer friends than he began with, and thinks that they may be better ones.
    otherwise: He has more friends than ever, and counts them to get to sleep.
  - when: secret.felix == confessed
    text: The lunches stayed between the two of you.
  - when: secret.felix == exposed
    text: He has not been able to face the Crown since it came out.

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
  - {at: "08:00", room: kitchen, doing: answering condolence cards, work: true}
  - {at: "10:40", room: courtyard, doing: being available}
  - {at: "12:20", room: square, doing: coming out of the Crown as if he had only been passing}
  - {at: "13:00", room: kitchen, doing: laying the table, when: [flag.rule_lunch, crisis == false], firm: true}
  - {at: "14:00", room: hall, doing: chatting to the only visitor}
  - {at: "16:00", room: kitchen, doing: making tea that nobody asked for, work: true}

needs:
  cake:
    when: chapter <= 2
    bring: cake
    ask: There's a cake at the bakery with my name on it. So is a slate. Could you possibly be the one who goes?
    task: fetch his cake from the square
    did: get the cake home
    text: Felix cuts the cake into four slices so exactly equal that he must have been practising.
    thanks: Nobody can shout with seed cake in their mouth. It's my entire strategy. Bless you.
  cards:
    when: tick >= 14
    daily: true
    room: kitchen
    ask: ["I've two hundred cards to answer and I don't know who anybody was to her. You do. Come and sit in the kitchen?", "More cards. I've just thanked a man she sued. Help?"]
    task: go through the cards with him in the kitchen
    did: answer the condolence cards
    text: He reads out the names and you tell him which she loved, which she owed and which she had thought were dead.
    thanks: ["I'm so good at this, and it's making me feel like a hole in the air. Thank you for sitting there.", "That's the Ms done. You're the only person I don't have to do a voice for."]

likes:
  address_book: (He looks himself up at once.) "Felix. Kind. Watch it." Oh. Oh, I'm keeping this forever.
  champagne: You've brought me an excuse to go and see three people. How did you know?
  mint: Proper mint tea! I can take a cup to everybody and hear what they're saying.
dislikes:
  lilies: (He steps back.) Laszlo's? Why would I want anything of Laszlo's? I hardly know him.

secret:
  names: [lunches, laszlo lunches]
  evidence: flag.saw_receipt
  fact: had three lunches with Uncle Laszlo, who wants the building
  charge: You ask Felix what he told Uncle Laszlo about which of them would sell.
  confession: >-
    He asked me to lunch and I didn't like to say no. Then he asked again. He's lonely, and he
    laughs at my stories, and somewhere in the pudding I heard myself say that Dex might. I didn't
    want anything. That's what's so disgusting. I only wanted it to be a nice lunch.
  plea: They like me. It's all I've got in the business. You won't say?
  then: {learn: laszlo_lonely}
  given_away_by: [laszlo_lonely]
  versions:
    - {when: variant.felix == messages and false, evidence: tick < 0, fact: x, charge: x, confession: x, plea: x, then: {learn: real_message}}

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

topics:
  odile: ["She's the only person I never managed to charm. I used to go and sit near her for the rest.", "She said I'd make a marvellous widow."]
  will: Unanimous! I've been agreeing with all three of them for years. It's getting them to do it at once.
  vault: I've put my key on a ribbon. I keep wanting to give it to someone.
  gallery: It's the town's front room, really. I'd just like everyone to keep coming round.
  accounts: Ines goes a funny colour when you say "March". I only tried it twice.
  hall:
    say: Celeste had a man in there with a laser, the week before. She calls him "a friend of the arts".
    then: {flags: {hint_hall: true}}
  family: &laszlo Laszlo? Oh, one sees him about. He's not so bad, over a meal. I imagine.
  laszlo: *laszlo
  bill: (He laughs, and goes on a little too long.) Is that where that went? I collect them.
  letter: (He reads it twice.) "Raised on it." Ouch. Did she say anything about me on the back?
  felix: Me? Oh, I'm whatever's needed. What were you hoping for?
  celeste: She's magnificent. Like living next to a firework factory.
  ines: She sends me a birthday card with the balance in it. But she's never missed.
  dex: He's the only one who doesn't care if you like him. I could watch it for hours.
  marcus: I can't do my thing at Marcus. He just waits till it's over.
  bezalel: I got four words out of him once. I think about it most days.
