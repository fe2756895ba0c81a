"""The numbers of trust and feelings, and of what moves them."""

from typing import Annotated, Literal

from pydantic import Field

from kinfolk.story.schema.common import (
    Model,
    Period,
    Share,
    Signed,
    Ticks,
    Weight,
)


class Band(Model):
    decay: Share
    confronting: tuple[Share, Share]
    confrontation: Literal["productive", "risky", "hostile"]
    confession: Share


class Bands(Model):
    high_above: Signed
    negative_below: Signed
    high: Band
    medium: Band
    negative: Band

    def band(self, trust: float) -> Band:
        if trust > self.high_above:
            return self.high
        return self.negative if trust < self.negative_below else self.medium


class Neglect(Model):
    after: Ticks
    loss: Share


class Confronting(Model):
    walk_out: Share
    resentment: Share


class Crisis(Model):
    below: Signed
    clears_at: Signed
    shuns_below: Signed


class Reconciliation(Model):
    lifts_to: Annotated[float, Field(gt=0, le=1)]
    ticks: Annotated[tuple[Period, ...], Field(min_length=1)]
    mediator_ticks: Period
    mediator_price: Annotated[tuple[Share, ...], Field(min_length=1)]


class StartingTrust(Model):
    default: Signed
    spread: Share
    within: tuple[Signed, Signed]


class Feeling(Model):
    half_life: Period
    regard: Signed


class Feelings(Model):
    affection: Feeling
    respect: Feeling
    debt: Feeling
    resentment: Feeling


class Volatility(Model):
    swing: Share
    within: Period
    settles_after: Period
    gains: Share


class Grade(Model):
    multiplier: Weight
    weight: Weight
    conflict: str
    alliance: str


class Relationships(Model):
    hysteresis: Share
    drift_half_life: Period
    company: Share
    conflict: Share
    alliance: Share
    grades: Annotated[tuple[Grade, ...], Field(min_length=1)]


class Earning(Model):
    """What an act does to the trust and feelings of the person it is done to."""

    trust: Signed = 0
    affection: Signed = 0
    respect: Signed = 0
    debt: Signed = 0
    resentment: Signed = 0
    wears: bool = False


class Wear(Model):
    keeps: Share
    half_life: Period
    tiresome_after: Weight


class Courtesy(Model):
    apology_returns: Share
    recent: Period
    upset_for: Period
    secret_kept_after: Period


class Mediation(Model):
    base: Signed
    regard: Weight
    heat: Weight
