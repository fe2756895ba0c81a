# How characters remember, judge and choose.

memory:
  core: 6           # how many memories of each tier one person keeps
  working: 16
  beliefs: 6
  marks_at: 0.7     # a deed this weighty, done to them, goes into core memory
  half_life: 48     # ticks for a memory to dim by half
  news_for: 54      # ticks for which a thing is worth repeating or bringing up
  news_weight: 0.4  # lighter deeds are not gossiped about
  belief_keeps: 0.7 # of a belief's strength, each night
  belief_at: 0.45   # the strength at which it is held

# told: how it is put into words.  weight: how memorable it is.
# seen, heard: the change of trust in the doer for an onlooker, and for someone who is told
#   (then scaled by their trust in the teller).  sides: onlookers blame whichever of the two they
#   think less of.  wrong: it becomes a grievance.  belief: what it suggests, overnight.
# private: only the indiscreet pass it on.
deeds:
  help: {told: "{actor} helped {target} {about}", weight: 0.45, seen: 0.01, heard: 0.01, belief: kind}
  gift: {told: "{actor} gave {target} {about}", weight: 0.35, belief: kind}
  comfort: {told: "{actor} cheered {target} up", weight: 0.35, seen: 0.01, belief: kind}
  mediation: {told: "{actor} got {about} to make peace with {target}", weight: 0.5, seen: 0.02, heard: 0.02, belief: kind}
  amends: {told: "{actor} made it up with {target}", weight: 0.55, seen: 0.03, heard: 0.04, belief: kind}
  insult: {told: "{actor} insulted {target}", weight: 0.75, seen: -0.06, heard: -0.06, wrong: true, belief: cruel}
  confront: {told: "{actor} had it out with {target}", weight: 0.45, seen: -0.03, heard: -0.02, sides: true, belief: hard}
  crossing: {told: "{actor} sided against {target} over {about}", weight: 0.3, belief: hard}
  wrong_room: {told: "{actor} tried to {about}", weight: 0.42, heard: -0.02, wrong: true, belief: odd}
  promise_broken: {told: "{actor} broke a promise to {target}", weight: 0.8, heard: -0.08, wrong: true, belief: unreliable}
  exposed: {told: "{actor} told tales on {target}", weight: 0.8, seen: -0.01, heard: -0.04, belief: indiscreet}
  secret: {told: "{actor} {about}", weight: 1, seen: -0.12, heard: -0.2, wrong: true, private: true, belief: unreliable}
  conflict: {told: "{actor} quarrelled with {target} over {about}", weight: 0.46, seen: -0.01, heard: -0.005, sides: true, belief: rival}
  alliance: {told: "{actor} made a pact with {target} about {about}", weight: 0.46, belief: ally}
  grudge: {told: "{actor} {about}", weight: 0.39, wrong: true, belief: rival}
  credit: {told: "{actor} took the credit from {target}", weight: 0.6, heard: -0.02, wrong: true, belief: rival}

# How strongly each kind of option pulls, before traits and regard are added.
minds:
  duty: 0.6
  quarrel: 0.3
  ally: 0.4
  grievance: 0.62
  gossip: 0.5
  comfort: 0.95
  request: 0.5
  whim: 0.3            # the most that chance adds to an option
  resolve: 0.3         # added to an option that they have already set out for
  distance: 0.07       # counted against an option for each room to walk
  avoids_below: 0      # out of a crisis, nobody shares a room with someone trusted less than this
  encounter_lasts: 3   # ticks that a quarrel or a pact takes
  rests_for: 6         # ticks after one before they start another
  approach_every: 4    # at most one person comes up to the player in this many ticks
  broods_for: 6        # ticks before a wrong done to their face is brought up again
  stale_after: 9       # ticks without a quarrel before something stirs
  whim_lasts: 4        # ticks. A whim that changed every tick would leave people dithering
  unwelcome: 2         # counted against a room that is private, or holds someone they shun
  reacts: 0.3          # an onlooker's chance to reply or whisper, before boldness or gossip is added

# What traits, regard and memories add to those pulls.
motives:
  # Working, and keeping out of the way
  duty_anyone: 0.8        # `duty` is scaled by this, plus duty_conformity * conformity
  duty_conformity: 0.4
  work_goal: 0.1          # times ambition, at a post that is work
  keep_away: 0.1          # to stay put, while someone they shun is at their post
  walk_out: 0.3           # to leave a room with such a person in it
  # Asking, gossiping and comforting
  liking: 0.2             # times their regard for the other
  vivid_news: 0.5         # times how vivid the news is
  ought_to_know: 0.4      # times honesty, if it was done to the hearer
  sympathy: 0.3           # if it is a wrong that was done to the teller
  # Bringing up a grievance
  own_wrong: 0.5          # times how vivid it is, if it was done to them or irks them
  other_wrong: 0.25       # and if not
  blunt: 0.3              # times how far `confrontational` is above blunt_above
  blunt_above: 0.3
  # Making a pact over a subject
  ally_goal: 0.25         # times ambition
  ally_regard: 0.4        # times how far their regard is above ally_regard_above
  ally_regard_above: 0.4
  ally_belief: 0.08       # if they believe the other an ally
  outvoted: 0.1           # times conformity
  # Quarrelling over a subject
  quarrel_goal: 0.15      # times ambition
  quarrel_temper: 0.3     # times `confrontational`
  dislike: 0.2            # times how far their regard is below dislike_below
  dislike_below: 0.5
  rival_belief: 0.05      # if they believe the other a rival
  scene: 0.1              # times empathy, counted against it

# The force of a quarrel or a pact, from 0 to 1, picks its grade. A pact's begins as the pair's mean
# regard, and a quarrel's as their mean `confrontational`.
force:
  dislike: 0.5        # for a quarrel, times how far their regard is below dislike_below
  dislike_below: 0.5
  wrong_divisor: 3    # a grievance adds its deed's weight, divided by this
  luck: 0.7           # times how far a draw from 0 to 1 is above luck_above
  luck_above: 0.7
