"""People who follow, arrive late, leave or die."""

import shutil

import pytest

from manor import manor
from staging import ROOT, Rehearsal, edit, finish_council, state, to_council

SUPPER = {
    "title": "Supper",
    "when": "tick >= 1",
    "room": "study",
    "waits": 9,
    "call": "The gong goes.",
    "moments": {"grace": {"script": "They eat."}},
}


def with_dan(tmp_path, **changes):
    game = manor(tmp_path, **changes)
    game.do("take hat. wait")
    assert game.get("room.dan") == "hall"
    return game


def test_a_follower_goes_wherever_the_player_does_while_the_condition_holds(tmp_path):
    game = with_dan(tmp_path)
    assert "Dan is with you." in game.do("e").text
    game.do("drop hat. w")
    assert "Dan is with you." not in game.do("look").text


@pytest.mark.parametrize(
    "line", ["ask dan to wait", "ask dan to leave", "send dan to study", "take ann aside"]
)
def test_a_follower_is_not_to_be_got_rid_of(tmp_path, line):
    assert with_dan(tmp_path).do(line).text == "Dan means to stay with you."


def test_a_follower_does_not_storm_off(tmp_path):
    game = with_dan(tmp_path)
    game.set("trust.dan", -0.9)
    assert not any("storms off" in game.do("confront dan").text for _ in range(8))


def test_a_follower_comes_to_a_set_piece_with_the_player(tmp_path):
    game = with_dan(tmp_path, set_pieces={"supper": SUPPER | {"cast": ["dan"]}})
    assert "Dan" not in game.do("wait").text
    assert game.get("room.dan") == "hall"


def test_a_schedule_brings_someone_in_and_takes_them_away(tmp_path):
    game = manor(tmp_path, uses={"autonomy": False})
    assert game.do("find cat").text == "Cat is nowhere about."
    assert "Cat" not in game.do("topics").text
    assert "Cat comes in." in game.do("z. z. z").text
    game.set("tick", 11)
    assert "Cat leaves." in game.do("z").text
    assert (game.get("room.cat"), game.get("gone.cat")) == ("nowhere", False)


def test_someone_called_to_a_set_piece_waits_there_whatever_their_schedule(tmp_path):
    game = manor(tmp_path, set_pieces={"supper": SUPPER | {"cast": ["cat"]}})
    game.set("tick", 13)
    game.do("z. z")
    assert game.get("room.cat") == "study"


def test_someone_who_has_left_can_be_brought_back(tmp_path):
    game = manor(tmp_path)
    game.do("banish ann. z. z")
    assert game.do("talk to ann").text == "Ann has gone."
    game.do("whistle")
    assert (game.get("room.ann"), game.get("gone.ann")) == ("hall", False)


def test_the_dead_drop_what_they_held_and_stay_dead(tmp_path):
    raising = {"verb": "recall", "then": {"move": {"bob": "hall"}}}
    game = manor(tmp_path, responses=[raising])
    game.do("shoot bob. whistle. z")
    assert game.get("dead.bob and gone.bob and at.pipe == hall and room.bob == nowhere")


@pytest.mark.parametrize(
    "line",
    ["find bob", "why bob", "ask ann to speak to bob", "mediate between ann and bob", "help bob"],
)
def test_nothing_can_be_done_with_the_dead(tmp_path, line):
    game = manor(tmp_path)
    game.set("trust.bob", -0.3)
    game.set("trust.bob.ann", -0.3)
    game.do("shoot bob")
    assert game.do(line).text == "Bob is dead."


def test_a_long_job_is_broken_off_when_its_person_dies(tmp_path):
    game = manor(tmp_path, timers={"poison": {"starts": 2, "then": {"die": "bob"}}})
    game.set("trust.bob", -0.3)
    game.do("apologise to bob")
    assert "Bob is dead." in game.do("make amends to bob").text
    assert game.get("trust.bob") < 0


def test_a_walk_to_someone_who_leaves_ends_with_a_look_round(tmp_path):
    game = manor(tmp_path, timers={"bus": {"starts": 2, "then": {"leave": "dan"}}})
    text = game.do("e. find dan").text
    assert "A gong hangs here." in text
    assert "Dan has gone." in text


def test_a_set_piece_is_called_off_when_one_of_its_cast_dies(tmp_path):
    game = manor(
        tmp_path,
        set_pieces={"supper": SUPPER | {"cast": ["bob"]}},
        timers={"poison": {"starts": 2, "then": {"die": "bob"}}},
    )
    game.do("z. z")
    assert "They eat." not in game.do("e").text
    assert not state(game).called


def test_the_council_leaves_out_those_who_are_away_and_followers_keep_up(tmp_path):
    story = shutil.copytree(ROOT / "examples" / "marrow", tmp_path / "marrow")
    edit(story / "npcs" / "wilf.yaml", "schedule:", "follows: true\nschedule:")
    (story / "npcs" / "zed.yaml").write_text(
        'name: Zed\ntext: Away.\nschedule: [{at: "13:00", room: nowhere}]\n'
    )
    game = finish_council(to_council(Rehearsal.new(1, story)))
    assert game.get("trust.zed") == 0.5
    game.do("continue")
    assert game.get("room.wilf") == game.get("room.player")
    assert game.get("room.zed") == "nowhere"


def test_words_to_nobody_are_not_taken_as_said_to_a_follower(tmp_path):
    game = with_dan(tmp_path)
    game.set("room.ann", "hall")
    game.do("praise dan")
    game.do("bid dan goodbye")
    game.set("room.ann", "hall")
    assert game.do("say thank you so much").action == "thank ann"
