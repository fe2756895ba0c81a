# The two meetings with Nadia Frost: her question in the yard, and her price in the tower.

timers:
  frost_patience: {}

chapters:
  3:
    scenes:
      frost_climbs:
        when: &summoned [flag.siege == over, hour >= 13.3 or flag.frost_guessed or (flag.frost_caught and flag.frost_answers >= 3)]
        then: {place: {reporter: tower}, timers: {frost_patience: 4}}
      frost_restless:
        when: [played.frost_climbs, timer.frost_patience == 0, not flag.frost_settled, room.player != tower]
        text: At the tower window, Nadia Frost holds up her telephone, and taps her watch with it. It is now or not at all.

    set_pieces:
      frost_arrives:
        title: Quiet Shoes
        when: hour >= 8
        room: courtyard
        cast: [bezalel]
        then: {flags: {met_reporter: true}, place: {reporter: hall}}
        moments:
          question:
            script:
              - You and Bezalel have your backs against the gate. It is a moment before you notice that a third person is helping, from the inside.
              - reporter: Nadia Frost, from the Post. Came down on the early train, never been in the county before. I've had a word with all the family, so there's only one thing left.
              - reporter: When she was dying she couldn't sleep, because she grew up over a foundry and it was too quiet. So you stood in that forge from two until morning, nineteen nights, hitting a piece of cold iron. Is that right?
              - You heard it yourself, through the wall. You thought that he was behind with an order.
              - Bezalel has gone grey under the soot. He has never told that to anyone.
            choices:
              cover:
                label: Say that he was behind with an order
                said: [He was making frames, That isn't true, He was working late]
                script:
                  - reporter: Was he? What a lot of frames. I'll just have a look round, then, until I find something else.
                  - bezalel: (He watches her all the way into the hall.) Never been behind in my life. Good of you.
                then: {flags: {lied_to_frost: true}, trust: {bezalel: 0.08}, because: you covered for him with the reporter}
              source:
                label: Ask who told her
                said: ["How do you know that?", "Who told you?", "Who is your source?"]
                script:
                  - reporter: So it's true. Thank you. I'd still need somebody to say so.
                  - She goes off toward the hall, patting her pockets as if she had dropped something.
                  - bezalel: Might as well have drawn her a picture.
                then: {trust: {bezalel: -0.03}, because: you as good as told the reporter}
              open_gate:
                label: Step away from the gate
                said: [Open the gate, Let the crowd in, Let go of the gate]
                script:
                  - Two hundred people come in like a burst main, and carry her off toward the hall with her question still in the air. The first of them are already putting money in things.
                  - bezalel: (Somebody is stroking his arm.) Cure's worse.
                then: {fund: 300, trust: {celeste: 0.06, bezalel: 0.02}, because: you opened the gate to the crowd}
            silence:
              script:
                - Nobody says anything. She listens to it closely, nods, and goes off toward the hall.
                - bezalel: Find out how she knows.

      frost_trade:
        title: Something Better
        when: *summoned
        room: tower
        waits: 6
        call: A child brings you a page from a notebook, and waits to be tipped. "Top of the tower. You have two hours, then I file the ledger. N.F."
        lead: Frost is waiting up the tower, and will print the ledger unless she gets something better. What is she really after?
        missed:
          text: Nadia Frost has given up waiting, and read nine thousand dollars down the telephone to her desk. It will be in Sunday's paper. Ines has shut the office door.
          then:
            flags: {bad_press: true, frost_settled: true}
            reputation: {ines: -2}
            trust: {ines: -0.12, celeste: -0.05}
            because: you let the reporter print the ledger
        then: {flags: {frost_settled: true}}
        moments:
          price:
            script:
              - She is at the window, where Odile used to stand. From here the queue looks like something that has been spilled.
              - reporter: HEIRS LOSE THOUSANDS, and a picture of the one with the pencil. I don't know what happened to the money and I needn't. She'll never keep anybody's books again.
              - reporter: Or you give me something better, and I never saw it. The smith would do. So would the four of them, if you told me what they say about each other. You must hear it all.
            choices:
              smith:
                label: Give her Bezalel's nineteen nights
                said: [It's true about Bezalel, Give her Bezalel, Tell her about the hammering, Tell her about the smith]
                script:
                  - You say that it is true. You tell her about the strip of iron on the bench, which you had never understood until today. You hear yourself telling it well.
                  - reporter: That's lovely. It'll be on our website in ten minutes. People will adore him, you know. They'll never leave him alone.
                  - reporter: I'll throw something in. This lasts nine days, start to finish. You're on four.
                then: {flags: {sold_smith: true}, learn: nine_days, trust: {ines: 0.12, bezalel: -0.22}, because: you traded Bezalel's nights for the ledger}
                next: end
              cousins:
                label: Give her what the cousins say about each other
                said: [Tell her about the feud, Give her the cousins, Tell her the gossip]
                script:
                  - You give her what Celeste says about Ines, what Ines says about Dex, and what Dex says about going up a ladder that Felix is holding. None of it was said to be cruel. It looks different in shorthand.
                  - reporter: FOUR AT WAR. I'll put "a source close to the family". It'll be on our website in ten minutes, and they'll know who's that close.
                  - reporter: I'll throw something in. This lasts nine days, start to finish. You're on four.
                then:
                  flags: {sold_feud: true}
                  learn: nine_days
                  trust: {celeste: -0.06, felix: -0.06, dex: -0.06, ines.celeste: -0.1, dex.ines: -0.1, felix.dex: -0.1}
                  because: you told the reporter what they say about each other
                next: end
              refuse:
                label: Give her nothing, and let the ledger run
                said: [No deal, Print it then, I won't trade]
                script:
                  - You say that none of it is yours to give.
                  - reporter: No. It never is. Most people manage.
                then: {trust: {bezalel: 0.1, marcus: 0.06}, because: you would not sell anyone to the reporter}
                next: filed
              truth:
                label: Tell her that she didn't come here for a story
                said:
                  - I know why you're really here
                  - You lied about the train
                  - You aren't here for a story
                  - Odile phoned you
                  - Odile rang you at night and you didn't answer
                  - You heard the hammering down the telephone
                  - You missed her last call
                  - Your father is dying in hospital
                  - You want to take someone home to die
                when: [not flag.frost_guessed, flag.read_frost_wallet or flag.frost_answers >= 1]
                script:
                  - {text: "You mention that there was no train.", when: flag.read_frost_wallet}
                  - For a reporter she has written very little down. She sees that you have noticed, and stops you with a hand.
                  - reporter: (She shuts the notebook.) Wait. If you're going to say that sort of thing, say it once, plainly, and be sure. If you're wrong I shall be so embarrassed that I'll file the ledger to cheer myself up.
                next: naming
              guessed:
                label: Say again what you said downstairs
                said: [Odile phoned you, You heard the hammering down the telephone, You missed her last call, Your father is dying in hospital, You want to take someone home to die, I know why you're really here]
                when: flag.frost_guessed
                script:
                  - You let her finish, and say it again, no louder.
                  - reporter: Yes. I thought it was worth a try.
                next: her_father
            silence:
              script: [{reporter: "That's an answer. I get it from bishops."}]
              next: filed
          naming:
            choices:
              neglect:
                label: Say she is out to prove that Odile was neglected
                said: [You think they neglected her, You are investigating her death]
                script: [{reporter: "Neglected? With a man up all night hitting things for her? I've never seen anyone so looked after. It makes me want to scream."}]
                next: filed
              heir:
                label: Say she is family, and thinks she has a claim
                said: [You are a Varga, You want a share of the will, You are a relative]
                script: [{reporter: "You think I want some of this? It leaks. I did think, for a second, that you'd noticed something."}]
                next: filed
              father:
                label: Say someone of hers is dying, and she wants to bring them home
                said: [Someone you love is dying, You want to take him home from hospital, Your father is ill, Your mother is dying in hospital]
                script:
                  - {reporter: "Mine are both in rude health, in Portugal. That was kindly meant, and I wish you hadn't.", when: variant.frost != father}
              calls:
                label: Say Odile used to ring her, and once she didn't answer
                said: [Odile telephoned you, You missed her last call, You knew Odile, Odile phoned you at night, You heard the hammering down the telephone]
                script:
                  - {reporter: "I never heard her voice in my life. I wish it were anything so finished as that.", when: variant.frost != night_desk}
            silence:
              script: [{reporter: "No. Well, I'm hard to guess. It's the shoes."}]
              next: filed
          her_father:
            when: [variant.frost == father, chose.frost_trade.naming == father or chose.frost_trade.price == guessed]
            script:
              - She sits down on the daybed.
              - reporter: My dad. Ward six. He was forty years on the railway, and he can't sleep for the quiet. The man who brings the oxygen used to deliver here, and he told me about a blacksmith.
              - reporter: He asks every night when we're going. I say soon. I've a flat with a narrow door, and I think that if I take him I'll kill him. You've seen it done. Was it better?
            choices:
              better:
                label: Say that it was better
                said: [It was better, Take him home, "Yes"]
                script:
                  - You say that she could see the yard, and knew whose feet were whose, and was rude about the soup.
                  - reporter: I'm over the goods line. I've always complained about it.
              hard:
                label: Tell her how hard it was
                said: [It was very hard, It nearly broke them, Tell her the truth]
                script:
                  - You tell her about the sheets, and the lifting, and how nobody slept. You say that it was probably shorter. You say that nobody here has wished it undone.
                  - reporter: Thank you. Everybody else says "precious time". I can do sheets.
            silence:
              script:
                - You sit down beside her. After a while she asks how Dex got the legs off the bed, and this time she writes it down.
            next: spared
          her_calls:
            when: [variant.frost == night_desk, chose.frost_trade.naming == calls or chose.frost_trade.price == guessed]
            script:
              - She sits down on the daybed.
              - reporter: I do the night desk. She rang at three one morning to correct her obituary, which we hadn't written. Then every night, when whoever was sitting with her dropped off. I could hear him behind her, hitting.
              - reporter: The last Friday I had a by-election on, and I saw the number, and I let it ring. Eleven rings. I got as far as the church porch. I only want to know if she was on her own.
            choices:
              marcus:
                label: Tell her that Marcus was there all night
                said: [She wasn't alone, Marcus was with her, Marcus was there]
                script:
                  - You say that Marcus was beside her until it was light, with his watch in his hand, and that she was asleep when it came.
                  - reporter: Then what was she ringing for?
                  - You say that it was probably a comma. She laughs, and then it turns into the other thing.
              cross:
                label: Tell her that Odile would have been furious
                said: [She would have been livid, She was cross with you, She hated waiting]
                script:
                  - You say that she had Marcus with her, and that she would have been livid all the same. You say that she gave most people four rings, and her own children three.
                  - reporter: (She finds a handkerchief.) Eleven. She gave me eleven.
            silence:
              script:
                - You point down at the garden, where there is a bench with two worn places, and say who sat up that night. She looks for a long time.
            next: spared
          filed:
            script:
              - She dials without looking, and reads out the figure twice. Across the yard you can see the office window, and Ines behind it, not knowing yet.
            then:
              flags: {bad_press: true}
              reputation: {ines: -2}
              trust: {ines: -0.12, celeste: -0.05}
              because: you let the reporter print the ledger
            next: end
          spared:
            script:
              - She tears a page out of the notebook, the only one with a figure on it, and gives it to you.
              - reporter: Tell the pencil I can't read upside down. And the smith that I got it wrong. This lasts nine days, by the way, and you're on four. I'll stay for the television. You may need somebody who knows how it's done.
            then:
              flags: {frost_understood: true}
              learn: nine_days
              trust: {ines: 0.12, bezalel: 0.08}
              because: you got the reporter to drop both stories
