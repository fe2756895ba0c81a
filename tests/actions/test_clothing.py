"""Wearing things, and things that will not come off."""

import pytest

from manor import manor

PARTINGS = (
    "remove ring", "drop ring", "drop all", "put ring in box", "put ring on table",
    "put ring on gong", "give ring to bob", "give ring to ann", "help ann",
)  # fmt: skip
SNAPS_BACK = {
    "verb": "take off",
    "after": True,
    "text": "It will not come off for long.",
    "then": {"worn": {"ring": True}},
}


def test_a_thing_is_picked_up_to_be_worn_and_taken_off_to_be_dropped(tmp_path):
    game = manor(tmp_path)
    assert "(first taking the hat)" in game.do("wear hat").text
    assert "a hat (worn)" in game.do("i").text
    assert "(first taking off the hat)" in game.do("drop hat").text
    game.do("take hat")
    assert not game.get("worn.hat")


@pytest.mark.parametrize("curse", [[], [SNAPS_BACK]])
@pytest.mark.parametrize("line", PARTINGS)
def test_what_will_not_come_off_cannot_be_parted_with(tmp_path, line, curse):
    game = manor(tmp_path, responses=curse)
    assert "It will not come off" in game.do(line).text
    assert game.get("worn.ring")


def test_a_favour_can_be_done_with_what_will_come_off(tmp_path):
    game = manor(tmp_path, variables={"cursed": False})
    assert "She pockets it." in game.do("help ann").text


def test_a_response_that_takes_it_off_lets_the_dropping_go_on(tmp_path):
    tug = {"verb": "take off", "text": "You tug it off.", "then": {"worn": {"ring": False}}}
    game = manor(tmp_path, responses=[tug])
    assert "You tug it off." in game.do("drop ring").text
    assert game.get("at.ring") == "hall"


def test_a_thing_stays_on_when_its_dropping_is_refused(tmp_path):
    game = manor(tmp_path, responses=[{"verb": "drop", "text": "Not here."}])
    game.do("wear hat")
    assert game.do("drop hat").text == "Not here."
    assert game.get("worn.hat")


@pytest.mark.parametrize("line", ["drop hat", "take off hat"])
def test_taking_off_may_be_made_to_mean_dropping(tmp_path, line):
    fling = {"verb": "take off", "noun": "hat", "does": {"verb": "drop", "thing": "hat"}}
    game = manor(tmp_path, responses=[fling])
    game.do("wear hat")
    game.do(line)
    assert (game.get("at.hat"), game.get("worn.hat")) == ("hall", False)


def test_a_bare_take_is_not_take_off(tmp_path):
    assert manor(tmp_path).do("take").text == "What do you want to take?"


@pytest.mark.parametrize("line", ["wear all", "put on everything", "put everything on"])
def test_wearing_all_puts_on_only_what_is_there_to_be_worn(tmp_path, line):
    game = manor(tmp_path)
    assert "note" not in game.do(line).text
    assert game.get("worn.hat") and not game.get("has.box")
    assert game.do("wear all").text == "There is nothing to wear."


@pytest.mark.parametrize("line", ["take off all", "take everything off", "remove all"])
def test_taking_off_all_takes_off_what_is_worn_and_picks_nothing_up(tmp_path, line):
    game = manor(tmp_path, variables={"cursed": False})
    game.do("wear hat")
    game.do(line)
    assert not (game.get("worn.hat") or game.get("worn.ring") or game.get("has.box"))
    assert game.do("take off all").text == "There is nothing to take off."
    assert not game.get("has.box")
