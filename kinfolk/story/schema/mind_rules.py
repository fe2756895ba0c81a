"""The numbers by which characters remember, judge and choose."""

from kinfolk.story.schema.common import (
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
