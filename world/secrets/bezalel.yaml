# Bezalel's secret: its evidence, the journal's questions, what a confession teaches, and his telling it.

things:
  brick_wall:
    name: the brick wall
    names: [wall, bricks, mortar, hole]
    at: storeroom
    fixed: It was built by someone who meant it to stay.
    text:
      - Old bricks, but the mortar is no older than your time here, and every joint is dead level.
      - {when: not flag.wall_open, text: Low down there is an air brick. Nobody ventilates solid ground.}
      - {when: flag.wall_open, text: "Dex's hole is the only thing about it that is out of true."}
      - {when: secret.bezalel == hidden, text: You know one man who works like that.}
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
  - when: [chapter >= 4, flag.saw_wall, flag.saw_docket == false, secret.bezalel == hidden]
    text: Odile never laid a brick in her life. Who built the storeroom wall, and was there no paperwork?
    hint: Every joint is dead level, and Bezalel keeps every docket.
    do: [go to forge, search, read docket]

clues:
  - {when: secret.bezalel == suspected, text: "Nine hundred bricks were delivered to the forge, with a note: \"B. Not a word. O.\" What did she tell him?"}

facts:
  bought_in_secret:
    name: how she came by them
    cues: [in secret, secretly, bought them]
    text: Odile bought all forty-one paintings herself, in secret, so that the painter would think he was selling.

set_pieces:
  bezalel_says_it:
    title: Bezalel Makes a Speech
    cast: [bezalel]
    moments:
      still_standing:
        when: not flag.wall_open
        script:
          - He gets as far as wiping his hands.
          - bezalel: No. Not while it's standing. Wall comes down, word's no use to her. Ask me then.
        next: end
      speech:
        script:
          - He has you fetch the four of them as far as earshot, and does not begin until each has stopped moving.
          - bezalel: Built that wall. She asked. Bought the pictures herself, through agents. So he'd think he was selling.
          - That appears to be the end. He looks at you to see if it was long enough.
        choices:
          enough:
            label: Nod, and let him get back to work
            said: [That will do, Thank you]
            script:
              - You nod. He has turned his back before anyone can think of a question, and they go off with it in four directions.
            then: {trust: {bezalel: 0.08}, because: you let him keep it short}
          more:
            label: Ask him whether she ever looked at them
            said: ["Did she look at them?", Tell them the rest]
            script:
              - bezalel: (He gives you a look that you will be paying off for some time.) Stood with her back turned. Asked me if he was getting better.
              - Nobody speaks. Ines has pulled the cardigan sleeves down over her hands.
              - bezalel: He was.
            then: {trust: {bezalel: -0.04, celeste: 0.04, felix: 0.04, ines: 0.04, dex: 0.04}, because: you made Bezalel tell the rest}
        silence:
          script: [{bezalel: That's it. Go away.}]
      said:
        then: {come_clean: bezalel}
