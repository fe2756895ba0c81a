"""Giving a secret away by any route, coming clean, and what the seed varies."""

import pytest

from fete import fete, play, with_the_confession
from staging import moved


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    return fete(tmp_path_factory.mktemp("fete"))


@pytest.mark.parametrize(
    "lines",
    [
        ("call council", "cite cup_price"),
        ("call council", "persuade ann to green with cup_price"),
        ("call council", "persuade bob to green with cup_price"),
        ("call council", "expose bob"),
        ("find ann", "persuade ann to green with cup_price"),
        ("find ann", "show ticket to ann"),
        ("find ann", "give ticket to ann"),
        ("find ann", "tell ann about bob's secret"),
    ],
)
def test_a_confidence_is_betrayed_by_any_route(story, lines):
    game = with_the_confession(story)
    for line in lines:
        turn = game.do(line)
    assert game.get("secret.bob == exposed and knowers.bob > 0")
    assert (moved(turn, "bob", "broken_confidence") < 0) == (game.get("phase") == "council")
    assert game.session.view.state.promises["bob.secret"].status == "broken"


def test_it_is_no_betrayal_to_put_it_to_the_owner_alone(story):
    game = with_the_confession(story)
    game.do("persuade bob to green with cup_price")
    game.do("show ticket to bob")
    assert game.get("secret.bob == confessed and knowers.bob == 0")


def test_the_menus_warn_of_a_confidence_and_a_bare_cite_avoids_it(story):
    game = with_the_confession(story)
    game.set("knows.forecast", True)
    assert "the price of the cup (this gives away Bob's secret)" in game.do("call council").text
    game.do("cite")
    assert game.get("secret.bob") == "confessed"


def test_once_they_have_come_clean_it_is_free_to_use(story):
    game = with_the_confession(story)
    assert "Could Bob be brought to?" in game.do("journal").text
    assert "The Cup" in game.do("ask bob to come clean").text
    game.do("1")
    assert game.get("came_clean.bob and knowers.bob == 2")
    game.do("tell ann about bob's secret")
    game.do("call council")
    assert "secret" not in game.do("cite cup_price").text
    assert game.get("secret.bob") == "confessed"


def test_coming_clean_can_go_wrong_and_waits_for_another_day(story):
    game = with_the_confession(story)
    game.do("ask bob to come clean")
    exposed = game.fork()
    game.do("wait")
    assert "tried once today" in game.do("ask bob to come clean").text
    assert game.get("came_clean.bob") is False
    assert moved(exposed.do("2"), "bob", "broken_confidence") < 0
    assert "too late" in exposed.do("ask bob to come clean").text


def test_a_version_of_a_secret_takes_its_place(story):
    game = play(story, "find bob")
    game.set("flag.worse", True)
    game.set("flag.saw_ticket", True)
    assert "I melted it" in game.do("confront bob").text
    game.do("call council")
    assert "Bob melted the cup" in game.do("expose bob").text


@pytest.mark.parametrize(("is_there", "cause"), [(True, "urged_apology"), (False, "conflict")])
def test_a_grudging_apology_goes_wrong_unless_the_player_stands_by(story, is_there, cause):
    game = play(story, "find bob")
    game.set("trust.bob.ann", 0.2)
    game.set("trust.ann.bob", 0.2)
    game.set("trust.bob", 1)
    changes = list(game.do("ask bob to apologise to ann").changes)
    if is_there:
        game.set("room.player", "hall")
    changes += game.do("wait").changes
    assert {c.cause for c in changes if (c.who, c.toward) == ("ann", "bob")} == {cause, "drift"}


def test_the_seed_picks_variants_hiding_places_and_who_digs_in(story):
    games = [play(story, seed=seed) for seed in range(30)]
    assert {game.get("variant.thief") for game in games} == {"ann", "bob", "cy"}
    assert {game.get("hardest") for game in games} == {"ann", "cy"}
    found = {}
    for game in games:
        room = game.get("at.ticket")
        assert f"go to {room}" in game.do("hint. hint").text
        found[room] = game.do(f"go to {room}. search").text
    assert "under a pot" in found["yard"] and "on a nail" in found["shed"]


def test_a_game_from_before_a_variant_was_written_gets_the_first(story):
    game = next(g for s in range(30) if (g := play(story, seed=s)).get("variant.thief != ann"))
    game.session.view.state.variants.clear()
    assert game.get("variant.thief") == "ann"
