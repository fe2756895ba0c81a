# Felix's secret: its evidence, the journal's questions, and what a confession teaches.

things:
  bill:
    name: a bill from the Crown
    names: [receipt, lunch bill]
    at: kitchen
    when: chapter >= 3
    hidden: You hang up Felix's jacket, and a bill from the Crown falls out of it.
    text: Folded very small. It would bear reading.
    read: >-
      Lunch for two, charged to Mr L. Varga. On the back, in Uncle Laszlo's capitals: "THIRD TIME
      LUCKY. LET ME KNOW WHICH OF THEM WOULD SELL."
    then: {flags: {saw_receipt: true}}

leads:
  - when: [chapter >= 3, flag.hint_felix, flag.saw_receipt == false]
    text: Felix is vague about his lunches. He leaves his jacket in the kitchen; search there.
    do: [go to kitchen, search]

clues:
  - {when: secret.felix == suspected, text: "Felix has lunched three times with Uncle Laszlo, who wants the building."}

facts:
  laszlo_lonely: {name: what Laszlo said at lunch, cues: [lonely, lunches, his father], text: "Over three lunches Laszlo never once mentioned money. He talked about his father."}
  real_message: {name: what Odile really said, cues: [really said, her message], text: "The only message that Odile gave Felix was, 'Somebody ask Laszlo to lunch.'"}
