import json
import os
import sqlite3
import subprocess
from contextlib import closing

import pytest

from kinfolk import Game
from staging import LAUNCH, PEOPLE, ROOT, edit, run

NASTY = "[bold red]x[/quit] :skull: {name!r} \x1b[2J\x1b]0;title\x07\x9b31m\u202e"
INERT = "[bold red]x[/quit] :skull: {name!r}"


def test_json_is_one_object_for_each_line_and_nothing_else():
    done = run(
        "--json",
        "--no-model",
        "--seed",
        7,
        typed="confront marcus\n\nfrobnicate\n" + "x" * 9000 + "\nnorth",
    )
    confront, blank, gibberish, too_long, north = map(json.loads, done.stdout.splitlines())
    assert list(confront) == [
        "understood",
        "action",
        "text",
        "changes",
        "passages",
        "choices",
        "quit",
        "tick",
        "room",
        "trust",
        "crisis",
        "ending",
    ]
    assert confront["changes"][0]["cause"] == "confront"
    assert sorted(confront["trust"]) == list(PEOPLE)
    assert not (blank["understood"] or gibberish["understood"] or too_long["understood"])
    assert (north["tick"], north["room"], north["crisis"], north["ending"]) == (
        2,
        "hall",
        False,
        None,
    )


def test_json_is_flushed_a_line_at_a_time():
    with subprocess.Popen(
        [*LAUNCH, "--json", "--no-model"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as child:
        for tick in (1, 2):
            child.stdin.write(b"wait\n")
            child.stdin.flush()
            assert json.loads(child.stdout.readline())["tick"] == tick
    assert child.returncode == 0


def test_piped_play_touches_no_saves_and_ends_with_its_input():
    def listing():
        return {path: path.stat().st_mtime_ns for path in (ROOT / "saves").iterdir()}

    before = listing()
    done = run("--no-model", typed="north\nsave here")
    assert (done.returncode, done.stderr) == (0, "")
    assert "> north\n\nHall" in done.stdout and "only until you quit" in done.stdout
    assert listing() == before


@pytest.mark.parametrize(
    "arguments",
    [
        ["dance"],
        ["--seed", "x"],
        ["--new", "--load", "a"],
        ["--seed", "1", "--load", "a"],
        ["--story", "nowhere"],
        ["test"],
    ],
)
def test_bad_usage_is_one_sentence_and_status_2(arguments):
    done = run(*arguments, "--no-model")
    assert (done.returncode, done.stdout) == (2, "")
    assert len(done.stderr.splitlines()) == 1


def test_bytes_that_are_not_text_and_a_narrow_encoding_do_no_harm():
    done = subprocess.run(
        [*LAUNCH, "--no-model"],
        input=b"\xff\xfe\x00\nsave caf\xc3\xa9\nnorth\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Hall" in done.stdout


@pytest.mark.slow
def test_escapes_in_a_line_a_story_or_a_save_come_out_as_text(tmp_path, story_copy):
    edit(story_copy / "world" / "story.yaml", "title: Four Keys", "title: " + json.dumps(NASTY))
    with Game.new(seed=1, saves=tmp_path) as game:
        game.do("wait. save a")
    with closing(sqlite3.connect(tmp_path / "four_keys.sqlite")) as db, db:
        db.execute("UPDATE bookmarks SET name = ?", ("saved " + NASTY,))
        db.execute("UPDATE turns SET action = ?", ("did " + NASTY,))
    typed = f"saves\nundo\nload typed {NASTY}\n"
    shown = run(
        "--no-model",
        "--story",
        story_copy,
        "--saves",
        tmp_path,
        typed=typed,
        env=os.environ | {"PYTHONUTF8": "1"},
    ).stdout
    assert all(
        text in shown
        for text in (INERT.upper(), f"saved {INERT}", f"did {INERT}", f"typed {INERT}")
    )
    assert not set(shown) & set("\x1b\x07\x9b\u202e")


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="closes a descriptor between fork and exec")
def test_closed_output_is_no_crash():
    done = subprocess.run(
        [*LAUNCH, "--no-model"],
        input=b"look\n",
        stderr=subprocess.PIPE,
        preexec_fn=lambda: os.close(1),
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.slow
def test_piped_play_says_at_the_start_that_it_is_not_saved_and_how_to_save(tmp_path):
    before, _, after = run("--no-model", typed="look\n").stdout.partition("> look")
    assert "not being saved" in before and "--saves" in before and "not being saved" not in after
    done = run("--no-model", "--json", typed="look\n")
    assert "not being saved" in done.stderr and "saved" not in json.loads(done.stdout)["text"]
    assert "not being saved" not in run("--no-model", "--saves", tmp_path).stdout
