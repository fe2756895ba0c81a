"""The save file's tables and version, and opening one without ever harming it."""

import os
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

APPLICATION_ID = 0x4B494E46  # "KINF"
VERSION = 1

MIGRATIONS: dict[int, Callable[[sqlite3.Connection], None]] = {}
"""MIGRATIONS[n] turns format n into n + 1, inside a transaction that it must not end."""

_TABLES = """
CREATE TABLE sections (id INTEGER PRIMARY KEY, hash BLOB NOT NULL UNIQUE, data BLOB NOT NULL);
CREATE TABLE turns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    parent INTEGER REFERENCES turns (id),
    game INTEGER NOT NULL,
    action TEXT NOT NULL,
    text TEXT NOT NULL,
    events BLOB NOT NULL,
    state TEXT NOT NULL,
    played TEXT NOT NULL
);
CREATE INDEX turns_by_game ON turns (game);
CREATE INDEX turns_by_parent ON turns (parent);
CREATE TABLE bookmarks (
    key TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    turn INTEGER NOT NULL REFERENCES turns (id),
    moves INTEGER NOT NULL
);
CREATE TABLE head (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    turn INTEGER NOT NULL REFERENCES turns (id),
    branch TEXT NOT NULL
);
"""
_HEADER = 100
_SQLITE = b"SQLite format 3\0"


class UnusableFileError(Exception):
    """The file is not one that may be written to. The message completes "The file ..."."""


def connect(path: Path) -> sqlite3.Connection:
    if not path.exists():
        _create(path)
    _check_header(path)
    db = sqlite3.connect(path, isolation_level=None, timeout=5, check_same_thread=False)
    try:
        # The first read rolls back a turn that was cut off half-written.
        version = db.execute("PRAGMA user_version").fetchone()[0]
        pages, size = (db.execute(f"PRAGMA {p}").fetchone()[0] for p in ("page_count", "page_size"))
        if path.stat().st_size < pages * size:
            raise UnusableFileError("is damaged: it has been cut short")
        db.execute("PRAGMA synchronous = NORMAL")
        _migrate(db, version)
    except BaseException:
        db.close()
        raise
    return db


def _create(path: Path) -> None:
    """Built under another name first, so that no crash can leave half a save file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".new-")
    os.close(handle)
    draft = Path(name)
    try:
        with closing(sqlite3.connect(draft)) as db:
            stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION};"
            db.executescript(f"PRAGMA journal_mode = MEMORY; BEGIN; {stamp} {_TABLES} COMMIT;")
        try:
            # A link, unlike a rename, cannot replace a file that another game has just made.
            os.link(draft, path)
        except OSError:
            if not path.exists():
                draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)


def _check_header(path: Path) -> None:
    """Read as bytes, because merely opening someone else's database can change it."""
    if not path.is_file():
        raise UnusableFileError("is not a file")
    with path.open("rb") as file:
        header = file.read(_HEADER)
    if not header:
        raise UnusableFileError("is empty")
    if len(header) < _HEADER and _SQLITE.startswith(header[: len(_SQLITE)]):
        raise UnusableFileError("is damaged: it has been cut short")
    if not header.startswith(_SQLITE) or int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise UnusableFileError("is not a Kinfolk save")
    _check_version(int.from_bytes(header[60:64]))


def _check_version(version: int) -> None:
    if version > VERSION:
        raise UnusableFileError(
            f"was saved by a newer Kinfolk (format {version}; this one reads up to {VERSION})"
        )
    if any(step not in MIGRATIONS for step in range(version, VERSION)):
        raise UnusableFileError(f"is damaged: there is no save format {version}")


def _migrate(db: sqlite3.Connection, version: int) -> None:
    _check_version(version)
    if version == VERSION:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        # Read again under the lock, in case another game migrated it first.
        for step in range(db.execute("PRAGMA user_version").fetchone()[0], VERSION):
            MIGRATIONS[step](db)
        db.execute(f"PRAGMA user_version = {VERSION}")
