"""A what-if's brief and blueprint, a story's town, and the town's own numbers."""

import re
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from kinfolk.story.schema.common import Lines, Model, Period, Prose, Ref, Share, Signed, SomeLines
from kinfolk.story.schema.town_numbers import (
    ChoiceNumbers,
    CitizenAction,
    CitizenUrge,
    HoldingNumbers,
    OpinionNumbers,
    RestingNumbers,
    TalkNumbers,
    Trait,
    UnrestNumbers,
)
from kinfolk.text.words import tokens

MAX_CITIZENS = 5000
MAX_DAYS = 3650

TRAITS: tuple[Trait, ...] = get_args(Trait)
SOCIAL_METRICS = ("stability", "prosperity", "trust", "freedom", "conflict")
MARKET_METRICS = (
    "brand_sentiment",
    "purchase_intent",
    "word_of_mouth",
    "churn_risk",
    "adoption_rate",
)
METRICS = SOCIAL_METRICS + MARKET_METRICS
_OWN_DOING = ("price", "novelty", "quality", "identity")
PlaceKind = Literal["public", "commerce", "social", "governance", "residential"]


def _pair(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else (value, value)


def _in_order(pair: tuple[float, float]) -> tuple[float, float]:
    if pair[0] > pair[1]:
        raise ValueError("A range goes from low to high, as in [0.2, 0.6].")
    return pair


def _within(name: str, most: int) -> AfterValidator:
    def check(value: int) -> int:
        if not 1 <= value <= most:
            raise ValueError(f"'{name}' must be from 1 to the limit of {most:,}, not {value:,}.")
        return value

    return AfterValidator(check)


Range = Annotated[tuple[Share, Share], BeforeValidator(_pair), AfterValidator(_in_order)]
Ranges = dict[Trait, Range]
Text = Annotated[str, Field(min_length=1)]


class Shift(Model):
    """A change, as numbers."""

    price: Annotated[float, Field(ge=-1, le=10)] = 0
    novelty: Share = 0
    quality: Signed = 0
    identity: Share = 0
    rival: Share = 0
    publicity: Signed = 0
    burdens: dict[Trait, Signed] = Field(default_factory=dict)
    gradual: bool = False
    keep_old: bool = False

    @property
    def worth(self) -> float:
        """Roughly, to people in general. Only its sign is to be relied on."""
        return self.quality + self.publicity - self.price - self.identity - self.rival

    def scaled(self, share: float) -> "Shift":
        """With only so much of what is the maker's own doing. A rival or a scandal stays."""
        own = {name: getattr(self, name) * share + 0.0 for name in _OWN_DOING}
        burdens = {trait: burden * share for trait, burden in self.burdens.items() if share}
        return self.model_copy(update=own | {"burdens": burdens})

    def plus(self, other: "Shift") -> "Shift":
        def total(one: float, two: float, least: float = -1) -> float:
            return round(max(least, min(1.0, one + two)), 6)

        burdens = self.burdens | other.burdens
        return Shift(
            price=round(min(10, (1 + self.price) * (1 + other.price) - 1), 6),
            burdens={t: total(self.burdens.get(t, 0), other.burdens.get(t, 0)) for t in burdens},
            gradual=self.gradual or other.gradual,
            keep_old=self.keep_old or other.keep_old,
            novelty=total(self.novelty, other.novelty),
            quality=total(self.quality, other.quality),
            identity=total(self.identity, other.identity),
            rival=total(self.rival, other.rival),
            publicity=total(self.publicity, other.publicity),
        )


class Segment(Model):
    name: Text
    description: str
    count: Annotated[int, Field(ge=0)] | None = None
    traits: Ranges = Field(default_factory=dict)
    stake: Signed = 0
    """How much better or worse the change suits them than it does people in general."""
    exposure: Annotated[float, Field(ge=0, le=2)] | None = None
    """How much of the change falls on them, where 1 is the usual amount."""


class CitizenSketch(Model):
    name: Text
    segment: str
    role: str = ""
    beliefs: Lines = ()
    goals: Lines = ()
    traits: dict[Trait, Share] = Field(default_factory=dict)
    by: Literal["rules", "model"] = "rules"


class Brief(Model):
    """With everything filled in, it is a blueprint."""

    title: str = ""
    world_description: Text
    rules_or_context: Lines
    proposed_change: str = ""
    target_segments: tuple[Segment, ...] = ()
    population: Annotated[int, _within("population", MAX_CITIZENS)] = 25
    duration_days: Annotated[int, _within("duration_days", MAX_DAYS)] = 90
    market: bool | None = None
    brand: str = ""
    called: str = ""
    change: Shift | None = None
    places: dict[str, PlaceKind] = Field(default_factory=dict)
    resources: Lines = ()
    tensions: Lines = ()
    citizens: tuple[CitizenSketch, ...] = ()
    unread: Lines = ()

    def brand_name(self) -> str:
        """By default, whoever makes the change, if the world's description opens with them too."""
        subject = re.match(r"(?:The|Our) (\w+) |([A-Z]\w{2,}) ", self.proposed_change)
        opening = " ".join(tokens(self.world_description)).replace("'", " ").split()[:4]
        if self.brand or not subject:
            return self.brand or "the brand"
        if subject[1] in opening:
            return f"the {subject[1]}"
        is_a_name = opening[:2] == [subject[2], "is"] and subject[2] not in ("This", "There")
        return opening[0] if is_a_name else "the brand"

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        segments, names = self.target_segments, [s.name for s in self.target_segments]
        counted = sum(segment.count or 0 for segment in segments)
        least = counted + sum(segment.count is None for segment in segments)
        if least > self.population:
            raise ValueError(
                f"The segments need {least} citizens, and the population is {self.population}. "
                "Lower their counts, or raise 'population'."
            )
        if twice := [name for at, name in enumerate(names) if name in names[:at]]:
            raise ValueError(f"Two segments are called '{twice[0]}'. Rename one.")
        if len(self.citizens) > self.population:
            raise ValueError(
                "There are more 'citizens' than 'population'. Raise it, or remove some."
            )
        if stray := [c for c in self.citizens if c.segment not in names]:
            raise ValueError(
                f"{stray[0].name} is in '{stray[0].segment}', which is not one of "
                "'target_segments'."
            )
        return self


class Talk(Model):
    pro: Annotated[SomeLines, Field(alias="for")]
    con: Annotated[SomeLines, Field(alias="against")]


class Headline(Model):
    """The first whose `above` the town's opinion exceeds is printed."""

    above: Signed = -1
    name: str
    text: SomeLines


class Town(Model):
    """The public of a story, which runs between its chapters."""

    brief: Brief
    days: Annotated[int, _within("days", 365)] = 28
    takings: float = 0
    crisis: Shift = Field(default_factory=Shift)
    forecaster: Ref = ""
    paper: str = "the newspaper"
    first_edition: Prose = ()
    headlines: Annotated[tuple[Headline, ...], Field(min_length=1)]
    talk: dict[str, Talk] = Field(default_factory=dict)


class Driver(Talk):
    liked: str
    disliked: str


class Archetype(Model):
    cues: Lines
    traits: Ranges
    role: str
    belief: str
    goal: str


class CuedShift(Model):
    cues: Lines
    change: Shift


class Exposure(Model):
    share: Annotated[float, Field(ge=0, le=2)]
    cues: Lines


class ChangeWords(Model):
    more: Lines
    less: Lines
    vague: Lines
    none: Lines
    costs: Lines
    harms: Lines
    benefits: Lines
    better: Lines
    worse: Lines
    plain: Lines
    disasters: Lines
    unchanged: Lines
    reasons: Lines
    exposure: tuple[Exposure, ...]
    societies: Lines
    society_cues: Lines


class Voices(Model):
    drivers: dict[str, Talk]
    undecided: SomeLines
    speaking_as: SomeLines
    history: dict[str, SomeLines]


class Unanimity(Model):
    above: Share
    rounds: Period


class TownMemory(Model):
    core: Period
    working: Period
    half_life: Period


class TownRules(Model):
    scale: Period
    pull: Share
    activity: Share
    whim: Share
    persuasion: Share
    gradual_days: Period
    unanimity: Unanimity
    quiet_rounds: Period
    memory: TownMemory
    choice: ChoiceNumbers
    urges: dict[CitizenAction, CitizenUrge]
    opinion: OpinionNumbers
    talk: TalkNumbers
    holdings: HoldingNumbers
    unrest: UnrestNumbers
    resting: RestingNumbers
    usual_traits: Ranges
    unplaced_traits: Ranges
    starts: dict[str, Share]
    market_effects: dict[str, dict[str, Signed]]
    social_effects: dict[str, dict[str, Signed]]
    segments: dict[str, Archetype]
    mixed_market: dict[str, str]
    mixed_society: dict[str, Archetype]
    ready_changes: dict[str, Shift]
    readings: tuple[CuedShift, ...]
    words: ChangeWords
    rule_readings: tuple[CuedShift, ...]
    unstated_change: Share
    rival_pull: Share
    market_cues: Lines
    places: dict[str, dict[str, PlaceKind]]
    resources: dict[str, Lines]
    first_names: str
    last_names: str
    drivers: dict[str, Driver]
    undecided: SomeLines
    voices: Voices
