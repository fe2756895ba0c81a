"""What is made of a model's odds on whom a change touches."""

import re

import pytest

from kinfolk.simulate import stakes
from kinfolk.story.schema.town import Brief, Segment

NAMES = ("Walkers", "Drivers", "Cyclists")
SEGMENTS = [Segment(name=name, description="They live here.") for name in NAMES]
BRIEF = Brief(world_description="A town.", rules_or_context=(), proposed_change="A road toll.")


def test_whoever_is_picked_as_hurt_most_comes_first_whatever_its_place(monkeypatch):
    def chances(model, messages):
        asked = messages[0]["content"]
        picked = "Drivers" if "hurt the most" in asked else "Walkers"
        return [(re.search(rf"(\w)\) {picked}", asked)[1], 0.3), ("The", 0.7)]

    monkeypatch.setattr(stakes, "_chances", chances)
    walkers, drivers, cyclists = stakes.touched(None, BRIEF, SEGMENTS, is_welcome=False)
    assert drivers > cyclists > walkers


def test_a_liking_for_the_first_in_a_list_favours_neither_of_two(monkeypatch):
    def chances(model, messages):
        return [("A", 0.9), ("B", 0.1)] if "gains" in messages[0]["content"] else []

    monkeypatch.setattr(stakes, "_chances", chances)
    one, other = stakes.touched(None, BRIEF, SEGMENTS[:2], is_welcome=True)
    assert one == pytest.approx(other)
