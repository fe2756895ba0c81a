"""The Python interface."""

import os
import subprocess
import sys

import pytest

from kinfolk import KinfolkError
from kinfolk.play.commands import COMMANDS
from staging import (
    PEOPLE,
    ROOT,
    WITHOUT_BEATS,
    Rehearsal,
    alone_with,
    only_with,
    random_commands,
    state,
)


def test_a_turn_tells_gibberish_from_a_refused_action():
    game = Rehearsal.new(7, WITHOUT_BEATS)
    gibberish, refused = game.do("frobnicate"), game.do("confront dex")
    assert (gibberish.understood, gibberish.action) == (False, None)
    assert (refused.understood, refused.action, refused.changes) == (True, "confront dex", ())
    assert refused.text == "Dex isn't here. 'find Dex' takes you to him."


def test_a_chain_goes_on_past_a_command_that_is_already_true():
    assert Rehearsal.new(seed=7).do("find marcus. go to courtyard. wait").action.endswith("wait")


def test_a_room_is_described_again_only_if_it_has_changed_or_on_looking():
    game = Rehearsal.new(seed=7)
    assert "pour bells" in game.do("n").text
    assert "pour bells" not in game.do("s. n").text
    assert "pour bells" in game.do("look").text
    game.set("trust.dex", -1)
    assert "dragged as far apart" in game.do("s. n").text


def test_a_chain_stops_at_its_first_failure():
    game = Rehearsal.new(seed=7)
    assert (
        game.do("read letter. n, then take vault. s").action == "read letter. go north. take vault"
    )
    assert game.get("room.player") == "hall"


@pytest.mark.parametrize("line", ["wait " * 401, "z. " * 51])
def test_a_line_past_a_limit_is_refused_whole(line):
    game = Rehearsal.new(seed=7)
    turn = game.do(line)
    assert not turn.understood and "limit" in turn.text
    assert game.get("tick") == 0


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("trust.marcus", 1.01, "from -1 to 1"),
        ("trust.marcus", float("nan"), "cannot be nan"),
        ("trust.marcus", "high", "is a number"),
        ("trust.marcus", True, "is a number"),
        ("affection.marcus", -0.1, "from 0 to 1"),
        ("room.marcus", "forg", "Did you mean 'forge'"),
        ("trust.marcsu", 0, "Did you mean 'trust.marcus'"),
        ("trust.marcus.marcus", 0, "no path"),
        ("mood.marcus", "cold", "cannot be set"),
        ("regard.marcus", 0, "cannot be set"),
        ("chapter", 8, "from 1 to 7"),
        ("crisis", True, "cannot be set"),
        ("flag.x", [1], "cannot hold a list"),
    ],
)
def test_set_refuses_what_cannot_be_and_changes_nothing(path, value, message):
    game = Rehearsal.new(seed=7)
    before = state(game)
    with pytest.raises(KinfolkError, match=message):
        game.set(path, value)
    assert state(game) is before


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("tick", 0),
        ("chapter", 1),
        ("ending", None),
        ("has.letter", True),
        ("flag.read_letter", False),
        ("room.player", "courtyard"),
        ("trust.marcus == 0.7000000001", True),
        ("trust.marcus < 0.7000000001", False),
        ("trust.marcus >= 0.7000000001", True),
        ("trust.marcus != 0.70000001", True),
        ("ending == none", True),
        ("mood.marcus != cold", True),
    ],
)
def test_paths_and_conditions(text, value):
    assert Rehearsal.new(seed=7).get(text) == value


@pytest.mark.parametrize(
    "text", ["__import__('os')", "tick = 1", "tick < soon", "mood.marcus == warm", ""]
)
def test_a_bad_condition_is_an_error(text):
    with pytest.raises(KinfolkError):
        Rehearsal.new(seed=7).get(text)


def test_staging_can_skip_ahead_to_a_chapter_but_not_back():
    game = Rehearsal.new(seed=7)
    game.set("chapter", 5)
    assert (game.get("tick"), game.get("hour"), game.get("flag.wall_open")) == (0, 8, True)
    assert "sell the paintings" in game.do("motion").text
    with pytest.raises(KinfolkError, match="set back"):
        game.set("chapter", 4)


def test_someone_placed_stays_through_the_next_tick_even_if_hostile():
    for seed in range(10):
        game = alone_with("dex", -0.45, seed)
        game.do("confront dex")
        assert game.get("room.dex") == "courtyard"
        game.do("wait")
        assert game.get("room.dex") != "courtyard"


def test_a_fork_is_independent_and_has_the_same_future():
    game = Rehearsal.new(seed=7)
    game.do("help marcus")
    other = game.fork()
    other.do("insult marcus")
    other.set("trust.dex", -1)
    assert (game.get("tick"), game.get("crisis")) == (1, False)
    other.do("undo")
    assert other.do("confront marcus") == game.do("confront marcus")


def test_undo_takes_back_the_last_change_and_cannot_reroll_it():
    game = Rehearsal.new(seed=7)
    assert game.do("undo").text == "There is nothing to undo."
    game.set("trust.marcus", 0.3)
    before = state(game)
    first = game.do("confront marcus")
    game.do("look. status. undo")
    assert state(game) == before
    assert game.do("confront marcus") == first


@pytest.mark.slow
def test_every_offered_action_is_understood_as_itself_and_not_refused():
    game = Rehearsal.new(seed=5)
    for command in random_commands(5, 120):
        game.do(command)
        if game.get("tick") % 6 == 0:
            for offered in game.actions():
                assert game.fork().do(f"{offered}. look").action == f"{offered}. look"


def test_states_share_the_sections_that_did_not_change():
    game = Rehearsal.new(seed=7)
    before = state(game)
    game.do("drop letter")
    assert state(game).trust is before.trust
    assert before.things["letter"] == "player"


@pytest.mark.slow
def test_the_same_seed_and_actions_give_the_same_state_in_separate_processes():
    program = (
        "import sys; sys.path.append('tests')\n"
        "from pydantic_core import to_json; from staging import Rehearsal\n"
        "game = Rehearsal.new(seed=11)\n"
        "for line in sys.stdin: print(game.do(line).text)\n"
        "print(to_json(game.session.timeline.head.state).decode())"
    )
    typed = "\n".join(random_commands(11, 200))
    outputs = {
        subprocess.run(
            [sys.executable, "-c", program],
            input=typed,
            cwd=ROOT,
            capture_output=True,
            text=True,
            check=True,
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
        ).stdout
        for hash_seed in ("1", "2", "3")
    }
    assert len(outputs) == 1


@pytest.mark.slow
def test_importing_and_playing_load_no_terminal_or_model_library():
    program = (
        "import sys, kinfolk; kinfolk.Game.new(seed=1).do('talk to marcus')\n"
        "print({'ollama', 'httpx', 'rich', 'prompt_toolkit'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout == "set()\n"


def test_why_lists_causes_largest_first_with_decay_as_one_line():
    game = Rehearsal.new(seed=7)
    game.do("help marcus. praise marcus")
    only_with(game, "marcus").do("tend fire")
    text = game.do("why marcus in figures").text
    rows = [row.strip() for row in text.split("\n") if row[2:3] in ("+", "-")]
    assert rows == [
        "+0.120  You helped him take the crape off the bell",
        "-0.050  You tried to get a fire going in the courtyard",
        "+0.030  Compliments",
        "-0.009  Time passing",
    ]


def test_why_gives_reasons_only_for_a_decision_that_the_player_saw():
    game = only_with(Rehearsal.new(seed=7), "marcus")
    game.set("trust.marcus", -0.4)
    game.do("wait. wait")
    assert "Cannot bear to be near you" in game.do("why marcus").text
    assert "You haven't seen what Bezalel last decided" in game.do("why bezalel").text


def test_people_shows_moods_trends_and_the_web():
    game = Rehearsal.new(seed=7)
    game.do("help marcus")
    game.set("trust.dex.ines", -0.2)
    text = game.do("people").text
    assert all(who.title() in text for who in PEOPLE)
    assert "normal, rising" in text
    assert "Dex and Ines: not speaking" in text


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_about_the_game_answers_when_typed_alone(name):
    game = Rehearsal.new(seed=1)
    turn = game.do(COMMANDS[name].patterns[0].split()[0])
    assert turn.understood and turn.text and game.get("tick") == 0
