"""The kinds of spoken line, and how a model is asked to word them."""

from typing import Annotated, Literal

from pydantic import Field

from kinfolk.story.schema.common import (
    Lines,
    Model,
    Period,
    SomeLines,
)

Seconds = Annotated[float, Field(gt=0, le=3600)]


class Act(Model):
    """One kind of thing that a character says. With no stance or direction, no model adds to it."""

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


class NamedTopic(Model):
    hears: str
    topic: str


class Match(Model):
    hears: str
    asked: str
    same: bool


class Lesson(Model):
    task: str
    topics: tuple[NamedTopic, ...]
    matching: str
    matches: tuple[Match, ...]


class Stance(Model):
    opens: Lines = ()
    alone: bool = False
    """The opening takes a stock line's place."""
    needs: Lines = ()
    never: Lines = ()


class VoiceRules(Model):
    first_sentence: Seconds
    whole_turn: Seconds
    rest_after: Period
    rest_for: Seconds
    vocabulary: Literal["closed", "free"]
    closed: Lesson
    task: str
    examples: tuple[Example, ...]
    stances: dict[str, Stance]
    sorrows: Lines
    plain: str
    breaks_fiction: Lines
    claims: Lines = ()
    abstractions: str
    qualities: str
