import pytest
from hypothesis import given
from hypothesis import strategies as st

from kinfolk import Game
from staging import state


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("N", "go north"),
        ("go north west", "go northwest"),
        ("walk over to the east wing", "go to east_wing"),
        ("kitchen", "go to kitchen"),
        ("go to Dex", "find dex"),
        ("x Odile’s letter.", "examine letter"),
        ("look at the old gardener", "examine marcus"),
        ("x agnes", "examine bell"),
        ("examine myself", "examine me"),
        ("put the letter down", "drop letter"),
        ("hand marcus the letter", "give letter to marcus"),
        ("show letter", "show letter to marcus"),
        ("talk", "talk to marcus"),
        ("speak with him", "talk to marcus"),
        ("ask about the will", "ask marcus about will"),
        ("ask marcus what he thinks of Ines", "ask marcus about ines"),
        ("ask marcus about quantum physics", "ask marcus about quantum_physics"),
        ("tell marcus about the sponsor", "tell marcus about celeste_secret"),
        ("apologize to marcus", "apologise to marcus"),
        ("confront marcus about the heron", "confront marcus"),
        ("stoke the fire", "tend fire"),
        ("write a rule", "write rule"),
        ("plant sweet peas", "plant sweet_peas"),
        ("help", "help"),
        ("help marcus", "help marcus"),
        ("help confront", "help confront"),
        ("restore", "load"),
    ],
)
def test_ways_of_saying_a_command(typed, action):
    assert Game.new(seed=1).do(typed).action == action
    assert Game.new(seed=1).do(action).action == action


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("tlak to marcus", "Did you mean 'talk'?"),
        ("examine zeppelin", "'zeppelin'"),
        ("praise gerald", "'gerald'"),
        ("take", "Take what?"),
        ("confront", "Say who"),
        ("insult", "Say who"),
    ],
)
def test_a_failure_names_the_trouble(typed, reply):
    turn = Game.new(seed=1).do(typed)
    assert not turn.understood
    assert reply in turn.text


def test_an_ambiguous_noun_draws_a_question():
    game = Game.new(seed=1)
    for thing in ("sweet_peas", "radishes"):
        game.set(f"has.{thing}", True)
    turn = game.do("drop bunch")
    assert (turn.understood, turn.action) == (False, None)
    assert turn.text == "Which do you mean: a bunch of sweet peas or a bunch of radishes?"


def test_a_hidden_thing_is_refused_just_as_an_absent_one_is():
    game = Game.new(seed=1)
    game.do("n")
    assert game.do("read contract").text == game.do("read ledger").text


WORDS = [
    "ask",
    "give",
    "to",
    "about",
    "marcus",
    "me",
    "letter",
    "and",
    "plant",
    "save",
    "help",
    "mediate",
    "between",
    "tell",
    "why",
    "find",
    ".",
]


@given(st.one_of(st.text(max_size=40), st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join)))
def test_no_line_crashes_the_game_and_one_with_no_action_changes_nothing(line):
    game = Game.new(seed=1)
    before = state(game)
    turn = game.do(line)
    assert turn.text
    assert turn.action or state(game) is before
