"""Searching a set piece's choices for the way through that best serves a goal."""

from collections.abc import Iterator, Mapping
from itertools import islice
from random import Random

from kinfolk.council import appeals
from kinfolk.playtest.goal import Goal
from kinfolk.playtest.position import Position
from kinfolk.playtest.vote_search import distance_from_yes
from kinfolk.set_pieces.performance import open_choices

_MOST_WAYS = 150
_A_FORTUNE = 30_000
"""The money that counts for as much as the whole of one person's trust."""


def see_out(position: Position, goal: Goal, aims: Mapping[str, str], rng: Random) -> Position:
    """Through whatever set piece is on, and any that follow it at once."""
    while on := position.view.state.staging:
        ways = islice(_ways(position, on.piece, rng), _MOST_WAYS)
        position = max(ways, key=lambda way: _merit(way, goal, aims, rng))
    return position


def _ways(position: Position, piece: str, rng: Random) -> Iterator[Position]:
    commands = [f"opt for {name}" for name in open_choices(position.view)]
    rng.shuffle(commands)
    for command in (*commands, "wait"):
        after = position.after(command)
        on = after.view.state.staging
        yield from _ways(after, piece, rng) if on and on.piece == piece else (after,)


def _merit(
    way: Position, goal: Goal, aims: Mapping[str, str], rng: Random
) -> tuple[bool, int, float]:
    view = way.view
    state, live = view.state, appeals.live_options(view)
    goodwill = sum(state.trust.values()) + len(state.came_clean) + len(state.known) / 5
    votes = sum(distance_from_yes(view, aim) for aim in aims.values() if aim in live)
    worth = goodwill + state.fund / _A_FORTUNE - votes + rng.random() / 10
    return goal.allows(way), -len(goal.unmet(way)), worth
