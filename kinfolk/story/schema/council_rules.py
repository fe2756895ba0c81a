"""The numbers of the council: its votes, the voters' resources, and their standing."""

from typing import Annotated

from pydantic import Field

from kinfolk.story.schema.common import (
    Divisor,
    Id,
    Ids,
    Model,
    Period,
    Ref,
    Share,
    Signed,
    SomeLines,
    Weight,
)


class Leanings(Model):
    keen: float
    doubtful: float
    against: float


class Voting(Model):
    backers: Weight
    neutral_regard: Signed
    player: Weight
    pledge: Weight
    pledge_called: Weight
    bargain: Weight
    framing: Weight
    mediation: Weight
    shamed: Weight
    badgered: Weight
    hardest: Weight
    behind: Weight
    small_matter: Weight
    crisis: Weight
    whim: Weight
    against_the_grain: Signed
    unreasoned: Annotated[float, Field(ge=-100, lt=0)]
    leanings: Leanings


class Arguments(Model):
    value: Weight
    fact: Weight
    fact_anyone: Weight
    fact_care: Weight
    hearing: Share
    hearing_per_regard: Weight


class Bargaining(Model):
    holds_out: Annotated[float, Field(ge=-100, lt=0)]
    satisfied: Weight
    deals_from: Signed
    promises_from: Signed
    loser_grade: Annotated[int, Field(ge=0)]


class Unaided(Model):
    errands: Annotated[int, Field(ge=0, le=50)]
    inquires: Share
    finds: Share
    common_good: Weight
    canvass_whim: Weight
    takes_offence: Weight
    pays_from: float
    keeps_word: Signed


class Pull(Model):
    base: Weight
    divisor: Divisor

    def given(self, *figures: float) -> float:
        pull = self.base
        for figure in figures:
            pull += figure / self.divisor
        return pull


class Debate(Model):
    back: Pull
    bargain: Pull
    object: Pull
    object_again: Pull
    accuse: Pull
    propose: Pull
    give_way: Weight
    whim: Weight
    bargains_from: Weight
    most_objections: Period
    sinking: Share
    proposes_in: Period
    accusation_grade: Annotated[int, Field(ge=0)]


class Resource(Model):
    name: str
    shown: str
    starts: Annotated[float, Field(ge=0)] = 0
    is_money: bool = False
    used_up: bool = False


class Council(Model):
    resources: dict[Id, Resource]
    favours_use: Ref
    conduct_earns: Ref
    rounds: Period
    second_rounds: Period
    speakers: Period
    pledge_regard: Signed
    pledge_debt: Share
    bargain_reach: Weight
    favour_hours: Weight
    conduct: dict[str, float]
    forgettable: SomeLines


class Involvement(Model):
    usual_mentions: Weight
    per_mention: Weight
    within: tuple[Weight, Weight]


class Bonus(Model):
    words: SomeLines
    points: float


class Measure(Model):
    score: str
    name: str = ""
    aim: str = ""
    wish: str = ""
    places: Annotated[int, Field(ge=0, le=6)] = 0
    most: str = ""


class StandingRules(Model):
    involvement: Involvement
    per_dollar: Weight
    financial: tuple[Bonus, ...]
    per_alliance: Weight
    per_trust: Weight
    per_naming: Weight
    most_influence: Weight
    hopeful: Bonus
    per_ally: Weight
    behaviours: dict[str, dict[Ref, float]]
    measures: dict[Id, Measure]
    leads_by: Ids
