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
      - when: timer.fire > 0
        text: Smoke stands over the forge chimney.
        otherwise: There is no smoke from the forge chimney.
      - when: crisis
        text: Every door onto the yard is shut, which you have not seen in nineteen years.
    exits: {north: hall, east: forge, south: square, west: garden, northwest: kitchen, up: tower}
    scenery:
      bell, agnes, block, crack:
        - Agnes, two tons, cracked in the cooling. All four cousins have been sick behind her at one age or another.
        - {when: [chapter >= 6, knows.release == false], text: It strikes you that nobody has ever searched inside her.}
      crape, funeral crape, cloth:
        when: flag.crape_down
        text: Folded and put away. Marcus thinks it will do for him.
        otherwise: Nine yards of black, wet through. Odile would have had it down by Friday.
      ladder: Older than you, and missing the rung you most want.
      planters, planter: Lead, handsome, and drilled through for drains that were never laid. Nothing has ever grown in them.
      cobbles, cobble, ground, carts: You could cross them blind, and in the power cuts you have.
      smoke, chimney, forge chimney:
        when: timer.fire > 0
        text: Thin and straight. Bezalel is working.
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
      - when: flag.chair_moved
        text: Odile's chair has been moved to the head of the table.
        otherwise: Odile's chair stands against the wall, where nobody need decide about it.
      - {when: decision.paintings == exhibit, text: The seascapes have made way for forty-one bells.}
      - {when: decision.vision == tickets, text: There is a till by the door.}
      - {when: decision.vision == spectacle, text: A small brass plate thanks Halloran Mutual.}
      - {when: decision.vision == front_room, text: The toddlers' group has left a tricycle.}
      - when: crisis
        text: The other chairs have been dragged as far apart as the table allows.
    exits: {south: courtyard, north: office, east: east_wing, west: kitchen}
    scenery:
      vault, vault door, door, locks, lock, keyholes: >-
        Four locks, set too far apart for fewer than four people to turn. Each cousin was handed
        one key at the graveside. Nobody has suggested trying them.
      canvases, canvas, paintings, pictures, painting, seascapes, seascape, largest seascape: Large, stormy and mostly of the sea. She bought what frightened her.
      crane, old crane: Rated for six tons. At Christmas it lifts the star.
      table, long table: Oak, and scarred. It seats twenty, or four if they aren't speaking.
      pit, casting pit, lid: Twelve feet deep under the boards. It makes everything said at the table sound final.
      grate, cold grate, fireplace, hearth: Laid with birch logs, for show. The flue was bricked up before you came.
      chair, chairs, odile's chair: Hers has arms and a cigarette burn. The rest are just chairs.
      easels, easel, proposals, proposal, row: Celeste's has an atrium, Felix's a tea urn, Ines's a graph, and Dex's a thumbprint.
      summons, fork: Varga against Varga, Varga, Varga and Varga.
      bells, bell: They poured the last in 1931. You can still find splashes of it in the floor.
      floor, boards: Oak over the pit and brick elsewhere, with a few bright freckles of bell metal.
      toddlers, group, toddlers' group: Tuesdays. They are the only visitors who look at the bottom of a picture.
      halloran, mutual, halloran mutual: A lighthouse, and the words Here For You, in that order of size.
      till, plate, brass plate, tricycle: It is what comes of making a decision.
      wall, walls: Whitewash over soot. The soot is winning.

  east_wing:
    name: the east wing
    names: [wing, small galleries, galleries]
    text:
      - >-
        Three small galleries, one after another, hung close with Odile's own drawings. Buckets
        stand about under the ceiling. One patch of the roof is bright with new slate, and on the
        wall below it is the place where the heron has always hung.
      - {when: flag.heron_home == false, text: There is a gap there now.}
      - {when: decision.paintings == keep, text: Tibor's bells hang among the birds.}
      - when: crisis
        text: Nobody has emptied the buckets.
    exits: {west: hall, east: storeroom}
    scenery:
      drawings, drawing, birds, galleries: Birds, in pencil, all looking as if they had been interrupted.
      heron:
        when: flag.heron_home
        text: Back where it belongs, and no more grateful than before.
        otherwise: It isn't there. You could look at the gap.
      bells, bell, tibor's bells, paintings:
        when: decision.paintings == keep
        text: They look as if they had always been there, and had been waiting for the birds to stop.
        otherwise: There are none in here, only birds.
      buckets, bucket: Seven. In a good storm they play most of a scale.
      roof, slate, new slate, slates, patch, ceiling: Welsh slate, beautifully laid. It cost somebody four thousand dollars, and you never saw a bill.
      wall, walls: Damp to the height of your shoulder, and then damp.

  storeroom:
    name: the storeroom
    names: [store, store room, stores]
    text:
      - >-
        Racks of pictures that fell out of favour, and crates that were never unpacked. One bulb
        does for all of it. The room has always felt shorter inside than out, and ends at a brick
        wall.
      - when: crisis
        text: Someone has been sitting on a crate in here, to be away from someone else.
    exits: {west: east_wing, southwest: forge}
    scenery:
      racks, rack, pictures, paintings, glow, bronze:
        - Her abstract period, her horse period, and the year she was in love with a Dane.
        - when: [flag.wall_open, chapter == 5]
          text: And through the hole, forty-one times over, the bell in the yard, in every light there is, without its crack.
      crates, crate: Stencilled FRAGILE in five languages, and stacked by someone who read none of them.
      bulb, light: Forty watts. You have been meaning to see to it since the spring before last.

  office:
    name: the office
    names: [study]
    text:
      - >-
        Odile's filing system was the floor. Ines has got about half of it into boxes, and cleared
        enough of the desk to lay the ledger open beside the telephone.
      - when: crisis
        text: The telephone is off the hook.
    exits: {south: hall}
    scenery:
      floor, filing, filing system, papers: Fifty years of paper, oldest at the bottom. She could find anything in it with her foot.
      boxes, box: Labelled by year, then by kind, then, in one case, WHY.
      desk: A door on two trestles. It still has its letterbox.
      telephone, phone, hook: Black, with a dial. It rings for condolences and, lately, for money.

  kitchen:
    name: the kitchen
    text:
      - >-
        The only warm room the public never sees. There is a range, a dresser stacked with other
        people's casserole dishes, and a table drifted over with cards. Felix's jacket has the
        best chair.
      - when: crisis
        text: Somebody has started putting initials on the milk.
    exits: {east: hall, southeast: courtyard, south: garden}
    scenery:
      public: It has never been in here, and would not believe the mugs.
      range, stove, oven: Oil-fired, and the one thing in the building that looks after itself.
      dresser, dishes, casserole dishes, casseroles: Eleven casseroles came. Each dish has a name taped underneath, and will have to be walked home.
      table, chair, best chair: Scrubbed pine. Everything that was ever really decided here was decided at it.
      kettle, chocolates, box: It says a good deal about the state of the family, as usual.
      cards, card: Two hundred condolences. "She was a force," most of them say, as one might of weather.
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
      tree, pear tree, pears: It fruits every other year, out of spite.
      bench: Worn in two places, a foot apart. They sat here every evening and hardly spoke.
      well: Dry at the bottom and choked with fifty years of what children drop down wells.
      wind, breeze: It goes over the top, and takes the smell of leeks to the square.
      greenhouse: One pane is newer than the others. It was not the dog.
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
      - when: crisis
        text: The radio, which is never off, is off.
    exits: {west: courtyard, northeast: storeroom}
    scenery:
      fire, hearth, ash, crust, coals, heart:
        when: timer.fire > 0
        text: Bezalel can't leave the iron to feed it, so feeding it has always been your job.
        otherwise: Grey right through. No work will be done here until somebody tends it.
      anvil: It rings a little under A. He has had complaints from musicians.
      tongs, tools: Thirty-one pairs. He made each to make something else.
      frames, frame, bench: Iron, plain and dead square. People have bought bad pictures to get them.
      pupils, pupil: Not today. He has them on Saturdays, and is quiet on Sundays.
      hammers, hammer: Each has a number, so that he need not learn the names.
      apron, leather apron: It hangs on a nail, too long for Bezalel, and has never been moved.
      window, faces, row: Small, and black with soot but for the places where noses have been.
      bellows: Ox hide, patched with an older ox.
      radio: Tuned to the shipping forecast, a hundred miles from any sea.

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
        - {when: flag.rule_lunch, text: 'You have added, "Nobody eats alone."'}
        - {when: flag.rule_figures, text: 'You have added, "No proposal without figures."'}
        - {when: flag.rule_speak, text: 'You have added, "Everyone speaks before a vote."'}
      daybed, bed: She came up here to think, and could be heard thinking from the yard.
      window, view: Slates, smoke, the garden, the square. It looks like something that could be kept.
      bells, bell, beam: Gone, but for the beam that they hung from, which has a groove for each.
      steps, stairs: Sixty. She did them daily until the last month, and then had you describe them.

  square:
    name: the square
    names: [town, town square, market, street]
    text:
      - >-
        Lidden has one square, and the gallery's gate is a side of it. Round the dry fountain are
        the bakery, the ironmonger's, the Crown, and the window of Quill's, who deals in pictures.
      - when: crisis
        text: The people outside the bakery stop talking when they see you.
        otherwise: The people outside the bakery nod to you, and lower their voices out of respect.
      - {when: town.brand_sentiment > 0.7, text: The bakery has a bun in the shape of a bell.}
      - {when: town.brand_sentiment < 0.42, text: Somebody has turned the sign for the gallery to point at the car park.}
    exits: {north: courtyard}
    scenery:
      gate, sign:
        when: crisis
        text: CLOSED FOR A FAMILY OCCASION, says the sign. Someone has pencilled in what kind.
        otherwise: VARGA, in iron letters a foot high. She thought "Gallery" went without saying.
      fountain, dry fountain: Presented by the foundry in 1902, and switched off by the council in 1903.
      bun, shape, bell: It has a crack in it, and is outselling the Chelsea.
      car park: Free after six, and better attended.
      bakery, baker: Mrs Oduya's. Anything said in the queue is all over town by the second batch.
      ironmonger, ironmongers, shop: The gallery has an account there, in the sense that it owes them money.
      crown, pub, inn: Does a set lunch, in booths with high backs.
      lidden, town: Four thousand people, and one opinion at a time.
      people, townspeople, queue, voices: They are running a book on how long the cousins will last. Easter is favourite.
