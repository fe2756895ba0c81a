"""Scenes that stop for the player."""

import pytest

from fete import WORLD, fete, play
from kinfolk import Game
from kinfolk.checks.loader import inspect_story
from staging import edit


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    return fete(tmp_path_factory.mktemp("fete"))


def test_the_cast_wait_and_the_journal_says_where(story):
    game = play(story)
    assert "bangs a pan" in game.do("smell").text
    assert "Be in the yard before 09:00" in game.do("journal").text
    game.do("wait")
    assert (game.get("room.ann"), game.get("room.bob")) == ("yard", "yard")
    turn = game.do("north")
    assert 'Bob, to Ann: "To absent friends."' in turn.text and "Never mind" not in turn.text
    assert [choice.label for choice in turn.choices] == ["Raise your glass", "Say nothing"]


def test_it_goes_on_without_a_player_who_stays_away(story):
    game = play(story, "smell", "wait", "wait")
    assert "They eat without you" in game.do("wait").text
    assert game.get("missed.supper and flag.ate == cold and not played.supper")
    assert "Supper" not in game.do("north").text


def test_it_is_missed_if_the_council_is_called(story):
    assert play(story, "smell", "call council").get("missed.supper")


@pytest.mark.parametrize("line", ["1", "cheers!", "raise my glass", "say cheers", "drink a toast"])
def test_a_choice_is_made_by_number_or_in_other_words(story, line):
    game = play(story, "smell", "north")
    tick, text = game.get("tick"), game.do(line).text
    assert "I suppose so" in text and "even pudding" in text and "wash up" in text
    assert (game.get("chose.supper.toast"), game.get("tick")) == ("drink", tick)
    assert game.do("south").understood and game.get("room.player") == "hall"


@pytest.mark.parametrize("line", ["wait", "2", "say nothing", "continue"])
def test_silence_is_a_choice_and_can_skip_ahead(story, line):
    text = play(story, "smell", "north").do(line).text
    assert "hangs there" in text and "pudding" not in text and "wash up" in text


@pytest.mark.parametrize("line", ["south", "insult ann", "opt for weather", "xyzzy", "journal"])
def test_nothing_else_moves_it_on(story, line):
    game = play(story, "smell", "north")
    game.do(line)
    assert game.get("chose.supper.toast == none and room.player == yard")


def test_what_the_player_knows_opens_a_choice(story):
    game = play(story, "examine almanac", "smell", "north")
    assert "wash up" not in game.do("2").text
    assert game.get("chose.supper.toast") == "weather"


def test_one_started_in_council_comes_when_it_rises(story):
    game = play(story, "call council", "offer stewarding")
    text = game.do("call vote").text
    assert "Afterwards" in text and "council rises" not in text
    assert "council rises" in game.do("1").text


def test_it_can_be_saved_in_the_middle_and_outlives_an_edit(tmp_path):
    story = fete(tmp_path / "story")
    with Game.new(1, story, saves=tmp_path) as game:
        game.do("smell. north. save supper")
    with Game.new(1, story, saves=tmp_path) as game:
        assert "1. Raise your glass" in game.do("load supper").text
    edit(story / "world/story.yaml", "toast:", "grace:")
    with Game.new(1, story, saves=tmp_path) as game:
        game.do("load supper")
        game.do("south")
        assert game.get("room.player") == "hall"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("next: washing_up", "next: toast", "later moment"),
        ("{bob: To absent", "{rob: To absent", "'rob'"),
        ("start: afterwards", "flags: {x: true}", "Nothing starts the set piece 'afterwards'"),
        (", silence: {}", "", "'silence'"),
        ("call: Somebody bangs a pan.", "", "needs a 'when', a 'room' and a 'call'"),
        ("band, forecast]", "forecast]", "Nobody asks for 'band'"),
        ("band, forecast]", "band, rumour]", "does not rebut"),
        ("loser: bob", "loser: ann", "other character"),
        ("or_hidden: {shed", "or_hidden: {shod", "'shod'"),
        ("come_clean: bob", "come_clean: ann", "with a secret"),
    ],
)
def test_faults_are_named(tmp_path, old, new, fault):
    assert old in WORLD
    story = fete(tmp_path)
    edit(story / "world/story.yaml", old, new)
    assert fault in "\n".join(inspect_story(story).faults)


@pytest.mark.parametrize("line", ["is there anything in the glass?", "the wine looks drinkable"])
def test_a_loose_likeness_is_never_taken_unasked(story, line):
    game = play(story, "smell", "north")
    assert "Raise your glass" in game.do(line).text
    assert game.get("chose.supper.toast == none")


def test_words_like_no_choice_bring_the_choices_back(story):
    text = play(story, "smell", "north").do("Odile phoned you.").text
    assert "none of the ways" in text and "1. Raise your glass" in text


def test_a_flag_is_shown_in_the_words_that_the_story_has_for_its_value(tmp_path):
    world = fete(tmp_path) / "world"
    edit(world / "story.yaml", "[You wash up.]", '["You ate {flag.ate}."]')
    (world / "words.yaml").write_text("flag_words: {ate: {well: like a bishop}}")
    game = play(tmp_path, "smell", "north")
    assert "You ate like a bishop." in game.do("1").text
    assert game.get("flag.ate") == "well"
