"""Those who hold out against an option, and what can be offered to them."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from kinfolk.story.schema.common import (
    Effects,
    Ids,
    Lines,
    Model,
    Prose,
    Ref,
    Signed,
    When,
    as_list,
)
from kinfolk.story.schema.people import Need
from kinfolk.story.schema.set_pieces import Script


class Holdout(Model):
    when: When = ()
    objects: str
    price: str
    met_by: Ids = ()


Holdouts = dict[Ref, Annotated[tuple[Holdout, ...], BeforeValidator(as_list)]]


class Term(Model):
    """An amendment to an option or, if it is `owed`, the player's own promise."""

    name: str
    label: str = ""
    names: Lines = ()
    said: Lines = ()
    to: Ref
    cost: str
    when: When = ()
    suggested: When = ()
    script: Script
    by: dict[Ref, Signed] = Field(default_factory=dict)
    loser: Ref = ""
    text: Prose = ()
    then: Effects = Field(default_factory=Effects)
    owed: Need | None = None


class Upset(Model):
    """What happens, once, just as an option is about to pass."""

    when: When = ()
    script: Script
    then: Effects | None = None
    moves: Annotated[int, Field(ge=0, le=10)] = 2
