"""Warnings of what is written and can never happen, each traced to its root."""

from collections.abc import Iterator

from kinfolk.checks.dead_ends import flags_given
from kinfolk.checks.faults import Fault
from kinfolk.errors import nearest
from kinfolk.plot.contents import contents_of
from kinfolk.plot.formulas import Formula, InReach, Test, formula, tests_in, trial_of
from kinfolk.plot.obstacles import obstacle_to
from kinfolk.plot.prospects import from_the_start
from kinfolk.plot.shadows import shadowed_endings
from kinfolk.plot.story_causes import causes_of
from kinfolk.plot.wants import ending_is
from kinfolk.plot.world_causes import is_in
from kinfolk.story.pieces import Where
from kinfolk.story.story import Story
from kinfolk.text.templates import listed

_SURELY_A_SLIP = 0.75


def plot_doubts(story: Story) -> Iterator[Fault]:
    yield from _shadows(story)
    yield from _obstacles(story)
    yield from _unread_flags(story)
    yield from _points(story)


def _shadows(story: Story) -> Iterator[Fault]:
    for name, earlier in shadowed_endings(story).items():
        if story.world.endings[earlier].when:
            mend = "Move this above it, or narrow its 'when'."
            message = (
                f"Whenever the ending '{name}' holds, so does '{earlier}', which is taken. {mend}"
            )
            yield Fault(("world", "endings", name), message)
    for who, person in story.people.items() if not story.uses.favours else ():
        if person.needs:
            yield Fault(
                ("npcs", who, "needs"), "Nobody has needs while 'favours' is off. Switch it on."
            )


def _hopes(story: Story) -> Iterator[tuple[Where, Formula]]:
    """All that the writer must mean to be possible."""
    for where, condition in contents_of(story).conditions:
        for test in tests_in(formula(story, [condition])):
            if trial_of(story, test.text).paths:
                yield where, test
            is_of_a_word = "!=" in test.text and trial_of(story, test.text).threshold is None
            if is_of_a_word and test.text.lower().startswith("flag."):
                yield where, Test(test.text.replace("!=", "=="), test.wanted)
    yield from ((("world", "rooms", name), is_in(name)) for name in story.rooms)
    within_view = (name for name, thing in story.things.items() if thing.at not in story.people)
    yield from ((("world", "things", name), InReach(name)) for name in within_view)
    yield from (
        (("world", "timers", name), Test(f"timer.{name} > 0")) for name in story.world.timers
    )
    yield from ((cause.where, cause.needs) for cause in causes_of(story) if not cause.verb)


def _obstacles(story: Story) -> Iterator[Fault]:
    prospects, shadowed = from_the_start(story), shadowed_endings(story)
    spoiled: dict[frozenset[object], list[str]] = {}
    for name in story.world.endings:
        if name not in shadowed and (obstacle := obstacle_to(prospects, ending_is(name))):
            spoiled.setdefault(obstacle.mark, []).append(f"'{name}'")
    reported = set[frozenset[object]]()
    for where, hope in _hopes(story):
        obstacle = None if prospects.allows(hope) else obstacle_to(prospects, hope)
        if obstacle and obstacle.mark not in reported and not obstacle.is_a_bar:
            reported.add(obstacle.mark)
            endings = spoiled.get(obstacle.mark, [])
            cost = f" As it is, no game can end in {listed(endings, 'or')}." * bool(endings)
            yield Fault(obstacle.where or where, obstacle.message + cost, other=obstacle.other)


def _unread_flags(story: Story) -> Iterator[Fault]:
    contents = contents_of(story)
    read = {path[5:] for path in contents.read if path.startswith("flag.")}
    written = flags_given(story, contents.pieces)
    is_set = {flag for flag, where in written.items() if where[1] != "variables"}
    for flag, where in written.items():
        if flag not in read:
            mend = f" Test it with 'when: flag.{flag}', or remove it."
            if meant := nearest(flag, read - is_set, 0.4) or nearest(flag, read, _SURELY_A_SLIP):
                mend = f" Did you mean '{meant}'?"
            if flag in ("score", "points"):
                mend = " For points, write 'then: {score: 1}'."
            yield Fault(where, f"Nothing reads the flag '{flag}'.{mend}")


def _points(story: Story) -> Iterator[Fault]:
    scoring = [(c, n) for c in causes_of(story) for path, n in c.adds if path == "score" and n > 0]
    most, total = story.world.score, sum(points for _, points in scoring)
    if total < most and all(cause.is_spent or cause.sets for cause, _ in scoring):
        mend = "Lower it, or give more points."
        yield Fault(("world", "score"), f"The story's points come to {total:g}, not {most}. {mend}")
