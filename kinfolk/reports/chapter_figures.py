"""How the voters stand at the end of each chapter, as rows with one figure each."""

from collections.abc import Iterable, Iterator
from itertools import combinations, permutations
from typing import NamedTuple

from kinfolk.mechanics.encounters import Kind, dealings
from kinfolk.narration import chronicle
from kinfolk.state.view import View
from kinfolk.story.schema.chapters import DEADLOCK
from kinfolk.story.story import FEELINGS

DEALINGS: dict[str, Kind] = {"conflicts": "conflict", "alliances": "alliance"}


class Figure(NamedTuple):
    chapter: int
    group: str
    """One of council, trust, feeling, dealings, resource and measure."""
    name: str
    who: str
    toward: str
    value: float


def figures_of(chapter_ends: Iterable[View]) -> Iterator[Figure]:
    before = None
    for number, view in enumerate(chapter_ends, 1):
        for *row, value in _rows(view, before, number):
            yield Figure(number, row[0], row[1], row[2], row[3], round(value, 4))
        before = view


def _rows(
    view: View, before: View | None, number: int
) -> Iterator[tuple[str, str, str, str, float]]:
    seats, decided = view.story.seats, chronicle.entries_of(view, number).values()
    yield "council", "questions", "", "", len(decided)
    yield "council", "carried", "", "", sum(entry.outcome != DEADLOCK for entry in decided)
    yield "council", "fund", "", "", view.state.fund
    for who, other in permutations(seats, 2):
        yield "trust", "trust", who, other, view.trust(who, other)
        yield from (("feeling", f, who, other, view.feeling(f, who, other)) for f in FEELINGS)
    for pair in combinations(seats, 2):
        for name, kind in DEALINGS.items():
            earlier = dealings(before, kind, *pair) if before else 0
            yield "dealings", name, *pair, dealings(view, kind, *pair) - earlier
    for who in seats:
        for name in view.rules.council.resources:
            yield "resource", name, who, "", view.state.resources[f"{name}.{who}"]
        standing = view.state.standing.get(who) if decided else None
        yield from (
            ("measure", n, who, "", score) for n, score in (standing.scores if standing else ())
        )
