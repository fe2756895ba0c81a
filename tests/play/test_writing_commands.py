"""`reload` and `debug`."""

import random
import shutil

import pytest

from manor import PEOPLE, any_line, manor, written
from staging import Rehearsal, edit, run

ATTIC = {
    "hall": {"exits": {"up": "attic"}},
    "attic": {"name": "the attic", "text": "Dusty beams.", "exits": {"down": "hall"}},
}
EVE = {
    "name": "Eve",
    "text": "New.",
    "schedule": [{"at": "08:00", "room": "attic", "doing": "hiding"}],
    "conversation": {"mice": {"about": "mice", "asked": "Any mice?", "say": "Dozens."}},
}
LARGER = {"rooms": ATTIC, "cast": (*PEOPLE, "eve"), "people": {"eve": EVE}}


def rewritten(folder, **changes):
    shutil.rmtree(folder)
    written(folder, **changes)


def test_what_is_added_can_be_played_at_once(tmp_path):
    game = manor(tmp_path)
    game.do("take hat")
    rewritten(tmp_path / "manor", **LARGER)
    assert "Reloaded" in game.do("reload").text
    assert game.get("has.hat")
    assert "Dozens." in game.do("up. ask eve about mice").text


@pytest.mark.parametrize("seed", range(3))
def test_play_undo_and_a_later_launch_survive_what_is_removed(tmp_path, seed):
    story, saves, rng = (
        written(tmp_path / "story", **LARGER),
        tmp_path / "saves",
        random.Random(seed),
    )
    with Rehearsal.new(seed, story, saves=saves) as game:
        game.do("up. ask eve about mice. save a. give note to eve. insult eve. undo")
        rewritten(story)
        assert "the character 'eve'" in game.do("reload").text
        assert game.get("room.player == hall and at.note == hall")
        for line in ("redo", "undo", "undo", "timeline", "recap", "journal", "load a", "saves"):
            assert game.do(line).understood
        for _ in range(40):
            game.do(any_line(game, rng))
        game.do("go to study")
        room = game.get("room.player")
    if not seed:
        later = run("--story", story, "--saves", saves, "--no-model", typed="debug room.player\n")
        assert f"room.player is {room}" in later.stdout


def test_an_edit_with_a_fault_changes_nothing(tmp_path):
    game = manor(tmp_path)
    edit(tmp_path / "manor" / "world" / "story.yaml", "start: hall", "start: hell hole")
    assert "Not reloaded" in game.do("reload").text
    assert "A gong" in game.do("look").text


def test_with_no_edit_reload_means_load(tmp_path):
    game = manor(tmp_path)
    game.do("save")
    game.do("take hat")
    assert "have not changed" in game.do("reload").text
    assert not game.get("has.hat")


def test_someone_offstage_comes_in_once_their_schedule_keeps_them_in(tmp_path):
    game = manor(tmp_path)
    always = {"schedule": [{"at": "08:00", "room": "study", "doing": "reading"}]}
    rewritten(tmp_path / "manor", people={"cat": always})
    game.do("reload")
    assert game.get("room.cat") == "study"


def test_a_variable_is_fitted_to_its_new_declaration(tmp_path):
    game = manor(tmp_path)
    game.set("flag.coins", 2)
    game.set("flag.weather", "wet")
    rewritten(tmp_path / "manor", variables={"coins": {"range": [0, 1]}, "weather": ["fog", "sun"]})
    game.do("reload")
    assert (game.get("flag.coins"), game.get("flag.weather")) == (1, "fog")


def test_debug_says_why_and_what_changed_until_it_is_switched_off(tmp_path):
    game = manor(tmp_path, responses=[{"verb": "take", "when": "flag.open", "text": "No."}])
    game.do("debug")
    text = game.do("take hat").text
    assert "does not fit: flag.open is false" in text
    assert "at.hat: hall to player" in text
    assert "The way north is shut, as flag.open is false." in game.do("n. n").text
    game.do("debug")
    assert "Debug" not in game.do("drop hat").text


def test_debug_works_out_a_condition(tmp_path):
    game = manor(tmp_path)
    assert game.do("debug flag.coins > 2").text == "flag.coins > 2 is false, since flag.coins is 1"
    assert "no path" in game.do("debug at.nonesuch").text


def test_debug_changes_nothing_in_the_game(tmp_path):
    plain, watched, rng = manor(tmp_path / "a"), manor(tmp_path / "b"), random.Random(2)
    watched.do("debug")
    for _ in range(100):
        line = any_line(plain, rng)
        plain.do(line)
        watched.do(line)
        assert watched.session.view.state == plain.session.view.state
