"""States and events as compressed JSON."""

import hashlib
import zlib
from collections.abc import Mapping, Sequence
from functools import cache

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from kinfolk.state.events import Event
from kinfolk.state.state import State


def pack_section(value: object) -> tuple[bytes, bytes]:
    """The hash of its content, and its compressed form."""
    raw = to_json(value)
    return _digest(raw), zlib.compress(raw)


def unpack_state(sections: Mapping[str, tuple[bytes, bytes]]) -> State:
    """Raises ValueError or zlib.error if any section is not what was written."""
    data = {}
    for name, (digest, packed) in sections.items():
        raw = zlib.decompress(packed)
        if _digest(raw) != digest:
            raise ValueError(f"the section '{name}' does not match its hash")
        data[name] = from_json(raw)
    return _adapter().validate_python(data)


def pack_events(events: Sequence[Event]) -> bytes:
    return zlib.compress(to_json([(type(event).__name__, event) for event in events]))


def _digest(raw: bytes) -> bytes:
    return hashlib.blake2b(raw, digest_size=16).digest()


@cache
def _adapter() -> TypeAdapter[State]:
    return TypeAdapter(State)
