"""Responses and endings that an earlier one always gets in front of."""

from collections.abc import Collection
from functools import lru_cache

from kinfolk.actions.responses import WALKS
from kinfolk.plot.formulas import AllOf, Formula, Test, formula, trial_of
from kinfolk.story.schema.common import When
from kinfolk.story.schema.verbs import Response
from kinfolk.story.story import Story


def follows_from(story: Story, weaker: When, stronger: When) -> bool:
    """Whether the first conditions are plainly sure to hold when the second do."""
    given = _parts(formula(story, stronger))
    return all(
        any(_implies(story, known, part) for known in given)
        for part in _parts(formula(story, weaker))
    )


def _parts(tree: Formula) -> tuple[Formula, ...]:
    return tree.parts if isinstance(tree, AllOf) else (tree,)


def _implies(story: Story, known: Formula, other: Formula) -> bool:
    if known == other or not (isinstance(known, Test) and isinstance(other, Test)):
        return known == other
    first, second = trial_of(story, known.text), trial_of(story, other.text)
    if first.paths != second.paths or first.threshold is None or second.threshold is None:
        return False
    if first.bound.paths[0].domain.span is None and not all(
        {"<", ">"} & {*t.text} for t in (known, other)
    ):
        return False  # A flag may hold words too.
    edges = (first.threshold, second.threshold)
    samples = ({first.paths[0]: edge + by} for edge in edges for by in (-1e-6, 0, 1e-6))
    passing = (values for values in samples if first.holds(values) == known.wanted)
    return known.wanted and all(second.holds(values) == other.wanted for values in passing)


@lru_cache(maxsize=8)
def shadowed_responses(story: Story) -> dict[int, int]:
    """The place of each that can never be used, and of one that is used instead."""
    responses, found = story.world.responses, dict[int, int]()
    for later, response in enumerate(responses):
        earlier = [at for at in range(later) if _covers(story, responses[at], response)]
        verbs = {verb for at in earlier for verb in responses[at].verb}
        general = [at for at in earlier if story.is_for_any_verb(responses[at])]
        if earlier and (verbs >= {*response.verb} or general):
            found[later] = earlier[0]
    return found


def _covers(story: Story, first: Response, later: Response) -> bool:
    def is_wider(wide: Collection[str], narrow: Collection[str]) -> bool:
        return not wide or bool(narrow and {*wide} >= {*narrow})

    if story.is_for_any_verb(first):
        shares_a_verb = not story.chapters and not story.set_pieces and _are_all_local(later)
    else:
        shares_a_verb = not {*first.verb}.isdisjoint(later.verb)
    # One that follows the verb is judged after it, when its conditions may have changed.
    always_replaces = not (first.after or first.when or first.room or first.does)
    is_judged_alike = first.after == later.after or always_replaces
    return (
        shares_a_verb
        and is_judged_alike
        and not (first.once or first.but)
        and is_wider(first.noun, later.noun)
        and is_wider(first.second, later.second)
        and is_wider(first.room, later.room)
        and follows_from(story, first.when, later.when)
    )


def _are_all_local(response: Response) -> bool:
    return {*response.verb}.isdisjoint(WALKS)


@lru_cache(maxsize=8)
def shadowed_endings(story: Story) -> dict[str, str]:
    """Each whose `when` never holds before an earlier one's does, and that earlier one."""
    endings = [(name, e) for name, e in story.world.endings.items() if e.when or story.chapters]
    return {
        name: first
        for place, (name, ending) in enumerate(endings)
        for first, other in reversed(endings[:place])
        if (other.early or not ending.early or not story.chapters)
        and follows_from(story, other.when, ending.when)
    }
