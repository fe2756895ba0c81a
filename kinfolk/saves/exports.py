"""One game in one file, to take to another machine: gzipped JSON, a line for each turn."""

import gzip
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json

from kinfolk.errors import KinfolkError
from kinfolk.saves import codec
from kinfolk.saves.format import VERSION
from kinfolk.saves.nodes import Node
from kinfolk.state.state import SECTIONS, State

MAX_BYTES = 200_000_000
_MAX_LINE = 5_000_000
_KIND = "kinfolk game"


@dataclass(frozen=True, slots=True)
class Parcel:
    story: str
    name: str
    moves: bool
    turns: Sequence[Node]
    """From the first, each the parent of the next."""


def pack(parcel: Parcel) -> bytes:
    """A turn holds only the sections of the state that it changed."""
    head = {"kind": _KIND, "format": VERSION, "story": parcel.story, "name": parcel.name}
    lines = [to_json(head | {"moves": parcel.moves, "turns": len(parcel.turns)})]
    before: State | None = None
    for node in parcel.turns:
        now = {name: getattr(node.state, name) for name in SECTIONS}
        changed = {k: v for k, v in now.items() if not before or v != getattr(before, k)}
        turn = {"action": node.action, "text": node.text, "played": node.played}
        lines.append(to_json(turn | {"events": codec.tagged(node.events), "state": changed}))
        before = node.state
    return gzip.compress(b"\n".join(lines) + b"\n", mtime=0)


def unpack(path: Path) -> Parcel:
    try:
        _check_size(path)
        lines = _lines(path)
        head = next(lines, None)
        if not isinstance(head, dict) or head.get("kind") != _KIND:
            raise KinfolkError(f"{path} is not a game that 'export' wrote.")
        if head["format"] > VERSION:
            raise KinfolkError(f"{path} was exported by a newer Kinfolk. Upgrade to import it.")
        turns = list(_turns(lines))
        if not turns or len(turns) != head["turns"] or not isinstance(head["name"], str):
            raise ValueError("turns are missing")
        return Parcel(str(head["story"]), head["name"], bool(head["moves"]), turns)
    except KinfolkError:
        raise
    except gzip.BadGzipFile as error:
        raise KinfolkError(f"{path} is damaged, or is not a game that 'export' wrote.") from error
    except OSError as error:
        raise KinfolkError(f"{path} cannot be read ({error.strerror}).") from error
    except (EOFError, zlib.error, ValueError, TypeError, KeyError, AttributeError) as error:
        raise KinfolkError(f"{path} is damaged: a turn in it cannot be read.") from error


def _check_size(path: Path) -> None:
    """Unpacked once without being kept, which also proves the checksum."""
    size = 0
    with gzip.open(path) as file:
        while chunk := file.read(1 << 22):
            if (size := size + len(chunk)) > MAX_BYTES:
                raise KinfolkError(f"{path} unpacks past the limit of {MAX_BYTES // 10**6} MB.")


def _lines(path: Path) -> Iterator[Any]:
    with gzip.open(path) as file:
        while line := file.readline(_MAX_LINE):
            yield from_json(line, allow_inf_nan=False)


def _turns(lines: Iterator[Any]) -> Iterator[Node]:
    parent: Node | None = None
    for turn in lines:
        kept = {name: getattr(parent.state, name) for name in SECTIONS} if parent else {}
        state = codec.state({"clock": kept.get("clock")} | turn["state"])
        for name in kept.keys() - turn["state"].keys():
            setattr(state, name, kept[name])
        action, text, played = (turn[key] for key in ("action", "text", "played"))
        if not (isinstance(action, str) and isinstance(text, str)):
            raise TypeError("a turn's words are not text")
        played = datetime.fromisoformat(played).isoformat(" ", "seconds")[:19]
        yield (
            parent := Node(state, action, text, codec.events(turn["events"]), parent, None, played)
        )
