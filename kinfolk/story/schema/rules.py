"""The files in mechanics/: the numbers of the rules, and the stock wording."""

from typing import Annotated, Literal

from pydantic import Field

from kinfolk.story.schema.common import (
    Id,
    Ids,
    Lines,
    Model,
    Period,
    Ref,
    Share,
    Signed,
    SomeLines,
    Ticks,
)
from kinfolk.story.schema.conversation_rules import ConversationRules
from kinfolk.story.schema.people import Moods
from kinfolk.story.schema.town import TownRules
from kinfolk.story.schema.verbs import VerbSpec

Weight = Annotated[float, Field(ge=0, le=100)]
Seconds = Annotated[float, Field(gt=0, le=3600)]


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


class Arguments(Model):
    value: Weight
    fact: Weight
    hearing: Share
    hearing_per_regard: Weight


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


class Act(Model):
    """One kind of thing that a character says. With no direction, a model never rewords it."""

    cue: str = ""
    direction: str = ""
    stance: str = ""
    gist: str = ""
    lines: SomeLines


class Example(Model):
    who: str
    hears: str
    does: str
    says: str


class Stance(Model):
    opens: Lines = ()
    needs: Lines = ()
    never: Lines = ()


class VoiceRules(Model):
    first_sentence: Seconds
    whole_turn: Seconds
    rest_after: Period
    rest_for: Seconds
    task: str
    examples: tuple[Example, ...]
    stances: dict[str, Stance]
    breaks_fiction: Lines
    claims: Lines
    abstractions: str
    qualities: str


class Hearing(Model):
    """The cue words by which free speech is read."""

    acts: dict[str, Lines]
    kind_words: Lines
    harsh_words: Lines
    wrongs: Lines
    grumbles: Lines
    harms: Lines
    sneers: Lines
    two_edged: Lines
    sorrows: Lines
    small_talk: Lines
    asides: Lines
    noun_cues: dict[str, Lines]
    behaviours: dict[str, Lines]
    cast_words: tuple[Id, ...]


class Rules(Model):
    bands: Bands
    neglect: Neglect
    confronting: Confronting
    crisis: Crisis
    reconciliation: Reconciliation
    starting_trust: StartingTrust
    moods: Moods
    feelings: Feelings
    volatility: Volatility
    relationships: Relationships
    earning: dict[str, Earning]
    wear: Wear
    courtesy: Courtesy
    mediation: Mediation
    deeds: dict[str, DeedKind]
    memory: MemoryRules
    minds: MindRules
    voting: Voting
    arguments: Arguments
    council: Council
    standing: StandingRules
    voice: VoiceRules
    hearing: Hearing
    conversation: ConversationRules
    town: TownRules
    verbs: dict[str, VerbSpec]
    acts: dict[str, Act]
    phrases: dict[str, SomeLines]
