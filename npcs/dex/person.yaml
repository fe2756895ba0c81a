# Who Dex is, where he goes, and what he cares for. His needs, secret and lines are beside this.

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
  answers:
    money:
      - How much is that in slates? That's the only way I can see it.
      - Money's all right. Saves nicking things off skips.
      - I'm not against getting paid. Be a new experience.
    fame:
      - Famous just means more people on the stairs.
      - Ever seen a write-up keep the rain out? Well, for a bit, if you fold it.
      - That's a Celeste reason. Got any of mine?
    family:
      - Yeah, well. I don't want them not here. I just want them in another room.
      - Don't do the family voice. It works, that's why.
      - They're all right one at a time. Like bricks.
    prudence:
      - Careful's how it got like this. Fifty years of nobody touching it.
      - Safe. Right. Is that the one where we don't do anything?
      - Everything I've ever fallen off had a certificate.
    odile:
      - Low, that. Bringing her in. She would, though, wouldn't she?
      - She'd have had it done by now and told us after. I miss that.
      - Don't. I can hear her saying it.
    work:
      - Now you're talking. What size screws?
      - A thing with an end on it. I like those.
      - First thing anyone's said today that I could pick up.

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

likes:
  level: (He sets it on the nearest thing, and watches the bubble.) I got a hiding for losing this. She gave it me. Where was it? No. Don't care. Ta.
  coffee: (He drinks it from the spout.) That's lunch. Cheers.
  hook: Did he make this? Look at that bend. I'm not even going to use it.
dislikes:
  address_book: A book of people to ring. What did I do?
  pen: I don't sign things.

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
  family: &laszlo Laszlo? Seen his flats. Looks like stone, and you could put your thumb through it.
  laszlo: *laszlo
  letter: (He gives it back half read.) Sounds like her. Can't, just now.
  dex: What you see. Bit less.
  celeste: She has an idea and I have a weekend of it.
  felix: Good laugh. Wouldn't go up a ladder he was holding.
  ines: She's usually right. I just wish she could be right faster.
  marcus: He knew it was me with the greenhouse. Never said. Thirteen years I've been waiting.
  bezalel: First time he let me use the small hammer, I went and sat in a borrowed van after. Best day I've had here.
