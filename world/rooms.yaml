# A room's `text` is one passage or a list of them. A passage with `when` is shown only while its
# conditions hold, and its `otherwise` when they do not.
# `scenery` is what can be examined and not taken. Its key lists its names, with commas between.

rooms:
  courtyard:
    name: the courtyard
    names: [yard]
    text:
      - >-
        Cobbles, dipped in the middle by two centuries of carts. The last bell ever cast here
        stands on a block, too cracked to sell, between two empty planters.
      - when: flag.crape_down == false
        text: It is still wearing its funeral crape, and a ladder leans against it.
      - {when: chapter == 4 or chapter == 5, text: There is frost on her shoulders.}
      - when: timer.fire > 0
        text: Smoke stands over the forge chimney.
        otherwise: There is no smoke from the forge chimney.
      - when: crisis
        text: Every door onto the yard is shut, which you have not seen in nineteen years.
    exits: {north: hall, east: forge, south: square, west: garden, northwest: kitchen, up: tower}
    scenery:
      bell, agnes, block, crack, bronze:
        - Agnes, two tons, cracked in the cooling. All four cousins have been sick behind her at one age or another.
        - {when: [chapter >= 6, knows.release == false], text: "In all your time, nobody has had a reason to look inside her."}
      crape, funeral crape, cloth:
        when: flag.crape_down
        text: Folded and put away. Marcus thinks it will do for him.
        otherwise: Nine yards of black, wet through. Odile would have had it down by Friday.
      frost, shoulders:
        when: chapter == 4 or chapter == 5
        text: It stops short at the crack, which is always a little warmer. Nobody knows why.
        otherwise: There is no frost today. The bronze is green where the rain runs.
      ladder: Older than you, and missing the rung you most want.
      planters, planter: Lead, handsome, and drilled through for drains that were never laid. Nothing has ever grown in them.
      cobbles, cobble, ground, carts: You could cross them blind, and in the power cuts you have.
      doorstep: The forge's. Put your heels to it and you are facing past the bell, straight at the garden.
      smoke, chimney, forge chimney:
        when: timer.fire > 0
        text: Thin and straight, from a fire that is being looked after.
        otherwise: A jackdaw is sitting on the chimney, which tells you how cold it is.
      doors, door:
        when: crisis
        text: Shut, and at least one of them locked.
        otherwise: Propped open with lumps of bell metal, as she liked them.

  hall:
    name: the hall
    names: [main hall, main gallery, gallery, great hall]
    text:
      - >-
        They used to pour bells in here. Now the big canvases hang under the old crane, and a long
        table stands on the lid of the casting pit. At the far end, beside a cold grate, is the
        door of the vault.
      - when: flag.chair_moved or decision.ground_rules == chair
        text: Odile's chair has been moved to the head of the table.
        otherwise: Odile's chair stands against the wall, where nobody need decide about it.
      - {when: decision.paintings == exhibit, text: The seascapes have made way for forty-one bells.}
      - {when: decision.vision == tickets, text: There is a till by the door.}
      - {when: [decision.vision == spectacle, variant.celeste == sponsor, not flag.halloran_paid_by], text: A small brass plate thanks Halloran Mutual.}
      - {when: [decision.vision == spectacle, variant.celeste != sponsor or flag.halloran_paid_by], text: A banner announces the next great exhibition.}
      - {when: decision.vision == front_room, text: The toddlers' group has left a tricycle.}
      - when: crisis
        text: The other chairs have been dragged as far apart as the table allows.
    exits: {south: courtyard, north: office, east: east_wing, west: kitchen}
    scenery:
      vault, vault door, door, locks, lock, keyholes:
        - Four locks, set too far apart for fewer than four people to turn. Each cousin was handed one key at the graveside.
        - {when: chapter == 7, text: "There is a thread of fresh oil under each.", otherwise: "They have never all been tried at once."}
      canvases, canvas, paintings, pictures, painting, seascapes, seascape, largest seascape, picture, largest picture:
        when: decision.paintings == exhibit
        text: One bell, over and over, in every light there is. The sea is stacked in the passage with its face to the wall.
        otherwise: Large, stormy and mostly of the sea. She bought what frightened her.
      crane, old crane: Rated for six tons. At Christmas it lifts the star.
      table, long table: Oak, and scarred. It seats twenty, or four if they aren't speaking.
      pit, casting pit, lid: Twelve feet deep under the boards. It makes everything said at the table sound final.
      grate, cold grate, fireplace, hearth, logs, log, birch logs: Laid with birch logs, for show. The flue was bricked up before you came.
      flue, chimney, ledge, soot:
        - Bricked off an arm's length up, which leaves a ledge. The soot is older than the cousins.
        - {when: [chapter >= 5, at.tin == hall, not flag.found_invoices], text: "A sleeve has worn a clean track in it. You could look in the flue."}
      chair, chairs, odile's chair: Hers has arms and a cigarette burn. The rest are just chairs.
      easels, easel, proposals, proposal, row:
        when: chapter == 2 or decision.vision == deadlock
        text: Celeste's has an atrium, Felix's a tea urn, Ines's a graph, and Dex's a thumbprint.
        otherwise: The easels are folded behind the door, with nothing on them.
      summons, fork:
        - {when: chapter < 6, text: There is nothing of the kind on the table.}
        - {when: chapter == 6, text: "Varga against Varga, Varga, Varga and Varga."}
        - {when: chapter > 6, text: "Mr Pell has the summons. The table has four small holes, in a row."}
      bells, bell:
        when: decision.paintings == exhibit
        text: Tibor's, all the way round, and not a crack in any of them.
        otherwise: None has been poured for a lifetime. You can still find splashes of the last in the floor.
      floor, boards: Oak over the pit and brick elsewhere, with a few bright freckles of bell metal.
      toddlers, group, toddlers' group, tricycle:
        when: decision.vision == front_room
        text: Tuesdays. They are the only visitors who look at the bottom of a picture, and they park anywhere.
        otherwise: Nobody under four feet tall has been in for some time.
      plate, brass plate, halloran, mutual, halloran mutual:
        when: [decision.vision == spectacle, variant.celeste == sponsor, not flag.halloran_paid_by]
        text: A lighthouse, and the words Here For You, in that order of size.
        otherwise: There is nobody's name on these walls but the painters'.
      banner, exhibition:
        when: decision.vision == spectacle
        text: The title is one word, and Celeste's name is slightly longer.
        otherwise: Nothing is being announced. The pictures are just there.
      till:
        when: decision.vision == tickets
        text: Second-hand, with a bell. One key is already worn brighter than the rest.
        otherwise: There isn't one. She thought that it would look like a shop.
      wall, walls: Whitewash over soot. The soot is winning.

  east_wing:
    name: the east wing
    names: [wing, small galleries, galleries]
    text:
      - >-
        Three small galleries, one after another, hung close with Odile's own drawings. Buckets
        stand about under the ceiling.
      - when: variant.dex == sold
        text: One patch of the roof is bright with new slate, and on the wall below it is the heron's place.
        otherwise: One patch of the roof has been mended, and then mended again, and on the wall below it is the heron's place.
      - {when: flag.heron_home == false, text: There is a gap there now.}
      - {when: [flag.heron_home, variant.dex == sold], text: The heron is in it.}
      - {when: [flag.heron_home, variant.dex == ruined], text: There is a heron in it.}
      - {when: decision.paintings == keep, text: Tibor's bells hang among the birds.}
      - {when: term.east_wing_hers == agreed, text: "Dex's tools have gone, and it smells of Celeste."}
      - when: crisis
        text: Nobody has emptied the buckets.
    exits: {west: hall, east: storeroom}
    scenery:
      drawings, drawing, birds, galleries: Birds, in pencil, all looking as if they had been interrupted.
      owl, owl drawing, crooked drawing:
        - It looks as if it had been told something in confidence.
        - {when: [chapter >= 5, at.catalogue == east_wing, not flag.found_catalogue], text: "It hangs crooked, and a little proud of the wall. You could look behind it."}
      robin, robins, robin drawing:
        - Hers is a thug, as they are.
        - {when: [chapter >= 4, at.christmas_cards == east_wing], text: "A bit of rubber band shows at one corner. You could look behind it."}
      heron:
        - {when: [flag.heron_home, variant.dex == sold], text: "Back where it belongs, and no more grateful than before."}
        - {when: [flag.heron_home, variant.dex == ruined], text: "It is Dex's, and the label does not say that it is hers. People stop longer at it than he can stand to watch."}
        - {when: flag.heron_home == false, text: It isn't there. You could look at the gap.}
      bells, bell, tibor's bells, paintings:
        when: decision.paintings == keep
        text: They look as if they had always been there, and had been waiting for the birds to stop.
        otherwise: There are none in here, only birds.
      tools, dex's tools:
        when: term.east_wing_hers == agreed
        text: There is a clean shape on the floor where the bag stood.
        otherwise: Wherever he last needed them. He can put his hand on any one in the dark.
      buckets, bucket:
        when: chapter <= 4 or term.spring_show == agreed
        text: Seven. In a good storm they play most of a scale.
        otherwise: Fewer than there were. In a good storm they can manage a doorbell.
      roof, slate, new slate, slates, patch, ceiling:
        when: variant.dex == sold
        text: Welsh slate, beautifully laid. It cost somebody four thousand dollars, and you never saw a bill.
        otherwise: The top patch is the most careful work in the building. Round its edge shows an earlier one, of tape and feed sack, and a brown stain that somebody has painted over.
      wall, walls: Damp to the height of your shoulder, and then damp.

  storeroom:
    name: the storeroom
    names: [store, store room, stores]
    text:
      - >-
        Racks of pictures that fell out of favour, and crates that were never unpacked. One bulb
        does for all of it.
      - when: flag.wall_open
        text: The room used to end at a brick wall.
        otherwise: The room has always felt shorter inside than out, and ends at a brick wall.
      - {when: [chapter >= 6, decision.paintings == deadlock], text: A blanket hangs over the hole.}
      - {when: [chapter >= 6, decision.paintings != deadlock], text: "Beyond the hole are ten more feet of it, very dry and quite empty."}
      - when: crisis
        text: Someone has been sitting on a crate in here, to be away from someone else.
    exits: {west: east_wing, southwest: forge}
    scenery:
      racks, rack, top rack, last rack, pictures, paintings, glow, bronze:
        - Her abstract period, her horse period, and the year she was in love with a Dane.
        - when: [flag.wall_open, chapter == 5]
          text: And through the hole, forty-one times over, the bell in the yard, in every light there is, without its crack.
      blanket:
        when: [chapter >= 6, decision.paintings == deadlock]
        text: Grey, and nailed at two corners. A little bronze shows round the edge.
        otherwise: There are a few for wrapping pictures in, all smelling of dog.
      crates, crate: Stencilled FRAGILE in five languages, and stacked by someone who read none of them.
      bulb, light: Forty watts. You have been meaning to see to it since the spring before last.
      horses, horse, horse period: Eleven, all apparently the same horse. Nobody has moved them in years, or so you would think.
      decorations, tinsel, star, christmas decorations: They spend the year in a crate marked MISC, along with whatever was on the mantelpiece on Twelfth Night.
      ten feet, feet, far end:
        when: flag.wall_open
        text: Whitewashed, swept, and the only part of the building that has never been rained on.
        otherwise: You pace it out, and run into the wall ten feet sooner than you do outside.
      dust, oblong:
        when: [chapter == 5, flag.twelve_missing, not flag.twelve_found, not played.twelve_returns]
        text: A clean oblong between eleven and thirteen, and in front of it a place where somebody sat for a long time.
        otherwise: It is the one collection here that has never stopped growing.
      pipe, fuse box, fuses:
        when: chapter >= 5
        text: The pipe runs right over the fuse box. It has a new bandage on it, and somebody has hung a coat where the bandage would least show.
        otherwise: There is a pipe in here somewhere. You can hear it at night, and Dex means to find it.

  office:
    name: the office
    names: [study]
    text:
      - when: chapter <= 4
        text: Odile's filing system was the floor. Ines has got some of it into boxes, and cleared enough of the desk to lay the ledger open beside the telephone.
        otherwise: Ines has got most of Odile's filing off the floor and into boxes, and seems to miss it. The ledger lies on the desk, square to the telephone.
      - The petty cash is in a boot.
      - when: crisis
        text: The telephone is off the hook.
    exits: {south: hall}
    scenery:
      floor, filing, filing system, papers: Fifty years of paper, oldest at the bottom. She could find anything in it with her foot.
      boxes, box, why box, box labelled why: Labelled by year, then by kind, then, in one case, WHY.
      desk: A door on two trestles. It still has its letterbox.
      letterbox, letter box, flap, cage, wire cage: Brass, and flush with the blotter. There is still a cage underneath, and she used it for whatever she did not wish to have received.
      lamp, desk lamp, light: Green glass, on a flex. It is the only light in the room.
      blotter: Green ink, backwards, and over it a great many small neat sevens.
      insurance, policy, insurance policy: Ninety pages. The building is covered against everything that has not happened to it.
      telephone, phone, hook:
        when: chapter <= 2
        text: Black, with a dial. It rings for condolences and, lately, for money.
        otherwise: Black, with a dial. It has been some time since anyone rang and asked for her.

  kitchen:
    name: the kitchen
    text:
      - The only warm room the public never sees.
      - when: chapter <= 2
        text: There is a range, a dresser stacked with other people's casserole dishes, and a table drifted over with cards.
        otherwise: There is a range, a dresser, and a table on which everybody has left something to keep their place.
      - Felix's jacket has the best chair, and there are marks all up the doorpost.
      - when: crisis
        text: Somebody has started putting initials on the milk.
    exits: {east: hall, southeast: courtyard, south: garden}
    scenery:
      public: It has never been in here, and would not believe the mugs.
      range, stove, oven: Oil-fired, and the one thing in the building that looks after itself.
      goose, pudding:
        - {when: [chapter == 4, not played.laszlos_lunch], text: "The goose is in the top oven, and something in a basin is waiting its turn. He has brought his own baster."}
        - {when: [chapter == 4, played.laszlos_lunch], text: "What is left of lunch is under a cloth. Everybody who disapproved of it has been back."}
        - {when: chapter != 4, text: Nobody here cooks anything that takes longer than an argument.}
      drawer, drawers, dresser drawer, table drawer, lining paper, lining: The dresser's has string, candles and the carving knife, on a lining paper that has never lain flat. The table's sticks, and has since before your time. Either would open.
      something, things, belongings: A lipstick, a ruler, a hinge, and half a bun.
      dresser, dishes, casserole dishes, casseroles, crockery, plates, top of dresser:
        when: chapter <= 2
        text: Eleven casseroles came. Each dish has a name taped underneath, for walking it home by.
        otherwise: Her blue plates, and a funeral dish or two that have begun to be thought of as family.
      table, chair, best chair: Scrubbed pine. Everything that was ever really decided here was decided at it.
      kettle:
        when: chapter == 6 or crisis
        text: Whoever had it last boiled exactly one cup.
        otherwise: Warm. It generally is.
      chocolates, box:
        when: chapter == 4
        text: Laszlo's. Only the coffee creams are left, and somebody has tried one of those.
        otherwise: There are none. Chocolate does not keep in this house.
      cards, card:
        - Two hundred condolences. "She was a force," most of them say, as one might of weather.
        - {when: chapter >= 3, text: "They have been moved to the dresser, and Felix still dips into them."}
      jacket, felix's jacket, pockets, pocket: Linen, and better than he can afford. The pockets bulge.
      milk, initials:
        when: crisis
        text: Four bottles, where one used to do.
        otherwise: One bottle, shared, and nearly gone.

  garden:
    name: the garden
    text:
      - >-
        Brick walls keep the wind off Marcus's beds, which run in strict rows down to a pear tree
        and a bench. The well is by the greenhouse.
      - {when: decision.vision == tickets, text: Half of it is a tearoom now.}
      - {when: term.garden_weddings == agreed, text: The long bed has been pegged out for a marquee.}
      - {when: chapter <= 2, text: The dahlias are having their last word.}
      - {when: [chapter >= 3, chapter <= 5], text: "The pear is bare, and the leeks stand about as if waiting for a bus."}
      - {when: chapter == 6, text: The bulbs are just showing.}
      - {when: chapter == 7, text: "Three hundred bulbs are out, in the colours that he said."}
      - when: timer.growing > 0
        text: Your own row is dark with watering.
      - {when: flag.planted == false, text: One row has been dug and left bare.}
      - {when: [flag.planted, timer.growing == 0], text: "Your own row has cropped, and could be sown again."}
      - when: crisis
        text: The bench has been turned to face the wall.
    exits: {east: courtyard, north: kitchen}
    scenery:
      beds, bed, rows, row, soil, earth:
        when: timer.growing > 0
        text: Leeks, dahlias, leeks, and your row, in which something is making up its mind.
        otherwise: Leeks, dahlias, leeks, and a bare row, raked fine. It was always hers to choose.
      dahlias, dahlia, leeks, leek, bus:
        when: chapter <= 2
        text: The dahlias are as big as plates. The leeks are biding their time.
        otherwise: The dahlias are down to their labels. The leeks go on regardless.
      bulbs, bulb, colours:
        when: chapter >= 6
        text: He put them in the month she died, when nobody could say whose they would be.
        otherwise: Nothing to see until the spring, Marcus says, and no use looking.
      tree, pear tree, pear, pears: It fruits every other year, out of spite.
      bench:
        - Worn in two places, a foot apart. They sat here every evening and hardly spoke.
        - {when: flag.bench_hurt, text: "KEV is cut into it, quite deep."}
        - {when: flag.bench_sanded, text: "There is a pale patch, where KEV was."}
        - {when: flag.bench_famous, text: "People leave flowers on her end, since you told them. Marcus puts them in water."}
      marquee, pegs, long bed:
        when: term.garden_weddings == agreed
        text: Four pegs and some string, where the dahlias go. Marcus put them in himself, so that they would be straight.
        otherwise: The long bed is the dahlias', and nobody has ever put up so much as a tent.
      well: Dry at the bottom and choked with fifty years of what children drop down wells.
      wind, breeze: It goes over the top, and takes the smell of leeks to the square.
      flagstone, stone, stones, flagstones, slab, paving, moss:
        - A few mossy flags, under the bench.
        - {when: [chapter >= 5, at.tin == garden, not flag.found_invoices], text: "The one at her end rocks. You could look under it."}
        - {when: [flag.found_invoices, at.tin == garden], text: The one at her end still rocks. Dex has not offered again.}
      pots, flowerpot, flowerpots, upturned pot, shelf, top shelf: The greenhouse has pots below, some of them big enough to sit on, and a shelf above, where things are put to dry.
      wren, glove: It lives behind the big pots, in an old glove, and is the loudest thing in the garden for its weight.
      shed, potting shed: One chair, one calendar, and string in order of length.
      cold frames, cold frame, frames, timber:
        - Pitch pine, and a good deal better than lettuces need.
        - {when: [chapter >= 4, variant.laszlo_left == room], text: "There are thirteen planks, all of a length, and each is worn hollow in the middle, as if by feet."}
      corner, undug corner:
        - {when: variant.laszlo_left != tin, text: "Dug right into the angle, like all the others."}
        - {when: variant.laszlo_left == tin, text: "Every inch of the garden is dug but this square foot. It is weeded, though, by hand."}
      poles, bean poles, trellis: They would hide a thin man who kept still.
      stopcock, tap:
        when: chapter >= 5
        text: Behind the greenhouse, and bright with fresh dents. It cannot have been done quietly.
        otherwise: Behind the greenhouse, and rusted solid. Nobody has needed it yet.
      greenhouse, tearoom:
        - One pane is newer than the others. It was not the dog.
        - {when: decision.vision == tickets, text: "The scones have the sunny end, and the cuttings look on from the other."}
      walls, wall, brick walls, bricks: They give back the day's heat until about nine.

  forge:
    name: the forge
    names: [smithy, workshop]
    text:
      - >-
        Low, black and orderly. Tongs hang by size above the anvil, half-made frames lean along
        the bench, and the bellows take up most of one side.
      - when: timer.fire > 8
        text: The fire is white at the heart.
      - when: [timer.fire > 0, timer.fire <= 8]
        text: The fire has sunk to a red crust, and wants tending.
      - when: timer.fire == 0
        text: The fire is out, and the place smells of wet ash.
      - {when: flag.workshops, text: Six new hammers hang low down for the pupils.}
      - {when: term.forge_rent == agreed or term.forge_levy == agreed, text: A rent book is nailed up where you cannot miss it.}
      - when: crisis
        text: The radio, which is never off, is off.
    exits: {west: courtyard, northeast: storeroom}
    scenery:
      fire, hearth, ash, crust, coals, heart:
        - {when: [timer.fire > 0, chapter <= 2], text: "Bezalel can't leave the iron to feed it, so feeding it has always been your job."}
        - {when: [timer.fire > 0, chapter >= 3], text: "Dex's hopper feeds it, so long as somebody in the house is in a mood to fill the hopper."}
        - {when: timer.fire == 0, text: Grey right through. No work will be done here until somebody tends it.}
      hopper, chute:
        when: chapter >= 3
        text: A dustbin, a length of gutter and part of the gate motor. Bezalel has not said that it works, but he has oiled it.
        otherwise: There is only the shovel, and you.
      anvil: It rings a little under A. He has had complaints from musicians.
      tongs, tools: Thirty-one pairs. He made each to make something else.
      frames, frame, bench: Iron, plain and dead square. People have bought bad pictures to get them.
      pupils, pupil:
        when: flag.workshops
        text: Not today. He has them on Saturdays, and is quiet on Sundays.
        otherwise: He has none, and has not been looking.
      hammers, hammer:
        when: flag.workshops
        text: Each of the new ones has a number, so that he need not learn the names.
        otherwise: Nine, and you may touch the two on the left.
      apron, leather apron, bib, nail:
        when: [chapter == 7, flag.laszlo_home]
        text: Laszlo has it on. The nail looks naked.
        otherwise: It hangs on a nail, too long for Bezalel, where it has hung since before your time.
      window, faces, row:
        when: chapter >= 3
        text: Small, and black with soot but for the places where noses have been.
        otherwise: Small, and black with soot. He knows what the yard looks like.
      rent book, rent:
        when: term.forge_rent == agreed or term.forge_levy == agreed
        text: Paid to date. He has used a four-inch nail.
        otherwise: There is none. She shook hands on it.
      bellows: Ox hide, patched with an older ox.
      spike, dockets, paperwork: Thirty years of dockets, in order, on a spike that he made for the purpose. You could look through them.
      end wall, wall, walls, hatch, soot, stair, staircase:
        - {when: not (flag.laszlo_shown and variant.laszlo_left == room), text: "Soot, fifty years deep, and high up something that you have always taken for a hatch."}
        - {when: [flag.laszlo_shown, variant.laszlo_left == room], text: "High up is the door that you took for a hatch. There is a clean place round the keyhole."}
        - {when: [chapter >= 4, variant.laszlo_left == room], text: "A line of filled holes climbs towards it, slantwise. You count thirteen."}
      post, posts: It holds up the roof. Low down, under the black, your thumb finds a few notches.
      radio: Tuned to the shipping forecast, sixty miles from any sea.

  tower:
    name: the tower
    names: [belfry, bell tower]
    text:
      - >-
        Sixty steps up, the room where new bells were hung to be tested. Odile kept a daybed here,
        and a lectern with the rule book on it. From the window you can see the whole place, and
        who is avoiding whom.
      - when: crisis
        text: Today that is everybody.
    exits: {down: courtyard}
    scenery:
      book, rule book, rules, house rules, lectern:
        - >-
          Whatever is written here is law in the house, and the pen has passed to you. Hers run to
          forty pages, and end with "No lilies."
        - {when: [chapter == 7, not knows.last_page], text: "Two leaves near the back are stuck together, with something between them. A careful 'search' might part them."}
        - {when: flag.rule_lunch, text: 'You have added, "Nobody eats alone."'}
        - {when: flag.rule_figures, text: 'You have added, "No proposal without figures."'}
        - {when: flag.rule_speak, text: 'You have added, "Everyone speaks before a vote."'}
      leaves, leaf, railway, railway line:
        when: [chapter == 7, not knows.last_page]
        text: The leaves are stuck with what may be marmalade. A careful 'search' might part them.
        otherwise: The book's leaves are soft with use. Beyond the window the railway goes off to everywhere else.
      daybed, bed, day bed:
        - She came up here to think, and could be heard thinking from the yard.
        - {when: flag.celeste_tenant, text: "It is made up openly now, at forty-five dollars a week."}
      pillow, pillowcase, cushion:
        - It still has the dent.
        - {when: [chapter >= 5, at.catalogue == tower, not flag.found_catalogue], text: "It also has a corner, which pillows do not. You could look in it."}
      wedge, foot of lectern: The floor slopes, and the lectern has always stood on something folded.
      window, view: Slates, smoke, the garden, the square. It looks like something that could be kept.
      bells, bell, beam, groove, grooves: Gone, but for the beam that they hung from, which has a groove for each.
      steps, stairs: Sixty. She did them daily until the last spring, and then had you describe them.

  square:
    name: the square
    names: [town, town square, market, street]
    text:
      - >-
        Lidden has one square, and the gallery's gate is a side of it. Round the dry fountain are
        the bakery, the ironmonger's, the Crown, and the window of Quill's, who deals in pictures.
      - {when: crisis, text: The people outside the bakery stop talking when they see you.}
      - {when: [not crisis, chapter <= 2], text: "The people outside the bakery nod to you, and lower their voices out of respect."}
      - {when: [not crisis, chapter >= 3], text: "The people outside the bakery nod to you, and wait to see if there is any news."}
      - {when: town.brand_sentiment > 0.7, text: The bakery has a bun in the shape of a bell.}
      - {when: town.brand_sentiment < 0.42, text: Somebody has turned the sign for the gallery to point at the car park.}
    exits: {north: courtyard}
    scenery:
      gate, sign:
        when: crisis
        text: CLOSED FOR A FAMILY OCCASION, says the sign. Someone has pencilled in what kind.
        otherwise: VARGA, in iron letters a foot high. She thought "Gallery" went without saying.
      lock, new lock, gate lock:
        when: term.new_gate_lock == agreed
        text: Owners' keys only. There is a clean place on the step beside it, where Marcus waits.
        otherwise: The old one, which opens to any key and most spoons.
      fountain, dry fountain: Presented by the foundry in 1902, and switched off by the council in 1903.
      bun, shape, bell:
        when: town.brand_sentiment > 0.7
        text: It has a crack in it, and is outselling the Chelsea.
        otherwise: Only the usual buns. Mrs Oduya does not do a special for just anybody.
      car park: Free after six, and better attended.
      roof, roofs: The gallery's, over the gate. From here you can see why it comes up at meetings.
      bakery, baker: Mrs Oduya's. Anything said in the queue is all over town by the second batch.
      ironmonger, ironmongers, shop: The gallery has an account there, in the sense that it owes them money.
      crown, pub, inn: Does a set lunch, in booths with high backs.
      lidden, town: Four thousand people, and one opinion at a time.
      people, townspeople, queue, voices:
        - They are running a book on how long the cousins will last.
        - {when: chapter <= 4, text: "Christmas is favourite.", otherwise: "Those who had Christmas are being sporting about it."}
