"""Reading and writing the rows of one save file."""

import json
import sqlite3
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from kinfolk.saves import codec
from kinfolk.saves.format import UnusableFileError, connect
from kinfolk.saves.nodes import Glance, Mark, Node, Ref
from kinfolk.state.events import Event
from kinfolk.state.state import SECTIONS, State
from kinfolk.story.story import PLAYER

_Written = dict[str, tuple[object, int]]
"""Each section as it was last written, and its row."""


class DeletedError(OSError):
    """The turn was deleted from another game that is running on the same file."""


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
    except (ValueError, TypeError, AttributeError, KeyError, zlib.error) as error:
        raise UnusableFileError("is damaged: a saved turn cannot be read") from error


class Store:
    """Methods raise UnusableFileError for a bad file, and OSError for trouble that may pass."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with _reporting_damage():
            self._db = connect(path)
        self._written: _Written = {}
        self._version = 0

    def close(self) -> None:
        self._db.close()

    def head(self) -> tuple[Node | None, str]:
        """The turn to continue from, and the key of the branch that it is on."""
        with _reporting_damage():
            found = self._db.execute("SELECT turn, branch FROM head").fetchone()
        return (self.read(found[0]), str(found[1])) if found else (None, "")

    def bookmarks(self) -> dict[str, Mark]:
        with _reporting_damage():
            rows = self._db.execute("SELECT key, name, turn, moves FROM bookmarks ORDER BY rowid")
            return {str(key): Mark(str(name), turn, bool(moves)) for key, name, turn, moves in rows}

    def games(self) -> dict[int, int]:
        """The row of the latest turn of each game, by the game's number."""
        with _reporting_damage():
            return dict(self._db.execute("SELECT game, max(id) FROM turns GROUP BY game"))

    def _turn(self, row: int, columns: str) -> tuple:  # type: ignore[type-arg]
        found = self._db.execute(f"SELECT {columns} FROM turns WHERE id = ?", (row,)).fetchone()
        if found is None:
            raise DeletedError("that turn has been deleted")
        return tuple(found)

    def _section(self, row: int) -> tuple[bytes, bytes]:
        digest, data = self._db.execute(
            "SELECT hash, data FROM sections WHERE id = ?", (row,)
        ).fetchone()
        return digest, data

    def read(self, row: int) -> Node:
        with _reporting_damage():
            parent, action, text, events, manifest, played = self._turn(
                row, "parent, action, text, events, state, played"
            )
            sections = {name: self._section(at) for name, at in json.loads(manifest).items()}
            state, happened = codec.unpack_state(sections), codec.unpack_events(events)
            return Node(state, str(action), str(text), happened, parent, row, str(played))

    def events(self, row: int) -> tuple[Sequence[Event], int | None]:
        """A turn's events and its parent, which are much quicker to read than its state."""
        with _reporting_damage():
            packed, parent = self._turn(row, "events, parent")
            return codec.unpack_events(packed), parent

    def glances(self, row: int, whole_game: bool) -> list[Glance]:
        """Of one turn, or of every turn of its game in the order that they were played."""
        where = "game = (SELECT game FROM turns WHERE id = ?)" if whole_game else "id = ?"
        query = f"SELECT id, parent, action, played, state FROM turns WHERE {where} ORDER BY id"
        unpacked: Callable[[int], object] = cache(lambda at: codec.unpack(*self._section(at)))
        found = []
        with _reporting_damage():
            for turn, parent, action, played, manifest in self._db.execute(
                query, (row,)
            ).fetchall():
                rows = json.loads(manifest)
                clock, rooms = codec.clock(unpacked(rows["clock"])), unpacked(rows["rooms"])
                room = str(rooms[PLAYER]) if isinstance(rooms, dict) else ""
                found.append(Glance(turn, parent, str(action), str(played), clock, room))
        return found

    def write(
        self, nodes: Sequence[Node], head: Node, branch: str, marks: Mapping[str, Mark]
    ) -> None:
        """New turns (parents first), the head and new bookmarks: all of them, or none."""
        if not self.path.exists():
            raise UnusableFileError("has been moved or deleted")
        rows: dict[Node, int] = {}

        def row(node: Ref | None) -> int | None:
            """None for a turn that another running game has deleted."""
            found = rows.get(node, node.row) if isinstance(node, Node) else node
            exists = self._db.execute("SELECT 1 FROM turns WHERE id = ?", (found,)).fetchone()
            return found if exists else None

        with _reporting_damage(), self._db as db:
            db.execute("BEGIN IMMEDIATE")
            # Another game may have deleted a section that this one remembers writing.
            version = db.execute("PRAGMA data_version").fetchone()[0]
            written = dict(self._written) if version == self._version else {}
            parents = {}
            for node in dict.fromkeys((*nodes, head)):
                if row(node) is None:
                    parents[node] = row(node.parent)
                    rows[node] = self._write_turn(node, parents[node], written)
            db.execute("REPLACE INTO head VALUES (1, ?, ?)", (row(head), branch))
            for key, mark in marks.items():
                if turn := row(mark.turn):
                    db.execute(
                        "INSERT INTO bookmarks VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE "
                        "SET name = excluded.name, turn = excluded.turn, moves = excluded.moves",
                        (key, mark.name, turn, mark.moves),
                    )
        self._written, self._version = written, version
        for node, parent in parents.items():
            node.row, node.parent = rows[node], parent

    def rewrite(self, node: Node) -> None:
        with _reporting_damage():
            self._db.execute(
                "UPDATE turns SET text = ?, events = ? WHERE id = ?",
                (node.text, codec.pack_events(node.events), node.row),
            )

    def delete(self, key: str, turns: Sequence[int]) -> int:
        """A name, and of these turns (children first) each that nothing else needs by now."""
        needed = (
            "SELECT 1 FROM turns WHERE parent = :row UNION SELECT 1 FROM bookmarks "
            "WHERE turn = :row UNION SELECT 1 FROM head WHERE turn = :row"
        )
        with _reporting_damage(), self._db as db:
            db.execute("BEGIN IMMEDIATE")
            db.execute("DELETE FROM bookmarks WHERE key = ?", (key,))
            gone = sum(
                db.execute(
                    f"DELETE FROM turns WHERE id = :row AND NOT EXISTS ({needed})", {"row": row}
                ).rowcount
                for row in turns
            )
            if gone:
                used = "SELECT value FROM turns, json_each(turns.state)"
                db.execute(f"DELETE FROM sections WHERE id NOT IN ({used})")
        self._written = {}
        return gone

    def _write_turn(self, node: Node, parent: int | None, written: _Written) -> int:
        manifest = json.dumps(self._write_sections(node.state, written), separators=(",", ":"))
        game = (
            self._turn(parent, "game")
            if parent
            else self._db.execute("SELECT coalesce(max(game), 0) + 1 FROM turns").fetchone()
        )[0]
        events = codec.pack_events(node.events)
        inserted = self._db.execute(
            "INSERT INTO turns VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            (parent, game, node.action, node.text, events, manifest, node.played),
        )
        return inserted.lastrowid or 0

    def _write_sections(self, state: State, written: _Written) -> dict[str, int]:
        """A section that is the same object as last time is not even serialised again."""
        for name in SECTIONS:
            value = getattr(state, name)
            if name not in written or written[name][0] is not value:
                digest, data = codec.pack_section(value)
                added = self._db.execute(
                    "INSERT OR IGNORE INTO sections VALUES (NULL, ?, ?)", (digest, data)
                )
                find = "SELECT id FROM sections WHERE hash = ?"
                row = added.rowcount and added.lastrowid
                written[name] = (value, row or self._db.execute(find, (digest,)).fetchone()[0])
        return {name: written[name][1] for name in SECTIONS}
