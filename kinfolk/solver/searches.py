"""The searches that take turns. Each gives the games that it has ended, and None between them."""

from collections.abc import Iterator

from kinfolk import engine
from kinfolk.actions.verb import Action
from kinfolk.playtest.position import Position
from kinfolk.solver.campaign import campaign
from kinfolk.solver.deadline import Deadline
from kinfolk.solver.pursuit import MANNERS, Pursuit
from kinfolk.solver.sameness import is_exact
from kinfolk.solver.trail import Trail
from kinfolk.story.story import Story

_FIRST_PATIENCE = 100
"""States tried in vain before the next seed. It is doubled once each manner has had its turn."""
_MOST_DOUBLINGS = 12
_SEEDS_USED_UP = 12
_LONGEST_IDLING = 1000

Search = Iterator[Trail | Position | None]


def idling(story: Story, deadline: Deadline) -> Search:
    trail = Trail(engine.begin(story, 0).state)
    for _ in range(_LONGEST_IDLING):
        deadline.check()
        trail = trail.after(story, Action("wait")) or trail
        if trail.state.clock.ending:
            yield trail
            return


def heading_for(story: Story, ending: str, deadline: Deadline) -> Search:
    if story.chapters:
        return campaign(story, ending, deadline)
    if is_exact(story):
        return Pursuit(story, ending, 0, deadline).run()
    return _from_seed_after_seed(story, ending, deadline)


def _from_seed_after_seed(story: Story, ending: str, deadline: Deadline) -> Search:
    seed = used_up = 0
    while used_up < _SEEDS_USED_UP:
        pursuit = Pursuit(story, ending, seed, deadline)
        doublings = min(seed // len(MANNERS), _MOST_DOUBLINGS)
        yield from pursuit.run(_FIRST_PATIENCE * 2**doublings)
        used_up += pursuit.is_used_up
        seed += 1
