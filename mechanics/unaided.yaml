# How voters work on each other in an experiment, when there is no player. Play never reads these.

unaided:
  errands: 2           # that each runs in a day: to look for a fact, or to canvass someone
  inquires: 0.45       # the share that are inquiries, while there is a fact to find
  finds: 0.25          # the chance that an inquiry turns one up
  # They work for the option with the best sum for themselves, plus common_good * (1 + their
  # empathy) * the mean sum of the others.
  common_good: 0.6
  canvass_whim: 0.6    # the most that chance adds to their regard, in choosing whom to go to
  takes_offence: 0.7   # times confrontational: the chance that a failed canvass ends in a quarrel
  # They offer a holdout's price if their sum for the option, with what the term does to them, is
  # at least this. A promise also costs council.favour_hours.
  pays_from: 0.4
  keeps_word: 0.4      # plus honesty / 2: the chance that a promise is kept
