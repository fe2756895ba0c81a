"""The files in npcs/: one character each."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from kinfolk.story.schema.beats import ByMood, Conversation
from kinfolk.story.schema.common import (
    Effects,
    Id,
    Ids,
    Lines,
    Minutes,
    Model,
    Period,
    Prose,
    Ref,
    Share,
    Signed,
    SomeLines,
    When,
)


class Mood(Model):
    below: Signed | None = None
    manner: str = ""
    talks: bool = True
    confides: bool = False
    takes_gifts: bool = True
    takes_help: bool = True
    stays: bool = True


def _in_order(moods: dict[str, Mood]) -> dict[str, Mood]:
    ordered = dict(sorted(moods.items(), key=lambda m: 2 if m[1].below is None else m[1].below))
    if [mood.below for mood in ordered.values()].count(None) != 1:
        raise ValueError("Exactly one mood, the best, must have no 'below'.")
    return ordered


def _topic(value: Any) -> Any:
    return value if isinstance(value, dict) else {"say": value}


Moods = Annotated[dict[Id, Mood], AfterValidator(_in_order)]


class Traits(Model):
    honesty: Share = 0.5
    ambition: Share = 0.5
    empathy: Share = 0.5
    confrontational: Share = 0.5
    conformity: Share = 0.5


class Post(Model):
    """Where someone means to be from a time of day on, and what they do there."""

    at: Minutes
    room: Ref
    doing: str
    when: When = ()
    work: bool = False
    firm: bool = False

    @model_validator(mode="before")
    @classmethod
    def _does_nothing_nowhere(cls, given: Any) -> Any:
        is_away = isinstance(given, dict) and str(given.get("room")).lower() == "nowhere"
        return {"doing": ""} | given if is_away else given


class Need(Model):
    when: When = ()
    daily: bool = False
    room: Ref = ""
    bring: Ref = ""
    within: Period = 12
    ask: SomeLines
    task: str
    did: str
    text: Prose
    thanks: SomeLines
    irks: Ids = ()
    then: Effects | None = None


class Topic(Model):
    say: Lines = ()
    confide: Lines = ()
    then: Effects | None = None


Topics = dict[Ref, Annotated[Topic, BeforeValidator(_topic)]]


class Seat(Model):
    """A vote on the council, and what its holder has and cares for."""

    starts: dict[Ref, float] = Field(default_factory=dict)
    each_chapter: dict[Ref, float] = Field(default_factory=dict)
    measure: Ref
    values: dict[Ref, Signed] = Field(default_factory=dict)
    answers: dict[Ref, SomeLines] = Field(default_factory=dict)


class SecretVersion(Model):
    when: When = ()
    names: Lines = ()
    evidence: Annotated[When, Field(min_length=1)]
    fact: str
    needs_confession: bool = False
    charge: str
    confession: str
    plea: str
    then: Effects | None = None
    given_away_by: Ids = ()
    coming_clean: Ref = ""


class Secret(SecretVersion):
    """Its own words are the secret when none of its `versions` holds."""

    versions: tuple[SecretVersion, ...] = ()

    @property
    def every_name(self) -> list[str]:
        return [name for version in (self, *self.versions) for name in version.names]


class Amends(Model):
    ask: str
    task: str
    room: Ref
    text: Prose
    say: str


class Person(Model):
    name: str
    names: Lines = ()
    pronoun: Literal["he", "she", "they"] = "they"
    code: str = ""
    trust: Signed = 0.5
    trusts: dict[Ref, Signed] = Field(default_factory=dict)
    text: Prose
    intro: str = ""
    sketch: str = ""
    persona: str = ""
    goal: str = ""
    traits: Traits = Field(default_factory=Traits)
    gossip: Share = 0.3
    mediates: bool = False
    moods: Moods | None = None
    shifts: dict[Ref, SomeLines] = Field(default_factory=dict)
    schedule: Annotated[tuple[Post, ...], Field(min_length=1)]
    follows: When = ()
    past: Lines = ()
    grudges: dict[Ref, str] = Field(default_factory=dict)
    needs: dict[Id, Need] = Field(default_factory=dict)
    likes: dict[Ref, str] = Field(default_factory=dict)
    dislikes: dict[Ref, str] = Field(default_factory=dict)
    topics: Topics = Field(default_factory=dict)
    conversation: Conversation = Field(default_factory=dict)
    secret: Secret | None = None
    seat: Seat | None = None
    epilogue: Prose = ()
    amends: tuple[Amends, ...] = ()
    lines: dict[Ref, ByMood] = Field(default_factory=dict)
    openings: dict[Ref, ByMood] = Field(default_factory=dict)
