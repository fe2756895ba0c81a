# Felix tells them about the lunches. The danger is that he is let off, so here it is right to hold back.
# `felix_tries` counts his failures.

set_pieces:
  felix_in_the_pantry:
    title: The Pantry
    room: kitchen
    cast: [felix]
    then: {start: felix_nice_lunch}
    moments:
      first:
        script:
          - text: Felix shuts you both in the pantry. There is just room, if one of you holds the flour.
            when: not flag.felix_tries
          - felix: I thought I'd go round the table, and do a little bit for each. Who do I look at? I have to look at somebody.
            when: not flag.felix_tries
          - text: The pantry again. He hands you the flour without being asked.
            when: flag.felix_tries
          - felix: They keep asking me to do Laszlo and the soup. I've made it a party piece. It's like being followed by a dog I ran over. Who do I look at, this time?
            when: flag.felix_tries == 1
          - felix: I've been in here so often that I've started rotating the tins. Tell me again who I look at.
            when: flag.felix_tries >= 2
        then: {flags: {felix_told_sore: false}}
        choices:
          celeste:
            label: Start with Celeste, who likes to be told first
            said: [Look at Celeste, Tell Celeste first]
            script:
              - You say that if Celeste takes it well, the rest may follow.
              - felix: And work down by age. So Dex is last. Oh, good. I mean, I see.
          me:
            label: Look at you, and forget that they are there
            said: [Look at me, Keep your eyes on me]
            script:
              - You say that he can tell it to you, and let them overhear.
              - felix: You are a comfort. You've got such a forgiving coat.
          dex:
            label: Say it to Dex, and let the others overhear
            said: [Look at Dex, Tell Dex first]
            script:
              - You say that only one of them was on the menu.
              - felix: (He reads the side of a tin for some time.) Yes. He was, wasn't he.
        silence:
          script:
            - felix: The middle distance. Right.
      manner:
        script:
          - felix: And it does need to be got across that he's lonely. I do rather a good Laszlo, with the napkin. And I thought, a cake?
            when: not flag.felix_tries
          - felix: I've got a cake in, just in case. And there's a new bit, with the cheese trolley. Is that wrong?
            when: flag.felix_tries
        choices:
          plain:
            label: No cake, and no voices
            said: [Leave out the jokes, Don't do the voice]
            script:
              - You take the cake away from him and put it on the top shelf. You say that he is not to do anybody.
              - felix: But then it's just me, saying a thing I did.
          cake:
            label: Bring the cake, but leave out the voices
            said: [Bring the cake, Give them some cake first]
            script:
              - You say that people take things better on a full stomach.
              - felix: They do! And I'll have a knife to hold, and plates to count.
          voice:
            label: Do Laszlo, so that they see how it happened
            said: [Do the voice, Show them how lonely he is]
            script:
              - You say that they will understand it better if they can see the old man.
              - felix: (His jowls have already dropped.) They'll feel they were there.
        silence:
          script:
            - felix: I'll bring both, and see how it goes.

  felix_nice_lunch:
    title: A Nice Lunch
    room: kitchen
    cast: [felix, celeste, ines, dex]
    moments:
      gap:
        script:
          - text: With company in the house, you first clear the room and stand a chair against each door.
            when: chapter == 3 or chapter == 4
          - text: It takes some fetching, today. Nobody will sit down, in case it looks like making up.
            when: crisis or chapter == 6
          - text: They come for the saucepan, and find no lunch. Dex stays by the garden door, with his toolbag on his shoulder.
            when: [not crisis, chapter != 6, not flag.felix_tries]
          - celeste: Is it the soup again? Do the soup.
            when: flag.felix_tries
          - felix: Dex, I've seen something of Laszlo. Your name came up.
            when: chose.felix_in_the_pantry.first == dex
          - felix: It's the silliest thing, really. You'll never guess who I ran into, in the Crown.
            when: chose.felix_in_the_pantry.first != dex
          - text: He tucks a tea towel into his collar, and Laszlo is in the room, sending back a roll. Celeste snorts.
            when: chose.felix_in_the_pantry.manner == voice or chose.felix_in_the_pantry.manner == silence
          - text: He says that it was Laszlo, and starts cutting the cake, with great attention to fairness.
            when: chose.felix_in_the_pantry.manner == cake
          - dex: Somebody told him I'd sell. I've been trying to think who thinks that.
            when: not flag.felix_tries
          - dex: You never said, last time. What you two talked about.
            when: flag.felix_tries
          - text: Nobody speaks. The tap drips. It is the kind of silence that Felix has been putting out since he was six, and he turns to you with his whole face, begging for a bucket.
            when: not flag.felix_tries
          - text: And here it is again, the same silence, as if it had been kept warm for him. There is sweat on his lip. He looks at you.
            when: flag.felix_tries
        choices:
          excuse:
            label: Tell Dex that Felix meant no harm by it
            said: [He meant no harm, He didn't mean it Dex]
            script:
              - You say that whatever Felix is about to tell them, he meant no harm.
              - dex: So you knew. And you've come along to do his sorry for him.
            then: {trust: {dex: -0.08, dex.felix: -0.08}, because: Felix's excuses were made for him, flags: {felix_told_sore: true}}
          hold:
            label: Look at the tap, and let it drip
            said: [Look away, Let the silence go on]
            script:
              - You look at the tap. It wants a washer. You count eleven drips, and it is one of the harder things that you have done for this family.
          kettle:
            label: Put the kettle on, to give him a moment
            said: [Who wants tea?, Give him a moment]
            script:
              - You ask who wants tea. Everyone breathes, and chairs scrape, and Felix goes through the gap like a cat.
          for_him:
            label: Say it for him, and take it out of his hands for good
            said: [Felix told Laszlo that you would sell, I'll tell them myself]
            script:
              - You say that there were three lunches, and that at the third Felix gave Laszlo a name.
              - dex: Right.
              - felix: I was just going to. Dex, I'd got my mouth open.
              - dex: You've always got your mouth open.
              - He goes out by the garden door, and closes it carefully behind him.
            then: {expose: [felix], move: {dex: garden}, trust: {dex.felix: -0.1}, because: he had to hear it from the caretaker, flags: {felix_said_for: true}}
            next: end
        silence:
          script:
            - You give him nothing. The tap goes on.
      let_off:
        # With a cake or a voice to hand, he fills a silence with that.
        when: >-
          chose.felix_nice_lunch.gap == kettle
          or (chose.felix_nice_lunch.gap != excuse and chose.felix_in_the_pantry.manner != plain)
        script:
          - text: He has to put something into it, and he has been left something to put.
            when: chose.felix_nice_lunch.gap != kettle
          - felix: Oh, he makes it up! He tried it on me. Five minutes, at the bar, and I said, Uncle, you couldn't get a knife between us. And then his soup came, and he did this.
            when: not flag.felix_tries
          - felix: Cheese, mostly. He has views on Stilton. No, wait, you have to see him with the trolley.
            when: flag.felix_tries
          - It is very funny. Even Ines has to take out her handkerchief.
          - dex: Good lad. Sorry. I'd half thought it was you.
            to: felix
            when: not flag.felix_tries
          - dex: (He has not laughed.) Yeah. Good one.
            when: flag.felix_tries
          - felix: (He finds you afterwards, at the sink.) That went well, didn't it? I feel sick. Ask me another day.
        then: {add: {felix_tries: 1}, trust: {felix: -0.04}, because: you let him get away with it}
        next: end
      door:
        script:
          - felix: It was me. I had three lunches with him, and he asked who'd sell, and I said you might.
            to: dex
          - dex: Took you a while to get round to me.
            when: chose.felix_in_the_pantry.first != dex
            then: {trust: {dex.felix: -0.1}, because: he was told last, flags: {felix_told_sore: true}}
          - dex: I said sorry to you. For thinking it.
            when: flag.felix_tries
          - dex: Why me?
          - felix: Because I think you'll go. I think about it all the time. I thought if I said it first, it wouldn't be such a shock.
          - ines: Three. I shall want to know what else he has had from you, by date.
            when: not came_clean.ines
          - ines: It's worse just afterwards. Then it's slightly better. I can give you a graph.
            when: came_clean.ines
          - celeste: I'd be magnificent about this, but I find that I'm not in a position.
            when: came_clean.celeste
          - celeste: You sat at our table with his pudding inside you.
            when: [not came_clean.celeste, trust.celeste.felix < 0.2]
          - celeste: Good God. So that's what you think about something.
            when: [not came_clean.celeste, trust.celeste.felix >= 0.2]
          - dex: I don't like you much, just now.
            to: felix
          - He has the garden door open. Felix is half out of his chair, with an offer of some kind already forming.
        then:
          come_clean: [felix]
          timers: {felix_settling: 14, house_recovering: 40}
          trust: {felix: 0.15}
          because: you stood by him while he told them about the lunches
          reputation: {felix: -3}
        choices:
          follow:
            label: Send Felix after him
            said: [Go after him, Don't let him leave]
            script:
              - You nod at the door, and Felix is through it. You hear him all the way down the leeks, offering things. Then you hear Dex, once.
              - When he comes back he has been forgiven, he says. He made Dex say it.
            then: {move: {dex: garden}, trust: {dex.felix: -0.15}, because: he was made to forgive before he was ready, flags: {felix_told_sore: true}}
          go:
            label: Go after Dex yourself
            said: [I'll go, Let me talk to Dex]
            script:
              - You find Dex by the well, dropping gravel down it, and drop some too. He says that he had not been going anywhere, as it happens.
              - When you get back Felix has washed every cup in the room. He had hoped that you would stay with him.
            then: {move: {dex: garden}, trust: {dex: 0.06, felix: -0.05, dex.felix: -0.05}, because: you went after Dex}
          sit:
            label: Put a hand on Felix's shoulder, and keep him in his chair
            said: [Stay where you are, Let him go]
            script:
              - You lean on him. The door shuts. Felix sits there, being disliked, with his hands between his knees.
              - felix: How long does it go on?
              - A minute later the door opens about a foot.
              - dex: I said just now. I didn't say I was going.
              - It shuts again. Felix puts his head down on the table, and nobody makes any tea.
            then: {move: {dex: garden}, trust: {dex.felix: 0.04, dex: -0.04}, because: you stayed with Felix when it was Dex who was hurt}
        silence:
          script:
            - Felix gets as far as the mat, and stands on it. By the time that he has thought of something nice to say, there is nobody to say it to.
          then: {move: {dex: garden}, trust: {dex.felix: -0.08}, because: it was left there}

scenes:
  felix_declines:
    when: [variant.felix == lunches, came_clean.felix, played.felix_nice_lunch, timer.felix_settling == 0, room.felix == kitchen, phase == day]
    room: kitchen
    text:
      - >-
        Felix is on the telephone, in the middle of the room, facing the door. "How kind," he says.
        "No. No, there isn't a reason. I just don't want to." He rings off, and holds on to the
        table. "That was the vicar," he tells you. "I'm starting small."
      - when: flag.felix_told_sore
        text: He has cut a sandwich for Dex and left it on the step. The last one is still there.
        otherwise: On the table is half a biscuit that Dex threw at him. He is keeping it.
