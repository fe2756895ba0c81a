# Chapter 4's day: its opening, evidence, errands and journal. The day is a duel with Uncle Laszlo.

variants:
  laszlo_first: [dex, ines, celeste]  # he goes round in that order, starting here
  laszlo_left: [room, tin]            # what he has really come for

chapters:
  4:
    title: Family Interference
    month: 3
    week: 1
    opening:
      - >-
        A lawyer's letter has come, on paper like a tablecloth. Uncle Laszlo and eleven other
        relatives believe that they are owed a share, and have called a family meeting for Sunday.
        Laszlo has come ahead. He was at the gate by seven, he has been in the forge already, and
        now he is in the kitchen, putting a goose in the oven as if he lived here.


        Lunch is at one, he says, and his treat. Either side of it he hopes for a little word with
        each of the children, alone.
      - {when: variant.laszlo_first == dex, text: He thought he might start with Dex at eleven.}
      - {when: variant.laszlo_first == ines, text: He thought he might start with Ines at eleven.}
      - {when: variant.laszlo_first == celeste, text: He thought he might start with Celeste at eleven.}
      - He tells you this himself. He seems to feel that you should have a sporting chance.
      - {when: flag.bad_press, text: He has brought the newspaper to wrap the giblets in. It is the one that was so rude about you all.}
    then: {flags: {laszlo_words: 0}}
    business: flag.laszlo_gone or flag.laszlo_shamed or flag.laszlo_words >= 3 or hour >= 17
    hardest: [celeste, ines]
    rooms:
      kitchen: There is a box of chocolates open, with the good ones gone.
      square:
        when: not flag.laszlo_gone
        text: A new white van is parked where it can be seen from the roof.
    schedules:
      dex:
        - {at: "08:00", room: courtyard, doing: oiling the gate and watching the kitchen, when: hour < 12}
        - {at: "08:00", room: square, doing: not looking at a van, when: flag.laszlo_with == dex, firm: true}
      ines: [{at: "08:00", room: office, doing: keeping one hand on the ledger, when: flag.laszlo_with == ines, firm: true}]
      celeste: [{at: "08:00", room: tower, doing: being agreed with, when: flag.laszlo_with == celeste, firm: true}]
      marcus: [{at: "08:00", room: garden, doing: finding a great deal to do behind the bean poles, when: not flag.laszlo_gone, firm: true}]
    leads:
      - when: flag.laszlo_with == dex
        text: Laszlo has Dex to himself in the square. What is he offering?
        do: [go to square]
      - when: flag.laszlo_with == ines
        text: Laszlo has Ines to himself in the office. What is he asking?
        do: [go to office]
      - when: flag.laszlo_with == celeste
        text: Laszlo has Celeste to himself in the tower. What is he telling her?
        do: [go to tower]
      - when: [flag.laszlo_next == dex, flag.laszlo_words < 3, not flag.laszlo_with, not flag.laszlo_shamed, not warned.dex.laszlo, trust.dex > 0.4]
        text: Dex is next on Laszlo's list. Does he know what is coming?
        hint: You could warn him, though it will harden him. Or be there when it happens, or pick him up afterwards.
        do: [find dex, warn dex about laszlo]
      - when: [flag.laszlo_next == ines, flag.laszlo_words < 3, not flag.laszlo_with, not flag.laszlo_shamed, not warned.ines.laszlo, trust.ines > 0.4]
        text: Ines is next on Laszlo's list. Does she know what is coming?
        hint: You could warn her, though it will harden her. Or be there when it happens, or pick her up afterwards.
        do: [find ines, warn ines about laszlo]
      - when: [flag.laszlo_next == celeste, flag.laszlo_words < 3, not flag.laszlo_with, not flag.laszlo_shamed, not warned.celeste.laszlo, trust.celeste > 0.4]
        text: Celeste is next on Laszlo's list. Does she know what is coming?
        hint: You could warn her, though it will harden her. Or be there when it happens, or pick her up afterwards.
        do: [find celeste, warn celeste about laszlo]
      - when: [not knows.aunts_letters, not has.christmas_cards]
        text: Eleven relatives who never agreed on a wreath have all signed one letter. What did they use to tell Odile?
        hint: They all wrote at Christmas. Felix does the post, and may know where she put the cards.
        do: ["go to {at.christmas_cards}", search, read christmas cards]
      - when: [not knows.aunts_letters, has.christmas_cards]
        text: What is in the Christmas cards?
        do: [read christmas cards]
      - when: [not knows.his_fathers_apron, not flag.laszlo_guess]
        text: Laszlo is rich already. What did he want in the forge, so early?
        hint: Bezalel was there.
        do: [find bezalel, ask bezalel about visit]
      - when: [knows.his_fathers_apron, not flag.heard_of_laszlos_key, not flag.laszlo_guess, not flag.laszlo_gone]
        text: Who saw Laszlo arrive?
        hint: Dex was working on the gate.
        do: [find dex, ask dex about arrival]
      - when: [flag.heard_of_laszlos_key, not flag.marcus_would_not_say, not flag.laszlo_guess, not flag.laszlo_gone]
        text: Who is old enough to know what Laszlo's key is for?
        hint: Marcus will not tell you. Listen to what it is that he will not tell.
        do: [find marcus, ask marcus about laszlo's key]
      - when: [played.laszlos_lunch, not flag.laszlo_guess, not flag.laszlo_gone, not told.laszlo.second_guess]
        text: Laszlo dared you to say what he has come for. He goes at five. Do you know yet?
        hint: Put together what Bezalel, Dex and Marcus say, and then tell him that you know what he wants.
        do: [find laszlo, ask laszlo about my guess]
      - when: [flag.laszlo_shamed, not flag.laszlo_gone, not flag.sorry_to_laszlo]
        text: Laszlo has got no further than the square. Is anybody going out to him?
        hint: You could say that you are sorry. You need not be.
        do: [find laszlo, ask laszlo about the pudding]
      - when: [played.laszlos_lunch, hardest == celeste, not flag.fear_understood]
        text: Something that Laszlo said at lunch has gone into Celeste, and stayed there. What is she afraid of?
        hint: If you can guess, say it to her, now or tonight. If not, Felix notices these things. Ask him about lunch.
        do: [find felix, ask felix about lunch]
      - when: [played.laszlos_lunch, hardest == ines, not flag.fear_understood]
        text: Something that Laszlo said at lunch has gone into Ines, and stayed there. What is she afraid of?
        hint: If you can guess, say it to her, now or tonight. If not, Felix notices these things. Ask him about lunch.
        do: [find felix, ask felix about lunch]
    facts:
      aunts_letters:
        name: the Christmas cards
        cues: [cards, aunts]
        text: Of the eleven relatives on Laszlo's letter, seven wrote to Odile to say that they wanted nothing, and one is dead.
      cost_of_court:
        name: Mr Pell's estimate
        cues: [estimate, legal fees|costs]
        text: Mr Pell puts a court case at eighteen months and more than the roof.
        source:
          text: You say that it came addressed to Ines, and that you had to open it for her. She studies the ceiling.
          then: {trust: {ines: -0.04}, because: you told them that she could not open an envelope}
      his_fathers_apron:
        name: the apron
        cues: [apron]
        text: What Laszlo lingered over was not the pictures. It was an old leather apron in the forge.
        source:
          text: You say that Bezalel saw it. It will get back to him that he has been quoted.
          then: {trust: {bezalel: -0.04}, because: you made a gossip of him}
      what_he_came_for:
        name: what Laszlo came for
        cues: [came for, left behind, when he was ten]
        text: Laszlo came for something that he left here when he was ten, and it is worth nothing at all.
    errands:
      ines:
        estimate:
          ask: Mr Pell has sent an estimate and I can't open it. Physically. Would you?
          task: open Mr Pell's estimate for her
          did: face Mr Pell's estimate
          text: You read her the figure a digit at a time, with rests.
          thanks: Thank you. It's less than I feared, but then I feared a number that doesn't exist.
          then: {learn: cost_of_court}
      marcus:
        hiding:
          when: not flag.laszlo_gone
          ask: I'd as soon not meet Laszlo. He has his father's ears. Would you walk on that side of me for a bit?
          task: keep him out of Laszlo's way
          did: keep out of Laszlo's way
          text: You walk between Marcus and the rest of the world, carrying a sheet of trellis.
          thanks: I'm not proud of that. But thank you.
          then: {trust: {marcus: 0.05}, because: you did not ask why he was hiding}
    answers:
      ines:
        pells_estimate: It's what a court case would come to. I find it's best read by somebody else, aloud, with me sitting down.
      dex:
        vault: Mine's in my sock. If it's keys you're after, ask me about Laszlo's key.
    remarks:
      felix: It's so unlike the aunts, this letter. They were quite different at Christmas.
      dex: Fifty years, not one of them clears a gutter. Funny thing about Laszlo's key, though.
      bezalel: Had a visit this morning. That Laszlo. Odd.
      celeste: The letter calls it "the property". I'm going to have him stuffed.
      ines: The letter says "without prejudice". I've never seen so much prejudice.
      marcus: He was a nice little boy. He used to follow the barrow about, with a spoon, helping.

clues:
  - when: [chapter == 4, played.laszlos_lunch, hardest == celeste]
    text: At lunch Laszlo told Celeste that she takes after him, and that one Christmas they simply lay one fewer. She counted the places.
  - when: [chapter == 4, played.laszlos_lunch, hardest == ines]
    text: At lunch Laszlo told Ines that a proper accountant would be put in, and she could be had round for her company. Nobody looked up.
  - when: [chapter == 4, knows.his_fathers_apron, variant.laszlo_left == room]
    text: Bezalel says that Laszlo went to a blank wall, put his hand out for nothing, and lifted one foot.
  - when: [chapter == 4, knows.his_fathers_apron, variant.laszlo_left == tin]
    text: Bezalel says that Laszlo set off from the forge door in very short steps, counting, straight across the yard, and turned back at a cough.
  - when: [chapter == 4, flag.heard_of_laszlos_key, variant.laszlo_left == room]
    text: Dex says that Laszlo carries a worn house key, which fits no door at ground level.
  - when: [chapter == 4, flag.heard_of_laszlos_key, variant.laszlo_left == tin]
    text: Dex says that Laszlo carries a worn key too small for any door, and has a new trowel in his coat.
  - when: [chapter == 4, flag.marcus_would_not_say, variant.laszlo_left == room]
    text: Marcus will not say where the timber for his cold frames came from. She wanted it down.
  - when: [chapter == 4, flag.marcus_would_not_say, variant.laszlo_left == tin]
    text: Marcus will not say why one corner is never dug. He once crossed his heart.

topics:
  pells_estimate: [estimate, mr pell's estimate]
  visit: [apron, this morning, laszlo's visit, what he saw, forge visit]
  laszlos_key: [laszlo's key, his key, old key, worn key, arrival, laszlo's arrival, key ring]
  family_cards: [christmas, christmas post, family cards]
  laszlos_pudding: [pudding, the pudding]
  my_guess: [guess, my guess, the dare]

things:
  christmas_cards:
    name: a bundle of Christmas cards
    names: [christmas cards, bundle]
    at: office
    when: chapter >= 4
    hidden: Under the telephone, in a rubber band, are last year's Christmas cards from the family.
    or_hidden:
      storeroom: In the crate with the star and the tinsel, in a rubber band, are last year's Christmas cards from the family.
      east_wing: Behind her drawing of a robin, in a rubber band, are last year's Christmas cards from the family. She has corrected the legs.
    text: Robins, mostly. They would bear reading.
    read: >-
      She had asked them all outright. "Leave it to the children, we want nothing, where would we
      put it," says Aunt Bea, and six more say the same. An eighth name on Laszlo's letter is
      Otto's. His widow sent the card. That leaves Cousin Gerald and the twins.
    then: {learn: aunts_letters, place: {christmas_cards: player}}
  laszlos_van:
    name: the white van
    names: [van]
    at: square
    when: [chapter == 4, not flag.laszlo_gone]
    fixed: It is not yours that it has been parked for.
    text: Long wheelbase, ladder rack, eleven miles on the clock. There is a hire firm's sticker in the back window, mostly peeled off.
    then: {flags: {saw_van_sticker: true}}
