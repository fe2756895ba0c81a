"""Everything that may help toward an ending, found by working back from it."""

from collections.abc import Iterable, Iterator

from kinfolk.plot.formulas import Formula, InReach, Test, all_of, leaves, trial_of
from kinfolk.plot.prospects import Prospects, ways_to


def ending_is(name: str) -> Test:
    return Test(f"ending == {name}")


def wants(prospects: Prospects, ending: str) -> list[Test]:
    return _worked_back(prospects, [ending_is(ending)], most_ways=None)


def quickest_steps(prospects: Prospects, goals: Iterable[Test]) -> list[Test]:
    """By only the soonest way to each."""
    return _worked_back(prospects, goals, most_ways=1)


def _worked_back(prospects: Prospects, goals: Iterable[Test], most_ways: int | None) -> list[Test]:
    """The nearest to the goals first. What holds already is not worked back from."""
    found, order = list(goals), {cause: at for at, cause in enumerate(prospects.happened)}
    for test in found:
        if bool(prospects.view.value(test.text)) == test.wanted:
            continue
        steps = list(_to_put_down(prospects, test))
        ways = [cause for cause in ways_to(prospects.story, test) if cause in order]
        if most_ways:
            ways = sorted(ways, key=order.__getitem__)[:most_ways]
        for cause in ways:
            steps += _tests(prospects, all_of(cause.needs, cause.helped_by))
        found += [step for step in dict.fromkeys(steps) if step not in found]
    return [test for test in found if prospects.allows(test)]


def _to_put_down(prospects: Prospects, test: Test) -> Iterator[Test]:
    """No cause stands for leaving a thing somewhere, which takes having it first."""
    for path in trial_of(prospects.story, test.text).paths:
        head, _, thing = path.partition(".")
        if head == "at":
            yield Test(f"has.{thing}")


def _tests(prospects: Prospects, tree: Formula) -> Iterator[Test]:
    for leaf in leaves(tree):
        if isinstance(leaf, InReach):
            yield from _tests(prospects, prospects.spelled_out(leaf))
        else:
            yield leaf
