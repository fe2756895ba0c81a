"""Reading and writing the rows of one save file."""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from pydantic_core import from_json

from kinfolk.saves import codec
from kinfolk.saves.format import VERSION, UnusableFileError, connect
from kinfolk.saves.nodes import Glance, Mark, Node, Ref
from kinfolk.state.events import Event
from kinfolk.story.story import PLAYER, Story
from kinfolk.text.templates import clean, one_line

_Written = dict[str, tuple[object, int, bytes]]
"""Each section as it was last written, its row, and its hash."""


class DeletedError(OSError):
    """The turn was deleted from another game that is running on the same file."""


@contextmanager
def _reporting_damage() -> Iterator[None]:
    """Tell a damaged file from one that is full, locked or read-only, and from a fault in SQL."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        cause = one_line(str(error))
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise UnusableFileError(f"is damaged or cut short ({cause})") from error
        if code == sqlite3.SQLITE_ERROR:
            cause = f"SQLite {sqlite3.sqlite_version} refused a request: {cause}"
        raise OSError(cause) from error
    except (ValueError, TypeError, AttributeError, KeyError, OverflowError, zlib.error) as error:
        raise UnusableFileError("is damaged: a saved turn cannot be read") from error


def _earlier(parent: object, row: int) -> int | None:
    """Every parent is read through this, so that no walk up the tree can go round for ever."""
    if parent is None or (isinstance(parent, int) and 0 < parent < row):
        return parent
    raise UnusableFileError(f"is damaged: turn {row} does not follow from an earlier turn")


def _line(column: object) -> str:
    return one_line(str(column))


class Store:
    """Methods raise UnusableFileError for a bad file, and OSError for trouble that may pass."""

    def __init__(self, path: Path, story: Story) -> None:
        self.path, self.story = path, story
        with _reporting_damage():
            self._db = connect(path)
        self._written: _Written = {}
        self._version = 0

    def close(self) -> None:
        self._db.close()

    def place(self) -> tuple[int | None, str]:
        """The turn to continue from, and the key of the branch that it is on."""
        with _reporting_damage():
            found = self._db.execute("SELECT turn, branch FROM head").fetchone()
            return (int(found[0]), _line(found[1])) if found else (None, "")

    def head(self) -> tuple[Node | None, str]:
        row, branch = self.place()
        return None if row is None else self.read(row), branch

    def game_of(self, row: int) -> tuple[int, int]:
        """Its game's number, and that game's latest turn."""
        with _reporting_damage():
            (game,) = self._turn(row, "game")
            query = "SELECT max(id) FROM turns WHERE game = ?"
            return int(game), self._db.execute(query, (game,)).fetchone()[0]

    def bookmarks(self) -> dict[str, Mark]:
        with _reporting_damage():
            rows = self._db.execute("SELECT key, name, turn, moves FROM bookmarks ORDER BY rowid")
            return {
                _line(key): Mark(_line(name), int(turn), bool(moves))
                for key, name, turn, moves in rows
            }

    def games(self) -> dict[int, int]:
        """The row of the latest turn of each game, by the game's number."""
        with _reporting_damage():
            rows = self._db.execute("SELECT game, max(id) FROM turns GROUP BY game")
            return {int(game): row for game, row in rows}

    def _turn(self, row: int, columns: str) -> tuple:  # type: ignore[type-arg]
        found = self._db.execute(f"SELECT {columns} FROM turns WHERE id = ?", (row,)).fetchone()
        if found is None:
            raise DeletedError("that turn has been deleted")
        return tuple(found)

    def _section(self, row: int) -> object:
        found = self._db.execute("SELECT hash, data FROM sections WHERE id = ?", (row,))
        return codec.unpack(*found.fetchone())

    def read(self, row: int) -> Node:
        return next(self._nodes([row]))

    def history(self, row: int) -> list[Node]:
        """Every turn from the first of its game to this one."""
        rows = [row]
        with _reporting_damage():
            while parent := _earlier(self._turn(rows[-1], "parent")[0], rows[-1]):
                rows.append(parent)
        return list(self._nodes(rows[::-1]))

    def _nodes(self, rows: Sequence[int]) -> Iterator[Node]:
        """A section is read only where it differs from that of the turn before."""
        states, known = codec.StateReader(self.story), dict[str, int]()
        with _reporting_damage():
            for row in rows:
                parent, action, text, events, manifest, played = self._turn(
                    row, "parent, action, text, events, state, played"
                )
                parent, sections = _earlier(parent, row), from_json(manifest)
                if known.keys() != sections.keys() or known.get("format") != sections.get("format"):
                    states, known = codec.StateReader(self.story, self._format_of(sections)), {}
                changed = {
                    name: self._section(at)
                    for name, at in sections.items()
                    if known.get(name) != at
                }
                state, known = states.read(changed), sections
                words = _line(action), clean(str(text))
                happened = codec.unpack_events(events)
                yield Node(state, *words, happened, parent, row, _line(played), states.glossary)

    def _format_of(self, sections: Mapping[str, int]) -> int:
        """The first format did not say which it was."""
        return int(str(self._section(sections["format"]))) if "format" in sections else 1

    def events(self, row: int) -> tuple[Sequence[Event], int | None]:
        """A turn's events and its parent, which are much quicker to read than its state."""
        with _reporting_damage():
            packed, parent = self._turn(row, "events, parent")
            return codec.unpack_events(packed), _earlier(parent, row)

    def glances(self, row: int, whole_game: bool) -> list[Glance]:
        """Of one turn, or of every turn of its game in the order that they were played."""
        where = "game = (SELECT game FROM turns WHERE id = ?)" if whole_game else "id = ?"
        query = f"SELECT id, parent, action, played, state FROM turns WHERE {where} ORDER BY id"
        section = cache(self._section)
        found = []
        with _reporting_damage():
            for turn, parent, action, played, manifest in self._db.execute(
                query, (row,)
            ).fetchall():
                rows, parent = from_json(manifest), _earlier(parent, turn)
                clock = codec.clock(section(rows["clock"]))
                rooms = section(rows["rooms"])
                room = _line(rooms[PLAYER]) if isinstance(rooms, dict) else ""
                found.append(Glance(turn, parent, _line(action), _line(played), clock, room))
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
            written = dict(self._written) if version == self._version else self._still_written()
            parents = {}
            for node in dict.fromkeys((*nodes, head)):
                if row(node) is None:
                    parents[node] = row(node.parent)
                    rows[node] = self._write_turn(node, parents[node], written)
            if parents and db.execute("PRAGMA user_version").fetchone()[0] < VERSION:
                db.execute(f"PRAGMA user_version = {VERSION}")
            db.execute("REPLACE INTO head VALUES (1, ?, ?)", (row(head), branch))
            for key, mark in marks.items():
                if turn := row(mark.turn):
                    self._write_mark(key, mark, turn)
        self._written, self._version = written, version
        for node, parent in parents.items():
            node.row, node.parent = rows[node], parent

    def _still_written(self) -> _Written:
        rows = [row for _, row, _ in self._written.values()]
        query = f"SELECT id, hash FROM sections WHERE id IN ({', '.join('?' * len(rows))})"
        found = set(self._db.execute(query, rows))
        return {name: known for name, known in self._written.items() if known[1:] in found}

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
            for (stored,) in db.execute("SELECT key FROM bookmarks").fetchall():
                if _line(stored) == key:
                    db.execute("DELETE FROM bookmarks WHERE key = ?", (stored,))
            gone = sum(
                db.execute(
                    f"DELETE FROM turns WHERE id = :row AND NOT EXISTS ({needed})", {"row": row}
                ).rowcount
                for row in turns
            )
            if gone:
                self._drop_unused_sections()
        self._written = {}
        return gone

    def _write_mark(self, key: str, mark: Mark, turn: int) -> None:
        """Two statements, since an old SQLite has no upsert and REPLACE would reorder the names."""
        values = (mark.name, turn, mark.moves, key)
        update = "UPDATE bookmarks SET name = ?, turn = ?, moves = ? WHERE key = ?"
        if not self._db.execute(update, values).rowcount:
            self._db.execute(
                "INSERT INTO bookmarks (name, turn, moves, key) VALUES (?, ?, ?, ?)", values
            )

    def _drop_unused_sections(self) -> None:
        """Not done in SQL, since SQLite before 3.38 may be built without its JSON functions."""
        unused = {row for (row,) in self._db.execute("SELECT id FROM sections")}
        for (manifest,) in self._db.execute("SELECT state FROM turns"):
            unused.difference_update(from_json(manifest).values())
        self._db.executemany("DELETE FROM sections WHERE id = ?", ((row,) for row in unused))

    def _write_turn(self, node: Node, parent: int | None, written: _Written) -> int:
        manifest = json.dumps(self._write_sections(node, written), separators=(",", ":"))
        game = (
            self._turn(parent, "game")
            if parent
            else self._db.execute("SELECT coalesce(max(game), 0) + 1 FROM turns").fetchone()
        )[0]
        events = codec.pack_events(node.events)
        inserted = self._db.execute(
            "INSERT INTO turns (parent, game, action, text, events, state, played) "
            "VALUES (?, ?, ?, ?, ?, ?, ?)",
            (parent, game, node.action, node.text, events, manifest, node.played),
        )
        return inserted.lastrowid or 0

    def _write_sections(self, node: Node, written: _Written) -> dict[str, int]:
        """A section that is the same object as last time is not even serialised again."""
        sections = codec.sections_of(self.story, node) | {"format": VERSION}
        for name, value in sections.items():
            if name not in written or written[name][0] is not value:
                digest, data = codec.pack_section(value)
                added = self._db.execute(
                    "INSERT OR IGNORE INTO sections VALUES (NULL, ?, ?)", (digest, data)
                )
                find = "SELECT id FROM sections WHERE hash = ?"
                row = added.rowcount and added.lastrowid
                row = row or self._db.execute(find, (digest,)).fetchone()[0]
                written[name] = (value, row, digest)
        return {name: written[name][1] for name in sections}
