# What Dex asks of the player. Lending a hand in the east wing takes a different form on most days.

needs:
  tarpaulin:
    when: chapter == 1
    bring: tarpaulin
    ask: There's a tarp in the garden. I'd get it, but Marcus'll ask how I am.
    task: bring him the tarpaulin from the garden
    did: get a tarpaulin for the roof
    text: Dex shakes out the woodlice, and has it folded and over his shoulder in two movements.
    thanks: Nice. That's a month of roof, that is. No meeting or anything.
  forms:
    when: [chapter == 2, tick >= 20, flag.rule_figures == false]
    ask: Ines wants a form for every job I've done since June. If you sign them all as "inspected", I can get back to doing some.
    task: sign off his job forms unread (Ines won't like it)
    did: get round Ines's forms
    text: You sign two dozen forms against his back. Several are blank.
    thanks: You're a criminal. I've always said so.
    irks: ines
  floorboard:
    when: [chapter == 3, flag.siege != raging]
    daily: true
    room: east_wing
    ask: There's a board in the east wing that won't take a crowd. Need someone to stand on the other end.
    task: stand on the floorboard for him in the east wing
    did: mend the east wing floor
    text:
      - You stand where you are put. Under the board are a hairgrip, a dead wasp and a betting slip in green ink. He looks at them, puts them back as they were, and screws it down.
      - {when: not came_clean.dex, text: He keeps his back to the gap on the wall.}
    thanks: Horse lost. Anyway. That'll take a coachload.
  sash:
    when: chapter == 4
    daily: true
    room: east_wing
    ask: Sash cord's gone in the east wing. Come and hold a window, before somebody asks me how I feel about relatives.
    task: hold the window for him in the east wing
    did: rehang a sash window
    text: You hold the window on your shoulder while he fishes in the wall for the weight. It is a lump of bell metal. He runs the sash up and down a dozen times, for the pleasure of it.
    thanks: One finger, look. Done. Actually done.
  labels:
    when: chapter == 6
    daily: true
    room: east_wing
    ask: I'm labelling the stopcocks. East wing. Just so anyone could find them. No reason.
    task: label the stopcocks with him in the east wing
    did: label the stopcocks
    text: You hold the torch while he ties on luggage labels. KICK FIRST. NOT THIS ONE. ASK DEX, he writes on the last, and crosses it out, and stands there with the pen.
    thanks: Leave that one. It's too hard to explain on a label.
  undercoat:
    when: [chapter == 7, term.east_wing_hers == none]
    daily: true
    room: east_wing
    ask: Got some paint for the east wing skirting. Undercoat. I know. Don't say anything, just bring a brush.
    task: paint the skirting with him in the east wing
    did: undercoat the skirting
    text: You start at opposite ends and meet behind a radiator. He has taken the radiator off to do it. Nobody will ever see.
    thanks: Wants a top coat in the spring. Somebody'll have to.
