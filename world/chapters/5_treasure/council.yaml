# The motion: sell the paintings or show them. Its terms are in terms.yaml, and its upsets in second_thoughts.yaml.

chapters:
  5:
    council:
      - They have carried number twelve up to the hall and leaned it on the vault door. A girl shouts from a tower at a boy with a broom. It is hard to argue in front of.
      - Everyone has worked out by now that there is one windfall, and four of them.
    motion:
      id: paintings
      asks: Do they sell the paintings, or show them?
      moves: 6
      options:
        auction:
          name: selling all forty-one
          names: [sell, sell all]
          cues: [auction, sell them|everything|all]
          when: knows.valuation
          stance: {celeste: -0.5, felix: -0.2, ines: 0.8, dex: -0.2}
          serves: [money, prudence, work]
          facts: {valuation: money, heron_price: work, rain_damage: work, running_costs: work}
          manner: conservative
          sways:
            - &wronged_celeste {when: flag.twelve_wronged == celeste, by: {celeste: -0.2}, because: you said that she had taken number twelve}
            - &wronged_ines {when: flag.twelve_wronged == ines, by: {ines: -0.2}, because: you said that she had taken number twelve}
            - &wronged_dex {when: flag.twelve_wronged == dex, by: {dex: -0.2}, because: you said that he had taken number twelve}
            - &wronged_marcus {when: flag.twelve_wronged == marcus, by: {felix: -0.15, dex: -0.1}, because: you accused Marcus}
            - &covered_ines {when: [flag.twelve_covered, variant.twelve == ines], by: {ines: 0.15}, because: you took the blame for her}
            - &covered_celeste {when: [flag.twelve_covered, variant.twelve == celeste], by: {celeste: 0.15}, because: you took the blame for her}
            - &covered_marcus {when: [flag.twelve_covered, variant.twelve == marcus], by: {felix: 0.15}, because: you took the blame for Marcus}
            - &cleared_dex {when: [flag.twelve_found, chose.naming_twelve.press == proof], by: {dex: 0.15}, because: you cleared him in front of everyone}
          pro: {ines: "It's the roof, the lawyers and the next five years. I'm sorry. I liked twelve too.", dex: "Sell them. Somebody'll keep them dry, and it won't have to be me.", felix: "Sell, and nobody gets them, so nobody's jealous. We'd never have to have this meeting again.", celeste: "If I can't show them, I'd sooner they went to somebody who will. Let it be a sale that people faint at."}
          con: {dex: "You sell a thing and you've still got the gap.", felix: "One does wonder what Laszlo will feel."}
          holdouts:
            ines:
              when: flag.bells_upset == auction
              objects: I withdraw it. The rest of you have been talked into this. I'm the only one who wanted it, and for the rest of our lives it will be Ines who sold them.
              price: It isn't money. The form has one line, marked Vendor, and I'd been assuming that it would be only me on it. Tell me something else, or let's not sell.
              met_by: [all_four_vendors]
            celeste:
              objects: We'd be the people who had them for a fortnight. It's the only great thing that will ever be found in this house, and I've already told a critic that I'm showing it.
              price: Give me a show of my own in the spring, and I don't care if it comes off the roof. Or somebody who isn't me can ring that critic and say they made it up.
              met_by: [spring_show, ring_the_critic]
            dex:
              when: hardest == dex
              objects: I let them out, and now they go in a van? And the money goes in a column, and I still fill in a form for a washer, and I'm the one Marcus asks.
              price: My own chequebook, so I can see it turn into building. Or you tell Marcus where they've gone, every one. Or prove to me they're better sold than left under this roof.
              met_by: [own_chequebook, read_the_lots, heron_price, rain_damage]
            felix:
              when: hardest == felix
              objects: The man who painted them has Laszlo's ears. We can't let him see them first in a sale catalogue. I know, I'm as surprised as you are. No.
              price: He sees them first, and Celeste asks him nicely. Or you write and tell him everything, whatever he does to us next.
              met_by: [laszlo_first, word_to_laszlo]
          yields:
            celeste: Sell them, then. I'll be out that day. Don't anybody tell me what twelve made.
            felix: All right. I'll vote for it and I won't be nice about it, if nobody minds.
            dex: Fine. But I build the crates. They're not going in cardboard.
            ines: It's still forty thousand dollars. I can be miserable and add.
          retorts:
            ines: {dex: "You what? We've only just come round."}
            celeste: {ines: "We'd be the people who still had a building."}
            dex: {ines: "You've emptied seven buckets a day since the funeral. I'm trying to buy you a morning off."}
            felix: {ines: "He can bid. It's the fairest thing anyone will ever have done to him."}
          rebuttals:
            valuation: {celeste: "And eighty if we keep them. You've just read out my side."}
            running_costs: {felix: "There'll always be bills. There won't be any more of these."}
          granted:
            valuation: {dex: "Forty. That's every slate, and the drains.", felix: "I hadn't heard it said aloud. It's a very calming number."}
            running_costs: {dex: "Yeah. I know what it costs. I'm stood in it.", celeste: "I do read them, you know. The red ones."}
            heron_price: {dex: "One drawing, one dry corner. Yeah. It works. That's what I hate."}
            rain_damage: {dex: "One night, that took. If it got in on these I couldn't... get them out of here."}
          text: They go to the city in two vans. The money is real, and for a week nobody goes into the storeroom. Marcus is found there on the eighth day, sweeping.
          record: They sent the paintings to auction.
          outcome: [profit]
          town: {identity: 0.6, quality: -0.1}
          news:
            headline: BELLS GO UNDER HAMMER
            report: Forty-one pictures found in a wall at Varga's have been sold in the city for $40,000. Nobody in Lidden saw them. The ironmonger has been paid.
            for: You can't eat a picture, and you can't keep the rain off with one for long.
            against: It was our bell. They might have let us have a look.
          then: {fund: 40000, flags: {paintings_sold: true}, trust: {bezalel: -0.1, marcus: -0.1, celeste: -0.08}, because: you let Tibor's paintings be sold}
        exhibit:
          name: a great exhibition
          names: [show, exhibition]
          cues: [exhibit*, display, show them]
          when: flag.famous
          stance: {celeste: 0.85, felix: -0.2, ines: -0.5, dex: -0.2}
          serves: [fame, odile, money]
          facts: {valuation: money, never_sell: odile, one_bell: fame, last_show: prudence}
          manner: risk_taking
          sways: &the_afternoon [*wronged_celeste, *wronged_ines, *wronged_dex, *wronged_marcus, *covered_ines, *covered_celeste, *covered_marcus, *cleared_dex]
          pro: {celeste: "All forty-one, round the hall, with the doors open on the real one. People will have to be helped out.", felix: "He's been on his own long enough. Let's have people in.", dex: "He didn't do forty-one so nobody'd look. I can light them. I know where the sun was.", ines: "They'd be earning, and we'd still have them. I keep looking for the catch."}
          con: {dex: "She did brick them up, though.", felix: "Will Laszlo have to queue?"}
          holdouts:
            celeste:
              when: flag.bells_upset == exhibit
              objects: No. I won't have it. All those years behind a wall, and now he's to be behind me.
              price: Not with that poster, and I've never done one any other way. Somebody tell me what it ought to say, or let's do something else with them.
              met_by: [his_name_only]
            ines:
              objects: You want to take the only money we've ever had and hang it on a nail. And pay for the nail, and the lights, and forty-one iron frames, before one ticket is sold.
              price: Find me the outlay. Let the garden for weddings, or go and tell Bezalel that it's to be pine. I can't do either. I've tried.
              met_by: [garden_weddings, no_iron_frames]
            dex:
              when: hardest == dex
              objects: She bricked them up. That's not a hint, that's a wall. And I'm meant to put spotlights on them, with a form for every bulb.
              price: Show me she wanted them looked at. In her writing. Or give me my own chequebook, and I'll do it and not think.
              met_by: [own_chequebook, never_sell]
            felix:
              when: hardest == felix
              objects: The man who painted them has Laszlo's ears, and the first that Laszlo sees of them will be a poster. He'll have to queue. I can't, I'm sorry. I actually can't.
              price: He sees them first, and Celeste asks him nicely. Or you write and tell him everything, whatever he does to us next.
              met_by: [laszlo_first, word_to_laszlo]
          yields:
            ines: Then it's a risk, and not merely a hole. I'll do the tickets. They'll be numbered.
            dex: Go on, then. Low, though. He painted them sitting down, you can tell.
            felix: Yes. I'll do the door. I'd like to see people's faces when they come out.
            celeste: I'll swallow it. It's for the pictures. How very odd, it actually is.
          retorts:
            celeste: {ines: "Celeste, I have just agreed with you. It took a great deal out of me."}
            ines: {celeste: "It's only money until somebody sees it. Then it's a reason to get off a train."}
            dex: {celeste: "She put in an air brick, darling. She wasn't burying them."}
            felix: {celeste: "He shall have a concession."}
          rebuttals:
            never_sell: {ines: "It says \"when I can\". It doesn't say \"when I can afford to\". She never did finish that sentence."}
            one_bell: {dex: "One bell, all his life, on his own. And we're doing a tea towel."}
          granted:
            valuation: {ines: "Seven per cent a year, compound, for hanging still. I concede that it's more than we make."}
            never_sell: {dex: "\"Looked at.\" She never managed it, did she? Somebody'd better.", felix: "\"When I can.\" Oh, Gran."}
            one_bell: {felix: "All his life. I could tell that to people at the door, and I'd not have to improve it."}
            last_show: {ines: "So one of us knows exactly how it goes wrong. That's the first qualification I've heard."}
          income: 2000
          text: The people who came for Bezalel come back for the bells. They walk round once, and go out and look at the bell, and come in and walk round again. Marcus takes to using the back gate.
          record: They put the paintings on show, and people came.
          outcome: [sales, success]
          town: {novelty: 0.6, quality: 0.3, publicity: 0.2}
          news:
            headline: SAME BELL FORTY-ONE TIMES, SAY CROWDS
            report: The queue for the Varga pictures reached the fountain on Saturday. Several visitors have had to be given a chair. Our critic went meaning to be brief, and missed his tea.
            for: I've walked past that bell for thirty years. I went and said sorry to it.
            against: Somebody shut those away for a reason, and now there's a tea towel.
          then: {fund: 8000, reputation: {celeste: 2}, trust: {bezalel: 0.08, marcus: -0.06}, because: you had the bell paintings shown to the crowds}
        keep:
          name: hanging them quietly
          names: [hang]
          cues: [keep them, quietly, hang them]
          stance: {celeste: -0.2, felix: -0.2, ines: -0.45, dex: 0.8}
          serves: [odile, family]
          facts: {never_sell: odile, bought_in_secret: family, three_to_one: odile, true_accounts: prudence, night_nurse: prudence, valuation: money}
          sways: *the_afternoon
          pro: {dex: "They've been in a wall. Just let them be in a room for a bit.", felix: "We could just go and see them. Like a relation.", celeste: "I'd meant to have a launch. But I cried at number twelve, and I find I don't want to be watched doing it. Keep them quiet.", ines: "We can always sell them later, and we can never unsell them. And they cost nothing to feed."}
          con: {celeste: "The discovery of the decade, and you want to keep it in the family, like a rash. Nobody will ever know.", felix: "Isn't that just the wall again?"}
          holdouts:
            dex:
              when: flag.bells_upset == keep
              objects: No. Forget it. That's my ceiling. All that time bone dry, and then they get me.
              price: It can't just be me saying it's sound. I've said that before. And I'm not asking anyone, I don't ask. So think of something, or put them somewhere else.
              met_by: [ceiling_passed]
            ines:
              - when: [variant.twelve == ines, flag.twelve_found]
                objects: &brings_in_nothing That brings in nothing. I've checked it twice, hoping. You'll all feel lovely, and I'll be the one who opens the post.
                price: Then something else has to pay. Weddings in the garden, or tell Bezalel that it's to be pine. Or there's one that I could be unbusinesslike about. It would fit over the desk. I haven't measured. It's thirty-one inches.
                met_by: [garden_weddings, no_iron_frames, twelve_for_ines, true_accounts, night_nurse]
              - objects: *brings_in_nothing
                price: Then something else has to pay. Let the garden for weddings, or go and tell Bezalel that it's to be pine. Unless you can show that we're less poor than the ledger says.
                met_by: [garden_weddings, no_iron_frames, true_accounts, night_nurse]
            celeste:
              - when: [hardest == dex, variant.twelve == celeste, flag.twelve_found]
                objects: &down_a_corridor The discovery of the decade, down a corridor, among the buckets. I've waited my whole life for this, and I've already told a critic that I'm showing it.
                price: A show of my own in the spring, out of the roof money. Or somebody else rings that critic. Or I have twelve, up the tower, where I needn't say anything clever about it.
                met_by: [spring_show, ring_the_critic, twelve_for_celeste, bought_in_secret, three_to_one]
              - when: hardest == dex
                objects: *down_a_corridor
                price: A show of my own in the spring, out of the roof money. Or somebody else rings that critic and says they made it up. Or tell me why she hid them, and it had better be unbearable.
                met_by: [spring_show, ring_the_critic, bought_in_secret, three_to_one]
            felix:
              when: hardest == felix
              objects: Quietly means that Laszlo never sees them, and the man who painted them has his ears. It's just the wall again, with better lighting.
              price: He sees them first, and Celeste asks him nicely. Or you write and tell him everything, whatever he does to us next.
              met_by: [laszlo_first, word_to_laszlo]
          yields:
            celeste: Very well. If nobody's coming, I can hang them where they look best, and not where they photograph. I've never tried that.
            felix: Yes. It might be nice to have one thing I haven't told the bakery.
            ines: I'll enter them at nil. It's not true, but I can go and look at them in my lunch hour.
            dex: Right. Up they go, then. Still the best place for them.
          retorts:
            dex: {felix: "But it was your idea. We've all just moved into it."}
            ines: {dex: "They're not for bringing stuff in. They're for being there when you go past."}
            celeste: {dex: "You'll know. Isn't that somebody?"}
            felix: {dex: "It's got a door. That's the difference."}
          rebuttals:
            never_sell: {ines: "She also wrote \"Pay gas\", on a great many things."}
            valuation: {celeste: "If they're kept together and seen. Seen, darling. Not passed on the way to the mop."}
          granted:
            never_sell: {celeste: "\"When I can.\" I didn't know there was anything she couldn't.", felix: "She didn't say by whom. I suppose she meant us."}
            valuation: {ines: "They do appreciate. It's the only thing here that does it unprompted."}
            bought_in_secret: {celeste: "All those years, and she never took a bow. I couldn't have done it for an afternoon."}
            three_to_one: {celeste: "Then it isn't a discovery. It's her brother. One can't have a launch."}
            true_accounts: {ines: "Yes. Without that, we very nearly pay. I suppose I've been saving up for it with other people's things."}
            night_nurse: {ines: "Yes. It was spent once, and it won't be wanted again. We could afford them."}
          text: They go up in the east wing, among Odile's birds, with no poster and no party. The two turn out to hang well together. Celeste had a speech ready, and you find it in the kitchen bin.
          record: They hung the paintings in the east wing, and made nothing of it.
          outcome: [potential]
          town: {quality: 0.2}
          news:
            headline: NOTHING FOUND AT VARGA'S, SAY VARGAS
            report: The family declines to confirm that anything was behind the wall. Visitors to the east wing report some more pictures than before. There are no labels.
            for: I went in out of the rain and came on them by myself. I've not told anyone but you.
            against: Sitting on a fortune, and they still owe for the charcoal.
          then: {fund: 2000, trust: {bezalel: 0.08, marcus: 0.1, celeste: -0.08}, because: you had the bell paintings hung quietly beside hers}
        sell_six:
          name: selling six and keeping the rest
          names: [six]
          cues: [sell some|six, sell a few]
          stance: {celeste: -0.2, felix: 0.8, ines: -0.2, dex: -0.5}
          serves: [money, family, work]
          facts: {valuation: prudence, heron_price: work, rain_damage: work, one_bell: odile}
          sways: *the_afternoon
          pro: {felix: "They're all the same bell. Everybody gets a bit of what they want, and who's going to count?", ines: "Nine thousand, and we keep eighty-five per cent. I've seen worse sums.", celeste: "Six out in the world would make his name, and we'd have the thirty-five that people came to see.", dex: "Six for the gutters. He'd get that. He had a trade."}
          con: {celeste: "It's a novel with six pages out.", ines: "It's too few to save us and enough to spoil the set."}
          holdouts:
            felix:
              when: flag.bells_upset == sell_six
              objects: I can't. I said who's going to count, and they're years. I've been going round offering people six years of a man.
              price: I won't pick, and I won't have it voted on. Tell me who has the right to, or which six he'd not have minded. Or else let's do something different.
              met_by: [marcus_picks_six, sell_the_worst]
            dex:
              objects: It's always just the one. Then it's just six. And it goes on the gas bill, and there's six gaps, and I'm the one Marcus asks.
              price: My own chequebook, so I can see it turn into building. Or you tell Marcus where they've gone, all six.
              met_by: [own_chequebook, read_the_lots]
            celeste:
              when: hardest == dex
              objects: You can't show thirty-five. It's a novel with six pages out. And I've already told a critic that I'm showing forty-one.
              price: A show of my own in the spring, out of the roof money. Or somebody else rings that critic and says they made it up. Or find me a story that thirty-five would still tell.
              met_by: [spring_show, ring_the_critic, one_bell]
            ines:
              when: hardest == felix
              objects: It's too few to save us and enough to spoil the set. And then we frame the other thirty-five in iron, and we're back where we were, less six.
              price: Make up the difference. Weddings in the garden, or tell Bezalel that it's to be pine. Or give me a qualified opinion on what the rest would be worth.
              met_by: [garden_weddings, no_iron_frames, valuation]
          yields:
            dex: Six. I'm writing it on the wall, so it stays six.
            celeste: Six, then. I can hang thirty-five so that nobody finds the gaps.
            ines: Fourteen point six per cent. I've lived with worse.
            felix: Yes, still. I did think there'd be a way in which nobody got hurt.
          retorts:
            felix: {ines: "You can't be against it, Felix. You're never against anything."}
            dex: {felix: "It's thirty-five more than we had on Monday."}
            celeste: {felix: "I skip at least six pages of everything, and I always cry at the end."}
            ines: {felix: "Too little of everything is what a compromise is. I thought you'd like it."}
          rebuttals:
            one_bell: {dex: "If it was the same every time he'd have stopped."}
            valuation: {dex: "Together, she said. It's the one word in it I understood."}
          granted:
            valuation: {ines: "Then the thirty-five make up the six in under three years. I withdraw \"spoil\"."}
            one_bell: {celeste: "One bell, from memory, for ever. You could tell that with ten. Damn."}
            heron_price: {dex: "One bought a corner. I know what six would buy. I've done the sum more than you have."}
            rain_damage: {dex: "Six gone or the lot wet. Yeah. I know."}
          text:
            when: term.marcus_picks_six == offered or term.sell_the_worst == offered
            text: Six are to go, and twelve is not to be one of them. Felix asks for that to be read back.
            otherwise: Choosing the six takes longer than the vote. Nobody will let twelve go. They settle on the ones that nobody had stood in front of, and then all go and stand in front of them.
          record: They sold six, and kept the rest.
          outcome: [sales]
          town: {identity: 0.2, quality: 0.1}
          news:
            headline: SIX BELLS
            report: Six of the pictures found at Varga's have been sold privately. The family says that there will be no more. Mr Quill says that they all say that.
            for: Sell a few and keep a few. It's what I do with the hens.
            against: The poor man numbered them. You don't number a thing for fun.
          then: {fund: 9000, trust: {dex: -0.08}, because: you had six of the paintings sold}
      deadlock:
        text: The paintings go back in the hole, twelve last. Dex hangs a blanket over it. They have had one day of light.
        record: The paintings stayed in the dark.
        outcome: []
        town: {publicity: -0.15}
        news:
          headline: TREASURE FOUND, PUT BACK
          report: The pictures discovered at Varga's have been returned to the wall while the family considers. A blanket is understood to be involved.
          for: They've kept this long. There's no call to rush at them.
          against: That lot could find the Holy Grail and fall out over who rinsed it.
