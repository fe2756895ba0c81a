"""A checked story as nothing but text, numbers and containers, and back again with no checking.

A story holds no lists, so a list marks a piece that has to be rebuilt: its kind, its contents
and, for a model, the keys that the writer gave. Everything else is used as it stands.
"""

import marshal
from collections import UserDict
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from kinfolk.story.schema.beats import Beat
from kinfolk.story.schema.common import Condition, Model
from kinfolk.story.story import Story


def data_of(story: Story) -> object:
    """With the glossary, which every save needs and which takes a walk of the whole story."""
    return _plain((story.world, story.people, story.rules, story.glossary))


class _Packed(UserDict[str, Beat]):
    """A speaker's beats, which are most of a story, left as they are until they are wanted."""

    def __init__(self, count: int, unpack: Callable[[], dict[str, Beat]]) -> None:
        self._count, self._unpack = count, unpack

    @cached_property
    def data(self) -> dict[str, Beat]:  # type: ignore[override]
        return self._unpack()

    def __len__(self) -> int:
        return self._count


def story_from(data: Any) -> Story:
    kinds = {_name(kind): kind for kind in _kinds_of(Model)}

    def rebuilt(piece: list[Any]) -> Any:
        kind, contents = piece[0], piece[1]
        if kind == "tuple":
            return tuple([rebuilt(item) if type(item) is list else item for item in contents])
        if kind == "beats":
            return _Packed(piece[2], lambda: rebuilt(marshal.loads(contents)))
        if kind == "condition":
            return Condition(*contents)
        for key, item in contents.items():
            if type(item) is list:
                contents[key] = rebuilt(item)
        return contents if kind == "dict" else kinds[kind].unchecked(contents, piece[2])

    world, people, rules, glossary = rebuilt(data)
    story = Story(world, people, rules)
    vars(story)["glossary"] = glossary
    return story


def _plain(value: object) -> object:
    if isinstance(value, Condition):
        return ["condition", (value.text, value.chapter)]
    if isinstance(value, Model):
        values = {key: _plain(item) for key, item in vars(value).items()}
        return [_name(type(value)), values, value.model_fields_set]
    if isinstance(value, dict):
        entries = {key: _plain(item) for key, item in value.items()}
        if value and all(isinstance(item, Beat) for item in value.values()):
            return ["beats", marshal.dumps(["dict", entries]), len(value)]
        return ["dict", entries] if list in map(type, entries.values()) else entries
    if isinstance(value, tuple):
        items = tuple(map(_plain, value))
        return ["tuple", items] if list in map(type, items) else items
    assert not isinstance(value, list)
    return value


def _name(kind: type) -> str:
    return f"{kind.__module__}.{kind.__name__}"


def _kinds_of(base: type[Model]) -> Iterator[type[Model]]:
    for kind in base.__subclasses__():
        yield from (kind, *_kinds_of(kind))
