"""What people say next, once a talk is under way."""

import pytest

from kinfolk import Game
from staging import ROOT, Rehearsal


def test_the_same_question_in_other_words_brings_more_and_not_the_same_speech(game):
    game.do("ann, are you going away?")
    game.do("yes")
    assert "found me a room" in game.do("when will you leave?").text


@pytest.mark.parametrize("words", ["I'm so sorry", "oh, that's awful", "sorry to hear that"])
def test_sympathy_for_what_was_just_told_is_no_apology(game, words):
    game.do("ann, is Silas still alive?")
    tick = game.get("tick")
    assert game.do(words).action == "condole with ann"
    assert game.get("tick") == tick


def test_sorry_is_still_an_apology_after_an_insult(game):
    game.do("insult ann")
    game.do("ann, is Silas still alive?")
    assert game.do("I'm so sorry").action == "apologise to ann"


@pytest.mark.parametrize("words", ["what about you Bob?", "and you, Bob?", "bob, how about you"])
def test_a_question_can_be_passed_to_someone_else(game, words):
    game.do("ann, when is high tide?")
    assert "Ask the moon." in game.do(words).text


def test_too_at_the_end_is_agreement_and_not_reluctance(game):
    game.do("ann, are you going away?")
    assert "that as a yes" in game.fork().do("I keep cats too").text
    assert game.do("I am too old").action == "respond no to ann"


def test_a_promise_of_silence_is_no_promise_to_run_an_errand(game):
    game.set("flag.needy", True)
    game.do("help ann")
    game.do("later")
    assert game.do("I won't tell anyone, I promise").action != "promise ann"


def test_a_question_with_no_answer_is_offered_the_nearest_that_has_one(game):
    turn = game.do("ann, what colour is your aunt's front door?")
    assert turn.passages[0].act == "deflect"
    assert turn.choices[0].label == "Is Vera still alive?"


def test_a_long_greeting_is_speech_and_no_failed_command(game):
    assert game.do("hello, you must be the harbour master").understood


def test_an_argument_is_for_the_option_that_would_do_the_good():
    game = Rehearsal.new(seed=1)
    game.set("chapter", 2)
    game.set("room.celeste", game.get("room.player"))
    said = "Celeste, a tearoom would get you in all the papers and pay for your exhibitions"
    assert game.do(said).action.startswith("persuade celeste to tickets")


def test_a_visitor_can_be_greeted_at_length(game):
    game.do("east")
    assert game.do("Hello, you must be the pedlar. that pack looks heavy").understood


def test_wait_before_a_question_is_no_request(game):
    assert game.do("ann, wait, is Silas still alive?").action == "broach father_alive with ann"
    assert game.do("ann, wait").action.startswith("ask ann to wait")


def test_why_did_you_is_never_the_command(game):
    assert not game.do("why did you paint the shed green?").action.startswith("why")


@pytest.mark.parametrize(
    ("words", "action"),
    [
        ("I won't tell a soul", "respond yes to ann"),
        ("will you own up at three?", "stump ann"),
    ],
)
def test_what_follows_a_plain_answer(game, words, action):
    game.do("ann, is Silas still alive?")
    assert game.do(words).action.startswith(action)


def test_later_with_no_question_open_is_no_reply(game):
    game.do("ann, is Silas still alive?")
    assert not (game.do("wait until 09:00").action or "").startswith("respond")


@pytest.mark.parametrize(
    "line",
    [
        "All right, will it rain today?",
        "Go on then, what is the forecast?",
        "read me the forecast",
        "the forecast obviously",
    ],
)
def test_a_lead_in_or_a_verb_does_not_turn_talk_into_a_failed_command(game, line):
    game.do("ann, is Vera still alive?")
    assert game.do(line).action == "broach weather with ann"


@pytest.mark.parametrize("line", ["let me see your tattoo", "show me your knees", "you ok mate"])
def test_words_about_you_go_to_whoever_is_listening(game, line):
    game.do("ann, is Vera still alive?")
    assert " ann" in game.do(line).action


@pytest.mark.parametrize("line", ["how?", "ok how"])
def test_how_in_mid_talk_is_no_call_for_help(game, line):
    game.do("ann, is Vera still alive?")
    assert game.do(line).action == "pursue how with ann"


def test_someone_who_is_called_by_name_is_not_looked_at(game):
    game.do("ann, is Vera still alive?")
    assert "Brisk" not in game.do("Thanks, Ann. Stay with the boat.").text


def test_what_has_just_been_handed_over_is_it():
    game = Game.new(1, story=ROOT / "examples" / "non_stop")
    game.do("examine earring. find prewitt")
    game.do("prewitt, may I see the official log?")
    assert game.do("examine it").action == "examine log"
