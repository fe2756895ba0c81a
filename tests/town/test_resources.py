import pytest

from kinfolk.chance import Dice
from kinfolk.checks.loader import bundled_story
from kinfolk.simulate.briefs import load_brief
from kinfolk.town import citizen_urges
from kinfolk.town.blueprint import blueprint_of
from kinfolk.town.citizen_actions import carry_out
from kinfolk.town.days import live_a_day
from kinfolk.town.holdings import Holdings, trade
from kinfolk.town.society import EVERYONE, Society

RULES = bundled_story().rules.town


def pair(preset, place, **changes):
    brief = load_brief(preset).model_copy(
        update={"population": 2, "target_segments": (), **changes}
    )
    town = Society(blueprint_of(brief, RULES), RULES, 1)
    live_a_day(town)
    for citizen in town.citizens:
        town.walk(citizen, place)
        town.inform(citizen)
        citizen.has, citizen.last_did = Holdings(RULES.holdings), {}
    return town, *town.citizens


def appeal(town, citizen, action):
    return next(o.appeal for o in citizen_urges.options(town, citizen) if o.key == action)


@pytest.mark.parametrize(
    ("preset", "names"),
    [
        ("no-lies", ["food", "goods", "influence", "knowledge"]),
        ("no-ports", ["money", "influence", "satisfaction", "information", "loyalty points"]),
    ],
)
def test_a_society_and_a_market_count_different_things(preset, names):
    assert list(pair(preset, "home")[0].holdings(EVERYONE)) == names


def test_a_brief_renames_them_in_order_and_is_told_of_any_left_over():
    town, *_ = pair("no-lies", "home", resources=("water", "fuel"))
    assert town.holdings(EVERYONE) == {"water": 10, "fuel": 10, "influence": 0, "knowledge": 0}
    shuffled = pair("no-lies", "home", resources=("gold", "food"))[0].blueprint.resources
    assert shuffled == ("food", "gold", "influence", "knowledge")
    assert pair("no-lies", "home", resources=tuple("abcde"))[0].blueprint.unread == (
        "the resource 'e'",
    )


def test_the_hungry_want_to_trade_and_buy_food_with_goods():
    town, hungry, other = pair("no-lies", "the market")
    fed = appeal(town, hungry, "trade")
    hungry.has.go_short()
    assert appeal(town, hungry, "trade") == pytest.approx(fed + 0.3)
    trade(hungry.has, other.has, 0)
    assert (hungry.has.food, other.has.food) == (5.125, 8.375)
    assert hungry.has.means + other.has.means == pytest.approx(18.9)


def test_loyalty_points_come_with_buying_hold_people_back_and_go_with_leaving():
    town, citizen, _ = pair("no-ports", "the shop")
    citizen.status, citizen.opinion = "adopted", -0.5
    free = appeal(town, citizen, "abandon")
    carry_out(town, citizen, "purchase", Dice(0, 0, 0))
    assert citizen.has.points == 1 and appeal(town, citizen, "abandon") < free
    carry_out(town, citizen, "abandon", Dice(0, 0, 0))
    assert citizen.has.points == 0


def test_satisfaction_follows_their_own_experience_and_not_what_they_have_heard():
    town, citizen, _ = pair("no-ports", "the shop")
    citizen.habit, citizen.views, citizen.sway = -0.4, {}, 1
    citizen.reconsider()
    keen = appeal(town, citizen, "recommend")
    carry_out(town, citizen, "comply", Dice(0, 0, 0))
    assert citizen.has.satisfaction == pytest.approx(0.44)
    assert appeal(town, citizen, "recommend") < keen


def test_those_who_have_looked_into_it_are_harder_to_talk_round():
    moved = []
    for looks in (0, 10):
        town, speaker, listener = pair("no-ports", "home")
        town.talk = False
        for _ in range(looks):
            carry_out(town, listener, "observe", Dice(0, 0, 0))
        town.talk, speaker.opinion, before = True, 1, listener.sway
        carry_out(town, speaker, "recommend", Dice(0, 0, 0))
        moved.append(listener.sway - before)
    assert 0 < moved[1] < 0.75 * moved[0]
