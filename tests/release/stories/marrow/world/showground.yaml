# The six rooms, the things in them, and the verbs `thump` and `weigh`.
rooms:
  field:
    name: the show field
    text: >-
      Four acres, on loan from some sheep. Bunting runs north to the marquee from a loudspeaker
      on a pole. The tea tent is east, the pavilion west, and the allotment south.
    exits: {north: marquee, east: tea_tent, west: pavilion, south: allotment}
    scenery:
      sheep, acres, grass: The sheep have withdrawn to the far wall, leaving tokens.
      bunting: Bought for a coronation. Opinion is divided as to whose.
      loudspeaker, pole, speaker: It has two settings, off and Harrogate.
  marquee:
    name: the marquee
    text: >-
      Hot, green and hushed. The onions sit in rings with their necks tied. Past the scales is a trestle,
      propped with bricks, where Wilf's marrow lies beside the Hall's entry.
    exits: {south: field}
    scenery:
      onions, rings, necks: They look like a bench of magistrates after lunch.
      trestle, bricks: It is damp at one end, and it is Wilf's end.
      scales: Built for coal. Enid tests them every year, and has never caught them out, and has not given up.
  tea_tent:
    name: the tea tent
    text: An urn mutters on a table, next to the tea caddy. Behind them is a sponge, disqualified this morning and going fast.
    exits: {west: field}
    scenery:
      urn: It has been topped up since 1988, but never, so far as anyone knows, emptied.
      table: One leg stands on last year's accounts.
      sponge, cake: The card says "Bought jam". Nothing else needed saying.
  pavilion:
    name: the pavilion
    text: >-
      It smells of linseed and defeat. Three chairs stand under the honours board, and there is a stool
      for you. The store is north.
    exits: {east: field, north: store}
    scenery:
      chairs, chair: One has arms. It has never been discussed.
      honours board, board, honours: It says THE HALL thirty-one times. The signwriter has a stencil.
      stool: It was made for milking, and puts you at about that height.
      linseed, smell: The cricket club last won in a year when the other side went to Upper Skelby.
  store:
    name: the store
    text: A roller takes up most of the floor. On a shelf stands the cup.
    exits: {south: pavilion}
    scenery:
      roller, floor: The store was built round it, in the end.
      shelf: Put up by a subcommittee.
      cup, trophy: Silver plate, and smaller than you would think, for thirty-one years.
  allotment:
    name: the allotment
    names: [allotments, plot]
    text: >-
      Everything here is in rows, except a hollow in the straw that you could bath in. Two deckchairs
      face it from the door of a shed.
    exits: {north: field}
    scenery:
      hollow, straw, rows: He has not raked it over. There is a folded eiderdown, for cold nights.
      path: Cinders, edged with upturned bottles. It was a long marriage.
      deckchairs, deckchair: One has worn to the shape of Wilf. He puts the other out anyway.
      shed, door: Six doors, from six houses, leaning on one another. One still says 14.

things:
  marrow:
    name: Wilf's marrow
    names: [marrow, vegetable, stalk, kink, wax]
    at: marquee
    fixed: It took two men and a pram.
    text:
      - The size of a sleeping calf, with a kink at the stalk end.
      - {when: knows.slosh, text: Under the kink is a dab of green candle wax., otherwise: A grower would thump it.}
  rival:
    name: the Hall's entry
    names: [entry, rival, hall's marrow, other marrow]
    at: marquee
    fixed: It is insured.
    text: Fifty-eight pounds, from a catalogue, by way of a heated greenhouse. Nobody has ever sat up with it.
  caddy:
    name: the tea caddy
    names: [caddy, tin]
    at: tea_tent
    holds: in
    state: closed
    fixed: It is on a chain, since the incident.
    text: It has Windsor Castle on it, and rattles more than tea does.
  store_key:
    name: the store key
    names: [key]
    at: caddy
    text: Its hiding place is known only to the committee, and people who have had tea.
  spectacles:
    name: a pair of spectacles
    names: [spectacles, glasses]
    at: caddy
    text: Mended with fuse wire. Through them everything looks forgivable.
  store_door:
    name: the green door
    names: [door, store door]
    between: [pavilion, store]
    state: locked
    key: store_key
    text: It says PRIVATE, and under that, in chalk, THIS MEANS YOU AUBREY.
  syringe:
    name: an icing syringe
    names: [syringe]
    at: store
    hidden: Behind the roller, rolled in a clean tea towel, is an icing syringe.
    text: >-
      Still wet, with green wax on the nozzle. It would have been the perfect crime, if the criminal
      had been able to own anything without a name tape. It says E. THACKRAY.
  schedule:
    name: the show schedule
    names: [schedule, rule book, rulebook]
    at: pavilion
    text: Sixteen pages, nine of them about jam. You could read it.
    read:
      - 'Rule 9: "A doubtful vegetable may be tapped, in private, and weighed again." Rule 30: "The judges may found a class."'
    then: {learn: [rule_nine]}
  jar:
    name: a jar of seeds
    names: [jar, seeds]
    at: allotment
    when: chapter == 2
    fixed: Wilf has not taken his eye off it.
    text: >-
      Two hundred or so. There are forty labels, each pasted on the last, and all but the top one are
      in Dot's writing. The top one says LAST.
    then: {learn: [last_jar]}

verbs:
  thump:
    commands: ["thump {thing}", "flick|spank {thing}"]
    help: Thump something and listen, as a grower would.
    text: You thump {thing}. Sound all through, and not a marrow.
    to_person: You can tell from here that {name} is ripe.
  weigh:
    commands: ["weigh {thing}", "put {thing} on scales"]
    help: Weigh something.
    text: Only a judge may touch the scales. You heft {thing} with your eye, and it is about what it looks.
    to_person: Enid could tell you to the ounce, and has been asked not to.

responses:
  - verb: [thump, knock, hit]
    noun: marrow
    when: decision.doubt == tap
    text: A dry, low, truthful note, about three pounds short.
  - verb: [thump, knock, hit]
    noun: marrow
    takes_time: true
    text: >-
      A good marrow says "tock". This one says "tock", and then, after some thought, "glup". Somebody
      has filled it with water.
    then: {learn: [slosh]}
  - verb: [thump, knock, hit]
    noun: rival
    text: '"Tock," it says, in an educated voice. There is nothing wrong with it at all, the brute.'
  - verb: eat
    noun: sponge
    text: The jam is excellent. That is how they knew.

facts:
  slosh:
    name: the slosh
    names: [slosh, water]
    cues: [slosh, sloshes, water, glup, watered]
    text: Wilf's marrow has water in it that it did not come by naturally.
  rule_nine:
    name: Rule Nine
    names: [rule nine, rule 9]
    cues: [nine, private, privately, schedule]
    text: A doubtful vegetable may be tapped in private, with nobody named.
  last_jar:
    name: the last jar
    names: [last jar]
    cues: [jar, labels, forty]
    text: Dot Garside bred that marrow for forty years, and all that is left of it is in one jar.
  wilf_knows:
    name: what Wilf wants
    names: [wish, wilf's wish]
    cues: [knows, knew, pity, charity, rather|sooner lose, rather|sooner be beat*]
    text: Wilf knows that his marrow was watered. He would sooner be beaten than be let win.
  enid_did_it:
    name: Enid's night's work
    names: [night's work]
    cues: [syringe, icing, wax]
    text: Enid watered the marrow herself, because of something she said to Dot.
