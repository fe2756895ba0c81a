"""Walking a part of the story, however deep, to find every piece of some kind."""

from collections import UserDict
from collections.abc import Iterator

from kinfolk.story.schema.common import Model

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


def _matters(item: object) -> bool:
    return "{" in item if type(item) is str else bool(item) and type(item) is not float
