"""Conditions, sums, and paths in prose."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kinfolk import Game, KinfolkError
from kinfolk.checks.loader import inspect_story
from staging import story_from

WORLD = """
id: t
title: T
start: a
rooms:
  a: {name: the attic, text: Dust., exits: {down: day}}
  day: {name: the day room, text: Sun., exits: {up: a}}
things:
  key: {name: a key, at: player, text: Brass.}
  cup: {name: a cup, at: a, text: Tin.}
"""
ANN = "name: Ann\ntext: Tall.\ntrust: 0.4\nschedule: [{at: '08:00', room: a, doing: sewing}]\n"
FLAGS = {"guess": 3, "code": 3, "half": 0.5, "song": "rock and roll", "pin": "0451"}
FLAGS |= {"when": "day", "score": "2-1", "at": "12:30", "site": "www.example", "who": "mary-jane"}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    game = Game.new(1, story_from(tmp_path_factory.mktemp("story"), WORLD, ann=ANN))
    for flag, value in FLAGS.items():
        game.set(f"flag.{flag}", value)
    return game


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("flag.guess == flag.code", True),
        ("flag.guess != flag.code", False),
        ("flag.guess > flag.half", True),
        ("flag.guess + 2 * flag.code", 9),
        ("(flag.guess + 2) * flag.code", 15),
        ("flag.guess - 1 - 1", 1),
        ("-flag.guess / 2", -1.5),
        ("flag.guess-1 == 2", True),
        ("trust.ann > \N{MINUS SIGN}0.5", True),
        ("trust.ann + 0.2 == 0.6", True),
        ("has.key and not has.cup", True),
        ("has.cup or has.key and crisis", False),
        ("(has.cup or has.key) AND NOT crisis", True),
        ("not flag.guess == 4", True),
        ("has.key + has.cup + flag.unset", 1),
        ("room.player == room.ann", True),
        ("at.cup == room.player and room.player == A", True),
        ("a == room.player", True),
        ("flag.guess == day + 2", True),
        ("flag.guess == day", False),
        ("flag.guess > day", True),
        ("flag.guess / 0", None),
        ("flag.guess / 0 > 1 or flag.song + 1 < 1", False),
        ("flag.song == 'rock and roll' and has.key", True),
    ],
)
def test_an_expression_comes_to_its_value(game, text, value):
    found = game.get(text)
    assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("phase == day", True),
        ("room.player == day", False),
        ("flag.when == day", True),
        ("flag.when == (day)", False),
        ("flag.unset == crisis", False),
        ("flag.unset == tick", False),
        ("flag.unset == 0", True),
        ("flag.song == rock and roll", True),
        ("flag.song != rock", True),
        ("flag.pin == 0451", True),
        ("flag.pin == 451", False),
        ("flag.score == 2-1", True),
        ("flag.at == 12:30", True),
        ("flag.who == mary-jane", True),
        ("flag.site == www.example", True),
        ("ending == none", True),
    ],
)
def test_words_that_are_no_path_are_text(game, text, value):
    assert game.get(text) is value


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("has.key and crisys", "no path 'crisys'. Did you mean 'crisis'"),
        ("flag.guess == flg.code", "Did you mean 'flag.code'"),
        ("flag.guess == 3 and trust.anne > 0", "Did you mean 'trust.ann'"),
        ("turst.ann == 0.5", "Did you mean 'trust.ann'"),
        ("trust.ann = 1", "Use == to compare"),
        ("has.key && has.cup", "Write 'and'"),
        ("(has.key", "it ends where ')' should be"),
        ("has.key has.cup", "where an operator"),
        ("0 < trust.ann < 1", "compares three things"),
        ("trust.ann > high", "> needs a number, and 'high' is not one"),
        ("room.player + 1 > 0", "'room.player' is not one"),
        ("room.player == atic", "cannot be 'atic'"),
        ("room.player == a or day_room", "no path 'day_room'"),
        ("__import__('os')", "is not a condition"),
        ("(" * 100 + "tick" + ")" * 100, "nested past the limit"),
        ("not " * 100 + "crisis", "nested past the limit"),
        ("1+" * 500 + "1", "past the limit of 400"),
        ("", "is not a condition"),
    ],
)
def test_a_bad_expression_names_its_fault(game, text, complaint):
    with pytest.raises(KinfolkError) as error:
        game.get(text)
    assert complaint in str(error.value)


def test_the_longest_expression_is_worked_out(game):
    assert game.get("1+" * 199 + "1") == 200


PIECES = [
    "(",
    ")",
    "not",
    "and",
    "or",
    "+",
    "-",
    "*",
    "/",
    "==",
    "!=",
    "<",
    ">=",
    "0",
    "9e307",
    "x",
    "'",
    "flag.guess",
    "flag.song",
    "room.ann",
    "day",
]


@given(st.lists(st.sampled_from(PIECES), max_size=9))
def test_any_text_gives_a_value_or_a_clear_error(game, pieces):
    try:
        assert isinstance(game.get(" ".join(pieces)), bool | int | float | str | None)
    except KinfolkError as error:
        assert str(error).strip().endswith((".", "?"))


def test_expressions_serve_in_a_story(tmp_path):
    responses = """
responses:
  - {verb: wait, then: {flags: {guess: 3, code: 3}}, text: Both are 3.}
  - {verb: jump, when: flag.guess == flag.code and (flag.code > 2 or has.cup), text: EQUAL}
"""
    game = Game.new(1, story_from(tmp_path, WORLD + responses))
    assert "EQUAL" not in game.do("jump").text
    assert "EQUAL" in game.do("wait. jump").text


def test_check_sees_each_flag_in_a_condition_and_warns_of_words_that_look_like_one(tmp_path):
    responses = """
responses:
  - {verb: wait, then: {flags: {hat: red}}}
  - {verb: jump, when: has.key and flag.hat != flag.coat}
  - {verb: sing, when: flag.hat == red or blue}
"""
    found = inspect_story(story_from(tmp_path, WORLD + responses))
    assert [fault.split(": ", 1)[1][:24] for fault in found.faults] == ["The flag 'coat' is read "]
    assert "'red or blue' is taken as one piece of text" in found.source.warnings[0]


PROSE = """
opening: "Coins: {flag.coins}. Hat: [{flag.hat}]. Day {day}, at {www.example}."
clues: [{text: "clue {flag.coins}"}]
leads: [{text: "lead {flag.coins}"}]
timers: {kettle: {starts: 1, text: "kettle {flag.coins}"}}
scenes: {boast: {when: flag.coins == 2.5, text: {one_of: "scene {flag.coins}"}}}
responses:
  - {verb: jump, text: "before {flag.coins}", then: {add: {coins: 2.5}, flags: {hat: red}}}
  - {verb: take, after: true, text: "{thing}, and hat {flag.hat}"}
"""


def test_a_path_is_filled_in_any_prose_and_its_value_stays_text(tmp_path):
    world = WORLD.replace("Dust.", '"room {flag.coins}"').replace("Tin.", '"cup {flag.coins}"')
    ann = ANN + 'lines: {talk: "({name} counts {flag.coins}.) talk {trust.ann}"}\n'
    ann += 'topics: {key: "topic {flag.coins}"}\n'
    story = story_from(tmp_path, world + PROSE, ann=ann)
    (story / "mechanics").mkdir()
    (story / "mechanics" / "words.yaml").write_text('phrases: {dropped: "drop {flag.coins}"}')
    game = Game.new(1, story)
    assert "Coins: 0. Hat: []. Day 1, at {www.example}." in game.do("recap").text
    game.set("flag.hat", "{tick} {thing}")
    assert "cup, and hat {tick} {thing}" in game.do("take cup").text
    said = game.do("jump. talk to ann. ask ann about key. l. x cup. drop cup. journal").text
    assert "before 0" in said and "Ann counts 2.5." in said and "talk 0.4" in said
    for place in ("scene", "kettle", "topic", "room", "cup", "drop", "clue", "lead"):
        assert f"{place} 2.5" in said


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("Dust.", '"{trust.anne}"', "Did you mean 'trust.ann'"),
        ("Dust.", '"{coins}"', "Nothing fills the placeholder {coins}"),
        ("Dust.", '"{flag.coins}"', "The flag 'coins' is read here, but nothing sets it"),
        ("the attic", '"attic {tick}"', "is not filled in a 'name'"),
    ],
)
def test_check_finds_a_placeholder_that_would_not_be_filled(tmp_path, old, new, complaint):
    found = inspect_story(story_from(tmp_path, WORLD.replace(old, new), ann=ANN))
    assert complaint in " ".join((*found.faults, *found.source.warnings))
