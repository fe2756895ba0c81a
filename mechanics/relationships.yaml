# What lies under trust, and what earns it.

# Each feeling runs from 0 to 1 and halves in `half_life` ticks. `regard` is its weight in regard.
feelings:
  affection: {half_life: 72, regard: 0.3}
  respect: {half_life: 108, regard: 0.3}
  debt: {half_life: 36, regard: 0.2}
  resentment: {half_life: 216, regard: -0.5}

volatility:
  swing: 0.3         # more than this gained, and more than this lost,
  within: 12         # within this many ticks, makes someone guarded
  settles_after: 12
  gains: 0.5         # what a gain is worth meanwhile

relationships:
  hysteresis: 0.6       # gains are scaled by 1 - hysteresis * resentment
  drift_half_life: 216  # of trust between characters, back toward where it began
  company: 0.002        # affection for each tick spent in one room
  conflict: 0.05        # lost in both directions, times the grade's multiplier
  alliance: 0.03        # gained likewise
  grades:
    - {multiplier: 0.5, weight: 1.0, conflict: low, alliance: weak}
    - {multiplier: 1.0, weight: 1.5, conflict: medium, alliance: medium}
    - {multiplier: 1.5, weight: 2.0, conflict: high, alliance: strong}
    - {multiplier: 2.0, weight: 2.5, conflict: severe, alliance: very strong}

# What each act does to the person on the receiving end. One that `wears` is worth less each time.
earning:
  help: {trust: 0.12, debt: 0.25, respect: 0.08}
  upkeep: {trust: 0.08, debt: 0.15, respect: 0.04}  # a need that comes round every day
  promise_kept: {trust: 0.15, debt: 0.25, respect: 0.25}
  promise_broken: {trust: -0.25, resentment: 0.4, respect: -0.3}
  secret_kept: {trust: 0.15, debt: 0.3, respect: 0.2}
  exposed: {trust: -0.2, resentment: 0.4}
  broken_confidence: {trust: -0.35, resentment: 0.7, respect: -0.3}
  gift: {trust: 0.10, affection: 0.25}
  token: {trust: 0.01, wears: true}
  wrong_gift: {trust: -0.03}
  talk: {trust: 0.03, affection: 0.03, wears: true}
  praise: {trust: 0.03, affection: 0.03, wears: true}
  odd_job: {trust: 0.03, debt: 0.03, wears: true}
  chore: {trust: 0.03, respect: 0.06, wears: true}
  news: {trust: 0.02, wears: true}
  told_secret: {trust: 0.08, debt: 0.2}
  thanks: {trust: 0.04, affection: 0.08}
  comfort: {trust: 0.08, affection: 0.2, wears: true}
  insult: {trust: -0.15, resentment: 0.15, affection: -0.1}
  irked: {trust: -0.06}
  favour_refused: {trust: -0.02}
  plea_refused: {trust: -0.05, resentment: 0.05}
  caught_lying: {debt: 0.3, respect: 0.05}
  urged_apology: {trust: 0.12, resentment: -0.2}  # between two characters
  owned_up: {respect: 0.1}
  backing: {trust: 0.08, debt: 0.2}
  crossing: {trust: -0.08, resentment: 0.05}
  joining: {trust: 0.04, respect: 0.05, wears: true}
  mediation: {trust: 0.06, respect: 0.15, wears: true}
  meddling: {trust: -0.02}
  consulted: {trust: 0.03, respect: 0.02, wears: true}
  good_argument: {trust: 0.02, respect: 0.08}
  council_backing: {trust: 0.10, debt: 0.25}
  agreement: {trust: 0.03, respect: 0.05}  # everyone, when a motion passes
  deadlock: {trust: -0.04}
  sacrificed: {trust: -0.1, resentment: 0.08}  # they were the loser by terms that the player offered
  common_cause: {respect: 0.05, debt: 0.08}
  bitter_quarrel: {resentment: 0.1}

wear:
  keeps: 0.4           # each use is worth this share of the one before
  half_life: 24        # ticks for the weariness to halve
  tiresome_after: 1.5  # uses, after which they say so

courtesy:
  apology_returns: 0.4   # of what the player has lately lost by their own acts
  recent: 36
  upset_for: 9
  secret_kept_after: 36

# The chance of ending a quarrel: base + regard * their mean regard - heat * its grade (0 to 3).
mediation: {base: 0.45, regard: 0.7, heat: 0.12}
