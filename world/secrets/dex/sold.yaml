# Dex owns up to selling the heron. The coaching is worth two points of `dex_ready` and the crisis
# two: four is a clean telling, three leaves a wound, and with fewer it is not said.

set_pieces:
  dex_foot_of_ladder:
    title: The Foot of the Ladder
    room: courtyard
    cast: [dex]
    then: {start: dex_on_the_roof}
    moments:
      lead:
        then: {flags: {dex_ready: 0}}
        script:
          - text: Dex gives you one end of the long ladder, and talks along it, low, across the yard.
            when: not flag.dex_tries
          - dex: Not doing it at that table. I'll get them up on the roof, where the slate is. Then what? I get about one sentence before my mouth takes over.
            when: not flag.dex_tries
          - text: Dex already has the ladder off its hooks. He waits until you have the other end.
            when: flag.dex_tries
          - dex: Got as far as the bus stop, last time. Sat there. Came back because I'd left the ladder up. Give us a different first bit.
            when: flag.dex_tries
        choices:
          saved:
            label: Have him start with the thirty-nine that he saved
            said: [Tell them what you saved, Start with the other drawings]
            script:
              - You say that thirty-nine dry drawings are a good argument.
              - dex: They are, aren't they? Like to see them answer that.
          calls:
            label: Have him start with the calls that nobody answered
            said: [Tell them you tried to ring, Start with the phone calls]
            script:
              - You say that they ought to know he tried.
              - dex: (Dex's jaw sets.) Yeah. Yeah, they ought.
          unasked:
            label: Have him start by saying that he chose not to ask
            said: [Say you should have asked, Admit you didn't want to ask them]
            script:
              - You say to leave out the rain and the telephone, and begin with the morning, when he could have asked.
              - dex: That's the only bit where I'm wrong.
              - You carry the ladder a few more yards.
              - dex: Oh.
            then: {add: {dex_ready: 1}}
        silence:
          script:
            - dex: Wing it, then. That's always gone well.
      bag:
        script:
          - You pass the gate. His bag is behind it, zipped, and he takes care not to look.
          - dex: Just so you know. If it goes bad I might pop out for a bit.
        choices:
          job:
            label: Say that you need a hand with the boiler tomorrow
            said: [I need you tomorrow, Help me with the boiler in the morning]
            script:
              - You say that that's up to him, but the boiler has to come out at eight tomorrow, and you can't shift it alone.
              - dex: Not with your back. Who put it in, anyway? Eight's no good, it'll want draining. Half seven.
            then: {add: {dex_ready: 1}}
          swear:
            label: Make him promise to stay
            said: [Promise me you won't leave, Give me your word]
            script:
              - He promises at once. You can feel it travel down the ladder, like a fish on a line.
          lock:
            label: Lock the bag in your cupboard
            said: [I'm taking the bag, Lock the bag away]
            script:
              - You lock it in with the mops. He watches with interest, and you remember who hung that door.
        silence:
          script:
            - He moves the bag a little nearer the gate with his foot.

  dex_on_the_roof:
    title: The Dry Corner
    room: east_wing
    cast: [dex, celeste, felix, ines]
    moments:
      wobble:
        script:
          - text: They come up through the east wing skylight one at a time, Celeste carrying her shoes, and stand in the gutter in a row. The new slate shines like a pigeon. You stay by the ladder.
            when: not flag.dex_tries
          - text: The roof again. Ines has brought a cushion. Celeste comes up last, and stays standing.
            when: flag.dex_tries
          - text: It is a narrow place for people who have lately fallen out. They manage not to touch.
            when: crisis or chapter == 6
          - dex: I did something, for this. I could've asked you and I made sure I didn't.
            when: chose.dex_foot_of_ladder.lead == unasked
            to: celeste
          - dex: See that? Thirty-nine drawings under that, bone dry. So bear that in mind.
            when: chose.dex_foot_of_ladder.lead == saved
            to: celeste
          - dex: Anyone remember where they were, night of the big rain? Anyone's phone go at all?
            when: chose.dex_foot_of_ladder.lead == calls
            to: celeste
          - dex: So. Slate. Not cheap, slate.
            when: chose.dex_foot_of_ladder.lead == silence
            to: celeste
          - celeste: What have you done? No, I know that face, it's the greenhouse face. You've helped yourself to something. You come and go as you like, you saw up whatever's nearest, and we're all to be grateful because it's level. You are not the owner of this house, Dex. You're barely the handyman.
            when: not flag.dex_tries
            to: dex
          - celeste: If you've got me up here to walk off again, I'll say mine first. I'm sick of it. I'm sick of counting heads at breakfast. Gran used to go and look if your toothbrush was there, did you know that? Go, if you're going. It would be a rest.
            when: flag.dex_tries == 1
            to: dex
          - celeste: I have now ruined three pairs of tights on this roof, waiting for you to finish a sentence. You've never finished anything. I don't believe you know what it's like.
            when: flag.dex_tries >= 2
            to: dex
          - She has only stopped for breath. Dex has gone very calm, and is looking past you at the ladder.
        choices:
          side:
            label: Tell Celeste that he is the only one who did anything
            said: [That's not fair Celeste, He saved this roof, Leave him alone]
            script:
              - You say that somebody had to keep the rain out, and it wasn't her. Dex's head comes round. He has a side now.
            next: bolted
          calm:
            label: Ask everyone to calm down
            said: [Let's all calm down, Take a breath]
            script:
              - You say that this is no place to shout. Celeste shuts her mouth on the rest, and keeps it for later.
            then: {add: {dex_ready: 1}}
          stand:
            label: Stay where he can see you, and let her finish
            said: [Let her finish, Go on Celeste, Hold back]
            script:
              - You put your hands in your pockets. She does the plinth, and the college, and a Christmas that you had all forgotten. It takes about a minute. At the end her voice cracks, and she says, "Well?"
            then: {add: {dex_ready: 2}}
          for_him:
            label: Say it for him
            said: [Dex sold the heron, I'll tell them myself]
            script:
              - You say that he sold the heron to Quill, and that they are standing on it.
              - celeste: Of course he did.
                to: felix
              - dex: I was stood here. I was going to. That's the nearest I've ever got, and you couldn't wait.
            then: {expose: [dex]}
            next: end
        silence:
          script:
            - You do nothing. Celeste goes on until there is none left, and wipes her nose on her wrist.
          then: {add: {dex_ready: 2}}
      said:
        when: flag.dex_ready >= 3
        script:
          - dex: (Dex is still there. He seems as surprised as anyone.) I sold the heron. To Quill. It never went for cleaning, it's this, you're stood on it. It's the one from the day Mum was born.
            to: celeste
          - text: Somebody here had heard as much, and has the grace to look at the view.
            when: knowers.dex > 0
          - dex: It's back now. Doesn't mean I didn't.
            when: flag.heron_home
            to: celeste
          - ines: I ticked it. Every week, as "away". You let me tick it.
            when: not came_clean.ines
            to: dex
          - ines: An unauthorised transaction, concealed for months. I'd love to be shocked.
            when: came_clean.ines
            to: dex
          - felix: She used to say good night to it. Sorry. That doesn't help. She did, though.
            to: dex
      whole:
        when: flag.dex_ready >= 4
        script:
          - celeste: You rang me. That night. I watched it light up, and I thought it was the hospital, and I put a cushion on it.
            to: dex
          - dex: Wasn't going to mention that.
            to: celeste
          - celeste: I know you weren't, you horrible boy.
            to: dex
          - text: She sits down on the slate, in that skirt, and after a bit he sits down too. It takes their weight. It is very well laid.
            when: regard.celeste.dex >= 0.2
          - text: They have too much against each other to hug. She gives him her shoes to hold while she cries.
            when: regard.celeste.dex < 0.2
        then: {come_clean: [dex], trust: {dex: 0.15, celeste.dex: 0.15, dex.celeste: 0.15, ines.dex: -0.05}, because: you stayed while he said it himself, reputation: {dex: -1}, timers: {dex_settling: 12, house_recovering: 40}}
        next: reckoning
      scarred:
        when: flag.dex_ready == 3
        script:
          - celeste: And it never crossed your mind to ask.
            to: dex
          - dex: Eleven times I rang you. Gran's in hospital, it's coming through the ceiling, and you're out somewhere being looked at. So you sold it, really. I just carried it over.
            to: celeste
          - It is a very good throw. Celeste puts her shoes on, there on the roof, one and then the other.
        then: {come_clean: [dex], flags: {dex_wound: true}, trust: {dex: 0.1, celeste.dex: -0.2, ines.dex: -0.05}, because: you stayed while he said it himself, reputation: {dex: -1}, timers: {dex_settling: 12, house_recovering: 40}}
        next: reckoning
      bolted:
        script:
          - dex: Know what? I got you up here to say the flashing wants doing. Do it yourselves. Get a handyman.
            when: not flag.dex_tries
            to: celeste
          - text: He goes down the ladder without using the rungs. It takes you some time to get the others off the roof, and all the while you are listening for the gate.
            when: not flag.dex_tries
          - dex: Have your rest, then. It was only about the gutters.
            when: flag.dex_tries
            to: celeste
          - text: He goes over the ridge, where nobody can follow, and you hear him drop into the yard. The rest of you climb down in silence.
            when: flag.dex_tries
          - He gets no farther than the square. It will have to be another day, and you might first ask him, alone, what he needs.
        then: {add: {dex_tries: 1}, trust: {celeste.dex: -0.06}, move: {dex: square}}
        next: end
      reckoning:
        script:
          - ines: It belonged to all four of us. Three-quarters of it is owing, strictly. I only mention it because otherwise I'll mention it for years.
            to: dex
          - dex: (Dex looks at you.) Go on. You say.
        choices:
          cash:
            label: Say that he should pay them something
            said: [Pay them back, He owes them their share]
            script:
              - He has nine hundred in a sock, and counts it out in the wind. It was for a van.
              - ines: Thank you. I feel dreadful, and it's correct.
            then: {money: {dex: -900, celeste: 300, felix: 300, ines: 300}, trust: {ines: 0.05, dex: -0.03}, because: you had Dex pay for the heron}
          labour:
            label: Say that he should work it off on the roof
            said: [Let him work it off, He can do the next corner]
            script:
              - You point out that a roof has four corners. The gallery can find the nails, and he can ask first.
              - dex: That's months, that is. That's me here for months.
              - ines: So we're fining him by buying him materials. I see.
            then: {fund: -400, resources: {hours: {dex: -8}}, trust: {dex: 0.04, ines: -0.05}, because: you let Dex work off the heron}
        silence:
          script:
            - Nobody says, so he takes off his watch and gives it to Ines, and then, since she looks so stricken, four hundred dollars to have it back.
          then: {money: {dex: -400}, fund: 400}
