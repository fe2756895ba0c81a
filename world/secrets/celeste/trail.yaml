# The way to Celeste's secret, in both variants: what is overheard, the evidence and the journal.

things:
  contract:
    name: a draft contract
    names: [draft, agreement]
    at: hall
    when: variant.celeste == sponsor
    hidden: Tucked behind the largest picture, where only a tall person would put it, is a draft contract.
    or_hidden:
      storeroom: On the top rack, behind the worst of the horses, where only a tall person would put it, is a draft contract.
    text: Heavy paper, with a lighthouse for a crest. It would bear reading.
    read: >-
      Halloran Mutual is to have "the principal exhibition space, hereafter the Halloran Hall" for
      ten years. Every page is initialled C.V. It is dated two days before the funeral.
    then: {flags: {saw_contract: true}}
  marchmont_badge:
    name: a staff badge
    names: [badge, marchmont badge, compliments slip]
    at: tower
    when: variant.celeste == sacked
    hidden: >-
      Pushed far under the daybed are a sleeping bag, a toothbrush in a champagne glass, and a staff
      badge with a slip of paper round it.
    or_hidden:
      storeroom: >-
        One of the crates is newer than the rest. In it are nine good dresses, a kettle, a sleeping bag
        with tower whitewash on it, and a staff badge with a slip of paper round it.
    text: Celeste, three years younger, with a hole punched through her chin. The slip would bear reading.
    read: >-
      "C. Varga, Head of Exhibitions, the Marchmont Gallery." The slip is dated February. "Returned as requested, as a keepsake. It will not open the doors.
      Please stop coming to the café."
    then: {flags: {saw_marchmont_badge: true}}

facts:
  halloran: {name: Halloran's offer, cues: [halloran, sponsor*], text: Halloran Mutual will pay handsomely for its name on the hall.}
  last_show: {name: what sank her last show, cues: [last show, sacked], text: "Celeste's last great show drew forty thousand people and still lost money. She knows exactly where it went."}

scenes:
  celeste_stalls_him:
    when: [variant.celeste == sponsor, secret.celeste == hidden, room.celeste == hall, room.felix != hall, room.ines != hall, room.dex != hall, phase == day, chapter >= 2 or hour >= 14]
    room: hall
    text:
      - >-
        Celeste has not heard you come up. "They're thrilled," she is telling her telephone. "All
        three. No, I shouldn't write to them, they're shy of post." She rings off and stands with it
        against her breastbone.
      - when: at.contract == hall
        text: Then she reaches up, as high as she can, and feels along the wall for something.
        otherwise: There is grey dust on her cuff, of a kind that you get only from the storeroom racks.
    then: {flags: {hint_hall: true}}
  celeste_rung_mid_call:
    when: [variant.celeste == sacked, secret.celeste == hidden, room.celeste == hall, room.felix != hall, room.ines != hall, room.dex != hall, phase == day, chapter >= 2 or hour >= 14]
    room: hall
    text:
      - >-
        Celeste is being firm with her office. "Then tell Venice they must wait," she is saying, when
        the telephone rings, loudly, against her ear. She looks at it. She looks at you. "Call
        waiting," she says.
      - when: at.marchmont_badge == tower
        text: Printed faintly on her other cheek is the buttoning of Odile's daybed.
        otherwise: There is packing straw in the hem of her very good dress.
    then: {flags: {hint_celeste_lodging: true}}

leads:
  - when: [variant.celeste == sponsor, secret.celeste == hidden, flag.hint_hall or chapter >= 4, at.contract == hall]
    text: Celeste behaves as if the hall were spoken for. By whom?
    hint: She would keep the paperwork near the thing itself, and above other people's heads.
    do: [go to hall, search]
  - when: [variant.celeste == sponsor, secret.celeste == hidden, flag.hint_hall or chapter >= 4, at.contract == storeroom]
    text: Celeste behaves as if the hall were spoken for. By whom?
    hint: She has been getting dusty, in a room where the pictures are too bad for anyone to move.
    do: [go to storeroom, search]
  - when: [variant.celeste == sacked, secret.celeste == hidden, flag.hint_celeste_lodging or chapter >= 4, at.marchmont_badge == tower]
    text: Celeste is never seen to arrive, or to go home. How can her work spare her?
    hint: She goes up the tower every evening. Nobody sees her come down.
    do: [go to tower, search]
  - when: [variant.celeste == sacked, secret.celeste == hidden, flag.hint_celeste_lodging or chapter >= 4, at.marchmont_badge == storeroom]
    text: Celeste is never seen to arrive, or to go home. How can her work spare her?
    hint: She has a different dress every day, and no luggage. Where would one more crate not be noticed?
    do: [go to storeroom, search]
  - when: [secret.celeste == confessed, not came_clean.celeste, not told.celeste.whom_she_dreads, trust.celeste >= 0.3]
    text: What is it that stops Celeste from telling the others?
    hint: Get her alone, and ask what she fears, whom she dreads, and what would help. You will need all three.
    do: [find celeste, take celeste aside, ask celeste about dread]

clues:
  - {when: [variant.celeste == sponsor, secret.celeste == suspected], text: "Celeste has initialled a contract that gives Halloran Mutual the main hall."}
  - {when: [variant.celeste == sacked, secret.celeste == suspected], text: "Celeste's badge for the Marchmont was cancelled in February. She keeps it with a sleeping bag."}
  - {when: [lie.celeste.outside_money == told, secret.celeste == hidden], text: "Celeste says that she has spoken to nobody about money for the gallery."}
  - {when: [lie.celeste.where_she_sleeps == told, secret.celeste == hidden], text: "Celeste says that she is staying at the Crown, on leave from the Marchmont."}
  - {when: [told.felix.crown_has_no_celeste, secret.celeste == hidden], text: "Felix says that the Crown has let no rooms since the funeral."}
  - {when: [variant.celeste == sponsor, told.celeste.whom_she_dreads, secret.celeste == confessed, not came_clean.celeste], text: "Celeste, of Ines: \"She can forgive a thing that's declared. It's finding it.\""}
  - {when: [variant.celeste == sacked, told.celeste.whom_she_dreads, secret.celeste == confessed, not came_clean.celeste], text: "Celeste, of Felix: \"He'll put his head on one side.\" She would rather have Ines."}

# Runs from her coming clean, so that the scene of life afterwards does not tread on its heels.
timers:
  celeste_settling: {starts: 0}
