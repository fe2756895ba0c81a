# What each vision brings in chapter 3, and its echo in chapter 5.
# Each piece is over by eleven, when the siege needs its cast. `vision_cost_met` lets that come sooner.

set_pieces:
  first_loan:
    title: The First Loan
    when: [chapter == 3, hour >= 9, decision.vision == spectacle]
    room: courtyard
    cast: [celeste, dex]
    call: A crate the size of a garden shed has been left in the courtyard, and Celeste and Dex are shouting round it. The carriers can wait until half past ten.
    lead: Celeste's first exhibit is in the courtyard. Where is it to go?
    waits: 5
    then: {flags: {vision_cost_met: true}}
    missed: {text: "The carriers take Celeste's crate away again, and charge for both journeys.", then: {fund: -800}}
    moments:
      wall:
        script:
          - It is the first picture for the first show, a month early. The lender's conditions are stapled to the side.
          - celeste: It only has to be somewhere perfectly dry. There's that lovely corner of the east wing.
          - dex: That's where I've put Gran's best birds. That's what the corner's for. Where do they go?
          - celeste: Or there's a bonded store in the city, at twelve hundred dollars. If I send it back, nobody will lend to me again.
        choices:
          corner:
            label: Give it the dry corner
            said: [Put it in the east wing, Move the birds, Use the dry corner]
            script:
              - Dex moves the drawings himself, and stands a bucket under each. Celeste has one end of the crate off, and has stopped talking.
              - dex: Good, is it? Hope so.
            then: {fund: 500, trust: {celeste: 0.08, dex: -0.07}, because: you moved Odile's birds out of the dry for a borrowed picture}
          store:
            label: Pay for the store ($1,200)
            said: [Pay for storage, Send it to the bonded store, Leave the birds where they are]
            script:
              - You sign for it. The crate goes back on the lorry, through the crowd, who photograph it.
              - celeste: All these people, and I had something to show them.
            then: {fund: -1200, trust: {dex: 0.08, celeste: -0.04}, because: you kept the dry corner for Odile's birds}
        silence:
          script: ["It comes on to rain, and the carriers settle it by taking the thing away. They charge for both journeys."]
          then: {fund: -800}
  golden_wedding:
    title: Booked
    when: [chapter == 3, hour >= 9, decision.vision == front_room]
    room: hall
    cast: [felix, ines]
    call: Ines is looking for you. It is about the hall, and Felix is standing in front of its diary. Somebody wants an answer by half past ten.
    lead: Two parties want the hall this morning. Who gets it?
    waits: 5
    then: {flags: {vision_cost_met: true}}
    missed: {text: "The coach company got no answer about the hall, and has taken its money to the Museum of Drainage."}
    moments:
      booking:
        script:
          - ines: A coach company will pay fifteen hundred dollars for the hall, for one hour, this morning.
          - felix: It's the Hendrys' golden wedding. It's only nine people and a sponge. They sent the lamb, Ines.
          - ines: They can have it next week.
          - felix: He's not very well. I don't think they're making plans for next week.
        choices:
          coaches:
            label: Take the coach company's money
            said: [Let the coaches have it, Take the fifteen hundred, Move the Hendrys]
            script:
              - You ring Mrs Hendry, who says that of course they can have it at home, and it will save getting him into his suit.
              - felix: He'd had it cleaned.
            then: {fund: 1500, trust: {ines: 0.08, felix: -0.08}, because: you put off the Hendrys' golden wedding for a coach party}
          hendrys:
            label: Keep the hall for the Hendrys
            said: [The Hendrys booked first, Keep the golden wedding, Turn the coaches away]
            script:
              - You shut the doors on four coaches. The Hendrys have their hour, and get once round the casting pit to a record, very slowly.
              - ines: (She watches it to the end.) That was the oil for the winter.
            then: {flags: {hendrys_danced: true}, trust: {felix: 0.08, ines: -0.06}, because: you kept the hall for the Hendrys}
        silence:
          script: ["The coach company rings off. The Hendrys, hearing that there was a difficulty, stay at home."]
  tearoom_wren:
    title: Livestock
    when: [chapter == 3, hour >= 9, decision.vision == tickets]
    room: garden
    cast: [ines, marcus]
    call: Ines has gone down the garden with an official letter. She is walking as if she hoped not to arrive. It has to be answered by half past ten.
    lead: What does the health inspector want with Marcus's greenhouse?
    waits: 5
    then: {flags: {vision_cost_met: true}}
    missed: {text: "Nobody has answered the health inspector, and the tearoom is shut for the day.", then: {fund: -500}}
    moments:
      glove:
        script:
          - ines: We can't serve food in a room with a bird in it. And there are three hundred people out there who want tea.
          - The wren lives behind the big pots, in an old glove. It is at home, and saying so.
          - marcus: I gave up the sunny end. I didn't say anything, did I?
          - ines: No. You didn't. I wish you had.
        choices:
          evict:
            label: Carry the glove outside
            said: [Move the wren, Put the bird out, Open the tearoom]
            script:
              - You wedge the glove in the pear tree and shut the vents. All morning, over the teacups, something small can be heard hitting the glass.
              - marcus: It'll find a way back when they've gone. It's only that it won't know what it did.
            then: {fund: 1500, trust: {ines: 0.08, marcus: -0.08}, because: you put the wren out of the greenhouse}
          shut:
            label: Shut the tearoom while the crowds last
            said: [Leave the wren alone, Close the tearoom, The bird stays]
            script:
              - You turn the sign round. Marcus finds that he needs to retie something.
              - ines: It was going to be the first day that the line went up. I'd bought a green pencil.
            then: {flags: {wren_kept: true}, trust: {marcus: 0.1, ines: -0.07}, because: you shut the tearoom for a wren}
        silence:
          script: ["Neither can bring themselves to insist. The scones go stale while they are being decent about it."]
          then: {fund: -500}
  dentists_thumb:
    title: The Dentist's Thumb
    when: [chapter == 3, hour >= 9, decision.vision == workshops]
    room: forge
    cast: [dex, bezalel]
    call: A form has come from the insurers. Dex has taken it into the forge, and there is no hammering. It goes back by the half past ten post.
    lead: What happened at Saturday's class in the forge?
    waits: 5
    then: {flags: {vision_cost_met: true}}
    missed: {text: "The insurers' form has gone back blank, and the gallery will pay for a pupil's thumb itself.", then: {fund: -1000}}
    moments:
      form:
        script:
          - On Saturday a dentist picked up the wrong end of something. He wants a thousand dollars. The insurers will pay if the smith was in charge at the time.
          - dex: He'd gone out for five minutes. I said I'd watch them.
          - bezalel: Twenty. Sat in the coal hole. Wanted some quiet.
          - dex: So we put that he was there. It's one box.
          - bezalel: Never had a burn in my forge. That'd say I had.
        choices:
          box:
            label: Put down that Bezalel was in charge
            said: [Tick the box, Say Bezalel was there, Let the insurers pay]
            script:
              - You tick it. Bezalel takes down the board over the door that says NO ACCIDENTS, which has never had a number on it, and puts it on the fire.
            then: {trust: {dex: 0.08, bezalel: -0.1}, because: you put the dentist's burn down to Bezalel}
          truth:
            label: Put down Dex, and pay the dentist ($1,000)
            said: [Tell the truth, Pay the dentist, Say that it was Dex]
            script:
              - You write Dex's name. Under "Qualifications" there is quite a large space.
              - dex: First thing I've ever been in charge of. Nice to have it in writing.
            then: {fund: -1000, trust: {bezalel: 0.1, dex: -0.07}, because: you told the insurers the truth about the dentist}
        silence:
          script: ["The form lies on the anvil until a spark gets it. The gallery pays."]
          then: {fund: -1000}
  one_door:
    title: One Door
    when: [chapter == 3, hour >= 9, decision.vision == blend]
    room: courtyard
    cast: [celeste, felix, dex]
    call: Three people have each been promised the courtyard for this morning, and are in it. It will come to blows by half past ten.
    lead: Who gets the courtyard, and the crowd?
    waits: 5
    then: {flags: {vision_cost_met: true}}
    missed: {text: "In the courtyard a tea urn has met an anvil, and a sculpture was between them.", then: {fund: -700}}
    moments:
      yard:
        script:
          - Celeste has a sculpture on a trolley, Felix a trestle and an urn, and Dex an anvil. Each has a copy of the plan, and it does say so.
          - celeste: This is what brown looks like. I did warn you.
          - dex: I can take a thousand by lunch, letting them hit things.
          - felix: Mine's free. But they're pensioners, and they've been told.
          - There is room for one, and the gate is about to open.
        choices:
          sculpture:
            label: Give the yard to Celeste
            said: [The sculpture, Celeste can have it, Let Celeste stay]
            script: ["The sculpture goes up for an hour, and a man from a city pays five hundred dollars to photograph it. Dex takes the anvil back by himself, a foot at a time."]
            then: {fund: 500, trust: {celeste: 0.08, dex: -0.05, felix: -0.03}, because: you gave the yard to Celeste's sculpture}
          urn:
            label: Give the yard to Felix
            said: [The tea urn, The pensioners, Felix can have it]
            script: ["Twenty pensioners have their tea in the middle of the crowd, and enjoy being in the way. One hangs her coat on the sculpture."]
            then: {trust: {felix: 0.1, celeste: -0.05, dex: -0.03}, because: you gave the yard to Felix's pensioners}
          anvil:
            label: Give the yard to Dex
            said: [The anvil, Dex can have it, Let them hit things]
            script: ["The queue pays to hit things until its arms give out. Felix goes to meet the minibus, and tell it to turn round."]
            then: {fund: 1000, trust: {dex: 0.08, felix: -0.07, celeste: -0.03}, because: you gave the yard to Dex's anvil}
        silence:
          script: ["The gate opens on all three. The urn is a write-off."]
          then: {fund: -700}
  easels_offer:
    title: Untitled (Four Easels)
    when: [chapter == 3, hour >= 9, decision.vision == deadlock]
    room: hall
    cast: [celeste, ines]
    call: Somebody has left an offer for the four easels. Celeste and Ines are reading it in the hall. It stands until half past ten.
    lead: Who would want to buy the four easels?
    waits: 5
    then: {flags: {vision_cost_met: true}}
    missed: {text: "The offer for the easels has lapsed. Marcus has put them away."}
    moments:
      offer:
        script:
          - A collector will give two thousand dollars for all four, as they stand. He wants to call it "The Vargas".
          - ines: It's the only money that any of those plans will ever make.
          - celeste: He says that mine is the saddest. He says it's the atrium that makes it. I meant it, Ines. It wasn't a comment.
          - It needs no vote. Easels come under cleaning, and so under you.
        choices:
          sell:
            label: Sell the easels
            said: [Take the money, Sell them, Accept the offer]
            script: ["They go out through the crowd in a row. Celeste asks where it will be shown, so that she can never go there."]
            then: {fund: 2000, trust: {ines: 0.08, celeste: -0.08}, because: you sold their plans as a joke}
          keep:
            label: Say that they are still in use
            said: [They're not for sale, Keep them, Refuse the offer]
            script:
              - You write that the work is unfinished, and carry them to the storeroom. Celeste takes her own.
              - ines: I shall enter it as a donation. From us, to nobody.
            then: {trust: {celeste: 0.08, ines: -0.05}, because: you would not sell their plans as a joke}
        silence:
          script: ["The offer is left on the table, and somebody stands a cup on it."]

scenes:
  echo_spectacle:
    when: [chapter == 5, decision.vision == spectacle]
    room: east_wing
    text: Dex's list for the roof is still pinned inside the door. The damp has made "next year" run.
  echo_front_room:
    when: [chapter == 5, decision.vision == front_room]
    room: square
    text:
      - The church bell is going for old Mr Hendry.
      - when: flag.hendrys_danced
        text: The picture on the order of service was taken in your hall, in the suit.
        otherwise: They have buried him in the suit that he had cleaned.
  echo_tickets:
    when: [chapter == 5, decision.vision == tickets]
    room: garden
    text: Marcus's cuttings have been wintering in the shady end of the greenhouse. About half have been tipped on the compost, and their labels washed and kept.
  echo_workshops:
    when: [chapter == 5, decision.vision == workshops]
    room: forge
    text: Among Bezalel's own tongs, in its right place by size, hangs a lumpy pair that a pupil made. There is also now a cushion in the coal hole.
  echo_blend:
    when: [chapter == 5, decision.vision == blend]
    room: office
    text: A card has come for Ines from a Sunday walking club. They have taken her off the list, but she is welcome back at any time. She has filed it.
  echo_easels:
    when: [chapter == 5, decision.vision == deadlock]
    room: square
    text: A bus goes by with an advertisement for the Museum of Drainage, and its new wing.
