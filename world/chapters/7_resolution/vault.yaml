# The vault as an option: who will not turn a key, and why; and what is behind the door.
# Of a cousin's holdouts the first that holds applies. A term that has been offered keeps its holdout in
# force, since its script makes the cousin come clean. `told_at_table` lets only two do so.
# If two must, Celeste and Felix drop their last objection, so that somebody is left to put the motion.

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
          pro: {celeste: "I want to see. I don't even want to announce it.", felix: "I'd like to. That's me saying so, not anyone else.", ines: "It's an open-ended commitment. I find that I'm open-ended.", dex: "Go on, then. I'm in. Which way does it turn?"}
          con: {celeste: "It's for good, that key. I'm not sure that I'm dressed for it.", felix: "It's rather a promise, isn't it? I've made so many.", ines: "It has no end date. I don't sign things with no end date.", dex: "That's saying I'll be here in ten years. I've never said I'll be here Tuesday."}
          holdouts:
            celeste:
              - when: term.amends_to_celeste == offered or (played.celeste_wronged and not came_clean.celeste and trust.celeste >= 0.55 and flag.told_at_table < 2)
                objects: You all know about me, and not from me. I won't stand at that door as the one who was found out.
                price: Let the caretaker say what was done to me, aloud, with no reasons. Then I'll tell it as I would have.
                met_by: [amends_to_celeste]
              - when: term.celeste_tells == offered or (secret.celeste == confessed and not came_clean.celeste and trust.celeste >= 0.4 and flag.told_at_table < 2)
                objects: That key says there's nothing you don't know about me. There is. The caretaker's heard it, and you three haven't.
                price: I'd have to tell them. At the table, if you stood by me, and I'd have to give up being the grand one.
                met_by: [celeste_tells]
              - when: [not came_clean.celeste, flag.told_at_table >= 2]
                objects: Two of us have been turned inside out at this table already. I have something to say too, and I will not go on third.
                price: Not tonight. It should have been done by daylight, when there was time.
              - when: [not came_clean.celeste, secret.celeste == exposed]
                objects: I had one thing to tell, and the caretaker told it. I'm not turning a key beside that.
                price: There isn't a price. I'd have to trust you a great deal more than I do, and it's late.
              - when: [not came_clean.celeste, secret.celeste == confessed]
                objects: There's something I've told the caretaker and not the family. I can't turn a key on that, and I can't say it with you all lined up.
                price: I ought to have been asked to come clean, quietly, by daylight, by someone I was sure of. It can't be done at a meeting.
              - when: not came_clean.celeste
                objects: Turn that key and it's for good, with no secrets. I have one. Nobody has ever got me alone and asked.
                price: Nothing that can be offered. Somebody would have had to find it out, and then get me to tell the others myself.
              - when: [not flag.felix_tempted, came_clean.celeste + came_clean.felix + came_clean.ines + came_clean.dex - flag.told_at_table >= 3]
                objects: I've been offered the Institute. If I turn that key I'm Odile's granddaughter until I die, and I'll never know if I was any good.
                price: Give me the winters in the city. Somebody else would have to do my half of the smiling.
                met_by: [city_season]
            felix:
              - when: term.amends_to_felix == offered or (played.felix_wronged and not came_clean.felix and trust.felix >= 0.55 and flag.told_at_table < 2)
                objects: Everyone knows what I did, and I never got to be sorry. It was all over before I'd opened my mouth.
                price: If the caretaker would say it was a rotten thing to do. In front of everyone. Then I could have my turn.
                met_by: [amends_to_felix]
              - when: term.felix_tells == offered or (secret.felix == confessed and not came_clean.felix and trust.felix >= 0.4 and flag.told_at_table < 2)
                objects: You'd be promising to keep me, and you don't know what you'd be keeping. The caretaker does.
                price: I'd have to tell them. I could do it at the table, if you didn't look away. They won't want me speaking for them afterwards.
                met_by: [felix_tells]
              - when: [not came_clean.felix, flag.told_at_table >= 2]
                objects: I've got one too, and I can't. Look at everybody's faces. They can't take a third.
                price: Not tonight. I ought to have done it in the daytime, when there was room.
              - when: [not came_clean.felix, secret.felix == exposed]
                objects: I was told on, by the caretaker. I keep saying it's forgotten, and I find I can't get the key out of my pocket.
                price: I'd love to name something. I'd have to trust you again, properly, and I've tried all day.
              - when: [not came_clean.felix, secret.felix == confessed]
                objects: There's a thing that only the caretaker knows, and I can't turn a key on it. And I can't say it to a whole table.
                price: It needed somebody I was sure of to ask me to come clean, in the daytime, with tea. I can't at a meeting.
              - when: not came_clean.felix
                objects: It's rather a promise, isn't it? And you don't know me. There's something I did, and I've got away with it, and it's horrible.
                price: There's nothing you can give me. I needed catching, and then I needed making to tell them.
              - when: [flag.felix_tempted, came_clean.celeste + came_clean.felix + came_clean.ines + came_clean.dex - flag.told_at_table >= 3]
                objects: There's a flat on the coast with one chair in it. If I turn that key I'll be running up and down these stairs with messages for ever.
                price: Let me live out, and never carry another message. Celeste would have to say things to people herself.
                met_by: [own_front_door]
            ines:
              - when: term.amends_to_ines == offered or (played.ines_wronged and not came_clean.ines and trust.ines >= 0.55 and flag.told_at_table < 2)
                objects: My conduct was reported by a third party. It has never been declared. I can't sign on that basis.
                price: A correction, from the caretaker, at the table, minuted. Then I'll make my own statement.
                met_by: [amends_to_ines]
              - when: term.ines_tells == offered or (secret.ines == confessed and not came_clean.ines and trust.ines >= 0.4 and flag.told_at_table < 2)
                objects: It would be signing that the books are true. There's an item. The caretaker has seen it, and the owners haven't.
                price: I should have to declare it. I could at the table, with you there. And then somebody else must countersign everything I do.
                met_by: [ines_tells]
              - when: [not came_clean.ines, flag.told_at_table >= 2]
                objects: I also have a statement outstanding. But the meeting has heard two, and isn't fit to hear another.
                price: Not tonight. It should have been taken earlier in the day.
              - when: [not came_clean.ines, secret.ines == exposed]
                objects: I was informed on, by the caretaker. I don't enter into open-ended commitments in that company.
                price: It isn't a matter of terms. The trust would have to be nearly all paid back, and it hasn't been.
              - when: [not came_clean.ines, secret.ines == confessed]
                objects: There's an item that I've disclosed to the caretaker only. I can't sign over it, and I can't take it as other business.
                price: I should have been asked to come clean, with notice, by someone I relied on. It can't be done from the floor.
              - when: not came_clean.ines
                objects: It would be signing for something, and I'm not fit to sign. I can't tell you why. It's been lying open on the desk all winter.
                price: There are no terms. It wanted somebody to audit me, and then to make me tell the others.
              - when: hardest == ines
                objects: I've been offered a salary. That key is the rest of my life, unpaid, with the office light on. I'm twenty-seven.
                price: Three days a week at Harbottle's, and Dex does his own paperwork. Or a wage here, if whoever asked me to stay can find one.
                met_by: [three_days, your_wage]
            dex:
              - when: term.amends_to_dex == offered or (played.dex_wronged and not came_clean.dex and trust.dex >= 0.55 and flag.told_at_table < 2)
                objects: You all know about the heron. Didn't get it from me, though. So I'm still the one who got caught.
                price: Caretaker says it was out of order. Out loud, at the table. Then I'll say my bit.
                met_by: [amends_to_dex]
              - when: term.dex_tells == offered or (secret.dex == confessed and not came_clean.dex and trust.dex >= 0.4 and flag.told_at_table < 2)
                objects: Can't. There's a thing I did. Caretaker knows, you lot don't, and I'm not turning a key on top of it.
                price: I'd have to say it. At the table, if you're stood there. And pay for it, out of the van money.
                met_by: [dex_tells]
              - when: [not came_clean.dex, flag.told_at_table >= 2]
                objects: Got one of my own to say. Not after those two, though. Nobody's got anything left.
                price: Not tonight. Should've done it in the day.
              - when: [not came_clean.dex, secret.dex == exposed]
                objects: Got grassed up by the caretaker. Not signing on for life with that stood behind me.
                price: Nothing. I'd have to trust you a lot more than this. Takes longer than you've got.
              - when: [not came_clean.dex, secret.dex == confessed]
                objects: There's a thing I told the caretaker. Not turning a key on top of it, and I'm not doing it in a meeting.
                price: Should've been asked to come clean. Daytime, by someone I'd go up a ladder for. Can't do it sat down.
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
            dex: All right. Ten years, whatever. Don't make a thing of it.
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
