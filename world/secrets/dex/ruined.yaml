# Dex shows them what the rain did. `dex_ready` is counted as in sold.yaml.

set_pieces:
  dex_sixty_one:
    title: Sixty-One Herons
    room: storeroom
    cast: [dex]
    then: {start: dex_private_view}
    moments:
      bring:
        then: {flags: {dex_ready: 0}}
        script:
          - text: Dex takes the plasterboard folder behind the last rack in the storeroom, washes his hands with a bottle of water, and opens it on a crate.
            when: not flag.dex_tries
          - dex: East wing, I thought. Where it happened. Can't take all this, though, can I? What do I bring?
            when: not flag.dex_tries
          - text: Behind the storeroom racks, Dex opens the folder again. There are no new herons in it.
            when: flag.dex_tries
          - dex: Not drawn since. Celeste keeps asking when it's back from the framer's. So now it's being cleaned and framed. What do I bring this time?
            when: flag.dex_tries
        choices:
          best:
            label: Have him bring only his best
            said: [Just take the best one, Show them the last drawing]
            script:
              - You pick out number sixty-one, and say that it will soften the blow. He puts hers back under the others, face down.
          hers:
            label: Have him bring what is left of hers
            said: [Take the ruined one, Bring Odile's, They have to see the original]
            script:
              - You touch the stiff brown sheet. He breathes out through his nose.
              - dex: Yeah. She should be there.
              - He lays it in the folder by itself, and then can't leave the rest behind, and puts them in too.
            then: {add: {dex_ready: 1}}
          progress:
            label: Have him bring all of his own, to show how hard he has tried
            said: [Take all your drawings, Show them how much work you did]
            script:
              - You say that nobody could look at sixty-one tries and stay angry. He slides hers to the very bottom.
              - dex: Like a sponsored walk.
        silence:
          script:
            - He shuffles them, and shuts the folder without looking to see which is on top.
      words:
        script:
          - dex: And what do I say? You'd better give it me. Short.
        choices:
          speech:
            label: Write him three plain sentences
            said: [I'll write it down for you, Learn a few lines]
            script:
              - You print them on a bit of batten. He reads them over, and by the second time they have the word "basically" in them.
          storm:
            label: Have him explain how bad the storm was
            said: [Tell them about the storm, Explain about the rain]
            script:
              - You remind him that it was the worst rain in years.
              - dex: It was, wasn't it? Nothing would've held, really.
          nothing:
            label: Tell him not to say a word
            said: [Say nothing, Just show them, You don't have to speak]
            script:
              - You say that he needn't open his mouth. He need only put things where they can be seen.
              - dex: Is that allowed?
            then: {add: {dex_ready: 1}}
        silence:
          script:
            - dex: I'll think of something. I always think of something, that's the trouble.

  dex_private_view:
    title: A Private View
    room: east_wing
    cast: [dex, celeste, felix, ines]
    moments:
      wobble:
        script:
          - text: Dex has swept the east wing floor, which is what frightens them. Ines has brought her list. He kneels down under the heron's nail and picks at the tape.
            when: not flag.dex_tries
          - text: They come to the east wing quite eagerly this time. Dex kneels, and opens the folder an inch.
            when: flag.dex_tries
          - text: They have come in separately, and each found a different bird to look at.
            when: crisis or chapter == 6
          - text: His own heron hangs over him. They have read its label, and have all been hoping that hers could still be saved.
            when: flag.heron_home
          - text: His hands are not steady. One sheet slides out ahead of the rest, sails a yard, and stops at Celeste's shoe. It is number sixty-one.
            when: not flag.dex_tries
          - celeste: Oh, it's back! Oh, look at it. I'd forgotten. That's the best thing she ever did, you can't teach that line. Nobody living could do it.
            when: not flag.dex_tries
            to: felix
          - text: Celeste has number sixty-one out of it before he can move.
            when: flag.dex_tries
          - celeste: There she is. I've been thinking about it ever since. I want it on the poster, with her name a foot high. It's the first time I've felt she was still in the house.
            when: flag.dex_tries == 1
            to: felix
          - celeste: I'm not letting go of it this time. I've been telling people that it's the one perfect thing this family ever made.
            when: flag.dex_tries >= 2
            to: felix
          - Felix has tears in his eyes. Ines has found the place on her list, and her pencil is coming down. All that Dex has to do is nothing.
        choices:
          praise:
            label: Agree that it is a wonderful drawing
            said: [It's beautiful, It is wonderful]
            script:
              - You say that it is wonderful, and you mean it for him. He hears one more person who would be happier not knowing.
            next: passed_off
          back:
            label: Ask Ines to check the back
            said: [Turn it over Ines, Look at the back, Check it before you tick it]
            script:
              - You ask Ines whether she doesn't usually look at the back. The pencil stops.
              - ines: I do, actually. There's an inscription. May I?
                to: dex
            then: {add: {dex_ready: 2}}
          prompt:
            label: Say that Dex has something to tell them
            said: [Go on Dex, Dex has something to say]
            script:
              - You say that Dex has something to tell them. Three faces turn, ready to thank him, and he has to find words after all.
            then: {add: {dex_ready: 1}}
          for_him:
            label: Say it for him
            said: [Dex drew that, The real one is ruined, I'll tell them myself]
            script:
              - You say that Dex drew it, because his patch let the rain in and hers is pulp. Celeste lets go of the sheet as if it were wet.
              - celeste: You were going to let me hang a fake.
                to: dex
              - dex: Wasn't. I don't think I was. Never know now, will we?
            then: {expose: [dex]}
            next: end
        silence:
          script:
            - You hold back. Ines makes her tick. In the quiet it is quite loud, and Dex flinches.
          then: {add: {dex_ready: 1}}
      said:
        when: flag.dex_ready >= 3
        script:
          - Dex turns the drawing over. On the back it says 61, and a measurement for a shelf.
          - Then he takes out the other one, and stands it against the wall, under the nail. Two legs and a stain. He lays a strip of feed sack beside it, with the tape still on, and points at the ceiling, and then at himself.
          - text: Anyone who had heard a rumour had not pictured this.
            when: knowers.dex > 0
          - felix: Oh, no. Oh, its poor head.
            to: dex
          - For a while they just stand there, as they did not manage to at the grave.
      whole:
        when: flag.dex_ready >= 4
        script:
          - He puts down number one, and number two. They go the length of three galleries, and the others walk behind him, watching a deckchair turn slowly into a bird.
          - ines: I sent a memo.
            to: dex
          - text: He nods. She goes back to the beginning and looks at every one, front and back.
          - ines: Hers is a total loss, and it's your fault. These are sixty-one new items. I'll need the artist's name for the list.
            when: regard.ines.dex >= 0.2
            to: dex
          - ines: Hers is a total loss, and I'm not ready to be nice to you. But I've checked, and these are good. I'll need the artist's name for the list.
            when: regard.ines.dex < 0.2
            to: dex
          - dex: (It is the first thing that he has said.) Dex.
            to: ines
        then: {come_clean: [dex], trust: {dex: 0.15, ines.dex: 0.15, dex.ines: 0.15, celeste.dex: -0.05}, because: you helped him to show them himself, reputation: {dex: -1}, timers: {dex_settling: 12, house_recovering: 40}}
        next: reckoning
      scarred:
        when: flag.dex_ready == 3
        script:
          - ines: I sent a memo.
            to: dex
          - dex: Yeah, you sent a memo. Didn't send a roofer, did you? Didn't send twenty dollars for felt. I'd have done it right if you'd ever once signed anything.
            to: ines
          - Ines had been going to say something else. She writes "Destroyed" on her list instead, and the date, and does not ask to see the rest.
        then: {come_clean: [dex], flags: {dex_wound: true}, trust: {dex: 0.1, ines.dex: -0.2, celeste.dex: -0.05}, because: you helped him to show them himself, reputation: {dex: -1}, timers: {dex_settling: 12, house_recovering: 40}}
        next: reckoning
      passed_off:
        script:
          - dex: (Dex has it back in the folder before anyone can turn it over.) Yeah. Came up lovely, didn't it? Can't stop, it's got to go for framing.
            when: not flag.dex_tries
            to: celeste
          - text: They go off happier than you have seen them in weeks. Felix kisses him on the top of the head.
            when: not flag.dex_tries
          - dex: (Dex takes it from her by the edges.) Frame was the wrong size. Just thought you'd like another look.
            when: flag.dex_tries
            to: celeste
          - text: They are disappointed, and very nice about it, and go.
            when: flag.dex_tries
          - dex: (Dex stays on his knees.) Knew I would. Not today, all right? Get us on my own some time, and ask what I'm like.
        then: {add: {dex_tries: 1}, move: {celeste: hall, felix: kitchen, ines: office}}
        next: end
      reckoning:
        script:
          - celeste: I said that nobody living could do it. I should like that forgotten. And what about hers? It can't go in a drawer.
            when: not came_clean.celeste
          - celeste: Well, I've been wrong in public before, it's becoming my period. What about hers? It can't go in a drawer.
            when: came_clean.celeste
          - ines: It's insured against storms. It isn't insured against feed sacks. It would depend what we put on the form.
        choices:
          truth:
            label: Say that the form must mention the feed sack
            said: [Tell the insurers the truth, Put down the feed sack]
            script:
              - There will be no money, and the premium will go up. Dex says that the difference is his, and for once asks for a form.
              - celeste: Honesty is turning out to be our most expensive acquisition.
            then: {money: {dex: -700}, trust: {ines: 0.05, celeste: -0.04}, because: you had the insurers told the truth}
          storm:
            label: Say that it was, after all, a storm
            said: [Claim for the storm, Leave out the feed sack]
            script:
              - Ines writes "rain", which is true, and looks at it with dislike. It will bring in a little.
              - dex: Only just got it off my chest, and you've put it on hers.
            then: {fund: 900, trust: {celeste: 0.04, ines: -0.06, dex: -0.04}, because: you had the feed sack left off the claim}
        silence:
          script:
            - Nobody claims. Dex pays for a box of the proper kind, with tissue, and they each hold a corner while it goes in.
          then: {money: {dex: -300}}
