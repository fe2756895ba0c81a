# Dex's secret in both variants: the evidence, what is overheard, and the journal's questions.

things:
  gap:
    name: the gap
    names: [nail, space, label]
    at: east_wing
    fixed: Somebody has already taken it. That is rather the point.
    text:
      - when: [flag.heron_home, variant.dex == sold]
        text: The heron is back on its nail, looking as if it had been interrupted.
      - when: [flag.heron_home, variant.dex == ruined]
        text: There is a heron on the nail again. It is Dex's, and the label says so.
      - when: [not flag.heron_home, came_clean.dex or secret.dex == exposed]
        text: A nail, and an oblong. The label says "Heron, 1974". The card about cleaning has been taken down.
      - when: [not flag.heron_home, not came_clean.dex, secret.dex != exposed]
        text: >-
          A nail, and a clean oblong. The label says "Heron, 1974", and a card in Dex's scrawl says
          "Out for cleaning". You send things out for cleaning. You did not send this.
      - when: [not flag.heron_home, variant.dex == ruined]
        text: A stripe of the wall, from the ceiling to the nail, has had a fresh coat of white.
    then: {flags: {saw_gap: true}}
  quills:
    name: Quill's window
    names: [window, quill, heron, pictures, dealer]
    at: square
    fixed: Mr Quill has an alarm, and would love to hear it.
    text:
      - when: [variant.dex == sold, flag.heron_home]
        text: Two hunting prints, with a space between them.
      - when: [variant.dex == sold, not flag.heron_home]
        text: >-
          Between two hunting prints stands a pencil heron, looking as if it had been interrupted. A
          card says "From a private roof". Mr Quill has been telling the whole square that it was
          above board. The young man had slate dust in his hair, and wanted cash.
      - when: variant.dex == ruined
        text: >-
          Two hunting prints, a bad cow, and no heron. A card in the corner says that Mr Quill
          regrets he has no more 1970s cartridge paper, and that the young man need not keep asking.
  spoiled_heron:
    name: a plasterboard folder
    names: [folder, portfolio, ruined heron, ruined drawing, copies]
    at: storeroom
    when: [variant.dex == ruined, chapter >= 2]
    hidden: Behind the horse period, where nobody would ever look, are two offcuts of plasterboard, hinged with tape to make a folder.
    or_hidden:
      garden: On the top shelf of the greenhouse, where things are put to dry, are two offcuts of plasterboard, hinged with tape to make a folder.
    text: It has been handled a great deal, with clean hands. You could read what is in it.
    read: >-
      A sheet of paper, stiff as a poppadom, with a brown tide across it. Two legs stand at the
      bottom, and above them is weather. Underneath it are dozens of herons in carpenter's pencil,
      numbered. The first is like a deckchair. The last one looks at you.
    then: {flags: {saw_spoiled_heron: true}}

responses:
  - verb: [examine, read]
    noun: quills
    when: [variant.dex == sold, not flag.heron_home, not flag.saw_heron]
    after: true
    then: {flags: {saw_heron: true}, learn: [heron_in_window]}

facts:
  heron_price: {name: the price of the heron, cues: [heron], text: One small drawing of Odile's paid for a whole corner of the roof.}
  rain_damage: {name: what the rain did, cues: [rain, ruined], text: "One night's rain through one bad patch destroyed the heron. The rest of the roof is no better."}
  heron_in_window: {name: what Quill had in his window, cues: [quill's window], text: Mr Quill bought Odile's heron from a young man with slate dust in his hair.}

timers:
  dex_settling: {starts: 0}

scenes:
  dex_overheard:
    room: hall
    when: [phase == day, chapter >= 2, room.dex == east_wing, secret.dex == hidden, flag.siege != raging, room.celeste != east_wing, room.felix != east_wing, room.ines != east_wing]
    text:
      - Dex's voice comes along the ceiling from the east wing, as sound does in this roof.
      - when: variant.dex == sold
        text: >-
          He is on his telephone. "That's double what you gave me. Well, can you take it out the
          window, at least? Put it round the back. People walk past there." Then, after the other
          man has gone, "Please."
        otherwise: >-
          He seems to be talking to himself. "Neck goes back, then up. Back, then up. How'd you do
          it in one go, you old bat?" Paper tears. After a moment he says, "Sorry."
    then: {flags: {dex_overheard: true}}
  dex_lighter:
    room: east_wing
    when: [phase == day, crisis == false, chapter != 6, came_clean.dex, timer.dex_settling == 0, room.dex == east_wing]
    text:
      - when: variant.dex == sold
        text: >-
          Dex's telephone is lying on a dust sheet, talking. It is Celeste. "I rang to ask if I could
          move a bracket," he says, with his hand over it. "She picks up first ring now. Every time.
          I've had ten minutes on brackets." He does not ring off.
        otherwise: >-
          Dex is sitting on an upturned bucket, in full view of the door, drawing another bucket.
          His arm starts to curl round the page, and he makes it lie flat. "Ines got me a pad," he
          says. "Put it through as maintenance."

leads:
  - when: [chapter >= 2, not flag.saw_gap, not flag.heron_home, secret.dex == hidden]
    text: Wasn't there one more bird in the east wing?
    hint: Look closely at the gap on the wall there.
    do: [go to east_wing, examine gap]
  - when: [variant.dex == sold, flag.saw_gap, secret.dex == hidden]
    text: Nobody cleans pencil. So where has the heron gone?
    hint: Bezalel knows where its frame went. There is one dealer in town, on the square.
    do: [go to square, examine quills]
  - when: [variant.dex == ruined, chapter >= 2, flag.saw_gap, secret.dex == hidden]
    text: Nobody cleans pencil. So where has the heron gone?
    hint: It never left the house. Bezalel has seen where Dex goes after work.
    do: ["go to {at.spoiled_heron}", search]
  - when: secret.dex == suspected
    text: What would Dex say about the heron, if nobody else could hear?
    hint: Take him aside and confront him. He will own up only if he trusts you.
  - when: [secret.dex == confessed, not came_clean.dex, not flag.dex_tries]
    text: Dex has told you. What stops him telling the other three?
    hint: Talk to him alone, about what he fears and whom he dreads. Then 'ask dex to come clean'.
  - when: [secret.dex == confessed, not came_clean.dex, flag.dex_tries]
    text: Dex tried to tell them, and couldn't. What did he need from you?
    hint: Alone, ask him where he would start and what would help. He can be asked to come clean once a day.

clues:
  - {when: [flag.dex_overheard, variant.dex == sold, secret.dex == hidden], text: Dex has begged somebody to take something out of a window.}
  - {when: [flag.dex_overheard, variant.dex == ruined, secret.dex == hidden], text: "Dex, alone, was tearing up paper and talking about a neck."}
  - {when: [told.bezalel.heron_frame, variant.dex == sold, secret.dex == hidden], text: Bezalel has seen one of his own frames from across the square.}
  - {when: [told.bezalel.heron_frame, variant.dex == ruined, at.spoiled_heron == storeroom, secret.dex == hidden], text: Bezalel hears Dex sharpening pencils in the storeroom after work.}
  - {when: [told.bezalel.heron_frame, variant.dex == ruined, at.spoiled_heron == garden, secret.dex == hidden], text: Bezalel has seen a torch in the greenhouse after work.}
  - {when: [variant.dex == sold, secret.dex == suspected, not flag.heron_home], text: "Odile's heron is for sale at Quill's. Dex brought it in."}
  - {when: [variant.dex == ruined, secret.dex == suspected], text: "Water destroyed the heron. Somebody with a carpenter's pencil has been drawing it again."}
