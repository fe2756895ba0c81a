"""Small sums, small changes and corrections come out in proportion."""

from itertools import pairwise

import pytest

from kinfolk import WhatIf
from kinfolk.simulate.corrections import answers_of, corrected

BAKERY = {"world_description": "A bakery.", "rules_or_context": ["A loaf costs £2."]}
SEGMENTS = [{"name": name, "description": "Regulars."} for name in ("Writers", "Families")]


def what_if(words, runs=2, **keys):
    return WhatIf({**BAKERY, "proposed_change": words, **keys}, runs=runs)


@pytest.mark.parametrize(
    ("words", "price"),
    [
        ("We raise the price by 10p.", 0.05),
        ("We raise the price by 10 cents.", 0.05),
        ("We raise the price by £0.10.", 0.05),
        ("We cut the price by 50p.", -0.25),
        ("A roll goes up from 80p to £1.", 0.25),
        ("The price of a roll falls from £1 to 80 pence.", -0.2),
    ],
)
def test_small_change_is_hundredths(words, price):
    assert what_if(words).blueprint.change.price == pytest.approx(price)


@pytest.mark.parametrize(
    ("world", "brand"),
    [
        ("A bakery called Crumbs on a high street.", "Crumbs"),
        ("A barber's shop called Sharp & Sons.", "Sharp & Sons"),
        ("A bakery named 'The Warm Loaf'.", "The Warm Loaf"),
    ],
)
def test_a_business_goes_by_the_name_that_it_is_given(world, brand):
    assert what_if("We raise prices.", world_description=world).blueprint.brand == brand


@pytest.mark.slow
def test_the_dearer_it_is_the_less_it_is_liked():
    prices = (-0.2, -0.05, 0.05, 0.1, 0.2)
    reports = [what_if("Prices.", 6, change={"price": p}).report(remedies=False) for p in prices]
    assert all(one["opinion"] > other["opinion"] for one, other in pairwise(reports))
    assert reports[0]["drivers"][0]["what"] == "the lower price"


@pytest.mark.parametrize("preset", ["cheap-rival", "logo-change", "no-lies", "price-hike"])
def test_answers_that_agree_with_the_reading_leave_it_whole(preset):
    before = WhatIf(preset).blueprint
    after = corrected(before, answers_of(before))
    assert (after.change, after.target_segments) == (before.change, before.target_segments)


def test_one_segment_can_gain_where_the_rest_lose():
    ban = what_if("Laptops are banned.", target_segments=SEGMENTS, duration_days=20)
    ban.correct("worse", contrary=["Families"])
    writers, families = ban.report(remedies=False)["segments"].values()
    assert writers["opinion"] < writers["unchanged_opinion"]
    assert families["opinion"] > families["unchanged_opinion"]


def test_nobody_speaks_of_a_change_that_was_not_made_and_undoing_it_does_nothing():
    same = what_if("The sign is repainted.", duration_days=20)
    same.correct("the same")
    same.fork(5, "undo")
    report = same.report()
    assert "nothing better or worse" in report["summary"]
    assert report["forks"][0]["shares"] == report["shares"]
    said = [quote.words for quote in same.society.record.feed]
    assert said and not any(same.blueprint.called in words.lower() for words in said)
