# Laszlo's word with each cousin. A warning heads it off, walking in turns it, and an errand mends it.

timers:
  laszlo_word: {}

chapters:
  4:
    scenes:
      laszlo_picks_dex: {when: variant.laszlo_first == dex, then: {flags: {laszlo_next: dex}}}
      laszlo_picks_ines: {when: variant.laszlo_first == ines, then: {flags: {laszlo_next: ines}}}
      laszlo_picks_celeste: {when: variant.laszlo_first == celeste, then: {flags: {laszlo_next: celeste}}}

      laszlo_takes_dex:
        when:
          - flag.laszlo_next == dex and not warned.dex.laszlo
          - &due >-
            not flag.laszlo_with and not flag.laszlo_shamed and (flag.laszlo_words == 0 and hour >= 11
            or played.laszlos_lunch and (flag.laszlo_words == 1 and hour >= 14 or flag.laszlo_words == 2 and hour >= 15))
        text:
          when: room.player != square
          text: Out in the square somebody toots a horn, twice, winningly. Laszlo has got Dex. If you mean to be there, it had better be soon.
          otherwise: Laszlo has come for his word with Dex, and is not at all put out to find you here.
        then: {place: {laszlo: square}, move: {dex: square}, timers: {laszlo_word: 4}, flags: {laszlo_with: dex, laszlo_next: ines}}
      laszlo_takes_ines:
        when: [flag.laszlo_next == ines and not warned.ines.laszlo, *due]
        text:
          when: room.player != office
          text: The office door, which sticks, is being shut by someone with a knack for it. Laszlo has got Ines. If you mean to be there, it had better be soon.
          otherwise: Laszlo has come for his word with Ines, and is not at all put out to find you here.
        then: {place: {laszlo: office}, move: {ines: office}, timers: {laszlo_word: 4}, flags: {laszlo_with: ines, laszlo_next: celeste}}
      laszlo_takes_celeste:
        when: [flag.laszlo_next == celeste and not warned.celeste.laszlo, *due]
        text:
          when: room.player != tower
          text: Good shoes are going up the tower, with rests. Laszlo has got Celeste. If you mean to be there, it had better be soon.
          otherwise: Laszlo has come for his word with Celeste, and is not at all put out to find you here.
        then: {place: {laszlo: tower}, move: {celeste: tower}, timers: {laszlo_word: 4}, flags: {laszlo_with: celeste, laszlo_next: dex}}

      dex_was_ready:
        when: [flag.laszlo_next == dex and warned.dex.laszlo, *due]
        text: >-
          Word goes round that Laszlo has offered Dex a van. Dex, who was expecting something, asked
          for the keys and dropped them down a drain. Laszlo has been seen in the square with a coat hanger.
        then: {place: {laszlo: square}, add: {laszlo_words: 1}, flags: {laszlo_next: ines, laszlo_saw_dex: true}, trust: {dex: 0.06}, because: you told him what was coming}
      ines_was_ready:
        when: [flag.laszlo_next == ines and warned.ines.laszlo, *due]
        text: >-
          Word goes round that Laszlo has asked Ines for a peep at the books. She had a form ready
          for the purpose. He is in the office now, on page three.
        then: {place: {laszlo: office}, add: {laszlo_words: 1}, flags: {laszlo_next: celeste, laszlo_saw_ines: true}, trust: {ines: 0.06}, because: you told her what was coming}
      celeste_was_ready:
        when: [flag.laszlo_next == celeste and warned.celeste.laszlo, *due]
        text: >-
          Word goes round that Celeste sent to say she would see Laszlo at the top of the tower,
          and let him climb it, and was not there. He is getting his breath back.
        then: {place: {laszlo: tower}, add: {laszlo_words: 1}, flags: {laszlo_next: dex, laszlo_saw_celeste: true}, trust: {celeste: 0.06}, because: you told her what was coming}

      works_on_dex:
        when: [flag.laszlo_with == dex, timer.laszlo_word == 0, room.player != square]
        text: Laszlo has had his word with Dex. It was about what a quarter of the building would buy in the way of a van, and Dex sat in it.
        then: &dex_got {add: {laszlo_words: 1}, flags: {laszlo_with: false, laszlo_saw_dex: true, got_at_dex: true}, trust: {dex.celeste: -0.1, dex.ines: -0.1}}
      works_on_ines:
        when: [flag.laszlo_with == ines, timer.laszlo_word == 0, room.player != office]
        text: Laszlo has had his word with Ines, and wondered aloud whether a court would want to see the books. A tap has been running for some time.
        upsets: ines
        then: &ines_got {add: {laszlo_words: 1}, flags: {laszlo_with: false, laszlo_saw_ines: true, got_at_ines: true}, trust: {ines.felix: -0.15}}
      works_on_celeste:
        when: [flag.laszlo_with == celeste, timer.laszlo_word == 0, room.player != tower]
        text: Laszlo has had his word with Celeste, and let slip what the other three say about her. She has begun being polite to people.
        upsets: celeste
        then: &celeste_got {add: {laszlo_words: 1}, flags: {laszlo_with: false, laszlo_saw_celeste: true, got_at_celeste: true}, trust: {celeste.felix: -0.15, celeste.ines: -0.1, celeste.dex: -0.1}}

      laszlo_packs:
        when: [hour >= 16, hour < 17]
        text:
          - Laszlo has been heard asking the time. He goes at five.
          - {when: not flag.laszlo_guess, text: "You still have your guess, and he has mentioned it to two people."}
      laszlo_goes:
        when: [hour >= 17, not flag.laszlo_with]
        text:
          - when: flag.laszlo_shamed
            text: A taxi comes at last for Laszlo, and a man for the van. He has left his roasting tin.
            otherwise: Laszlo is leaving. He stands a good while at the gate, doing up a coat that is done up already, and then a man drives him off in the van.
        then: {flags: {laszlo_gone: true}}

    errands:
      dex:
        after_the_van:
          when: flag.got_at_dex
          ask: Need someone to hold the other end of this. And what's a quarter of this place come to? Roughly. Just asking.
          task: hold the other end, and hear about the van
          did: get the van out of his head
          text: Along six feet of guttering he tells you where he would drive to. It takes him as far as the ring road. You ask who would do the gutters, and he says, after a time, that they would get a man in, and the man would use plastic.
          thanks: It had a cup holder, that's all. I've never had a cup holder.
          then: {flags: {got_at_dex: false}, trust: {dex.celeste: 0.05, dex.ines: 0.05}}
      ines:
        after_the_books:
          when: flag.got_at_ines
          ask: Can a court make you produce a ledger? I know that it can. I'd like someone to look it up with me anyway.
          task: look up with her what a court can ask for
          did: find out what a court can ask for
          text: It can ask for everything. But it must ask in writing, and allow twenty-eight days, and you watch her take hold of the twenty-eight days like a rail.
          thanks: He only said it to see what my face did. What did it do?
          then: {flags: {got_at_ines: false}, trust: {ines.felix: 0.07}}
      celeste:
        after_the_tower:
          when: flag.got_at_celeste
          ask: You hear everything. Do they call me the Trailer? I shan't mind. I'd only like to know.
          task: tell her what the others really say
          did: hear what the others really say
          text: You tell her that they do. You also tell her that when she is out they leave things undecided until she is back, and that none of them has noticed doing it.
          thanks: All the best bits and no film. It's rather good, that's what I can't forgive. Thank you for not saying no.
          then: {flags: {got_at_celeste: false}, trust: {celeste.felix: 0.07, celeste.ines: 0.05, celeste.dex: 0.05}}

    set_pieces:
      word_with_dex:
        title: The Van
        when: [flag.laszlo_with == dex, room.player == square]
        room: square
        cast: [dex]
        moments:
          van:
            script:
              - Dex is in the driver's seat of the white van, with the door open and one boot still on the ground.
              - laszlo: Ah, the referee. I was only saying that a quarter of a building is no use to a young man. You can't go anywhere in it.
              - dex: It's got racking.
              - laszlo: He's up on that roof in all weathers, and do they thank him? They ask for receipts. Tell him I'm wrong, caretaker.
            choices:
              needed:
                label: Tell Dex that the place would fall down without him
                said: [We need you here, The place would fall down without you]
                script:
                  - You say that the place would fall down without him.
                  - dex: Yeah. That's what he said.
                  - But he gets out. He shuts the door gently, as you would on someone asleep.
                  - dex: They can say it, then. Not you. Them.
                then: {add: {laszlo_words: 1}, flags: {laszlo_with: false, laszlo_saw_dex: true}, trust: {dex: 0.06, dex.celeste: -0.08, dex.ines: -0.08}, because: you said that he was needed}
              free:
                label: Say that Laszlo is right, and that Dex is free to go
                said: ["He's right, you can go if you want", Nobody is keeping you]
                script:
                  - You say that he isn't wrong, and that nobody would have any right to stop Dex going.
                  - dex: (Dex looks at you for some time.) Nobody's ever said that before I went.
                  - He turns the key one click, so that the dials light up. Then he gets out. He keeps the brochure.
                then: {add: {laszlo_words: 1}, flags: {laszlo_with: false, laszlo_saw_dex: true, got_at_dex: true}, trust: {dex: 0.18}, because: you said that he was free to go}
              hired:
                label: Ask when the van has to be back at the hire firm
                said: ["When is it due back?", "It's a hire van, look at the sticker"]
                when: flag.saw_van_sticker
                script:
                  - You ask what time it has to be back.
                  - laszlo: Six. It's illustrative.
                  - dex: (Dex goes round and looks at the sticker. His ears are red.) I'd moved the seat.
                then: {add: {laszlo_words: 1}, flags: {laszlo_with: false, laszlo_saw_dex: true}, trust: {dex: 0.1}, because: you showed up the van}
            silence:
              script:
                - laszlo: You see? An honest servant.
                - Dex brings the other boot in, and shuts the door, to hear how it sounds.
              then: *dex_got

      word_with_ines:
        title: The Books
        when: [flag.laszlo_with == ines, room.player == office]
        room: office
        cast: [ines]
        moments:
          books:
            script:
              - Laszlo has the visitor's chair and is not looking at the ledger, in the way that a dog does not look at a ham.
              - laszlo: I was telling Ines how I admire her. Two years, unpaid! And if it came to court, some stranger would go through every line, and see how beautifully it's been done.
              - ines: Every line.
              - {text: "Telling the family was one thing. She had not thought of its being read out by a clerk.", when: came_clean.ines}
              - {text: "The family knows already. She had not thought of its being read out by a clerk.", when: [secret.ines == exposed, not came_clean.ines]}
              - laszlo: Spring, summer. The spring especially, I expect, with all the upset. You've gone rather pale, my dear. Is there something I could help with?
            choices:
              vouch:
                label: Say that you have been through the books, and they are perfect
                said: [The books are perfect, I have checked the accounts myself]
                script:
                  - You say that you have been through every page yourself, and that there is not a cent astray.
                  - {text: You add that the newspaper cannot count., when: flag.bad_press}
                  - laszlo: Have you? How useful. I'll just make a note of that.
                  - He does, with the date. Ines looks at you like someone pulled from the sea by a person who cannot swim.
                then: {add: {laszlo_words: 1}, flags: {laszlo_with: false, laszlo_saw_ines: true, vouched_for_books: true}, trust: {ines: 0.16}, because: you lied for her}
              out:
                label: Tell him that the office is private, and hold the door
                said: [Get out of the office, This room is private]
                script:
                  - You say that the office is not open to the public, and hold the door.
                  - laszlo: The public. Yes. I suppose I am.
                  - ines: (Ines waits until he has gone.) I could have managed. Now he knows there's something to hold a door about.
                then: {place: {laszlo: hall}, add: {laszlo_words: 1}, flags: {laszlo_with: false, laszlo_saw_ines: true}, trust: {ines: 0.04, felix: -0.04}, because: you put Laszlo out of the office}
              otto:
                label: Ask whether the court would check his paperwork too
                said: ["Would they check your signatures too?", "How did Otto sign?"]
                when: knows.aunts_letters
                script:
                  - You ask whether this stranger would go through the signatures on his letter as well. All eleven.
                  - laszlo: (Laszlo shuts his eyes for a moment, like a man tasting wine.) I believe I should look at the goose.
                  - ines: What was that? Whatever it was, I'd like a copy.
                then: {place: {laszlo: kitchen}, add: {laszlo_words: 1}, flags: {laszlo_with: false, laszlo_saw_ines: true}, trust: {ines: 0.1}, because: you made Laszlo back off}
            silence:
              script:
                - ines: No. Thank you. It's the light in here.
                - laszlo: That'll be it. Felix always says how hard you work.
              then: *ines_got

      word_with_celeste:
        title: The View
        when: [flag.laszlo_with == celeste, room.player == tower]
        room: tower
        cast: [celeste]
        moments:
          view:
            script:
              - They are at the window, side by side. He has evidently been agreeing with her for some time.
              - laszlo: And I said, that's unjust, she has real vision. I said, I don't think it's at all kind to call her the Trailer.
              - celeste: The what?
              - laszlo: Oh dear. All the best bits, I think the idea is, and no film. I took it for a family joke.
              - celeste: (Celeste does not turn round.) Caretaker. Is that what they call me?
              - It is. You have heard all three of them, and once you laughed.
            choices:
              deny:
                label: Say that he made it up
                said: [He made it up, "No, nobody calls you that"]
                script:
                  - You say that you have never heard it in your life.
                  - celeste: No. It's far too good for any of them. Mind the stairs, Uncle, they're worse going down.
                  - Laszlo gives you a small bow, one professional to another.
                then: {add: {laszlo_words: 1}, flags: {laszlo_with: false, laszlo_saw_celeste: true, denied_the_trailer: true}, trust: {celeste: 0.12}, because: you said that it was not true}
              admit:
                label: Say that they do, and that you laughed
                said: ["Yes, they do", "It's true, and I laughed too"]
                script:
                  - You say yes, and that you laughed, and were sorry. You say that they have names for each other too, and that nobody has troubled to give him one.
                  - celeste: Thank you. That was horrible.
                  - celeste: What's Ines's? No, tell me later. I want something to look forward to.
                then: {add: {laszlo_words: 1}, flags: {laszlo_with: false, laszlo_saw_celeste: true}, trust: {celeste: 0.05, celeste.felix: -0.05, celeste.ines: -0.05, celeste.dex: -0.05}, because: you told her the truth in the tower}
              source:
                label: Ask him who he had it from
                said: ["Who told you that?", "Where did you hear it?"]
                script:
                  - You ask how a man who is never here comes to know the family jokes.
                  - {laszlo: "One hears things. Over a meal, you know.", when: variant.felix == lunches}
                  - {laszlo: "The bakery queue. I bought one bun, and I could write your lives.", when: variant.felix != lunches}
                  - celeste: So it's true, and it's been out. There's only one of us who takes things out.
                  - She has stopped being hurt, and started being angry, which suits her better.
                then: {add: {laszlo_words: 1}, flags: {laszlo_with: false, laszlo_saw_celeste: true}, trust: {celeste: 0.1, celeste.felix: -0.18}, because: you turned it back on Laszlo}
            silence:
              script:
                - celeste: I see.
                - She goes on looking at the view. Laszlo offers her his handkerchief, and it is ironed, and ready.
              then: *celeste_got
