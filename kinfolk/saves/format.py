"""The save file's tables and version, and opening one without ever harming it."""

import os
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

APPLICATION_ID = 0x4B494E46  # "KINF"
VERSION = 2
"""Of the newest turn that a file may hold. Older turns stay, and are upgraded as they are read."""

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
_DRAFT = ".new-"
_SQLITE = b"SQLite format 3\0"


class UnusableFileError(Exception):
    """The file is not one that may be written to. The message completes "The file ..."."""


def connect(path: Path) -> sqlite3.Connection:
    if not path.exists():
        try:
            _create(path)
        except (OSError, sqlite3.OperationalError):
            # Another game, starting at this moment, may have swept the draft away.
            _create(path)
    _sweep_drafts(path.parent)
    _check_header(path)
    db = sqlite3.connect(path, isolation_level=None, timeout=5, check_same_thread=False)
    try:
        # The first read rolls back a turn that was cut off half-written.
        version = db.execute("PRAGMA user_version").fetchone()[0]
        pages, size = (db.execute(f"PRAGMA {p}").fetchone()[0] for p in ("page_count", "page_size"))
        if path.stat().st_size < pages * size:
            raise UnusableFileError("is damaged: it has been cut short")
        # With a rollback journal, anything less lets a power cut damage the file.
        db.execute("PRAGMA synchronous = FULL")
        if db.execute("SELECT 1 FROM sqlite_master WHERE type IN ('view', 'trigger')").fetchall():
            raise UnusableFileError("is not a Kinfolk save: it has views or triggers in it")
        _check_version(version)
        _check_tables(db)
    except BaseException:
        db.close()
        raise
    return db


def _create(path: Path) -> None:
    """Built under another name first, so that no crash can leave half a save file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=_DRAFT)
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


def _sweep_drafts(folder: Path) -> None:
    """Remove what games that were killed in `_create` left behind, and nothing of anyone else's."""
    for draft in filter(Path.is_file, folder.glob(f"{_DRAFT}*")):
        with suppress(OSError):
            with draft.open("rb") as file:
                header = file.read(_HEADER)
            if not header or _is_ours(header):
                draft.unlink()


def _is_ours(header: bytes) -> bool:
    return header.startswith(_SQLITE) and int.from_bytes(header[68:72]) == APPLICATION_ID


def _check_tables(db: sqlite3.Connection) -> None:
    """With these known to be whole, an error in SQL is no sign of damage."""

    def columns(of: sqlite3.Connection, table: str) -> set[str]:
        return {column[1] for column in of.execute(f"PRAGMA table_info({table})")}

    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(_TABLES)
        for (table,) in model.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            if not columns(model, table) <= columns(db, table):
                raise UnusableFileError(f"is damaged: its table '{table}' is missing or altered")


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
    if not _is_ours(header):
        raise UnusableFileError("is not a Kinfolk save")
    _check_version(int.from_bytes(header[60:64]))


def _check_version(version: int) -> None:
    if version > VERSION:
        raise UnusableFileError(
            f"was saved by a newer Kinfolk (format {version}; this one reads up to {VERSION})"
        )
    if version < 1:
        raise UnusableFileError(f"is damaged: there is no save format {version}")
