"""Winning someone over, or turning them, in one sitting.

Trust fades, so gifts and favours that are spread over a day may never add up to enough.
"""

from collections.abc import Iterable, Iterator

from kinfolk.plot.formulas import Test, trial_of
from kinfolk.solver.social_moves import social_moves
from kinfolk.solver.trail import Trail
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER, Story

_FEELINGS = ("trust", "mood", "regard", "affection", "respect", "debt", "resentment")
_LONGEST_SITTING = 20


def of_feelings(story: Story, tests: Iterable[Test]) -> dict[Test, str]:
    """Those about what someone feels for the player, each with that person."""
    found = {}
    for test in tests:
        paths = trial_of(story, test.text).bound.paths
        if len(paths) == 1 and paths[0].text.partition(".")[0] in _FEELINGS:
            who, *toward = paths[0].ids
            if toward in ([], [PLAYER]):
                found[test] = who
    return found


def presents_for(story: Story, who: str) -> list[Test]:
    person = story.people[who]
    things = (*person.likes, *(need.bring for need in person.needs.values() if need.bring))
    return [Test(f"has.{thing}") for thing in things]


def courtships(story: Story, trail: Trail, test: Test, who: str) -> Iterator[Trail]:
    """Each way on that brings the test to pass, by warming them or by cooling them."""
    path = trial_of(story, test.text).paths[0]
    gauge = f"trust.{who}" if path.startswith("mood.") else path
    for sign in (1, -1):
        for step in _climb(story, trail, who, gauge, sign):
            if bool(View(story, step.state).value(test.text)) == test.wanted:
                yield step
                break


def _climb(story: Story, trail: Trail, who: str, gauge: str, sign: int) -> Iterator[Trail]:
    def height(step: Trail) -> float:
        return sign * float(View(story, step.state).value(gauge) or 0)

    for _ in range(_LONGEST_SITTING):
        actions = (a for a in social_moves(View(story, trail.state)) if a.person == who)
        onward = filter(None, (trail.after(story, action) for action in actions))
        best = max((step for step in onward if step.state.mode == "day"), key=height, default=trail)
        if height(best) <= height(trail):
            return
        trail = best
        yield trail
