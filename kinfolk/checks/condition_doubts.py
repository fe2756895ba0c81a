"""Warnings of conditions that contradict themselves, or that do not test what they seem to."""

from collections.abc import Iterator
from itertools import groupby

from kinfolk.checks.faults import Fault
from kinfolk.engine import begin
from kinfolk.plot.contents import contents_of
from kinfolk.plot.formulas import AllOf, Test, formula, tests_in, trial_of
from kinfolk.state.view import View
from kinfolk.story.schema.common import Condition
from kinfolk.story.story import Story
from kinfolk.story.values import Value, parse_value, written
from kinfolk.text.templates import listed

_NEAR = 1e-6


def condition_doubts(story: Story) -> Iterator[Fault]:
    for where, together in groupby(contents_of(story).conditions, lambda entry: entry[0][:-1]):
        conditions = [condition for _, condition in together]
        if clash := _contradiction(story, conditions):
            tests = listed([f"'{test}'" for test in clash])
            mend = "Change one, or if either will do, join them with 'or' on one line."
            yield Fault(where, f"{tests} cannot hold at once. {mend}")
        for test in tests_in(formula(story, conditions)):
            declared = story.world.variables.get(test.text.lower().removeprefix("flag."))
            if (
                test.text.lower().startswith("flag.")
                and declared
                and declared.values
                and all(declared.values)
            ):
                mend = f"Compare it, as in '{test.text} == {written(declared.values[0])}'."
                yield Fault(where, f"'{test.text}' always holds, whichever value it has. {mend}")
    opening = View(story, begin(story, 0).state)
    for name, ending in () if story.chapters else story.world.endings.items():
        if ending.when and opening.holds(ending.when):
            message = f"The ending '{name}' holds from the start, so the first move ends the game."
            yield Fault(("world", "endings", name, "when"), f"{message} Change its 'when'.")


def _contradiction(story: Story, conditions: list[Condition]) -> list[Test]:
    """Tests of one path that must all hold, and that no one value passes."""
    tree, by_path = formula(story, conditions), dict[str, list[Test]]()
    for test in tree.parts if isinstance(tree, AllOf) else ():
        if isinstance(test, Test) and len(paths := trial_of(story, test.text).paths) == 1:
            by_path.setdefault(paths[0], []).append(test)
    for path, tests in by_path.items():
        values = [value for test in tests for value in _telling_values(story, test)]
        passing = [
            {
                at
                for at, v in enumerate(values)
                if trial_of(story, t.text).holds({path: v}) == t.wanted
            }
            for t in tests
        ]
        is_plain = all(_telling_values(story, test) for test in tests)
        if is_plain and all(passing) and not set.intersection(*passing):
            return tests
    return []


def _telling_values(story: Story, test: Test) -> list[Value]:
    """Some that pass it and some that fail, or none if it is too involved to say."""
    trial = trial_of(story, test.text)
    domain = trial.bound.paths[0].domain
    if domain.choices:
        return list(domain.choices)
    if trial.threshold is not None:
        return [trial.threshold + by for by in (-_NEAR, 0, _NEAR)] + ["word"] * (not domain.span)
    left, sign, right = test.text.replace("!=", "==").partition("==")
    is_of_a_word = sign and left.strip().lower() == trial.paths[0] and not domain.span
    return [parse_value(right), "another word", False] if is_of_a_word else []
