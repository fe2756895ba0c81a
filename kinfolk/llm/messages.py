"""Building a chat's messages, in which outside text is only ever text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from kinfolk.text.templates import one_line

Message = dict[str, str]

LONGEST_QUOTE = 240
"""Bytes."""

_CONTROL_TOKEN = re.compile(
    r"<[|\uff5c][^<>]*>|</?(?:s|think|\w+_of_\w+)>|\[/?[A-Z_]{4,}\]|<</?SYS>>|<\||\|>"
)


@dataclass(frozen=True, slots=True)
class Prefix:
    """Whole messages, and how the last one, which the request completes, begins."""

    messages: tuple[Message, ...]
    opening: str = ""

    def asking(self, request: str) -> list[Message]:
        return [*self.messages, {"role": "user", "content": f"{self.opening}\n{request}".lstrip()}]


def inert(text: str, most_bytes: int) -> str:
    """Chat control tokens in text would become real ones, and could fake a turn."""
    text = one_line(text)
    while (stripped := _CONTROL_TOKEN.sub(" ", text)) != text:
        text = stripped
    return one_line(text).encode()[:most_bytes].decode(errors="ignore")


def quoted(words: str) -> str:
    return '"' + inert(words, LONGEST_QUOTE - 2).replace('"', "'") + '"'


def taught(task: str, examples: Sequence[tuple[str, str]], question: str) -> list[Message]:
    """A question that follows worked examples of it."""
    messages = [{"role": "system", "content": task}]
    for asked, answer in examples:
        messages += [{"role": "user", "content": asked}, {"role": "assistant", "content": answer}]
    return [*messages, {"role": "user", "content": inert(question, 900)}]
