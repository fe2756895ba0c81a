# Three emergencies at once, of which the player can reach two at most.
# They are not `waits` pieces, because only one of those can be called at a time.

timers:
  siege_clock: {}

chapters:
  3:
    scenes:
      siege_begins:
        when: hour >= 11 or (hour >= 10 and flag.frost_answers >= 3 and flag.vision_cost_met)
        text: >-
          Three things happen. A coach lets down its steps, and fifty people in wet coats make for
          the east wing, where Dex is alone with the drawings. In the square, five newspapers find
          out that they all have Felix's exclusive. And from the garden Marcus calls your name,
          once, not loudly. You might get to two of them.
        then:
          flags: {siege: raging}
          timers: {siege_clock: 7}
          move: {dex: east_wing, felix: square, marcus: garden}
          place: {reporter: nowhere}
      siege_ends:
        # The clock does not run out on a player who has just reached an emergency.
        when:
          - flag.siege == raging
          - &ebb >-
            flag.sieges_met >= 2 or (timer.siege_clock == 0
            and (room.player != east_wing or played.siege_coach)
            and (room.player != square or played.siege_exclusives)
            and (room.player != garden or played.siege_bench))
        text: The coach sounds its horn, and the worst of the tide goes out. You find out what you were too late for.
        then: {flags: {siege: over}}
      coach_missed:
        when: [flag.siege == raging, *ebb, not played.siege_coach]
        text: In the east wing somebody backed into Odile's snipe, to get it all in. The glass went, and Dex caught it, with his hand. It will be nine hundred dollars to put right. He has done the hand himself, with tape.
        upsets: dex
        then: {flags: {wren_broken: true}, fund: -900, trust: {dex: -0.05}, because: you left him alone with a coach party}
      exclusives_missed:
        when: [flag.siege == raging, *ebb, not played.siege_exclusives]
        text: In the square the five newspapers read Felix's five messages aloud, in turn, in front of the bakery queue. They were word for word the same, down to "only you would understand". He laughed along.
        upsets: felix
        then: {flags: {felix_read_out: true}, reputation: {felix: -2}, trust: {felix: -0.05}, because: you left him to the newspapers}
      bench_missed:
        when: [flag.siege == raging, *ebb, not played.siege_bench]
        text: In the garden, somebody called Kev has cut his name in the bench. Marcus asked him not to. He asked twice.
        upsets: marcus
        then: {flags: {bench_hurt: true}, trust: {marcus: -0.06}, because: "he called, and you didn't come"}
      ledger_seen:
        when: [flag.siege == raging, *ebb]
        text: >-
          And nobody was watching the reporter. Ines has found the ledger a quarter of an inch
          from where she left it. A card is tucked in at March. "Nine thousand
          dollars! I'd rather have something better. Tell your caretaker I'll be in touch. N.F."
        then: {place: {reporter: hall}}

    set_pieces:
      siege_coach:
        title: Fifty Wet Coats
        when: [flag.siege == raging, room.player == east_wing]
        room: east_wing
        cast: [dex]
        then: {add: {sieges_met: 1}}
        moments:
          crush:
            script:
              - The east wing was built for nine. The windows are running, a man is resting his sandwich on Odile's snipe, and more are coming in behind, because there is a queue and it must be for something.
              - dex: (He has a broom across the doorway.) They can't get out, they won't go back, and that one's just licked his finger. Do something.
            choices:
              alarm:
                label: Set off the fire alarm
                said: [Fire!, Pull the alarm, Ring the fire bell]
                script:
                  - You put your elbow through the little glass. Fifty people file out into the yard, delighted, taking it for part of the experience. The brigade charges four hundred dollars to be told so.
                  - dex: Nineteen years you've wanted to do that. I saw your face.
                then: {fund: -400, trust: {dex: 0.15, ines: -0.04}, because: you cleared the east wing with the fire alarm}
              smith:
                label: Announce that the smith is about to shout
                said: [Send them to the forge, Bezalel is shouting now, This way for the blacksmith]
                script:
                  - The room drains like a bath, through the storeroom. There is a pause. Then, from the forge, comes the thing that they came for, and a round of applause.
                  - dex: Not a mark on them. He'll know it was you, mind.
                then: {trust: {dex: 0.13, bezalel: -0.08}, because: you sent the coach party to the forge}
              toll:
                label: Charge them five dollars each to leave
                said: [Charge at the exit, Make them pay, Pass a bucket round]
                script:
                  - You stand at the door with one of the buckets. Once it costs something, they all want to do it. It takes a good while, though, and every one of them goes on breathing.
                  - dex: (He wipes a frame with his sleeve.) Ines'll have you stuffed and mounted. I'd have liked them out quicker.
                then: {fund: 250, trust: {dex: 0.05, ines: 0.09}, because: you made the coach party pay to get out}
            silence:
              script:
                - You take the other end of the broom. Between you, you sweep them out a yard at a time, and the sandwich with them.
                - dex: Thought you'd have an idea. Still. You came.
              then: {trust: {dex: 0.07}, because: you took the other end of the broom}

      siege_exclusives:
        title: Five Exclusives
        when: [flag.siege == raging, room.player == square]
        room: square
        cast: [felix]
        then: {add: {sieges_met: 1}}
        moments:
          cornered:
            script:
              - Felix has backed into the dry fountain, and is standing in it. Five reporters ring the rim. One has begun reading a message off her telephone, and another is moving his lips to it.
              - felix: (He seizes your sleeve.) They each sounded so disappointed. Help me.
            choices:
              blame:
                label: Be the horrible assistant, and take the blame
                said: [It was my mistake, I double-booked him, Blame me]
                script:
                  - You say that you booked all five on purpose, and would do it again. You are rude about their circulations. They go off to write that the gallery is staffed by a monster, and the day's takings feel it.
                  - felix: You were vile. I've never felt so looked after.
                then: {fund: -400, flags: {horrible_assistant: true}, trust: {felix: 0.16}, because: you took the blame for his five exclusives}
              celeste:
                label: Tell them that the real exclusive is Celeste
                said: [Send them to Celeste, Go and talk to Celeste, Celeste is the story]
                script:
                  - You mention that the eldest has never spoken to the press, and would be furious to be asked. They leave at a run. You hear her begin from here.
                  - felix: (He is still in the fountain.) Oh. Good. They didn't look back, did they?
                then: {reputation: {celeste: 1}, trust: {celeste: 0.12, felix: 0.04}, because: you sent five newspapers to Celeste}
              own_up:
                label: Make him tell them what he did
                said: ["Tell them the truth, Felix", Own up, Say it yourself]
                script:
                  - felix: I said yes to all of you because I can't bear the noise people make when you say no.
                  - Nobody writes it down. After a moment the oldest of them gives him a hand out of the fountain, and they share him, like a taxi.
                  - felix: That was horrible. Nothing happened. Don't ever do it again.
                then: {flags: {felix_said_no: true}, trust: {felix: 0.06, ines.felix: 0.08, dex.felix: 0.08}, because: you stood by while he owned up}
            silence:
              script:
                - You get into the fountain and stand next to him. It is hard to shout at two people in a fountain, and in the end they stop.
              then: {trust: {felix: 0.07}, because: you stood in the fountain with him}

      siege_bench:
        title: Her End
        when: [flag.siege == raging, room.player == garden]
        room: garden
        cast: [marcus]
        then: {add: {sieges_met: 1}}
        moments:
          penknife:
            script:
              - A family has settled on the bench with a picnic. They are perfectly nice. The father has opened a penknife, and is looking for a good place to put KEV.
              - marcus: I've asked him. I don't think I've the voice for it. That's her end, you see, and I can't seem to say why it matters.
            choices:
              tell:
                label: Tell them whose seat it was
                said: [That was Odile's seat, Explain about the bench, She sat there for fifty years]
                script:
                  - You tell them. Every evening, fifty years, a foot apart. The father shuts the knife, and the mother cries, and then asks if Marcus would sit at his end and look at the gap, just for one picture.
                  - marcus: (He does it. It takes her three tries.) Well, it's saved. I'd not thought of it as a story, till now.
                then: {flags: {bench_famous: true}, fund: 300, trust: {marcus: 0.04, felix: 0.05}, because: you saved the bench by telling its story}
              hose:
                label: Turn on the hose
                said: [Water them, Soak them, Use the hose]
                script:
                  - You remark that it is time for the watering. They go through the gate in a body, trailing egg sandwiches, and ask at the office about dry cleaning.
                  - marcus: (He has to hold on to the pear tree.) You missed the leeks entirely. Oh, she'd have liked that.
                then: {fund: -200, trust: {marcus: 0.14, felix: -0.04}, because: you turned the hose on the picnic}
              carry:
                label: Carry the bench into the greenhouse, and lock it
                said: [Move the bench, Lock the bench away, Put it in the greenhouse]
                script:
                  - You tip them off it like crumbs. Marcus takes the other end. Under it is an oblong of white grass, and a green cigarette lighter.
                  - marcus: (He puts that in his pocket, and keeps his hand there.) We'll fetch it out when the coach has gone. It's never been moved. I'd have said it couldn't be.
                then: {trust: {marcus: 0.09}, because: you carried the bench to safety}
            silence:
              script:
                - You sit down in her place, in your brown coat, more or less on the picnic. Kev puts his name in the pear tree.
                - marcus: It'll do the tree no harm. It likes a grievance.
              then: {trust: {marcus: 0.06}, because: you sat on the bench to save it}
