# Who Celeste is, and where she goes. Needs, lines and the secret are in the files beside this.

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
  answers:
    fame:
      - "Talked about. Say it again, slowly, I want to see where it goes."
      - "Now that is an argument. One could be overheard on trains."
      - "You do know where I keep my heart. It's rather indecent of you."
    money:
      - "I've nothing against money. It's only applause that one can spend."
      - "How much? No, don't tell me, just show me with your arms."
      - "It would be nice to have an idea and not be shown the bill at once."
    odile:
      - "That's unfair. She's not here to say it was vulgar."
      - "Would she? You knew her better. I only studied her."
      - "I've been trying to do what she'd want since I was eleven. Go on."
    work:
      - "Monday is all very well. But will anybody look at it on Tuesday?"
      - "I do like things done. I prefer not to be there."
      - "Quick is something. It's not a thing one puts on a poster."
    family:
      - "I'm fond of them, darling. I don't see why it should affect the programme."
      - "Harmony. Yes. It's what one has instead of a tune."
      - "They'd be happier, I suppose. I do notice, you know."
    prudence:
      - "Safe! You might as well say beige."
      - "Nobody ever crossed a county to see something sensible."
      - "Careful is what they put on the graves of people nobody visits."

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

likes:
  scarf: (She has it on before you have let go.) She wore this to sack people. How do I look? Don't say like her. Do I?
  champagne: Now that is an attitude. We'll open it when I've won.
  sweet_peas: Oh, they're indecent. I'm going to build a whole room round that pink.
dislikes:
  shoebox: Darling, no. That's an Ines thing.
  radishes: Is it a comment?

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
  accounts: Money follows nerve. Ines thinks it follows subtraction.
  letter: (She scans it for her name.) "The other three are the problem." Well, at least she saw it.
  celeste: I'm thirty-two. At not much more she had already ruined two men and bought a Dane.
  felix: Everyone adores Felix. I've never been able to find out what he thinks.
  ines: If Ines had been at the Creation we'd still be waiting on the quote for light.
  dex: He's a wonderful pair of hands. I only wish they came with a pause.
  marcus: He looks at me as if I were six. It's unbearable, I'd do anything for him.
  bezalel: A real artist. If you tell him he'll put his prices down.
