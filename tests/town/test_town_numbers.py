"""A writer can change each of the town's numbers, and is told of a bad one."""

from functools import cache

import pytest

from committee import chapter, write
from kinfolk import KinfolkError
from kinfolk.chance import Dice, draw
from kinfolk.checks.loader import load_story
from kinfolk.simulate.briefs import load_brief, stock_town_rules
from kinfolk.town.blueprint import blueprint_of
from kinfolk.town.days import live_a_day
from kinfolk.town.society import Society

brief = cache(load_brief)


def lived(rules):
    town = Society(blueprint_of(brief("price-hike"), rules), rules, 1)
    for _ in range(10):
        live_a_day(town)
    return town


@pytest.fixture
def small_story(tmp_path):
    return write(tmp_path, [chapter("roof")])


def own_rules(story, text):
    (story / "mechanics" / "town.yaml").write_text(f"town:\n  {text}\n")
    return load_story(story).rules.town


def protests(town):
    return sum(n for day in town.record.actions for (_, a), n in day.items() if a == "protest")


def test_a_story_can_add_to_an_urge_and_keep_the_rest_of_it(small_story):
    rules = own_rules(small_story, "urges: {protest: {fear: {always: 1, empathy: 1}}}")
    assert rules.urges["protest"].want == {"confrontational": 0.35}
    assert protests(lived(rules)) == 0 < protests(lived(stock_town_rules()))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("holdings: {wgae: 1}", "Did you mean 'wage'"),
        ("holdings: {comfortable: 0}", "'comfortable' should be greater"),
        ("urges: {vote: {want: {luck: 1}}}", "'luck' should be 'honesty'"),
    ],
)
def test_a_bad_number_is_named_with_its_line(small_story, text, complaint):
    with pytest.raises(KinfolkError, match=f"town.yaml:2: .*{complaint}"):
        own_rules(small_story, text)


@pytest.mark.parametrize("extreme", [min, max])
def test_the_metrics_stay_in_range_with_every_number_at_its_limit(extreme):
    def at_its_limit(section):
        fields = type(section).model_json_schema()["properties"]
        limits = {name: extreme(f["minimum"], f["maximum"]) for name, f in fields.items()}
        return type(section).model_validate(limits)

    rules = stock_town_rules()
    names = ("opinion", "talk", "holdings", "unrest", "resting")
    town = lived(rules.model_copy(update={n: at_its_limit(getattr(rules, n)) for n in names}))
    assert all(0 <= n <= 1 for day in town.record.metrics for m in day.values() for n in m.values())


def test_the_draws_are_those_that_saved_games_were_played_with():
    assert (draw(7, 3, "whim"), Dice(7, 3, 1)()) == (0.47201864071570776, 0.5026868327023112)
