# What Felix says on the last day.
conversation:
  the_coast_flat:
    about: [way_out]
    asked: ["Will you take the flat on the coast?", "Are you leaving us?", "Who sent you that door key?", "Are you moving to the seaside?", "Will you accept the offer?", "are you still thinking about the flat", "do you actually want to move to the coast", "so are you staying", "staying or off to the seaside", "are you taking the flat", "are you moving to the coast", "Would you like living alone by the sea?", "Could you bear your own company?", "Wouldn't it be awfully quiet there?", "Is a solitary life really for you?", "do you actually want to live by the sea", "wont you be lonely in that flat", "do you actually want to live by yourself on the coast", "you'd last a week in a flat with one chair", "could you actually live alone", "do you really want to live over a chemists", "are you scared of being on your own", "do you really want to live by yourself", "wouldnt you get lonely with one chair", "wouldn't you be lonely over the chemist's", "do you actually want to live by the sea on your own"]
    when: chapter == 7
    say: Sh. Not with family about. Catch me by myself.
    versions:
      - when: [played.felixs_way_out, flag.felix_tempted]
        say: I keep going and sitting in it, in my head. Nothing happens. It's heaven.
        why: I've been in the middle of something since I was seven.
      - when: played.felixs_way_out
        say: Me, on my own? I'd be talking to the boiler by Tuesday, and taking its side.
  key_tonight:
    about: [turning_the_key]
    asked: ["Will you turn your key tonight?", "Why are you carrying your key?", "Are you ready to open the vault?", "would you open the vault if the other three want to", "if the other three turn their keys will you", "are you scared to turn your key", "are you ready to turn your key?", "will you do the key thing tonight", "are you scared to open the vault", "is there any way you would turn your key tonight", "is it the messages that stop you turning your key", "will you open the vault tonight"]
    when: chapter == 7
    say: Isn't it mild for the time of year? Sorry. It's just that they'd be saying yes to the nice one, and I know something about him.
    why: "You can't turn a key nicely. It goes round or it doesn't."
    versions:
      - when: came_clean.felix
        say: They've seen the back of the tapestry, and I'm still asked to meals. It doesn't frighten me the way it did.
      - when: secret.felix == exposed
        say: I never got to say it myself, you see. So it's known, but it isn't over.
  on_the_verdict:
    about: [verdict]
    asked: ["What do you make of Mr Pell's note?", "How do you feel about the verdict?", "Is the building safe now?"]
    when: chapter == 7
    say: We've kept it. I keep thinking of Laszlo opening the same note, with nobody to read it to.
    versions:
      - when: not flag.title_safe
        say: I've told the bakery that we're bearing up. I'd like to stop now.
      - when: flag.signed_against_odile
        say: We've kept it, and somebody went round. I'd have settled for either.
      - when: flag.peace_with_laszlo
        say: Nobody lost. I didn't know the law could do that.
