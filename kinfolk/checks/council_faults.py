"""Faults in how a story's council is set up: its threshold, resources and measures."""

from collections import Counter
from collections.abc import Iterator

from kinfolk.checks.faults import Fault, keys, one
from kinfolk.council.standing import formula
from kinfolk.errors import KinfolkError
from kinfolk.state.paths import families
from kinfolk.story.pieces import Where
from kinfolk.story.story import Story


def council_faults(story: Story) -> Iterator[Fault]:
    if story.seats and story.votes_needed() > len(story.seats):
        mend = f"Lower it to {len(story.seats)} or less."
        yield Fault(("world", "council_threshold"), f"There are not so many voters. {mend}")
    yield from _resources(story)
    yield from _measures(story)


def _resources(story: Story) -> Iterator[Fault]:
    rule, at = story.rules.council, ("mechanics", "council")
    heads = Counter(head for head, _ in families(story))
    for name in rule.resources:
        if heads[name] > 1:
            yield Fault((*at, "resources", name), f"'{name}' is already a path. Rename it.")
    for key in ("favours_use", "conduct_earns"):
        yield from one((*at, key), getattr(rule, key), rule.resources, "resource")
    for who, seat in story.seats.items():
        for key, amounts in (("starts", seat.starts), ("each_chapter", seat.each_chapter)):
            where: Where = ("npcs", who, "seat", key)
            yield from keys(where, amounts, rule.resources, "resource")
            for name, resource in rule.resources.items():
                if resource.used_up and amounts.get(name, 0) < 0:
                    yield Fault((*where, name), f"'{name}' should be 0 or more.")


def _measures(story: Story) -> Iterator[Fault]:
    rule, at = story.rules.standing, ("mechanics", "standing")
    yield from keys((*at, "leads_by"), rule.leads_by, rule.measures, "measure")
    for kind, points in rule.behaviours.items():
        yield from keys((*at, "behaviours", kind), points, rule.measures, "measure")
    for who, seat in story.seats.items():
        yield from one(("npcs", who, "seat", "measure"), seat.measure, rule.measures, "measure")
    for name, measure in rule.measures.items():
        for key in ("score", "most") if measure.most else ("score",):
            try:
                formula(story, getattr(measure, key))
            except KinfolkError as error:
                yield Fault((*at, "measures", name, key), str(error))
