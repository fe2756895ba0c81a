# The vault as an option: who will not turn a key, and why; and what is behind the door.
# Of a cousin's holdouts the first that holds applies. A term that has been offered keeps its holdout in
# force, since its script makes the cousin come clean. Only the last of the four can do so at the table,
# and on such a night Celeste and Felix drop their last objection.

chapters:
  7:
    # A secret that is exposed at tonight's table cannot also be forgiven there.
    scenes:
      celeste_wronged: {when: [secret.celeste == exposed, phase == day]}
      felix_wronged: {when: [secret.felix == exposed, phase == day]}
      ines_wronged: {when: [secret.ines == exposed, phase == day]}
      dex_wronged: {when: [secret.dex == exposed, phase == day]}
    motion:
      options:
        vault:
          name: opening the vault and going on together
          names: [open vault, open]
          cues: [vault, four keys]
          when: [flag.title_safe, knows.three_to_one, flag.peace_with_laszlo, fund >= 0, not crisis]
          stance: {celeste: -0.2, felix: -0.2, ines: -0.2, dex: -0.2}
          serves: [odile, family]
          facts: {last_page: odile, three_to_one: family, final_accounts: prudence}
          sways:
            - {when: came_clean.celeste, by: {celeste: 0.65}, because: she has nothing left to hide}
            - {when: came_clean.felix, by: {felix: 0.65}, because: he has nothing left to hide}
            - {when: came_clean.ines, by: {ines: 0.65}, because: she has nothing left to hide}
            - {when: came_clean.dex, by: {dex: 0.65}, because: he has nothing left to hide}
            - {when: deadlocks >= 2, by: {celeste: -0.1, felix: -0.1, ines: -0.1, dex: -0.1}, because: they have failed to agree too often}
            - {when: missed.the_reckoning, by: {celeste: -0.1, felix: -0.1, ines: -0.1, dex: -0.1}, because: you would not answer for yourself}
          pro: {celeste: "They know the worst of me, and they still pass the butter. I shan't get that anywhere else. Open it.", felix: "They've seen what I'm like, and they've kept me. I'd like to keep them back. That's me saying so, not anyone else.", ines: "I told them the worst figure I had, and I'm still here. It's an open-ended commitment, and I find that I'm open-ended.", dex: "Told you lot the worst thing I ever did, and nobody showed me the door. Never had that. So I'm stopping. Which way does it turn?"}
          con: {celeste: "It's for good, that key. I'm not sure that I'm dressed for it.", felix: "It's rather a promise, isn't it? I've made so many.", ines: "It has no end date. I don't sign things with no end date.", dex: "That's saying I'll be here in ten years. I've never said I'll be here Tuesday."}
          holdouts:
            celeste:
              - when: term.amends_to_celeste == offered or (played.celeste_wronged and not came_clean.celeste and trust.celeste >= 0.55 and came_clean.felix + came_clean.ines + came_clean.dex == 3)
                objects: You all know about me, and not from me. I won't stand at that door as the one who was found out.
                price: Nothing from the family. There's one person here who did me a wrong, and has never said so in front of people. I'm not going to write it for them.
                met_by: [amends_to_celeste]
              - when: term.celeste_tells == offered or (secret.celeste == confessed and not came_clean.celeste and trust.celeste >= 0.5 and came_clean.felix + came_clean.ines + came_clean.dex == 3)
                objects: That key says there's nothing you don't know about me. There is. The caretaker's heard it, and you three haven't.
                price: There's nothing to offer, and I shan't volunteer. I never could go on without a cue. It would have to come from somebody who knows, and it would have to be now.
                met_by: [celeste_tells]
              - when: [not came_clean.celeste, secret.celeste == confessed, came_clean.felix + came_clean.ines + came_clean.dex < 3]
                objects: I have something that I haven't told you, and from the faces I'm not the only one. I won't do it as part of a programme.
                price: Not tonight. It should have been done by daylight, when there was time.
              - when: [not came_clean.celeste, secret.celeste == exposed]
                objects: I had one thing to tell, and the caretaker told it. I'm not turning a key beside that.
                price: There isn't a price. I'd have to trust you a great deal more than I do, and it's late.
              - when: [not came_clean.celeste, secret.celeste == confessed]
                objects: There's something I've told the caretaker and not the family. I can't turn a key on that, and I can't say it with you all lined up.
                price: I ought to have been asked to come clean, quietly, by daylight, by someone I was sure of. I'm not sure enough of you to do it at a meeting.
              - when: not came_clean.celeste
                objects: Turn that key and it's for good, with no secrets. I have one. Nobody has ever got me alone and asked.
                price: Nothing that can be offered. Somebody would have had to find it out, and then get me to tell the others myself.
              - when: [not flag.felix_tempted, came_clean.celeste + came_clean.felix + came_clean.ines + came_clean.dex - flag.told_at_table == 4]
                objects: I've been offered the Institute. If I turn that key I'm Odile's granddaughter until I die, and I'll never know if I was any good.
                price: Give me the winters in the city. Somebody else would have to do my half of the smiling.
                met_by: [city_season]
            felix:
              - when: term.amends_to_felix == offered or (played.felix_wronged and not came_clean.felix and trust.felix >= 0.55 and came_clean.celeste + came_clean.ines + came_clean.dex == 3)
                objects: Everyone knows what I did, and I never got to be sorry. It was all over before I'd opened my mouth.
                price: I could have my turn, I think, if the person who told on me went first. I can't ask them to. It wouldn't count.
                met_by: [amends_to_felix]
              - when: term.felix_tells == offered or (secret.felix == confessed and not came_clean.felix and trust.felix >= 0.5 and came_clean.celeste + came_clean.ines + came_clean.dex == 3)
                objects: You'd be promising to keep me, and you don't know what you'd be keeping. The caretaker does.
                price: It isn't a thing you can give me. I can't start by myself, I've tried. But I never could refuse anybody who asked me straight out, and didn't look away.
                met_by: [felix_tells]
              - when: [not came_clean.felix, secret.felix == confessed, came_clean.celeste + came_clean.ines + came_clean.dex < 3]
                objects: There's something I haven't said, and I don't think it's only me. We can't all do it tonight. It would be like a raffle.
                price: Not tonight. I ought to have done it in the daytime, when there was room.
              - when: [not came_clean.felix, secret.felix == exposed]
                objects: I was told on, by the caretaker. I keep saying it's forgotten, and I find I can't get the key out of my pocket.
                price: I'd love to name something. I'd have to trust you again, properly, and I've tried all day.
              - when: [not came_clean.felix, secret.felix == confessed]
                objects: There's a thing that only the caretaker knows, and I can't turn a key on it. And I can't say it to a whole table.
                price: It needed somebody I was sure of to ask me to come clean, in the daytime, with tea. I'd have to be much surer of you to do it at a meeting.
              - when: not came_clean.felix
                objects: It's rather a promise, isn't it? And you don't know me. There's something I did, and I've got away with it, and it's horrible.
                price: There's nothing you can give me. I needed catching, and then I needed making to tell them.
              - when: [flag.felix_tempted, came_clean.celeste + came_clean.felix + came_clean.ines + came_clean.dex - flag.told_at_table == 4]
                objects: There's a flat on the coast with one chair in it. If I turn that key I'll be running up and down these stairs with messages for ever.
                price: Let me live out, and never carry another message. Celeste would have to say things to people herself.
                met_by: [own_front_door]
            ines:
              - when: [flag.caretaker_asked == ines, not flag.caretaker_answer or term.staying_for_ines == offered or term.going_for_ines == offered or term.evasion_for_ines == offered, came_clean.ines]
                objects: I shan't vote until the caretaker has said. I find that it affects the figures.
                price: It isn't a price, it's a question. Are you staying with us, or going? Either will do, if it's true. In your own words, please.
                met_by: [staying_for_ines, going_for_ines, evasion_for_ines]
              - when: term.amends_to_ines == offered or (played.ines_wronged and not came_clean.ines and trust.ines >= 0.55 and came_clean.celeste + came_clean.felix + came_clean.dex == 3)
                objects: My conduct was reported by a third party. It has never been declared. I can't sign on that basis.
                price: There is an apology outstanding, from the third party. It can't be invoiced. If it were made here, I could make my own statement.
                met_by: [amends_to_ines]
              - when: term.ines_tells == offered or (secret.ines == confessed and not came_clean.ines and trust.ines >= 0.5 and came_clean.celeste + came_clean.felix + came_clean.dex == 3)
                objects: It would be signing that the books are true. There's an item. The caretaker has seen it, and the owners haven't.
                price: There are no terms. I can't raise it myself. But if somebody who knew were to call on me, from the floor, I should be obliged to answer.
                met_by: [ines_tells]
              - when: [not came_clean.ines, secret.ines == confessed, came_clean.celeste + came_clean.felix + came_clean.dex < 3]
                objects: I have a statement outstanding, and I believe that I'm not alone. They can't be taken as a batch.
                price: Not tonight. It should have been taken earlier in the day.
              - when: [not came_clean.ines, secret.ines == exposed]
                objects: I was informed on, by the caretaker. I don't enter into open-ended commitments in that company.
                price: It isn't a matter of terms. The trust would have to be nearly all paid back, and it hasn't been.
              - when: [not came_clean.ines, secret.ines == confessed]
                objects: There's an item that I've disclosed to the caretaker only. I can't sign over it, and I can't take it as other business.
                price: I should have been asked to come clean, with notice, by someone I relied on. I don't rely on you enough to do it from the floor.
              - when: not came_clean.ines
                objects: It would be signing for something, and I'm not fit to sign. I can't tell you why. It's been lying open on the desk all winter.
                price: There are no terms. It wanted somebody to audit me, and then to make me tell the others.
              - when: hardest == ines
                objects: I've been offered a salary. That key is the rest of my life, unpaid, with the office light on. I'm twenty-seven.
                price: Three days a week at Harbottle's, and Dex does his own paperwork. Or a wage here, if whoever asked me to stay can find one.
                met_by: [three_days, your_wage]
            dex:
              - when: [flag.caretaker_asked == dex, not flag.caretaker_answer or term.staying_for_dex == offered or term.going_for_dex == offered or term.evasion_for_dex == offered, came_clean.dex]
                objects: Hand's staying down till the caretaker's said.
                price: Nothing. It's just a question. You staying with us, or going? Either's all right. Just say it.
                met_by: [staying_for_dex, going_for_dex, evasion_for_dex]
              - when: term.amends_to_dex == offered or (played.dex_wronged and not came_clean.dex and trust.dex >= 0.55 and came_clean.celeste + came_clean.felix + came_clean.ines == 3)
                objects: You all know about the heron. Didn't get it from me, though. So I'm still the one who got caught.
                price: Somebody here knows they were out of order. They say it, out loud, off their own bat. Then I'll say my bit.
                met_by: [amends_to_dex]
              - when: term.dex_tells == offered or (secret.dex == confessed and not came_clean.dex and trust.dex >= 0.5 and came_clean.celeste + came_clean.felix + came_clean.ines == 3)
                objects: Can't. There's a thing I did. Caretaker knows, you lot don't, and I'm not turning a key on top of it.
                price: No price. Just can't get it started. Like the mower. Wants somebody who knows to give it a pull, and stay stood there.
                met_by: [dex_tells]
              - when: [not came_clean.dex, secret.dex == confessed, came_clean.celeste + came_clean.felix + came_clean.ines < 3]
                objects: Got a thing I've not said. Not the only one, either. Not queuing up to do it.
                price: Not tonight. Should've done it in the day.
              - when: [not came_clean.dex, secret.dex == exposed]
                objects: Got grassed up by the caretaker. Not signing on for life with that stood behind me.
                price: Nothing. I'd have to trust you a lot more than this. Takes longer than you've got.
              - when: [not came_clean.dex, secret.dex == confessed]
                objects: There's a thing I told the caretaker. Not turning a key on top of it, and I'm not doing it in a meeting.
                price: Should've been asked to come clean. Daytime, by someone I'd go up a ladder for. Not sure enough of you to do it sat down.
              - when: not came_clean.dex
                objects: Somebody else have my key. You wouldn't want me in on it, if you knew. And you don't, because nobody's put it to me.
                price: No price. Somebody'd have had to work it out, and have it out with me, and then make me tell the rest.
              - when: hardest == dex
                objects: There's a boat going Monday. That key says I'm here in ten years, and I've not even got a bed.
                price: Summers on the barge, and Ines pays a roofer. Or a proper room with a door, if whoever asked me to stay has got one.
                met_by: [barge_summers, your_rooms]
          yields:
            celeste: Very well. I've never promised anything that I meant to be there for. It feels like new shoes.
            felix: Yes. I haven't looked round to see what anyone else is saying. Yes.
            ines: I've no further objections. I've looked.
            dex: All right. You know what I did and you've still laid me a place. Ten years, whatever. Don't make a thing of it.
          retorts:
            celeste: {dex: "We've seen you in the mornings, Celeste. We're still here.", ines: "Take your time. I've allowed until ten."}
            felix: {celeste: "Felix, we don't keep you for being nice. It's quite wearing.", dex: "Just say what you think, mate. We'll live."}
            ines: {felix: "You're allowed to be a person, you know. We checked.", celeste: "There's no door without you, Ines. I've hated that for months."}
            dex: {ines: "It takes four, Dex. I've tried it on paper with three.", felix: "We'd notice, you know. If it was three."}
          granted:
            last_page: {celeste: "She thought we might. She actually thought we might.", felix: "Look at the writing. That must have taken her all afternoon.", ines: "I wasn't hoping. I had it down at nil.", dex: "That's her, all right. Bossing a door."}
            three_to_one: {celeste: "So it was never about not trusting us.", felix: "Nobody's to be the one. Oh, the poor woman.", ines: "Then it isn't bad drafting. It's an apology."}
            final_accounts: {ines: "Two years. I did check it, in case I was only wishing."}
          rebuttals:
            three_to_one: {dex: "So she lost a brother and I've got to stay put. That's her debt, that is."}
            final_accounts: {celeste: "I will not be moved to tears by a projection."}
          text: Nobody says anything. Four keys are laid on the table, to wait until the last item is done.
          record: They laid four keys on the table.
          outcome: [partnership]
          then: {start: the_vault}

    set_pieces:
      the_vault:
        title: The Vault
        room: hall
        cast: [celeste, felix, ines, dex, marcus, bezalel]
        moments:
          door:
            script:
              - They take their places, an arm's length further apart than people can hold hands.
              - {marcus: "Before you do. There were four had those keys before you, and I helped three of them vote out the fourth. I'll tell it properly after. I only didn't want to be the last one hiding something.", when: [not came_clean.marcus, secret.marcus != exposed], then: {come_clean: marcus}}
              - {text: "Somebody has fetched Laszlo from the forge. He gets as far as the doorway, and takes off his hat.", when: flag.laszlo_home}
              - bezalel: Together. Quarter turn. Don't force it.
              - It takes three tries, because Celeste goes on "two". Then the bolt slides, as sweetly as if it had been made yesterday, and Bezalel breathes out.
              - Inside there is a kitchen chair, and on the chair a bell the size of a pear. It is the trial casting for the one in the yard, and it has no crack.
              - Four names are scratched round the lip, hers and her sisters' and Tibor's. Under them, in a shakier hand, are four more.
              - ines: There's a label. "It only rings if nobody is holding it." And there's a gap, after Dex. About an inch.
              - Dex finds a nail in his pocket. He looks at the others, and for once nobody needs persuading. He holds it out to you.
            choices:
              own_name:
                label: Scratch your own name
                said: [My own name, I write my name, Mine]
                script:
                  - It takes longer than you expect, and you have to go small at the end.
                  - celeste: Is that how it's spelt? All these years.
              laszlos_name:
                label: Scratch Laszlo's name
                said: [Laszlo, I write Laszlo's name, Tibor's son]
                script:
                  - You put it where the gap is, which turns out to be directly under his father's.
                  - {thursday_laszlo: "(He comes in from the doorway.) There's a Z in it. Yes. That's right.", when: flag.laszlo_home}
                  - {felix: "I'll ring him. No, I'll go round.", when: not flag.laszlo_home}
              marcuss_name:
                label: Give the nail to Marcus
                said: [Marcus, I give it to Marcus, Marcus should do it]
                script:
                  - Marcus turns the bell until he comes to Tibor. He does not use the gap. He makes a very small M, close up beside the R, where there is hardly room.
                  - marcus: I was only walking past with a bucket.
            silence:
              script: [You give the nail back. There may be children., {ines: "A contingency. Quite right."}]
          ringing:
            script:
              - Celeste tries it, and it clanks. So does Ines. They stand and look at it for some time.
              - Then Dex finds a bit of string, and ties it to the hook of the crane, and takes his hand away.
        then: {end: four_keys}
