"""Saves and exports that were damaged, or written to do harm."""

import gzip
import json
import os
import random
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing

import pytest

from kinfolk.checks.loader import bundled_story
from kinfolk.cli.main import main
from kinfolk.saves import codec, exports
from kinfolk.saves.timeline import Timeline
from kinfolk.state.events import Shown, Staged
from staging import ROOT, Rehearsal, random_command, state

FILE = "four_keys.sqlite"
SMUGGLED = "\n> save planted\r> save planted\u2028> save planted\x1b[2J\x9b2J\u202e"


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / FILE)) as db, db:
        return db.execute(statement, values).fetchall()


@pytest.fixture
def saves(tmp_path):
    """Four turns, of which the last is called 'a' and is exported as a.kinfolk."""
    with Rehearsal.new(seed=1, saves=tmp_path) as game:
        game.do("n. s. z. save a")
        game.do(f"export a {tmp_path / 'a.kinfolk'}")
    return tmp_path


def exported(saves):
    return [json.loads(line) for line in gzip.open(saves / "a.kinfolk")]


def imported(game, folder, raw):
    (folder / "b.kinfolk").write_bytes(gzip.compress(raw, 1))
    return game.do(f"import {folder / 'b.kinfolk'}").text


def as_lines(*objects):
    return "".join(f"{json.dumps(item)}\n" for item in objects).encode()


def assert_only_ever_text(game, folder):
    said = [game.do(line).text for line in ("saves", "timeline", f"record {folder / 'x.play'}")]
    script = (folder / "x.play").read_text(encoding="utf-8")
    turns = game.session.timeline.history(game.session.timeline.head)
    assert "planted" in script and "> save planted" not in script.splitlines()
    assert not any(line.startswith("> save") for line in script.splitlines())
    for text in (*said, script, *(turn.action + turn.text for turn in turns)):
        assert text.replace("\n", "").replace("\u2028", "").isprintable()
    assert "\\x1b" not in repr([(turn.state, turn.events) for turn in turns])


def test_no_text_in_an_export_becomes_a_script_line_or_an_escape(saves):
    head, *turns = exported(saves)
    turn = turns[2]
    turn["action"] += SMUGGLED
    turn["text"] += SMUGGLED
    turn["events"] += [
        ["Staged", {"path": f"flag.x{SMUGGLED}", "value": SMUGGLED}],
        ["Titled", {"text": SMUGGLED}],
        ["Shown", {"text": "One.\n\nTwo.\x1b[2J"}],
    ]
    entry = {"chapter": 1, "outcome": SMUGGLED, "motion": "", "votes": []}
    turn["state"]["chronicle"] = {SMUGGLED: entry}
    turns[3]["state"]["chronicle"] = {}
    with Rehearsal.new(seed=2) as game:
        assert "Imported as 'b c'" in imported(
            game, saves, as_lines(head | {"name": "b\nc"}, *turns)
        )
        game.do("load b c")
        assert_only_ever_text(game, saves)
        assert Shown("One.\n\nTwo.") in game.session.timeline.parent().events


def test_no_text_in_a_save_file_becomes_a_script_line_or_an_escape(saves):
    events = codec.pack_events([Staged(SMUGGLED, SMUGGLED)])
    change = "UPDATE turns SET action = action || ?1, text = ?1, played = ?1, events = ?2"
    sql(saves, f"{change} WHERE id > 1", SMUGGLED, events)
    sql(saves, "INSERT INTO bookmarks VALUES (?1, ?1, 2, 0)", "b\x1b[2J\nc")
    with Rehearsal.new(seed=2, saves=saves) as game:
        game.do("load a")
        assert_only_ever_text(game, saves)
        assert "Deleted 'b c'" in game.do("delete b c").text + game.do("yes").text
        assert game.session.timeline.names() == ["a"]


EMPTY = {"action": "", "text": "", "played": "2026-01-01", "events": [], "state": {}}


@pytest.mark.parametrize(
    ("turn", "count", "claimed", "complaint"),
    [
        (EMPTY, 150_000, 150_001, "limit of 100,000 turns"),
        (EMPTY, 150_000, 2, "limit of 100,000 turns"),
        ({}, 2_000_000, 2, "limit of 100,000 turns"),
        (EMPTY | {"events": [["Stirred", {"how": ""}]]}, 150_000, 2, "limit of 100,000 turns"),
        (EMPTY, 90_000, 2, "not the number of turns that it says"),
        (EMPTY, 90_000, 90_001, "a turn in it cannot be read"),
    ],
)
def test_a_flood_of_empty_turns_is_refused(saves, turn, count, claimed, complaint):
    head, first, *_ = exported(saves)
    raw = as_lines(head | {"turns": claimed}, first) + as_lines(turn) * count
    with Rehearsal.new(seed=2) as game:
        assert complaint in imported(game, saves, raw)
        assert game.session.timeline.names() == []


def test_a_game_that_could_not_be_imported_is_not_exported(saves, monkeypatch):
    monkeypatch.setattr(exports, "MAX_TURNS", 4)
    with Rehearsal.new(seed=2, saves=saves) as game:
        assert "Imported" in game.do(f"import {saves / 'a.kinfolk'}").text
        game.do("load a. z. save b")
        assert "limit of 4 turns" in game.do(f"export b {saves / 'b'}").text
    assert not (saves / "b").exists()


@pytest.mark.skipif(os.name != "posix", reason="makes a named pipe")
def test_importing_a_pipe_does_not_wait_for_it(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "not a file" in Rehearsal.new(seed=1).do(f"import {tmp_path / 'pipe'}").text


@pytest.mark.parametrize("parent", [2, 3, 4, 99, 0, "one"])
def test_every_walk_stops_at_a_turn_whose_parent_is_not_earlier(saves, parent, capsys):
    sql(saves, "UPDATE turns SET parent = ? WHERE id = 2", parent)
    complaint = "turn 2 does not follow from an earlier turn"
    arguments = ["report", "--saves", str(saves), "--out", str(saves / "x.html")]
    assert main(arguments) == 2 and complaint in capsys.readouterr().err
    walks = ["timeline", "redo", "rewind start", "compare a", "delete a", "undo. undo"]
    with Rehearsal.new(seed=2, saves=saves) as game:
        game.do("load a")
        assert len(game.session.timeline.recent_events(100)) == 2
        for line in (f"export a {saves / 'x'}", f"record {saves / 'y'}", *walks):
            assert complaint in game.do(line).text, line


@pytest.mark.parametrize(
    ("statement", "complaint"),
    [
        ("UPDATE turns SET parent = id", "turn 4 does not follow"),
        ("CREATE TRIGGER t AFTER INSERT ON turns BEGIN DELETE FROM turns; END", "triggers"),
        ("CREATE VIEW v AS SELECT 1", "views"),
        ("DROP TABLE bookmarks", "'bookmarks' is missing"),
        ("""UPDATE turns SET state = '{"clock": 99999999999999999999}'""", "cannot be read"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_set_aside(saves, statement, complaint):
    sql(saves, statement)
    with closing(Timeline(saves, bundled_story())) as timeline:
        assert complaint in timeline.notices[0] and "four_keys-2" in timeline.notices[1]


def test_a_turn_is_not_unpacked_without_limit(saves):
    sql(saves, "UPDATE turns SET events = ?", zlib.compress(b"[" + b" " * codec.MAX_PIECE + b"]"))
    with closing(Timeline(saves, bundled_story())) as timeline:
        assert "is damaged" in timeline.notices[0]


def test_an_error_in_sql_is_not_called_damage(tmp_path):
    with Rehearsal.new(seed=1, saves=tmp_path) as game:
        # SQLite itself then refuses a statement of a sound file, as an old one might.
        db = game.session.timeline._store._db
        limit = db.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 2)
        said = game.do("save a").text
        assert "refused a request: too many SQL variables" in said and "damaged" not in said
        db.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, limit)
        assert "Saving works again" in game.do("z").text
        assert db.execute("PRAGMA synchronous").fetchone() == (2,)
    assert [path.name for path in tmp_path.iterdir()] == [FILE]


def test_what_a_game_killed_while_making_its_file_left_is_swept_up(tmp_path):
    program = (
        "import os, sys, pathlib; from kinfolk.saves.format import connect\n"
        "os.link = lambda *_: os._exit(9); connect(pathlib.Path(sys.argv[1]))"
    )
    subprocess.run([sys.executable, "-c", program, tmp_path / FILE], cwd=ROOT)
    assert len(list(tmp_path.glob(".new-*"))) == 1
    (tmp_path / ".new-unwritten").touch()
    (tmp_path / ".new-ideas").write_text("Mine.")
    Timeline(tmp_path, bundled_story()).close()
    assert sorted(path.name for path in tmp_path.iterdir()) == [".new-ideas", FILE]


@pytest.mark.slow
def test_a_history_read_back_is_what_was_played_and_shares_what_did_not_change(tmp_path):
    rng = random.Random(3)
    with Rehearsal.new(seed=3, saves=tmp_path) as game:
        played = {}
        for turn in range(60):
            game.do(random_command(game, rng))
            game.set("flag.crape_down", (1, True)[turn % 2])
            played[game.session.timeline.head.row] = state(game)
        game.do("save a")
        game.do(f"export a {tmp_path / 'a'}")
        turns = game.session.timeline.history(game.session.timeline.head.row)
    kept = [turn for turn in turns if turn.row in played]
    assert len(kept) > 30
    assert [repr(turn.state) for turn in kept] == [repr(played[turn.row]) for turn in kept]
    for history in (turns, exports.unpack(bundled_story(), tmp_path / "a").turns):
        assert [turn.state for turn in history] == [turn.state for turn in turns]
        bonds = [bond for turn in history for bond in turn.state.bonds.values()]
        assert len(set(map(id, bonds))) < len(bonds) / 3
