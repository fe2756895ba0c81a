import pytest

from staging import PEOPLE, alone_with, endless, moved, only_with, tete_a_tete


@pytest.mark.parametrize("who", PEOPLE)
def test_amends_lift_anyone_above_zero_whatever_their_resentment_at_a_rising_price(who):
    game, prices = endless(), []
    for _ in range(2):
        game.set(f"trust.{who}", -1)
        game.set(f"resentment.{who}", 1)
        assert f"apologise to {who}" in game.do("journal").text
        assert "apologise first" in tete_a_tete(game, who, f"make amends to {who}").text
        game.do(f"apologise to {who}")
        assert f"make amends to {who}" in game.do("journal").text
        began = game.get("tick")
        assert "crisis is over" in game.do(f"make amends to {who}").text
        assert game.get(f"trust.{who}") > 0
        prices.append(game.get("tick") - began)
    assert prices == [3, 5]


def test_a_go_between_spends_more_of_their_own_trust_the_second_time():
    game, prices = endless(), []
    for _ in range(2):
        game.set("trust.marcus", 0.9)
        game.set("trust.dex", -0.8)
        turn = tete_a_tete(game, "marcus", "ask marcus to speak to dex")
        assert game.get("trust.dex") > 0
        prices.append(moved(turn, "marcus", "interceding"))
    assert prices == [-0.15, -0.25]


def test_a_go_between_must_trust_you():
    game = alone_with("marcus", 0.1)
    game.set("trust.dex", -0.8)
    game.do("ask marcus to speak to dex")
    assert game.get("trust.dex") < -0.8


def test_a_feud_between_two_others_can_be_mended_from_either_end():
    game = alone_with("ines")
    game.set("trust.dex.ines", -0.9)
    assert "mediate between dex and ines" in game.do("journal").text
    game.do("mediate between dex and ines")
    assert game.get("trust.dex.ines") > 0
    assert not game.get("crisis")


@pytest.mark.parametrize("seed", range(4))
def test_there_is_a_way_back_from_the_very_bottom(seed):
    game = endless(seed)
    for who in PEOPLE:
        game.set(f"trust.{who}", -1)
    for who in PEOPLE:
        game.do(f"find {who}")
        game.do(f"apologise to {who}. make amends to {who}")
    assert not game.get("crisis")


def test_a_crisis_changes_every_room_and_who_will_share_one():
    calm = endless()
    calm.set("trust.dex.ines", 0.3)
    crisis = calm.fork()
    crisis.set("trust.marcus", -0.9)
    for room in calm.session.story.rooms:
        for game in (calm, crisis):
            game.set("room.player", room)
        assert calm.do("look").text != crisis.do("look").text

    def snubs(game):
        game.set("room.player", "east_wing")
        only_with(game, "dex", "ines").do("wait")
        game.set("room.ines", "east_wing")
        return "sooner than share a room with Ines" in game.do("wait").text

    assert snubs(crisis) and not snubs(calm)
