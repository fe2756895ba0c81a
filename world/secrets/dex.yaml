# Dex's secret: its evidence, the journal's questions, and what a confession teaches.

things:
  gap:
    name: the gap
    names: [nail, space, label]
    at: east_wing
    fixed: Somebody has already taken it. That is rather the point.
    text:
      when: flag.heron_home
      text: The heron is back on its nail, looking as if it had been interrupted.
      otherwise: >-
        A nail, and a clean oblong. The label says "Heron, 1974", and a card in Dex's scrawl says
        "Out for cleaning". You send things out for cleaning. You did not send this.
    then: {flags: {saw_gap: true}}
  quills:
    name: Quill's window
    names: [window, quill, heron, pictures, dealer]
    at: square
    fixed: Mr Quill has an alarm, and would love to hear it.
    text:
      when: flag.heron_home
      text: Two hunting prints, with a space between them.
      otherwise: >-
        Between two hunting prints stands a pencil heron, looking as if it had been interrupted. Mr
        Quill comes to the door to say that it was all above board. The young man had slate dust in
        his hair, and wanted cash.
    then: {flags: {saw_heron: true}}

leads:
  - when: [chapter >= 2, flag.saw_gap == false]
    text: Something is missing from the wall of the east wing.
    do: [go to east_wing, examine gap]
  - when: [flag.saw_gap, flag.saw_heron == false]
    text: The heron is missing from the east wing. There is one dealer in town, on the square.
    do: [go to square, examine quills]

clues:
  - {when: secret.dex == suspected, text: "Odile's heron is for sale at Quill's. Dex brought it in."}

facts:
  heron_price: {name: the price of the heron, cues: [heron], text: One small drawing of Odile's paid for a whole corner of the roof.}
  rain_damage: {name: what the rain did, cues: [rain, ruined], text: "One night's rain through one bad patch destroyed the heron. The rest of the roof is no better."}
