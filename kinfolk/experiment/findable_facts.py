"""The facts that a voter could dig up: those that are true in this game, and nobody's secret."""

from collections.abc import Iterator
from functools import lru_cache

from kinfolk.state.paths import expression
from kinfolk.state.view import View
from kinfolk.story.pieces import Where, pieces
from kinfolk.story.schema.common import Condition, Effects
from kinfolk.story.story import Story

_SETTLED = ("variant.", "chapter", "decision.")
"""What holds whatever anyone does today. Any other condition is taken to be a matter of effort."""


def can_be_found(view: View, fact: str) -> bool:
    secrets = filter(None, map(view.hiding, view.story.people))
    if any(fact in secret.given_away_by for secret in secrets):
        return False
    return any(map(view.holds, _ways(view.story).get(fact, ())))


@lru_cache(maxsize=8)
def _ways(story: Story) -> dict[str, list[tuple[Condition, ...]]]:
    """For each place where a fact is learned, the settled conditions of all that it lies within."""
    everything = dict(pieces((story.world, story.people), ()))
    found: dict[str, list[tuple[Condition, ...]]] = {}
    for where, piece in everything.items():
        for fact in piece.learn if isinstance(piece, Effects) else ():
            found.setdefault(fact, []).append(tuple(_settled(story, everything, where)))
    return found


def _settled(story: Story, everything: dict[Where, object], where: Where) -> Iterator[Condition]:
    for length in range(len(where)):
        for condition in getattr(everything[where[:length]], "when", ()):
            paths = expression(story, condition.text).paths
            if all(path.text.startswith(_SETTLED) for path in paths):
                yield condition
