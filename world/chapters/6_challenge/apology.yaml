# Coaching the apology, its delivery, and the last chance at the bus stop.
# row_reach counts toward mending, which takes 3: the right thing to say is 2, and the right thing to carry and the right rescue are 1 each.

set_pieces:
  apology_rehearsal:
    title: The Rehearsal
    moments:
      weakness:
        when: not flag.row_heard_sayer
        script:
          - {celeste: "I warn you, I'll start well, and hear myself, and after that only a loud noise will stop me.", when: flag.row_sayer == celeste}
          - {felix: "I'll be funny, you know. I can't not, if there's anyone else watching.", when: flag.row_sayer == felix}
          - {ines: "You should know my record. I get as far as \"however\", and unless something interrupts I give the other side.", when: flag.row_sayer == ines}
          - {dex: "I'll get one word out and see the door. If there's a way out of a room I'm through it.", when: flag.row_sayer == dex}
        then: {flags: {row_heard_sayer: true}}
      heart:
        script:
          - {celeste: "I thought I'd begin with our childhood, and broaden out. No? Then what does one actually say?", when: flag.row_sayer == celeste}
          - {felix: "I've apologised to hundreds of people, but I've never been sorry before. It's put me right off my stroke. What do I say?", when: flag.row_sayer == felix}
          - {ines: "I have \"I withdraw the remark.\" After that there's a gap. What goes in the gap?", when: flag.row_sayer == ines}
          - {dex: "I've got \"Sorry.\" Normally I'd be in another town by now, so I don't know the next bit.", when: flag.row_sayer == dex}
        choices:
          need:
            label: Have them say "I need you", and nothing else
            said: [Say that you need them, Tell her you need her, Tell him you need him]
            script: ["You say that it is three words, and no reasons. {flag.row_sayer_name} tries them over, like a stair that may not hold."]
            then: {flags: {row_heart: need}}
          notice:
            label: Have them list what {flag.row_hurt_name} does that goes unnoticed
            said: [Say what you have noticed, List all the little jobs]
            script: ["You ask what would stop, if {flag.row_hurt_name} did. {flag.row_sayer_name} can think of two things, and then five, and then goes quiet."]
            then: {flags: {row_heart: notice}}
          consult:
            label: Have them ask for an opinion, and hear it to the end
            said: [Ask for advice, Ask what she thinks, Ask for an opinion]
            script: ["You say that it must be a real question, with an answer that will be acted on. {flag.row_sayer_name} settles on what should hang inside the front door."]
            then: {flags: {row_heart: consult}}
          weather:
            label: Have them refuse to be let off, and stand there for the anger
            said: [Let him be angry, Let her shout, Don't accept forgiveness]
            script: ["You say that the first answer will not be the real one, and that the thing is to stay for the second. {flag.row_sayer_name} asks how long that might be. You don't know."]
            then: {flags: {row_heart: weather}}
          not_yet:
            label: Go and find out more first
            said: [Not yet, I'll come back, I don't know yet]
            script: ["You say that you had better be sure, and will come back and help when you are."]
            then: {flags: {row_put_off: true}}
            next: end
        silence:
          script: ["You leave it to {flag.row_sayer_name}, who decides to explain how it came to be said."]
      token:
        script:
          - {celeste: "And what do I carry? One can't just arrive, with arms.", when: flag.row_sayer == celeste}
          - {felix: "Do I take something? I feel I should be holding something.", when: flag.row_sayer == felix}
          - {ines: "Is there an enclosure? With this kind of thing?", when: flag.row_sayer == ines}
          - {dex: "Do I bring something, or what?", when: flag.row_sayer == dex}
        choices:
          note:
            label: Put it in writing
            said: [Write a note, Write it down, A letter]
            script:
              - {text: It takes nine drafts to get the adjectives out. What is left fits on a luggage label., when: flag.row_sayer == celeste}
              - {text: You make him cross out everything that is funny. He looks at what is left as if it had no clothes on., when: flag.row_sayer == felix}
              - {text: She writes it out fair. You get her to take off the reference number., when: flag.row_sayer == ines}
              - {text: "He does it in carpenter's pencil, on the back of a sheet of sandpaper, and asks you how many Rs.", when: flag.row_sayer == dex}
            then: {flags: {row_token: note}}
          sandwich:
            label: Make a bacon sandwich
            said: [Take some food, Make a sandwich, Cook something]
            script:
              - {text: "You go by way of the kitchen. Celeste has to be shown the grill, and approaches it as an installation.", when: flag.row_sayer == celeste}
              - {text: "You go by way of the kitchen. Felix makes it with the concentration of a man defusing it, and cuts off the rind.", when: flag.row_sayer == felix}
              - {text: "You go by way of the kitchen. Ines times the bacon, burns it anyway, and starts again without a word about the cost.", when: flag.row_sayer == ines}
              - {text: "You go by way of the kitchen. Dex has it done in three minutes, and then, after thought, uses a plate.", when: flag.row_sayer == dex}
            then: {flags: {row_token: sandwich}}
          nothing:
            label: Go empty-handed
            said: [Take nothing, Just go yourself, No props, Go with empty hands]
            script: ["You say no props. {flag.row_sayer_name} tries both hands in several places."]
            then: {flags: {row_token: bare}}
        silence:
          script: ["{flag.row_sayer_name} picks up the nearest thing, which is a pot plant."]
      send_celeste: {when: flag.row_hurt == celeste, then: {move: {celeste: storeroom}}}
      send_felix: {when: flag.row_hurt == felix, then: {move: {felix: storeroom}}}
      send_ines: {when: flag.row_hurt == ines, then: {move: {ines: storeroom}}}
      send_dex: {when: flag.row_hurt == dex, then: {move: {dex: storeroom}}}
      setting_out:
        script: ["Something heavy is being dragged about in the storeroom. You go ahead, and hold the door."]
        then: {start: apology_delivery}

  apology_delivery:
    title: The Suitcases
    room: storeroom
    moments:
      bring_celeste: {when: flag.row_sayer == celeste, then: {move: {celeste: storeroom}}}
      bring_felix: {when: flag.row_sayer == felix, then: {move: {felix: storeroom}}}
      bring_ines: {when: flag.row_sayer == ines, then: {move: {ines: storeroom}}}
      bring_dex: {when: flag.row_sayer == dex, then: {move: {dex: storeroom}}}
      wobble:
        script:
          - The family's suitcases live on top of the last rack. {flag.row_hurt_name} has got one down. It still has a child's label on it, from one of the Julys.
          - text: Ines reads the note, and turns it over to look for the rest. Then she reads it again. She does not give it back.
            when: [flag.row_hurt == ines, flag.row_token == note]
            then: &reached {add: {row_reach: 1}}
          - {ines: "Whatever this is, I shan't be able to check it afterwards.", when: [flag.row_hurt == ines, flag.row_token != note]}
          - {text: "Celeste looks to see what has been brought, and who else is coming. Nothing, and nobody. She lets her chin down an inch.", when: [flag.row_hurt == celeste, flag.row_token == bare], then: *reached}
          - {celeste: "Oh, there's a prop. Do put it with the others.", when: [flag.row_hurt == celeste, flag.row_token != bare]}
          - {text: "Felix asks who the sandwich is for, and offers to take it to them. It has to be explained to him twice.", when: [flag.row_hurt == felix, flag.row_token == sandwich], then: *reached}
          - {felix: "Oh, how nice, a visit. Can I get either of you anything?", when: [flag.row_hurt == felix, flag.row_token != sandwich]}
          - {text: "Dex lifts the top slice, and looks for some time at the brown sauce. It gives him somewhere to look.", when: [flag.row_hurt == dex, flag.row_token == sandwich], then: *reached}
          - {dex: "Is this going to be words? It is, isn't it.", when: [flag.row_hurt == dex, flag.row_token != sandwich]}
          - {celeste: "I'm sorry. And I think that when we look back on today, as a family, as an institution...", when: flag.row_sayer == celeste}
          - {text: Her arm has begun to rise., when: flag.row_sayer == celeste}
          - {felix: "I'm sorry. I'm so sorry that I've been thinking of having cards printed.", when: flag.row_sayer == felix}
          - {text: He glances round to see how you are taking it., when: flag.row_sayer == felix}
          - {ines: "I'm sorry. It was untrue, and I said it to hurt. However...", when: flag.row_sayer == ines}
          - {text: She is getting out a second sheet., when: flag.row_sayer == ines}
          - {dex: "Sorry. So. Yeah. Anyway, you're busy.", when: flag.row_sayer == dex}
          - {text: His feet have already turned round., when: flag.row_sayer == dex}
        choices:
          crash:
            label: Knock something over
            said: [Interrupt, Drop something, Cough loudly]
            script:
              - You put your elbow through the horse period. It goes down like dominoes.
              - {text: "By the time it has finished, {flag.row_sayer_name} has lost her place, and has nothing left but what you rehearsed.", when: flag.row_sayer == celeste or flag.row_sayer == ines, then: *reached}
              - {text: "{flag.row_sayer_name} spends five grateful minutes picking up horses, and the moment has to be started again from cold.", when: flag.row_sayer == felix or flag.row_sayer == dex}
          withdraw:
            label: Step out of sight
            said: [Leave the room, Leave them alone, Go outside]
            script:
              - You go and stand behind the crates.
              - {text: "With nobody to play to, Felix runs down. When he starts again it is in a voice that you have not heard before.", when: flag.row_sayer == felix, then: *reached}
              - {text: "It goes on for eleven minutes before she remembers what she came for.", when: flag.row_sayer == celeste or flag.row_sayer == ines}
              - {text: "Dex comes round the crates almost at once, on his way out, and has to be seen being sent back.", when: flag.row_sayer == dex}
          block:
            label: Stand in the doorway
            said: [Block the door, Shut the door, Bar the way]
            script:
              - You fill the nearer door, and fold your arms.
              - {text: "Dex looks at you, and at the gap under your elbow. Then he breathes out and turns back. He looks almost grateful.", when: flag.row_sayer == dex, then: *reached}
              - {text: "It makes you look like a full house. {flag.row_sayer_name} gives you the whole of it before getting to the point.", when: flag.row_sayer != dex}
        silence:
          script: ["You let it run. It is some time before {flag.row_sayer_name} gets back to what you rehearsed."]

      the_words:
        script:
          - {celeste: "I need you. That's all. There was a great deal more, but that's all it was.", when: [flag.row_heart == need, flag.row_sayer == celeste]}
          - {felix: "I need you. I'm not being nice.", when: [flag.row_heart == need, flag.row_sayer == felix]}
          - {ines: "I need you. I haven't got a reason. I was told not to bring one.", when: [flag.row_heart == need, flag.row_sayer == ines]}
          - {dex: "I need you. Not for the sums or anything. Just about.", when: [flag.row_heart == need, flag.row_sayer == dex]}
          - {felix: "The tap's stopped dripping. The third stair's stopped. You planed the pantry door, and never said. I was in there at the time.", when: [flag.row_heart == notice, flag.row_hurt == dex]}
          - {text: "{flag.row_sayer_name} goes through the list of everything that {flag.row_hurt_name} does about the place. It is a good list.", when: [flag.row_heart == notice, flag.row_hurt != dex]}
          - {felix: "What should go inside the front door? I truly can't tell. I can do your hands, but I can't see what you're pointing at.", when: [flag.row_heart == consult, flag.row_pair == celeste_felix]}
          - {dex: "I made that up, about the eye. What goes inside the front door? I've had three things on that nail and they all look wrong, and you'd know why.", when: [flag.row_heart == consult, flag.row_pair == celeste_dex]}
          - {text: "{flag.row_sayer_name} asks what {flag.row_they} thinks should hang inside the front door.", when: [flag.row_heart == consult, flag.row_hurt != celeste]}
          - {text: "Felix says that it's quite all right, and already forgotten.", when: [flag.row_heart == weather, flag.row_hurt == felix]}
          - {ines: "No, it isn't. I'll wait.", when: [flag.row_heart == weather, flag.row_hurt == felix]}
          - {text: "{flag.row_sayer_name} invites {flag.row_them} to be as angry as {flag.row_they} likes, and stands there.", when: [flag.row_heart == weather, flag.row_hurt != felix]}
          - {text: "{flag.row_sayer_name} explains how it came to be said. It turns out to have been partly {flag.row_hurt_name}'s fault.", when: not flag.row_heart}
      struck:
        when: >-
          (flag.row_hurt == ines and flag.row_heart == need) or (flag.row_hurt == dex and flag.row_heart == notice)
          or (flag.row_hurt == celeste and flag.row_heart == consult) or (flag.row_hurt == felix and flag.row_heart == weather)
        then: {add: {row_reach: 2}, flags: {row_struck: true}}

      taken:
        when: flag.row_reach >= 3
        script:
          - {text: "It is not quite the thing that {flag.row_they} was waiting to hear. But it has so plainly cost something, and they did agree about you.", when: not flag.row_struck}
          - {ines: "I counted because it was the only thing that I could do for her. I counted her breaths. I went to bed at four thousand and six.", when: [flag.row_hurt == ines, flag.row_struck]}
          - {celeste: "Oh, you idiot. Oh, come here.", to: ines, when: flag.row_pair == celeste_ines}
          - {dex: "I didn't do one night. I sat on the roof. That's what I was shouting at.", to: ines, when: flag.row_pair == ines_dex}
          - {text: "Ines bears it for about five seconds. Then she says that she is cold, and asks if anyone has seen her cardigan.", when: flag.row_hurt == ines}
          - {text: "Celeste starts to say something splendid, and stops. Then she says, in a small flat working voice, the little grey one, and lower than you'd think, and why. It takes ten minutes. Nobody looks at a watch.", when: [flag.row_hurt == celeste, flag.row_struck]}
          - {felix: "She asked for it because she missed you. You'd not been down since Easter. I left that part off.", to: celeste, when: flag.row_pair == celeste_felix}
          - {dex: "She never said that. I just knew where it'd go in.", to: celeste, when: flag.row_pair == celeste_dex}
          - {celeste: "Put that back on the rack for me. It's a hideous case. I couldn't have been seen with it.", when: flag.row_hurt == celeste}
          - {felix: "(It takes nearly a minute.) I rang you every Sunday for two years, you cow. Nobody made me. That was me. That was who was there.", to: ines, when: flag.row_hurt == felix}
          - {ines: "I know. You missed one in June, and I rang the hospitals.", to: felix, when: flag.row_hurt == felix}
          - {text: Felix sits down on the suitcase and cries with no charm at all. She stays for the whole of it., when: flag.row_hurt == felix}
          - {dex: "It was sticking, that door.", to: felix, when: [flag.row_hurt == dex, flag.row_struck]}
          - {felix: "I look for your bag. Every morning, to see if it's still there. That's how much nobody would notice.", to: dex, when: flag.row_hurt == dex}
          - {text: "Dex takes a pair of socks back out of the case, and after a while the other pair.", when: flag.row_hurt == dex}
          - {dex: "You cut the rind off. Soft git.", to: felix, when: [flag.row_hurt == dex, flag.row_token == sandwich]}
        then: {flags: {row_mended: true}}
      refused:
        when: flag.row_reach < 3
        script:
          - {text: "It was the right thing, and you see it go in. But it has been badly brought, and {flag.row_they} has had time to get the lid down.", when: flag.row_struck}
          - {ines: "Thank you. I know that I'm useful, and I know that I'm cross. Neither was in dispute.", when: flag.row_hurt == ines}
          - {celeste: "How kind. I shall try to picture you doing it again afterwards, for the others.", when: flag.row_hurt == celeste}
          - {felix: "That's lovely. Really, it's forgotten. You're both marvellous. Excuse me.", when: flag.row_hurt == felix}
          - {dex: "Yeah. Ta. Who wrote that for you?", when: flag.row_hurt == dex}
          - The catches go, one and then the other. {flag.row_hurt_name} would rather wait for the bus outside.
        then: {flags: {row_refused: true}}
      exit_celeste: {when: [flag.row_refused, flag.row_hurt == celeste], then: {move: {celeste: square}}}
      exit_felix: {when: [flag.row_refused, flag.row_hurt == felix], then: {move: {felix: square}}}
      exit_ines: {when: [flag.row_refused, flag.row_hurt == ines], then: {move: {ines: square}}}
      exit_dex: {when: [flag.row_refused, flag.row_hurt == dex], then: {move: {dex: square}}}
    then: {flags: {row_delivered: true}}

  bus_stop:
    title: The Stop
    when: [chapter == 6, not flag.row_mended, flag.row_refused or hour >= 16]
    room: square
    waits: 6
    call: The gate clangs. {flag.row_hurt_name} has carried a suitcase out to the bus stop in the square, long before there is any need, and sat down on it.
    lead: Is there anything left to say at the bus stop, in the square?
    missed:
      text: Nobody has gone out to the stop. The whole bakery queue has had time to notice that.
      then: {trust: {marcus: -0.06}, because: you left one of them sitting at the bus stop}
    moments:
      celeste_there: {when: flag.row_hurt == celeste, then: {move: {celeste: square}}}
      felix_there: {when: flag.row_hurt == felix, then: {move: {felix: square}}}
      ines_there: {when: flag.row_hurt == ines, then: {move: {ines: square}}}
      dex_there: {when: flag.row_hurt == dex, then: {move: {dex: square}}}
      last_try:
        script:
          - "{flag.row_hurt_name} moves along the suitcase, and you sit on the other end. From here you can see the gate, and somebody's feet under it."
          - {ines: "I've nowhere to go, you know. I've looked up the connections anyway.", when: flag.row_hurt == ines}
          - {celeste: "I keep waiting to feel like someone in a film.", when: flag.row_hurt == celeste}
          - {felix: "Three people have asked if I'm going somewhere nice. I said yes.", when: flag.row_hurt == felix}
          - {dex: "Never had to wait for it before. Usually I just go.", when: flag.row_hurt == dex}
        choices:
          notice_given:
            label: Say that you will get on the bus too, and mean it
            said: [I'm coming with you, "If you go, I go", I resign]
            script:
              - You take off the brown coat, and put it with your keys on the rim of the fountain, and ask what the fare is. You say that she asked one thing of you, and you have not managed it.
              - The queue has seen. So have the feet. {flag.row_sayer_name} comes across the square at a run, and says it all, in the wrong order, in front of the bakery, and is told to shut up and take the other handle.
              - It has worked. But you have shown the house that you could leave it, and Marcus was at the gate. He has seen somebody go out of it before.
            then:
              flags: {row_mended: true, row_keys_down: true}
              trust: {marcus: -0.2, bezalel: -0.15, celeste: -0.08, felix: -0.08, ines: -0.08, dex: -0.08}
              because: you put down your keys and threatened to go
          sign_first:
            label: Ask only for one more evening
            said: [Stay for the council, Just sign tonight, There's another bus tomorrow]
            script:
              - You say that there is a bus tomorrow as well, and that the form has four lines on it. You don't ask for anything else. {flag.row_hurt_name} agrees to the evening, and to nothing in it, and seems glad not to have been worked on.
            then: {trust: {celeste: 0.03, felix: 0.03, ines: 0.03, dex: 0.03}, because: you did not force a peace}
        silence:
          script: ["You sit there until your leg goes dead. The feet under the gate go away."]

chapters:
  6:
    scenes:
      # A mended pair end higher than they began, even after resentment has taken its share.
      mended_celeste_ines: {when: [flag.row_mended, not flag.row_said_at_table, flag.row_pair == celeste_ines], text: &kettle "Somewhere in the house, somebody fills the kettle for more than one.", then: {trust: {ines.celeste: 0.38, celeste.ines: 0.25, celeste: 0.04, ines: 0.15, felix: 0.04, dex: 0.04}, because: &why you got them speaking again}}
      mended_ines_dex: {when: [flag.row_mended, not flag.row_said_at_table, flag.row_pair == ines_dex], text: *kettle, then: {trust: {ines.dex: 0.38, dex.ines: 0.25, celeste: 0.04, ines: 0.15, felix: 0.04, dex: 0.04}, because: *why}}
      mended_celeste_felix: {when: [flag.row_mended, not flag.row_said_at_table, flag.row_pair == celeste_felix], text: *kettle, then: {trust: {celeste.felix: 0.38, felix.celeste: 0.25, celeste: 0.15, ines: 0.04, felix: 0.04, dex: 0.04}, because: *why}}
      mended_celeste_dex: {when: [flag.row_mended, not flag.row_said_at_table, flag.row_pair == celeste_dex], text: *kettle, then: {trust: {celeste.dex: 0.38, dex.celeste: 0.25, celeste: 0.15, ines: 0.04, felix: 0.04, dex: 0.04}, because: *why}}
      mended_felix_ines: {when: [flag.row_mended, not flag.row_said_at_table, flag.row_pair == felix_ines], text: *kettle, then: {trust: {felix.ines: 0.38, ines.felix: 0.25, celeste: 0.04, ines: 0.04, felix: 0.15, dex: 0.04}, because: *why}}
      mended_felix_dex: {when: [flag.row_mended, not flag.row_said_at_table, flag.row_pair == felix_dex], text: *kettle, then: {trust: {dex.felix: 0.38, felix.dex: 0.25, celeste: 0.04, ines: 0.04, felix: 0.04, dex: 0.15}, because: *why}}
      nearly_packed:
        when: [hour >= 14, hour < 16, not flag.row_delivered]
        text: "{flag.row_hurt_name} has nearly finished packing, and means to be out at the stop by four. Any apology had better come before that."
      six_oclock_bus:
        when: hour >= 18
        text:
          when: flag.row_mended
          text: The six o'clock bus stops in the square, opens its door to nobody, and goes.
          otherwise: The six o'clock bus stands a long time in the square with its door open. {flag.row_hurt_name} lets it go, because of the form. There is another tomorrow.
