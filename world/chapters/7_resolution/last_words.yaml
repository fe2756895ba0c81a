# Terms by which a secret is told, or a betrayal owned, at the last table. None is ever in the menu.
# What has been said cannot be unsaid, so the scripts carry their effects whether or not the vote passes.

chapters:
  7:
    motion:
      terms:
        celeste_tells:
          name: Celeste's own confession
          label: Ask Celeste to tell them now
          names: [celeste's confession, confession]
          to: celeste
          cost: she tells them now, and never again speaks for the family alone
          suggested: &never phase == day
          said:
            - Celeste, tell them
            - Tell them now, Celeste
            - Celeste has something to tell you
            - Say it, Celeste, I'm with you
            - Celeste, come clean
            - Ask Celeste to come clean
            - Celeste, will you tell them what you told me?
            - Celeste, is there something you want to say?
            - Go on, Celeste
            - It's time to tell them the truth
            - Celeste, tell them your secret
            - Own up, Celeste
            - Celeste, confess
            - You can do it, I'm right here
            - Celeste, what have you not told them?
          script:
            - You come round the table, and stand where she can see you. Nobody else moves.
            - {celeste: "(She stays sitting down.) I promised this hall to Halloran Mutual. Before the funeral. He asked if I could speak for the family, and I said I could.", when: variant.celeste == sponsor}
            - {celeste: "(She stays sitting down.) I didn't give up anything to come here. I was sacked. My great show lost a fortune, and I came with no job and no flat, and slept in the tower.", when: variant.celeste == sacked}
            - {ines: "Six months. You let me plan around you for six months.", to: celeste}
            - {celeste: "Yes. So I shan't speak for us again, unless one of you is there to kick me.", to: ines, then: {come_clean: celeste, add: {told_at_table: 1}, reputation: {celeste: -3}, trust: {ines.celeste: -0.08}}}
        felix_tells:
          name: Felix's own confession
          label: Ask Felix to tell them now
          names: [felix's confession, confession]
          to: felix
          cost: he tells them now, and Dex may not forgive it
          suggested: *never
          said:
            - Felix, tell them
            - Tell them now, Felix
            - Felix has something to tell you
            - Say it, Felix, I'm with you
            - Felix, come clean
            - Ask Felix to come clean
            - Felix, will you tell them what you told me?
            - Felix, is there something you want to say?
            - Go on, Felix
            - It's time to tell them the truth
            - Felix, tell them your secret
            - Own up, Felix
            - Felix, confess
            - You can do it, I'm right here
            - Felix, what have you not told them?
          script:
            - You come round the table, and stand where he can see you. Nobody else moves.
            - {felix: "I had lunch with Laszlo. Three times, when he was after the building. He asked which of you would sell, and I said Dex might.", when: variant.felix == lunches}
            - {dex: "Might have, too. Didn't need you saying it.", to: felix, when: variant.felix == lunches}
            - {felix: "Those messages I brought you, when she was dying. I made them up. All she said was, \"Somebody ask Laszlo to lunch.\"", when: variant.felix == messages}
            - {dex: "I've got mine written down. It's in my wallet.", to: felix, when: variant.felix == messages}
            - {ines: "I had it laminated, Felix. I asked you twice, and I had it laminated. It can't even be torn up.", to: felix, when: [variant.felix == messages, flag.felix_tries >= 2]}
            - {ines: "I asked you if it was accurate. I had it in my hand, and I asked you.", to: felix, when: [variant.felix == messages, flag.felix_tries == 1]}
            - {ines: "Mine's on a card. I read it before I open the post.", to: felix, when: [variant.felix == messages, not flag.felix_tries]}
            - {felix: "It says that she'd checked, and it was all right. It was me that checked. I looked in every night, and you were all right. I ought to have signed it.", to: ines, when: variant.felix == messages}
            - {text: "You watch him think of a way to make it better, and let it go by.", then: {come_clean: felix, add: {told_at_table: 1}, reputation: {felix: -3}, trust: {dex.felix: -0.08}}}
        ines_tells:
          name: Ines's own confession
          label: Ask Ines to tell them now
          names: [ines's confession, confession]
          to: ines
          cost: she tells them now, and is countersigned from then on
          suggested: *never
          said:
            - Ines, tell them
            - Tell them now, Ines
            - Ines has something to tell you
            - Say it, Ines, I'm with you
            - Ines, come clean
            - Ask Ines to come clean
            - Ines, will you tell them what you told me?
            - Ines, is there something you want to say?
            - Go on, Ines
            - It's time to tell them the truth
            - Ines, tell them your secret
            - Own up, Ines
            - Ines, confess
            - You can do it, I'm right here
            - Ines, what have you not told them?
          script:
            - You come round the table, and stand where she can see you. Nobody else moves.
            - {ines: "(She closes the ledger.) The nine thousand was me. I wrote a nought too many, and I let you think that Odile had got vague.", when: variant.ines == nought}
            - {ines: "(She closes the ledger.) The nine thousand was me. It went on night nurses, so that she could die at home. She had forbidden it. I signed her name.", when: variant.ines == nurse}
            - {celeste: "You made me fill in a form for a taxi.", to: ines}
            - {ines: "I did. From now on one of you had better check my work. I'd prefer it not to be you, but I don't get to prefer.", to: celeste, then: {come_clean: ines, add: {told_at_table: 1}, reputation: {ines: -3}, trust: {celeste.ines: -0.08}}}
        dex_tells:
          name: Dex's own confession
          label: Ask Dex to tell them now
          names: [dex's confession, confession]
          to: dex
          cost: he tells them now, and it costs him the van money
          suggested: *never
          said:
            - Dex, tell them
            - Tell them now, Dex
            - Dex has something to tell you
            - Say it, Dex, I'm with you
            - Dex, come clean
            - Ask Dex to come clean
            - Dex, will you tell them what you told me?
            - Dex, is there something you want to say?
            - Go on, Dex
            - It's time to tell them the truth
            - Dex, tell them your secret
            - Own up, Dex
            - Dex, confess
            - You can do it, I'm right here
            - Dex, what have you not told them?
          script:
            - You come round the table, and stand where he can see you. Nobody else moves.
            - {dex: "Heron never went for cleaning. I sold it to Quill, for slate, while she was in hospital.", when: variant.dex == sold}
            - {dex: "Heron never went for cleaning. I bodged a patch and the rain got it. It's gone. There's no getting it back.", when: variant.dex == ruined}
            - {felix: "She asked after it. At the end. I told her it was looking well.", to: dex}
            - {text: "Dex takes that without moving. Then he puts a roll of notes on the table, with a picture of a van round it.", then: {come_clean: dex, add: {told_at_table: 1}, money: {dex: -1000}, fund: 1000, trust: {felix.dex: -0.08}}}

        amends_to_celeste:
          name: your own apology to Celeste
          label: Apologise to Celeste in front of them all
          to: celeste
          cost: you own the betrayal before them all, and they think the less of you
          names: [apology, apology to celeste]
          suggested: *never
          said:
            - I betrayed you, Celeste
            - I had no right to tell Celeste's secret
            - I wronged Celeste
            - Celeste, I'm sorry
            - I'm sorry that I told them
            - Apologise to Celeste
            - I should never have told your secret
            - It was yours to tell, and I took it
            - It was a rotten thing to do
            - I was out of order
            - Forgive me, Celeste
            - I broke your confidence, and I was wrong
          script:
            - You come out from the back of the hall. You say that it was Celeste's to tell, that you took it from her, and that you knew what it would do.
            - {celeste: "Thank you. Now I'll do it properly. I promised away this hall, because a man asked me as though I mattered. That's the part that was left out.", when: variant.celeste == sponsor}
            - {celeste: "Thank you. Now I'll do it properly. I was sacked, and I deserved it, and I came here because there was nowhere else. I'd come anyway, now. That's the part that was left out.", when: variant.celeste == sacked}
            - {text: "The others are looking at you, and going back over things.", then: {come_clean: celeste, add: {told_at_table: 1}, trust: {felix: -0.1, ines: -0.1, dex: -0.1}, because: you admitted what you did to Celeste}}
        amends_to_felix:
          name: your own apology to Felix
          label: Apologise to Felix in front of them all
          to: felix
          cost: you own the betrayal before them all, and they think the less of you
          names: [apology, apology to felix]
          suggested: *never
          said:
            - I betrayed you, Felix
            - I had no right to tell Felix's secret
            - I wronged Felix
            - Felix, I'm sorry
            - I'm sorry that I told them
            - Apologise to Felix
            - I should never have told your secret
            - It was yours to tell, and I took it
            - It was a rotten thing to do
            - I was out of order
            - Forgive me, Felix
            - I broke your confidence, and I was wrong
          script:
            - You come out from the back of the hall. You say that it was a rotten thing to do to Felix, and that you counted on his forgiving it.
            - {felix: "It was. My turn. I went to those lunches because he was pleased to see me, and I paid for them with Dex. I'm sorry. There isn't a funny part.", when: variant.felix == lunches}
            - {felix: "It was. My turn. I made up her messages because I couldn't bear your faces when there weren't any. I'm sorry. There isn't a funny part.", when: variant.felix == messages}
            - {ines: "I've still got the card. I've changed the initial.", to: felix, when: variant.felix == messages}
            - {text: "Nobody meets your eye for a while.", then: {come_clean: felix, add: {told_at_table: 1}, trust: {celeste: -0.1, ines: -0.1, dex: -0.1}, because: you admitted what you did to Felix}}
        amends_to_ines:
          name: your own apology to Ines
          label: Apologise to Ines in front of them all
          to: ines
          cost: you own the betrayal before them all, and they think the less of you
          names: [apology, apology to ines]
          suggested: *never
          said:
            - I betrayed you, Ines
            - I had no right to tell Ines's secret
            - I wronged Ines
            - Ines, I'm sorry
            - I'm sorry that I told them
            - Apologise to Ines
            - I should never have told your secret
            - It was yours to tell, and I took it
            - It was a rotten thing to do
            - I was out of order
            - Forgive me, Ines
            - I broke your confidence, and I was wrong
          script:
            - You come out from the back of the hall. You say that you spent what belonged to Ines, and had no authority. She minutes it, and has you initial the minute.
            - {ines: "Statement by the treasurer. The nought was an accident. Letting you think it was Odile was not. It's the second that I'm sorry for.", when: variant.ines == nought}
            - {ines: "Statement by the treasurer. I forged her name for the nurses, and I would again. I ought to have asked you to sit up with me. It's that I'm sorry for.", when: variant.ines == nurse}
            - {text: "Your initials look very small on the page.", then: {come_clean: ines, add: {told_at_table: 1}, trust: {celeste: -0.1, felix: -0.1, dex: -0.1}, because: you admitted what you did to Ines}}
        amends_to_dex:
          name: your own apology to Dex
          label: Apologise to Dex in front of them all
          to: dex
          cost: you own the betrayal before them all, and they think the less of you
          names: [apology, apology to dex]
          suggested: *never
          said:
            - I betrayed you, Dex
            - I had no right to tell Dex's secret
            - I wronged Dex
            - Dex, I'm sorry
            - I'm sorry that I told them
            - Apologise to Dex
            - I should never have told your secret
            - It was yours to tell, and I took it
            - It was a rotten thing to do
            - I was out of order
            - Forgive me, Dex
            - I broke your confidence, and I was wrong
          script:
            - You come out from the back of the hall. You say that Dex was working up to it, that you could not wait, and that it was out of order.
            - {dex: "Yeah. So. I sold it. Thought I was being the one who does things. It was from the day Mum was born, and I never turned it over. That's from me.", when: variant.dex == sold}
            - {dex: "Yeah. So. I knew that patch was rubbish when I did it. It was nearly dinner time. That's all it was. That's from me.", when: variant.dex == ruined}
            - {text: "You go back to your place. It seems further than it was.", then: {come_clean: dex, add: {told_at_table: 1}, trust: {celeste: -0.1, felix: -0.1, ines: -0.1}, because: you admitted what you did to Dex}}
