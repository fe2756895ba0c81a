"""Chapters, the questions that their councils decide, and endings."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from kinfolk.story.schema.common import (
    Effects,
    Id,
    Ids,
    Lines,
    Model,
    Period,
    Prose,
    Ref,
    Signed,
    When,
)
from kinfolk.story.schema.people import Need, Post, Topics
from kinfolk.story.schema.set_pieces import SetPiece
from kinfolk.story.schema.terms import Holdouts, Term, Upset
from kinfolk.story.schema.town import Shift

DEADLOCK = "deadlock"


class Scene(Model):
    when: When = ()
    room: Ref = ""
    repeat: Period | None = None
    stir: bool = False
    text: Prose = ()
    upsets: Ids = ()
    then: Effects | None = None


class Lead(Model):
    """A line in the journal. `hint` and then the commands in `do` are given to a stuck player."""

    when: When = ()
    text: str
    hint: str = ""
    do: Lines = ()
    option: Ref = ""


class Source(Model):
    """What the player says on being asked how they know."""

    text: Prose
    then: Effects | None = None


class Fact(Model):
    """Something that the player can learn, and then use in an argument."""

    name: str
    names: Lines = ()
    cues: Lines = ()
    text: str
    about: Ids | None = None
    lead: Lead | None = None
    source: Source | None = None


class Sway(Model):
    when: When
    by: dict[Ref, Signed]
    because: str


class News(Model):
    headline: str
    report: str
    pro: str = Field("", alias="for")
    con: str = Field("", alias="against")


class Outcome(Model):
    text: Prose
    record: str
    outcome: Lines | None = None
    town: Shift | None = None
    income: float = 0
    news: News | None = None
    then: Effects = Field(default_factory=Effects)


class Option(Outcome):
    name: str
    names: Lines = ()
    cues: Lines = ()
    when: When = ()
    stance: dict[Ref, Signed]
    serves: Ids = ()
    facts: dict[Ref, Ref] = Field(default_factory=dict)
    sways: tuple[Sway, ...] = ()
    whose: Ids = ()
    manner: Ref = ""
    final: bool = False
    pro: dict[Ref, str] = Field(default_factory=dict)
    con: dict[Ref, str] = Field(default_factory=dict)
    yields: dict[Ref, str] = Field(default_factory=dict)
    holdouts: Holdouts = Field(default_factory=dict)
    retorts: dict[Ref, dict[Ref, str]] = Field(default_factory=dict)
    rebuttals: dict[Ref, dict[Ref, str]] = Field(default_factory=dict)
    granted: dict[Ref, dict[Ref, str]] = Field(default_factory=dict)


class Question(Model):
    id: Id
    asks: str
    options: Annotated[dict[Id, Option], Field(min_length=1)]
    deadlock: Outcome
    moves: Annotated[int, Field(ge=1, le=50)] | None = None
    terms: dict[Id, Term] = Field(default_factory=dict)
    upsets: dict[Id, Upset] = Field(default_factory=dict)


def _post_list(value: object) -> object:
    return [value] if isinstance(value, dict) else value


class Chapter(Model):
    title: str
    month: Period = 1
    week: Period = 1
    opening: Prose = ()
    then: Effects | None = None
    business: When = ()
    hardest: Ids = ()
    council: Prose = ()
    motion: Question
    second: Question | None = None
    further: tuple[Question, ...] = ()
    rooms: dict[Ref, Prose] = Field(default_factory=dict)
    remarks: dict[Ref, str] = Field(default_factory=dict)
    schedules: dict[Ref, Annotated[tuple[Post, ...], BeforeValidator(_post_list)]] = Field(
        default_factory=dict
    )
    errands: dict[Ref, dict[Id, Need]] = Field(default_factory=dict)
    answers: dict[Ref, Topics] = Field(default_factory=dict)
    facts: dict[Id, Fact] = Field(default_factory=dict)
    scenes: dict[Id, Scene] = Field(default_factory=dict)
    set_pieces: dict[Id, SetPiece] = Field(default_factory=dict)
    leads: tuple[Lead, ...] = ()

    @property
    def questions(self) -> tuple[Question, ...]:
        return (self.motion, *filter(None, [self.second]), *self.further)

    @property
    def options(self) -> dict[str, Option]:
        return {name: option for q in self.questions for name, option in q.options.items()}


class Appeal(Model):
    """Something that an argument can appeal to."""

    name: str
    names: Lines = ()
    cues: Lines = ()
    plea: str


class HouseRule(Model):
    name: str
    when: When
    all_speak: bool = False
    needs_evidence: bool = False
    evidence: Annotated[float, Field(ge=0, le=10)] = 1
    goodwill: Signed = 0


class Ending(Model):
    title: str
    when: When = ()
    early: bool = False
    good: bool = False
    text: Prose
    epilogues: dict[Ref, Prose] = Field(default_factory=dict)
