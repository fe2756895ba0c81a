"""States and events as compressed JSON.

Reading raises ValueError, TypeError or zlib.error if anything is not what was written.
"""

import hashlib
import zlib
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, get_args

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from kinfolk.state.events import Event
from kinfolk.state.records import Clock
from kinfolk.state.state import State

_EVENTS = {event.__name__: event for event in get_args(Event)}
_LEVEL = 3
"""A tenth larger than zlib's default, in well under half the time."""


def pack_section(value: object) -> tuple[bytes, bytes]:
    """The hash of its content, and its compressed form."""
    raw = to_json(value)
    return _digest(raw), zlib.compress(raw, _LEVEL)


def unpack(digest: bytes, packed: bytes) -> Any:
    raw = zlib.decompress(packed)
    if _digest(raw) != digest:
        raise ValueError("a section does not match its hash")
    return from_json(raw)


def unpack_state(sections: Mapping[str, tuple[bytes, bytes]]) -> State:
    return state({name: unpack(*section) for name, section in sections.items()})


def state(data: object) -> State:
    return _adapter(State).validate_python(data)  # type: ignore[no-any-return]


def clock(data: object) -> Clock:
    return _adapter(Clock).validate_python(data)  # type: ignore[no-any-return]


def tagged(events: Sequence[Event]) -> list[tuple[str, Event]]:
    return [(type(event).__name__, event) for event in events]


def events(data: Any) -> tuple[Event, ...]:
    if unknown := [kind for kind, _ in data if kind not in _EVENTS]:
        raise ValueError(f"there is no event '{unknown[0]}'")
    return tuple(_adapter(_EVENTS[kind]).validate_python(fields) for kind, fields in data)


def pack_events(happened: Sequence[Event]) -> bytes:
    return zlib.compress(to_json(tagged(happened)), _LEVEL)


def unpack_events(packed: bytes) -> tuple[Event, ...]:
    return events(from_json(zlib.decompress(packed)))


def _digest(raw: bytes) -> bytes:
    return hashlib.blake2b(raw, digest_size=16).digest()


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
