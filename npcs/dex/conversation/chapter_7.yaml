# What Dex says on the last day.
conversation:
  the_marigold:
    about: [way_out, marigold]
    asked: ["Will you sail on the barge?", "Are you leaving us?", "Who was your letter from?", "are you thinking of going?", "are you really sailing monday", "are you going on the barge", "do you really want the barge or are you running", "are you going on the marigold after all", "do you really want to sail on monday", "are you really leaving monday", "so is the barge off", "are you really staying or will you be gone next week", "do you really want to go on the barge", "are you sailing on monday"]
    when: chapter == 7
    say: Not with that lot about. Later.
    versions:
      - when: [played.dexs_way_out, hardest == dex]
        say: Want to. Everything on a boat's for something. And if it leaks, everyone agrees.
        why: Not running off. That's what's weird. I like it here and I still want to go.
      - when: played.dexs_way_out
        say: Doubt it. Got the bag out, and it had a wasps' nest in. That's how long it's been.
  key_tonight:
    about: [turning_the_key]
    asked: ["Will you turn your key tonight?", "Why are you carrying your key?", "Are you ready to open the vault?", "will you turn your key if the others do", "will you turn your key before you sail", "you in for opening the big door", "will you turn your key before you go"]
    when: chapter == 7
    say: You can have it, if you want. Should be somebody who's not got anything on their mind.
    versions:
      - when: came_clean.dex
        say: Said my thing, didn't I? Nobody chucked me out. So now it's just whether I'm a person who stays.
      - when: secret.dex == exposed
        say: Dunno, ask yourself. You're the one does my talking.
  on_the_verdict:
    about: [verdict]
    asked: ["What do you make of Mr Pell's note?", "How do you feel about the verdict?", "Is the building safe now?"]
    when: chapter == 7
    say: Ours, it says. Went and had a look at it. Looks the same. Worse, round the back.
    versions:
      - when: not flag.title_safe
        say: All them gutters. For some bloke's flats.
