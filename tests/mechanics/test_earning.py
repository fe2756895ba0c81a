import pytest
from pytest import approx

from kinfolk.state.events import Speech
from staging import (
    PEOPLE,
    alone_with,
    endless,
    events,
    moved,
    only_with,
    state,
    tete_a_tete,
)


def test_twenty_compliments_earn_less_than_one_favour():
    game = alone_with("marcus", 0.5)
    favour = moved(game.fork().do("help marcus"), "marcus", "help")
    gains = [
        moved(tete_a_tete(game, "marcus", "praise marcus"), "marcus", "praise") for _ in range(20)
    ]
    assert (gains[0], favour) == (0.03, 0.12)
    assert sum(gains) < favour / 2


@pytest.mark.parametrize(
    ("who", "cause", "delta", "kept"),
    [
        ("celeste", "gift", 0.1, False),
        ("ines", "wrong_gift", -0.03, True),
        ("dex", "token", 0.01, False),
    ],
)
def test_a_gift_suits_some_people_and_not_others(who, cause, delta, kept):
    game = alone_with(who)
    game.set("has.champagne", True)
    assert moved(game.do(f"give champagne to {who}"), who, cause) == delta
    assert game.get("has.champagne") is kept


def test_a_thing_given_to_the_wrong_person_can_be_had_back_but_a_present_cannot():
    game = alone_with("celeste")
    for thing in ("secateurs", "scarf"):
        game.set(f"has.{thing}", True)
        tete_a_tete(game, "celeste", f"give {thing} to celeste")
        game.do(f"take {thing}")
    assert game.get("has.secateurs") and not game.get("has.scarf")


def test_a_promise_kept_on_its_last_tick_earns_more_than_plain_help():
    game = alone_with("ines")
    game.do("help ines")
    assert "by 12:40" in tete_a_tete(game, "ines", "promise ines").text
    assert (
        "To Ines, to bring her the shoebox from the storeroom: by 12:40" in game.do("journal").text
    )
    for _ in range(11):
        game.do("wait")
    game.set("has.shoebox", True)
    assert moved(tete_a_tete(game, "ines", "give shoebox to ines"), "ines", "promise_kept") == 0.15
    assert "storeroom: kept" in game.do("journal").text


def test_only_what_was_asked_for_can_be_promised():
    game = alone_with("ines")
    assert "isn't waiting on a promise" in game.do("promise ines").text
    assert game.get("tick") == 0


def confessed():
    game = alone_with("celeste", 0.9)
    game.set("flag.saw_contract", True)
    game.do("confront celeste")
    tete_a_tete(game, "celeste", "promise celeste")
    return game


def test_a_promise_is_about_whatever_was_asked_last():
    game = alone_with("celeste", 0.9)
    game.set("flag.saw_contract", True)
    game.do("confront celeste")
    assert "wants you to" in tete_a_tete(game, "celeste", "talk to celeste").text
    for kinds in (["need"], ["need", "secret"]):
        tete_a_tete(game, "celeste", "promise celeste")
        assert [promise.kind for promise in state(game).promises.values()] == kinds


def test_a_secret_kept_for_a_day_is_rewarded():
    game = confessed()
    assert [moved(game.do("wait"), "celeste", "secret_kept") for _ in range(36)] == [0] * 35 + [
        0.15
    ]


def test_a_secret_told_hurts_only_when_its_owner_learns_of_it():
    game = confessed()
    turn = tete_a_tete(game, "dex", "tell dex about celeste's secret")
    assert moved(turn, "dex", "gossip", "celeste") < 0
    assert moved(turn, "celeste", "broken_confidence") == 0
    assert "keep her secret: broken" in game.do("journal").text
    later = [game.do("wait") for _ in range(40)]
    assert sum(moved(turn, "celeste", "broken_confidence") for turn in later) == -0.35
    assert sum(moved(turn, "celeste", "secret_kept") for turn in later) == 0


def test_a_secret_that_has_not_been_found_cannot_be_told():
    game = alone_with("dex")
    assert "nothing that would be news" in game.do("tell dex about celeste's secret").text
    assert game.get("tick") == 0


def test_an_apology_gives_back_part_of_a_recent_loss_once():
    game = alone_with("dex", 0.8)
    loss = moved(game.do("confront dex"), "dex", "confront")
    returns = [
        moved(tete_a_tete(game, "dex", "apologise to dex"), "dex", "apology") for _ in range(2)
    ]
    assert returns == approx([-0.4 * loss, 0])


def test_comfort_counts_only_for_someone_upset_by_somebody_else():
    game = alone_with("dex")
    assert moved(game.do("comfort dex"), "dex", "comfort") == 0
    tete_a_tete(game, "dex", "insult dex")
    assert moved(tete_a_tete(game, "dex", "comfort dex"), "dex", "comfort") == 0
    game = alone_with("dex")
    while "upset" not in only_with(game, "dex").do("examine dex").text:
        only_with(game, "celeste", "ines", "felix").do("wait")
        assert game.get("tick") < 300
    game.set("trust.dex", 0.5)
    assert moved(game.do("comfort dex"), "dex", "comfort") == 0.08


def test_thanks_count_most_after_a_confidence():
    game = alone_with("marcus")
    game.do("ask marcus about the will")
    assert [
        moved(tete_a_tete(game, "marcus", "thank marcus"), "marcus", "thanks") for _ in range(2)
    ] == [0.04, 0]


def test_a_favour_to_one_cousin_irks_another():
    game = endless()
    game.set("tick", 12)
    game.set("room.player", "hall")
    game.set("has.floor_plans", True)
    tete_a_tete(game, "celeste", "give floor plans to celeste")
    assert "Ines and Dex won't like it" in tete_a_tete(game, "celeste", "help celeste").text
    turn = only_with(game, "celeste", "ines").do("help celeste")
    assert (moved(turn, "celeste", "help"), moved(turn, "ines", "irked")) == (0.12, -0.06)


@pytest.mark.parametrize("who", PEOPLE)
@pytest.mark.parametrize(
    ("verb", "trust"), [("talk to", 0.9), ("praise", 0.2), ("talk to", -0.9), ("confront", 0.9)]
)
def test_no_line_comes_twice_within_ten_exchanges(who, verb, trust):
    game, exchanges = endless(), []
    for _ in range(25):
        game.set(f"trust.{who}", trust)
        tete_a_tete(game, who, f"{verb} {who}")
        lines = {speech.line for speech in events(game, Speech) if speech.who == who} - {""}
        assert not any(lines & earlier for earlier in exchanges[-9:])
        exchanges.append(lines)
    assert any(exchanges)
