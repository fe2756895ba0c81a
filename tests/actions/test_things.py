"""Containers, doors, locks, stock verbs, and what a story can make of any verb."""

import pytest

from kinfolk import Game
from kinfolk.checks.loader import bundled_story
from manor import manor
from staging import Rehearsal, story_from

WORLD = """
id: house
title: House
start: porch
rooms:
  porch:
    name: the porch
    text: [It is cold., {one_of: [Wind., Rain., Sleet.]}]
    exits: {north: parlour}
    scenery: {gong: Brass.}
  parlour: {name: the parlour, text: It is warm., exits: {south: porch}}
things:
  door: {name: the door, between: [porch, parlour], state: locked, key: key, text: Green.}
  tin: {name: a tin, at: porch, holds: in, state: closed, text: Dented.}
  bag: {name: a bag, at: player, holds: in, text: Canvas.}
  key: {name: a key, at: tin, text: Iron.}
  shelf: {name: the shelf, at: porch, holds: "on", fixed: It is screwed on., text: Pine.}
verbs:
  bong: {commands: ["bong {thing}", "thump {thing}"], help: Sound it., text: "{thing} is silent."}
responses:
  - {verb: bong, noun: gong, when: flag.bongs >= 2, then: {end: deaf}}
  - {verb: bong, noun: gong, text: BONG., then: {add: {bongs: 1}}}
  - {verb: hit, noun: gong, does: {verb: bong, thing: gong}}
  - {verb: take, noun: key, after: true, once: true, text: It is colder than it looks.}
  - {verb: praise, noun: ann, text: "{name} has gone deaf.", takes_time: true,
     then: {move: {ann: parlour}}}
scenes:
  draught: {when: state.door == open, text: A draught gets in.}
endings:
  deaf: {title: Deaf, text: That was one too many.}
  warm: {title: Warm, when: [visited.parlour, at.key == shelf], text: Home.}
"""
ANN = (
    "{name: Ann, text: Tall., schedule: [{at: '08:00', room: porch, doing: waiting}, {at: "
    "'08:20', room: parlour, doing: thawing}]}"
)


@pytest.fixture
def game(tmp_path):
    return Game.new(seed=1, story=story_from(tmp_path, WORLD, ann=ANN))


def test_what_is_shut_away_cannot_be_seen_until_it_is_opened(game):
    assert "can't see that" in game.do("take key").text
    assert "In the tin you can see a key." in game.do("open tin").text
    assert "In a tin you can see a key." in game.do("look").text
    assert "colder than it looks" in game.do("take key from tin").text
    assert "colder" not in game.do("put key in tin. take key").text


def test_a_locked_door_stops_everyone_without_its_key(game):
    for line in ("north", "go to parlour", "open door", "unlock door"):
        assert "needs a key" in game.do(line).text
    assert "(locked)" in game.do("exits").text
    game.do("z. z. z")
    assert (game.get("room.player"), game.get("room.ann")) == ("porch", "porch")
    game.do("open tin. take key")
    assert "does not fit" in game.do("unlock door with bag").text
    assert "You unlock the door with the key. You open the door." in game.do("north").text
    game.do("close door. lock door")
    assert (game.get("room.player"), game.get("state.door")) == ("parlour", "locked")


def test_use_does_the_obvious_thing_and_a_scene_follows_at_once(game):
    assert "A draught gets in" in game.do("use tin. take key. use key. use door").text
    assert game.get("tick") == 0


def test_nothing_goes_inside_itself(game):
    game.do("take tin. put tin in bag")
    assert "no place for it" in game.do("put bag in tin").text
    assert game.get("at.tin") == "bag"


def test_a_story_has_its_own_verb_with_counting_and_an_ending(game):
    assert "bong gong" in game.actions()
    assert game.do("thump tin").text == "A tin is silent."
    assert game.do("bong gong. hit gong").text == "BONG.\n\nBONG."
    assert "one too many" in game.do("bong gong").text
    assert (game.get("ending"), game.do("wait").understood, game.get("tick")) == ("deaf", True, 0)


def test_a_response_takes_the_place_of_a_social_verb(game):
    turn = game.do("praise ann")
    assert "Ann has gone deaf." in turn.text
    assert (game.get("tick"), game.get("room.ann")) == (1, "parlour")
    assert [change.cause for change in turn.changes] == ["decay"]
    assert "isn't here" in game.do("praise ann").text


def test_with_no_chapters_an_ending_comes_as_soon_as_it_holds(game):
    game.do("open tin. take key. n. s. put key on shelf")
    assert game.get("ending") == "warm"


def test_varied_text_varies_with_time_and_not_with_looking(game):
    assert game.do("look").text == game.do("look").text
    assert len({game.do("z. look").text.partition("It is cold. ")[2][:4] for _ in range(15)}) == 3


def test_every_stock_verb_has_a_reply_for_a_thing_a_person_and_nothing():
    game = Game.new(seed=1)
    for spec in bundled_story().rules.verbs.values():
        for form in (form for form in spec.commands if not {*"|["} & {*form}):
            for noun in ("cobbles", "marcus"):
                text = game.do(form.format(thing=noun)).text
                assert text and "{" not in text and "Nothing comes of it" not in text
    assert game.get("tick") == 0


def test_what_someone_holds_can_be_asked_for_in_a_story_with_no_beats(tmp_path):
    world = """
        id: lent
        title: Lent
        start: hall
        rooms: {hall: {name: the hall, text: Plain.}}
        things: {lamp: {name: a lamp, at: ann, text: Brass.}}
    """
    post = "{at: '08:00', room: hall, doing: idling}"
    ann = f"name: Ann\ntext: Kind.\ntrust: 0.9\nschedule: [{post}]"
    game = Rehearsal.new(1, story_from(tmp_path / "story", world, ann=ann))
    assert not game.session.story.converses
    game.do("ask ann for lamp")
    assert game.get("has.lamp")


def test_every_thing_that_is_handled_is_the_thing(tmp_path):
    game = manor(tmp_path, things={"box": {"state": "locked", "key": "note"}})
    assert game.do("unlock box").text == "You unlock the box with the note."
    assert game.do("put note in box").text.endswith("You put the note in the box.")
    assert game.do("smell box").text.startswith("The box")
