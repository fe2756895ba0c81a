"""Everything that may help toward an ending, found by working back from it."""

from collections.abc import Iterator

from kinfolk.plot.formulas import Formula, InReach, Test, all_of, leaves
from kinfolk.plot.prospects import Prospects, ways_to


def ending_is(name: str) -> Test:
    return Test(f"ending == {name}")


def wants(prospects: Prospects, ending: str) -> list[Test]:
    """The nearest to the ending first. What holds already is not worked back from."""
    found = [ending_is(ending)]
    for test in found:
        if bool(prospects.view.value(test.text)) == test.wanted:
            continue
        for cause in filter(prospects.happened.__contains__, ways_to(prospects.story, test)):
            tests = _tests(prospects, all_of(cause.needs, cause.helped_by))
            found += [new for new in dict.fromkeys(tests) if new not in found]
    return [test for test in found if prospects.allows(test)]


def _tests(prospects: Prospects, tree: Formula) -> Iterator[Test]:
    for leaf in leaves(tree):
        if isinstance(leaf, InReach):
            yield from _tests(prospects, prospects.spelled_out(leaf))
        else:
            yield leaf
