import pytest

from harbour import speech
from staging import Rehearsal, only_with, state


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("ann, where is bob?", "Bob is right here"),
        ("ann, is bob in the chapel?", "Bob is right here"),
        ("ann, how do I get to the chapel?", "east, then east"),
        ("ann, what are you doing?", "mending a net"),
        ("ann, what do you want?", "to see the mill reopened"),
    ],
)
def test_people_answer_from_the_state(game, typed, answer):
    assert answer in game.do(typed).text


def test_they_know_only_where_they_last_saw_someone_go(game):
    game.do("tell bob to wait in the chapel")
    game.do("wait")
    assert game.get("room.bob") == "chapel"
    text = game.do("ann, where's bob?").text
    assert "the lane" in text and "chapel" not in text


def test_they_say_what_is_wrong_and_what_they_saw_but_keep_secrets(game):
    assert speech(game.do("ann, what's wrong?")) == [("ann", "feeling_fine")]
    game.set("flag.evidence", True)
    game.do("confront ann")
    assert "sank" not in game.do("bob, what happened?").text
    game.do("insult ann")
    assert speech(game.do("ann, are you all right?"))[0] == ("ann", "feeling_upset_by_you")


def test_asking_how_they_will_vote_sounds_out_a_voter():
    game = only_with(Rehearsal.new(seed=1), "ines", "bezalel")
    assert speech(game.fork().do("bezalel, how will you vote?"))[0] == ("bezalel", "no_vote")
    game.do("ines, what would it take?")
    assert "ines" in state(game).sounded


@pytest.mark.parametrize("typed", ["take ann aside", "ann, can we talk in private?"])
def test_privacy_can_be_asked_for_and_lasts(game, typed):
    game.do(typed)
    game.do("wait. wait. wait")
    assert [game.get(f"room.{who}") for who in ("player", "ann", "bob")] == ["shed", "shed", "quay"]


@pytest.mark.parametrize("typed", ["ask bob to leave", "bob, would you mind giving us a minute?"])
def test_someone_sent_away_stays_away_for_a_while_and_then_comes_back(game, typed):
    game.do(typed)
    game.do("wait. wait. wait. wait")
    assert game.get("room.bob") != "quay"
    game.do("wait. wait. wait. wait")
    assert game.get("room.bob") == "quay"


def test_someone_follows_and_then_goes_back_to_their_day(game):
    game.do("ann, come with me")
    game.do("east. east")
    assert game.get("room.ann") == "chapel"
    game.do(". ".join(["wait"] * 8))
    assert game.get("room.ann") == "quay"


def test_a_refusal_has_a_reason_and_costs_nothing(game):
    game.set("trust.ann", 0.0)
    turn = game.do("tell ann to wait in the shed")
    assert speech(turn) == [("ann", "refuses_distrust")]
    assert (game.get("tick"), turn.changes, game.get("room.ann")) == (0, (), "quay")
    busy = Rehearsal.new(seed=1)
    busy.set("trust.marcus", 0.4)
    assert speech(busy.do("marcus, follow me")) == [("marcus", "refuses_busy")]


def test_an_order_that_cannot_be_carried_out_is_refused_and_earns_nothing(game):
    turn = game.do("tell ann to swim to France")
    assert (speech(turn), turn.changes) == ([("ann", "refuses_order")], ())


def test_a_thing_can_be_asked_for(game):
    assert speech(game.fork().do("ask ann for the boots"))[0] == ("ann", "deflect")
    game.do("ask ann for the whistle")
    assert game.get("has.whistle")


def test_someone_can_be_urged_to_apologise_if_there_is_a_quarrel_and_they_care_enough(game):
    def urged():
        return speech(game.do("ann, you should apologise to bob"))[0][1]

    assert urged() == "no_apology_due"
    game.set("trust.bob.ann", 0.1)
    game.set("trust.ann", 0.4)
    assert urged() == "refuses_pride"
    game.set("trust.ann", 0.9)
    game.set("room.bob", "lane")
    assert urged() == "obliges"
    game.do("wait")
    assert game.get("trust.bob.ann") > 0.2


def test_someone_can_be_urged_to_tell_the_others_only_what_they_have_confessed(game):
    game.set("flag.evidence", True)
    assert "not going to be hurried" in game.do("ann, you should tell the others yourself").text
    game.do("take ann aside. confront ann")
    game.set("trust.ann", 0.4)
    assert speech(game.do("ann, tell them yourself")) == [("ann", "refuses_fear")]
    game.set("trust.ann", 0.95)
    game.do("ann, it's time to come clean")
    game.do("wait")
    assert game.get("came_clean.ann") and game.get("secret.ann") == "confessed"
    assert any(memory.deed.kind == "secret" for memory in state(game).minds["bob"].memories)


def test_a_warning_gives_away_no_secret():
    game = only_with(Rehearsal.new(seed=1), "dex")
    game.set("flag.saw_receipt", True)
    for typed in ("warn dex about laszlo", "Dex, watch out for Laszlo"):
        warned = game.fork()
        assert warned.do(typed).action == "warn dex about laszlo"
        assert warned.get("warned.dex.laszlo") and not state(warned).exposed


def test_a_heeded_warning_costs_the_person_warned_against_once(game):
    game.set("trust.ann", 0.9)
    game.do("warn ann about bob. warn ann about bob")
    assert game.get("trust.ann.bob") == pytest.approx(0.45, abs=0.005)
