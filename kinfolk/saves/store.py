"""Reading and writing the rows of one save file."""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from kinfolk.saves.codec import pack_events, pack_section, unpack_state
from kinfolk.saves.format import UnusableFileError, connect
from kinfolk.state.events import Event
from kinfolk.state.state import SECTIONS, State

_Written = dict[str, tuple[object, int]]
"""Each section as it was last written, and its row."""


@dataclass(eq=False, slots=True)
class Node:
    """One turn of the tree."""

    state: State
    action: str = ""
    text: str = ""
    events: Sequence[Event] = ()
    parent: "Node | int | None" = None
    """The turn before: in memory, or as its row in the file."""
    row: int | None = None


@contextmanager
def _reporting_damage() -> Iterator[None]:
    """Tell a damaged file from one that is only full, locked or read-only for now."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            raise UnusableFileError(f"is damaged or cut short ({error})") from error
        raise OSError(str(error)) from error
    except (ValueError, TypeError, AttributeError, zlib.error) as error:
        raise UnusableFileError("is damaged: a saved turn cannot be read") from error


class Store:
    """Methods raise UnusableFileError for a bad file, and OSError for trouble that may pass."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with _reporting_damage():
            self._db = connect(path)
        self._written: _Written = {}

    def close(self) -> None:
        self._db.close()

    def head(self) -> Node | None:
        with _reporting_damage():
            found = self._db.execute("SELECT turn FROM head").fetchone()
        return self.read(found[0]) if found else None

    def bookmarks(self) -> dict[str, tuple[str, int]]:
        with _reporting_damage():
            rows = self._db.execute("SELECT key, name, turn FROM bookmarks ORDER BY rowid")
            return {str(key): (str(name), turn) for key, name, turn in rows}

    def read(self, row: int) -> Node:
        with _reporting_damage():
            parent, action, text, manifest = self._db.execute(
                "SELECT parent, action, text, state FROM turns WHERE id = ?", (row,)
            ).fetchone()
            sections = {
                name: self._db.execute(
                    "SELECT hash, data FROM sections WHERE id = ?", (id_,)
                ).fetchone()
                for name, id_ in json.loads(manifest).items()
            }
            return Node(unpack_state(sections), str(action), str(text), parent=parent, row=row)

    def write(
        self, nodes: Sequence[Node], head: Node, marks: Mapping[str, tuple[str, Node]]
    ) -> None:
        """New turns (parents first), the head and new bookmarks: all of them, or none."""
        if not self.path.exists():
            raise UnusableFileError("has been moved or deleted")
        rows: dict[Node, int] = {}
        written = dict(self._written)

        def row(node: Node | int | None) -> int | None:
            return rows.get(node, node.row) if isinstance(node, Node) else node

        with _reporting_damage(), self._db as db:
            db.execute("BEGIN IMMEDIATE")
            for node in nodes:
                rows[node] = self._write_turn(node, row(node.parent), written)
            db.execute("REPLACE INTO head VALUES (1, ?)", (row(head),))
            for key, (name, node) in marks.items():
                db.execute("REPLACE INTO bookmarks VALUES (?, ?, ?)", (key, name, row(node)))
        self._written = written
        for node in nodes:
            node.row, node.parent = rows[node], row(node.parent)

    def rewrite_text(self, node: Node) -> None:
        with _reporting_damage():
            self._db.execute("UPDATE turns SET text = ? WHERE id = ?", (node.text, node.row))

    def _write_turn(self, node: Node, parent: int | None, written: _Written) -> int:
        manifest = json.dumps(self._write_sections(node.state, written), separators=(",", ":"))
        inserted = self._db.execute(
            "INSERT INTO turns (parent, action, text, events, state) VALUES (?, ?, ?, ?, ?)",
            (parent, node.action, node.text, pack_events(node.events), manifest),
        )
        return inserted.lastrowid or 0

    def _write_sections(self, state: State, written: _Written) -> dict[str, int]:
        """A section that is the same object as last time is not even serialised again."""
        for name in SECTIONS:
            value = getattr(state, name)
            if name not in written or written[name][0] is not value:
                digest, data = pack_section(value)
                self._db.execute(
                    "INSERT OR IGNORE INTO sections VALUES (NULL, ?, ?)", (digest, data)
                )
                found = self._db.execute("SELECT id FROM sections WHERE hash = ?", (digest,))
                written[name] = (value, found.fetchone()[0])
        return {name: written[name][1] for name in SECTIONS}
