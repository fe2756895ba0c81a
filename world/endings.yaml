# The first ending whose conditions hold is the one that the player gets. An `early` one is tried
# after every council, and the rest only after the last.
# Each person's epilogue is their line here, then their own `epilogue` in npcs/, and then what
# they remember of the player. What was missed is in missed.yaml.

endings:
  sold:
    title: The Belfry
    early: true
    when: decision.summons == sell_up
    text:
      - >-
        It is fourteen flats now, and they are very nice. The bell is in the lobby, with a light
        under it. The builders could not open the vault, so they plastered over it, and the people in
        number three have a wall that is always slightly cool.
      - {when: term.name_on_the_gate == agreed, text: "It says VARGA over the gate, and is lit. The postman thinks that it is a make of flat."}
      - {when: decision.fame == cash_in, text: The brochure says "As seen on television".}
      - {when: decision.fame == soup, text: People still stop you in the square to talk about the soup.}
      - {when: decision.paintings == auction, text: "Having sold Tibor's paintings, they found that they had the knack."}
      - {when: decision.paintings != auction, text: "What they had of Tibor's is in a storage unit by the bypass, behind another wall."}
      - >-
        Everyone got a cheque. Nobody can say that it was the wrong decision, and from time to time
        one of them rings another to say so.
    epilogues:
      celeste: Celeste bought a white room in the city, and has not yet decided what to put in it.
      felix: Felix knows everyone in the flats.
      ines:
        - Ines invested hers sensibly, and checks on it as one presses a bruise.
        - &ines_unpaid {when: term.ines_wages == agreed, text: "She still does the dentist's books, which she took on when her first wages went to the roof."}
        - &ines_named {when: flag.twelve_wronged == ines, text: "Since number twelve she has shown you the inside of her bag whenever she leaves a room."}
      dex:
        - Dex got the van. He sends postcards with nothing on them.
        - &dex_ladder {when: term.dexs_scaffold == agreed, text: "He has a knee that knows when it will rain, from the winter without scaffolding."}
        - &dex_named {when: flag.twelve_wronged == dex, text: "When anything goes missing, anywhere, he still says \"Wasn't me\", and it is not quite a joke."}
      marcus:
        - Marcus has a window box.
        - &bench_cut {when: flag.bench_hurt, text: "He never got KEV out of the bench, and came in the end to wonder how he was getting on."}
        - &bench_mended {when: flag.bench_sanded, text: "He was particular that you had done half the sanding of the bench."}
        - &marcus_named {when: flag.twelve_wronged == marcus, text: "He never again took so much as a windfall without mentioning it to you."}
      bezalel:
        - Bezalel took the anvil, and would not say where.
        - &nights_sold {when: flag.sold_smith, text: "Strangers still ask him about the nineteen nights. He tells them to ask you."}
        - &nights_kept {when: [flag.lied_to_frost, not flag.sold_smith, not flag.smith_told], text: "If the nineteen nights come up, he says that he was behind with an order, and does not look at you."}

  four_keys:
    title: Four Keys
    good: true
    when: decision.future == vault
    text:
      - >-
        Nothing happens for about a minute. Then the door to the yard, which has never shut properly,
        lets in a little air. It is a small, high, level note, and it goes on much longer than you
        would think.


        It hangs there still.
      - {when: decision.vision == spectacle, text: "Three times a year Celeste builds a great exhibition round it, and people ask about the bell."}
      - {when: decision.vision == front_room, text: "The toddlers have been told not to touch, and stand underneath, blowing."}
      - {when: decision.vision == tickets, text: "It is included in the price of the ticket."}
      - {when: decision.vision == workshops or decision.vision == blend, text: "The Saturday pupils have tried eleven times to cast another."}
      - {when: decision.vision == deadlock, text: "They never did agree what the gallery was for, and people seem to come anyway."}
      - {when: flag.laszlo_home, text: "Laszlo stops under it on Thursdays, on his way to be told that he is holding it wrong."}
      - {when: flag.laszlo_has_room, text: "Laszlo can hear it from his chair over the forge, if he leaves the door open. He leaves it open."}
      - {when: [decision.summons == settle, not flag.laszlo_has_room], text: "Laszlo, who settled for money, has been twice to hear it, and the second time stayed to lunch."}
      - &signed {when: flag.signed_against_odile, text: "You put your name to it that Odile was wrong, and Laszlo comes to lunch. You have told her, while dusting, and think that she took it well."}
      - &pencil {when: [flag.release_rubbed, not flag.pencil_told], text: "Laszlo still wonders why his father signed. The answer came off on a piece of bread, and you are the only copy."}
      - &savings {when: flag.savings_given, text: "Your Post Office book has eleven dollars in it. Ines carries you forward every year, under Creditors, in her best writing."}
      - &minute {when: flag.row_minuted, text: "What {flag.row_sayer_name} said that Friday is still in the minute book. Somebody has gummed the page to the next one, and it was {flag.row_hurt_name}."}
      - {when: decision.from_now_on == majority, text: "Three to one is enough now. They have not yet had the heart to use it."}
      - &chair {when: [chose.the_reckoning.wanting == a_chair, flag.caretaker_answer != go], text: "You have a chair at the table, and are asked what you think, and are ignored like anybody else."}
      - &sea {when: chose.the_reckoning.wanting == the_sea, text: "In June you go and look at the sea. It is flatter than she led you to believe. Nobody rings."}
      - &cup {when: chose.the_reckoning.wanting == her_back, text: "One morning you find that you have put out only your own cup, and you sit down for a while."}
      - &stayed {when: flag.caretaker_answer == stay, text: "You stayed. It is in the minutes, under Assets."}
      - &went {when: flag.caretaker_answer == go, text: "You hand in your keys in the autumn, and come to lunch on Sundays, and are told about quarrels that were over before you heard of them."}
      - &evaded {when: flag.caretaker_answer == evade, text: "They never ask you again whether you are staying. Now and then one of them looks to see if your coat is on its hook."}
      - {when: chose.the_vault.door == own_name, text: "When you dust the bell you know where to put your thumb."}
    epilogues:
      celeste:
        - when: term.city_season == agreed
          text: Celeste winters at the Institute, where it turns out that she is good. She comes back with the bulbs, and says "we".
          otherwise: People do get off trains for it now. Celeste meets them, and says "we".
        - &celeste_told_go {when: [chose.celestes_way_out.advice == go, term.city_season != agreed], text: "You told her to take the Institute, and on the Monday she wrote to say no. She likes it known that she was advised to go."}
        - &celeste_half_went {when: [chose.celestes_way_out.advice == go, term.city_season == agreed], text: "You told her to go, and she says that she has taken half your advice, which is a record."}
        - &celeste_asked_stay {when: [chose.celestes_way_out.advice == stay, term.city_season != agreed, flag.felix_tempted], text: "She turned down the Institute because you asked her to, and has told several people that you wept."}
        - &celeste_gave_up {when: [chose.celestes_way_out.advice == stay or (chose.celestes_way_out.advice != go and chose.celestes_way_out.advice != stay and chose.celestes_way_out.advice != none), term.city_season != agreed, not flag.felix_tempted], text: "Somebody else has the north window at the Institute. She still knows when the 7.52 is late."}
        - &celeste_note {when: [flag.gave_odiles_note], text: "She has your note about the milk, and lets you visit it."}
      felix:
        - &felix_flat {when: term.own_front_door == agreed, text: "Felix comes in on the bus from the coast. He has bought a second chair, and is in no hurry."}
        - {when: term.own_front_door != agreed, text: "Felix disagrees with somebody about once a week, and survives it."}
        - &felix_told_go {when: [chose.felixs_way_out.advice == go, term.own_front_door != agreed], text: "You told him to take the flat on the coast. He posted back the key, and kept the label."}
        - &felix_asked_stay {when: [chose.felixs_way_out.advice == stay, term.own_front_door != agreed], text: "He never took the flat. Now and then he goes out for an hour, to see if the house notices, and you make sure that it does."}
        - &felix_messages {when: [flag.carried_for_felix], text: "Somebody once carried three messages for him, and he has never got over it."}
      ines:
        - &ines_days {when: term.three_days == agreed, text: "Ines is at Harbottle's from Tuesday to Thursday, and spends Friday undoing Dex's VAT."}
        - &ines_wage {when: term.your_wage == agreed, text: "Ines draws half your wage, and every winter a new pair of gloves is left on your hook, with the receipt."}
        - {when: [term.three_days != agreed, term.your_wage != agreed], text: "Ines reports a small surplus, and has it framed."}
        - &ines_told_go {when: [chose.iness_way_out.advice == go, term.three_days != agreed], text: "You told her to accept Harbottle's. She declined them by return, and has filed your advice under Advice."}
        - &ines_half_went {when: [chose.iness_way_out.advice == go, term.three_days == agreed], text: "You told her to accept, and she has, to sixty per cent."}
        - &ines_asked_stay {when: [chose.iness_way_out.advice == stay, term.three_days != agreed], text: "She told Harbottle's that the place stood on her, and gave you as the reference."}
        - &ines_own_mind {when: [chose.iness_way_out.advice != go, chose.iness_way_out.advice != stay, chose.iness_way_out.advice != none, term.three_days != agreed], text: "The letter from Harbottle's is in the ledger, marking the place."}
        - &ines_swims {when: [flag.showed_ines_page], text: "She swims on Fridays. You have it written down."}
        - *ines_unpaid
        - *ines_named
      dex:
        - &dex_barge {when: term.barge_summers == agreed, text: "Dex sails in April. Every September he comes back, and looks as surprised as anyone."}
        - &dex_lodge {when: term.your_rooms == agreed, text: "Dex has unpacked, on to your shelves. From over the bakery you can see his light."}
        - {when: [term.barge_summers != agreed, term.your_rooms != agreed], text: Dex has unpacked.}
        - &dex_told_go {when: [chose.dexs_way_out.advice == go, term.barge_summers != agreed], text: "You told him to sail, and the Marigold went without him. He says that he overslept."}
        - &dex_asked_stay {when: [chose.dexs_way_out.advice == stay, term.barge_summers != agreed], text: "The Marigold found another mate. He had been asked to stay, he told them, as if it were a medical condition."}
        - &dex_slate {when: [flag.went_on_the_rope], text: "There is one slate upside down on the tower, and he would never hear of its being turned."}
        - *dex_ladder
        - *dex_named
      marcus:
        - Marcus lived to see the bulbs up twice more. He said that he would tell her.
        - *bench_cut
        - *bench_mended
        - *marcus_named
      bezalel:
        - Bezalel took the locks out and made them into a weathercock.
        - *nights_sold
        - *nights_kept

  estranged:
    title: Four Addresses
    when: crisis
    text:
      - {when: decision.future != deadlock, text: "They voted for something, that last night, but they were not speaking when they did it, and nobody stays to see it through."}
      - There is no last quarrel. They simply stop coming in, one by one, and the lawyers write to each other instead.
      - {when: [flag.row_hurt, not flag.row_mended], text: "{flag.row_hurt_name} goes first, on the six o'clock, never having unpacked."}
      - {when: decision.ground_rules == mondays, text: "For a few Mondays you put out the chairs."}
      - {when: decision.ground_rules == patches, text: "The chalk borders are still on the floor plan, and are at last being respected."}
      - {when: decision.ground_rules == chair, text: "Celeste is still, technically, in charge."}
      - {when: decision.face == all_four, text: "The photograph of all four stays up in the bakery until it turns blue."}
      - {when: [flag.release_withheld, not flag.release_out], text: "None of them ever learns what you had in your coat."}
      - {when: decision.paintings == deadlock, text: "Nobody ever takes the blanket off the hole in the storeroom."}
      - >-
        You drain the pipes and put sheets over the pictures. In time four envelopes arrive, from
        four towns, each with a key in it and no note, and you find that you cannot turn them all at
        once by yourself.
    epilogues:
      celeste:
        - Celeste tells people that she has no family to speak of, and then speaks of them.
        - {when: [chose.celestes_way_out.advice == go], text: "She took the Institute, and says that the caretaker told her to."}
        - {when: [chose.celestes_way_out.advice == stay], text: "You asked her to stay. She took the Institute."}
      felix: Felix sends three birthday cards a year, and does not know if the addresses are right.
      ines:
        - Ines has a spreadsheet of whose fault it was. It will not balance.
        - {when: [chose.iness_way_out.advice == go], text: "She keeps it at Harbottle's, where you told her to go."}
        - {when: [chose.iness_way_out.advice == stay], text: "She keeps it at Harbottle's. Your asking her to stay has a row to itself."}
        - *ines_unpaid
        - *ines_named
      dex:
        - Nobody has heard from Dex.
        - *dex_ladder
        - *dex_named
      marcus:
        - Marcus did not put the dahlias back in.
        - *bench_cut
        - *bench_mended
        - *marcus_named
      bezalel:
        - Bezalel let the fire go out himself, so that it would be done properly.
        - *nights_sold
        - *nights_kept

  everyones:
    title: The Town's Front Room
    good: true
    when: decision.future == gift
    text:
      - >-
        The town has never owned anything so large, and goes about it on tiptoe for nearly a month.
        Then the choir moves in. It is not what Odile asked for, but it is warm and full and nobody
        can ever sell it. The vault is used for leaning bicycles against.
      - {when: decision.vision == front_room, text: "Felix points out that it is only what he said in the autumn."}
      - {when: decision.vision == tickets, text: "The till is kept, for children to ring."}
      - {when: decision.fame == soup, text: "There is soup on the anniversary, and people already believe that there always was."}
      - {when: flag.laszlo_home, text: "Laszlo's Thursdays are written into the deed."}
      - *signed
      - *pencil
      - *savings
      - {when: term.old_hands == agreed, text: "So are two pensions, which neither man has mentioned or refused."}
      - {when: term.may_show == agreed, text: "The choir has asked particularly for May."}
      - when: lowest_trust >= 0
        text: The four of them, having nothing left to decide, discover that they quite like each other. You are kept on.
        otherwise: Not everything has been forgiven, but it is easier with nothing left to decide. You are kept on.
      - *sea
      - *cup
      - *stayed
      - *went
      - *evaded
    epilogues:
      celeste:
        - Celeste is on the board, and is outvoted monthly on everything but the walls, and thrives on it.
        - {when: [chose.celestes_way_out.advice == go], text: "You told her to take the Institute, but they could not offer her a whole town to be right at."}
        - {when: [chose.celestes_way_out.advice == stay], text: "She refused the Institute, and tells the board that you begged."}
        - *celeste_note
      felix:
        - when: flag.felix_tempted
          text: Felix was asked to stand for mayor by both parties, and went to live on the coast instead.
          otherwise: Felix has been asked to stand for mayor by both parties.
        - {when: [chose.felixs_way_out.advice == go], text: "He has not forgotten that you told him to take the flat."}
        - {when: [chose.felixs_way_out.advice == stay], text: "He checks with you, now and then, that he would still be missed."}
        - *felix_messages
      ines:
        - when: hardest == ines
          text: Ines went to Harbottle's, and does the trust's books on Saturdays, for pleasure.
          otherwise: Ines audits it, for pleasure.
        - {when: [chose.iness_way_out.advice == go, hardest == ines], text: "She went on your advice, and has minuted her thanks."}
        - {when: [chose.iness_way_out.advice == go, hardest != ines], text: "You told her to accept Harbottle's, and she is glad to have found you wrong."}
        - {when: [chose.iness_way_out.advice == stay], text: "She made the trustees minute that the place had stood on her."}
        - *ines_swims
        - *ines_unpaid
        - *ines_named
      dex:
        - Dex comes back whenever something breaks, and is suspected of loosening things.
        - {when: [chose.dexs_way_out.advice == go], text: "He sails with the Marigold, as you told him to."}
        - {when: [chose.dexs_way_out.advice == stay], text: "You asked him to stay, and this is how he does it."}
        - *dex_slate
        - *dex_ladder
        - *dex_named
      marcus:
        - Marcus has eleven volunteers, and undoes their work each evening.
        - *bench_cut
        - *bench_mended
        - *marcus_named
      bezalel:
        - Bezalel is listed in the brochure under Attractions. He has not been told.
        - *nights_sold
        - *nights_kept

  open_doors:
    title: Open Tuesday to Sunday
    good: true
    when:
      - decision.future == carry_on or decision.future == buy_back
      - fund >= 0 or term.bank_charge == agreed
      - mean_trust >= 0.2
      - lowest_trust >= -0.35
    text:
      - {when: decision.future == buy_back, text: "They have paid for it twice now, once by being born and once in cash."}
      - The gallery opens on the Tuesday, and on the Tuesday after that.
      - {when: term.bank_charge == agreed, text: "The bank has the deeds, and sends a calendar."}
      - {when: decision.ground_rules == mondays, text: "On Mondays they meet, and Dex stands."}
      - {when: decision.ground_rules == patches, text: "Each still has a patch, and is generally to be found in somebody else's."}
      - {when: decision.ground_rules == chair, text: "Celeste has had an inch taken off the legs of the chair."}
      - {when: decision.paintings == keep, text: "Now and then a visitor finds Tibor's bells among the birds, and comes to ask if you know about them."}
      - {when: decision.paintings == exhibit, text: "People still come for Tibor, and go out to look at the bell."}
      - {when: decision.paintings == auction, text: "Tibor's paintings paid the bills, and nobody cares to go into the storeroom."}
      - {when: decision.paintings == sell_six, text: "Ines knows where each of the sold ones went, and is saving up."}
      - {when: flag.laszlo_home, text: "Laszlo has Thursdays, and has nearly made a second nail."}
      - {when: [flag.laszlo_may_call or flag.laszlo_had_leeks, not flag.signed_against_odile], text: "One wet Sunday Laszlo comes in with the public, and goes round slowly, and signs the book."}
      - *signed
      - *pencil
      - *savings
      - &withheld {when: [flag.release_withheld, not flag.release_out], text: "The packet is still in your coat. Laszlo tells people that his father never signed, and you know to the dollar what four other people paid for that."}
      - {when: [flag.release_withheld, flag.release_late], text: "You kept Tibor's paper until the last day, and then did not. Ines has never asked where it had been."}
      - *minute
      - {when: [flag.row_hurt, not flag.row_mended, not flag.row_minuted], text: "{flag.row_hurt_name} has never had the right apology from {flag.row_sayer_name}, and keeps the suitcase where it can be seen."}
      - >-
        They still cannot agree on lunch, but they have it together, not agreeing. You had thought
        that there would be a moment when you could say that it was done, and you see now that it is
        more like the fire.
      - *chair
      - *sea
      - *cup
      - *stayed
      - *went
      - *evaded
      - The vault stays shut. Now and then you see one of them, passing, touch a pocket.
    epilogues:
      celeste:
        - when: term.city_season == agreed
          text: Celeste winters at the Institute, and comes back each spring with a plan and a new word.
          otherwise: Celeste has a new plan every quarter, and about one a year gets as far as a drawing.
        - *celeste_told_go
        - *celeste_half_went
        - *celeste_asked_stay
        - *celeste_gave_up
        - *celeste_note
      felix:
        - *felix_flat
        - {when: term.own_front_door != agreed, text: "Felix does the door, and knows the name of every dog."}
        - *felix_told_go
        - *felix_asked_stay
        - *felix_messages
      ines:
        - *ines_days
        - *ines_wage
        - {when: [term.three_days != agreed, term.your_wage != agreed], text: "Ines has begun taking Wednesday afternoons off, and timing them."}
        - *ines_told_go
        - *ines_half_went
        - *ines_asked_stay
        - *ines_own_mind
        - *ines_swims
        - *ines_unpaid
        - *ines_named
      dex:
        - *dex_barge
        - *dex_lodge
        - {when: [term.barge_summers != agreed, term.your_rooms != agreed], text: Dex keeps saying that he will stay until the gutters are done.}
        - *dex_told_go
        - *dex_asked_stay
        - *dex_slate
        - *dex_ladder
        - *dex_named
      marcus:
        - {when: flag.planted, text: "Marcus has given you a second row, on approval.", otherwise: "Marcus is still keeping the bare row for you."}
        - *bench_cut
        - *bench_mended
        - *marcus_named
      bezalel:
        - Bezalel says that it could be worse.
        - *nights_sold
        - *nights_kept

  kitchen_table:
    title: Somebody's Kitchen
    good: true
    when: [decision.future == let_go, mean_trust >= 0.2, lowest_trust >= -0.35]
    text:
      - when: decision.summons == contest
        text: They went to law, and they lose the building.
        otherwise: They never answered the summons, and they lose the building.
      - >-
        On the last day they carry out the kitchen table, one to each corner, and since nobody can
        bear to put it down they carry it all the way to Felix's. It does not fit. They have eaten
        round it every Sunday since, with the door open and Dex in the passage.
      - {when: decision.ground_rules == mondays, text: "Ines takes minutes, from habit."}
      - {when: decision.paintings != auction, text: "Number twelve hangs over the cooker, where it should not."}
      - *minute
      - *withheld
      - {when: term.first_pick == agreed, text: "Celeste has Odile's chair, and brings it on the bus, and lets Ines sit in it."}
      - {when: decision.fame == soup, text: "It is usually soup. Marcus cannot make less."}
      - {when: chose.the_reckoning.wanting == a_chair, text: "There are only five chairs, and one is yours."}
      - *sea
      - *cup
      - *stayed
      - *went
      - *evaded
      - She asked you to keep them together. She did not, when you look again, say where.
    epilogues:
      celeste:
        - Celeste went to the Institute, and rings the others before she signs anything.
        - &celeste_went_told {when: [chose.celestes_way_out.advice == go], text: "She says that it was you who told her to go, and how she says it depends on the day."}
        - &celeste_went_anyway {when: [chose.celestes_way_out.advice == stay], text: "You had asked her to stay, and she would have, she says, if there had been anything to stay in."}
        - *celeste_note
      felix:
        - Felix carves.
        - {when: [chose.felixs_way_out.advice == go], text: "You told him to take the flat, but it would never have held the table."}
        - {when: [chose.felixs_way_out.advice == stay], text: "He sent back the key of the flat, having been told that he would be missed."}
        - *felix_messages
      ines:
        - Ines brings a pudding, and no longer says what it cost.
        - {when: [chose.iness_way_out.advice == go], text: "She took Harbottle's, as you advised, and is home by six."}
        - {when: [chose.iness_way_out.advice == stay], text: "She went to Harbottle's only when there was nothing left to stand on her."}
        - *ines_swims
        - *ines_unpaid
        - *ines_named
      dex:
        - Dex has not missed a Sunday, and says that it is for the food.
        - {when: [chose.dexs_way_out.advice == go], text: "You told him to sail, and he keeps meaning to, on a Monday."}
        - {when: [chose.dexs_way_out.advice == stay], text: "You had asked him to stay, and he did not think that it lapsed with the building."}
        - *dex_slate
        - *dex_ladder
        - *dex_named
      marcus:
        - Marcus took a cutting of the pear tree. It will fruit in about nine years, he says, and he means to see.
        - *bench_cut
        - *bench_mended
        - *marcus_named
      bezalel:
        - Bezalel comes too. Nobody remembers asking him.
        - *nights_sold
        - *nights_kept

  going_concern:
    title: A Going Concern
    when: [flag.title_safe, fund >= 0 or term.bank_charge == agreed]
    text:
      - {when: decision.future == part, text: The advertisement is answered.}
      - {when: decision.future == deadlock, text: "Since they cannot decide, Mr Pell decides for them."}
      - when: [decision.future != part, decision.future != deadlock]
        text: They meant it, that night. But too much had been left unmended, and by the summer they are finding reasons not to come in.
      - >-
        The gallery survives. It has a website and a fire certificate, and is run by a pleasant man
        called Graham, who has put a leaflet rack in front of the vault.
      - {when: decision.vision == tickets, text: "He has replaced Ines's till with one that makes no noise."}
      - {when: decision.vision == front_room, text: "The toddlers are welcome by appointment."}
      - {when: decision.vision == spectacle, text: "There are still three exhibitions a year. They come in a lorry."}
      - {when: flag.workshops, text: "The pupils now watch a film about hammering."}
      - {when: flag.laszlo_home, text: "Laszlo comes on Thursdays, and is asked to sign in."}
      - *pencil
      - *withheld
      - {when: flag.savings_given, text: "Graham has found your four thousand dollars in the books, and sent you a voucher."}
      - {when: flag.bench_famous, text: "The bench has a rope round it, and a card with your story on."}
      - {when: [flag.row_hurt, not flag.row_mended], text: "{flag.row_sayer_name} and {flag.row_hurt_name} never did have it out about that Friday, and now there is no occasion."}
      - when: term.sunday_clause == agreed
        text: The owners are perfectly civil. The Sunday lunches lasted until August.
        otherwise: The owners are perfectly civil. They meet once a year, at Mr Pell's, and are usually finished by eleven.
      - You have kept the building for her, and you know that it was not the building that she meant.
    epilogues:
      celeste:
        - Celeste went to the Institute. She mentions Lidden in her biography, in the past tense.
        - *celeste_went_told
        - *celeste_went_anyway
      felix:
        - Felix keeps suggesting a weekend.
        - {when: [chose.felixs_way_out.advice == go], text: "He does it from the flat on the coast, which you told him to take."}
        - {when: [chose.felixs_way_out.advice == stay], text: "You told him that the house would miss him. Graham has not noticed."}
      ines:
        - Ines is at Harbottle's. She finds one error in each of Graham's reports, and sends it to nobody.
        - {when: [chose.iness_way_out.advice == go], text: "She has kept a note of the date on which you told her to accept."}
        - {when: [chose.iness_way_out.advice == stay], text: "You told her once that the place stood on her. She has not found that it helps."}
        - *ines_unpaid
        - *ines_named
      dex:
        - Dex votes by text, when there is a signal.
        - {when: [chose.dexs_way_out.advice == go], text: "He is on the Marigold, as you advised."}
        - {when: [chose.dexs_way_out.advice == stay], text: "You asked him to stay, and he did, until there was nobody to stay with."}
        - *dex_ladder
        - *dex_named
      marcus:
        - Marcus has been given a lanyard.
        - *bench_cut
        - *bench_mended
        - *marcus_named
      bezalel:
        - Bezalel makes bottle openers for the shop.
        - *nights_sold
        - *nights_kept

  receivers:
    title: Lot 114
    text:
      - {when: flag.title_safe, text: "They kept the title, and ran out of money."}
      - {when: [flag.title_safe, decision.summons == pay_up], text: "Laszlo had had most of it."}
      - {when: [not flag.title_safe, decision.future != let_go], text: "The court's order stands."}
      - {when: decision.future == let_go, text: "They had meant to do it gracefully, but there was too much unmended, and the pencilled list is disputed within the week."}
      - A man comes and puts numbered stickers on everything, including, until you move, you. The big canvases go to a hotel.
      - {when: decision.vision == tickets, text: "The till makes eleven dollars."}
      - {when: flag.workshops, text: "The six new hammers go as one lot."}
      - The bench is described as worn.
      - *withheld
      - {when: decision.fame == cash_in, text: "The television people come back, for a special."}
      - {when: [decision.paintings != auction, not flag.laszlo_home], text: "Tibor's bells are sold after all, in a hurry, for whatever is offered."}
      - >-
        The cousins attend the sale, and stand in different parts of the room, and each bids for
        Odile's chair without knowing who the other bidders are. It fetches a remarkable price. The
        vault is lot 114, contents unknown, and is not sold.
    epilogues:
      celeste:
        - Celeste got the chair, and has no table to put it at.
        - {when: [chose.celestes_way_out.advice == go], text: "It is in her office at the Institute, where you told her to go."}
        - {when: [chose.celestes_way_out.advice == stay], text: "She had let the Institute go by then, because you asked."}
      felix: Felix tells it as a funny story, and it gets shorter every year.
      ines:
        - Ines had predicted the date to within a week. It has been no comfort.
        - {when: [chose.iness_way_out.advice == go], text: "She had taken your advice about Harbottle's, and that is no comfort either."}
        - {when: [chose.iness_way_out.advice == stay], text: "She stayed to the last, as you asked, and Harbottle's filled the post."}
        - *ines_unpaid
        - *ines_named
      dex:
        - Dex went back the night before and swept the gutters anyway.
        - *dex_ladder
        - *dex_named
      marcus:
        - Marcus lifted what he could in one barrow.
        - *bench_cut
        - *bench_mended
        - *marcus_named
      bezalel:
        - Bezalel was offered a job making gates, and makes gates.
        - *nights_sold
        - *nights_kept
