# The live interview in the forge, and the man who conducts it.

timers:
  air_time: {}

chapters:
  3:
    scenes:
      van_arrives:
        when: flag.siege == over
        then: {place: {tv_host: courtyard}}
      host_goes_in:
        when: &on_air [flag.frost_settled, hour >= 14]
        then: {place: {tv_host: forge, reporter: forge}, timers: {air_time: 3}}
      last_call:
        when: [played.host_goes_in, timer.air_time == 0, not played.forge_live, not missed.forge_live, room.player != forge]
        text: The girl in headphones is shouting that it is the forge now, please, or they go on without you.

    set_pieces:
      forge_live:
        title: Live from the Forge
        when: *on_air
        room: forge
        cast: [bezalel, celeste, felix, ines, dex]
        waits: 5
        call: A cable as thick as your wrist has been run across the yard. A girl in headphones is shouting that they are going live from the forge, and could she have the whole family, and is that the only light.
        lead: They are about to go out live from the forge. Who will look after Bezalel?
        missed:
          text: >-
            They go on the air without you. You hear afterwards that the presenter picked up the
            strip of iron and fanned himself with it, and that Bezalel said nothing at all, and
            walked out of his own forge.
          then: {flags: {smith_shown: true}, trust: {bezalel: -0.1, dex: -0.04}, because: you left him to the television}
        then: {place: {tv_host: courtyard}}
        moments:
          dead_air:
            script:
              - The cousins have been arranged by height. You are behind the camera, next to the plug. A red light comes on, and Gil Tandy's face goes up like a blind.
              - tv_host: Two million of you at home, and here he is! Go on, Bezalel. Say it for us. Tell me to get out!
              - bezalel: You were asked in.
              - tv_host: Ha! But if I wasn't?
              - Bezalel has finished. Five seconds go by, and then five more. All four cousins are looking past the lens at you.
            choices:
              celeste:
                label: Point at Celeste
                said: [Cue Celeste, Let Celeste speak, "Go on, Celeste"]
                script:
                  - celeste: (She forgets to do the voice.) Look at that corner. It's a frame, it's made so that you'll look at something else. He's spent thirty years being not looked at, better than anyone alive.
                  - The cameraman, unasked, goes in on the corner. She is very good. She is really very good, and you see Felix see it, and see him work out that she could leave.
                then: {flags: {celeste_shone: true}, reputation: {celeste: 2}, trust: {celeste: 0.14, felix: -0.04}, because: you gave Celeste her minute on the air}
              felix:
                label: Point at Felix
                said: [Cue Felix, Let Felix speak, "Go on, Felix"]
                script:
                  - felix: He's shy, Gil. Can I say hello to some people?
                  - He says hello to Lidden, by name, shop by shop. You can hear each one cheer from the square. Celeste has her first sentence ready the whole time, and you watch it go cold.
                then: {flags: {felix_shone: true}, reputation: {felix: 2}, trust: {felix: 0.13, celeste: -0.05}, because: you gave Felix his minute on the air}
              dex:
                label: Hand Dex a hammer
                said: [Cue Dex, Give Dex the hammer, Let Dex show them]
                script:
                  - Dex sets a rivet on the anvil. Bezalel, who cannot watch it done wrong, moves his elbow an inch. They close it between them, turn about, without a word. It is the only real thing on television that day.
                  - bezalel: Not bad.
                  - ines: (She has forgotten about the microphone.) Neither of them is wearing goggles.
                then: {flags: {dex_shone: true}, reputation: {dex: 2}, trust: {dex: 0.13, ines: -0.04}, because: you gave Dex his minute on the air}
            silence:
              script:
                - ines: (Somebody has to.) We are open from ten until five. There is a step.
                - By evening it will have been set to music.
              then: {trust: {ines: 0.06}, because: you let Ines fill the silence}
          the_iron:
            script:
              - {tv_host: "Now, we've all just been reading that it's war here. Dex, Ines says you're a hazard? No? Let's find something nicer.", when: flag.sold_feud}
              - {tv_host: "Now, a little bird says there's a hole in the books. No? Ines has gone a funny colour. Let's find something nicer.", when: flag.bad_press}
              - Gil Tandy's hand goes wandering along the bench, and comes back with the strip of iron.
              - {tv_host: "And this is it, isn't it? I've just been handed the story. Nineteen nights, for a dying lady. Bezalel, what were you feeling?", when: flag.sold_smith}
              - {tv_host: "Now this one's gone a bit wrong! Even the master, eh? What was it meant to be?", when: not flag.sold_smith}
              - He flexes it. It makes a small noise along the split.
              - {text: "Bezalel does not look at him. He looks at you.", when: flag.sold_smith}
              - {bezalel: (It is a word that you have never heard him use.) Please., when: not flag.sold_smith}
            choices:
              plug:
                label: Pull the plug
                said: [Cut the power, Unplug it, Stop the broadcast]
                script:
                  - It comes out more easily than you expected. Two million people get a cookery programme. In the dark somebody takes the iron out of Gil Tandy's hand, and lays it down.
                  - celeste: There were two minutes left. They were going to ask what we'd do next. I had it ready, I'd had it ready since I was nine.
                  - The girl in headphones says that there will be a bill.
                then: {flags: {pulled_plug: true}, fund: -800, trust: {bezalel: 0.14, dex: 0.06, celeste: -0.1}, because: you pulled the plug on live television}
                next: end
              tell:
                label: Nod to Bezalel to tell it himself
                said: ["Tell them, Bezalel", Let him answer, Nod]
                script:
                  - bezalel: She couldn't sleep. Liked the noise. So I made the noise.
                  - bezalel: Last night of it, gardener came across about six. Said I could stop. Been stopped an hour, she had. I was still going.
                  - ines: I complained. I put a note under your door about the hours.
                  - bezalel: Got it still.
                  - The four of them have moved up, without anyone arranging it. In the office the telephone starts, and it is people wanting to send money. Bezalel stands in the light like something with its shell off.
                then:
                  flags: {smith_shown: true, smith_told: true}
                  fund: 1500
                  trust: {bezalel: -0.1, celeste: 0.05, felix: 0.05, ines: 0.05, celeste.ines: 0.05, ines.dex: 0.05}
                  because: you had Bezalel tell it on the air
              tongs:
                label: Walk into shot and knock down all the tongs
                said: [Knock over the tongs, Make a distraction, Touch the tongs]
                script:
                  - Thirty-one pairs go down in order of size, like a scale. Gil Tandy drops the iron to cover his ears.
                  - bezalel: GET OUT.
                  - The square roars. He has said it after all, on cue, like a seal, and he knows it. You get out as far as the door. Ines is already pricing the tongs.
                then: {flags: {tongs_down: true}, fund: -300, trust: {bezalel: 0.03, felix: 0.04, ines: -0.05}, because: you knocked down the tongs on television}
              frost:
                label: Catch Nadia Frost's eye
                said: [Ask Frost for help, Look at the reporter, "Nadia, help"]
                when: flag.frost_understood
                script:
                  - reporter: (She strolls into shot.) Gil! Nadia Frost, the Post. While I've got you, is it true about the villa?
                  - Gil Tandy needs both hands to say that it is not. By the time he has finished, the iron is inside Bezalel's apron, and she has gone back to leaning on the wall.
                  - bezalel: (He does not look at either of you.) Square.
                then: {trust: {bezalel: 0.1, dex: 0.04}, because: you got the iron out of the presenter's hands}
            silence:
              script:
                - The strip comes in two. Gil Tandy says "Whoops", and looks for somewhere to put the halves. Bezalel holds out his hands for them, and the camera stays on his face for a very long time.
              then: {flags: {smith_shown: true, strip_broken: true}, trust: {bezalel: -0.14, dex: -0.05}, because: you stood by while the iron was broken}
          last_word:
            script:
              - tv_host: Twenty seconds! What's next for Varga's?
              - All four answer, differently. He swings the microphone away from the noise, and it stops under your chin.
              - tv_host: You've got the keys. You tell us. Whatever you say, they'll have to do it now!
            choices:
              come:
                label: Invite everybody to come and be fed
                said: [Everyone is welcome, Come for soup, Come to an open day]
                script:
                  - You say that there will be a day when everyone can come, and that there will probably be soup.
                  - ines: (The red light has not quite gone off.) Two million bowls.
                then: {flags: {promised_on_air: soup}, trust: {felix: 0.04, ines: -0.04}, because: you invited the whole country to lunch}
              stay_away:
                label: Ask them all to stay at home
                said: [Please stay away, Leave us alone, Don't come]
                script:
                  - You say that somebody died here six weeks ago, and that you would all be obliged if people went away for a bit.
                  - celeste: (The red light has not quite gone off.) Oh, well done.
                then: {flags: {promised_on_air: quiet}, trust: {marcus: 0.06, celeste: -0.04}, because: you asked the country to stay away}
              series:
                label: Tell them to watch out for the series
                said: [There will be a series, Watch this space, You'll be seeing more of us]
                script:
                  - You say that they have not seen the last of this family. The girl in headphones gives you a thumb.
                  - dex: (The red light has not quite gone off.) Since when?
                then: {flags: {promised_on_air: series}, trust: {celeste: 0.05, dex: -0.04}, because: you promised the country a series}
            silence:
              script:
                - You have no vote, and you show two million people what that looks like. The red light goes off.
                - ines: Thank you. That was correct.
              then: {trust: {ines: 0.04}, because: you left the deciding to them}

things:
  tv_host:
    name: Gil Tandy
    names: [gil, tandy, presenter, host]
    when: [chapter == 3, phase == day]
    fixed: He is plugged in.
    text: The presenter of Teatime Live. He is the colour of a good satchel, and between broadcasts his face hangs quite slack, resting.
    conversation:
      the_show:
        about: [interview, television]
        asked: ["What will you ask in the interview?", "When is the broadcast?", "How did the show go?", "What time are we on air?", "What happens in the segment?", "Is there a script?"]
        say: Six minutes, this afternoon. He says the thing, we all laugh, I pick something up and ask what it is. I always pick something up.
        versions:
          - {when: flag.pulled_plug, say: "Twenty-eight years, and I've never been switched off. It was rather peaceful."}
          - {when: played.forge_live or missed.forge_live, say: "Was it all right? I'm never really there for it."}
      the_offer:
        about: [offer, money]
        asked: ["What is in the television contract?", "How much will you pay?", "What is the offer?", "What's the deal worth?", "Is there a fee for the series?", "How many episodes?"]
        say: Six episodes, fourteen thousand, some now and some as it goes out. We only want you to be yourselves, a bit faster.
      on_celeste:
        about: [screen_test, celeste]
        asked: ["Is Celeste's screen test real?", "Will Celeste get her own series?", "What do you think of Celeste?", "Tell me about the audition", "Has Celeste got talent?", "Could Celeste go another day?"]
        say: Monday, in the city. It's real. They want somebody new for the arts, and they'll want it for about a week.
        more: It doesn't come round again. I've a friend who had flu.
      on_bezalel:
        about: [bezalel]
        asked: ["Will you go easy on Bezalel?", "What do you want from the smith?", "Leave Bezalel alone", "Don't humiliate the blacksmith", "Do you like Bezalel?", "He hates being watched"]
        say: I love him. We all love him. If he cried it would be marvellous, but there's no pressure.
      on_frost:
        about: [reporter]
        asked: ["Do you know Nadia Frost?", "What is the reporter like?", "Can Frost be trusted?", "Why is the Post here?", "Tell me about that journalist", "Are you scared of Nadia?"]
        say: Nadia? She brought down a bishop. I can't think what she's doing on a funny blacksmith. I keep out of her way, for no reason.
      on_himself:
        about: [tv_host]
        asked: ["Who are you?", "Do you like your job?", "Where are you going next?", "Tell me about yourself", "What's your name?", "What's on tomorrow?"]
        say: Gil Tandy. Tomorrow it's a horse that can count. People are so nice, and I never see any of them again.
