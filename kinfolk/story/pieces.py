"""Walking a part of the story, however deep, to find every piece of some kind."""

from collections import UserDict
from collections.abc import Iterator
from typing import TypeVar

from kinfolk.story.schema.beats import Beat
from kinfolk.story.schema.common import Condition, Model

Kind = TypeVar("Kind")
Where = tuple[str | int, ...]
"""The keys that lead to a piece."""


def pieces(value: object, where: Where) -> Iterator[tuple[Where, object]]:
    """Each with where it stands. Empty ones are left out, and so is text with no placeholder."""
    waiting = [(where, value)]
    while waiting:
        where, value = waiting.pop()
        yield where, value
        inner = vars(value) if isinstance(value, Model) else value
        if isinstance(inner, dict | UserDict):
            items = list(inner.items())
        elif type(inner) is tuple:
            items = list(enumerate(inner))
        else:
            continue
        waiting += [((*where, key), item) for key, item in reversed(items) if _matters(item)]


def every(kind: type[Kind], value: object) -> Iterator[Kind]:
    """Quicker than `pieces`, when it does not matter where they stand or in what order."""
    waiting = [value]
    while waiting:
        value = waiting.pop()
        if isinstance(value, kind):
            yield value
        inner = vars(value) if isinstance(value, Model) else value
        if isinstance(inner, dict | UserDict | tuple):
            items = inner if isinstance(inner, tuple) else inner.values()
            waiting += [item for item in items if item and type(item) is not str]


def texts(value: object) -> Iterator[str]:
    """All of its keys and text, but for `asked` lines, which are spelt as players type."""
    waiting = [value]
    while waiting:
        value = waiting.pop()
        if isinstance(value, str):
            yield value
        elif isinstance(value, tuple):
            waiting += value
        elif isinstance(value, dict | UserDict):
            waiting += (*value, *value.values())
        elif isinstance(value, Model):
            skipped = "asked" if isinstance(value, Beat) else ""
            waiting += [item for key, item in vars(value).items() if item and key != skipped]
        elif isinstance(value, Condition):
            yield value.text


def _matters(item: object) -> bool:
    return "{" in item if type(item) is str else bool(item) and type(item) is not float
