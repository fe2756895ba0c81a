import pytest

from kinfolk.chance import Dice
from kinfolk.checks.loader import bundled_story
from kinfolk.simulate.briefs import load_brief
from kinfolk.simulate.runs import Run
from kinfolk.story.schema.town import MARKET_METRICS
from kinfolk.town.blueprint import blueprint_of
from kinfolk.town.citizen_actions import carry_out
from kinfolk.town.citizens import CitizenTraits
from kinfolk.town.days import live_a_day
from kinfolk.town.dissent import stir
from kinfolk.town.society import EVERYONE, Society

RULES = bundled_story().rules.town


def society(preset="logo-change", **changes):
    return Society(blueprint_of(load_brief(preset).model_copy(update=changes), RULES), RULES, 1)


def test_the_starting_metrics():
    assert list(society().metrics[EVERYONE].values.items()) == [
        *{
            "stability": 0.5,
            "prosperity": 0.5,
            "trust": 0.5,
            "freedom": 0.5,
            "conflict": 0.2,
        }.items(),
        *zip(MARKET_METRICS, (0.5, 0.5, 0, 0.2, 0), strict=True),
    ]


@pytest.mark.parametrize("population", [25, 100])
@pytest.mark.parametrize(
    ("action", "effects"),
    {
        "recommend": (0.01, 0.02, 0.03, -0.01, 0.01),
        "purchase": (0.02, 0.01, 0.01, -0.02, 0.03),
        "abandon": (-0.05, -0.03, 0.02, 0.05, -0.02),
        "compare": (0, 0, 0.02, 0, 0),
        "protest": (-0.03, -0.02, 0.03, 0.03, -0.01),
        "comply": (0.01, 0.01, 0, -0.01, 0.02),
        "defect": (-0.04, -0.02, 0.01, 0.04, -0.02),
    }.items(),
)
def test_each_action_moves_the_metrics_by_its_row_scaled_for_the_population(
    action, effects, population
):
    town = society(population=population)
    live_a_day(town)
    values = town.metrics[EVERYONE].values
    values.update(dict.fromkeys(values, 0.5))
    carry_out(town, town.citizens[0], action, Dice(0, 0, 0))
    assert [values[m] - 0.5 for m in MARKET_METRICS] == pytest.approx(
        [e * 25 / population for e in effects]
    )


def test_the_default_ranges_and_traits():
    assert CitizenTraits() == (0.5,) * 9
    assert {name: list(kind.traits.values()) for name, kind in RULES.segments.items()} == {
        "loyalist": [(0.8, 1.0), (0.1, 0.3), (0.3, 0.5), (0.2, 0.4)],
        "first_time_buyer": [(0.1, 0.3), (0.5, 0.7), (0.6, 0.8), (0.4, 0.6)],
        "enthusiast": [(0.4, 0.6), (0.2, 0.4), (0.2, 0.4), (0.8, 1.0)],
        "luxury_buyer": [(0.5, 0.7), (0.0, 0.2), (0.5, 0.7), (0.3, 0.5)],
        "skeptic": [(0.0, 0.2), (0.6, 0.8), (0.4, 0.6), (0.1, 0.3)],
        "casual_observer": [(0.1, 0.3), (0.4, 0.6), (0.7, 0.9), (0.3, 0.5)],
    }


@pytest.mark.parametrize(("preset", "count"), [("price-hike", 17), ("no-property", 13)])
def test_every_action_is_taken_and_each_only_where_it_can_be(preset, count):
    town = society(preset, population=100, duration_days=30)

    def check(town, citizen, legal):
        place, alone = town.blueprint.places[citizen.place], len(town.at[citizen.place]) == 1
        assert "purchase" not in legal or place == "commerce"
        assert "compare" not in legal or place in ("public", "social")
        assert "recommend" not in legal or not alone

    list(Run(town).days(check))
    taken = {action for day in town.record.actions for _, action in day}
    of_a_market = {"recommend", "purchase", "abandon", "compare"}
    assert len(taken) == count and taken & of_a_market == (of_a_market if town.market else set())


def gathered(opinion, place):
    town = society(population=4)
    live_a_day(town)
    for citizen in town.citizens:
        town.walk(citizen, place)
        citizen.mind, citizen.sway = type(citizen.mind)(), 0
        town.inform(citizen)
    town.citizens[0].habit = 3 * opinion
    town.citizens[0].reconsider()
    return town, town.citizens[0], town.citizens[1:]


def test_a_purchase_spends_money_and_it_and_abandoning_are_core_memories():
    town, citizen, _ = gathered(1, "the shop")
    means = citizen.has.means
    for action in ("purchase", "abandon"):
        carry_out(town, citizen, action, Dice(0, 0, 0))
    assert citizen.has.means == means - 1
    assert [(m.deed.kind, bool(m.deed.about)) for m in citizen.mind.core] == [
        ("purchase", True),
        ("abandon", True),
    ]


@pytest.mark.parametrize(
    ("action", "place", "way"),
    [
        ("recommend", "home", 1),
        ("compare", "the cafe", -1),
        ("abandon", "the high street", -1),
        ("abandon", "home", 0),
    ],
)
def test_those_who_hear_remember_and_are_moved(action, place, way):
    town, citizen, others = gathered(way or -1, place)
    carry_out(town, citizen, action, Dice(0, 0, 0))
    hearers = [other for other in others if other.mind.working]
    assert bool(hearers) == bool(way) and all(other.sway * way > 0 for other in hearers)


@pytest.mark.parametrize(
    ("metric", "moment"), [("adoption_rate", "second thoughts"), ("churn_risk", "lucky break")]
)
def test_nothing_stays_unanimous_for_more_than_three_rounds(metric, moment):
    town = society()
    for citizen in town.citizens:
        citizen.status = "adopted"
    town.metrics[EVERYONE].values[metric] = 0.86
    for round_ in range(3):
        assert not town.record.moments
        stir(town, Dice(0, round_, 0))
    assert moment in town.record.moments[0][1]
    assert sum(c.status == "neutral" for c in town.citizens) in (
        (2, 3) if "second" in moment else (0,)
    )


def test_where_everyone_agrees_someone_turns_up_who_does_not():
    town, doubter, _ = gathered(-1, "the cafe")
    town.walk(doubter, "home")
    for citizen in town.citizens[1:]:
        citizen.opinion = 0.5
    stir(town, Dice(0, 0, 0))
    assert doubter.place == "the cafe"


def test_a_quiet_society_is_stirred():
    town = society("direct-democracy")
    list(Run(town).days())
    assert any(
        word in what
        for _, what in town.record.moments
        for word in ("brought up", "shortage", "split")
    )
