import pytest

from kinfolk import Game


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


def test_a_hidden_thing_is_refused_just_as_an_absent_one_is():
    game = Game.new(seed=1)
    game.do("n")
    assert game.do("read contract").text == game.do("read ledger").text
