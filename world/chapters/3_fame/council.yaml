# Chapter 3's council. The terms that its holdouts ask for are in terms.yaml.
# There are three moves, so most objections must be met by day, with evidence or by an errand.

chapters:
  3:
    council:
      - >-
        The constable has his back to the gate, and gives it ten minutes. Then the four must go out
        and tell the crowd something. On the table lies a contract from the television company, with
        a coloured tab at each place to sign. Celeste has a smaller envelope, about a screen test on
        Monday, and keeps her hand on it.
      - {when: flag.portrait_sent, text: "Her photograph has gone off already, and she is almost calm."}
      - {when: flag.bakery_squared, text: "Felix has made his peace with the bakery, and has crumbs on him."}
      - {when: flag.drawings_safe, text: "Dex has the drawings under lock and key, and has sat down."}
      - Whatever else is wrong with anybody, there is very little time to hear it.
    motion:
      id: fame
      asks: Do they cash in, or keep the place to themselves?
      moves: 3
      options:
        cash_in:
          name: signing with the television people
          names: [television, sign]
          cues: [tv, telly, cash in, contract, the deal]
          stance: {celeste: 0.75, felix: -0.2, ines: -0.3, dex: -0.2}
          serves: [money, fame]
          facts: {nine_days: work, running_costs: money}
          manner: risk_taking
          sways:
            - {when: flag.bakery_squared, by: {felix: 0.4}, because: Lidden has promised not to blame him}
            - {when: flag.drawings_safe, by: {dex: 0.4}, because: the drawings are out of harm's way}
            - {when: flag.bad_press, by: {ines: -0.25}, because: the press has already been at the ledger}
            - {when: flag.sold_feud, by: {felix: -0.2}, because: they have seen what they look like in print}
            - {when: flag.smith_shown, by: {dex: -0.25}, because: of what the camera did to Bezalel}
            - {when: flag.felix_shone, by: {felix: 0.25}, because: Felix rather enjoyed being on the air}
            - {when: flag.dex_shone, by: {dex: 0.25}, because: the camera once showed Dex doing something well}
            - {when: flag.promised_on_air == series, by: {felix: 0.2, ines: 0.15, dex: 0.15}, because: the country has been promised a series}
            - {when: flag.promised_on_air == quiet, by: {felix: -0.2, ines: -0.15}, because: you asked the country to stay away}
          pro: {celeste: "Six episodes. We'd never have to explain where Lidden is again.", ines: "I loathe it, and it's fourteen thousand dollars.", felix: "It's only six weeks of being liked. I've done longer.", dex: "Long as they keep their lamps off her birds."}
          con: {dex: "They want me to drop something so they can film me picking it up.", felix: "They'll keep Celeste and cut the rest of us. And then she'll be off, won't she?"}
          holdouts:
            ines:
              objects: It's their first offer. One never signs a first offer. If we wait a month they'll double it, and I shall have had time to read it.
              price: Get more out of them now. They'd pay extra for a camera over the anvil. Or show me, from somebody who knows the trade, that we haven't got a month.
              met_by: [forge_camera, nine_days]
            felix:
              - when: [hardest == felix, flag.celeste_shone]
                objects: You all saw her. She was wonderful. She'll do one episode and that screen test, and then there'll be three of us and a card at Christmas.
                price: She gives up the screen test. I'm sorry. I'd have taken less this morning.
                met_by: [test_cancelled]
              - when: [hardest == felix, not flag.bakery_squared]
                objects: They'll make Celeste a star and the town a joke. She'll leave, and I'll be the one who still has to buy bread here.
                price: Either Celeste gives up her screen test and we're all in it alike, or you tell the bakery queue that it was your idea.
                met_by: [test_cancelled, face_the_queue]
            dex:
              - when: [hardest == dex, flag.smith_shown, not flag.drawings_safe]
                objects: They had six minutes with Bezalel and look at him. You want to give them six weeks, and her drawings to put their lamps on.
                price: Board up the east wing, so there's one thing they don't get. Don't offer to talk to him. He's been talked to.
                met_by: [wing_closed]
              - when: [hardest == dex, not flag.drawings_safe]
                objects: Hot lamps on her drawings, and Bezalel thinking I sold him. No.
                price: Board up the east wing for a fortnight. Or you go and tell Bezalel that it was you and not me.
                met_by: [wing_closed, answer_to_smith]
          yields:
            celeste: Very well. It's still television. I shall be in the back of it, being marvellous at people.
            felix: All right. I'll sign. Will somebody tell me if I start doing a voice?
            ines: Then it's the best offer we'll get, and I'd be vain to refuse it. I'll want a copy.
            dex: Give us the pen. I'm not dropping anything, though.
          retorts:
            ines: {celeste: "In a month they'll be filming a goat, Ines."}
            felix: {celeste: "People are allowed to leave a room, Felix. It isn't always about you being in it."}
            dex: {celeste: "It would buy you a roof. A whole one, with edges."}
          granted:
            nine_days: {ines: "Five days left. That isn't an asset, it's a fish.", felix: "Only nine? And then they'd all just stop liking us?"}
            running_costs: {ines: "Those are my own figures. It's very unpleasant to be hit with them."}
          rebuttals:
            nine_days: {dex: "Good. I can hold my breath for five days."}
            running_costs: {felix: "We've always been broke. We've never been broke with a theme tune."}
          text: They sign at the tabs. From Monday everyone has to come into rooms twice, and Bezalel stops speaking altogether, which the viewers love.
          record: They let the television people in.
          outcome: [revenue, opportunity]
          town: {publicity: 0.45, identity: 0.55}
          income: 1000
          news:
            headline: LIDDEN ON TELEVISION; LOOKS SMALLER
            report: The first episode of "Get Out!" was watched by three million people, and by the whole of the Crown with the sound off. The fountain has been made to run for the cameras, with a hose. Rooms in the town cannot be had.
            for: I was in it. That's my elbow, by the bakery. I've had letters.
            against: They asked me to walk past again, and look poorer.
          then: {fund: 10000, money: {celeste: 500, felix: 500, ines: 500, dex: 500}, flags: {famous: true}, trust: {bezalel: -0.1, marcus: -0.05}, because: the cameras were let in}

        shut_gate:
          name: shutting the gate until it blows over
          names: [private, stay private]
          cues: [close|shut|lock ... gate*, lie low, blow*, keep ... out]
          stance: {celeste: -0.45, felix: -0.2, ines: -0.2, dex: 0.8}
          serves: [prudence, odile]
          facts: {damp_readings: prudence, true_accounts: money, night_nurse: money, she_said_no: odile, nine_days: fame}
          manner: conservative
          sways:
            - {when: flag.portrait_sent, by: {celeste: 0.6}, because: the television people have her photograph already}
            - {when: flag.bakery_squared, by: {felix: 0.4}, because: Lidden has promised not to blame him}
            - {when: flag.bad_press, by: {ines: 0.3}, because: she would like a door between herself and the press}
            - {when: flag.felix_read_out, by: {felix: 0.25}, because: Felix has had enough of being read aloud}
            - {when: flag.smith_shown, by: {felix: 0.15, ines: 0.15}, because: of what the camera did to Bezalel}
            - {when: flag.promised_on_air == quiet, by: {felix: 0.2, ines: 0.2}, because: the country has been asked to stay away}
            - {when: flag.promised_on_air == soup, by: {felix: -0.3}, because: the country has been asked to lunch}
          pro: {dex: "Bolt on the gate. Two minutes. I've got the bolt on me.", ines: "We aren't insured for being interesting.", celeste: "They know what I look like. It does no harm to be unobtainable.", felix: "Lidden will understand. It's had nowhere to park since Tuesday."}
          con: {celeste: "The world has knocked, and you want to lie on the floor with the lights off.", felix: "They've come all this way. They've brought flasks.", ines: "It's the first queue we've ever had, and you want to put it outside."}
          holdouts:
            celeste:
              - when: flag.celeste_shone
                objects: I was good today. You saw. I've waited twenty years to find out, and you want to bolt the gate on it.
                price: A crew of my own, in the garden, on her bench. Nothing less. I don't need pleading for, not after this afternoon.
                met_by: [bench_film]
              - when: not flag.portrait_sent
                objects: The world has knocked, and you want to lie on the floor with the lights off. They won't test me for a series from behind a bolt.
                price: Let one crew in, to film me on her bench. Or ring the producer yourself, and keep me alive.
                met_by: [bench_film, plead_for_celeste]
            felix:
              when: [hardest == felix, not flag.bakery_squared]
              objects: It isn't only strangers you'd be shutting out. That gate has never been shut on Lidden, and they'll think it was me.
              price: Let the town in by the side door in the evenings, with Dex to mind it. Or tell the bakery queue that it was your idea.
              met_by: [town_evenings, face_the_queue]
            ines:
              when: hardest == dex
              objects: We are short of money, and there is money standing in the square. I can't send it home because it's noisy.
              price: Sell them a camera over the anvil, and they can stare from home. Or show me that we can afford it, or that a crowd costs more than it pays. Something in this house must be measuring.
              met_by: [forge_camera, damp_readings, true_accounts, night_nurse]
          yields:
            celeste: Shut it, then. I suppose Garbo had a gate.
            felix: All right. But I'm writing the notice, and it's going to say sorry twice.
            ines: Very well. I shall enter it as conservation.
            dex: Fine. It's still a bolt. I'll still enjoy it.
          retorts:
            celeste: {dex: "The world's had a cobble off us already."}
            felix: {dex: "It's a week or two. They've got a pub."}
            ines: {dex: "They don't buy anything. They lean."}
          granted:
            damp_readings: {ines: "A winter per coach? Then we've been paying them to come.", felix: "Just by breathing? Oh, the poor things. The birds, I mean."}
            true_accounts: {ines: "Yes. We can afford a closed week. I'm in a position to know."}
            night_nurse: {ines: "Yes. We can afford a closed week. I'm in a position to know."}
            she_said_no: {celeste: "She turned them down? She never told me she'd been asked."}
            nine_days: {ines: "Then we're only refusing five days. I can refuse five days."}
          rebuttals:
            damp_readings: {celeste: "Then they'll die of being looked at. It's what they're for."}
            she_said_no: {felix: "And then she had the whole town in. You've left off the end."}
            nine_days: {celeste: "Five days left, and you want me to spend them indoors?"}
          text: The gate stays shut for nine days. On the tenth there is nobody outside but a collector, who likes a place that says no, and leaves a cheque.
          record: They shut the gate until the fuss was over, and a collector admired them for it.
          outcome: [donation]
          town: {quality: -0.35}
          news:
            headline: "\"GET OUT\" GALLERY MEANS IT"
            report: Forty coaches were turned round in the square during the closure at Varga's, one of them by hand. Several thousand people photographed the bolt. Traders who had laid in stock are said to be eating it.
            for: First time anyone's been offered a fortune in this town and had the manners to hide.
            against: I'd ordered four hundred flags. Do you want a flag?
          then: {fund: 3000, trust: {bezalel: 0.12, marcus: 0.06}, because: the gate was shut on the crowds}

        soup:
          name: one open day with soup
          names: [open day]
          cues: [soup, one day, invite]
          stance: {celeste: -0.2, felix: 0.8, ines: -0.55, dex: -0.2}
          serves: [family, odile]
          facts: {she_said_no: money, nine_days: fame}
          sways:
            - {when: flag.portrait_sent, by: {celeste: 0.35}, because: the television people have her photograph already}
            - {when: flag.drawings_safe, by: {dex: 0.4}, because: the drawings are out of harm's way}
            - {when: flag.town_loves, by: {ines: 0.2}, because: the town has been generous before}
            - {when: flag.wren_broken, by: {dex: -0.25}, because: one coach was enough to break the snipe}
            - {when: flag.felix_shone, by: {celeste: -0.1, dex: 0.15, ines: 0.15}, because: Felix had the whole square cheering}
            - {when: flag.promised_on_air == soup, by: {celeste: 0.2, ines: 0.15, dex: 0.2}, because: the country has already been invited}
            - {when: flag.promised_on_air == quiet, by: {celeste: -0.15, dex: -0.15}, because: you asked the country to stay away}
          pro: {felix: "One day, everybody, and a bucket by the door. Then we can all go to bed.", celeste: "A crowd scene. Yes, I could use one.", dex: "Keep them in the yard and I'll do trestles."}
          con: {celeste: "It's so like us. Offered the moon, we do a ladle.", dex: "Two thousand people, all touching things."}
          holdouts:
            ines:
              objects: You're proposing to meet a financial opportunity with free soup. A bucket is not a forecast.
              price: Something certain alongside it, such as a camera over the anvil. Or a precedent, if anyone here is old enough to remember one.
              met_by: [forge_camera, she_said_no]
            celeste:
              when: [hardest == felix, not flag.portrait_sent]
              objects: I'm offered a screen test, and you want me in an apron, asking if they'd like bread. They'll see that and lose my number.
              price: A crew of my own, in the garden, on her bench. Or you ring the producer and keep me alive.
              met_by: [bench_film, plead_for_celeste]
            dex:
              when: [hardest == dex, not flag.drawings_safe]
              objects: I've seen what fifty do to that wing. You want two thousand, with soup, and all of them wanting a look at Bezalel after.
              price: Board up the east wing for a fortnight. Or you tell Bezalel who asked them all, and that it wasn't me.
              met_by: [wing_closed, answer_to_smith]
          yields:
            celeste: Oh, give me the ladle. I shall make it look like a sceptre.
            felix: It's a bit less lovely than it was. It's still everybody. Yes.
            ines: Then I withdraw "free". I'll want two buckets, and I'll be standing by both.
            dex: One day. I'll do trestles. Anyone leans on anything, they're in the soup.
          retorts:
            ines: {felix: "People pay far more when you don't ask them. It's how I've lived."}
            celeste: {felix: "Two thousand people, Celeste, and all of them facing you with a bowl."}
            dex: {felix: "They can't touch things if they're holding soup. That's the beauty of it."}
          granted:
            she_said_no: {ines: "More than the fee? So that's what \"Soup, plus\" means. It's been on my list of queries for two years.", dex: "She did that? Go on, then."}
            nine_days: {celeste: "If it's to be over by Wednesday, I suppose it had better end with a crowd scene."}
          rebuttals:
            nine_days: {ines: "That's an argument for haste. It's not an argument for soup."}
            she_said_no: {celeste: "She could afford to say no. She'd already been somebody."}
          text: Two thousand people come. Marcus makes the soup in a bell mould. It takes Ines until Wednesday to count the bucket, and she does it again for pleasure.
          record: They held an open day, and fed two thousand on soup.
          outcome: [donation, success]
          town: {publicity: 0.3, price: -0.1}
          news:
            headline: TWO THOUSAND FED AT FOUNDRY
            report: The queue for Varga's open day reached the bypass, where it was joined by people who thought it was the traffic. Visitors came from as far as Japan, and were asked to bring their own spoon. It was leek.
            for: I sat next to a man from Osaka. We're going to them at Easter.
            against: I've lived here sixty years, and I got the bottom of the pot.
          then: {fund: 8000, flags: {famous: true, town_loves: true}, trust: {marcus: 0.08}, because: there was soup again}

        masterclass:
          name: selling lessons with Bezalel
          names: [lessons]
          cues: [lesson*, class*, teach*]
          when: flag.workshops
          stance: {celeste: -0.2, felix: -0.45, ines: -0.2, dex: 0.8}
          serves: [work, money]
          facts: {waiting_list: money, nine_days: fame}
          sways:
            - {when: flag.portrait_sent, by: {celeste: 0.35}, because: the television people have her photograph already}
            - {when: flag.bakery_squared, by: {felix: 0.65}, because: Lidden has promised not to blame him}
            - {when: flag.dex_shone, by: {celeste: 0.25, felix: 0.2, ines: 0.1}, because: the whole country saw him teach Dex}
            - {when: flag.tongs_down, by: {celeste: 0.15, ines: 0.15}, because: he has shown that he can shout on cue}
            - {when: flag.smith_shown, by: {felix: -0.2}, because: people will come now to pity him}
          pro: {dex: "They want him to shout at them. Let them book. At least they'd go home with a hook.", celeste: "Let them hit things. I shall be in the city on Monday.", felix: "They do seem to come out happier."}
          con: {felix: "We'd be charging strangers to have their feelings hurt.", celeste: "So the gallery is to be the thing on the way to the shed.", ines: "Ninety dollars a head, and each head near a fire. And who books in February?"}
          holdouts:
            felix:
              when: not flag.bakery_squared
              objects: We'd be charging strangers to have their feelings hurt, and Lidden wouldn't get near the door for them.
              price: Free evenings for the town, with Dex to mind them. Or you tell the bakery queue whose idea it was.
              met_by: [town_evenings, face_the_queue]
            celeste:
              when: [hardest == felix, not flag.portrait_sent]
              objects: It makes us a school for hitting things. Nobody tests the cousin of a school for a series.
              price: A crew of my own, in the garden, on her bench. Or you ring the producer and keep me alive.
              met_by: [bench_film, plead_for_celeste]
            ines:
              when: hardest == dex
              objects: We'd be doubling the insurance for a year, on the strength of one week's joke. Who books in February?
              price: A camera over the anvil would pay the premium. Or show me that there was a queue for him before he was funny.
              met_by: [forge_camera, waiting_list]
          yields:
            celeste: Very well. I shall call it an academy.
            felix: All right. I'll stand outside with biscuits, for afterwards.
            ines: Then it's a business. Goggles, and they sign something.
            dex: It's not what I meant. But there'll be people making things. Go on.
          retorts:
            felix: {dex: "He doesn't hurt your feelings. He tells you what's wrong with it. It's lovely."}
            celeste: {dex: "They've got to walk past the pictures to wash their hands."}
            ines: {dex: "February's when you want a fire."}
          granted:
            waiting_list: {ines: "Sixty, before the video? That isn't a craze, it's a market."}
            nine_days: {celeste: "So we sell the whole year by Wednesday. That's rather brutal. I like it."}
          rebuttals:
            waiting_list: {felix: "I know those sixty. Half of them would have to save up."}
            nine_days: {ines: "Nine days, and a twelve-month policy. You're making my point."}
          text: Be Told To Get Out, weekends, ninety dollars. It sells out for a year in an afternoon.
          record: They sold lessons with Bezalel, and sold out.
          outcome: [profit, expansion]
          town: {novelty: 0.4, price: 0.2, publicity: 0.15}
          income: 1000
          news:
            headline: HUNDREDS PAY TO BE SHOUTED AT
            report: Lessons at Varga's forge are booked until next autumn, and places are changing hands in the Crown. A High Court judge was told on Saturday that his poker was a disgrace. The chemist has run out of burn cream.
            for: He looked at my hook and said "No". I've never felt so seen.
            against: Ninety dollars. My wife does it for nothing.
          then: {fund: 7000, money: {dex: 400}, flags: {famous: true}}
      deadlock:
        text: Nothing is signed, and nothing is shut. A dog in another town learns to open a fridge, and by the end of the week the square is empty.
        record: The moment passed with nothing decided.
        outcome: []
        town: {publicity: -0.15}
        news:
          headline: FAME COMES TO LIDDEN, WAITS, LEAVES
          report: The crowds at Varga's have dispersed, the family having been unable to say what it wanted done with them. The council has collected two tons of litter and a pushchair. A man from away is selling mugs.
          for: It was nice while it lasted, and it's nice that it didn't.
          against: A hundred thousand people, and they couldn't sell them a cup of tea.
