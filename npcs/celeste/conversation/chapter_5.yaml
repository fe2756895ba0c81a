# What Celeste remembers of the grey book, and her account of the night that number twelve went.

conversation:
  where_she_hid:
    about: [hiding_places, papers, catalogue]
    asked: ["Where did Odile hide things she was reading?", "Did she have anything in print about the painter?", "Do you remember her habits?", "where did she keep the grey book", "where did odile hide her papers"]
    when: [chapter == 5, not flag.found_catalogue]
    say: There was a thin grey book that she shut when one came in. Naturally I followed her. I was nine, and I gave up at the fortieth step.
    more: I hoped it was filth. Felix saw it too, he was always under something.
    versions:
      - {when: at.catalogue == office, say: "There was a thin grey book that she shut when one came in. I asked where it lived, and she said, \"Through a door that doesn't open.\" I wasted a whole summer on the vault.", more: "I hoped it was filth. Felix saw it too, he was always under something."}
      - {when: at.catalogue == east_wing, say: "There was a thin grey book that she shut when one came in. And whenever she'd had it out, one of her own little drawings was crooked. I couldn't not notice. It's a curse.", more: "I hoped it was filth. Felix saw it too, he was always under something."}

  where_she_hid_afterwards:
    about: [hiding_places, papers, catalogue]
    asked: ["I found the grey book", "Have you seen the catalogue?"]
    hidden: true
    when: [chapter == 5, flag.found_catalogue]
    say: "One week, over a shop. If I'd had him he'd have been on banknotes."
    more: "I'd have had them queuing on the stairs of that shop, and complaining."

  twelve_night:
    about: [small_hours, number_twelve]
    asked: ["Where were you last night?", "Did you take number twelve?", "What were you doing at two in the morning?", "What do you know about the missing painting?"]
    when: [chapter == 5, flag.twelve_missing, not flag.twelve_settled]
    say: At the tower window, from one until three, hanging the exhibition in my head. It would have been sublime, but some drunk had got into the yard and would not stop muttering.
    why: One doesn't sleep on the night of a discovery. It would look so bad in the biography.
    more: Twelve is the one, of course. Anybody could see that. Well, no, they couldn't.
    versions:
      - when: variant.twelve == celeste
        say: At the tower window, from one until three, hanging the exhibition in my head. It was sublime. Nothing below me but the bell and the moon, and not a soul to interrupt.
        why: One doesn't sleep on the night of a discovery. It would look so bad in the biography.
        more: Twelve is the one, of course. Anybody could see that. Well, no, they couldn't.

  twelve_night_afterwards:
    about: [small_hours, number_twelve]
    asked: ["What really happened that night?", "How do you feel about number twelve now?", "where were you at two this morning", "where were you at 2am", "what were you doing at 2am", "where did you go after we all went to bed last night", "where were you in the middle of the night", "where were you really at two in the morning", "where were you at two last night", "where were you at two in the morning"]
    hidden: true
    when: [chapter == 5, phase == day, flag.twelve_settled]
    say: "At the window, being innocent. It's very overrated. Nobody looks at you."
    versions:
      - {when: [variant.twelve == celeste, not flag.twelve_found, not played.twelve_returns], say: "I've told that story once, and it didn't improve."}
      - {when: variant.twelve == celeste, say: "On the storeroom floor, in my good skirt. You know perfectly well."}
      - {when: flag.twelve_wronged == celeste, say: At the window. You've had your turn at that.}

  twelve_owned_late:
    about: [number_twelve]
    raised: true
    when: [variant.twelve == celeste, played.twelve_returns]
    say: That was my coat round number twelve. You knew. I saw it for one second and didn't think of a headline, I didn't think of me at all, and I wanted one night of that. And then I stood there and practically pointed at Dex. So it didn't last.
    more: "I've told you first, because it's easier. I do know who ought to be next."

  bells_as_news:
    about: [paintings, appraiser, critic]
    asked: ["What do you make of the bell paintings?", "What do you think of Dr Amin?", "Have you told anyone about the pictures?"]
    when: chapter == 5
    say: They're the real thing, and I've told nobody. One critic. I may have given him dates.
    why: He said, "Anything happening out your way?" in that voice.
    more: That woman has been looking at them all this time without once saying "luminous". I don't know how she's paid.

  begging_letter:
    about: [begging_letter]
    raised: true
    when: [chapter >= 6, term.laszlo_first == agreed, not flag.peace_with_laszlo]
    say: My letter to Laszlo is Exhibit F. The one with "please" in it. I thought you'd like to know how your idea was getting on.
    more: "They've photocopied it crooked."

  twelve_story_fails:
    about: [tower_window]
    hidden: true
    asked: ["You would have seen Felix in the yard", "Why didn't you hear Felix talking to the bell?", "The yard wasn't empty, Felix was there"]
    when: [chapter == 5, variant.twelve == celeste, told.celeste.twelve_night, not flag.twelve_settled]
    say: (She is quite still.) Felix. To the bell. One can't allow for everything. If I'm to be unmasked it won't be in a passage, darling. Will you have that woman send for everyone now?
    then: {flags: {twelve_put: true}}
    replies:
      "yes": {say: "Give me a minute to do my face.", then: {flags: {twelve_ready: true}}}
      "no": How cruel. I shall have to go on being natural.

  lights_last_night:
    about: [lights]
    hidden: true
    asked: ["Was the office light on last night?", "Did you see any lights from the tower?", "Did the lights go out?"]
    when: [chapter == 5, flag.twelve_missing, not flag.twelve_settled]
    say: Until about ten to two. Then every light in the house went out at once, and stayed out. I took it as a tribute.
    versions:
      - {when: variant.twelve == celeste, say: "Lights? I expect so. Some. One wasn't looking at the fittings."}
