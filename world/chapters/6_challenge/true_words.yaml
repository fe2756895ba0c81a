# What the player can say in council to the one who is still packed, and what it is like when nobody is.
# It cannot be unsaid, so the scripts carry their effects whether or not the vote passes.

chapters:
  6:
    motion:
      upsets:
        never_read_it:
          when: [flag.row_mended, not flag.row_said_at_table, tabled != sell_up]
          moves: 1
          script:
            - The form is passed along, to see who will go first. It stops at {flag.row_hurt_name}.
            - {ines: "I ought to declare that I haven't been following. I was going to sign whatever {flag.row_sayer_name} signed.", when: flag.row_hurt == ines}
            - {celeste: "I had a speech ready against this, you know, whichever it was. But somebody came after me today, and I find that I'd sign the gas bill.", when: flag.row_hurt == celeste}
            - {felix: "Is it awful that I don't mind what it says? I only want to be on it.", when: flag.row_hurt == felix}
            - {dex: "Not read it, to be honest. Just like that it doesn't work without me.", when: flag.row_hurt == dex}
            - "{flag.row_sayer_name} takes the cap off the pen, and holds it out the right way round."
            - {marcus: "(At the back, Marcus has got his handkerchief out.) That's all it wanted, then. Somebody to go after them.", to: bezalel}

      terms:
        word_to_ines:
          name: a plain word to Ines
          label: Say the plain thing to Ines
          names: [word to ines, plain word]
          to: ines
          suggested: &knows_what_to_say [flag.row_heard_witness, played.bus_stop]
          cost: you tell her that she is needed, and give no reason
          said:
            - Ines, we need you
            - I need you, Ines
            - We need you
            - Please don't go, Ines, we need you
            - Don't take the bus. We need you.
            - Don't leave, I need you here
            - You are needed
            - Come. Need you.
            - Please stay, Ines, we need you here
            - We can't do without you
            - We want you, not the accounts
            - It's not for the books, it's you we need
            - Ines, we love you
            - Ines, you are loved
            - You're more than useful, Ines
            - You did love her, Ines
            - Odile needed you, and so do we
            - You are not a parking meter
            - You're family, Ines, and you matter to us
          script:
            - You leave the summons out of it. You say that she is needed. She waits, with her pencil, to hear what for, and you do not go on.
            - ines: That isn't a complete sentence.
            - {celeste: "It's what I meant, Ines. It came out as a parking meter.", to: ines, when: flag.row_sayer == celeste, then: {trust: {ines.celeste: 0.2}}}
            - {dex: "What the caretaker said. I didn't do one night, Ines. That's who I was shouting at.", to: ines, when: flag.row_sayer == dex, then: {trust: {ines.dex: 0.2}}}
            - text: Ines takes her hand off the suitcase, to find a handkerchief, and does not put it back.
              then: {flags: &said_at_table {row_mended: true, row_said_at_table: true}, trust: {ines: 0.1}, because: you said in front of them all that she was needed}
        word_to_celeste:
          name: a plain question to Celeste
          label: Ask Celeste the plain question
          names: [word to celeste, plain question, her opinion]
          to: celeste
          suggested: *knows_what_to_say
          cost: you ask what she thinks, and everybody hears it to the end
          said:
            - Celeste, what do you think?
            - What do you think we should do, Celeste?
            - Celeste, what's your opinion?
            - I want to know what you think
            - We need your advice, Celeste
            - What would you do, Celeste?
            - Tell us what you really think, and we'll listen
            - Let's hear what Celeste thinks
            - Ask Celeste for her opinion
            - I value your judgement
            - You do have an eye, Celeste
            - We need your eye
            - Don't go, Celeste, I want your opinion
            - Nobody is laughing at you
            - Which picture should hang by the door?
          script:
            - You leave the summons out of it. You say that you have never known what should hang inside the front door, and that she would. Then you wait, and look at the others until they wait too.
            - celeste: (It is a small, flat, working voice.) The little grey one. Lower than you'd think. People come in looking at their feet.
            - {felix: "I could never have done that. I can only do the hands. I'm so sorry, Celeste.", to: celeste, when: flag.row_sayer == felix, then: {trust: {celeste.felix: 0.2}}}
            - {dex: "That's right, that is. That's an eye. She never said the other thing, I made it up.", to: celeste, when: flag.row_sayer == dex, then: {trust: {celeste.dex: 0.2}}}
            - text: Celeste pushes the suitcase under the table with her foot, as if somebody else had left it there.
              then: {flags: *said_at_table, trust: {celeste: 0.1}, because: you asked what she thought and waited to hear}
        word_to_felix:
          name: a plain word to Felix
          label: Say the plain thing to Felix
          names: [word to felix, plain word]
          to: felix
          suggested: *knows_what_to_say
          cost: you refuse to believe that it is fine, and stand there for the rest
          said:
            - Felix, it's not fine
            - It isn't fine
            - No, it isn't
            - You're not fine, Felix
            - I don't believe you, Felix
            - You are allowed to be angry
            - Felix, be angry
            - Tell us how you really feel
            - Stop pretending that it's all right
            - Go on, shout at her
            - She hurt you, and you can say so
            - We would miss you, Felix
            - Please don't go, Felix, we'd miss you
            - I'd miss you
            - There is somebody there, Felix
          script:
            - You say that it is not fine, and that there is somebody there, and he is furious. Felix says that really, it's fine. You say no. It takes five goes.
            - {felix: "I rang you every Sunday for two years, you cow. Nobody made me. That was me. That was who was there.", to: ines}
            - {ines: "I know. You missed one in June, and I rang the hospitals.", to: felix}
            - text: He blows his nose on the envelope that the summons came in, and moves three chairs nearer.
              then: {flags: *said_at_table, trust: {felix: 0.1, felix.ines: 0.2}, because: you would not believe that it was fine}
        word_to_dex:
          name: a plain word to Dex
          label: Say the plain thing to Dex
          names: [word to dex, plain word]
          to: dex
          suggested: *knows_what_to_say
          cost: you tell him what you have seen him mend
          said:
            - Dex, you fixed the tap
            - You mended the roof
            - You mended the kitchen tap
            - You fixed the fuse box and the lights
            - You fixed the gutters, Dex
            - You repaired the stairs and the door
            - You fixed the pipe and the ceiling
            - I noticed everything that you mended
            - I've seen all the work you do here
            - We notice what you do, Dex
            - We would notice if you left
            - The place would fall down without you
            - Thank you for all the repairs
            - You keep this building standing
            - Nobody could replace you, Dex
            - We'd miss you, Dex
            - Don't go, Dex, we would all notice
          script:
            - You leave the summons out of it. You say the kitchen tap, and the gutter over the gate, and the third stair. You are going on, but you are interrupted.
            - {felix: "The pantry door. You planed it, and never said. And I look for your bag, every morning, to see if it's still there. That's how much nobody would notice.", to: dex}
            - dex: It was sticking, that door.
            - text: He looks at the ceiling until it has passed. Then he turns the suitcase on its side, and puts his feet on it.
              then: {flags: *said_at_table, trust: {dex: 0.1, dex.felix: 0.2}, because: you had noticed what he mended}
