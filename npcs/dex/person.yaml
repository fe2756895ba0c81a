# Who Dex is, where he goes, and what he needs. What he says is in lines.yaml, beside this.

name: Dex
names: [dexter, youngest]
pronoun: he
code: C4
trust: 0.6
text: Twenty-five, with a plaster on most fingers and slate dust in his hair. He is never quite standing still.
intro: Dex is the youngest. He missed the reading of the will because he was on the roof.
sketch: casual, restless, blunt
persona: You are the youngest cousin, 25, and fix things. You are casual, restless and blunt, and hate meetings.
past: [You left three jobs and a college without saying goodbye.]
goal: to get things done, and have something to show for it
traits: {honesty: 0.6, ambition: 0.55, empathy: 0.4, confrontational: 0.75, conformity: 0.1}
gossip: 0.3
grudges:
  celeste: introduced a cousin to a collector as the handyman
  felix: swore to help with the gutters and went to a christening

seat:
  starts: {money: 4000, reputation: 8, hours: 45}
  each_chapter: {hours: 12, money: 400, reputation: 1.5}
  measure: financial_returns
  values: {work: 1, odile: 0.7, money: 0.4, family: 0.4, fame: -0.2, prudence: -0.4}

epilogue:
  - when: behind.dex
    text: He came out of it with less than he put in, as usual.
    otherwise: He has something to show for it, and it is in a real bank.
  - {when: flag.heron_home, text: He straightens the heron whenever he goes by.}
  - when: secret.dex == confessed
    text: Nobody else ever learned where the slate came from.
  - when: secret.dex == exposed
    text: They all know about the heron, and Felix does an impression.

shifts:
  hostile: Dex looks at you the way he looked at college.
  wary:
    - Dex shifts his toolbag to the side away from you.
    - Dex gives you about an inch of nod.
  civil:
    - Dex says "All right," and for once doesn't wait to hear if you are.
    - Dex seems to have put it down somewhere and forgotten it, as he does with tools.
  warm: Dex throws you half a biscuit, without looking, sure that you'll catch it.

schedule:
  - {at: "08:00", room: east_wing, doing: poking the ceiling with a broom, work: true}
  - {at: "11:00", room: forge, doing: borrowing things, when: crisis == false}
  - {at: "12:20", room: courtyard, doing: taking the gate motor apart, work: true}
  - {at: "13:00", room: kitchen, doing: eating out of the pan, when: [flag.rule_lunch, crisis == false], firm: true}
  - {at: "14:00", room: east_wing, doing: up a stepladder to the waist in ceiling, work: true}
  - {at: "18:00", room: kitchen, doing: looking in the same cupboard twice}

needs:
  tarpaulin:
    when: chapter <= 2
    bring: tarpaulin
    ask: There's a tarp in the garden. I'd get it, but Marcus'll ask how I am.
    task: bring him the tarpaulin from the garden
    did: get a tarpaulin for the roof
    text: Dex shakes out the woodlice, and has it folded and over his shoulder in two movements.
    thanks: Nice. That's a month of roof, that is. No meeting or anything.
  forms:
    when: [chapter <= 2, tick >= 20, flag.rule_figures == false]
    ask: Ines wants a form for every job I've done since June. If you sign them all as "inspected", I can get back to doing some.
    task: sign off his job forms unread (Ines won't like it)
    did: get round Ines's forms
    text: You sign nineteen forms against his back. Several are blank.
    thanks: You're a criminal. I've always said so.
    irks: ines
  buckets:
    when: day >= 2
    daily: true
    room: east_wing
    ask: ["Buckets are full. East wing. It's quicker with two.", "Need someone on the other end of a plank. East wing, whenever."]
    task: give him a hand in the east wing
    did: keep the rain out of the east wing
    text: You empty, he patches, and neither of you has to say what comes next. He keeps his back to the gap on the wall.
    thanks: ["See, that's a conversation. Why can't they all be like that?", "Done. Actually done. I might go and look at it again in a bit."]

likes:
  level: (He sets it on the nearest thing, and watches the bubble.) I got a hiding for losing this. She gave it me. Where was it? No. Don't care. Ta.
  coffee: (He drinks it from the spout.) That's lunch. Cheers.
  hook: Did he make this? Look at that bend. I'm not even going to use it.
dislikes:
  address_book: A book of people to ring. What did I do?
  pen: I don't sign things.

secret:
  names: [sold drawing, sale of the heron]
  evidence: [flag.saw_gap, flag.saw_heron]
  fact: sold Odile's heron to pay for the roof
  charge: You tell Dex that the heron is looking very clean, in Quill's window.
  confession: >-
    It was raining on them. Forty drawings, and she was in hospital, and nobody would pick up the
    phone. So I sold one and saved thirty-nine. I'd do it again. Only it was the one she did the
    day my mum was born, and I didn't read the back till after.
  plea: I'm going to buy it back. Just don't say anything till I have. They already think I'm the one who'd do that.
  then: {learn: heron_price}
  given_away_by: [heron_price]
  versions:
    - {when: variant.dex == ruined and false, evidence: tick < 0, fact: x, charge: x, confession: x, plea: x, then: {learn: rain_damage}}

amends:
  - ask: Don't do the speech. Gutters. All the way round, and you're the one on the ladder.
    task: clear the gutters with him
    room: east_wing
    text: You go along the east wing gutters by the handful, forty feet up. Dex foots the ladder, and does not once take his weight off it.
    say: (He picks something out of your hair.) You were bricking it up there. Still did it. All right. We're all right.
  - ask: I don't usually stick around for a second one of these. Drains.
    task: rod the drains with him
    room: courtyard
    text: In the courtyard you lift the cover, and lie on the cobbles with your arm in the foundry's past. It takes a good while.
    say: That's the most I've ever stayed for anyone. Go and wash.

topics:
  odile: ["She never asked what I was doing with my life. She asked if I could get a door off.", "Don't want to, thanks."]
  will: Four people have to say yes before I can buy a washer. She's having a laugh, wherever she is.
  vault: I could have it open in a day. Bezalel says if I try he'll have me open in less.
  gallery: It's a good building with some pictures in the way.
  accounts: Not my end. I just know there's never any.
  east_wing: Dry in one corner now. You're welcome. Don't hang about looking at the walls.
  gap: Out for cleaning. It says.
  quills: The heron? Being cleaned. Takes ages, a heron.
  family: &laszlo
    say: Laszlo stopped me in the street and asked if I was ready to sell. Said he'd heard. Heard who from? Felix was in the Crown with somebody Tuesday.
    then: {flags: {hint_felix: true}}
  laszlo: *laszlo
  letter: (He gives it back half read.) Sounds like her. Can't, just now.
  dex: What you see. Bit less.
  celeste: She has an idea and I have a weekend of it.
  felix: Good laugh. Wouldn't go up a ladder he was holding.
  ines: She's usually right. I just wish she could be right faster.
  marcus: He knew it was me with the greenhouse. Never said. Thirteen years I've been waiting.
  bezalel: He let me use the small hammer last week. Best day I've had here.
