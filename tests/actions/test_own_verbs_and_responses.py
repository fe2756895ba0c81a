"""Responses for any verb, which response wins, synonyms, and the keys of a story's own verbs."""

from manor import manor

ACCUSE = {"commands": ["accuse {person}"], "help": "Accuse.", "text": "You point at {name}."}
SHRINE = {"verb": "any", "except": ["go", "look"], "room": "hall", "text": "Not in here."}


def test_a_response_for_any_verb_fits_all_but_those_that_it_spares(tmp_path):
    game = manor(tmp_path, responses=[SHRINE])
    for line in ("take hat", "talk to ann", "i", "shoot bob"):
        assert game.do(line).text == "Not in here."
    assert "A gong" in game.do("look").text
    game.do("go to study")
    assert game.get("room.player") == "study"


def test_responses_that_differ_only_in_what_they_spare_are_each_used_once(tmp_path):
    first = {"verb": "any", "except": "look", "once": True, "text": "One."}
    game = manor(tmp_path, responses=[first, first | {"except": "go", "text": "Two."}])
    assert [game.do("i").text for _ in range(2)] == ["One.", "Two."]


def test_only_the_first_response_fires_even_if_it_comes_after_the_verb(tmp_path):
    after = {"verb": "take", "noun": "hat", "after": True, "text": "It fits."}
    responses = [after, {"verb": "take", "noun": "hat", "text": "Leave it."}]
    for line in ("take hat", "wear hat"):
        game = manor(tmp_path / line, responses=responses)
        text = game.do(line).text
        assert "It fits." in text
        assert "Leave it." not in text
        assert game.get("has.hat")


def test_synonyms_reach_the_verb_and_win_over_stock_words(tmp_path):
    synonyms = {"examine": ["kiss"], "put on": ["perch {thing} atop {second}"]}
    game = manor(tmp_path, synonyms=synonyms)
    assert game.do("kiss hat").text == "Felt."
    game.do("perch note atop table")
    assert game.get("at.note") == "table"


def test_an_accusation_with_a_charge_reaches_the_storys_own_verb(tmp_path):
    game = manor(tmp_path, verbs={"accuse": ACCUSE})
    assert game.do("accuse ann of murder").text == "You point at Ann."


def test_only_a_verb_for_anywhere_reaches_someone_in_another_room(tmp_path):
    game = manor(tmp_path, verbs={"accuse": ACCUSE | {"anywhere": True}})
    assert game.do("accuse dan").text == "You point at Dan."
    assert "isn't here" in game.do("shoot dan").text


def test_a_costly_verb_is_asked_about_when_it_is_a_guess(tmp_path):
    game = manor(tmp_path, verbs={"accuse": ACCUSE | {"costly": True}})
    assert "Do you mean" in game.do("acuse ann").text
    assert "You point at Ann." in game.do("yes").text


def test_only_what_is_held_can_be_shown(tmp_path):
    game = manor(tmp_path, responses=[{"verb": "show", "text": "She gasps."}])
    game.do("give note to bob")
    assert "gasps" not in game.do("show note to ann").text
    assert "gasps" in game.do("show ring to ann").text


def test_no_verb_minds_being_aimed_at_oneself(tmp_path):
    game = manor(tmp_path)
    for line in ("confront me", "accuse me", "ask me about bob"):
        assert "somebody else" in game.do(line).text
