# Chapter 2's motion: five visions, each of which takes something from somebody.
# Its bargains are a chain. Whoever pays for one digs in, by the first of their holdouts, and asks for
# the next. Evidence and the player's promises start nothing, and a promise ends it.

chapters:
  2:
    council:
      - The four easels have been carried to the table. Each cousin looks at the other three as one looks at other people's children. Nobody is going to give up anything tonight without getting something back.
      - when: flag.extension
        text: A clean form lies in the middle, with four pens.
        otherwise: There is no grant to be had now, only the question.
    motion:
      id: vision
      asks: What is the gallery for?
      moves: 6
      options:
        spectacle:
          name: three great exhibitions a year
          names: [celeste]
          cues: [exhibition*, big shows, blockbuster*]
          stance: {celeste: 0.9, felix: -0.2, ines: -0.55, dex: -0.2}
          serves: [fame, money]
          facts: {halloran: money, last_show: prudence, running_costs: money, page_of_ines: prudence, height_marks: odile}
          manner: risk_taking
          sways:
            - {when: decision.ground_rules == chair, by: {felix: 0.1, ines: 0.15, dex: 0.15}, because: they did put Celeste in the chair}
            - {when: chose.four_easels.pitch == exhibitions, by: {felix: 0.15, dex: 0.15}, because: they heard her tell it to the clerk}
            - {when: [flag.page_shielded, variant.page_sender == felix], by: {felix: 0.3}, because: you took the blame for the page}
            - {when: [flag.page_shielded, variant.page_sender == ines], by: {ines: 0.3}, because: you took the blame for the page}
            - {when: [flag.page_shielded, variant.page_sender == dex], by: {dex: 0.3}, because: you took the blame for the page}
          pro: {celeste: "Three shows a year that people are angry to have missed. Dex can hang them; the roof has waited this long.", felix: "There'd be parties."}
          con: {dex: "Who's hanging it all? I'm only asking because it's me.", felix: "It's a lot of strangers."}
          holdouts:
            ines:
              - when: [tabled == spectacle, term.roof_first == offered or term.lidden_free == offered]
                objects: That's a thousand dollars. I had it down against the day when people don't come twice.
                price: &ines_wants_back I want it put back. The forge has never paid rent. Or you go round the people who owed Gran money, since none of us can face them.
                met_by: [forge_rent, odiles_debtors]
              - objects: It assumes that everyone in the county comes twice. If one show fails, there is nothing underneath it.
                price: Take out the atrium, or put a rent on the forge, so that something comes in whatever happens. Or show me that somebody competent has been over her figures.
                met_by: [atrium_cut, forge_rent, page_of_ines, halloran, last_show]
            dex:
              - when: [tabled == spectacle, term.forge_rent == offered or term.choir_east_wing == offered]
                objects: Hang on. She gets her name on a poster, and what do I get out of that?
                price: &dex_wants_back If we're all having something, roof gets paid first. Or I get Felix for a day, and you make him.
                met_by: [roof_first, felix_ladder]
              - when: hardest == ines
                objects: That's me up a ladder all winter hanging pictures, on my own, with the rain coming in next door.
                price: Roof gets paid first. Or get me Felix for a day, actually there, holding things.
                met_by: [roof_first, felix_ladder]
            felix:
              - when: [tabled == spectacle, term.may_show == offered]
                objects: So it's strangers all year, and now it's strangers in May. I think I'm against. Is this what it feels like?
                price: &felix_wants_back Oh, do I get one? Then the choir has the east wing for May, with nobody hammering. Or you tell them, and I'm abroad.
                met_by: [choir_east_wing, tell_choir]
              - when: hardest == celeste
                objects: It's twelve dollars a ticket. Nobody I know would come, and I'd have to meet them in the street.
                price: Let Lidden in for nothing. Or somebody who isn't me tells Mrs Oduya.
                met_by: [lidden_free, tell_oduya]
            celeste:
              - when: [tabled == spectacle, term.atrium_cut == offered]
                objects: No. I'm sorry, I know it's my plan. I vote against it.
                price: &celeste_wants_back If I'm to be cut, I'm to be compensated. The hall every May, for a show of my own. Or you get the sketching club off my walls.
                met_by: [may_show, sketchers_out]
          retorts:
            ines: {celeste: "They will come twice. They'll have missed things."}
            dex: {celeste: "You'd be in the catalogue, darling. Near the front of the back."}
            felix: {celeste: Then you'll have to know some more people.}
          granted:
            page_of_ines: {ines: I did say that they nearly work. I hadn't expected it to be used in evidence.}
            halloran: {ines: That would cover it. I'm appalled to say that it would cover it.}
            last_show: {ines: Then she knows where it goes wrong. That's more than most people who ask me for money.}
            height_marks: {dex: "She did give her the hall."}
          rebuttals:
            running_costs: {ines: That's my figure. It's a reason for spending less.}
          yields:
            ines: Then I can see the bottom. It's a long way down, but I can see it.
            dex: Fine. Nothing heavier than a piano.
            felix: I suppose I could get to like strangers. I generally do.
            celeste: It's still three shows. I'll take what's left.
          income: 300
          text:
            - Celeste has won, and for a moment looks terrified.
            - {when: term.roof_first != offered, text: 'Dex takes his list for the roof out of his pocket, and writes "next year" across most of it.'}
            - when: variant.celeste == sponsor
              text: Subscriptions come in all week. The largest is from Halloran Mutual, who also do the cricket.
              otherwise: She sells subscriptions all week, door to door, on foot, and will not hear of ringing her friends in the city.
          record: They chose Celeste's exhibitions.
          news:
            headline: GALLERY PROMISES "EVENTS"
            report: Three major exhibitions a year are planned at the old foundry. Miss Celeste Varga expects visitors from abroad. The Crown has aired its second bedroom.
            for: It'll be nice to have something to not understand without going on the train.
            against: I liked it when it was the same pictures. You knew where you were.
          outcome: [sponsor, potential, celeste]
          town: {novelty: 0.8, identity: 0.25, quality: 0.2}
          then: {fund: 5500, reputation: {celeste: 2}, flags: {has_plan: true}, trust: {dex: -0.06}, because: you let the exhibitions take his winter}
        front_room:
          name: a front room for the town
          names: [felix]
          cues: [community, for the town, for everyone, locals, free]
          stance: {celeste: -0.55, felix: 0.9, ines: -0.2, dex: -0.2}
          serves: [family, odile]
          facts: {visitors_book: fame, running_costs: prudence, page_of_felix: odile}
          sways:
            - {when: chose.four_easels.pitch == town, by: {ines: 0.15, dex: 0.15}, because: they heard him tell it to the clerk}
            - {when: [flag.page_shielded, variant.page_sender == ines], by: {ines: 0.3}, because: you took the blame for the page}
            - {when: [flag.page_shielded, variant.page_sender == dex], by: {dex: 0.3}, because: you took the blame for the page}
          pro: {felix: "Choirs, weddings, the bridge club, in the hall, all week. Nobody closes a place they got married in.", dex: "People'd use it. I like things being used."}
          con: {ines: "Goodwill is not legal tender. The entire income is a jar.", dex: "That's me stacking chairs while he says goodbye to people."}
          holdouts:
            celeste:
              objects: I didn't come home to run a village hall with a Dane in it. There wouldn't be one day when it was a gallery.
              price: Give me the hall every May, with nobody singing in it. Or rid me of the sketching club. Or prove that she ever wanted such a thing, which you can't.
              met_by: [may_show, sketchers_out, page_of_felix]
            ines:
              - when: [tabled == front_room, term.roof_first == offered or term.lidden_free == offered]
                objects: That's a thousand dollars. There is now nothing between us and the street but the jar.
                price: *ines_wants_back
                met_by: [forge_rent, odiles_debtors]
              - when: hardest == ines
                objects: Goodwill is not legal tender. The entire income is a jar.
                price: Something regular. The forge has never paid rent. Or evidence that people come here at all without being fetched, over some years, in writing.
                met_by: [forge_rent, visitors_book]
            dex:
              - when: [tabled == front_room, term.forge_rent == offered or term.choir_east_wing == offered]
                objects: Hang on. I get that, and the chairs, while he stands at the door saying goodbye to people?
                price: *dex_wants_back
                met_by: [roof_first, felix_ladder]
              - when: hardest == celeste
                objects: Toddlers. Under that roof. And me putting out two hundred chairs every night while he says goodbye to people.
                price: Roof gets paid first. Or he does a day's work, and you see that he turns up.
                met_by: [roof_first, felix_ladder]
            felix:
              - when: [tabled == front_room, term.may_show == offered]
                objects: It was meant to be for everybody, and the first thing it does is evict the altos. I can't vote for me.
                price: *felix_wants_back
                met_by: [choir_east_wing, tell_choir]
          retorts:
            celeste: {felix: "They'd look at the pictures. People do, during the speeches."}
            ines: {felix: It's quite a big jar.}
            dex: {felix: "Somebody has to say goodbye to them, or they don't go."}
          granted:
            page_of_felix: {celeste: '"Anybody." She never let me think she meant anybody.'}
            visitors_book: {ines: Five years is a respectable sample.}
          rebuttals:
            visitors_book: {celeste: "One of those people only wanted the lavatory."}
            running_costs: {ines: "Yes. And he proposes to meet them with a jar."}
          yields:
            celeste: Let them in, then. I shall hang things where they can't help seeing them.
            ines: I'll want the jar counted by two people.
            dex: All right. It's better than it standing empty.
            felix: It's still most of the year. I'll tell them it's most of the year.
          income: 300
          text: By the weekend there is a toddlers' group under the shipwrecks, and a jar by the door that fills faster than anyone expected. Celeste comes in to look at the hall, as she does every morning, and is asked if she has booked.
          record: They opened it to the town, and put a jar by the door.
          news:
            headline: FOUNDRY THROWS OPEN ITS DOORS
            report: The Varga gallery may now be had by any club or family that asks. Mr Felix Varga is taking bookings, and has not yet been heard to refuse one.
            for: I've been in four times this week, and I don't even like art.
            against: I went to see the seascapes and was made to be a fourth at bridge.
          outcome: [donation, partnership]
          town: {price: -0.2, quality: 0.15}
          then: {fund: 1500, reputation: {felix: 2}, flags: {has_plan: true, town_loves: true}, trust: {celeste: -0.06}, because: you gave her hall to the town}
        tickets:
          name: tickets and a tearoom
          names: [ines]
          cues: [ticket*, tearoom, cafe, charge, charging, admission]
          stance: {celeste: -0.2, felix: -0.5, ines: 0.9, dex: -0.2}
          serves: [money, prudence]
          facts: {running_costs: family, visitors_book: fame, page_of_dex: family}
          manner: conservative
          sways:
            - {when: decision.ground_rules == mondays, by: {celeste: 0.15, felix: 0.15}, because: they have all seen the budget on Mondays}
            - {when: chose.four_easels.pitch == tearoom, by: {celeste: 0.15, dex: 0.15}, because: they heard her tell it to the clerk}
            - {when: [flag.page_shielded, variant.page_sender == felix], by: {felix: 0.3}, because: you took the blame for the page}
            - {when: [flag.page_shielded, variant.page_sender == dex], by: {dex: 0.3}, because: you took the blame for the page}
          pro: {ines: "Tea in the greenhouse, and it breaks even in nineteen months. I know that's not a vision. It's better; it's a date."}
          con: {celeste: "A scone is not an idea.", dex: "That's Marcus's greenhouse. Has anyone told him?"}
          holdouts:
            felix:
              - when: [tabled == tickets, term.may_show == offered]
                objects: So Mrs Oduya's to have a till pointed at her, and now she can't even sing. No. Sorry. No.
                price: *felix_wants_back
                met_by: [choir_east_wing, tell_choir]
              - objects: I'd have to take five dollars off Mrs Oduya. She knitted my first swimming trunks.
                price: Let Lidden in for nothing. Or somebody else tells her, and I'm out that day.
                met_by: [lidden_free, tell_oduya]
            celeste:
              when: hardest == celeste
              objects: A scone is not an idea. We'd be somewhere people stop on the way to somewhere.
              price: One month when it's about pictures. May, the whole hall. Or at least get the sketching club off my walls.
              met_by: [may_show, sketchers_out]
            dex:
              - when: [tabled == tickets, term.forge_rent == offered or term.choir_east_wing == offered]
                objects: Hang on. That, and Marcus's greenhouse as well? No.
                price: *dex_wants_back
                met_by: [roof_first, felix_ladder]
              - when: hardest == ines
                objects: That's Marcus's greenhouse. You want me to rip his benches out so the money can sit in a bank.
                price: If I'm doing that to him, it goes on the roof, first. Or show me it's really that bad. The real number.
                met_by: [roof_first, running_costs, page_of_dex]
            ines:
              - when: [tabled == tickets, term.roof_first == offered or term.lidden_free == offered]
                objects: That was the thousand dollars that made it work. I am obliged to vote against my own graph.
                price: *ines_wants_back
                met_by: [forge_rent, odiles_debtors]
          retorts:
            felix: {ines: She charges you for buns.}
            celeste: {ines: It has a margin of seventy per cent. Name an idea that has.}
            dex: {ines: Only the sunny end. I did look for somewhere else. I looked for three nights.}
          granted:
            running_costs: {dex: "Spring? This spring?", celeste: I hadn't realised that it had a date.}
            page_of_dex: {dex: "Yeah, well. I've already signed it once."}
          rebuttals:
            visitors_book: {felix: Those are people who got in free. That's why they're being so nice.}
          yields:
            felix: All right. But I'm not wearing the little apron with the change in.
            celeste: Then I choose the cups.
            dex: I'll do it. I'll tell him myself which day.
            ines: It's still a date. It's only a later one.
          income: 600
          text: A till is bought, and Ines is found alone with it, ringing up nothing, to hear the bell. Marcus carries his cuttings out of the sunny end of the greenhouse, two pots at a time. He won't be helped.
          record: They began charging at the door, as Ines wanted.
          news:
            headline: GALLERY TO CHARGE
            report: A till has been installed at the Varga gallery, after fifty years without one. Teas are served in the greenhouse. The gardener had no comment, and made it at some length.
            for: It's a good scone, and you can see where the money goes.
            against: She took that gate off its hinges sooner than charge. I helped carry it.
          outcome: [revenue, ines]
          town: {price: 0.45, quality: 0.15}
          then: {fund: 3000, reputation: {ines: 2}, flags: {has_plan: true}, trust: {marcus: -0.08}, because: you let the tearoom have half his greenhouse}
        workshops:
          name: a working foundry
          names: [dex]
          cues: [workshop*, foundry, makers, classes]
          stance: {celeste: -0.2, felix: -0.2, ines: -0.5, dex: 0.9}
          serves: [work, odile]
          facts: {waiting_list: money, visitors_book: fame}
          manner: risk_taking
          sways:
            - {when: chose.four_easels.pitch == foundry, by: {celeste: 0.15, felix: 0.15}, because: they saw him give the clerk his hinge}
            - {when: [flag.page_shielded, variant.page_sender == felix], by: {felix: 0.3}, because: you took the blame for the page}
            - {when: [flag.page_shielded, variant.page_sender == ines], by: {ines: 0.3}, because: you took the blame for the page}
          pro: {dex: "Light the big furnace. Let people make something. Bezalel'll get used to them."}
          con: {celeste: "Aprons. You want me to preside over aprons.", felix: "It's a lot to charge people, for somewhere they can't chat."}
          holdouts:
            ines:
              - when: [tabled == workshops, term.roof_first == offered or term.lidden_free == offered]
                objects: That's a thousand dollars, and it was going to insure the public against molten metal.
                price: *ines_wants_back
                met_by: [forge_rent, odiles_debtors]
              - objects: The public, and molten metal. I rang the insurers and they laughed. And there's no evidence of a single customer.
                price: The forge pays rent, to cover the premium. Or produce the customers. Actual people, who have asked.
                met_by: [forge_rent, waiting_list]
            celeste:
              when: hardest == celeste
              objects: Aprons. You want me to preside over aprons, and a lot of pokers made by dentists.
              price: The hall to myself every May. Or, if I must have amateurs in the forge, get the sketching club off my walls.
              met_by: [may_show, sketchers_out]
            felix:
              - when: [tabled == workshops, term.may_show == offered]
                objects: Ninety dollars a lesson, and now no choir. I think I'm against. Is this what it feels like?
                price: *felix_wants_back
                met_by: [choir_east_wing, tell_choir]
              - when: hardest == ines
                objects: It's ninety dollars a lesson. Half this town's grandfathers worked that furnace, and they'd be paying to stand next to it.
                price: Lidden comes free. Or somebody else explains it at the bakery.
                met_by: [lidden_free, tell_oduya]
            dex:
              - when: [tabled == workshops, term.forge_rent == offered or term.choir_east_wing == offered]
                objects: Not if that's what it costs. I know it's my plan. I'm against it.
                price: *dex_wants_back
                met_by: [roof_first, felix_ladder]
          retorts:
            ines: {dex: It's only hot if you touch it.}
            celeste: {dex: You like his frames. Where d'you think they come from?}
            felix: {dex: Coal's not free. I've checked.}
          granted:
            waiting_list: {ines: Sixty? With addresses? And he's been burning them?}
            visitors_book: {celeste: They come for the hammering and stay for the pictures. Well. So long as they stay.}
          rebuttals:
            visitors_book: {ines: They came to watch. Watching is insurable.}
          yields:
            ines: Goggles. On everyone, including people who are only walking past. Then yes.
            celeste: I suppose that sparks photograph well.
            felix: Then put me down for a toasting fork.
            dex: Still want it. I'll make it up to him.
          income: 400
          text: Dex says "What, really?" twice. Bezalel, whom nobody has asked, orders six more hammers. That night he stays on in the forge with nothing in the fire, having it to himself.
          record: They let Dex have his workshops.
          news:
            headline: FURNACE TO BE LIT AGAIN
            report: Lessons in ironwork are offered at the old foundry. Asked whether he was looking forward to meeting his pupils, the smith shut the door.
            for: My grandad worked there. I've made a hook, and I can't stop looking at it.
            against: It's Saturday mornings. I used to have a lie-in.
          outcome: [invest, dex]
          town: {novelty: 0.5, quality: 0.15}
          then: {fund: 2000, reputation: {dex: 2}, flags: {has_plan: true, workshops: true}, trust: {bezalel: -0.08}, because: you filled his forge with strangers}
        blend:
          name: a blend of all four
          cues: [mix, combine, bit of each|everything, all four, compromise]
          when: decision.ground_rules != deadlock
          stance: {celeste: -0.5, felix: 0.5, ines: -0.3, dex: -0.2}
          serves: [family, odile]
          facts: {height_marks: odile, visitors_book: fame, waiting_list: money}
          sways:
            - {when: decision.ground_rules == patches, by: {celeste: 0.2, ines: 0.2, dex: 0.2}, because: each already has a patch}
            - {when: [flag.page_shielded, variant.page_sender == felix], by: {felix: 0.3}, because: you took the blame for the page}
            - {when: [flag.page_shielded, variant.page_sender == ines], by: {ines: 0.3}, because: you took the blame for the page}
            - {when: [flag.page_shielded, variant.page_sender == dex], by: {dex: 0.3}, because: you took the blame for the page}
          pro: {felix: "Shows in the hall, hammers in the yard, and tea for everyone. It's only what it is now, on purpose."}
          con: {ines: "That's four sets of books, which is my Sundays.", dex: "So, everything. Who's doing everything?"}
          holdouts:
            celeste:
              - when: [tabled == blend, term.atrium_cut == offered]
                objects: So it's to be brown, and now it hasn't even a skylight. No.
                price: *celeste_wants_back
                met_by: [may_show, sketchers_out]
              - objects: Mix every colour and you get brown. I'd rather lose than be a quarter of something.
                price: One month that isn't blended. May, the whole hall. Or see off the sketching club, so that I know there's some limit.
                met_by: [may_show, sketchers_out]
            ines:
              - when: [tabled == blend, term.roof_first == offered or term.lidden_free == offered]
                objects: That's a thousand dollars, and I'm to spend my Sundays looking at where it was.
                price: *ines_wants_back
                met_by: [forge_rent, odiles_debtors]
              - when: hardest == ines
                objects: That's four sets of costs and one door. And four sets of books, which is my Sundays.
                price: Then something has to go, and it's the atrium. Or the forge pays rent. Or you go round the people who owed Gran money.
                met_by: [atrium_cut, forge_rent, odiles_debtors]
            dex:
              - when: [tabled == blend, term.forge_rent == offered or term.choir_east_wing == offered]
                objects: Hang on. I get that, and I'm still the one doing everything?
                price: *dex_wants_back
                met_by: [roof_first, felix_ladder]
              - when: hardest == celeste
                objects: So, everything. Who's doing everything? It's me, isn't it.
                price: Roof gets paid before any of it. Or I get Felix for a day, and you make him.
                met_by: [roof_first, felix_ladder]
            felix:
              - when: [tabled == blend, term.may_show == offered]
                objects: It was meant to have everybody in it, and we've begun by evicting the altos. I can't vote for me.
                price: *felix_wants_back
                met_by: [choir_east_wing, tell_choir]
          retorts:
            celeste: {felix: Rembrandt's brown.}
            ines: {felix: You'd only have spent them on one set of books.}
            dex: {felix: We'd all pitch in. I'd certainly be about.}
          granted:
            height_marks: {dex: One each. She'd sort of done it already., celeste: She did put all four of us on the one post.}
            waiting_list: {ines: That would pay for one of the four.}
          rebuttals:
            visitors_book: {celeste: Nobody has written "I wish there were more going on at once."}
          yields:
            celeste: Give me the scissors, then. If it's to be done I'll do the layout.
            ines: I wasn't doing anything with Sundays.
            dex: Go on. At least it won't be boring.
            felix: It's still everybody, nearly. Yes.
          income: 300
          text: It takes until midnight and a pair of scissors. The page that they end with has four kinds of handwriting on it, and is, to everyone's annoyance, good. It also has pupils in Bezalel's forge and four sets of books for Ines, who crosses something private out of her diary, every Sunday to the end of the year.
          record: They cut up all four plans and made one out of the pieces.
          news:
            headline: GALLERY TO BE SEVERAL THINGS
            report: The Varga gallery will offer exhibitions, ironwork, teas and a room for hire. Our reporter went to find out which mattered most, and was given four tours.
            for: There's something for everyone. I left my husband in the forge.
            against: I can't look at a picture with that going on.
          outcome: [growth, partnership]
          town: {novelty: 0.3, quality: 0.25}
          then: {fund: 2500, flags: {has_plan: true, workshops: true, town_loves: true}, trust: {felix: 0.04, dex: 0.04, marcus: 0.06, ines: -0.06, bezalel: -0.06}, because: you had them take on all four plans at once}
      deadlock:
        text:
          - {when: flag.extension, text: "The clean form stays clean, and nothing goes under Mrs Abara's door."}
          - The easels stay where they are. Visitors take them for an installation about failure, and it is quite well reviewed.
        record: No plan was chosen.
        news:
          headline: GRANT GOES TO DRAINS
          report: The county's award for small museums has gone to the Museum of Drainage. The Varga gallery was unable to say what it is for.
          for: I couldn't tell you what I'm for, and nobody's shut me.
          against: One page. My granddaughter does one page on her holidays.
        outcome: []
        town: {publicity: -0.15}
