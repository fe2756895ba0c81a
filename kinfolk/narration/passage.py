"""A piece of a turn's text, with just enough structure for a screen to style it."""

from dataclasses import dataclass, field
from typing import Literal

from kinfolk.text.templates import clean

Kind = Literal["title", "heading", "prose", "speech", "note", "alarm", "list"]

MARK = "~"
"""What a screen puts after a line that has words of a model's in it."""


@dataclass(frozen=True, slots=True)
class Meter:
    who: str
    name: str
    value: float
    """From -1 to 1."""
    note: str
    trend: str = ""


@dataclass(frozen=True, slots=True)
class Meters:
    title: str
    rows: tuple[Meter, ...]


@dataclass(frozen=True, slots=True)
class Chart:
    here: str
    names: dict[str, str]
    seen: tuple[str, ...]
    exits: tuple[tuple[str, str, str], ...]
    """Each as a room, a direction and the room beyond."""


@dataclass(frozen=True, slots=True)
class Grid:
    heads: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    def __post_init__(self) -> None:
        heads, *rows = (tuple(map(clean, row)) for row in (self.heads, *self.rows))
        object.__setattr__(self, "heads", heads)
        object.__setattr__(self, "rows", tuple(rows))


Figure = Meters | Chart | Grid


@dataclass(frozen=True, slots=True)
class Passage:
    kind: Kind
    text: str
    label: str = ""
    """For speech: who says it, and to whom. Speech that is only reported has none."""
    speaker: str | None = None
    by: Literal["author", "model"] | None = None
    act: str | None = None
    id: int | None = None
    """For speech: the place of its event among those of the turn."""
    figure: Figure | None = field(default=None, hash=False)
    """What a screen that can draw may show in place of the text."""
    is_a_menu: bool = False
    """Its numbered lines are choices, which a screen with buttons can leave out."""

    def __post_init__(self) -> None:
        # Every word that reaches a player passes through here, whatever its source.
        object.__setattr__(self, "text", clean(self.text))

    @property
    def plain(self) -> str:
        if not self.label:
            return self.text
        inner = self.text.replace('"', "'")
        return f'{self.label}: "{inner}"'


def plain_text(passages: list[Passage]) -> str:
    return "\n\n".join(passage.plain for passage in passages if passage.text)


def section(title: str, lines: list[str], figure: Figure | None = None) -> list[Passage]:
    """A titled list, or nothing if it would be empty."""
    return [Passage("list", "\n  ".join((title, *lines)), figure=figure)] if lines else []
