# Bezalel's secret: its evidence, the journal's questions, and what a confession teaches.

things:
  brick_wall:
    name: the brick wall
    names: [wall, bricks, mortar, hole]
    at: storeroom
    fixed: It was built by someone who meant it to stay.
    text:
      - Old bricks, but the mortar is no older than your time here, and every joint is dead level.
      - when: flag.wall_open
        text: Somebody who knew his trade built this, and has been keeping very quiet.
        otherwise: Low down there is an air brick. Nobody ventilates solid ground.
    then: {flags: {saw_wall: true}}
  docket:
    name: a builder's docket
    names: [delivery note, spike]
    at: forge
    when: chapter >= 4
    hidden: Far down the spike where Bezalel keeps his paperwork is a docket that has nothing to do with iron.
    text: Scorched at one corner. It would bear reading.
    read: >-
      Nine hundred reclaimed bricks, lime, and a dehumidifier, delivered the week you were sent on
      your only holiday. Across it, in green ink: "B. Not a word. O."
    then: {flags: {saw_docket: true}}

leads:
  - when: [chapter >= 4, flag.saw_wall, flag.saw_docket == false]
    text: Somebody built that storeroom wall, and Bezalel keeps every docket. Search the forge.
    do: [go to forge, search]

clues:
  - {when: secret.bezalel == suspected, text: "Bezalel walled off the end of the storeroom, on Odile's orders."}

facts:
  bought_in_secret: {name: how she came by them, cues: [in secret, secretly, bought them], text: "Odile bought all forty-one paintings herself, in secret, so that the painter would think he was selling."}
