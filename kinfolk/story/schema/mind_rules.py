"""The numbers by which characters remember, judge and choose."""

from kinfolk.story.schema.common import (
    Divisor,
    Model,
    Period,
    Share,
    Signed,
    Ticks,
    Weight,
)


class DeedKind(Model):
    told: str
    weight: Share
    seen: Signed = 0
    heard: Signed = 0
    belief: str = ""
    wrong: bool = False
    sides: bool = False
    private: bool = False


class MemoryRules(Model):
    core: Period
    working: Period
    beliefs: Period
    marks_at: Share
    half_life: Period
    news_for: Period
    news_weight: Share
    belief_keeps: Share
    belief_at: Weight


class MindRules(Model):
    whim: Weight
    resolve: Weight
    duty: Weight
    distance: Weight
    quarrel: Weight
    ally: Weight
    grievance: Weight
    gossip: Weight
    comfort: Weight
    request: Weight
    avoids_below: Signed
    encounter_lasts: Period
    rests_for: Ticks
    approach_every: Period
    broods_for: Ticks
    stale_after: Period
    whim_lasts: Period
    unwelcome: Weight
    reacts: Share


class Motives(Model):
    duty_anyone: Weight
    duty_conformity: Weight
    work_goal: Weight
    keep_away: Weight
    walk_out: Weight
    liking: Weight
    own_wrong: Weight
    other_wrong: Weight
    blunt: Weight
    blunt_above: Share
    ally_goal: Weight
    ally_regard: Weight
    ally_regard_above: Signed
    ally_belief: Weight
    outvoted: Weight
    quarrel_goal: Weight
    quarrel_temper: Weight
    dislike: Weight
    dislike_below: Signed
    rival_belief: Weight
    scene: Weight
    vivid_news: Weight
    ought_to_know: Weight
    sympathy: Weight


class Force(Model):
    dislike: Weight
    dislike_below: Signed
    wrong_divisor: Divisor
    luck: Weight
    luck_above: Share
