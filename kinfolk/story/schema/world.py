"""The files in world/: the place, its things, and what happens there."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from kinfolk.story.schema.beats import Conversation
from kinfolk.story.schema.chapters import Appeal, Chapter, Ending, Fact, HouseRule, Lead, Scene
from kinfolk.story.schema.common import (
    Effects,
    Id,
    Ids,
    Lid,
    Lines,
    Minutes,
    Model,
    Period,
    Prose,
    Ref,
    Share,
    SomeLines,
    Ticks,
    When,
)
from kinfolk.story.schema.set_pieces import SetPiece
from kinfolk.story.schema.switches import Uses
from kinfolk.story.schema.town import Town
from kinfolk.story.schema.variables import Declared
from kinfolk.story.schema.verbs import Response, Synonyms, VerbSpec

Direction = Literal[
    "north",
    "northeast",
    "east",
    "southeast",
    "south",
    "southwest",
    "west",
    "northwest",
    "up",
    "down",
]


def _way(text: object) -> object:
    return text.lower() if isinstance(text, str) else text


def _threshold(text: str) -> str:
    if not re.fullmatch(r"all|majority|[1-9][0-9]{0,3}", text.lower()):
        raise ValueError(f"'{text}' is no threshold. Write all, majority, or a number of votes.")
    return text.lower()


class Timetable(Model):
    day: Period = 36
    opens: Minutes = 8 * 60
    minutes: Period = 20
    exchanges: Period = 1
    rolls_over: bool = True


class Player(Model):
    called: str = "the visitor"
    text: Prose = ()


class Exit(Model):
    """With no `to`, it is a way that is never open, and has only its excuse."""

    to: Ref = ""
    when: When = ()
    otherwise: Prose = ()
    others_pass: bool = False

    @model_validator(mode="after")
    def _leads_somewhere(self) -> Self:
        if not (self.to or self.otherwise):
            raise ValueError("An exit needs a 'to', or else an 'otherwise' that says why not.")
        return self


def _exit(value: Any) -> Any:
    return {"to": value} if isinstance(value, str) else value


class Room(Model):
    name: str
    names: Lines = ()
    text: Prose
    exits: dict[
        Annotated[Direction, BeforeValidator(_way)], Annotated[Exit, BeforeValidator(_exit)]
    ] = Field(default_factory=dict)
    dark: When = ()
    dark_text: Prose = ()
    scenery: dict[str, Prose] = Field(default_factory=dict)


class Exchange(Model):
    when: When = ()
    text: Prose = ()
    townsfolk: Literal["", "warmest", "coldest"] = ""
    then: Effects | None = None


class Thing(Model):
    name: str
    names: Lines = ()
    at: Ref = "nowhere"
    when: When = ()
    hidden: str = ""
    or_hidden: dict[Ref, str] = Field(default_factory=dict)
    fixed: str = ""
    text: Prose
    read: Prose = ()
    talk: tuple[Exchange, ...] = ()
    conversation: Conversation = Field(default_factory=dict)
    holds: Literal["", "in", "on"] = ""
    state: Lid | None = None
    key: Ref = ""
    between: tuple[Ref, Ref] | None = None
    light: When = ()
    wearable: bool = False
    worn: bool = False
    then: Effects | None = None

    def belongs_in(self, place: str) -> bool:
        """Whether it may have been there from the start."""
        return place == self.at or place in self.or_hidden


class Timer(Model):
    starts: Ticks = 0
    text: Prose = ()
    then: Effects | None = None


class ChoreChoice(Model):
    name: str
    names: Lines = ()
    when: When = ()
    text: Prose
    then: Effects | None = None


class Chore(Model):
    commands: SomeLines
    help: str
    room: Ref
    loss: Share
    attempt: str
    did: str
    pleases: Ids = ()
    when: When = ()
    needless: str = ""
    text: Prose = ()
    then: Effects | None = None
    choices: dict[Id, ChoreChoice] = Field(default_factory=dict)
    question: str = ""
    elsewhere: dict[Ref, Prose] = Field(default_factory=dict)


class Subject(Model):
    """Something that people take sides on: each side maps a person to what they say for it."""

    name: str
    names: Lines = ()
    when: When = ()
    sides: Annotated[dict[Ref, dict[Ref, SomeLines]], Field(min_length=2)]


class Note(Model):
    when: When = ()
    text: str


class World(Model):
    id: Id
    title: str
    setting: str = ""
    opening: Prose = ()
    night: Lines = ()
    start: Ref
    clock: Timetable = Field(default_factory=Timetable)
    uses: Uses = Field(default_factory=Uses)
    variables: dict[Id, Declared] = Field(default_factory=dict)
    score: Annotated[int, Field(ge=0)] = 0
    player: Player = Field(default_factory=Player)
    rooms: dict[Id, Room]
    things: dict[Id, Thing] = Field(default_factory=dict)
    timers: dict[Id, Timer] = Field(default_factory=dict)
    chores: dict[Id, Chore] = Field(default_factory=dict)
    verbs: dict[Ref, VerbSpec] = Field(default_factory=dict)
    synonyms: dict[Ref, Synonyms] = Field(default_factory=dict)
    responses: tuple[Response, ...] = ()
    scenes: dict[Id, Scene] = Field(default_factory=dict)
    set_pieces: dict[Id, SetPiece] = Field(default_factory=dict)
    flag_words: dict[Id, dict[Id, str]] = Field(default_factory=dict)
    variants: dict[Id, Annotated[tuple[Id, ...], Field(min_length=2)]] = Field(default_factory=dict)
    scaffolding: Literal["full", "light"] = "full"
    subjects: dict[Id, Subject] = Field(default_factory=dict)
    topics: dict[Id, Lines] = Field(default_factory=dict)
    conversation: Conversation = Field(default_factory=dict)
    leads: tuple[Lead, ...] = ()
    clues: tuple[Note, ...] = ()
    facts: dict[Id, Fact] = Field(default_factory=dict)
    fund: float = 0
    currency: str = "$"
    council_room: Ref = ""
    council_threshold: Annotated[str, AfterValidator(_threshold)] = "all"
    values: dict[Id, Appeal] = Field(default_factory=dict)
    house_rules: dict[Id, HouseRule] = Field(default_factory=dict)
    chapters: dict[Period, Chapter] = Field(default_factory=dict)
    between_chapters: Effects | None = None
    town: Town | None = None
    endings: dict[Id, Ending] = Field(default_factory=dict)
    missed: tuple[Note, ...] = ()
