# at: a room, a character, player, or nowhere.
# when: it is not there until these conditions hold.
# hidden: it is found only by searching its room, and this is what the player then reads.
# fixed: it cannot be taken, and this is why.
# then: what follows from reading it, or from examining it if there is nothing to read.

things:
  letter:
    name: Odile's letter
    names: [envelope]
    at: player
    text: One sheet, in green ink. She has underlined your name as if you might dispute it. You could read it.
    read: >-
      "They will each come to you and explain that the other three are the problem. They will all
      be right. Keep them together anyway.


      "You can't order them about, so be useful. Find out what each one needs and see to it. Don't
      flatter; they were raised on it. Don't leave anyone alone for long, for they go off like
      milk.


      "Keep Bezalel's fire in. Plant something. Put it in the book in the tower that nobody eats
      alone. And start with Marcus, who will say he doesn't need help. O."
    then: {flags: {read_letter: true}}

  # What people ask for
  secateurs:
    name: Odile's secateurs
    names: [shears, pruners, clippers]
    at: office
    text: Red-handled, and kept in the office because she used them to open post.
  charcoal:
    name: a sack of charcoal
    names: [sack, coal, fuel]
    at: square
    text: Left outside the ironmonger's with VARGA chalked on it, and under that, LAST ONE.
  cake:
    name: a seed cake
    names: [cake box]
    at: square
    text: Waiting on the bakery sill with a label that says FELIX, PAID (NOT PAID).
  shoebox:
    name: a shoebox of receipts
    names: [receipts]
    at: storeroom
    text: Last year's receipts, and one shoe.
  tarpaulin:
    name: a tarpaulin
    names: [tarp]
    at: garden
    text: Blue, stiff, and home to a good many woodlice.
  floor_plans:
    name: the floor plans
    names: [roll, blueprints]
    at: tower
    text: The foundry as surveyed in 1911. The storeroom is drawn ten feet longer than it is.

  boot:
    name: the petty cash boot
    names: [wellington, petty cash]
    at: office
    holds: in
    fixed: Ines has left it exactly where Odile did.
    text: A left wellington. The right one was for stamps.

  # Presents
  coffee:
    name: a pot of coffee
    names: [pot]
    at: kitchen
    text: Strong enough to stand the spoon in. It keeps its heat for hours.
  champagne:
    name: a bottle of champagne
    names: [bottle, wine]
    at: storeroom
    text: Left over from an opening. It was being saved for good news.
  lilies:
    name: some lilies
    names: [lily, funeral flowers]
    at: hall
    text: Sent by Uncle Laszlo, who knew perfectly well that she hated them.
  scarf:
    name: Odile's green scarf
    at: tower
    text: Silk. She wore it to sack people.
  hat:
    name: Odile's straw hat
    at: east_wing
    text: Hung on a fire extinguisher last August and never moved. It has held her shape.
  pen:
    name: a fountain pen
    at: kitchen
    hidden: Behind the casseroles is the fountain pen that Odile accused three people of stealing.
    text: Green ink, and a nib worn to the slant of her sevens.
  address_book:
    name: Odile's address book
    at: office
    text: Everyone who matters in three countries, with notes. Some of the notes are one word.
  clapper:
    name: an old bell clapper
    at: storeroom
    hidden: Under the last rack lies a bell clapper, hand-forged, as long as your arm.
    text: Wrought iron, with a maker's mark like a small B. Not Bezalel's; his grandfather's.
  level:
    name: a brass spirit level
    at: garden
    hidden: In the greenhouse, under the pots, is the brass spirit level that Dex lost when he was twelve.
    text: DEX is scratched on it, with the E backward.
  hook:
    name: an iron picture hook
    text: Shaped like a heron's neck. Bezalel makes them out of ends, when the work has gone well.
  sweet_peas:
    name: a bunch of sweet peas
    names: [flowers]
    text: You can smell them from the other end of your arm.
  radishes:
    name: a bunch of radishes
    names: [radish]
    text: Hot, wet and the colour of a slapped hand.
  mint:
    name: a handful of mint
    text: Enough for one pot of tea. By next year it will be enough for the county.

  # Evidence
  contract:
    name: a draft contract
    names: [draft, agreement]
    at: hall
    hidden: Tucked behind the largest seascape, where only a tall person would put it, is a draft contract.
    text: Heavy paper, with a lighthouse for a crest. It would bear reading.
    read: >-
      Halloran Mutual is to have "the principal exhibition space, hereafter the Halloran Hall" for
      ten years. Every page is initialled C.V. It is dated two days before the funeral.
    then: {flags: {saw_contract: true}}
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
  ledger:
    name: the ledger
    names: [accounts, books]
    at: office
    fixed: Ines would notice within the minute.
    text: Green cloth, and for the last two years kept in Ines's small upright hand. You could read it.
    read: >-
      Everything balances until March, and after March everything is $9,000 short. The gap has been
      carried forward each month, very neatly, as "under review". Cheque 212 is not entered at all.
    then: {flags: {saw_hole: true}}
  stub:
    name: a cheque stub
    names: [cheque, check stub]
    at: office
    when: chapter >= 2
    hidden: In the box labelled WHY, by itself, in an envelope, is a cheque stub.
    text: Number 212, soft with handling. It would bear reading.
    read: >-
      It is pinned to a printer's bill for $1,000, and made out for $10,000. The printer went
      bankrupt in April. The writing is small and upright.
    then: {flags: {saw_stub: true}}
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
  photograph:
    name: a folded photograph
    names: [photo]
    at: tower
    when: chapter >= 5
    hidden: Between the daybed and the wall is a photograph, with one edge folded under.
    text: >-
      Odile at thirty, with her two sisters, in front of the furnace. Unfolded, it has a fourth
      person in it: a young man in a leather apron, with his arm round a young Marcus. On the back
      she has written "Tibor. Three to one."
    then: {flags: {saw_photograph: true}}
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
