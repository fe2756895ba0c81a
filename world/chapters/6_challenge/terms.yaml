# What chapter 6's holdouts can be offered. The last six are the dear way round a quarrel that was not mended.

chapters:
  6:
    motion:
      terms:
        no_wrong_clause:
          name: a clause that Odile did no wrong
          names: [clause, no admission, no wrong]
          to: celeste
          cost: Laszlo must sign it, and Marcus must witness it
          said: [Put in that Odile did nothing wrong, No admission of fault, Make him sign that she was right]
          loser: marcus
          by: {felix: -0.5}
          script:
            - celeste: In the first paragraph. "The family acted properly throughout."
            - {felix: "You want him to sign that his father had it coming.", to: celeste}
            - Mr Pell will need a witness who was there at the time. Everyone manages not to look at Marcus.
          text: Marcus witnesses the clause. He writes his whole name, slowly, and goes out to water something in the dark.
        east_wing_hers:
          name: the run of the east wing
          names: [east wing, wing]
          to: celeste
          cost: Dex loses the one place that was his
          said: [Give Celeste the east wing, Let her have the small galleries, She could have the wing to herself]
          loser: dex
          by: {dex: -0.5}
          script:
            - celeste: To hang as I like? With no ladders in it, and nobody's sandwiches?
            - {dex: "I've been up in that ceiling four months. I know it by name.", to: celeste}
          text: Dex takes his tools out of the east wing that night. It needs four trips, and he will not be helped.
          then: {reputation: {celeste: 1}}
        own_the_climbdown:
          name: a confession to the Observer
          names: [observer, take the blame, climbdown, blame]
          to: celeste
          cost: the climbdown goes in the paper as yours, and Bezalel will know it for a lie
          said: [I'll take the blame, I'll tell the paper it was my idea, Say that I made you do it]
          script:
            - celeste: That I was all for fighting, and was worn down by the staff?
            - You say that she may choose the verb. Bezalel, who was there and knows better, looks at you along his nose.
          owed:
            ask: The Observer is ringing today about Laszlo. You were going to have lost your nerve, if you remember.
            task: tell the Observer that you pushed them into giving way
            did: keep her name out of the climbdown
            text: You tell the Observer that you frightened four bereaved young people into it. The girl asks how you spell "meddling". Nineteen years, and it is what the town will know about you.
            thanks: That was horrible to listen to. I thought I should feel much better than this.
            then: {trust: {bezalel: -0.15, ines: -0.06}, reputation: {celeste: 2}, because: you told the paper a lie for Celeste}
        forge_levy:
          name: a year's forge rent in advance
          names: [rent, forge rent]
          to: ines
          cost: Bezalel pays for what Odile gave him free
          said: [Charge Bezalel rent, The forge could pay its way, Make the smith pay rent]
          loser: bezalel
          by: {dex: -0.25}
          script:
            - {ines: "It's the only square footage that we've never charged for. A year in advance would do it.", when: term.forge_rent != agreed}
            - {dex: "She shook hands on that. Thirty years ago. He's still got the hand.", to: ines, when: term.forge_rent != agreed}
            - {ines: "He pays by the quarter, at the rate we set in the autumn. It would have to go up, and be paid a year ahead.", when: term.forge_rent == agreed}
            - {dex: "Twice. You're going back to the same bloke twice, because he didn't shout.", to: ines, when: term.forge_rent == agreed}
          text: Bezalel brings the year's rent next morning, in a sock. He waits while Ines counts it, and asks for the sock back.
          then: {fund: 1200}
        celestes_surety:
          name: a surety out of Celeste's own pocket
          names: [surety, celeste's money, dresses]
          to: ines
          cost: Celeste puts up $1,500, which means her good dresses
          said: [Let Celeste put up her own money, Celeste could stand surety, Sell the dresses]
          loser: celeste
          by: {celeste: -0.45}
          script:
            - ines: Fifteen hundred, lodged with me. I only want one other person here to lie awake.
            - {celeste: "It isn't lying about in money, you know. It's hanging up.", to: ines}
          text: A woman comes from the city for Celeste's dresses, and holds each one up to the window. Celeste says that she had been meaning to simplify.
          then: {money: {celeste: -1500}, fund: 1500}
        roof_before_tea:
          name: a roof fund out of Felix's teas
          names: [roof, roof money, entertaining, tea money]
          to: dex
          cost: Felix loses his Wednesday teas and the Easter party
          said: [Protect the roof money, Cut Felix's parties, Pay for the roof first]
          loser: felix
          by: {felix: -0.35}
          script:
            - dex: In a tin. With ROOF on it. Whatever else happens.
            - {felix: "There are people who come to those teas who don't speak to anybody else all week.", to: dex}
          text: Felix goes round the town himself, to uninvite people from Easter.
        tell_laszlo_yourself:
          name: a call on Laszlo after the case
          names: [see laszlo, visit laszlo, visit]
          to: felix
          cost: you stand on his step, and take what he says
          said: [I'll go and see Laszlo, I'll face him myself, I'll visit him afterwards]
          script:
            - felix: Whichever way it goes? To the house, not the office? He'll be foul, you know. He's foul when he's been crying.
          owed:
            ask: You said that you'd go round to Laszlo's. I've written down the number. It's the one with nothing in the garden.
            task: call on Laszlo, now that the case is over
            did: see that somebody called on Laszlo
            text: You walk round to Laszlo's, and he keeps you on the step. He says that you held the door for that woman for nineteen years and never once asked who was outside it. You can't think of an answer. The whole road sees you go, and it is at the gallery before you are.
            thanks: Thank you. I couldn't have. Was there a coat on the other peg? No. I didn't think there would be.
            then: {trust: {celeste: -0.12, dex: -0.05}, because: you went cap in hand to the other side}
        marcus_sworn:
          name: Marcus's turn in the witness box
          names: [witness, witness box, call marcus]
          to: felix
          cost: Felix is spared, and Marcus must speak against Tibor on oath
          said: [Call Marcus as the witness, Felix needn't give evidence, Let Marcus testify]
          loser: marcus
          by: {dex: -0.25}
          script:
            - felix: I wouldn't have to look at him? Oh, that's a dreadful relief. I wish it weren't.
            - {dex: "He's eighty. He puts a tie on to answer the phone.", to: felix}
          text: Marcus is told that he need only say that Tibor left of his own accord. He says that he has been saying it for fifty years, and should have the hang of it.
        name_on_the_gate:
          name: the name kept over the gate
          names: [name, gate, covenant]
          to: celeste
          cost: the price drops, and Ines had counted on it
          said: [Keep the Varga name, Make the buyer keep the sign, A covenant on the gate]
          loser: ines
          by: {ines: -0.4}
          script:
            - celeste: The iron letters. For ever, and lit.
            - {ines: "A covenant takes five per cent off. For five letters.", to: celeste}
          text: VARGA is to stay over the gate, whoever is behind it.

        minute_parking_meter:
          name: the parking meter entered in the minutes
          when: flag.row_pair == celeste_ines
          to: ines
          loser: celeste
          by: {celeste: -0.25}
          cost: &minute_cost "{flag.row_sayer_name} must read it out and sign it, they will never make it up, and the whole house will hold it against you"
          said: &minute_said [Put it in the minutes, Write down what was said at breakfast, Have it on the record]
          script: &minute_script
            - It is written out in full. {flag.row_sayer_name} has to stand and read it aloud, in the evening, with no temper to carry it. The casting pit sends it back.
            - "{flag.row_hurt_name} listens to the end, and does not look any better for it."
          text: &minute_text The sentence is in the minute book now, signed. It will be there when they are all dead.
          then: &minute_then {flags: {row_minuted: true}, trust: {marcus: -0.2, bezalel: -0.1, celeste: -0.12, felix: -0.12, ines: -0.12, dex: -0.12}, because: you bought a vote with a humiliation}
        minute_four_nights:
          name: the four nights entered in the minutes
          when: flag.row_pair == ines_dex
          to: ines
          loser: dex
          by: {dex: -0.25}
          cost: *minute_cost
          said: *minute_said
          script: *minute_script
          text: *minute_text
          then: *minute_then
        minute_impression:
          name: the impression entered in the minutes
          when: flag.row_pair == celeste_felix
          to: celeste
          loser: felix
          by: {felix: -0.25}
          cost: *minute_cost
          said: *minute_said
          script: *minute_script
          text: *minute_text
          then: *minute_then
        minute_the_eye:
          name: the jibe about her eye entered in the minutes
          when: flag.row_pair == celeste_dex
          to: celeste
          loser: dex
          by: {dex: -0.25}
          cost: *minute_cost
          said: *minute_said
          script: *minute_script
          text: *minute_text
          then: *minute_then
        minute_nobody_there:
          name: '"nobody there" entered in the minutes'
          when: flag.row_pair == felix_ines
          to: felix
          loser: ines
          by: {ines: -0.25}
          cost: *minute_cost
          said: *minute_said
          script: *minute_script
          text: *minute_text
          then: *minute_then
        minute_a_man_in:
          name: '"get a man in" entered in the minutes'
          when: flag.row_pair == felix_dex
          to: dex
          loser: felix
          by: {felix: -0.25}
          cost: *minute_cost
          said: *minute_said
          script: *minute_script
          text: *minute_text
          then: *minute_then
