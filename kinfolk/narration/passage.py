"""A piece of a turn's text, with just enough structure for a screen to style it."""

from dataclasses import dataclass
from typing import Literal

from kinfolk.state.events import Speech
from kinfolk.text.templates import clean

Kind = Literal["title", "heading", "prose", "speech", "note", "alarm", "list"]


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
    """For speech: who says it, and to whom."""
    speech: Speech | None = None
    figure: Figure | None = None
    """What a screen that can draw may show in place of the text."""

    def __post_init__(self) -> None:
        # Every word that reaches a player passes through here, whatever its source.
        object.__setattr__(self, "text", clean(self.text))

    @property
    def plain(self) -> str:
        if self.kind != "speech":
            return self.text
        inner = self.text.replace('"', "'")
        return f'{self.label}: "{inner}"'


def plain_text(passages: list[Passage]) -> str:
    return "\n\n".join(passage.plain for passage in passages if passage.text)


def section(title: str, lines: list[str], figure: Figure | None = None) -> list[Passage]:
    """A titled list, or nothing if it would be empty."""
    return [Passage("list", "\n  ".join((title, *lines)), figure=figure)] if lines else []
