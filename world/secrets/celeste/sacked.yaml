# Celeste shows them where she lives. The danger is pity, from which she runs.
# `celeste_ready` counts the sound advice that she was given, and `celeste_tries` her failures.

set_pieces:
  celeste_thirtieth_step:
    title: The Thirtieth Step
    room: tower
    cast: [celeste]
    then: {start: celeste_private_view}
    moments:
      room:
        script:
          - text: Halfway up the tower, out of earshot of both ends, Celeste sits down on the stairs. It is where she has been changing her shoes.
            when: not flag.celeste_tries
          - celeste: I can't say it across a table. I'll have them up, and they can see. The question is how it's hung.
            when: not flag.celeste_tries
          - text: The same step. She has brought you a cushion, which is as near as she will come to mentioning last time.
            when: flag.celeste_tries
          - celeste: Felix has told the bakery that I'm making an installation. People ask when it opens. So it had better. How do I hang it?
            when: flag.celeste_tries == 1
          - celeste: I've run down these stairs so often that I'm getting calves. Once more. How do I hang it?
            when: flag.celeste_tries >= 2
        then: {flags: {celeste_ready: 0}}
        choices:
          figures:
            label: Put the show's accounts on the lectern, and start with those
            said: [Start with the figures, Lead with the accounts of the show]
            script:
              - You say that she made a professional mistake, and might report it like a professional.
              - celeste: (She is already feeling in her bag.) As a paper. With a handout. I have them on me. I always have them on me.
            then: {add: {celeste_ready: 1}}
          bare:
            label: Lay it all out, toothbrush and all, and let it speak
            said: [Let them see how you live, Show them the sleeping bag]
            script:
              - You say that nobody could see how she has been living and stay angry.
              - celeste: (She swallows something.) No. They'll be so sorry for me. Well, you know best.
          funny:
            label: Make a good story of it
            said: [Make them laugh, Tell it as an anecdote]
            script:
              - You say that she could dine out on it, told properly.
              - celeste: The girl who lost a lake. Yes. If I keep moving, they mayn't notice that it's me.
        silence:
          script:
            - celeste: As found, then. How contemporary.
      ask:
        script:
          - celeste: And I suppose that one ends by asking for something. What am I asking for?
            when: not flag.celeste_tries
          - celeste: I never got as far as the ending. Remind me what I want.
            when: flag.celeste_tries
        choices:
          bed:
            label: Ask for a bed at one of theirs
            said: [Ask for somewhere to stay, Ask to be put up]
            script:
              - You say that any of them would take her in.
              - celeste: Take me in. Like a hem.
          terms:
            label: Ask to rent the tower, at a proper rent
            said: [Offer to pay rent, Ask to be a tenant]
            script:
              - You say that the gallery has a room to let, and she might make an offer for it.
              - celeste: A tenant. Tenants can complain, can't they? I have a great deal to say about that window.
            then: {add: {celeste_ready: 1}}
          nothing:
            label: Ask for nothing, and leave the sleeping out of it
            said: [Don't ask for anything, Only tell them about the job]
            script:
              - You say that the job is enough to be going on with.
              - celeste: And kick the rest under the daybed. Yes. It's where it lives.
        silence:
          script:
            - celeste: No, I don't know either.

  celeste_private_view:
    title: Private View
    room: tower
    cast: [celeste, felix, ines, dex]
    moments:
      pity:
        script:
          - text: They come up well apart, so as not to have to hold the door for one another. The room is too small for it, and they stand in its corners.
            when: crisis or chapter == 6
          - text: They come up the sixty steps in order of fitness. Celeste receives them by the lectern, in the best of the nine dresses.
            when: [not crisis, chapter != 6, not flag.celeste_tries]
          - dex: If this is the installation, I've seen it.
            when: flag.celeste_tries
          - celeste: Thank you for coming. There's a handout. It concerns an exhibition that I was responsible for.
            when: chose.celeste_thirtieth_step.room == figures
          - celeste: Now, you'll scream. Did I ever tell you about the time I put a lake on a second floor?
            when: chose.celeste_thirtieth_step.room == funny
          - celeste: I'd like you to look round, and then I'll take questions.
            when: chose.celeste_thirtieth_step.room == bare or chose.celeste_thirtieth_step.room == silence
          - text: But Felix has found the hot-water bottle. He looks at it, and at the daybed, and his head goes slowly over to one side.
            when: not flag.celeste_tries
          - felix: Oh, Celeste. You're not sleeping here? Oh, you poor, poor old thing.
            when: not flag.celeste_tries
          - text: Felix has come prepared. He has brought a blanket, and a flask, and he is holding them out with terrible gentleness.
            when: flag.celeste_tries
          - felix: It's only in case the installation gets cold. You don't have to say anything, poor love.
            when: flag.celeste_tries
          - She goes red from the collar up. She has picked up her bag, and you are all that is between her and the stairs.
        choices:
          comfort:
            label: Tell her that they all love her, and it doesn't matter
            said: [It's all right Celeste, Nobody thinks any less of you]
            script:
              - You say it kindly. That makes two of you, and she looks from one to the other like something in a trap.
          block:
            label: Stand in the doorway, and don't move
            said: [Block the stairs, You are not leaving]
            script:
              - You fill the doorway. She walks right up to you, and everyone watches her find that she cannot get by.
              - celeste: (She says it very quietly.) I shan't forget that you did that.
            then: {trust: {celeste: -0.1}, because: you barred the stairs with everyone watching}
          for_her:
            label: Say it for her, and take it out of her hands for good
            said: [She was sacked in February, I'll tell them myself]
            script:
              - You tell them that she was sacked in February, that the flat has gone, and that she has nowhere else.
              - Felix puts his arms round her. Dex looks at the floor. Ines says that something can be arranged.
              - celeste: (She stands in it with her arms at her sides.) How kind. How very kind you all are.
              - She looks at you over his shoulder until you have to look at something else.
            then: {expose: [celeste], flags: {celeste_said_for: true}}
            next: end
          audit:
            label: Ask Ines whether a sell-out show can lose money
            said: [Ines can a full house make a loss?, Ask Ines about the figures]
            script:
              - You ask Ines, across all this, whether a show that forty thousand people came to could possibly lose money.
              - ines: Only through really remarkable incompetence. Why? Whose?
              - Celeste stops with her foot on the top step.
        silence:
          script:
            - You stand aside, out of nineteen years' habit.
      bolts:
        when: flag.celeste_ready == 0 or chose.celeste_private_view.pity == silence or chose.celeste_private_view.pity == comfort
        script:
          - text: She turns round. But there is nothing waiting for her in that room except to be pitied, and she cannot do it.
            when: chose.celeste_private_view.pity == audit or chose.celeste_private_view.pity == block
          - celeste: Sleeping here! It's an installation, Felix. It's about displacement. I'm so glad that it works.
            when: not flag.celeste_tries
          - celeste: It isn't finished. I should never have let you see it. Give the blanket to somebody poor.
            when: flag.celeste_tries
          - She gets past you somehow. You hear all sixty steps, very fast, and one shoe.
          - dex: Is it meant to smell of toast?
            when: not flag.celeste_tries
          - felix: What did I do? I was being nice.
            when: flag.celeste_tries
          - She will not try it again today.
        then: {add: {celeste_tries: 1}, move: {celeste: courtyard}, trust: {celeste: -0.04}, because: you let them pity her}
        next: end
      audit:
        script:
          - celeste: Mine.
            when: chose.celeste_private_view.pity == audit
          - celeste: My last show lost a hundred and ninety thousand dollars, and they sacked me in February. There's no office. There's no flat. I live here.
          - ines: (She holds out her hand for the figures, and reads.) You insured the water.
            when: chose.celeste_thirtieth_step.room == figures
          - celeste: Twice. Look at the next page, it's worse.
            when: chose.celeste_thirtieth_step.room == figures
          - ines: And you've been telling us how to run a gallery. Without one figure to show for it, even now.
            when: chose.celeste_thirtieth_step.room != figures
            then: {trust: {ines.celeste: -0.15}, because: she owned up without the figures}
          - dex: We voted for three of those a year. You let us.
            when: decision.vision == spectacle
            then: {trust: {dex.celeste: -0.06}, because: she let them vote for her exhibitions}
          - dex: You called me the handyman. And you'd not got a job.
            when: [decision.vision != spectacle, trust.dex.celeste < 0.2]
          - dex: I've been sacked. Well, I'd have been. You get used to it about the second one.
            when: [decision.vision != spectacle, trust.dex.celeste >= 0.2]
          - felix: I'd heard a whisper, and I didn't pass it on. I want that to be known.
            when: knowers.celeste >= 5
          - felix: Does anybody outside know? Only the bakery thinks you're doing Venice. I could keep that going, if you liked.
        then: {come_clean: [celeste], timers: {celeste_settling: 14, house_recovering: 40}, trust: {celeste: 0.15}, because: you stood by her while she told them that she was sacked}
        choices:
          town:
            label: Have Felix tell the town the truth
            said: [Let the town know, No more Venice]
            script:
              - You say that Venice has waited long enough.
              - celeste: By the second batch, then. Tell them about the lake, Felix. If I'm to be a failure I'll be a large one.
            then: {reputation: {celeste: -4}, trust: {ines: 0.04, celeste: -0.04}, because: you let the town hear about the Marchmont, flags: {celeste_town_knows: true}}
          family:
            label: Keep it in the family
            said: [Nobody else need know, Keep Venice going]
            script:
              - You say that it is nobody's business outside this room.
              - ines: So now we all have to say Venice. I don't like being handed other people's lies, and I'd like that noted.
            then: {reputation: {celeste: -1}, trust: {ines: -0.07}, because: you made her a party to Venice}
        silence:
          script:
            - celeste: No. Let it go, Felix. I never liked Venice. It's all been done.
          then: {reputation: {celeste: -4}, flags: {celeste_town_knows: true}}
      tenant:
        when: chose.celeste_thirtieth_step.ask == terms
        script:
          - celeste: Now. I wish to take this room. I can offer forty dollars a week, with arrears, and I want that window seen to.
          - ines: Fifty.
          - celeste: It has no bath, and sixty stairs. Forty-five.
          - ines: Done. Six hundred on account. You'll have a rent book, and I shall be unpleasant if you're late.
          - celeste: (Her chin has begun to go.) Will you? Do you promise?
          - Dex has already got the window out. Felix keeps his head quite straight, and you can see what it costs him.
        then: {money: {celeste: -600}, fund: 600, trust: {ines.celeste: 0.08, celeste.ines: 0.1}, because: they struck a bargain over the tower, flags: {celeste_tenant: true}}
        next: end
      lodger:
        script:
          - celeste: So I wondered if anybody had a bed.
            when: chose.celeste_thirtieth_step.ask == bed
          - text: She has nothing to ask for, and so they begin, in low voices, to decide what is to be done with her.
            when: chose.celeste_thirtieth_step.ask != bed
          - felix: You'll come to me. I won't hear a word. You shall have the sofa, and I'll bring you things on a tray.
          - celeste: Thank you, Felix.
          - It has been told, and it counts. He carries her bag down for her. She follows with nothing in her hands, and you see that she will not forgive him for a long time.
        then: {move: {celeste: courtyard, felix: courtyard}, trust: {celeste.felix: -0.2}, because: she has had to be grateful to him, flags: {celeste_on_sofa: true}}

scenes:
  celeste_costs_it:
    when: [variant.celeste == sacked, came_clean.celeste, timer.celeste_settling == 0, played.celeste_private_view, room.celeste == hall, phase == day]
    room: hall
    text:
      - >-
        Celeste is framing the far wall with her hands. "A waterfall," she says, to nobody. Then she
        takes out a pencil, does a sum on her cuff, and looks at it for a while. "A picture of a
        waterfall."
      - when: flag.celeste_tenant
        text: There is a rent book sticking out of her bag, where people will see it.
      - when: flag.celeste_on_sofa
        text: She has a crick in her neck from Felix's sofa, and has told him that it is very comfortable.
