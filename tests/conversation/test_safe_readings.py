import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kinfolk.checks.loader import bundled_story
from staging import Rehearsal, state

ABOUT_THE_GOLD = (
    "where is the gold buried did you hide treasure under font why more go on yes no 1 2 3"
)
OTHER = "ann bob , ? . ask about tell me broach with near stump respond to pursue say he it zork"
LINES = st.lists(st.sampled_from(f"{ABOUT_THE_GOLD} {OTHER}".split()), min_size=1, max_size=7).map(
    " ".join
)
DIRECT = st.sampled_from(
    [
        "ann, where is the gold buried?",
        "ask ann about gold",
        "broach gold with ann",
        "stump ann near gold",
        "pursue why with ann",
        "topics",
        "bob, where did you hide the treasure?",
        "yes",
        "1",
        "why?",
    ]
)


@settings(max_examples=120)
@given(st.lists(LINES | DIRECT, min_size=1, max_size=5))
def test_no_wording_reaches_a_beat_whose_conditions_fail(opening, lines):
    game = opening.fork()
    for line in lines:
        turn = game.do(line)
        shown = turn.text + str(turn.choices)
        assert not any(
            part in shown for part in ("Under the font", "Nobody lifts", "Where is the gold")
        )
    assert not (game.get("flag.knows_gold") or game.get("told.ann.gold"))


def test_the_same_wording_reaches_it_once_they_hold(game):
    game.set("flag.trusted", True)
    assert "Under the font" in game.do("ann, where is the gold buried?").text


@settings(max_examples=200)
@given(
    st.sampled_from(["look", "talk to ann", "ann, are you going away?"]),
    LINES | st.text(max_size=30),
)
def test_a_line_that_is_not_understood_changes_nothing(opening, first, line):
    game = opening.fork()
    game.do(first)
    before = state(game)
    # A chain may be understood in part, and then says which part in `action`.
    if game.do(line).action is None:
        assert state(game) is before


@pytest.mark.parametrize(
    "words",
    ["You killed my father", "I am going to kill you", "asdf qwer zxcv uiop", "shut your face"],
)
def test_only_what_is_friendly_earns_trust(words):
    assert all(
        c.delta <= 0
        for c in Rehearsal.new(seed=1).do(f"marcus, {words}").changes
        if c.who == "marcus"
    )


def test_a_doubtful_accusation_is_asked_about_first(game):
    turn = game.do("bob, you did it!")
    assert (turn.understood, game.get("tick")) == (False, 0)


@pytest.mark.slow
def test_each_asked_line_of_four_keys_finds_its_own_beat_whenever_that_is_open():
    game, found = Rehearsal.new(seed=1), 0
    for name, beat in bundled_story().people["marcus"].conversation.items():
        if (
            game.fork()
            .do(f"broach {name} with marcus")
            .passages[0]
            .text.endswith("to say on that.")
        ):
            continue
        for line in beat.asked:
            assert game.fork().do(f'say to marcus "{line}"').action == f"broach {name} with marcus"
            found += 1
    assert found > 400


@pytest.mark.parametrize(
    "typed",
    ["what would Bob want me to do?", "why don't I get a say?", "will the neighbours pitch in?"],
)
def test_a_question_is_not_taken_for_an_offer_of_help(game, typed):
    assert game.do(f"ann, {typed}").action.startswith("stump ann")
