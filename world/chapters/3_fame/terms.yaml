# What can be offered to those who hold out on the question of fame.

chapters:
  3:
    motion:
      terms:
        forge_camera:
          name: a camera over the anvil
          names: [camera, forge camera, webcam]
          said: [Put a camera in the forge, Let people pay to watch Bezalel, We could film the forge all day]
          to: ines
          cost: Bezalel is watched all day for a month
          loser: bezalel
          by: {dex: -0.2}
          script:
            - ines: One fixed camera, running all day for a month. They'll pay two thousand for that by itself, in advance.
            - {dex: "He eats his dinner in there. He talks to the fire. He doesn't know we know.", to: ines}
            - {ines: "I know what he does. I'm saying what it fetches.", to: dex}
          text: A man comes and screws a camera to the beam. Bezalel holds the ladder for him, because it is not safe otherwise.
          then: {fund: 2000}
        test_cancelled:
          name: a ban on screen tests
          names: [screen test, cancel the screen test, no screen test]
          said: [Celeste gives up her screen test, Nobody gets a series of their own, All four or none]
          to: felix
          cost: Celeste gives up her one chance
          loser: celeste
          by: {celeste: -0.7}
          script:
            - felix: All four of us or nobody. No one goes off to the city on Monday and gets discovered.
            - {celeste: "They don't ask twice, Felix. I'm thirty-two. That was it, that was the thing I've been about to do.", to: felix}
            - {felix: "I know. You'd have got it, that's the trouble.", to: celeste}
          text: Celeste rings the city herself, from the office, with the door shut. She is charming. It takes under a minute, and she stays in there for twenty.
          then: {reputation: {celeste: -1}, trust: {celeste: -0.06}, because: you bargained away her screen test}
        wing_closed:
          name: a boarded-up east wing
          names: [close the east wing, east wing, shut the wing]
          said: [Close the east wing, Keep everyone away from the drawings, Lock up the drawings for a fortnight]
          to: dex
          cost: Ines is left with five hundred tea towels
          loser: ines
          by: {ines: -0.2}
          script:
            - dex: Board across the door. Nobody in, nobody breathing.
            - {ines: "My stall is in there. It's the only place where the queue slows down. In a fortnight nobody will know what GET OUT means.", to: dex}
            - {dex: "They'll still dry things.", to: ines}
          text: The east wing is boarded up for a fortnight. Ines carries the tea towels to the storeroom herself, in ten trips, and enters six hundred dollars under her own name.
          then: {money: {ines: -600}}
        bench_film:
          name: a film of Celeste on Odile's bench
          names: [film, showreel, bench]
          said: [Let Celeste film in the garden, She can make her audition film here, One crew for Celeste]
          to: celeste
          cost: Marcus loses his evenings on the bench for a week
          loser: marcus
          by: {felix: -0.2}
          script:
            - celeste: One small crew. Me, on her bench, remembering her. They'd need the light at about six, for a week or so.
            - {felix: "Six is when Marcus sits there.", to: celeste}
            - {celeste: "He can sit there at five.", to: felix}
          text: For a week, at six, Celeste remembers her grandmother from several angles. Marcus washes his hands at the usual time, and stands in the greenhouse.
          then: {reputation: {celeste: 1}}
        town_evenings:
          name: free evenings for the town
          names: [free evenings, side door, evenings]
          said: [Let the town in free after hours, Keep the side door open for locals, Dex can look after the locals in the evenings]
          to: felix
          cost: Dex gives up his evenings to mind them
          loser: dex
          by: {dex: -0.7}
          script:
            - felix: Side door, after six, anyone we know. It only needs somebody to stay and lock up. Somebody with tools.
            - {dex: "After six is when he lets me use the anvil. It's the only bit of the day I'm any good at.", to: felix}
          text: Every evening Dex sits by the side door with the keys, being told how he has grown. Across the yard he can hear Bezalel finishing without him.
          then: {fund: -300}
        face_the_queue:
          name: a confession to the bakery queue
          names: [take the blame, bakery queue, blame]
          said: [I'll tell the town it was my idea, They can blame me, I'll face the bakery queue]
          to: felix
          cost: your good name in Lidden, and some of Marcus's
          script:
            - felix: You'd say it was all you? Out loud, with Mrs Oduya there? She's Marcus's landlady, she'll take it out on his hot water.
          owed:
            ask: They've been saving it up for you at the bakery. I'll come and stand a little way off.
            task: tell the bakery queue that it was all your idea
            did: keep his name clean in the town
            text: You go down and say it. Mrs Oduya hears you out, and serves the person behind you. Marcus, who lodges with her and is known to be your friend, gets yesterday's loaf.
            thanks: Three people have told me they never blamed me. I feel sick. Thank you.
            then: {fund: -400, trust: {marcus: -0.1}, because: you brought the bakery down on him}
        answer_to_smith:
          name: an explanation to Bezalel
          names: [tell bezalel, answer to bezalel]
          said: [I'll tell Bezalel it was my doing, I'll square it with Bezalel, Bezalel can blame me]
          to: dex
          cost: Bezalel will know that it was you
          script:
            - dex: To his face. That I said no, and you talked me round. He's only just started letting me hold things.
          owed:
            ask: He's not spoken to me since the vote. You said you'd tell him. I'll wait outside.
            task: tell Bezalel that Dex was against it, and that you were not
            did: make his peace with Bezalel
            text: You go and tell him. Bezalel asks whether you knew that he would hate it. You say yes. He takes the sledge that you always use, and hangs it on a higher nail.
            thanks: He's just told me I'm holding it wrong. So that's all right. Sorry about yours.
            then: {trust: {bezalel: -0.16}, because: you knew that he would hate it}
        plead_for_celeste:
          name: a call to the producer
          names: [ring the producer, producer, plead]
          said: [I'll ring the producer for you, I'll get them to keep your screen test, I'll talk to the television people]
          to: celeste
          cost: you must bring her the answer, word for word
          script:
            - celeste: They won't want me without the blacksmith. You'll have to make them. And you'll tell me exactly what they say. I shall know if you improve it.
          owed:
            ask: They haven't rung. You were going to ring them. Do it now, while I'm wearing this.
            task: ring the producer, and tell her exactly what he says
            did: get an answer from the producer
            text: You ring. It takes him a moment to place her. You tell her that, since you promised, and then the rest, which is that they have gone with a man who does pottery.
            thanks: To place me. You might have left that out. I know I said. You might have anyway.
            then: {reputation: {celeste: -1}, trust: {celeste: -0.22}, because: you told her exactly what the producer said}
