"""What can and cannot be done in the dark, and what gives light."""

import pytest

from manor import manor


def in_the_cellar(tmp_path, **changes):
    game = manor(tmp_path, **changes)
    assert game.do("d").text.startswith("Darkness")
    return game


@pytest.mark.parametrize(
    "line", ["x bottle", "take bottle", "read note", "open note", "use note", "search", "x note"]
)
def test_nothing_is_seen_or_reached_in_the_dark(tmp_path, line):
    game = in_the_cellar(tmp_path)
    text = game.do(line).text
    assert "Dusty" not in text
    assert "nine" not in text
    assert "Folded" not in text
    assert not game.get("has.bottle")


@pytest.mark.parametrize(
    ("verb", "noun", "line"),
    [("read", "note", "read note"), ("examine", "note", "x note"), ("search", [], "search")],
)
def test_a_response_gives_no_sight_in_the_dark(tmp_path, verb, noun, line):
    game = in_the_cellar(tmp_path, responses=[{"verb": verb, "noun": noun, "text": "Aha."}])
    assert game.do(line).text == "It is too dark to see."


def test_a_response_that_is_written_for_the_dark_fits_there(tmp_path):
    braille = {"verb": "read", "noun": "note", "when": "dark.cellar", "text": "You feel dots."}
    assert in_the_cellar(tmp_path, responses=[braille]).do("read note").text == "You feel dots."


def test_a_lamp_lights_the_room_unless_it_is_shut_in_something(tmp_path):
    game = in_the_cellar(tmp_path)
    game.set("has.lamp", True)
    game.set("has.box", True)
    game.do("put lamp in box")
    assert not game.get("dark.cellar")
    game.do("close box")
    assert game.get("dark.cellar")


def test_a_room_first_entered_in_the_dark_is_described_when_there_is_light(tmp_path):
    game = in_the_cellar(tmp_path)
    game.do("u")
    game.set("has.lamp", True)
    assert "Racks of port." in game.do("d").text


def test_the_room_is_described_again_when_the_light_goes_and_comes(tmp_path):
    game = manor(tmp_path)
    game.do("take box. e. take lamp. w. d")
    assert "too dark" not in game.do("put lamp in box").text
    assert "too dark to see" in game.do("close box").text
    assert "Racks of port." in game.do("open box").text
    assert "Racks of port." not in game.do("examine lamp").text


def test_a_light_that_is_brought_in_behind_the_player_shows_the_room(tmp_path):
    game = manor(tmp_path, things={"lamp": {"at": "ann"}})
    game.do("d. u. ask ann to follow")
    assert game.do("d").text.count("Racks of port.") == 1
