# Who Celeste is, where she goes, and what she needs. What she says is in lines.yaml, beside this.

name: Celeste
names: [eldest, visionary]
pronoun: she
code: C1
trust: 0.58
text: Thirty-two, tall, and dressed for a larger town. She looks at every room as if it were the "before" picture.
intro: Celeste is the eldest, and has been about to do something remarkable since she was nine.
sketch: grand, vain, ambitious
persona: You are the eldest cousin, 32. You are grand, quick and ambitious, love big ideas and hate details.
past: [Odile once told you that you had an eye, and never said it again.]
goal: a gallery that people cross the country for, and to be known for it
traits: {honesty: 0.5, ambition: 0.95, empathy: 0.35, confrontational: 0.7, conformity: 0.2}
gossip: 0.4
grudges:
  ines: corrected the eulogy, out loud, during the eulogy
  dex: sawed up the good plinth for a ramp

seat:
  starts: {money: 5000, reputation: 10, hours: 42}
  each_chapter: {hours: 8, money: 500, reputation: 2}
  measure: influence
  values: {fame: 1, money: 0.6, odile: 0.6, work: 0.2, family: 0.2, prudence: -0.4}

epilogue:
  - when: behind.celeste
    text: She never did get the sway that she wanted, and has nearly stopped noticing.
    otherwise: She had wanted to be listened to, and she was.
  - when: secret.celeste == confessed
    text: She has never told the others about Halloran, and neither have you.
  - when: secret.celeste == exposed
    text: She still goes red at the sight of a lighthouse.

shifts:
  hostile: Celeste's gaze passes over you and on to the next exhibit.
  wary:
    - Celeste has begun to speak to you slowly and clearly, as to staff.
    - Celeste acknowledges you, with about a quarter of her face.
  civil:
    - Celeste gives you the smile that she keeps for minor donors.
    - Celeste seems to have decided that you may be of some use after all.
  warm: Celeste takes your arm. You are, it appears, part of the vision.

schedule:
  - {at: "08:00", room: hall, doing: framing bits of the room with her hands, work: true}
  - {at: "11:20", room: square, doing: walking up and down on the telephone}
  - {at: "13:00", room: kitchen, doing: rearranging the salad, when: [flag.rule_lunch, crisis == false], firm: true}
  - {at: "14:00", room: hall, doing: rehanging the collection in her head, work: true}
  - {at: "18:00", room: tower, doing: looking out over what she could make of it}

needs:
  plans:
    when: chapter <= 2
    bring: floor_plans
    ask: I need the floor plans. They're up the tower, and I'm in the wrong shoes for the rest of my life.
    task: bring her the floor plans from the tower
    did: get hold of the floor plans
    text: Celeste unrolls the plans, and within a minute has taken out two walls with her thumbnail.
    thanks: Look at it. It's all there, it's only got a building in the way. You're a marvel.
  chair:
    when: [chapter == 1, tick >= 12]
    room: hall
    ask: Her chair ought to be at the head of the table. Not for anyone. Only I can't lift it, and Ines mustn't see me try.
    task: move Odile's chair in the hall (Ines and Dex won't like it)
    did: move Odile's chair to the head of the table
    text: You walk the chair across the hall on its back legs. Celeste doesn't sit in it. She stands with a hand on it.
    thanks: There. It's only so the table knows which way it's facing.
    irks: [ines, dex]
    then: {flags: {chair_moved: true}}
  hanging:
    when: day >= 2
    daily: true
    room: hall
    ask: ["I need someone to hold a picture while I stand a long way off.", "Come to the hall and be a wall for me. It's twenty minutes."]
    task: hold up pictures for her in the hall
    did: rehang the hall
    text: You hold a shipwreck above your head while she says "Left," and "No, my left," and at last, quietly, "Oh."
    thanks: ["You see? It's been shouting for years and it only wanted to be by the door.", "She hung everything too high. I never dared say."]

likes:
  scarf: (She has it on before you have let go.) She wore this to sack people. How do I look? Don't say like her. Do I?
  champagne: Now that is an attitude. We'll open it when I've won.
  sweet_peas: Oh, they're indecent. I'm going to build a whole room round that pink.
dislikes:
  shoebox: Darling, no. That's an Ines thing.
  radishes: Is it a comment?

secret:
  names: [sponsor, halloran, halloran mutual, sponsorship]
  evidence: flag.saw_contract
  fact: promised the main hall to a sponsor without asking the others
  charge: You ask Celeste how she means to break it to the others that they are standing in the Halloran Hall.
  confession: >-
    I said yes at a lunch. She was dying, and the bank had rung, and a man offered me sixty
    thousand dollars and asked if I could speak for the family. Nobody had ever asked me that. I
    heard myself say that I could.
  plea: Give me time to make it look like their idea. Please. I don't say please, you'll have noticed.
  then: {learn: halloran}
  given_away_by: [halloran]
  versions:
    - {when: variant.celeste == sacked and false, evidence: tick < 0, fact: x, charge: x, confession: x, plea: x, then: {learn: last_show}}

amends:
  - ask: If you're sorry, you can hear my whole proposal. With the slides. Nobody has ever stayed to the end.
    task: sit through her whole proposal
    room: hall
    text: >-
      In the hall, Celeste shows you ninety slides on a bedsheet. Somewhere in the sixties she
      forgets to perform, and it turns out to be rather good.
    say: (She switches off the projector and stays in the dark.) You're still here. Well. Then so am I.
  - ask: Again? Then it's envelopes. Four hundred, by hand, and I shall be watching your capitals.
    task: address four hundred invitations
    room: hall
    text: At the long table you address envelopes until your hand sets. Celeste reads each one before she licks it.
    say: I don't give third chances. This is the second one, extended.

topics:
  odile: ["She told me once that I had an eye. I was eleven. I've been living on it ever since.", "She never asked permission in her life, and she's left me needing three lots."]
  will: It's a committee. She's left the only interesting building in the county to a committee.
  vault: Whatever's in it, it's an opening night.
  gallery: People should be getting off trains for this place. At present they get off by mistake.
  accounts: Money follows nerve. Ines thinks it follows subtraction.
  hall:
    say: It's the best room for a hundred miles. Someone is going to notice.
    confide: Someone has noticed, as it happens. I keep the paperwork close to the sea. No, forget I said that.
    then: {flags: {hint_hall: true}}
  family: &laszlo Laszlo wants to make it flats. He'd call them The Belfry.
  laszlo: *laszlo
  contract: (She goes quite white, and smiles.) That's a draft. People send me drafts all the time.
  letter: (She scans it for her name.) "The other three are the problem." Well, at least she saw it.
  celeste: I'm thirty-two. At thirty-two she had already ruined two men and bought a Dane.
  felix: Everyone adores Felix. I've never been able to find out what he thinks.
  ines: If Ines had been at the Creation we'd still be waiting on the quote for light.
  dex: He's a wonderful pair of hands. I only wish they came with a pause.
  marcus: He looks at me as if I were six. It's unbearable, I'd do anything for him.
  bezalel: A real artist. If you tell him he'll put his prices down.
