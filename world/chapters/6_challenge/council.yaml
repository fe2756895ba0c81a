# Chapter 6's council. Whoever is still packed holds out against everything, ahead of any other objection.
# The pair who quarrelled do not haggle, and of the other two only the `hardest` has a price.
# What can be said to the one who is packed is in true_words.yaml.

chapters:
  6:
    motion:
      id: summons
      asks: How do they answer the summons?
      moves: 5
      options:
        contest:
          name: fighting it in court
          names: [fight, court]
          cues: [contest, court]
          stance: {celeste: 0.8, felix: -0.25, ines: -0.2, dex: 0.2}
          serves: [odile, work]
          facts: {release: prudence, aunts_letters: family}
          manner: risk_taking
          sways:
            - &held {when: flag.row_held, by: {celeste: 0.08, felix: 0.08, ines: 0.08, dex: 0.08}, because: you kept the row from spreading}
            - &mended {when: flag.row_mended, by: {celeste: 0.05, felix: 0.05, ines: 0.05, dex: 0.05}, because: nobody wants another row today}
            - &celeste_sorry {when: flag.row_sayer == celeste, by: {celeste: 0.35}, because: she has said enough for one day}
            - &felix_sorry {when: flag.row_sayer == felix, by: {felix: 0.35}, because: he has said enough for one day}
            - &ines_sorry {when: flag.row_sayer == ines, by: {ines: 0.35}, because: she has said enough for one day}
            - &dex_sorry {when: flag.row_sayer == dex, by: {dex: 0.35}, because: he has said enough for one day}
            - &celeste_staying {when: [flag.row_hurt == celeste, flag.row_mended], by: {celeste: 0.7}, because: she has unpacked}
            - &felix_staying {when: [flag.row_hurt == felix, flag.row_mended], by: {felix: 0.7}, because: he has unpacked}
            - &ines_staying {when: [flag.row_hurt == ines, flag.row_mended], by: {ines: 0.7}, because: she has unpacked}
            - &dex_staying {when: [flag.row_hurt == dex, flag.row_mended], by: {dex: 0.7}, because: he has unpacked}
            - {when: flag.release_pinned, by: {ines: 0.3, dex: 0.2}, because: they have read Tibor's release}
            - {when: flag.laszlo_alone, by: {felix: 0.2, ines: 0.15}, because: Laszlo stands alone now}
            - {when: flag.unable_to_manage, by: {ines: -0.2}, because: they never answered his first letter}
          holdouts:
            celeste:
              - &celeste_let_off
                when: [flag.row_let_off, flag.row_sayer == celeste]
                objects: "No. I said the worst thing that I could think of, and I'm to be let off with a signature? I can't have it. I should be so grateful that I'd never speak to any of you again."
                price: "Don't forgive me, darling, give me something to do. Something heavy, with stairs in it."
                met_by: celeste_carries
              - &celeste_packed
                when: [flag.row_hurt == celeste, not flag.row_mended or term.word_to_celeste == offered]
                objects: I haven't read it, and it's no use improving it. I don't sign on the same page as {flag.row_sayer_name}. I might be laughed at.
                price: Nothing that you can amend. All day I've been told that I'm marvellous, and not one person has wanted to know what I think. Failing that, I'll have it read into the minutes, and we can all live with it.
                met_by: [word_to_celeste, minute_impression, minute_the_eye]
            felix:
              - &felix_let_off
                when: [flag.row_let_off, flag.row_sayer == felix]
                objects: "Oh, don't. Don't all be nice. If it's just all right, then I did it for nothing, and I might do it again."
                price: "Couldn't I be punished? Only a bit. There's a suitcase there that somebody's got to get back upstairs."
                met_by: felix_carries
              - &felix_packed
                when: [flag.row_hurt == felix, not flag.row_mended or term.word_to_felix == offered]
                objects: I'm sure it's a lovely answer, whichever it is. Only it wants somebody to be there to sign it, and I gather that there isn't.
                price: Nothing! It's fine. I keep saying that it's fine, and everybody keeps believing me. Or Ines could read it into the minutes, and then we'd always have it.
                met_by: [word_to_felix, minute_nobody_there]
              - when: hardest == felix and flag.row_hurt != felix and flag.row_sayer != felix
                objects: I'd have to stand up and swear things with him looking at me. And then he'll just be somewhere, beaten, and nobody will go round.
                price: Either somebody else goes in the witness box, or you promise me that you'll go and see him afterwards.
                met_by: [marcus_sworn, tell_laszlo_yourself]
            ines:
              - &ines_let_off
                when: [flag.row_let_off, flag.row_sayer == ines]
                objects: "I'm sorry, I can't sign yet. What I said has been written off, and I haven't paid anything. It's out by the whole amount."
                price: "I'd like to be set a task. There's a suitcase in this room that belongs on another floor."
                met_by: ines_carries
              - &ines_packed
                when: [flag.row_hurt == ines, not flag.row_mended or term.word_to_ines == offered]
                objects: I have no view on the summons. I'm here to hand over, and I can't bind a firm that I'm leaving.
                price: It isn't a matter of terms. I've been told all day that I'm useful, and so is the boiler. If nobody has anything else to say to me, {flag.row_sayer_name} can read this morning into the minutes, and sign it.
                met_by: [word_to_ines, minute_parking_meter, minute_four_nights]
              - when: [&ines_digs_in hardest == ines and flag.row_hurt != ines and flag.row_sayer != ines, flag.release_pinned]
                objects: I've seen it on a fork. I won't go to law on a paper that nobody has had the stomach to read out.
                price: Put the release before this table, pencil and all. Or let Celeste stake her own money.
                met_by: [release, celestes_surety]
              - when: *ines_digs_in
                objects: On what evidence? A feeling is not an exhibit.
                price: Something with Tibor's name on the bottom. Failing that, Celeste stakes her own money on her own war.
                met_by: [release, celestes_surety]
            dex:
              - &dex_let_off
                when: [flag.row_let_off, flag.row_sayer == dex]
                objects: "Hang on. That's it? I say that, and it's just, here's a pen? Can't sit here with that."
                price: "Give us a job. Anything. That case wants taking back up, for a start."
                met_by: dex_carries
              - &dex_packed
                when: [flag.row_hurt == dex, not flag.row_mended or term.word_to_dex == offered]
                objects: Don't care what it says. Don't need me, do you? Get a man in.
                price: Not after anything. Four months I've been round this place with a screwdriver, and I don't reckon anyone could name one thing. If they can't, he reads it into the minutes, with the lights on.
                met_by: [word_to_dex, minute_a_man_in]
              - when: &dex_digs_in hardest == dex and flag.row_hurt != dex and flag.row_sayer != dex
                objects: Lawyers get paid out of the roof. Everything does. It's me that's under it in January.
                price: Take the roof money out of Felix's parties, where nobody can get at it. Or show me it'd be over in a morning.
                met_by: [roof_before_tea, release]
          pro: {celeste: "Fight, of course. It's our house, and I've already chosen the hat.", dex: "Court. Then it's settled by somebody who doesn't live here, and it stays settled.", felix: "If we pay him he'll go away, and that's the last we'll see of him. At least in court he'll have to be in the room.", ines: "Four thousand to fight is the smallest figure on the table. I don't like it, but I can't unsee it."}
          con: {felix: "Even if we win, we'll have beaten him.", ines: "It's a coin toss, at three hundred an hour.", dex: "Suits. Months of suits."}
          yields:
            celeste: Very well. It's our house, and I'd sooner fight for it beside you lot than not fight.
            felix: All right. I shan't enjoy winning. I'd like that minuted, actually.
            ines: Then it's a risk, and not merely a mood. I can sign a risk.
            dex: Go on, then. It's our house. I've had my arm down most of it.
          retorts:
            felix: {celeste: "He has sued us, Felix. It has a crest on it. Feelings will have to wait."}
            ines: {celeste: "We've been here fifty years, Ines. Sign, and I'll be insufferable on your behalf."}
            dex: {celeste: "If we don't answer, Dex, there won't be a roof to argue under."}
          granted:
            release: {ines: "Dated, and two witnesses. Oh, that's beautiful. Oh, the poor man.", dex: "That's that, then. Wish he hadn't put the pencil bit."}
            aunts_letters: {ines: "So he can't say that he speaks for the family. That's worth something."}
          rebuttals:
            release: {felix: "It says not to let him see it. It's the only thing his father ever asked us for."}
            aunts_letters: {felix: "Yes, he's got nobody. That isn't making me want to sue him."}
          text: They sign, and Mr Pell sighs, and orders more ribbon.
          record: They went to court.
          outcome: [cost]
          town: {publicity: -0.2}
          then: {fund: -4000, start: pells_door}
          news:
            headline: VARGA V. VARGA, VARGA, VARGA AND VARGA
            report: The foundry heirs have met their uncle in court. The public gallery, which seats nine, was described as packed.
            for: Somebody wants your house, you don't give him a biscuit.
            against: That's a family paying two strangers to have its row for it.
        settle:
          name: settling on friendly terms
          cues: [settle*, terms, deal]
          when: decision.relatives == talk
          stance: {celeste: -0.2, felix: 0.8, ines: 0.3, dex: -0.2}
          serves: [prudence, family]
          facts: {thin_ice: money, what_he_came_for: family, his_fathers_apron: odile, cost_of_court: money, laszlo_lonely: family, real_message: odile}
          manner: conservative
          sways:
            - *held
            - *mended
            - *celeste_sorry
            - *felix_sorry
            - *ines_sorry
            - *dex_sorry
            - *celeste_staying
            - *felix_staying
            - *ines_staying
            - *dex_staying
            - &could_win {when: flag.release_pinned, by: {ines: -0.2, dex: -0.15}, because: they know that they could win}
          holdouts:
            celeste:
              - *celeste_let_off
              - *celeste_packed
              - &celeste_could_win
                when: [flag.release_pinned, flag.row_hurt != celeste]
                objects: We have a paper that would flatten him, and you want me to give him a present.
                price: If I'm to throw away a victory I want something that I can stand in. The east wing. Nothing else will do, not now.
                met_by: [east_wing_hers]
              - &celeste_proud
                when: &celeste_digs_in hardest == celeste and flag.row_hurt != celeste and flag.row_sayer != celeste
                objects: Pay him for our own house? It says that she stole it, and that I hadn't the nerve to deny it.
                price: Have him sign that she did no wrong. Or tell the Observer that the cowardice was yours. Or give me the east wing, and I'll be too busy to mind.
                met_by: [no_wrong_clause, own_the_climbdown, east_wing_hers]
            felix: [*felix_let_off, *felix_packed]
            ines:
              - *ines_let_off
              - *ines_packed
              - &ines_short
                when: *ines_digs_in
                objects: I'm for peace. But it's a hole in the fund with nothing coming in to fill it, and I've had one of those.
                price: New money. A year's rent from the forge, or something out of Celeste's own pocket.
                met_by: [forge_levy, celestes_surety]
            dex:
              - *dex_let_off
              - *dex_packed
              - when: *dex_digs_in
                objects: That's the roof, going to a bloke who does flats. He doesn't even like the place.
                price: Pay for the roof out of Felix's parties. Or show me he's after something here that isn't money.
                met_by: [roof_before_tea, what_he_came_for, his_fathers_apron, laszlo_lonely, real_message]
          pro: {felix: "I've still got his number. He'd take less than he says; he only wants to be asked.", celeste: "Ring him. I've seen one family row today, and I couldn't sit through another in a hat.", ines: "It's half what he asks, and no judge. I'd take that from a stranger.", dex: "Ring him. Cheaper than suits, and he's only got us."}
          con: {celeste: "Pay him for our own house?", dex: "Feels like losing, with extra steps.", ines: "It's nine thousand dollars. I have feelings about that figure."}
          yields:
            celeste: Ring him, then. I shall be in the room, but looking out of the window.
            felix: Yes, ring him. Nobody should have to sit by a telephone.
            ines: Then it balances, nearly. I'd like to be there when it's over.
            dex: Fine. Ring him. Tell him to wipe his feet.
          retorts:
            celeste: {felix: "He's our uncle, Celeste. It's one telephone call."}
            ines: {felix: "It's the only thing we've ever bought that might come to Christmas."}
            dex: {felix: "He rings most mornings, Dex. Nobody rings most mornings about flats."}
          granted:
            thin_ice: {dex: "Nothing? Not even the ladders?"}
            his_fathers_apron: {dex: "He smelled it? I do that with her gloves. All right."}
            what_he_came_for: {dex: "Fifty years he's had that key on him. That's not a bloke who does flats."}
            cost_of_court: {dex: "More than the roof. For talking."}
            laszlo_lonely: {dex: "Three lunches about his dad. Christ."}
            real_message: {dex: "That's what she said? That's all of it? Then somebody'd better."}
          rebuttals:
            thin_ice: {celeste: "Ines has forecast nine of our last two disasters."}
            cost_of_court: {celeste: "Everything worth doing costs more than the roof."}
          text:
            - Felix rings the number. It is answered on the first ring, as though someone had been sitting by it since the summons went in the post.
            - &kept_back {when: [knows.release, not flag.release_out], text: "The packet stays in your coat. You have let them pay for something that they already owned, and Laszlo will go on having had a father who fought."}
          record: They rang Laszlo, and settled.
          outcome: [cost]
          town: {publicity: 0.1}
          then: {fund: -9000, flags: {title_safe: true, peace_with_laszlo: true}}
          news:
            headline: FOUNDRY FEUD ENDS BY TELEPHONE
            report: Mr L. Varga has withdrawn his claim for an undisclosed sum, which is nine thousand dollars. The call is understood to have lasted two hours, of which the business took five minutes.
            for: They rang him up. Fifty years, and it was a local call.
            against: I've an uncle. I hope he doesn't take the paper.
        pay_up:
          name: paying what he asks
          names: [pay]
          cues: [pay up|him]
          when: decision.relatives != talk
          stance: {celeste: -0.2, felix: 0.75, ines: 0.3, dex: -0.25}
          serves: [prudence, work]
          facts: {thin_ice: money, cost_of_court: money}
          manner: conservative
          sways: [*held, *mended, *could_win, *celeste_sorry, *felix_sorry, *ines_sorry, *dex_sorry, *celeste_staying, *felix_staying, *ines_staying, *dex_staying]
          holdouts:
            celeste: [*celeste_let_off, *celeste_packed, *celeste_could_win, *celeste_proud]
            felix: [*felix_let_off, *felix_packed]
            ines: [*ines_let_off, *ines_packed, *ines_short]
            dex:
              - *dex_let_off
              - *dex_packed
              - when: *dex_digs_in
                objects: Eighteen thousand. That's every slate on the building.
                price: Pay for the roof out of Felix's parties. Or show me in figures that fighting's worse.
                met_by: [roof_before_tea, thin_ice]
          pro: {felix: "Nobody has to be cross-examined. I'd pay that for a quiet Easter.", ines: "It's a great deal of money, and then it's over. I like things that are over.", celeste: "Pay him. I heard what we're like at breakfast, and I won't have it done under oath.", dex: "Pay it. Can't lose the building if we've paid for it twice."}
          con: {celeste: "I'd sooner burn it in the yard, where at least people could watch.", dex: "That's every slate on the building.", ines: "He hasn't even been asked for a discount."}
          yields:
            celeste: Pay him. But I'm not signing in my good ink.
            felix: Yes, pay. I only wish that it came with a card.
            ines: I'll write the cheque. Somebody stand behind me and count the noughts.
            dex: Pay it, then. I'll get more buckets.
          retorts:
            celeste: {felix: "It says that we'd like to stop. People do."}
            ines: {felix: "It's a smaller hole than the one where the building was."}
            dex: {felix: "It's this or flats, Dex. With somebody else's gutters."}
          granted:
            thin_ice: {dex: "Nought. She's ruled under it and everything."}
            cost_of_court: {dex: "So it's the roof either way, and this way's quicker."}
          rebuttals:
            thin_ice: {celeste: "That's if we lose. I've never been able to picture it."}
          text:
            - The cheque is acknowledged by a clerk. Laszlo does not write.
            - *kept_back
          record: They paid Laszlo all that he asked.
          outcome: [expense]
          town: {quality: -0.1}
          then: {fund: -18000, flags: {title_safe: true}}
          news:
            headline: GALLERY PAYS IN FULL
            report: The claim on the foundry has been met to the dollar. Mr L. Varga, asked if he was satisfied, said that he supposed he must be.
            for: It's paid and it's theirs. You can sleep on that.
            against: All that money, and I hear they've turned the heating off in the seascapes.
        welcome:
          name: giving Laszlo his father's paintings
          names: [give paintings]
          cues: [give him|laszlo, welcome]
          when: [knows.three_to_one, flag.paintings_sold == false]
          stance: {celeste: -0.2, felix: 0.8, ines: -0.25, dex: 0.3}
          serves: [family, odile]
          facts: {three_to_one: odile, bought_in_secret: odile, laszlo_lonely: family, real_message: odile, his_fathers_apron: family, thin_ice: prudence, release: prudence}
          sways: [*held, *mended, *could_win, *celeste_sorry, *felix_sorry, *ines_sorry, *dex_sorry, *celeste_staying, *felix_staying, *ines_staying, *dex_staying]
          holdouts:
            celeste:
              - *celeste_let_off
              - *celeste_packed
              - *celeste_could_win
              - when: *celeste_digs_in
                objects: The only great thing that ever happened to me, and you want it gift-wrapped. I'll be the woman who had them and lost her nerve.
                price: Give me the east wing, to begin again in. Or tell the Observer that the nerve was yours. Or tell me what on earth this family ever did to that man.
                met_by: [east_wing_hers, own_the_climbdown, three_to_one]
            felix: [*felix_let_off, *felix_packed]
            ines:
              - *ines_let_off
              - *ines_packed
              - when: [*ines_digs_in, knows.release]
                objects: A gift that size is an admission. He could take the pictures and come back for the quarter.
                price: Proof that he has no claim to come back with. Or a reserve against it, and the only one left to ask is Bezalel.
                met_by: [release, forge_levy]
              - when: *ines_digs_in
                objects: That's eighty per cent of the assets, for a gesture. There'd be nothing behind us at all.
                price: Put something behind us. A year's rent from the forge, or Celeste's own money.
                met_by: [forge_levy, celestes_surety]
            dex: [*dex_let_off, *dex_packed]
          pro: {felix: "He doesn't want the building. He wants somebody to say that his father was here.", dex: "They're his dad's. It's not complicated.", celeste: "Give them to him. I've had them a month and he's had nothing for fifty years. And it's the one gesture that nobody could ever top.", ines: "It ends the claim, and not a dollar leaves the fund. I'm also told that it's right."}
          con: {celeste: "I found the wall that they were going on.", ines: "That's eighty per cent of the assets, for a gesture.", dex: "He gets the pictures, and I get what?"}
          yields:
            celeste: Oh, let him have them. To me they're a triumph, and to him they're his father. Even I can see which is the better claim.
            felix: Yes. Of course yes. Somebody ought to go and fetch him in.
            ines: I shall have to enter it under something. There's a column called Goodwill. I've never had a use for it.
            dex: Go on, then. They're his dad's.
          retorts:
            celeste: {felix: "Whatever's been done to us, Celeste, it was done to him first.", dex: "It's his dad, Celeste. You had them a month."}
            ines: {felix: "It's only pictures, Ines. We didn't know that we had them until Dex missed a pipe."}
          granted:
            three_to_one: {celeste: "She did that? And then made us... Oh. That's what we're for.", ines: "Three to one. So the will is a correction.", dex: "Her own brother. Give him the lot."}
            bought_in_secret: {dex: "Every one. And never said. That's her all over.", ines: "Then they were never an investment. They were maintenance."}
            laszlo_lonely: {dex: "Never mentioned money? Him?"}
            real_message: {dex: "Well, that's an order, that is."}
            his_fathers_apron: {dex: "I do that with her gloves."}
            release: {ines: "Then we owe him nothing, and it really would be a present. I've never been able to afford one."}
            thin_ice: {ines: "Yes. I did say that, didn't I."}
          rebuttals:
            release: {celeste: "You've had that in your hand, and you're asking me to surrender?"}
            thin_ice: {celeste: "So we're to avoid losing everything by giving it away."}
          text: >-
            Marcus takes the message round. Laszlo comes that night, in his slippers, and goes along
            the pictures with his hands behind him, like a boy who has been told not to touch. He
            asks if they might stay where they are, and if he might come on Thursdays.
          record: They gave Laszlo the paintings, and he left them where they were.
          outcome: [partnership]
          town: {publicity: 0.3}
          then: {flags: {title_safe: true, laszlo_home: true, peace_with_laszlo: true}, trust: {marcus: 0.2, bezalel: 0.1, felix: 0.05}, because: Tibor's son was brought home}
          news:
            headline: BELLS GO TO PAINTER'S SON, STAY PUT
            report: The Varga heirs have given away their most valuable possession, which has not moved. Mr L. Varga was seen crossing the square at eleven at night in his slippers.
            for: I remember him at that gate in short trousers. About time somebody opened it.
            against: Sue your family and get a fortune in pictures. It's a lesson to us all.
        sell_up:
          name: selling the building and splitting the money
          names: [sell]
          cues: [sell up, sell the building|place]
          final: true
          stance: {celeste: -0.7, felix: -0.1, ines: 0.6, dex: -0.2}
          serves: [money, family, prudence]
          facts: {thin_ice: money, cost_of_court: money, running_costs: money}
          sways: [{when: flag.got_at_dex, by: {dex: 0.5}, because: he has been thinking about that van}, *could_win]
          holdouts:
            celeste:
              - *celeste_let_off
              - *celeste_packed
              - objects: Then what was I for? In ten years nobody will know that we were here.
                price: The name stays over the gate. Whatever it takes off the price.
                met_by: [name_on_the_gate]
            felix: [*felix_let_off, *felix_packed]
            ines: [*ines_let_off, *ines_packed]
            dex:
              - *dex_let_off
              - *dex_packed
              - objects: I've only just got the gutters right.
                price: Show me it can't be saved. Figures. I'll actually look.
                met_by: [thin_ice, running_costs]
          pro: {ines: "We could stop. I only say it because nobody has. We're allowed to stop."}
          con: {celeste: "Then what was I for?", felix: "Where would we have Christmas?", dex: "I've only just got the gutters right."}
          yields:
            celeste: I'm so tired. I hadn't noticed until you offered.
            felix: If everyone wants to. We'll keep in touch. People say that, don't they?
            ines: Yes. I thought that I'd feel it more as a relief.
            dex: Right. Well. I know how to do this bit.
          retorts:
            celeste: {ines: "You could start again, Celeste. You'd have the capital."}
            dex: {ines: "It would buy a van, Dex. It would buy four."}
          granted:
            thin_ice: {dex: "That's it, is it? That's the bottom."}
            running_costs: {dex: "Every month? Even when nothing breaks?"}
            cost_of_court: {felix: "Eighteen months of this morning. No."}
          rebuttals:
            thin_ice: {celeste: "She had less than nothing once, and she bought a Dane."}
          text: It is the quietest vote that they have ever taken. Afterwards nobody gets up.
          record: They agreed to the sale of the building.
          outcome: []
          town: {identity: 0.9}
          then: {money: {celeste: 60000, felix: 60000, ines: 60000, dex: 60000}}
          news:
            headline: FOUNDRY SOLD
            report: The Varga gallery is to close after fifty years. The bell is included.
            for: They're young. Let them have their lives.
            against: I never went in, but I liked it being there.
      deadlock:
        text: The form goes back under the fork, where it will still be at nine tomorrow. Laszlo has won without coming.
        record: The summons went unanswered.
        outcome: []
        town: {publicity: -0.15}
        then: {start: pells_door}
        news:
          headline: NO ANSWER FROM THE FOUNDRY
          report: The name of Varga was called three times in the county court, and only the plaintiff's side stood up. Bailiffs have since been seen to measure the gate.
          for: If they can't all mean it, better not to sign.
          against: It wanted four names. My cat could have got three.
