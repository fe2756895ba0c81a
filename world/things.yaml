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
    when: chapter <= 2 or at.charcoal != square
    text: The ironmonger has chalked VARGA on it, and under that, LAST ONE.
  cake:
    name: a seed cake
    names: [cake box]
    at: square
    when: chapter <= 2 or at.cake != square
    text:
      - The bakery's label says FELIX, PAID (NOT PAID).
      - {when: chapter >= 3, text: It could now be used to prop a door.}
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
    text:
      - The foundry as surveyed in 1911.
      - {when: flag.wall_open, text: "It was right about the storeroom all along.", otherwise: The storeroom is drawn ten feet longer than it is.}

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
    when: chapter <= 2 or at.lilies != hall
    text:
      - Sent by Uncle Laszlo, who knew perfectly well that she hated them.
      - {when: chapter >= 3, text: "They are brown paper now, and she would like them better."}
  scarf:
    name: Odile's green scarf
    at: tower
    text: Silk. She wore it to sack people.
  hat:
    name: Odile's straw hat
    at: east_wing
    text: She hung it on a fire extinguisher a year last August, to shout at somebody. It has held her shape.
  pen:
    name: a fountain pen
    at: kitchen
    hidden: At the back of the dresser is the fountain pen that Odile accused three people of stealing.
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
