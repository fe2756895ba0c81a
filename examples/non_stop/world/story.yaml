# The pier, the clock and the things on it. The solution is in case.yaml; what everyone can be asked
# is in talk.yaml, and what only one person can be asked is in their file in npcs/.
id: nonstop
title: Non-Stop
start: arcade
setting: The end of an English seaside pier, cut off by a gale, one Saturday night in November 1958.
opening: >-
  Mawby Pier, November 1958. Since noon on Monday a man has been playing the piano at the far end of it,
  for the world record and ninepence a head. Tonight he has had to play through the murder of his promoter,
  Lionel Bask.


  You got across just before the sea removed the middle of the pier. That leaves you three suspects, one
  constable, and until three o'clock, when the tide will let Superintendent Crake over on a plank. Crake
  arrests the widow. He has been known to do it in cases of arson.


  Ask people things in your own words, starting with what happened. When you know better than they do, say what
  you know, or 'show' it. The 'journal' keeps the facts. When you 'accuse', you will need more
  than a name.
player:
  called: Sergeant
  text: A detective sergeant, wet to the thigh, in the shoes you were saving for a wedding.
clock: {opens: "23:00", minutes: 5, exchanges: 4, rolls_over: false}
uses:
  trust: false
  decay: false
  neglect: false
  crisis: false
  autonomy: false
  stock_talk: false
  courtesies: false
  confronting: false
  favours: false
  gossip: false
  requests: false
variables:
  accused: [nobody, rita, desmond, prewitt]          # box one of the charge sheet, in pencil
  grounds: [blank, earring, cuffs, receipt, hunch]   # box two, in ink: filling it ends the story
  cups: {starts: 0, range: [0, 9]}
topics:
  alibi: [whereabouts, movements]
  murder: [killing, crime]
  bask: [lionel, lionel bask, mr bask, victim, dead man]
synonyms:
  talk: [interview, question, interrogate]

rooms:
  arcade:
    name: the arcade
    text: >-
      Forty penny machines, and the sea banging about under the floor. Lionel Bask lies beneath a dust sheet
      at the foot of the Laughing Sailor, with the mallet from the Try-Your-Strength beside him and a fire
      bucket beyond that. No sound from the pavilion carries this far.
    exits: {north: pavilion}
    scenery:
      body, corpse, sheet, dust sheet, lionel, bask: Two-tone shoes, sticking out. The constable has the particulars.
      sailor, laughing sailor: Four feet of plaster mariner in a glass case. He looks as if he saw it all.
      mallet, weapon: Beech, iron-bound, seven pounds. The handle is very clean.
      machines, machine: The Haunted Churchyard, The Drunkard's Dream and The Execution, which is out of order.
      bucket, fire bucket, water: Red, two feet deep and nearly full. The water is faintly pink.
      pavilion, pier: The rest of it is to the north, so far.
      sound: ""
      cape: It has been raining in it for some time.
      sea, floor: You can see the one through the other.
  pavilion:
    name: the pavilion
    names: [hall]
    text:
      - >-
        Three hundred empty chairs face a stage, a banner and a stout upright piano. Six feet behind
        the stool is the adjudicator's desk. The tea bar is west and the office east.
      - {when: gone.desmond, text: The lid is down. Your ears keep going back to the place.}
    exits: {south: arcade, west: tea_bar, east: office}
    scenery:
      piano, upright, lid: Black, polished like a hearse, and about a foot deeper than a piano needs to be.
      banner: TUCKETT THE UNTIRING. HE NEVER STOPS. Under it, smaller, NO READMISSION.
      chairs, stage, stool: The stool has a rubber ring on it. The chairs are as good as new.
      desk, chair: A card table, with a ruler laid parallel to its edge.
      sleeves, sleeve, cuffs:
        - {when: gone.desmond, text: They have gone to bed with him., otherwise: "Dry, with celluloid cuffs and a week's Bovril."}
      knee, knees, lever:
        - when: lie.desmond.where == caught
          text: Under the keyboard is a small brass lever, worn bright by a knee.
          otherwise: There is something brass under the keyboard, and no getting a proper look at it.
  tea_bar:
    name: the tea bar
    names: [cafe]
    text: An urn, a shutter, and five rock cakes under a glass dome, weathering.
    exits: {east: pavilion}
    scenery:
      urn: It has also been going since Monday, and nobody has put up a banner.
      shutter: It gives on to the deck. It is up, at present.
      cakes, rock cakes, dome: You leave them for the Superintendent.
      sleeves, sleeve, cuffs: Rita's stop well above the elbow, and are dry.
  office:
    name: the office
    text: >-
      A cupboard with a cash box in it, divided from the stage by one sheet of hardboard and from the
      deck by a hatch. Posters recall Bask's other triumphs: a fasting man at Cleethorpes, a pole-sitter at Rhyl.
    exits: {west: pavilion}
    scenery:
      hatch, deck: It is meant for coal. A shred of nylon has caught on the bolt.
      cupboard, stage: Whoever is in here has the best seat in the house, and no view.
      cash box, box: Japanned tin, and empty.
      posters, poster, pole-sitter, fasting man: >-
        ERNIE POCOCK, FORTY DAYS ALOFT. RHYL, 1951. And across the corner, OFFICIALLY CERTIFIED.
      hardboard, wall: It would not keep out a hum.
      cuffs, cuff, sleeves, sleeve: Turned back twice, very evenly, and damp. The rest of her is dry.

things:
  earring:
    name: an earring
    names: [pearl, pearl earring]
    at: arcade
    text: One pearl, the clip-on kind, and real. The constable has chalked round where it fell, by the dead man's hip.
  log:
    name: the official log
    names: [log, logbook, log book]
    at: prewitt
    text: >-
      Every tune since Monday, in a hand like railings, with a Greek E. Tonight: "10.05, The Blue Danube.
      10.10, The Skaters' Waltz. 10.15, Over the Waves. Adjudicator present throughout." It agrees exactly
      with the printed programme pasted inside the cover.
  receipt:
    name: a receipt
    names: [paper, note]
    at: rita
    text: >-
      "Rhyl, August 1951. Received of L. Bask, twenty pounds, for saying nothing about Sundays. E. P." The
      writing is very upright, the E is Greek, and the twopenny stamp has been correctly cancelled.
