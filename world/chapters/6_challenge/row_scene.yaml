# Friday's row, between this game's worst pair. row_casting.yaml has set the parts.

set_pieces:
  friday_row:
    title: Breakfast
    when: chapter == 6
    room: kitchen
    cast: [celeste, felix, ines, dex]
    moments:
      celeste_ines:
        when: flag.row_pair == celeste_ines
        script:
          - Ines reads it aloud, including the reference number. Nobody touches the toast.
          - {ines: "I did say that we should keep something back for this.", to: celeste}
          - {celeste: "Here it comes. We're to be turned into the street, and in a minute she and I will be back on {sore_point.celeste.ines}.", to: ines}
          - {ines: "You got {flag.row_celeste_got}. I put my hand up for it, and I've been waiting ever since to see what it was for.", to: celeste, when: flag.row_celeste_got}
          - {ines: "Four months you've been about to save us. I'd only like to know which week.", to: celeste, when: not flag.row_celeste_got}
          - {celeste: "And you got {flag.row_ines_got}, and aren't we safe?", to: ines, when: flag.row_ines_got}
          - {celeste: "You corrected my eulogy. She was lying there, and you corrected it.", to: ines, when: not flag.row_ines_got}
          - {celeste: "I won't be audited by someone who {flag.row_ines_did}.", to: ines, when: flag.row_ines_did}
          - {ines: "You {flag.row_celeste_did}, Celeste.", to: celeste, when: flag.row_celeste_did}
      ines_dex:
        when: flag.row_pair == ines_dex
        script:
          - Ines reads it aloud, including the reference number. Dex goes on buttering the same piece of toast.
          - {ines: "They'll want a record of every repair. Is there one? Is there a single piece of paper?", to: dex}
          - {dex: "This isn't about paper. This is you and me and {sore_point.ines.dex}, all over again.", to: ines}
          - {ines: "You got {flag.row_dex_got}, and I sat up finding the money.", to: dex, when: flag.row_dex_got}
          - {ines: "You lit a barbecue with a tax return. I shall have to say that to a judge.", to: dex, when: not flag.row_dex_got}
          - {dex: "You got {flag.row_ines_got}. Did that stop it? No.", to: ines, when: flag.row_ines_got}
          - {dex: "Four months of sums, and it's come through the door anyway.", to: ines, when: not flag.row_ines_got}
          - {ines: "You {flag.row_dex_did}. You can't be left alone with anything.", to: dex, when: flag.row_dex_did}
          - {dex: "Says the one who {flag.row_ines_did}.", to: ines, when: flag.row_ines_did}
      celeste_felix:
        when: flag.row_pair == celeste_felix
        script:
          - Ines reads it aloud. Felix says that it's probably only a way of opening a conversation.
          - {celeste: "Do stop being nice. I liked you better when we were fighting about {sore_point.celeste.felix}.", to: felix}
          - {felix: "I only meant that we needn't all shout.", to: celeste}
          - {celeste: "You got {flag.row_felix_got}, and everybody loved you, and here is the summons.", to: felix, when: flag.row_felix_got}
          - {celeste: "Four months, and you've agreed with everyone and been no use to anyone.", to: felix, when: not flag.row_felix_got}
          - {felix: "Well, you got {flag.row_celeste_got}. I went round afterwards, apologising. I always do.", to: celeste, when: flag.row_celeste_got}
          - {felix: "You left me off the list at the wake. There were four names to remember.", to: celeste, when: not flag.row_celeste_got}
          - {celeste: "This from a man who {flag.row_felix_did}.", to: felix, when: flag.row_felix_did}
          - {felix: "And you {flag.row_celeste_did}, and I was lovely about it.", to: celeste, when: flag.row_celeste_did}
      celeste_dex:
        when: flag.row_pair == celeste_dex
        script:
          - Ines reads it aloud. Dex gets up before the end, and starts taking the handle off a drawer.
          - {celeste: "Could the handyman sit down? The owners are talking.", to: dex}
          - {dex: "Talking, is it? You and me talked about {sore_point.celeste.dex}. They heard it in the square.", to: celeste}
          - {celeste: "You got {flag.row_dex_got}. I've been wonderfully quiet about it.", to: dex, when: flag.row_dex_got}
          - {celeste: "You went through a wall with a hammer, and now there's a lawsuit. I merely observe the order.", to: dex, when: not flag.row_dex_got}
          - {dex: "You got {flag.row_celeste_got}. Who did the lifting?", to: celeste, when: flag.row_celeste_got}
          - {dex: "Name one thing you've done here. Done. With a finish on it.", to: celeste, when: not flag.row_celeste_got}
          - {celeste: "I know what you do. You {flag.row_dex_did}.", to: dex, when: flag.row_dex_did}
          - {dex: "And you {flag.row_celeste_did}.", to: celeste, when: flag.row_celeste_did}
      felix_ines:
        when: flag.row_pair == felix_ines
        script:
          - Ines reads it aloud, including the reference number. Felix asks if anybody would like an egg.
          - {ines: "An egg. You and I are still not straight about {sore_point.felix.ines}, and now we're being sued, and you cater.", to: felix}
          - {felix: "Somebody has to make it bearable. You've been looking forward to this for months.", to: ines}
          - {ines: "You got {flag.row_felix_got}. I should like to know what we have to show for it.", to: felix, when: flag.row_felix_got}
          - {ines: "I paid for the wreath, and you put your own name on it.", to: felix, when: not flag.row_felix_got}
          - {felix: "You got {flag.row_ines_got}, and I told the whole town that you were shy, really.", to: ines, when: flag.row_ines_got}
          - {felix: "You've got what I owe you from school written down. In a book. With a ribbon.", to: ines, when: not flag.row_ines_got}
          - {ines: "You {flag.row_felix_did}.", to: felix, when: flag.row_felix_did}
          - {felix: "You {flag.row_ines_did}, and I brought you tea.", to: ines, when: flag.row_ines_did}
      felix_dex:
        when: flag.row_pair == felix_dex
        script:
          - Ines reads it aloud. Felix says that the great thing is for them all to pull together.
          - {dex: "Together? You and me can't even talk about {sore_point.felix.dex}. When did you ever pull anything?", to: felix}
          - {felix: "I keep the peace. It doesn't leave sawdust, so you may have missed it.", to: dex}
          - {dex: "You got {flag.row_felix_got}. I got the clearing up.", to: felix, when: flag.row_felix_got}
          - {dex: "You swore to her you'd do the gutters. You went to a christening.", to: felix, when: not flag.row_felix_got}
          - {felix: "You got {flag.row_dex_got}, and you never even said thank you. You said \"Right.\"", to: dex, when: flag.row_dex_got}
          - {felix: "And you've had your coat on since the funeral. It's like living with a taxi.", to: dex, when: not flag.row_dex_got}
          - {dex: "You {flag.row_felix_did}, mate.", to: felix, when: flag.row_felix_did}
          - {felix: "You {flag.row_dex_did}, mate.", to: dex, when: flag.row_dex_did}

      rising:
        script:
          - {celeste: "I gave up {flag.row_celeste_paid} for one of your unanimous evenings. I don't recall being thanked.", when: [flag.row_hurt == celeste, flag.row_celeste_paid, flag.twelve_wronged != celeste]}
          - {felix: "I gave up {flag.row_felix_paid}, you know, to get a vote through. I said I didn't mind. Did nobody wonder?", when: [flag.row_hurt == felix, flag.row_felix_paid]}
          - {ines: "I gave up {flag.row_ines_paid} so that there could be four hands. I haven't mentioned it. I am now mentioning it.", when: [flag.row_hurt == ines, flag.row_ines_paid, flag.twelve_wronged != ines]}
          - {dex: "Gave up {flag.row_dex_paid} so you lot could agree. Nobody said ta.", when: [flag.row_hurt == dex, flag.row_dex_paid, flag.twelve_wronged != dex]}
          - {celeste: "And three weeks ago I was a picture thief, and not one of you said that it was absurd.", when: flag.twelve_wronged == celeste}
          - {ines: "Three weeks ago I was named as a thief. I've checked, and nobody at this table objected.", when: flag.twelve_wronged == ines}
          - {dex: "Three weeks back I'd nicked a painting. You all had a good look at me then.", when: flag.twelve_wronged == dex}
          - text: They have been getting on, these two. They are having to reach a long way back for things to throw, and both keep glancing at the summons. This is fright.
            when: flag.row_fear
          - {text: None of this has had to be looked for. They have both been keeping it by the door., when: not flag.row_fear}
        choices:
          soften:
            label: Tell them that they are frightened, and so are you
            said: [We're all frightened, Calm down, Please stop this]
            script:
              - You say that you have been sick with it since the postman came, and that you expect they have too. Nobody in this family likes to be told what they feel. But the voices come down.
              - That is the trouble, as it turns out. The next thing is said quietly, and everybody hears it.
            then: {flags: {row_softened: true}, trust: {celeste: -0.02, ines: -0.02, dex: -0.02}, because: you told them that they were frightened}
          back_hurt:
            label: Say that {flag.row_hurt_name} has a point
            said: [That's a fair point, You're being unfair]
            script:
              - You say that {flag.row_hurt_name} has a point. You have always done your side-taking in passages, and {flag.row_sayer_name}, now outnumbered, reaches for something heavier.
            then: {flags: {row_sided: hurt}}
          back_sayer:
            label: Say that {flag.row_sayer_name} has a point
            said: [It needed saying, Somebody had to say it]
            script:
              - You say that {flag.row_sayer_name} has a point. You mean it to close the matter. It is taken as permission.
            then: {flags: {row_sided: sayer}}
          draw_fire:
            label: Say that you steered every vote, and they should blame you
            said: [Blame me, It's my fault, Shout at me instead]
            script:
              - You say that nothing has been decided in this house without your going round beforehand, and that if they want somebody, here you are.
              - They do want somebody. For two minutes {flag.row_sayer_name} and {flag.row_hurt_name} are in complete agreement, and some of it is accurate. They will remember having been on the same side. But there is one thing already loaded.
            then: {add: {row_reach: 1}, trust: {celeste: -0.06, felix: -0.06, ines: -0.06, dex: -0.06}, because: you owned to steering them}
        silence:
          script: [You move the milk jug out of range.]

      sentence:
        script:
          - {celeste: "You didn't love her, you know. You just kept count. You have the soul of a parking meter.", to: ines, when: flag.row_pair == celeste_ines}
          - {dex: "Four nights you sat with her, being in charge. And when it came to it you were asleep.", to: ines, when: flag.row_pair == ines_dex}
          - {felix: "I do you, you know. The hands and everything. She used to ask for it.", to: celeste, when: flag.row_pair == celeste_felix}
          - {dex: "She said you had an eye so you'd stop following her round. You were eleven. Everyone knows but you.", to: celeste, when: flag.row_pair == celeste_dex}
          - {ines: "Everybody likes you, Felix, and I've never met anyone who missed you. There's nobody there to miss.", to: felix, when: flag.row_pair == felix_ines}
          - {felix: "Go, then, if you're always going. Nobody would notice if you left. We'd just get a man in.", to: dex, when: flag.row_pair == felix_dex}
          - {text: "Ines takes off Odile's cardigan, folds it in three, and leaves it on the chair.", when: flag.row_hurt == ines}
          - {text: "Celeste's hands, which were in the air, come down. She does not seem to know where they go.", when: flag.row_hurt == celeste}
          - {text: "Felix laughs, and nods, and says that's very good. He is still nodding when it has stopped being a laugh.", when: flag.row_hurt == felix}
          - {text: "Dex rinses his mug, dries it, and puts it at the very back of the cupboard.", when: flag.row_hurt == dex}
          - {celeste: "It was brutally put, but one can't say that it wasn't provoked.", when: flag.row_celeste_backs_sayer}
          - {celeste: "That was cheap, {flag.row_sayer_name}, and I'm a judge of it.", when: [flag.row_hurt != celeste, flag.row_sayer != celeste, not flag.row_celeste_backs_sayer]}
          - {felix: "I'm sure {flag.row_sayer_name} only meant... I mean, you did rather go on, {flag.row_hurt_name}.", when: flag.row_felix_backs_sayer}
          - {felix: "No. I'm sorry, {flag.row_sayer_name}, I can't make that one sound any better.", when: [flag.row_hurt != felix, flag.row_sayer != felix, not flag.row_felix_backs_sayer]}
          - {ines: "For the record, {flag.row_hurt_name} raised the temperature first.", when: flag.row_ines_backs_sayer}
          - {ines: "That isn't true, {flag.row_sayer_name}, and you knew it when you said it.", when: [flag.row_hurt != ines, flag.row_sayer != ines, not flag.row_ines_backs_sayer]}
          - {dex: "Well, you keep poking someone.", when: flag.row_dex_backs_sayer}
          - {dex: "Out of order, {flag.row_sayer_name}. That's well out of order.", when: [flag.row_hurt != dex, flag.row_sayer != dex, not flag.row_dex_backs_sayer]}
          - {ines: "There's a bus at six. You'll find that everything is labelled.", when: flag.row_hurt == ines}
          - {celeste: "I believe there's a bus at six. I haven't been on it since I had plaits.", when: flag.row_hurt == celeste}
          - {felix: "I think I might get the six o'clock, actually. Don't anybody get up.", when: flag.row_hurt == felix}
          - {dex: "Bus at six, isn't there.", when: flag.row_hurt == dex}
        choices:
          follow:
            label: Go after {flag.row_hurt_name}
            said: [Go after her, Go after him, Come back, Follow them out]
            script:
              - You catch {flag.row_them} up in the passage, and have nothing to say, and stand there with it. It is noticed that somebody came. When you get back the kitchen has emptied, through three different doors.
            then: {flags: {row_went: hurt}}
          stay:
            label: Stay with {flag.row_sayer_name}
            said: [Stay with her, Stay with him, Sit down beside them]
            script:
              - The others leave by three different doors. You sit on with {flag.row_sayer_name}, who has gone a bad colour, until the toast is quite cold.
              - {celeste: "I heard it coming, and thought, that's rather good. That's what I thought.", when: flag.row_sayer == celeste}
              - {felix: "I didn't know I had that. Where have I been keeping it?", when: flag.row_sayer == felix}
              - {ines: "It wasn't even accurate.", when: flag.row_sayer == ines}
              - {dex: "Don't. I know. Don't.", when: flag.row_sayer == dex}
            then: {flags: {row_went: sayer}}
          hold:
            label: Let both go, and keep the other two at the table
            said: [You two sit down, Nobody else is leaving, Finish your breakfast]
            script:
              - Two doors go. You put the rack in front of the two who are left, and say that somebody in this house is going to finish breakfast. They do it without a word, but one passes the other the marmalade. That will count tonight.
            then: {flags: {row_held: true}}
        silence:
          script: [Four chairs scrape. You are left with the summons and the washing-up.]

      # What the player's part earned with each of the pair.
      celeste_backed: {when: (flag.row_hurt == celeste and flag.row_sided == hurt) or (flag.row_sayer == celeste and flag.row_sided == sayer), then: {trust: {celeste: 0.12}, because: you took her side at breakfast}}
      felix_backed: {when: (flag.row_hurt == felix and flag.row_sided == hurt) or (flag.row_sayer == felix and flag.row_sided == sayer), then: {trust: {felix: 0.12}, because: you took his side at breakfast}}
      ines_backed: {when: (flag.row_hurt == ines and flag.row_sided == hurt) or (flag.row_sayer == ines and flag.row_sided == sayer), then: {trust: {ines: 0.12}, because: you took her side at breakfast}}
      dex_backed: {when: (flag.row_hurt == dex and flag.row_sided == hurt) or (flag.row_sayer == dex and flag.row_sided == sayer), then: {trust: {dex: 0.12}, because: you took his side at breakfast}}
      celeste_crossed: {when: (flag.row_hurt == celeste and flag.row_sided == sayer) or (flag.row_sayer == celeste and flag.row_sided == hurt), then: {trust: {celeste: -0.08}, because: you sided against her at breakfast}}
      felix_crossed: {when: (flag.row_hurt == felix and flag.row_sided == sayer) or (flag.row_sayer == felix and flag.row_sided == hurt), then: {trust: {felix: -0.08}, because: you sided against him at breakfast}}
      ines_crossed: {when: (flag.row_hurt == ines and flag.row_sided == sayer) or (flag.row_sayer == ines and flag.row_sided == hurt), then: {trust: {ines: -0.08}, because: you sided against her at breakfast}}
      dex_crossed: {when: (flag.row_hurt == dex and flag.row_sided == sayer) or (flag.row_sayer == dex and flag.row_sided == hurt), then: {trust: {dex: -0.08}, because: you sided against him at breakfast}}
      celeste_kept: {when: (flag.row_hurt == celeste and flag.row_went == hurt) or (flag.row_sayer == celeste and flag.row_went == sayer), then: {trust: {celeste: 0.08}, because: you did not leave her alone after the row}}
      felix_kept: {when: (flag.row_hurt == felix and flag.row_went == hurt) or (flag.row_sayer == felix and flag.row_went == sayer), then: {trust: {felix: 0.08}, because: you did not leave him alone after the row}}
      ines_kept: {when: (flag.row_hurt == ines and flag.row_went == hurt) or (flag.row_sayer == ines and flag.row_went == sayer), then: {trust: {ines: 0.08}, because: you did not leave her alone after the row}}
      dex_kept: {when: (flag.row_hurt == dex and flag.row_went == hurt) or (flag.row_sayer == dex and flag.row_went == sayer), then: {trust: {dex: 0.08}, because: you did not leave him alone after the row}}

      # The damage. A pair who are already low lose no more, so that the script cannot shut the vault.
      harm_celeste_ines: {when: [flag.row_pair == celeste_ines, not flag.row_softened, trust.ines.celeste > 0.3], then: {trust: {ines.celeste: -0.15}}}
      harm_ines_dex: {when: [flag.row_pair == ines_dex, not flag.row_softened, trust.ines.dex > 0.3], then: {trust: {ines.dex: -0.15}}}
      harm_celeste_felix: {when: [flag.row_pair == celeste_felix, not flag.row_softened, trust.celeste.felix > 0.3], then: {trust: {celeste.felix: -0.15}}}
      harm_celeste_dex: {when: [flag.row_pair == celeste_dex, not flag.row_softened, trust.celeste.dex > 0.3], then: {trust: {celeste.dex: -0.15}}}
      harm_felix_ines: {when: [flag.row_pair == felix_ines, not flag.row_softened, trust.felix.ines > 0.3], then: {trust: {felix.ines: -0.15}}}
      harm_felix_dex: {when: [flag.row_pair == felix_dex, not flag.row_softened, trust.dex.felix > 0.3], then: {trust: {dex.felix: -0.15}}}

      scattered:
        script:
          - Soon they are as far apart as the building allows. The answer needs four signatures tonight, and one of the four has started packing.
        then: {move: {celeste: tower, ines: office, dex: east_wing}}
