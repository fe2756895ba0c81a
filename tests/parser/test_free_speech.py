import pytest

from kinfolk.state.events import Behaviour
from staging import WITHOUT_BEATS, Rehearsal, events, only_with, state, to_council


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ('"Thanks a lot!"', "thank marcus"),
        ("“I’m so sorry,” I say to Marcus", "apologise to marcus"),
        ("marcus, you're a marvel", "praise marcus"),
        ("tell marcus he's a useless old fool", "insult marcus"),
        ("say to marcus: I know you lied", "confront marcus"),
        ("say chin up to marcus", "comfort marcus"),
        ("say need a hand?", "help marcus"),
        ("say sory about that", "apologise to marcus"),
        ("say I was an idiot. Forgive me", "apologise to marcus"),
        ("well done, marcus!", "praise marcus"),
    ],
)
def test_words_do_exactly_what_the_act_that_they_are_taken_as_does(typed, action):
    spoken, commanded = Rehearsal.new(seed=1), Rehearsal.new(seed=1)
    turn = spoken.do(typed)
    commanded.do(action)
    assert (turn.action, state(spoken)) == (action, state(commanded))
    assert "[Marcus takes it as " in turn.text


@pytest.mark.parametrize(
    ("typed", "action", "in_a_story_with_no_beats"),
    [
        ("say good morning", "bid marcus hello", "talk to marcus"),
        ("say hello. wait", "bid marcus hello. wait", "talk to marcus. wait"),
        (
            "ask marcus what is in the vault",
            "broach in_the_vault with marcus",
            "ask marcus about vault",
        ),
        ("say who won the cup?", "stump marcus", "ask marcus about something_else"),
    ],
)
def test_greetings_and_questions_do_what_their_commands_do(typed, action, in_a_story_with_no_beats):
    for story, command in ((None, action), (WITHOUT_BEATS, in_a_story_with_no_beats)):
        spoken, commanded = Rehearsal.new(1, story), Rehearsal.new(1, story)
        commanded.do(command)
        assert (spoken.do(typed).action, state(spoken)) == (command, state(commanded))


@pytest.mark.parametrize("story", [None, WITHOUT_BEATS], ids=["beats", "no beats"])
@pytest.mark.parametrize(
    "words",
    [
        "I'm not sorry",
        "I don't think you're stupid",
        "dex says you're an idiot",
        "this stupid ladder is useless",
    ],
)
def test_a_remark_that_is_neither_friendly_nor_hostile_moves_no_trust(story, words):
    turn = Rehearsal.new(1, story).do(f"say {words}")
    assert (turn.understood, turn.changes) == (True, ())


def test_an_argument_is_read_into_its_option_its_value_and_a_fact_that_is_known():
    words = "ines, meet weekly, it's the safe thing, or a court can sell the place"
    game = only_with(Rehearsal.new(seed=1), "ines")
    assert game.fork().do(words).action == "persuade ines to mondays for prudence"
    game.set("knows.default_clause", True)
    assert game.do(words).action == "persuade ines to mondays for prudence with default_clause"


def test_in_council_words_to_nobody_go_to_whoever_is_furthest_from_yes():
    game = to_council(Rehearsal.new(seed=1))
    assert game.do("say think of the family").action.startswith("persuade ")


def test_the_behaviour_is_logged_with_the_words():
    game = Rehearsal.new(seed=1)
    game.do("say I suggest that we work together")
    logged = [
        (line.kind, line.description) for line in events(game, Behaviour) if line.who == "player"
    ]
    assert logged == [
        (kind, "I suggest that we work together") for kind in ("leadership", "collaboration")
    ]


def test_with_nobody_to_hear_it_costs_nothing():
    game = only_with(Rehearsal.new(seed=1))
    assert "nobody here to hear" in game.do("say hello everyone").text
    assert game.get("tick") == 0
