import pytest

from harbour import harbour, speech
from staging import state


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("ann, are you going away?", "I sail on Friday"),
        ("ann, when are you leaving", "I sail on Friday"),
        ("ask ann when she leaves", "I sail on Friday"),
        ("ask ann about the mill", "I sail on Friday"),
        ("ask ann about her husband", "For a fortnight"),
        ("say is it going to rain to ann", "It will hold"),
        ("Ann, did you ever marry?", "For a fortnight"),
        ("ann, tell me about the shed", "It leaks"),
        ("ann, when's the tide in?", "At noon"),
        ("bob, when's the tide in?", "Ask the moon"),
    ],
)
def test_a_beat_is_found_by_meaning(game, typed, answer):
    assert answer in game.do(typed).text


def test_a_version_follows_the_story_and_the_mood(game):
    game.set("flag.storm", True)
    assert "Get indoors" in game.do("ann, will it rain today?").text
    game.set("trust.ann", 0.2)
    turn = game.do("were you ever married?")
    assert ("fortnight" in turn.text, speech(turn)) == (False, [("ann", "withhold")])


def test_a_beat_is_repeated_for_nothing_and_its_effects_come_once(game):
    game.do("ann, are you going away?")
    assert (game.get("tick"), game.get("told.ann.leaving")) == (1, True)
    turn = game.do("when do you leave?")
    assert "I sail on Friday" in turn.text
    assert (game.get("tick"), game.get("flag.times_told"), turn.changes) == (1, 1, ())


def test_a_beat_that_is_told_once_is_not_told_twice(game):
    assert "the eel" in game.do("ann, do you know any songs?").text
    assert speech(game.do("do you know any songs?")) == [("ann", "again")]


def test_a_private_beat_waits_until_they_are_alone(game):
    assert speech(game.do("ann, are you in debt?")) == [("ann", "not_in_company")]
    game.do("bob, could you give us a minute?")
    assert "To everyone" in game.do("ann, are you in debt?").text


def test_someone_raises_a_beat_of_their_own_once(game):
    assert "looking forward" not in game.fork().do("talk to ann").text
    game.do("ann, are you going away?")
    game.do("yes")
    assert "looking forward" in game.do("talk to ann").text
    assert "looking forward" not in game.do("talk to ann").text


def test_a_visitor_has_beats_and_follow_ups(game):
    assert "no" in game.do("pedlar, what do you sell?").text.lower()
    game.do("east")
    assert 'The pedlar: "Pegs."' in game.do("pedlar, what are you selling?").text
    assert "They are light" in game.do("why?").text
    assert "At noon" in game.do("when is the tide high?").text
    assert "Pegs." in game.do("ask pedlar about pegs").text
    assert speech(game.do("do you like opera?")) == [("pedlar", "deflect")]


@pytest.mark.parametrize("typed", ["ann, who won the cup final?", "ask ann about emeralds"])
def test_a_deflection_costs_nothing(game, typed):
    turn = game.do(typed)
    assert (speech(turn), turn.changes, game.get("tick")) == ([("ann", "deflect")], (), 0)


def test_whoever_has_no_answer_names_someone_who_has(game):
    turn = game.do("ann, who runs the lighthouse?")
    assert ("Bob" in turn.text, speech(turn)) == (True, [("ann", "deflect")])
    assert "Ann" not in game.do("bob, where is the gold buried?").text


def test_a_story_sets_how_many_exchanges_fill_a_tick(tmp_path):
    game, ticks = harbour(tmp_path, "clock: {exchanges: 3}"), []
    for line in (
        "who was silas?",
        "why?",
        "will it rain today?",
        "is vera still alive?",
        "were you ever married?",
    ):
        game.do(f"ann, {line}")
        ticks.append(game.get("tick"))
    assert ticks == [0, 0, 0, 1, 1]


@pytest.mark.parametrize(
    "proof",
    ["show boots to ann", "ann, explain these boots", "tell ann about the receipt", "confront ann"],
)
def test_a_lie_holds_until_it_is_disproved_and_can_then_be_held_against_them(game, proof):
    game.set("knows.forgery", True)
    for _ in range(2):
        assert "At home" in game.do("ann, where were you last night?").text
    assert "Not all evening" in game.do(proof).text
    assert "At the mill" in game.do("ann, where were you last night?").text
    turn = game.do("ann, you lied to me")
    assert (game.get("lie.ann.last_night"), speech(turn)) == ("owned", [("ann", "owns_lie")])
    assert game.get("debt.ann") > 0.25 and {change.cause for change in turn.changes} <= {"decay"}
    assert any(change.cause == "confront" for change in game.do("confront ann").changes)


def test_evidence_that_the_player_lacks_disproves_nothing(game):
    game.do("drop boots. ann, where were you last night?")
    for line in ("ann, what about the receipt?", "disprove ann by forgery", "reproach ann"):
        game.do(line)
    assert game.get("lie.ann.last_night") == "told"


def test_a_game_of_conversation_can_be_played_again_from_its_commands(game):
    again = game.fork()
    lines = [
        "ann, when are you off?",
        "how come?",
        "sure",
        "who was your dad?",
        "is he alive?",
        "do you like opera?",
        "who runs the lighthouse?",
        "where's bob?",
        "bye",
    ]
    for line in lines:
        assert again.do(game.do(line).action).understood
    assert state(again) == state(game)
