import json
import os
import random
import shutil
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pytest

from kinfolk.checks.loader import bundled_story, load_story
from kinfolk.play.session import Session
from kinfolk.saves import format as save_format
from kinfolk.saves.timeline import Timeline
from staging import LAUNCH, Rehearsal, edit, moved, random_commands, run, state

FILE = "four_keys.sqlite"


def resume(folder, story=None):
    story = story or bundled_story()
    session = Session(story, Timeline(folder, story))
    passages = session.navigator.resume(session.timeline.last_played, "Continuing")
    return Rehearsal(session), " ".join(passage.text for passage in passages)


def saved(folder, line="help marcus. save here. n"):
    with Rehearsal.new(seed=1, saves=folder) as game:
        game.do(line)
    return folder / FILE


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.slow
def test_closing_and_continuing_after_every_turn_changes_nothing(tmp_path, seed):
    unbroken = Rehearsal.new(seed=seed)
    Rehearsal.new(seed=seed, saves=tmp_path).close()
    for command in random_commands(seed, 200):
        with resume(tmp_path)[0] as game:
            assert game.do(command) == unbroken.do(command)
            assert state(game) == state(unbroken)


def test_named_saves_and_undo_outlive_the_process_and_nothing_is_overwritten(tmp_path):
    path = saved(tmp_path)
    with resume(tmp_path)[0] as game:
        assert game.get("room.player") == "hall"
        game.do("undo. undo")
        assert game.get("tick") == 0
        game.do("east. load HERE")
        assert (game.get("room.player"), game.get("flag.crape_down")) == ("courtyard", True)
        game.do("load autosave 1")
        assert game.get("room.player") == "forge"
    assert sql(path, "SELECT parent, action FROM turns") == [
        (None, ""),
        (1, "help marcus"),
        (2, "go north"),
        (1, "go east"),
    ]


@pytest.mark.parametrize(
    "name", ["../../escape", "x'); DROP TABLE turns --", "[bold]{name}%s", "Zoë 2"]
)
def test_a_save_name_is_only_ever_text(tmp_path, name):
    saved(tmp_path / "saves", f"z. save {name}")
    with resume(tmp_path / "saves")[0] as game:
        assert name in game.do("saves").text
        game.do(f"z. load {name}")
        assert game.get("tick") == 1
    assert [path.name for path in tmp_path.rglob("*")] == ["saves", FILE]


def test_a_section_that_did_not_change_is_not_written_again(tmp_path):
    path = saved(tmp_path, "drop letter")
    before = sql(path, "SELECT count(*) FROM sections")
    with resume(tmp_path)[0] as game:
        game.do("take letter. drop letter")
    assert sql(path, "SELECT count(*) FROM sections") == before


@pytest.mark.slow
def test_killed_at_random_moments_the_game_resumes_at_the_last_turn_it_finished(tmp_path):
    rng, commands = random.Random(4), ["drop letter", "wait", "take letter"] * 30
    reference = Rehearsal.new(seed=9)
    states = [state(reference)] + [
        state(reference) for command in commands if reference.do(command)
    ]
    for attempt in range(8):
        folder = tmp_path / str(attempt)
        arguments = ["--json", "--no-model", "--seed", "9", "--saves", str(folder)]
        with subprocess.Popen(
            [*LAUNCH, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        ) as child:
            child.stdin.write("\n".join([*commands, ""]).encode())
            child.stdin.flush()
            shown = [child.stdout.readline() for _ in range(rng.randint(1, 40))]
            time.sleep(rng.random() / 50)
            child.kill()
            finished = b"".join([*shown, child.stdout.read()]).count(b"\n")
        with resume(folder)[0] as game:
            # A turn is on disk before it is shown, so the one being shown may be there too.
            assert state(game) in states[finished : finished + 2]
        assert sql(folder / FILE, "PRAGMA integrity_check") == [("ok",)]


def foreign_database(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


def scribble(path):
    sql(path, "UPDATE sections SET data = x'00'")


DAMAGE = {
    "cut in half": (lambda path: os.truncate(path, path.stat().st_size // 2), "cut short"),
    "cut by a byte": (lambda path: os.truncate(path, path.stat().st_size - 1), "cut short"),
    "cut in the header": (lambda path: os.truncate(path, 30), "cut short"),
    "empty": (lambda path: os.truncate(path, 0), "is empty"),
    "text": (lambda path: path.write_text("Dear diary " * 50), "not a Kinfolk save"),
    "another database": (foreign_database, "not a Kinfolk save"),
    "newer": (lambda path: sql(path, "PRAGMA user_version = 99"), "newer Kinfolk"),
    "scribbled on": (scribble, "is damaged"),
    "missing a table": (lambda path: sql(path, "DROP TABLE turns"), "is damaged"),
}


@pytest.mark.parametrize("kind", DAMAGE)
@pytest.mark.slow
def test_a_bad_file_is_named_and_left_untouched_and_play_goes_on_beside_it(tmp_path, kind):
    damage, message = DAMAGE[kind]
    path = saved(tmp_path)
    damage(path)
    before = path.read_bytes()
    first = run("--no-model", "--saves", tmp_path, typed="east\n")
    assert (first.returncode, first.stderr) == (0, "")
    assert message in first.stdout and str(path) in first.stdout
    with resume(tmp_path)[0] as game:
        assert game.get("room.player") == "forge"
    assert path.read_bytes() == before


def test_a_save_folder_that_is_a_file_is_reported_once_and_play_goes_on(tmp_path):
    (tmp_path / "saves").write_text("mine")
    done = run("--no-model", "--saves", tmp_path / "saves", typed="n\nsave x\nundo\nquit\n")
    assert done.returncode == 0
    assert done.stdout.count("cannot be written (it is a file, not a folder)") == 1
    assert "only until you quit" in done.stdout and "Undone" in done.stdout
    assert (tmp_path / "saves").read_text() == "mine"


@pytest.mark.skipif(os.name != "posix", reason="uses POSIX permissions")
def test_turns_missed_while_the_folder_was_read_only_are_written_afterwards():
    user = os.geteuid()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o555)
        Rehearsal.new(seed=1).do("n")  # Loads all that is needed while it can still be read.
        os.seteuid(user or 65534)  # Permissions do not bind root.
        try:
            game = Rehearsal.new(seed=1, saves=folder)
            assert "cannot be written (Permission denied)" in game.do("n. save kept").text
        finally:
            os.seteuid(user)
            folder.chmod(0o755)
        assert "Saving works again" in game.do("s").text
        game.close()
        with resume(folder)[0] as game:
            game.do("load kept. undo")
            assert game.get("tick") == 0


@pytest.mark.skipif(os.name != "posix", reason="an open file cannot be deleted")
def test_a_file_deleted_during_play_is_made_again(tmp_path):
    with Rehearsal.new(seed=1, saves=tmp_path) as game:
        game.do("n")
        (tmp_path / FILE).unlink()
        assert "moved or deleted" in game.do("n").text
    with resume(tmp_path)[0] as game:
        assert game.get("room.player") == "office"


@pytest.mark.slow
def test_a_save_outlives_edits_to_the_story(tmp_path, story_copy):
    extra = "rooms: {attic: {name: the attic, text: Dust.}, tower: {exits: {up: attic}}}\n"
    extra += "things: {kite: {name: a kite, at: player, text: Red.}}"
    guest = "name: %s\ntext: A guest.\nschedule: [{at: '08:00', room: hall, doing: waiting}]"
    (story_copy / "world" / "extra.yaml").write_text(extra)
    (story_copy / "npcs" / "ann.yaml").write_text(guest % "Ann")
    with Rehearsal.new(seed=1, story=story_copy, saves=tmp_path) as game:
        game.do("n. insult ann. give letter to ann")
        game.set("room.player", "attic")

    (story_copy / "npcs" / "ann.yaml").unlink()
    (story_copy / "npcs" / "bob.yaml").write_text(guest % "Bob")
    edit(story_copy / "world" / "extra.yaml", "attic: {", "cellar: {")
    edit(story_copy / "world" / "extra.yaml", "up: attic", "up: cellar")
    (story_copy / "mechanics" / "rules.yaml").write_text("bands: {medium: {decay: 0.001}}")
    edit(story_copy / "world" / "extra.yaml", "kite: {", "yoyo: {")
    game, said = resume(tmp_path, load_story(story_copy))
    with game:
        assert "the room 'attic', the character 'ann' and the thing 'kite'" in said
        assert (game.get("room.player"), game.get("has.yoyo"), game.get("trust.bob")) == (
            "courtyard",
            True,
            0.5,
        )
        assert game.do("take letter. " + "z. " * 20 + "people. why dex. journal").action.endswith(
            "journal"
        )
        game.set("trust.bob", 0.4)
        assert moved(game.do("z"), "bob", "decay") == pytest.approx(-0.001)


@pytest.mark.slow
def test_continuing_new_games_and_loading_from_the_command_line(tmp_path):
    def tick(*flags):
        done = run("--json", "--no-model", "--saves", tmp_path, *flags, typed="wait\nsave mine\n")
        return json.loads(done.stdout.splitlines()[0])["tick"]

    assert [tick(), tick(), tick("--load", "mine"), tick("--new"), tick("--seed", "3")] == [
        1,
        2,
        3,
        1,
        1,
    ]
    missing = run("--no-model", "--saves", tmp_path, "--load", "mien")
    assert (missing.returncode, missing.stderr) == (
        2,
        "There is no save called 'mien'. Did you mean 'mine'?\n",
    )


def test_play_never_goes_back_to_a_file_whose_damage_showed_only_on_writing(tmp_path):
    path = saved(tmp_path)
    ((page,),) = sql(
        path, "SELECT rootpage FROM sqlite_master WHERE name LIKE '%autoindex_sections%'"
    )
    ((size,),) = sql(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
    before = path.read_bytes()
    with resume(tmp_path)[0] as game:
        assert "Play goes on in four_keys-2.sqlite" in game.do("wait").text
    with resume(tmp_path)[0] as game:
        assert game.get("tick") == 3
    assert path.read_bytes() == before


def test_every_game_that_is_left_can_be_returned_to(tmp_path):
    saved(tmp_path, "z. save a. z. save b. z. z. load a. load b. z")
    Rehearsal.new(seed=2, saves=tmp_path).close()
    with resume(tmp_path)[0] as game:
        assert [game.get("tick") for n in (1, 2) if game.do(f"load autosave {n}")] == [4, 3]


def test_a_closed_game_plays_on_in_memory_and_leaves_the_file_alone(tmp_path):
    game = Rehearsal.new(seed=1, saves=tmp_path)
    game.close()
    assert "damaged" not in game.do("wait").text
    assert [path.name for path in tmp_path.iterdir()] == [FILE]


def test_a_sitting_whose_motion_was_edited_away_is_held_again_from_where_it_was(
    tmp_path, story_copy
):
    saved(tmp_path, "find pell. talk to pell. call council. call vote")
    for path in story_copy.rglob("*.yaml"):
        path.write_text(path.read_text("utf-8").replace("charmer", "smoother"), "utf-8")
    with resume(tmp_path, load_story(story_copy))[0] as game:
        text = game.do("call council").text
    assert "Who deals with the lawyers" in text and "run the place" not in text


@pytest.mark.parametrize("version", range(1, save_format.VERSION + 1))
def test_the_frozen_example_of_each_format_opens_whole_and_plays_on(tmp_path, version):
    shutil.copy(Path(__file__).parent / "formats" / f"{version}.sqlite", tmp_path / FILE)
    with resume(tmp_path)[0] as game:
        assert (game.get("phase"), game.get("secret.celeste")) == ("council", "confessed")
        assert game.get("decision.ground_rules") == "deadlock"
        assert "you helped him take the crape off the bell" in game.do("why marcus").text
        game.do("call vote. continue. wait")
        assert game.get("chapter") == 2
        game.do("load morning")
        assert game.get("trust.marcus") == 0.817
        game.do("undo")
        assert game.get("tick") == 0
