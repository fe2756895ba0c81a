"""A shut exit, or a response to `go`, holds for every way of getting about."""

import pytest

from manor import manor

GUARD = {"verb": "go", "noun": "north", "room": "gallery", "text": "A guard says no."}
OPEN = {"open": True}
IN_THE_VAULT = {"bob": {"schedule": [{"at": "08:00", "room": "vault", "doing": "counting"}]}}
WALKS = ("go to vault", "find bob", "n. n", "n. go in", "n. enter vault")


@pytest.mark.parametrize("line", WALKS)
def test_a_shut_exit_stops_every_walk_at_the_door(tmp_path, line):
    game = manor(tmp_path, people=IN_THE_VAULT)
    assert "A grille bars the way." in game.do(line).text
    assert game.get("room.player") == "gallery"


@pytest.mark.parametrize("line", WALKS)
def test_a_response_to_go_stops_every_walk_at_the_door(tmp_path, line):
    game = manor(tmp_path, people=IN_THE_VAULT, variables=OPEN, responses=[GUARD])
    assert "A guard says no." in game.do(line).text
    assert game.get("room.player") == "gallery"


def test_an_exit_opens_when_its_condition_holds(tmp_path):
    game = manor(tmp_path)
    assert "north to the vault (barred)" in game.do("n").text
    game.set("flag.open", True)
    game.do("n")
    assert game.get("room.player") == "vault"


def test_an_exit_to_nowhere_gives_its_excuse_and_is_not_listed(tmp_path):
    game = manor(tmp_path)
    assert game.do("s").text == "It is raining."
    assert "south" not in game.do("exits").text


def test_a_walk_that_is_stopped_ends_the_chain(tmp_path):
    game = manor(tmp_path)
    game.do("go to vault. drop note")
    assert game.get("has.note")


def test_a_walk_takes_another_way_if_there_is_one(tmp_path):
    game = manor(tmp_path, rooms={"study": {"exits": {"north": "vault"}}})
    assert "by way of the study" in game.do("go to vault").text
    assert game.get("room.player") == "vault"


def test_of_two_exits_to_one_room_only_the_shut_one_is_barred(tmp_path):
    game = manor(tmp_path, rooms={"gallery": {"exits": {"up": "vault"}}})
    assert "north to the vault (barred), up to the vault." in game.do("n").text


@pytest.mark.parametrize(("others_pass", "room"), [(False, "hall"), (True, "vault")])
def test_characters_are_stopped_unless_others_pass(tmp_path, others_pass, room):
    posts = [
        {"at": "08:00", "room": "hall", "doing": "sitting"},
        {"at": "08:20", "room": "vault", "doing": "counting"},
    ]
    game = manor(
        tmp_path,
        uses={"autonomy": False},
        people={"bob": {"schedule": posts}},
        rooms={"gallery": {"exits": {"north": {"others_pass": others_pass}}}},
    )
    game.do("z. z. z. z")
    assert game.get("room.bob") == room


@pytest.mark.parametrize("line", ["ask ann to speak to bob", "mediate between ann and bob"])
def test_nobody_is_fetched_through_a_shut_exit(tmp_path, line):
    game = manor(tmp_path, people=IN_THE_VAULT)
    game.set("trust.bob", -0.3)
    game.set("trust.bob.ann", -0.3)
    assert game.do(line).text == "There is no getting to Bob just now."


def test_nobody_is_taken_aside_past_a_response_to_go(tmp_path):
    game = manor(tmp_path, responses=[{"verb": "go", "text": "You are tied up."}])
    game.do("take ann aside")
    assert game.get("room.player") == "hall"


def test_a_walk_heeds_only_the_first_response_that_fits_a_step(tmp_path):
    waved_on = {"verb": "go", "noun": "north", "after": True, "text": "He waves you on."}
    game = manor(tmp_path, variables=OPEN, responses=[waved_on, GUARD])
    game.do("go to vault")
    assert game.get("room.player") == "vault"


def test_an_exit_that_a_response_turns_into_a_longer_walk_can_be_taken(tmp_path):
    onward = {"verb": "go", "noun": "north", "does": {"verb": "go to", "room": "vault"}}
    game = manor(tmp_path, variables=OPEN, responses=[onward])
    game.do("n")
    assert game.get("room.player") == "vault"


def test_a_walk_never_stops_short_without_a_word(tmp_path):
    diverted = GUARD | {"text": [], "does": {"verb": "inventory"}}
    game = manor(tmp_path, variables=OPEN, responses=[diverted])
    assert "no further" in game.do("go to vault").text


DOOR = {"name": "the door", "between": ["gallery", "vault"], "state": "closed", "text": "Oak."}
STUCK = {"verb": "open", "noun": ["door", "box"], "when": "flag.cursed", "text": "It is stuck."}


@pytest.mark.parametrize("line", WALKS)
def test_a_response_to_open_stops_every_walk_at_the_door(tmp_path, line):
    story = {"people": IN_THE_VAULT, "variables": OPEN, "things": {"door": DOOR}}
    game = manor(tmp_path, **story, responses=[STUCK])
    assert "It is stuck." in game.do(line).text
    assert (game.get("room.player"), game.get("state.door")) == ("gallery", "closed")
    game.set("flag.cursed", False)
    game.do("n")
    assert game.get("room.player") == "vault"


@pytest.mark.parametrize("line", ["open box", "search box", "put note in box"])
def test_a_response_to_open_holds_however_the_lid_would_be_lifted(tmp_path, line):
    things = {"door": DOOR, "box": {"state": "closed"}}
    game = manor(tmp_path, things=things, responses=[STUCK])
    assert game.do(line).text == "It is stuck."
    assert (game.get("state.box"), game.get("has.note")) == ("closed", True)


@pytest.mark.parametrize("line", ["unlock box", "open box", "put ring in box", "use note on box"])
def test_a_response_to_unlock_holds_however_the_key_would_be_turned(tmp_path, line):
    rusted = {"verb": "unlock", "noun": "box", "text": "It has rusted."}
    things = {"box": {"state": "locked", "key": "note"}}
    game = manor(tmp_path, things=things, variables={"cursed": False}, responses=[rusted])
    assert "It has rusted." in game.do(line).text
    assert game.get("state.box") == "locked"


@pytest.mark.parametrize("line", ["open box", "search box", "put note in box"])
def test_what_follows_an_opening_comes_once_however_it_was_opened(tmp_path, line):
    bell = {"verb": "open", "noun": "box", "after": True, "text": "A bell rings."}
    game = manor(tmp_path, things={"box": {"state": "closed"}}, responses=[bell])
    assert game.do(line).text.count("A bell rings.") == 1


def test_a_thing_in_a_bag_is_still_carried(tmp_path):
    way = {"to": "gallery", "when": "not carries.note", "otherwise": "No papers."}
    game = manor(tmp_path, rooms={"hall": {"exits": {"north": way}}})
    assert "No papers." in game.do("take box. put note in box. n").text
    assert not game.get("has.note")
    game.do("drop box. n")
    assert game.get("room.player") == "gallery"
