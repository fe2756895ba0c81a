"""The kinds of spoken line, and how a model is asked to word them."""

from typing import Annotated

from pydantic import Field

from kinfolk.story.schema.common import (
    Lines,
    Model,
    Period,
    SomeLines,
)

Seconds = Annotated[float, Field(gt=0, le=3600)]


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
