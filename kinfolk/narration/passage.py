"""A piece of a turn's text, with just enough structure for a screen to style it."""

from dataclasses import dataclass
from typing import Literal

from kinfolk.state.events import Speech
from kinfolk.story.text import clean

Kind = Literal["title", "heading", "prose", "speech", "note", "alarm", "list"]


@dataclass(frozen=True, slots=True)
class Passage:
    kind: Kind
    text: str
    label: str = ""
    """For speech: who says it, and to whom."""
    speech: Speech | None = None

    def __post_init__(self) -> None:
        # Every word that reaches a player passes through here, whatever its source.
        object.__setattr__(self, "text", clean(self.text))

    @property
    def plain(self) -> str:
        return f'{self.label}: "{self.text}"' if self.kind == "speech" else self.text


def plain_text(passages: list[Passage]) -> str:
    return "\n\n".join(passage.plain for passage in passages)


def section(title: str, lines: list[str]) -> list[Passage]:
    """A titled list, or nothing if it would be empty."""
    return [Passage("list", "\n  ".join((title, *lines)))] if lines else []
