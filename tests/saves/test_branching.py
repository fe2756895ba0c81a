import gzip
import json
import os
import subprocess
import sys

import pytest

from kinfolk.saves import exports
from staging import ROOT, Rehearsal, finish_council, run, state, to_council


@pytest.fixture(params=["on disk", "in memory"])
def game(request, tmp_path):
    with Rehearsal.new(
        seed=1, saves=tmp_path / "saves" if request.param == "on disk" else None
    ) as game:
        yield game


def two_branches(game):
    game.do("help marcus. save start. fork kind. praise marcus. z. z")
    game.do("rewind start. fork cruel. insult marcus. insult marcus. z")
    return game


def test_playing_on_one_branch_leaves_the_other_as_it_was_draws_and_all(game):
    straight = Rehearsal.new(seed=1)
    straight.do("help marcus. praise marcus. z. z")
    two_branches(game).do("z. z. z. load kind")
    assert state(game) == state(straight)
    assert game.do("confront marcus. z. z").text == straight.do("confront marcus. z. z").text
    game.do("load cruel")
    assert game.get("tick") == 7


def test_the_timeline_has_chapters_councils_crises_saves_and_branches(game):
    two_branches(game).set("trust.dex", -0.49)
    game.do("z. z")
    finish_council(to_council(game)).do("continue")
    shown = game.do("timeline").text
    parts = (
        "Chapter 1: The",
        "'start'",
        "Or, by 'praise marcus'",
        "branch 'kind'",
        "A crisis",
        "The council",
        "Chapter 2: ",
        "you are here",
    )
    assert sorted(parts, key=shown.index) == list(parts)
    numbers = [line.split(".")[0].strip() for line in shown.splitlines() if "branch 'kind'" in line]
    for target, check in (
        (numbers[0], "tick == 4"),
        ("cruel", "chapter == 2"),
        ("council", "phase == council"),
        ("crisis", "crisis"),
        ("chapter 1", "tick == 0"),
    ):
        game.do(f"rewind {target}")
        assert game.get(check)


def test_redo_goes_back_the_way_that_was_undone(game):
    two_branches(game).do("load kind. undo. undo. undo. undo")
    assert game.do("redo. redo").text.count("Redone") == 2
    assert game.get("trust.marcus") > 0.8
    assert "nothing to redo" in game.do("redo. redo. redo").text


def test_compare_says_where_they_parted_and_why(game):
    text = two_branches(game).do("compare kind and cruel").text
    assert "in 'kind' you typed 'praise marcus', and in 'cruel' you typed 'insult marcus'" in text
    assert "more in 'kind', chiefly because in 'cruel' you insulted" in text
    assert "no save called 'nope'" in game.do("compare kind nope").text


def test_deleting_asks_first_and_spares_what_others_need(game):
    assert "the 3 turns that only it has?" in two_branches(game).do("delete kind").text
    assert "kind" in game.do("no. saves").text + game.do("saves").text
    game.do("delete kind")
    game.do("yes")
    assert "Its turns are kept" in game.do("delete start").text
    game.do("yes")
    assert "kind" not in game.do("timeline all").text
    assert game.do("undo. undo. undo. undo").text.count("Undone") == 4


def test_saves_lists_each_game_with_its_chapter_place_and_date(tmp_path):
    with Rehearsal.new(seed=1, saves=tmp_path) as game:
        game.do("e. save hot")
        row = game.do("saves").text.splitlines()[1]
    assert row.startswith("  hot: chapter 1, 08:20, the forge; ") and " 20" in row


@pytest.mark.slow
def test_a_branch_goes_on_being_one_after_the_game_is_left(tmp_path):
    run("--seed", 1, "--no-model", "--saves", tmp_path, typed="fork mine\nn\n")
    said = run("--no-model", "--saves", tmp_path, typed="n\nsaves\n").stdout
    assert "mine: chapter 1, 08:40, the office" in said


@pytest.mark.slow
def test_two_games_on_one_folder_lose_nothing(tmp_path):
    program = (
        "import sys; from kinfolk import Game\n"
        "game = Game.new(seed=int(sys.argv[1]), saves=sys.argv[2])\n"
        "assert not any('cannot' in game.do('z').text.partition('save f')[2] for _ in range(30))"
    )
    players = [
        subprocess.Popen([sys.executable, "-c", program, seed, tmp_path], cwd=ROOT) for seed in "12"
    ]
    assert [player.wait(120) for player in players] == [0, 0]
    with Rehearsal.new(seed=3, saves=tmp_path) as game:
        for name in ("game 1", "game 2"):
            game.do(f"load {name}")
            alone = Rehearsal.new(seed=state(game).clock.seed)
            alone.do("z. " * 30)
            assert state(game) == state(alone)


def test_two_games_on_one_branch_do_not_take_its_name_from_each_other(tmp_path):
    with (
        Rehearsal.new(seed=1, saves=tmp_path) as one,
        Rehearsal.new(seed=2, saves=tmp_path) as other,
    ):
        one.do("fork way. z")
        other.do("load way. z. z")
        assert "Another game has moved" in one.do("n").text
        one.do("load way")
        assert state(one) == state(other)


def test_no_name_can_be_mistaken_for_a_game_or_a_landmark(game):
    assert "Use another name" in game.do("save game 1").text
    game.do("z. save 1. z. rewind 1")
    assert game.get("tick") == 0


def test_a_game_plays_on_when_another_deletes_its_turns(tmp_path):
    with Rehearsal.new(seed=1, saves=tmp_path) as one:
        one.do("n")
        with Rehearsal.new(seed=2, saves=tmp_path) as other:
            for line in ("delete autosave 1", "yes"):
                other.do(line)
            one.do("n. save still")
            other.do("load still")
            assert state(other) == state(one)


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="limits the size of files")
def test_a_full_disk_is_reported_and_the_missed_turns_are_written_when_there_is_room(tmp_path):
    program = """
import resource, signal, sys
from kinfolk import Game
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
game = Game.new(seed=1, saves=sys.argv[1])
unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (4096, unlimited[1]))
print(game.do("n. n. save full").text, game.do("s").text)
resource.setrlimit(resource.RLIMIT_FSIZE, unlimited)
print(game.do("s").text)
"""
    said = subprocess.run(
        [sys.executable, "-c", program, tmp_path], cwd=ROOT, capture_output=True, text=True
    ).stdout
    assert said.count("cannot be written") == said.count("Saving works again") == 1
    with Rehearsal.new(seed=2, saves=tmp_path) as game:
        assert game.do("load game 1. " + "undo. " * 4).text.count("Undone") == 4
        assert game.do("load full").understood and game.get("room.player") == "office"


def test_a_game_moves_between_machines_whole_and_under_its_name(game, tmp_path):
    file = tmp_path / "my game.kinfolk"
    two_branches(game).do("fork Très cruel")
    assert "Exported" in game.do(f"export Très cruel {file}").text
    assert "there already" in game.do(f"export kind {file}").text
    with Rehearsal.new(seed=9, saves=tmp_path / "other") as other:
        assert "Imported as 'Très cruel'" in other.do(f"import {file}").text
        assert "'Très cruel (2)'" in other.do(f"import {file}").text
        other.do("load très cruel")
        assert state(other) == state(game)
        assert other.do("undo. " * 4).text.count("Undone") == 4


def edited(raw, old, new):
    text = gzip.decompress(raw)
    assert old in text
    return gzip.compress(text.replace(old, new))


DAMAGE = {
    "is damaged": lambda raw: raw[: len(raw) // 2],
    "not a game that 'export' wrote": lambda raw: b"hello",
    "newer Kinfolk": lambda raw: edited(raw, b'"format":2', b'"format":99'),
    "game of 'other'": lambda raw: edited(raw, b'"story":"four_keys"', b'"story":"other"'),
    "could not have been played": lambda raw: edited(
        raw, b'"marcus.player":0.7', b'"marcus.player":7'
    ),
    "cannot be read": lambda raw: edited(raw, b'"tick":1,', b'"tick":"soon",'),
    "past the limit of 200 MB": lambda raw: (
        gzip.compress(bytes(exports.MAX_BYTES // 100 + 1), 1) * 100
    ),
}


@pytest.mark.parametrize("complaint", DAMAGE)
def test_a_bad_import_is_refused_and_changes_nothing(tmp_path, complaint):
    file = tmp_path / "game"
    with Rehearsal.new(seed=1, saves=tmp_path) as game:
        game.do("n. save a")
        game.do(f"export a {file}")
        assert json.loads(gzip.decompress(file.read_bytes()).split(b"\n")[0])["name"] == "a"
        file.write_bytes(DAMAGE[complaint](file.read_bytes()))
        before = (tmp_path / "four_keys.sqlite").read_bytes()
        assert complaint in game.do(f"import {file}").text
        assert (tmp_path / "four_keys.sqlite").read_bytes() == before
