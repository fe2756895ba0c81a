"""A sentence with a gap for the topic of the player's words."""

import re
from dataclasses import dataclass

from kinfolk.text.templates import capital, one_line

GAP = "{topic}"


@dataclass(frozen=True, slots=True)
class Opening:
    head: str
    tail: str

    @classmethod
    def of(cls, written: str) -> "Opening":
        head, _, tail = one_line(written).partition(GAP)
        return cls(head.strip(), tail)

    @property
    def is_an_echo(self) -> bool:
        """It only says the topic back as a question, so takes nothing for granted."""
        return bool(re.match(r"[^.!]*\?", self.tail)) and self.head[-1:] in ("", ",")

    def around(self, topic: str) -> str:
        return capital(f"{self.head} {topic}{self.tail}".strip())

    def began(self, line: str) -> bool:
        """Whether a line that was spoken has this frame."""
        frame = f"{re.escape(self.head)}[^.,?!]+{re.escape(self.tail)}"
        return re.match(frame, line) is not None
