"""What the game says about itself, with light scaffolding and with full."""

import re

import pytest

from fete import fete, play
from kinfolk import Game


@pytest.fixture(scope="module")
def light(tmp_path_factory):
    return fete(tmp_path_factory.mktemp("light"), light=True)


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    return fete(tmp_path_factory.mktemp("full"))


@pytest.mark.parametrize("line", ["talk to bob", "give almanac to bob", "Bob, thank you"])
def test_a_command_for_someone_elsewhere_walks_there(light, full, line):
    game = play(light, "take almanac")
    assert "Bob: " in game.do(line).text
    assert game.get("room.player") == "shed"
    assert "isn't here" in play(full, "take almanac").do(line).text


def test_nobody_is_walked_to_for_nothing(light):
    game = play(light)
    game.do("promise bob")
    game.do("examine bob")
    assert game.get("tick") == 0


def test_small_gains_of_trust_go_unremarked_and_losses_do_not(light, full):
    assert "trusts you" in play(full).do("praise ann").text
    assert "trusts you" not in play(light).do("praise ann").text
    assert "trust you less" in play(light).do("insult ann").text


def test_a_note_on_what_to_type_comes_three_times(light, full):
    for story, times in ((light, 3), (full, 6)):
        game = play(story)
        walks = (game.do(f"go to {room}").text for room in ("shed", "hall") * 3)
        assert sum("by way of" in text for text in walks) == times


def test_a_secret_is_not_charged_in_company_by_accident(light):
    game = play(light)
    game.set("flag.saw_ticket", True)
    game.set("room.bob", "hall")
    assert "Ann and Cy would hear" in game.do("confront bob").text
    assert game.get("secret.bob") == "suspected"
    game.do("2")
    assert game.get("secret.bob") == "exposed"


@pytest.mark.parametrize("command", ["why ann", "why", "standing"])
def test_figures_come_only_on_request(light, command):
    game = play(light, "call council", "offer stewarding", "call vote", "wait")
    words, figures = (game.do(line).text for line in (command, f"{command} in figures"))
    assert "Ann" in words and not re.search(r"\d\.\d", words)
    assert "Ann" in figures and re.search(r"\d\.\d", figures)


def test_a_move_in_council_reprints_only_what_it_changed(light, full):
    opening = ("call council", "ask ann what it would take")
    again = play(light, *opening).do("wait").text
    assert "moves left" in again and "On the table" not in again and "Call the vote" not in again
    assert "Call the vote" in play(light, *opening).do("look").text
    assert "Call the vote" in play(full, *opening).do("wait").text
    assert "On the table" in play(light, *opening).do("offer stewarding").text


def test_the_menu_says_when_an_offer_would_be_refused(light):
    game = play(light, "call council", "ask ann what it would take")
    assert "your word" not in game.do("look").text
    game.set("trust.ann", 0.05)
    assert "(your morning). Ann would not take your word" in game.do("look").text


def test_waiting_is_never_met_with_nothing():
    game = Game.new(seed=1)
    assert all(game.do("wait").text for _ in range(30))


def test_a_promise_is_recalled_once_before_it_falls_due():
    game = Game.new(seed=1)
    game.do("help ines. promise ines")
    texts = [game.do("wait").text for _ in range(20)]
    warned = [at for at, text in enumerate(texts) if "You told Ines that you would" in text]
    broken = [at for at, text in enumerate(texts) if "come and gone" in text]
    assert len(warned) == 1 and warned[0] < broken[0]


def test_words_for_someone_elsewhere_are_not_taken_by_whoever_is_here(light):
    game = play(light, "talk to ann")
    assert game.do("ask bob to apologise to ann").action == "ask bob to apologise to ann"


def test_a_question_about_apologies_is_no_apology(light):
    game = play(light, "insult ann")
    assert not game.do("Ann, what kind of apology would work on Bob?").action.startswith("apol")
    assert game.do("Ann, can you forgive me?").action.startswith("apologise")


def test_evidence_for_someone_elsewhere_is_not_spent_on_whoever_is_here(light):
    game = play(light, "examine almanac", "talk to ann")
    assert game.do("tell bob about the forecast").action.startswith("persuade bob")


def test_a_pronoun_in_a_question_does_not_change_who_is_asked(light):
    game = play(light, "talk to cy", "talk to ann")
    game.do("ask bob where he was on wednesday night")
    assert game.get("room.player") == "shed"


def test_townsfolk_are_listed_only_with_the_full_description():
    game = Game.new(seed=1)
    game.set("chapter", 2)
    assert "guidebook is here" in game.do("go to east wing").text
    assert "guidebook is here" not in game.do("west. east").text
    assert "guidebook is here" in game.do("look").text
