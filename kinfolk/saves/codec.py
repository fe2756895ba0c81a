"""States and events as compressed JSON.

Reading raises ValueError, TypeError or zlib.error if anything is not what was written.
"""

import hashlib
import zlib
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, get_args

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from kinfolk.saves.format import VERSION
from kinfolk.saves.nodes import Node
from kinfolk.saves.text_cleanup import cleaned
from kinfolk.state.events import Event
from kinfolk.state.records import Clock
from kinfolk.state.state import SECTIONS, State
from kinfolk.story.labels import Label
from kinfolk.story.story import Story

MAX_PIECE = 5_000_000
"""Bytes of JSON in a section, a turn's events, or a line of an export."""
_EVENTS = {event.__name__: event for event in get_args(Event)}
_LEVEL = 3
"""A tenth larger than zlib's default, in well under half the time."""


def pack_section(value: object) -> tuple[bytes, bytes]:
    """The hash of its content, and its compressed form."""
    raw = to_json(value)
    return _digest(raw), zlib.compress(raw, _LEVEL)


def unpack(digest: bytes, packed: bytes) -> Any:
    raw = _inflated(packed)
    if _digest(raw) != digest:
        raise ValueError("a section does not match its hash")
    return from_json(raw)


class StateReader:
    """Reads one turn's state after another's, checking only what differs and sharing the rest.

    A long game then takes memory for what happened in it, and not for a whole state a turn.
    """

    def __init__(self, story: Story, version: int = VERSION) -> None:
        self.glossary: dict[Label, str] | None = None
        """As the last turn to be read had it."""
        self._upgrade = _upgrade(story, version)
        self._state: State | None = None
        self._data: dict[str, Any] = {}

    def read(self, sections: Mapping[str, Any]) -> State:
        """A section that is not given is as it was."""
        before, data, sections = self._state, self._data, self._upgrade(sections)
        if "glossary" in sections:
            self.glossary = _adapter(dict[Label, str]).validate_python(
                cleaned(sections["glossary"])
            )
        sections = {name: sections[name] for name in sections if name in SECTIONS}
        tables = {n for n in sections.keys() & data.keys() if type(getattr(before, n)) is dict}
        fresh = {n: _differing(s, data[n]) if n in tables else s for n, s in sections.items()}
        clock = {"clock": before.clock} if before else {}
        state: State = _adapter(State).validate_python(clock | cleaned(fresh))
        for name in data.keys() - sections.keys():
            setattr(state, name, getattr(before, name))
        for name in tables:
            entries = getattr(before, name) | getattr(state, name)
            setattr(state, name, {key: entries[key] for key in cleaned([*sections[name]], True)})
        self._state = state
        data.update((name, sections[name]) for name in SECTIONS if name in sections)
        return state


def _upgrade(story: Story, version: int) -> Callable[[Mapping[str, Any]], Mapping[str, Any]]:
    if version == VERSION:
        return lambda sections: sections
    if version != 1:
        raise ValueError(f"there is no save format {version}")
    from kinfolk.saves.format_1 import Format1

    return Format1(story).upgrade


def sections_of(story: Story, node: Node) -> dict[str, object]:
    """All that is stored of a turn's state: its variables, and the words for their labels."""
    glossary = story.glossary if node.glossary is None else node.glossary
    return {name: getattr(node.state, name) for name in SECTIONS} | {"glossary": glossary}


def _differing(now: dict[str, Any], then: dict[str, Any]) -> dict[str, Any]:
    """Types are compared too, since Python takes 1 and true for equal."""
    return {
        key: value
        for key, value in now.items()
        if key not in then or then[key] != value or type(then[key]) is not type(value)
    }


def clock(data: object) -> Clock:
    return _adapter(Clock).validate_python(cleaned(data))  # type: ignore[no-any-return]


def tagged(events: Sequence[Event]) -> list[tuple[str, Event]]:
    return [(type(event).__name__, event) for event in events]


def events(data: Any) -> tuple[Event, ...]:
    data = cleaned(data)
    if unknown := [kind for kind, _ in data if kind not in _EVENTS]:
        raise ValueError(f"there is no event '{unknown[0]}'")
    return tuple(_adapter(_EVENTS[kind]).validate_python(fields) for kind, fields in data)


def pack_events(happened: Sequence[Event]) -> bytes:
    return zlib.compress(to_json(tagged(happened)), _LEVEL)


def unpack_events(packed: bytes) -> tuple[Event, ...]:
    return events(from_json(_inflated(packed)))


def _inflated(packed: bytes) -> bytes:
    stream = zlib.decompressobj()
    raw = stream.decompress(packed, MAX_PIECE)
    if not stream.eof:
        raise ValueError("cut short, or too long to be part of a turn")
    return raw


def _digest(raw: bytes) -> bytes:
    return hashlib.blake2b(raw, digest_size=16).digest()


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
