# What Bezalel says on the last day.
conversation:
  oiled_locks:
    about: [turning_the_key, oil]
    asked: ["Why did you oil the locks?", "Will the vault open tonight?", "What would stop the keys turning?", "Will the keys turn?", "Do the locks still work?", "Was it you with the oil can?", "do you know something about tonight, you've had the oil can out", "was it you who oiled the locks", "do you think all four keys will turn tonight?", "will the locks still work", "will the locks still work after all this time", "will those four locks actually turn after six months", "will the locks still turn after all this time", "will the locks still turn", "will the four locks still turn", "do you think they'll use those locks you oiled", "why you been oiling the locks", "will the keys still work", "will the locks still work in a year", "will the four locks still turn after six months", "will they still turn after all this time", "will the locks work tonight"]
    when: chapter == 7
    say: Locks are fine. It's hands. Anyone holding something back, they turn late. Won't go.
    more: Own mouth, too. Told on, that's a lock forced. Doesn't count.
    then: {trust: {bezalel: 0.04}, because: you noticed that he had oiled the locks}
    versions:
      - when: [came_clean.celeste, came_clean.felix, came_clean.ines, came_clean.dex]
        say: Four steady hands. First time I've seen it. Rest's not my trade.
        then: {trust: {bezalel: 0.04}, because: you noticed that he had oiled the locks}
