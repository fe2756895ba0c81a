"""One game in one file, to take to another machine: gzipped JSON, a line for each turn."""

import gzip
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from stat import S_ISREG
from typing import Any

from pydantic_core import from_json, to_json

from kinfolk.errors import KinfolkError
from kinfolk.saves import codec
from kinfolk.saves.format import VERSION
from kinfolk.saves.nodes import Node
from kinfolk.saves.text_cleanup import cleaned
from kinfolk.story.story import Story
from kinfolk.text.templates import clean, one_line

MAX_BYTES = 200_000_000
MAX_TURNS = 100_000
_KIND = "kinfolk game"
_LEVEL = 6


@dataclass(frozen=True, slots=True)
class Parcel:
    story: str
    name: str
    moves: bool
    turns: Sequence[Node]
    """From the first, each the parent of the next."""


def pack(story: Story, parcel: Parcel) -> bytes:
    """A turn holds only the sections of the state that it changed."""
    head = {"kind": _KIND, "format": VERSION, "story": parcel.story, "name": parcel.name}
    lines = [to_json(head | {"moves": parcel.moves, "turns": len(parcel.turns)})]
    before: dict[str, object] = {}
    for node in parcel.turns:
        now = codec.sections_of(story, node)
        changed = {k: v for k, v in now.items() if k not in before or _differs(v, before[k])}
        turn = {"action": node.action, "text": node.text, "played": node.played}
        lines.append(to_json(turn | {"events": codec.tagged(node.events), "state": changed}))
        before = now
    whole = b"\n".join((*lines, b""))
    _check_limits("That game", len(whole), len(parcel.turns))
    return gzip.compress(whole, _LEVEL, mtime=0)


def _differs(now: object, then: object) -> bool:
    return now is not then and now != then


def unpack(story: Story, path: Path) -> Parcel:
    try:
        if not S_ISREG(path.stat().st_mode):
            raise KinfolkError(f"{path} cannot be read (it is not a file).")
        count = _count_turns(path)
        lines = _lines(path)
        head = cleaned(next(lines, None))
        if not isinstance(head, dict) or head.get("kind") != _KIND:
            raise KinfolkError(f"{path} is not a game that 'export' wrote.")
        if head["format"] > VERSION:
            raise KinfolkError(f"{path} was exported by a newer Kinfolk. Upgrade to import it.")
        if count < 1 or count != head["turns"]:
            raise KinfolkError(f"{path} is damaged: it has not the number of turns that it says.")
        if not isinstance(head["name"], str):
            raise TypeError("the name is not text")
        turns = list(_turns(codec.StateReader(story, head["format"]), lines))
        return Parcel(str(head["story"]), head["name"], bool(head["moves"]), turns)
    except KinfolkError:
        raise
    except gzip.BadGzipFile as error:
        raise KinfolkError(f"{path} is damaged, or is not a game that 'export' wrote.") from error
    except OSError as error:
        raise KinfolkError(f"{path} cannot be read ({error.strerror}).") from error
    except (EOFError, zlib.error, ValueError, TypeError, KeyError, AttributeError) as error:
        raise KinfolkError(f"{path} is damaged: a turn in it cannot be read.") from error


def _count_turns(path: Path) -> int:
    """Unpacked once without being kept or parsed, which also proves the checksum."""
    size, breaks, last = 0, 0, b""
    with gzip.open(path) as file:
        while chunk := file.read(1 << 22):
            size, breaks, last = size + len(chunk), breaks + chunk.count(b"\n"), chunk[-1:]
            _check_limits(str(path), size, breaks - 1)
    return breaks - (last == b"\n")


def _check_limits(subject: str, size: int, turns: int) -> None:
    if size > MAX_BYTES:
        raise KinfolkError(f"{subject} unpacks past the limit of {MAX_BYTES // 10**6} MB.")
    if turns > MAX_TURNS:
        raise KinfolkError(f"{subject} is past an export's limit of {MAX_TURNS:,} turns.")


def _lines(path: Path) -> Iterator[Any]:
    with gzip.open(path) as file:
        while line := file.readline(codec.MAX_PIECE):
            yield from_json(line, allow_inf_nan=False)


def _turns(states: codec.StateReader, lines: Iterator[Any]) -> Iterator[Node]:
    parent: Node | None = None
    for turn in lines:
        state = states.read(turn["state"])
        if parent and not turn["events"] and state == parent.state:
            raise ValueError("nothing happens in a turn")
        action, text, played = (turn[key] for key in ("action", "text", "played"))
        if not (isinstance(action, str) and isinstance(text, str)):
            raise TypeError("a turn's words are not text")
        action, text = one_line(action), clean(text)
        played = datetime.fromisoformat(played).isoformat(" ", "seconds")[:19]
        events = codec.events(turn["events"])
        yield (parent := Node(state, action, text, events, parent, None, played, states.glossary))
