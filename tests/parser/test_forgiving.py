"""The conventions of the form, and what is forgiven. The player is in the courtyard with Marcus."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from staging import Rehearsal, only_with, state, to_council

START = Rehearsal.new(seed=1)


@pytest.fixture
def game():
    return START.fork()


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("Where am I?", "look"),
        ("examine room", "look"),
        ("letter", "examine letter"),
        ("xletter", "examine letter"),
        ("EXAMINE  LETTER.", "examine letter"),
        ("what am i carrying", "inventory"),
        ("let's wait", "wait"),
        ("tlak to marcsu", "talk to marcus"),
        ("i want to talk to the gardener", "talk to marcus"),
        ("can we go to the forge please", "go to forge"),
        ("show marcus the letter", "show letter to marcus"),
        ("read the letter carefully", "read letter"),
        ("try opening the letter", "open letter"),
        ("x the big cracked bell", "examine bell"),
        ("help marcus with the ladder", "help marcus"),
        ("sympathize with marcus", "comfort marcus"),
        ("which way is out", "exits"),
        ("who am i", "examine me"),
        ("huh??", "help"),
        ("what do i do", "hint"),
        ("unod", "undo"),
        ("x bell and ladder", "examine bell. examine ladder"),
        ("drop letter, n, s and take it", "drop letter. go north. go south. take letter"),
        ("x letter then read it; i", "examine letter. read letter. inventory"),
        ("call him an idiot", "insult marcus"),
        ("please save My Game 2", "save My Game 2"),
        ("oops, undo that", "undo"),
        ("praise marcus and dex", "praise marcus. praise dex"),
        ("n. go back", "go north. go back"),
        ("z. g. again", "wait. wait. wait"),
    ],
)
def test_a_line_is_taken_as_it_was_meant(game, typed, action):
    assert game.do(typed).action == action


def test_a_correction_is_shown(game):
    assert game.do("examin leter").text.startswith("[Read as: examine letter]")


def test_a_typo_is_never_corrected_to_something_unseen(game):
    for typed in ("x ledgre", "x contrcat"):
        turn = game.do(typed)
        assert not turn.understood and "ledger" not in turn.text and "contract" not in turn.text
    assert game.do("tell marcus about the sponsro").action != "tell marcus about celeste_secret"


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("confrnot marcus", "confront marcus"),
        ("insult marcsu", "insult marcus"),
        ("should i confront marcus?", "confront marcus"),
        ("you idiot", "insult marcus"),
        ("tend the frie", "tend fire"),
        ("qiut", "quit"),
        ("how do i save", "save"),
        ("saev Mine", "save Mine"),
    ],
)
def test_a_guess_at_a_costly_act_asks_first(game, typed, action):
    before, turn = state(game), game.do(typed)
    assert (turn.understood, state(game)) == (False, before)
    assert f"Do you mean '{action}'?" in turn.text
    assert game.fork().do("yes").action == action
    assert game.do("n").action is None
    assert (game.do("yes").action, state(game)) == (None, before)


@pytest.mark.parametrize(
    ("typed", "trouble"),
    [
        ("frobnicate", "'frobnicate'"),
        ("examine zeppelin", "'zeppelin'"),
        ("talk to gerald", "'gerald'"),
        ("give letter to gerald", "'gerald'"),
        ("go to narnia", "'narnia'"),
    ],
)
def test_a_failure_names_the_word_offers_what_would_work_and_is_free(game, typed, trouble):
    turn = game.do(typed)
    assert not turn.understood and trouble in turn.text and game.get("tick") == 0
    assert game.do(turn.text.partition("You could try '")[2].partition("'")[0]).understood


def test_a_doubt_covers_both_halves_of_a_line(game):
    assert "Do you mean 'insult marcus'?" in game.do("should i wait and insult marcus").text


def test_saying_not_to_do_something_does_not_do_it(game):
    assert game.do("don't confront marcus").action is None


def test_oops_mends_the_word_that_was_the_trouble(game):
    game.do("show the zeppelin to marcus")
    assert game.do("oops letter").action == "show letter to marcus"


def test_a_missing_noun_is_asked_for_and_a_short_answer_taken(game):
    only_with(game, "ines", "dex")
    assert game.do("give").text == "What do you want to give?"
    assert game.do("the letter").text.startswith("Who do you want to give Odile's letter to?")
    assert game.do("her").action == "give letter to ines"
    assert game.do("go").text == "Where do you want to go?"
    assert game.fork().do("forge").action == "go to forge"
    assert game.do("look").action == "look"


@pytest.mark.parametrize("answer", ["2", "radishes", "the second one"])
def test_an_ambiguous_noun_draws_a_question(game, answer):
    for thing in ("sweet_peas", "radishes"):
        game.set(f"has.{thing}", True)
    turn = game.do("drop bunch")
    assert (turn.understood, turn.action) == (False, None)
    assert turn.text == "Which do you mean?\n  1. a bunch of sweet peas\n  2. a bunch of radishes"
    assert game.do(answer).action == "drop radishes"


def test_pronouns_follow_what_was_last_named(game):
    only_with(game, "ines", "celeste", "dex").do("x celeste. x letter")
    assert game.fork().do("show it to her").action == "show letter to celeste"
    assert game.do("ask him about her").action == "ask dex about celeste"


def test_all_and_except(game):
    game.set("room.player", "office")
    assert game.fork().do("take all").action == "take secateurs. take address_book"
    assert game.do("take everything but the shears").action == "take address_book"
    assert game.do("drop all. take them").action.endswith("take letter. take address_book")


def test_exits_topics_score_and_the_map_spoil_nothing(game):
    assert "up to the tower" in game.do("exits").text
    assert "The vault" in game.do("topics").text and "secret" not in game.do("topics").text.lower()
    assert "Rooms seen: 1 of 10" in game.do("score").text
    assert "storeroom" not in game.do("map").text
    assert "Forge (you are here): west to the courtyard" in game.do("e. map").text


def test_help_starts_with_five_commands_that_work(game):
    five = game.do("help").text.split("\n\n")[0].splitlines()[1:]
    assert [game.fork().do(row.strip().split("  ")[0]).understood for row in five] == [True] * 5
    assert "confront NAME" in game.do("help all").text


def test_the_council_shows_where_each_cousin_stands(game):
    table = to_council(game).do("look").text.partition("On the table:")[2].split("\n")[0]
    assert all(name in table for name in ("Celeste", "Felix", "Ines", "Dex"))


def test_restart_keeps_the_game_that_was_left(game):
    game.do("n. restart")
    assert state(game) == state(START)
    assert game.do("load autosave 1").understood and game.get("room.player") == "hall"


def test_a_transcript_is_added_to_and_no_other_file_is_touched(game, tmp_path):
    (tmp_path / "mine.txt").write_text("Keep this.")
    assert "no transcript" in game.do(f"transcript {tmp_path / 'mine.txt'}").text
    for line in (f"transcript {tmp_path / 'play.txt'}", "x bell", "transcript off", "x ladder"):
        game.do(line)
    written = (tmp_path / "play.txt").read_text()
    assert "> x bell\n\nAgnes" in written and "ladder" not in written


@pytest.mark.parametrize("line", ["z " * 1001, "z. " * 51, "a, " * 300])
def test_a_line_past_a_limit_is_refused(game, line):
    assert "past the limit" in game.do(line).text and game.get("tick") == 0


# Every word of the grammar but those that write files.
WORDS = sorted(START.session.grammar.words - {"transcript", "script", "record", "export"})
NOUNS = [
    "marcus",
    "me",
    "it",
    "all",
    "letter",
    "bell",
    "dex",
    "and",
    ",",
    ".",
    '"',
    "say",
    "oops",
    "1",
]
LINES = st.text(max_size=40) | st.lists(
    st.sampled_from(WORDS) | st.sampled_from(NOUNS) | st.text("aeimrst'", max_size=7), max_size=6
).map(" ".join)


@settings(max_examples=250)
@given(st.lists(LINES, min_size=1, max_size=3), st.booleans())
@pytest.mark.slow
def test_no_line_crashes_the_game_or_changes_it_unless_something_was_understood(lines, in_council):
    game = (IN_COUNCIL if in_council else START).fork()
    for line in lines:
        before, turn = state(game), game.do(line)
        assert turn.text
        assert turn.action or state(game) is before


IN_COUNCIL = to_council(START.fork())
