# Trust runs from -1 to 1. These are the defaults for every story: a story's own mechanics/
# folder needs only the keys that it changes. docs/rules.md explains each rule.

bands:
  high_above: 0.5
  negative_below: 0
  # decay: lost each tick.  confronting: the least and most that a confrontation costs.
  # confession: the chance that evidence brings one.
  high: {decay: 0.003, confronting: [0.05, 0.15], confrontation: productive, confession: 1}
  medium: {decay: 0.005, confronting: [0.10, 0.30], confrontation: risky, confession: 0.5}
  negative: {decay: 0.008, confronting: [0.20, 0.40], confrontation: hostile, confession: 0}

neglect:
  after: 36      # ticks with no social action toward someone
  loss: 0.004    # a tick, on top of decay

confronting:     # a hostile confrontation
  walk_out: 0.5  # the chance that they leave; otherwise they dig in
  resentment: 0.3

crisis:
  below: -0.5       # raised when any trust is below this
  clears_at: -0.3   # cleared when all are at this or more
  shuns_below: 0.42 # in a crisis, nobody shares a room with someone they trust less than this

reconciliation:
  lifts_to: 0.25
  ticks: [3, 5, 7]                 # the price the first time, the second, and every later one
  mediator_ticks: 2
  mediator_price: [0.15, 0.25, 0.35] # of the go-between's own trust in the player

starting_trust:  # between two characters
  default: 0.5
  spread: 0.2    # for two with codes: default + (first byte of MD5("A_B") / 255 - 0.5) * spread
  within: [0.3, 0.7]

# For anyone with no moods of their own. A mood holds while trust is under its `below`.
# `manner` is told to the model. The other keys say what someone in that mood will do.
moods:
  hostile:
    below: -0.3
    manner: You are angry with them and want them gone. Be cold and curt.
    talks: false
    takes_gifts: false
    takes_help: false
    stays: false
  wary:
    below: 0.1
    manner: You distrust them. Be short and suspicious.
    takes_gifts: false
  civil:
    below: 0.5
    manner: You are polite to them, but keep your distance.
  warm:
    manner: You are fond of them and speak freely.
    confides: true
