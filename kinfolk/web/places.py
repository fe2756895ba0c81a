"""Each browser game's place in the save file, and the page that it has come to.

The turns themselves are in the save file, which the terminal shares. This one can be deleted, at
the cost of the scrollback.
"""

import json
import sqlite3
import threading
from pathlib import Path
from typing import Any, NamedTuple

from kinfolk.errors import KinfolkError
from kinfolk.web.settings import PAGE_TURNS, REMEMBERED_GAMES

Data = dict[str, Any]
_TABLES = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS places (id TEXT PRIMARY KEY, head INTEGER, game INTEGER, data TEXT);
CREATE TABLE IF NOT EXISTS entries (id TEXT, number INTEGER, key TEXT, data TEXT,
    PRIMARY KEY (id, number));
"""


class Place(NamedTuple):
    head: int | None
    game: int | None
    """Its number in the save file."""
    latest: int | None
    """The newest turn that the game then had, on any branch."""
    mark: str
    """What tells the head from the same row of some other save file."""
    branch: str
    pending: list[str]
    """The lines that led to a question which is still open. They changed nothing."""


class Places:
    def __init__(self, path: Path) -> None:
        self._lock = threading.Lock()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(path, check_same_thread=False)
            self._db.executescript(_TABLES)
        except (OSError, sqlite3.Error) as error:
            raise KinfolkError(
                f"{path} cannot be used ({getattr(error, 'strerror', error)}). It holds no saved "
                "turn, so it may be deleted; or name another folder with --saves."
            ) from error

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def _rows(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        with self._lock:
            return self._db.execute(query, values).fetchall()

    def place(self, game: str) -> Place | None:
        rows = self._rows("SELECT data FROM places WHERE id = ?", game)
        return Place(*json.loads(rows[0][0])) if rows else None

    def is_held(self, row: int) -> bool:
        return bool(self._rows("SELECT 1 FROM places WHERE head = ?", row))

    def nearest(self, row: int | None, game: int | None) -> str | None:
        """The one that is at this turn, or else the last to have played in its game."""
        query = "SELECT id FROM places WHERE game = ? ORDER BY head = ? DESC, rowid DESC"
        return next((name for (name,) in self._rows(query, game, row)), None)

    def entries(self, game: str, after: int) -> list[Data]:
        query = "SELECT data FROM entries WHERE id = ? AND number > ? ORDER BY number"
        return [json.loads(data) for (data,) in self._rows(query, game, after)]

    def count(self, game: str) -> int:
        return self._rows("SELECT max(number) FROM entries WHERE id = ?", game)[0][0] or 0

    def entry_with(self, game: str, key: str) -> Data | None:
        rows = self._rows("SELECT data FROM entries WHERE id = ? AND key = ?", game, key)
        return json.loads(rows[0][0]) if rows else None

    def add(self, game: str, place: Place, entry: Data) -> None:
        number, row = entry["entry"], (game, place.head, place.game, json.dumps(place))
        with self._lock, self._db as db:
            # A replaced row goes to the end, so the oldest rows are the games least lately played.
            db.execute("REPLACE INTO places VALUES (?, ?, ?, ?)", row)
            db.execute(
                "REPLACE INTO entries VALUES (?, ?, ?, ?)",
                (game, number, entry["key"], json.dumps(entry)),
            )
            db.execute(
                "DELETE FROM entries WHERE id = ? AND number <= ?", (game, number - PAGE_TURNS)
            )
            if number == 1:
                old = "SELECT id FROM places ORDER BY rowid DESC LIMIT -1 OFFSET ?"
                for table in ("entries", "places"):
                    db.execute(f"DELETE FROM {table} WHERE id IN ({old})", (REMEMBERED_GAMES,))
