# The last council. The vault is in vault.yaml, the second question in from_now_on.yaml, the terms in terms.yaml and last_words.yaml,
# and the upset in your_turn.yaml.

chapters:
  7:
    council:
      - It is nearly light enough to do without the lamps.
      - when: crisis
        text: They come in separately, and leave their coats on.
        otherwise: They have all come in good time, and sat, without anyone remarking on it, along the same side of the table.
      - {when: chose.the_reckoning.wanting == a_chair, text: "A fifth chair has been pulled out. You find that you argue better standing, but you put your cap on it."}
      - {when: not flag.title_safe, text: "Nobody looks at the vault. It goes with the building."}
      - {when: [flag.title_safe, not knows.three_to_one], text: "Ines says that the vault is not on the agenda, since she will not unlock a thing until somebody can tell her why it was locked. Marcus studies the floor."}
      - {when: [flag.title_safe, knows.three_to_one, not flag.peace_with_laszlo], text: "Marcus, who never speaks here, asks them to leave the vault alone. One of those keys was Tibor's, he says, and nobody has made it up with his son."}
      - {when: [flag.title_safe, knows.three_to_one, flag.peace_with_laszlo, fund < 0], text: "Ines rules the vault out of order. They cannot promise each other for ever on an overdraft."}
      - when: [flag.title_safe, knows.three_to_one, flag.peace_with_laszlo, fund >= 0, came_clean.celeste + came_clean.felix + came_clean.ines + came_clean.dex <= 2]
        text: Bezalel looks along the row, and puts his oil can away. Too many of them have something that they have never come clean about.
    motion:
      id: future
      asks: What becomes of the gallery?
      moves: 6
      options:
        carry_on:
          name: carrying on for another year
          cues: [carry on, another year, keep going]
          when: flag.title_safe
          stance: {celeste: -0.2, felix: -0.2, ines: -0.2, dex: -0.2}
          serves: [work, family, prudence]
          facts: {final_accounts: work, last_page: odile}
          manner: conservative
          sways:
            - {when: flag.felix_tempted, by: {celeste: 0.9}, because: she never really wanted the Institute}
            - {when: not flag.felix_tempted, by: {felix: 0.9}, because: he never really wanted the flat}
            - {when: hardest == dex, by: {ines: 0.7}, because: she never really wanted the other job}
            - {when: hardest == ines, by: {dex: 0.7}, because: he never really wanted the boat}
            - {when: [hardest == dex, fund < 0], by: {dex: 0.6}, because: he will not walk out on them in debt}
            - {when: [flag.felix_tempted, chose.celestes_way_out.advice == go], by: {celeste: -0.3}, because: you told her to go}
            - {when: [not flag.felix_tempted, chose.felixs_way_out.advice == go], by: {felix: -0.3}, because: you told him to go}
            - {when: [hardest == dex, chose.iness_way_out.advice == go], by: {ines: -0.3}, because: you told her to go}
            - {when: [hardest == ines, chose.dexs_way_out.advice == go], by: {dex: -0.3}, because: you told him to go}
          pro: {celeste: "Another year. I've barely begun to be difficult.", felix: "The same again, please. I've only just found out what everybody's like.", ines: "Twelve months, with a review. I can see the end of that from here.", dex: "There's a year's work in the drains alone."}
          con: {celeste: "Another year of being nearly somebody.", felix: "I'm not sure anyone would notice if I didn't.", dex: "Another year of meetings, and then a meeting about another year.", ines: "That's not a decision, it's a renewal."}
          holdouts:
            celeste:
              when: not flag.felix_tempted
              objects: The Institute won't ask twice. I'm not turning it down to spend a year watching this place not quite close.
              price: Let me have the winters in the city. Or show me, in Ines's own figures, that it's going somewhere.
              met_by: [city_season, final_accounts]
            felix:
              when: flag.felix_tempted
              objects: I've been offered a flat, where it's quiet. I can't do another year of the stairs. And I don't believe she ever thought we'd manage.
              price: Let me live out, and carry no messages. Or show me she expected us to come to something. She wrote everything in that book.
              met_by: [own_front_door, last_page]
            ines:
              - &ines_asks
                when: [flag.caretaker_asked == ines, not flag.caretaker_answer or term.staying_for_ines == offered or term.going_for_ines == offered or term.evasion_for_ines == offered]
                objects: I shan't vote until the caretaker has said. I find that it affects the figures.
                price: It isn't a price, it's a question. Are you staying with us, or going? Either will do, if it's true. In your own words, please.
                met_by: [staying_for_ines, going_for_ines, evasion_for_ines]
              - when: fund < 0 or term.bank_charge == offered
                objects: We are overdrawn. It isn't another year, it's about seven weeks.
                price: Borrow on the building, and spend nothing until it's repaid. There isn't a second way; I've looked.
                met_by: [bank_charge]
              - when: hardest == ines
                objects: I've been offered a salary, and evenings. Another year here is another year of neither.
                price: Three days a week at Harbottle's, and Dex does the paperwork. Or a wage here, if whoever asked me to stay can find one.
                met_by: [three_days, your_wage]
            dex:
              - &dex_asks
                when: [flag.caretaker_asked == dex, not flag.caretaker_answer or term.staying_for_dex == offered or term.going_for_dex == offered or term.evasion_for_dex == offered]
                objects: Hand's staying down till the caretaker's said.
                price: Nothing. It's just a question. You staying with us, or going? Either's all right. Just say it.
                met_by: [staying_for_dex, going_for_dex, evasion_for_dex]
              - when: [hardest == dex, fund >= 0]
                objects: There's a boat going Monday, and I want to be on it. Not doing another year on a camp bed.
                price: Summers on the barge, and Ines pays a roofer. Or a proper room, if whoever asked me to stay has got one.
                met_by: [barge_summers, your_rooms]
          yields:
            celeste: One more year, then. I shall tell people it was my idea.
            felix: I could do a year. I think I'd even like to, which is new.
            ines: Twelve months. I'm putting the review in the diary now, so that I can look at it.
            dex: A year. Go on. Never had a second one of anything.
          retorts:
            celeste: {felix: "It's not quite closed beautifully, though. People remark on it."}
            felix: {celeste: "Quiet? You'd be running the chemist's by June."}
            ines: {dex: "Tell us what it needs, then. It doesn't stand up without you.", celeste: "Do find a way, Ines. You'd have nobody to be appalled by."}
            dex: {ines: "You can't swim, Dex. I have it in the accident book.", felix: "We could get you a better camp bed."}
          granted:
            final_accounts: {celeste: "Two years? And that's Ines being gloomy?", ines: "It's a sound figure. I'm a little embarrassed by it."}
            last_page: {felix: "\"When.\" She put \"when\". Not \"if\"."}
          rebuttals:
            final_accounts: {dex: "Four people pulling one way. That's me it's counting."}
            last_page: {ines: "That's about a door. This is about my Tuesdays."}
          text: Another year, then. Ines has, it turns out, already bought the ledger.
          record: They agreed to give it another year.
          outcome: [growth]
        gift:
          name: giving it to the town
          names: [town, give]
          cues: [donate, to the town]
          when: [flag.title_safe, flag.town_loves]
          stance: {celeste: -0.6, felix: 0.8, ines: -0.2, dex: -0.2}
          serves: [family, prudence]
          facts: {visitors_book: fame, she_said_no: odile, final_accounts: money}
          sways:
            - {when: hardest == dex, by: {ines: 0.45}, because: a trust would have proper trustees}
            - {when: hardest == ines, by: {dex: 0.45}, because: he likes a thing to be used}
          pro: {felix: "Let it be everyone's, and we can go back to being cousins.", ines: "A trust has trustees. They'd be strangers. I could be so rude to them.", dex: "They use it. Might as well have it.", celeste: "It would be there for ever, and nobody could sue us for it. And one does get a plaque."}
          con: {felix: "It was meant to be theirs. It's getting to be less theirs by the minute.", ines: "One can't give a present with that many conditions.", dex: "Give it to a committee? We've got one."}
          holdouts:
            celeste:
              objects: Give it away? In five years it'll be watercolours of the fountain, with her name over them.
              price: They may have the bricks, if I keep the last word on what goes on them.
              met_by: [last_word]
            ines:
              - *ines_asks
              - when: hardest == ines
                objects: It isn't a gift, it's a liability with a bow on. They'd be broke in a year, and I'd read about it.
                price: My signature on every cheque. Or quote me my own closing figures, if you were there for them.
                met_by: [sole_signature, final_accounts]
            dex:
              - *dex_asks
              - when: hardest == dex
                objects: First thing the town does is a risk assessment. That's Bezalel's fire out, and Marcus off his ladder.
                price: See the two old boys right, whatever happens. Or show me it's the forge people come for. They must have written it somewhere.
                met_by: [old_hands, visitors_book]
          yields:
            celeste: Then I shall be a benefactor. I believe one gets a better seat.
            felix: No, it's still right. It's only less fun.
            ines: I'll draft the deed. It will be a pleasure to bind somebody else.
            dex: Fine. I'll show them where the stopcock is.
          retorts:
            celeste: {felix: "Some of them are rather good, you know. The fountain's hard."}
            ines: {felix: "They've kept the bandstand going since 1910."}
            dex: {felix: "Nobody in this town would dare assess Bezalel."}
          granted:
            visitors_book: {dex: "Two in three? They'd never shut him, then."}
            final_accounts: {ines: "I did say two years. I suppose it's true for other people too."}
          rebuttals:
            she_said_no: {celeste: "She gave them soup. She didn't give them the pan."}
            visitors_book: {celeste: "I've read it. One of them only wanted the lavatory."}
          text: Felix rings the mayor, who asks him to say it again. The lettering on the gate is to be left as it is.
          record: They gave the gallery to the town.
          outcome: [donation]
        buy_back:
          name: buying Laszlo out with everything they have
          names: [buy out]
          cues: [buy ... out|back]
          when: flag.title_safe == false
          stance: {celeste: 0.8, felix: -0.2, ines: -0.55, dex: -0.2}
          serves: [odile, family, money]
          facts: {final_accounts: money, last_page: odile}
          manner: risk_taking
          sways:
            - {when: hardest == dex, by: {felix: 0.45}, because: he cannot think where else they would have Christmas}
            - {when: hardest == ines, by: {dex: 0.45}, because: he has put too much into that roof}
          pro: {celeste: "I'll sell the shoes. All of them. I'm quite serious.", felix: "I've a little put by. It was for being liked with.", dex: "I've put too much into that roof to see it on flats. There goes the van again.", ines: "It's a bad buy. But I know every figure in it, and I don't want them to be somebody else's."}
          con: {celeste: "I wanted to save it, not be put in irons for it.", felix: "It's an awful lot, for somewhere we shout.", dex: "There goes the van again."}
          holdouts:
            ines:
              - *ines_asks
              - objects: It's every cent we have, on a thing that has already gone wrong once.
                price: My signature on every cheque from now on. Or remind me what I pencilled under this year's total, if you saw it.
                met_by: [sole_signature, final_accounts]
            dex:
              - *dex_asks
              - when: hardest == dex
                objects: That's all my money, to get stuck somewhere. And there's a boat going Monday.
                price: Summers on the barge. Or a proper room, if whoever asked me to stay has got one.
                met_by: [barge_summers, your_rooms]
            felix:
              when: hardest == ines
              objects: If we're all broke we'll all be here, all the time, being brave. And I'll be the one carrying it from room to room.
              price: Let me have that flat I've been offered, and never take another message.
              met_by: [own_front_door]
          yields:
            celeste: Oh, have it your way. I'd sooner be poor here.
            felix: Take it. I was only going to spend it on lunch.
            ines: It's imprudent. I'd like that minuted, and then I'd like to do it.
            dex: Didn't want a van anyway. Nowhere to go.
          retorts:
            ines: {celeste: "Everything worth having has gone wrong once. Look at us."}
            dex: {celeste: "It isn't stuck if you own it. It's called residing."}
            felix: {celeste: "I shall be brave very quietly. You'll hardly hear it."}
          granted:
            final_accounts: {ines: "Two years. I had hoped you weren't reading upside down."}
          rebuttals:
            last_page: {ines: "She also says there's nothing in it worth money. I can read."}
          text: They go to the fund, and then to their pockets. Bezalel puts something on the pile, and dares anyone to look.
          record: They emptied the fund and their pockets, and bought the building back.
          outcome: [cost]
          then: {fund: -8000, money: {celeste: -3000, felix: -2000, ines: -1500, dex: -2000}, flags: {title_safe: true}}
        let_go:
          name: letting it go with good grace
          cues: [let it go, walk away]
          when: flag.title_safe == false
          stance: {celeste: -0.5, felix: -0.2, ines: 0.8, dex: -0.2}
          serves: [family, prudence]
          facts: {last_page: odile, thin_ice: money}
          sways:
            - {when: hardest == dex, by: {felix: 0.6}, because: he would like the fighting to stop}
            - {when: hardest == ines, by: {dex: 0.6}, because: he knows when a thing is past mending}
          pro: {ines: "We could close it properly. I'd like to do one thing here properly.", felix: "It's only where we keep each other.", dex: "Some things you stop patching.", celeste: "I'd sooner leave while we're speaking than stay and be ruined in instalments."}
          con: {ines: "I said properly. This is a jumble sale.", felix: "And then what? We just go home?", dex: "Didn't think it'd cost me as well."}
          holdouts:
            celeste:
              objects: I don't have any grace. I'd be walking out with nothing of hers, and never know what she wanted of us.
              price: First pick of her things. Or her last word on the matter, if she left one. She wrote everything in that book.
              met_by: [first_pick, last_page]
            dex:
              - *dex_asks
              - when: hardest == dex
                objects: We're all right, we've got legs. Marcus is eighty and Bezalel's got an anvil. Where do they go?
                price: They get seen right first, off the top.
                met_by: [old_hands]
            felix:
              when: hardest == ines
              objects: Without the building there's no reason to meet. We'll say we will, and then it'll be somebody's funeral.
              price: Lunch, every Sunday, all four. Voted on.
              met_by: [sunday_clause]
            ines: *ines_asks
          yields:
            celeste: All she wanted was for us to say yes to something. It needn't have been something nice. Yes, then.
            felix: All right. I'll do the telling people. I'll do it straight.
            ines: It's still the right figure. I only wish it weren't.
            dex: Right. I'll turn the water off.
          retorts:
            celeste: {ines: "You have her chin, and her way with waiters. Nobody can auction those."}
            dex: {ines: "I know. I've been trying to make it come out all week."}
            felix: {ines: "I would come. I'd put it in as recurring."}
          granted:
            last_page: {celeste: "Nothing in it worth money. It was only ever to get us in a row, wasn't it?"}
          rebuttals:
            thin_ice: {celeste: "Yes, she forecast it. Must we have it read at the graveside?"}
          text: They go round the walls with a pencil, saying who would like what. It is very quiet, and takes less time than the lawyers did.
          record: They let the building go.
          outcome: []
        part:
          name: leaving it to a manager and going their ways
          names: [manager]
          cues: [manager, separate|own ways]
          when: flag.title_safe
          stance: {celeste: -0.5, felix: -0.3, ines: 0.3, dex: 0.3}
          serves: [prudence, money, family]
          facts: {final_accounts: money, thin_ice: family}
          sways:
            - {when: hardest == ines, by: {ines: 0.5}, because: she wants the other job}
            - {when: hardest == dex, by: {dex: 0.5}, because: he wants the boat}
            - {when: chose.iness_way_out.advice == go, by: {ines: 0.2}, because: you told her to go}
            - {when: chose.dexs_way_out.advice == go, by: {dex: 0.2}, because: you told him to go}
          pro: {dex: "Pay someone. Send me a card.", ines: "A professional. With references. Who goes home.", celeste: "We might like each other so much better with somebody else to blame.", felix: "We could meet because we wanted to. I'd be interested to see if we did."}
          con: {dex: "So I'm leaving, but I've got to keep turning up?", ines: "I'd only end up checking him."}
          holdouts:
            celeste:
              objects: A manager would manage it. That's exactly what I'm afraid of.
              price: He may have the lavatories. I keep the last word on the walls.
              met_by: [last_word]
            felix:
              objects: We'd only meet at funerals, and we're running out of people.
              price: Lunch every Sunday, all four. Or show me how near we came to losing the lot, doing it ourselves. Ines had a paper.
              met_by: [sunday_clause, thin_ice]
            ines: *ines_asks
            dex: *dex_asks
          yields:
            celeste: Then I'll be an absentee. It has a sort of ring.
            felix: I expect it's for the best. People always say that when it isn't, don't they? But yes.
            ines: I'll write the job description. It will be rather long.
            dex: Whatever gets it signed.
          retorts:
            celeste: {ines: "Yes. It would be managed. Imagine.", dex: "You can come and frighten him."}
            felix: {dex: "There's weddings.", ines: "There would be an annual general meeting."}
          granted:
            thin_ice: {felix: "Nothing left to divide. We nearly did that to each other, didn't we?"}
          rebuttals:
            final_accounts: {celeste: "That says four people. It doesn't say a man with a lanyard."}
          text: An advertisement is drafted. It asks for someone who is good with families.
          record: They advertised for a manager.
          outcome: [revenue]
      deadlock:
        text: They sit on for a while, in case anyone should change their mind. Then Ines caps her pen.
        record: The future was left undecided.
        outcome: []
