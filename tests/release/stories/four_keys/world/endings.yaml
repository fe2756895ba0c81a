# The first ending whose conditions hold is the one that the player gets. An `early` one is tried
# after every council, and the rest only after the last.
# Each person's epilogue is their line here, then their own `epilogue` in npcs/, and then what
# they remember of the player.

endings:
  sold:
    title: The Belfry
    early: true
    when: decision.summons == sell_up
    text: >-
      It is fourteen flats now, and they are very nice. The bell is in the lobby, with a light
      under it. The builders could not open the vault, so they plastered over it, and the people in
      number three have a wall that is always slightly cool. Everyone got a cheque. Nobody can say
      that it was the wrong decision, and from time to time one of them rings another to say so.
    epilogues:
      celeste: Celeste bought a white room in the city, and has not yet decided what to put in it.
      felix: Felix knows everyone in the flats.
      ines: Ines invested hers sensibly, and checks on it as one presses a bruise.
      dex: Dex got the van. He sends postcards with nothing on them.
      marcus: Marcus has a window box.
      bezalel: Bezalel took the anvil, and would not say where.

  estranged:
    title: Four Addresses
    when: crisis
    text: >-
      There is no last quarrel. They simply stop coming in, one by one, and the lawyers write to
      each other instead. You drain the pipes and put sheets over the seascapes. In time four
      envelopes arrive, from four towns, each with a key in it and no note, and you find that you
      cannot turn them all at once by yourself.
    epilogues:
      celeste: Celeste tells people that she has no family to speak of, and then speaks of them.
      felix: Felix sends three birthday cards a year, and does not know if the addresses are right.
      ines: Ines has a spreadsheet of whose fault it was. It will not balance.
      dex: Nobody has heard from Dex.
      marcus: Marcus did not put the dahlias back in.
      bezalel: Bezalel let the fire go out himself, so that it would be done properly.

  four_keys:
    title: Four Keys
    good: true
    when:
      - decision.future == vault
      - fund >= 0
      - lowest_trust >= 0.2
      - flag.peace_with_laszlo
      - secret.celeste != hidden
      - secret.celeste != suspected
      - secret.felix != hidden
      - secret.felix != suspected
      - secret.ines != hidden
      - secret.ines != suspected
      - secret.dex != hidden
      - secret.dex != suspected
    text:
      - >-
        It takes three tries, because Celeste goes on "two". Then the bolt slides, as sweetly as if
        it had been made yesterday, and Bezalel breathes out.


        Inside there is a kitchen chair, and on the chair a small bell, the size of a pear. It is
        the trial casting for the one in the yard, and it has no crack. Four names are scratched
        round the lip, hers and her sisters' and Tibor's, and under them, in a shakier hand, four
        more. The label says, "It only rings if nobody is holding it."


        They look at it for some time. Then Dex finds a bit of string.
      - {when: flag.laszlo_home, text: "Laszlo, in the doorway, has taken off his hat."}
    epilogues:
      celeste: People do get off trains for it now. Celeste meets them, and says "we".
      felix: Felix disagrees with somebody about once a week, and survives it.
      ines: Ines reports a small surplus, and has it framed.
      dex: Dex has unpacked.
      marcus: Marcus lived to see the bulbs up twice. He said that he would tell her.
      bezalel: Bezalel took the locks out and made them into a weathercock.

  everyones:
    title: The Town's Front Room
    good: true
    when: decision.future == gift
    text:
      - >-
        The town has never owned anything so large, and goes about it on tiptoe for nearly a month.
        Then the choir moves in. It is not what Odile asked for, but it is warm and full and nobody
        can ever sell it. The vault is used for leaning bicycles against.
      - when: lowest_trust >= 0
        text: The four of them, having nothing left to decide, discover that they quite like each other. You are kept on.
        otherwise: Not everything has been forgiven, but it is easier with nothing left to decide.
    epilogues:
      celeste: Celeste is on the board, and is outvoted monthly, and thrives on it.
      felix: Felix has been asked to stand for mayor by both parties.
      ines: Ines audits it, for pleasure.
      dex: Dex comes back whenever something breaks, and is suspected of loosening things.
      marcus: Marcus has eleven volunteers, and undoes their work each evening.
      bezalel: Bezalel is listed in the brochure under Attractions. He has not been told.

  open_doors:
    title: Open Tuesday to Sunday
    good: true
    when: [flag.title_safe, fund >= 0, mean_trust >= 0.25, lowest_trust >= -0.2, decision.future != part, decision.future != deadlock]
    text:
      - >-
        The gallery opens on the Tuesday, and on the Tuesday after that. The roof holds. They still
        cannot agree on lunch, but they have it together, not agreeing. You had thought that there
        would be a moment when you could say that it was done, and you see now that it is more like
        the fire.
      - when: decision.future == vault
        text: They did try the keys. One would not quite turn, and they will try again in the spring.
        otherwise: The vault stays shut. Now and then you see one of them, passing, touch a pocket.
      - when: [decision.future == vault, flag.peace_with_laszlo == false]
        text: Marcus says that the family is still one short, and that beating a man is not the same as making it up with him.
      - when: [decision.future == vault, flag.peace_with_laszlo]
        text: Bezalel says that there is nothing wrong with the lock. Somebody's hand shook, that's all; somebody is still holding something back.
    epilogues:
      celeste: Celeste has a new plan every quarter, and about one a year is allowed.
      felix: Felix does the door, and knows the name of every dog.
      ines: Ines has begun taking Wednesday afternoons off, and timing them.
      dex: Dex keeps saying that he will stay until the gutters are done.
      marcus: Marcus has given you the bare row.
      bezalel: Bezalel says that it could be worse.

  kitchen_table:
    title: Somebody's Kitchen
    good: true
    when: [flag.title_safe == false, mean_trust >= 0.25, lowest_trust >= -0.2, decision.future == let_go]
    text: >-
      They lose the building. On the last day they carry out the kitchen table, one to each corner,
      and since nobody can bear to put it down they carry it all the way to Felix's. It does not
      fit. They have eaten round it every Sunday since, with the door open and Dex in the passage.
      She asked you to keep them together. She did not, when you look again, say where.
    epilogues:
      celeste: Celeste runs someone else's gallery, and rings the others before she signs anything.
      felix: Felix carves.
      ines: Ines brings a pudding, and no longer says what it cost.
      dex: Dex has not missed a Sunday, and says that it is for the food.
      marcus: Marcus took a cutting of the pear tree. It will fruit in about nine years, he says, and he means to see.
      bezalel: Bezalel comes too. Nobody remembers asking him.

  going_concern:
    title: A Going Concern
    when: [flag.title_safe, fund >= 0]
    text:
      - when: decision.future == part
        text: The advertisement is answered.
      - when: decision.future == deadlock
        text: Since they cannot decide, Mr Pell decides for them.
      - when: [decision.future != part, decision.future != deadlock]
        text: They meant it, that night. But too much had been left unmended, and by Easter they are finding reasons not to come in.
      - >-
        The gallery survives. It has a website and a fire certificate, and is run by a pleasant man
        called Graham, who has put a leaflet rack in front of the vault. The owners are perfectly
        civil. They meet once a year, at Mr Pell's, and are usually finished by eleven. You have
        kept the building for her, and you know that it was not the building that she meant.
    epilogues:
      celeste: Celeste mentions it in her biography, in the past tense.
      felix: Felix keeps suggesting a weekend.
      ines: Ines finds one error in each of Graham's reports, and sends it to nobody.
      dex: Dex votes by text.
      marcus: Marcus has been given a lanyard.
      bezalel: Bezalel makes bottle openers for the shop.

  receivers:
    title: Lot 114
    text:
      - when: flag.title_safe
        text: They kept the title, and ran out of money.
        otherwise: The court's order stands.
      - >-
        A man comes and puts numbered stickers on everything, including, until you move, you. The
        seascapes go to a hotel. The cousins attend the sale, and stand in different parts of the
        room, and each bids for Odile's chair without knowing who the other bidders are. It fetches
        a remarkable price. The vault is lot 114, contents unknown, and is not sold.
    epilogues:
      celeste: Celeste got the chair, and cannot afford a table.
      felix: Felix tells it as a funny story, and it gets shorter every year.
      ines: Ines had predicted the date to within a week. It has been no comfort.
      dex: Dex went back the night before and finished the roof anyway.
      marcus: Marcus lifted what he could in one barrow.
      bezalel: Bezalel was offered a job making gates, and makes gates.
