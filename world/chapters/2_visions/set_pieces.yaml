# The clerk's visit: the four pitches, and the naming or shielding of whoever sent the page.

set_pieces:
  four_easels:
    title: Four Signatures, One Pen
    when: [chapter == 2, flag.clerk_due]
    room: hall
    cast: [celeste, felix, ines, dex]
    call: The cousins have been sent for, and are standing by their easels in the hall. She will not wait all afternoon.
    lead: The clerk is waiting in the hall. Who sent her the page?
    waits: 5
    missed:
      text: Mrs Abara goes back across the square with her folder. She asked once, you hear, and nobody spoke, and then three of them turned on Celeste.
      then: {flags: {clerk_gone: true, page_unsolved: true}, trust: {celeste: -0.06}, because: you left her to face the clerk's question alone}
    then: {flags: {clerk_gone: true}}
    moments:
      pitch:
        script:
          - Mrs Abara goes along the easels like someone inspecting a guard.
          - celeste: Three great exhibitions a year. And an atrium.
          - felix: Everybody in, free, for anything. There's an urn.
          - ines: Five dollars at the door, and tea in the greenhouse. There's a graph.
          - dex: Light the furnace. Teach people.
          - clerk: I've time to hear one properly. You work here. Which?
        choices:
          exhibitions:
            label: Steer her to Celeste's exhibitions
            said: [Celeste's, The exhibitions, Hear Celeste]
            script:
              - Celeste forgets her speech, and talks about being eleven, and seeing a picture that made her need to sit on the floor. Mrs Abara writes something down. Ines had brought handouts, and slides them behind her easel.
            then: {trust: {celeste: 0.08, ines: -0.04}, because: you had the clerk hear Celeste's plan}
          town:
            label: Steer her to Felix's front room
            said: [Felix's, The front room, Hear Felix]
            script:
              - Felix names fourteen people in Lidden who speak to nobody between Sunday and Sunday. He has not had to look them up. Mrs Abara writes something down. Celeste says that it is all very worthy.
            then: {trust: {felix: 0.08, celeste: -0.04}, because: you had the clerk hear Felix's plan}
          tearoom:
            label: Steer her to Ines's tearoom
            said: [Ines's, The tearoom and tickets, Hear Ines]
            script:
              - Ines follows the line with her pencil to the place where it crosses nought. "And after that nobody has to be frightened," she says. Mrs Abara writes something down. Dex has been holding a sample hinge, and pockets it.
            then: {trust: {ines: 0.08, dex: -0.04}, because: you had the clerk hear Ines's plan}
          foundry:
            label: Steer her to Dex's foundry
            said: [Dex's, The foundry workshops, Hear Dex]
            script:
              - Dex can't think of anything to say, so he hands her a hinge. "I was no good at anything and then I made that." She works it a few times, and writes something down. Felix had made her a cup of tea, and drinks it.
            then: {trust: {dex: 0.08, felix: -0.04}, because: you had the clerk hear Dex's plan}
        silence:
          script: [All four explain at once. Mrs Abara waits until it has gone over.]
      question:
        script:
          - clerk: Now. One of you has signed for the other three. I shall ask once. Who is withdrawing this?
          - Nobody is. A drip lands in a bucket, two rooms away.
          - {dex: "Come on, Celeste.", to: celeste, when: variant.page_sender != dex}
          - {ines: It would be in character. I only say that., when: variant.page_sender != ines}
          - {felix: "Nobody would be cross, Cel.", to: celeste, when: variant.page_sender != felix}
          - celeste: (She has gone red to the ears.) I see. All my life, whenever anything's been broken.
        choices:
          name:
            label: Say that you know who sent it
            said: [I know who it was, Name the sender, Accuse someone, It was Felix, It was Ines, It was Dex, It was Celeste, One of them is lying about Wednesday, The power was off that night]
            next: naming
          shield:
            label: Say that you sent it yourself
            said: [It was me, I sent it, Take the blame, I withdraw it]
            next: shielding
          prompt:
            label: Catch the sender's eye, and let Celeste wait
            when: flag.page_confided
            said: [Look at the sender, Give them a chance to own up, Wait for them to confess, I look at Felix, I look hard at Dex and wait, I keep looking at Ines, Stare at him, Nod to her, Somebody has something to say]
            script:
              - You look at one person and go on looking. It takes most of a minute, and Celeste has to stand in it. She sees where you are looking, and that you knew.
            then: {flags: {page_owned: true, page_volunteered: true}, trust: {celeste: -0.06}, because: you knew that it was not her and let her stand there}
            next: owning
        silence:
          script:
            - You say nothing. Nor does anyone else. Celeste looks hard at the crane, so as not to blink.
          then: {flags: {page_unsolved: true}}
          next: leaving
      naming:
        script:
          - clerk: Well?
        choices:
          celeste:
            label: Name Celeste
            said: [Celeste, It was Celeste, Celeste sent it]
            script:
              - celeste: You too. Nineteen years you've known me.
              - celeste: I'd have signed my own name, and only mine, and very large. I can't withdraw it, Mrs Abara. I'm so sorry. I should have loved to.
            then: {flags: {page_unsolved: true, page_wronged: celeste}, trust: {celeste: -0.18}, because: you accused her of sending the page}
          felix:
            label: Name Felix
            said: [Felix, It was Felix, Felix sent it, Felix could not have been making toast]
            script:
              - {text: You say that Felix was not in the kitchen on Wednesday., when: variant.page_sender == felix, then: {flags: {page_owned: true}, trust: {felix: -0.1, celeste: 0.14, ines: 0.06, dex: 0.06}, because: you named Felix in front of the clerk}}
              - {felix: "Me? I could say it was, if that would help. Would it help? I don't know what it says.", when: variant.page_sender != felix}
              - {text: "He is still smiling. He has just found out what you think he is like.", when: variant.page_sender != felix, then: {flags: {page_unsolved: true, page_wronged: felix}, trust: {felix: -0.18}, because: you accused him of sending the page}}
          ines:
            label: Name Ines
            said: [Ines, It was Ines, Ines sent it, Ines could not have been photocopying]
            script:
              - {text: You say that Ines was not in the office on Wednesday., when: variant.page_sender == ines, then: {flags: {page_owned: true}, trust: {ines: -0.1, celeste: 0.14, felix: 0.06, dex: 0.06}, because: you named Ines in front of the clerk}}
              - {ines: "On what evidence? No, I'd like to know. I'd like to know what I did that made you think so.", when: variant.page_sender != ines}
              - {text: "Her pencil has snapped. She looks for somewhere to put the halves.", when: variant.page_sender != ines, then: {flags: {page_unsolved: true, page_wronged: ines}, trust: {ines: -0.18}, because: you accused her of sending the page}}
          dex:
            label: Name Dex
            said: [Dex, It was Dex, Dex sent it, Dex could not have been sanding]
            script:
              - {text: You say that Dex was not in the east wing on Wednesday., when: variant.page_sender == dex, then: {flags: {page_owned: true}, trust: {dex: -0.1, celeste: 0.14, felix: 0.06, ines: 0.06}, because: you named Dex in front of the clerk}}
              - {dex: "Right. Course. It wasn't, but I was wondering when it'd get round to me.", when: variant.page_sender != dex}
              - {text: "He takes his drawing off the easel and folds it up small.", when: variant.page_sender != dex, then: {flags: {page_unsolved: true, page_wronged: dex}, trust: {dex: -0.18}, because: you accused him of sending the page}}
        silence:
          script: ["You find that you are not sure enough, and say so."]
          then: {flags: {page_unsolved: true}}
      shielding:
        when: chose.four_easels.question == shield
        script:
          - clerk: Did you. Then you can tell me what it says. In my ear, please.
          - {text: "You tell her. She checks it against the folder, and looks for some time at your brown coat.", when: flag.page_confided}
          - {clerk: "That is what it says.", when: flag.page_confided, then: {flags: {page_shielded: true, extension: true}}}
          - {celeste: "You? You haven't even got a vote. And you let them say it was me.", when: flag.page_confided}
          - {text: "Felix is not saying anything nice to anybody. He has had to sit down.", when: [flag.page_confided, variant.page_sender == felix], then: {trust: {felix: 0.22, celeste: -0.05, ines: -0.06, dex: -0.03}, because: you took the blame for the page}}
          - {text: "Ines opens her mouth to correct the record, and for the first time in her life shuts it again.", when: [flag.page_confided, variant.page_sender == ines], then: {trust: {ines: 0.22, celeste: -0.05, felix: -0.03, dex: -0.06}, because: you took the blame for the page}}
          - {text: "Dex is staring at you. It does not seem to have happened to him before.", when: [flag.page_confided, variant.page_sender == dex], then: {trust: {dex: 0.22, celeste: -0.05, ines: -0.06, felix: -0.03}, because: you took the blame for the page}}
          - {text: "You try something about art being for everyone.", when: not flag.page_confided}
          - {clerk: "No. It was kindly meant, but no.", when: not flag.page_confided, then: {flags: {page_unsolved: true}, trust: {celeste: 0.08}, because: you tried to draw their fire}}
      owning:
        when: flag.page_owned
        script:
          - {felix: "I withdraw it. It's Gran's. It was in the dresser, filled in, from years ago. \"It is for anybody who comes in out of the rain.\"", when: variant.page_sender == felix, then: {learn: page_of_felix}}
          - {felix: "Three of us were going to lose tonight, and I was going to have to watch. I thought if it was hers then nobody would.", when: variant.page_sender == felix}
          - {celeste: "And you stood there just now and let it be me.", to: felix, when: variant.page_sender == felix}
          - {ines: "I withdraw it. Three exhibitions a year, without the atrium. I corrected the arithmetic.", when: variant.page_sender == ines, then: {learn: page_of_ines}}
          - {celeste: "That's mine. You sent mine?", to: ines, when: variant.page_sender == ines}
          - {ines: "It's the one they'd give money to. Nobody gives money to mine, it's only correct. I couldn't have said so to your face.", to: celeste, when: variant.page_sender == ines}
          - {dex: "Yeah. Withdraw it. It's the tickets and the tearoom. I copied it out.", when: variant.page_sender == dex, then: {learn: page_of_dex}}
          - {ines: "You said that mine made you want to lie down in the road.", to: dex, when: variant.page_sender == dex}
          - {dex: "It does. But your light's on at four every morning, I can see it from the roof. I thought if it was done you'd go to bed.", to: ines, when: variant.page_sender == dex}
          - {text: Nobody can decide whether to be angry., then: {flags: {extension: true}}}
          - {text: "Felix sends you a look. He is glad that he got there by himself.", when: [flag.page_volunteered, variant.page_sender == felix], then: {trust: {felix: 0.1, ines: 0.04, dex: 0.04}, because: you let Felix own up for himself}}
          - {text: "Ines gives you a very small nod, for the minute.", when: [flag.page_volunteered, variant.page_sender == ines], then: {trust: {ines: 0.1, felix: 0.04, dex: 0.04}, because: you let Ines own up for herself}}
          - {text: "Dex is still in the room, and seems as surprised as anyone.", when: [flag.page_volunteered, variant.page_sender == dex], then: {trust: {dex: 0.1, felix: 0.04, ines: 0.04}, because: you let Dex own up for himself}}
      leaving:
        script:
          - {clerk: "Then I never had it. If one page were under my door by morning, in four different inks, I should assume that I had dropped it.", when: flag.extension}
          - {clerk: "Then I can't pass this one, and I can't take another. I'm sorry. I had hoped it would be you and not the drains.", when: not flag.extension}
          - She buttons her top button, which was buttoned, and goes. They still have to choose tonight.
