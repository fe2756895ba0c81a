"""A model with a record of how fast it is and what it has read, so that a wait can be foreseen."""

import time
from collections import deque
from collections.abc import Mapping
from statistics import median
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from kinfolk.llm.reply import Reply
    from kinfolk.llm.server import Messages, Schema, Server

_MARKER = 18
"""What the template's tokens round a message cost to read, in characters."""
_SAMPLES = 5
_OPENING_PIECES = 9
"""About the tokens in a first sentence."""


def _flat(messages: "Messages") -> str:
    return "".join(f"{m['role']:<{_MARKER}}{m['content']}" for m in messages)


class PacedModel:
    """Assumes that the server keeps one prompt. If it keeps more, lines only come sooner."""

    def __init__(self, server: "Server", name: str) -> None:
        self.server, self.name = server, name
        self.asked = 0
        """How many requests it has been sent."""
        self._read = ""
        self._reading: deque[float] = deque(maxlen=_SAMPLES)
        self._writing: deque[float] = deque(maxlen=_SAMPLES)
        self._last: Reply | None = None
        self._due = 0.0

    @property
    def is_measured(self) -> bool:
        return bool(self._reading)

    @property
    def per_character(self) -> float:
        return median(list(self._reading) or [0])

    @property
    def per_piece(self) -> float:
        """Until it has been seen, writing is taken to be a little slower than reading."""
        return median(list(self._writing) or [5 * self.per_character])

    @property
    def backlog(self) -> float:
        """The server finishes reading any prompt that it has begun, even one that is given up."""
        last, overdue = self._last, time.monotonic() - self._due
        if last is None or last.arrivals or last.request is None:
            return 0.0
        return max(0.0, -overdue) if last.request.done() else abs(overdue)

    def unread(self, messages: "Messages") -> int:
        text = _flat(messages)
        pairs = enumerate(zip(text, self._read, strict=False))
        same = next((at for at, (a, b) in pairs if a != b), min(len(text), len(self._read)))
        return len(text) - same

    def to_read(self, messages: "Messages") -> float:
        return self.backlog + (self.unread(messages) + _MARKER) * self.per_character

    def to_speak(self, messages: "Messages", pieces: int = _OPENING_PIECES) -> float:
        return self.to_read(messages) + pieces * self.per_piece

    def ask(
        self,
        messages: "Messages",
        options: Mapping[str, Any],
        schema: "Schema" = None,
        odds: bool = False,
    ) -> "Reply":
        sent, size, queued = time.monotonic(), self.unread(messages) + _MARKER, self.backlog
        self.asked += 1
        self._due, self._read = sent + self.to_read(messages), _flat(messages)
        self._last = reply = self.server.chat(self.name, messages, options, schema, odds)

        def note(_: object) -> None:
            times = reply.arrivals
            if times and messages and not queued and size > 3 * _MARKER:
                self._reading.append((times[0] - sent) / size)
            if len(times) > 4:
                self._writing.append((times[-2] - times[0]) / (len(times) - 2))
            reply.ended.set()

        if reply.request:
            reply.request.add_done_callback(note)
        return reply
