"""The numbers that a town runs on. mechanics/town.yaml says what each one does."""

from typing import Annotated, Literal

from pydantic import Field

from kinfolk.story.schema.common import Model, Period, Share, Signed

Amount = Annotated[float, Field(ge=0, le=1000)]
Positive = Annotated[float, Field(ge=0.001, le=1000)]
Few = Annotated[int, Field(ge=1, le=100)]

Trait = Literal[
    "honesty",
    "ambition",
    "empathy",
    "confrontational",
    "conformity",
    "brand_loyalty",
    "price_sensitivity",
    "social_proof",
    "novelty_seeking",
]
Circumstance = Literal[
    "always",
    "opinion",
    "glad",
    "sore",
    "strength",
    "indifference",
    "news",
    "fresh_anger",
    "undecided",
    "decided",
    "has_left",
    "bond",
    "cost",
    "extra_cost",
    "fancy",
    "rival",
    "rival_saving",
    "lawlessness",
    "hunger",
    "lock_in",
    "satisfaction",
]
CitizenAction = Literal[
    "do_nothing",
    "move",
    "build",
    "observe",
    "speak_private",
    "speak_public",
    "trade",
    "join_group",
    "vote",
    "propose_rule",
    "protest",
    "comply",
    "defect",
    "recommend",
    "purchase",
    "abandon",
    "compare",
]
Factor = Literal[Trait, Circumstance]
Weights = dict[Factor, Signed]


class CitizenUrge(Model):
    feel: Weights = Field(default_factory=dict)
    want: Weights = Field(default_factory=dict)
    fear: Weights = Field(default_factory=dict)
    tires_for: Annotated[int, Field(ge=0, le=900)]


class ChoiceNumbers(Model):
    unprompted: Share
    news: Share
    word_of_mouth: Share
    recent_sale: Share
    news_half_life: Period
    tiredness: Share
    joins_above: Share
    proposes_above: Share
    objects_above: Share
    recommends_above: Signed
    accepts_above: Signed
    complies_again_above: Signed
    buys_again_above: Signed


class OpinionNumbers(Model):
    habit: Signed
    habit_loyalty: Signed
    habit_conformity: Signed
    habit_spread: Share
    habit_as_reason: Share
    price_curve: Share
    price_rise: Amount
    price_cut: Amount
    price_anyone: Share
    price_sensitivity: Share
    quality: Amount
    stake_anyone: Share
    novelty: Amount
    novelty_pleases_above: Share
    identity_anyone: Share
    identity_loyalty: Share
    burden: Amount
    burden_felt_above: Share
    rival_anyone: Share
    publicity_anyone: Share
    publicity_social_proof: Share
    old_option_leaves: Share
    gradual_leaves: Share
    gradual_start: Share
    undecided_within: Share
    polled_above: Share
    lingers: Share


class TalkNumbers(Model):
    audience: Few
    observed: Few
    observing: Amount
    recommending: Amount
    replying: Amount
    whispering: Amount
    reacts: Share
    gossip: Share
    heeded_untouched: Share
    mild_view: Share
    knowledge_edge: Share
    most_influence: Share
    hearsay_keeps: Share
    neighbours: Few
    stranger_trust: Share
    friend_trust: Share
    friend_trust_spread: Share
    agreement: Signed
    disagreement: Signed
    trade: Signed
    same_group: Signed
    other_group: Signed


class HoldingNumbers(Model):
    comfortable: Positive
    hungry_below: Positive
    wage: Amount
    upkeep: Share
    harvest: Share
    shortage_leaves_food: Share
    shortage_leaves_means: Share
    trade_gain: Amount
    trade_ambition: Amount
    trade_food: Share
    food_for_one: Positive
    build_means: Amount
    build_influence: Share
    speech_influence: Share
    looking_teaches: Share
    hearing_teaches: Share
    knowledge_keeps: Share
    experience: Share
    most_points: Few


class UnrestNumbers(Model):
    vote_lasts: Period
    between_votes: Annotated[int, Field(ge=0, le=900)]
    needs_one_in: Few
    boycott_hardens: Share
    repeal_leaves: Share
    crowd: Few
    shaken: Few
    doubt: Share
    grievance: Share
    lucky_break: Share
    lucky_break_anyone: Share
    stable_above: Share
    quiet_below: Share


class RestingNumbers(Model):
    stability: Share
    stability_opinion: Signed
    stability_rejected: Signed
    prosperity: Share
    prosperity_wealth: Signed
    trust: Share
    trust_friendship: Signed
    trust_friendless: Share
    freedom: Share
    freedom_burden: Signed
    freedom_least: Share
    freedom_most: Share
    conflict: Share
    conflict_division: Signed
    conflict_soreness: Signed
    brand_sentiment: Share
    brand_sentiment_opinion: Signed
    purchase_intent: Share
    purchase_intent_opinion: Signed
    purchase_intent_rejected: Signed
    word_of_mouth: Share
    word_of_mouth_strength: Signed
    churn_risk: Share
    churn_risk_soreness: Signed
    churn_risk_rejected: Signed
    adoption_rate: Share
    adoption_rate_adopted: Signed
