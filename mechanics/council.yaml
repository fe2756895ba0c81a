# The council. A voter adds up these terms for an option, and votes for it at zero or more.

voting:
  against_the_grain: -0.5  # at this stance or lower, no goodwill will do: they need a reason
  backers: 0.3             # times their mean regard for the voters behind it, less neutral_regard
  neutral_regard: 0.45
  player: 0.15             # times their regard for the player, if the player is behind it
  pledge: 0.12
  pledge_called: 0.3       # on top of the pledge
  bargain: 0.15
  framing: 0.04            # for whatever the most influential voter puts first
  mediation: 0.15
  shamed: 0.8              # their secret has just been exposed
  badgered: 0.15           # confronted with nothing to show
  hardest: 0.1             # the chapter's hardest to move, on an option that they dislike
  behind: 0.06             # behind on their own measure, likewise
  small_matter: 0.08       # for any option of the second question
  crisis: 0.35
  whim: 0.1                # at most this either way, by the seed
  unreasoned: -0.3         # the most that the sum can be, while they still need a reason
  # The least sum at which they look so. At 0 they are in favour, and below all these dead against.
  leanings: {keen: 0.4, doubtful: -0.25, against: -0.6}

# An appeal moves a voter by value * how much they care for it (-1 to 1) * hearing.
# A fact moves them by fact * (fact_anyone + fact_care * their care for what it shows) * hearing.
arguments:
  value: 0.3
  fact: 0.35
  fact_anyone: 0.4
  fact_care: 0.6
  hearing: 0.4             # plus hearing_per_regard * their regard for the player, up to 1
  hearing_per_regard: 0.75

# Holdouts and terms, for a story that has them.
bargaining:
  holds_out: -0.3      # the most that a holdout's sum can be, until their objection is met
  satisfied: 0.2       # once it is, this takes the place of their own dislike of the option
  deals_from: 0.05     # the regard for the player that someone needs to accept an amendment
  promises_from: 0.3   # and to accept the player's promise
  loser_grade: 2       # of the conflict between a term's loser and the voter who asked for it

# In a round, the act that pulls hardest is done first. It pulls by its `base`, plus the figure that
# is named beside it divided by its `divisor`.
debate:
  back: {base: 0.6, divisor: 3}          # their sum for the option
  bargain: {base: 0.3, divisor: 3}       # ambition and empathy
  object: {base: 0.6, divisor: 3}        # confrontational
  object_again: {base: 0.2, divisor: 4}  # confrontational
  accuse: {base: 0.3, divisor: 2}        # confrontational
  propose: {base: 0.5, divisor: 3}       # ambition
  give_way: 1.2        # for someone who objected, and has since been won over
  whim: 0.25           # the most that chance adds to an act
  bargains_from: 0.3   # the sum at which they want it enough to bargain
  most_objections: 2   # by one voter on one question, unless the option changes
  sinking: 0.5         # the share of voters who must object before another option is proposed
  proposes_in: 2       # the round in which that can happen
  accusation_grade: 2  # of the conflict that an accusation makes. The mildest is 0

council:
  # What each voter has. Each is a path, such as money.ann, and a key of a seat's `starts` and
  # `each_chapter`. An option is open only if it leaves nobody short of one that `is_money`.
  # One that is `used_up` is spent by each chapter, and comes back in the next.
  resources:
    money: {name: Money, shown: "{amount}", is_money: true}
    reputation: {name: Reputation, shown: "reputation {amount}"}
    hours: {name: Hours left, shown: "{amount} hours", starts: 40, used_up: true}
  favours_use: hours
  conduct_earns: reputation
  rounds: 3          # moves for the player on the motion
  second_rounds: 1   # and on the second question
  speakers: 2        # in a round, after the first
  pledge_regard: 0.35
  pledge_debt: 0.15
  bargain_reach: 0.25  # a bargain tempts only someone this near to yes
  favour_hours: 14     # the cost of a pledge, a bargain or going between
  conduct: {yield: 0.5, bargain: 0.5, accuse: -1, exposed: -3}  # reputation, once each
  # Causes of trust that are too ordinary for an epilogue to recall.
  forgettable: [agreement, deadlock, talk, praise, odd_job, consulted, good_argument, gossip, saw_good, saw_bad, staged, apology, token, news, upkeep, comfort, reconciliation]

standing:
  # How voters are scored after each council. A `score` is a sum of their resources, the numbers
  # below, and the figures that docs/rules.md lists. One with no `name` is not shown. A `wish` follows
  # "wants".
  measures:
    financial_returns: {name: returns, wish: something to show for it, score: money * per_dollar + financial_points}
    social_capital:
      name: social capital
      wish: to be liked
      score: alliances * per_alliance + mean_trust * per_trust + behaviour_points
    influence:
      name: influence
      wish: to be listened to
      score: behaviour_points + namings * per_naming
      most: most_influence
      places: 2
    future_opportunities: {name: opportunities, score: hopeful_points + allies * per_ally}
    reputation: {score: reputation}
    proved_right: {name: proved right, aim: being proved right, wish: to be proved right, score: first_choices}
  leads_by: [influence, reputation]  # who frames the next motion; the second settles a tie
  involvement: {usual_mentions: 3, per_mention: 0.1, within: [0.7, 1.5]}
  per_dollar: 0.1
  # Points for the `outcome` words of what was decided: once for each group, and each hopeful word.
  financial:
    - {words: [revenue, sales, profit], points: 100}
    - {words: [budget, cost, expense, invest], points: 50}
    - {words: [grant, funding, sponsor, donation], points: 75}
  per_alliance: 10
  per_trust: 20
  per_naming: 0.05
  most_influence: 1
  hopeful: {words: [opportunity, potential, growth, expansion, partnership, success], points: 2}
  per_ally: 1
  behaviours:
    leadership: {social_capital: 5, influence: 0.30}
    collaboration: {social_capital: 5}
    cooperation: {social_capital: 5}
    proposal_making: {influence: 0.25}
    assertiveness: {influence: 0.20}
    consensus_building: {influence: 0.15}
    competition: {social_capital: 2}
    conflict_avoidance: {social_capital: 2}
    compromise: {}
    risk_taking: {}
    conservative: {}
    power_seeking: {}
    coalition_building: {}
    resource_allocation: {}
