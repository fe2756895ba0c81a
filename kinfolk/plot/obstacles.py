"""Why something cannot come about: the chain of what waits on what, down to its root."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from kinfolk.errors import did_you_mean
from kinfolk.plot.cause import Cause
from kinfolk.plot.contents import contents_of
from kinfolk.plot.formulas import AllOf, AnyOf, Formula, InReach, Test, formula, tests_in, trial_of
from kinfolk.plot.prospects import Prospects, ways_to
from kinfolk.plot.shadows import shadowed_endings
from kinfolk.story.pieces import Where
from kinfolk.story.schema.common import Effects
from kinfolk.story.story import NOWHERE, Story
from kinfolk.story.values import written
from kinfolk.text.templates import capital, listed

_DEEPEST = 60
_MENDS = {
    "hour": "Change the hour, or give the 'clock' a longer 'day' or 'rolls_over: false'.",
    "flag": "Change the number, its 'range', or what is added to it.",
    "score": "Change the number, or give more points.",
}

Chain = tuple[tuple[Test, Cause], ...]
"""Tests, each with a cause that would bring it to pass and that needs the next."""


@dataclass(frozen=True, slots=True)
class Obstacle:
    mark: frozenset[object]
    """The same for every chain that has this root."""
    message: str
    """What is wrong, and how to mend it."""
    where: Where = ()
    """Empty if the fault lies in the condition that the chain began from."""
    is_a_bar: bool = False
    """Whether it is a cause that can never happen, whatever holds."""
    other: Where = ()
    """A second place, which the message calls {other}."""


def obstacle_to(prospects: Prospects, tree: Formula) -> Obstacle | None:
    """None if the tree may hold, or if its root cannot be put into words."""
    return _Tracer(prospects).trace(tree, ())


class _Tracer:
    def __init__(self, prospects: Prospects) -> None:
        self.prospects, self.story = prospects, prospects.story
        self.traced: set[Test] = set()

    def trace(self, tree: Formula, chain: Chain) -> Obstacle | None:
        if self.prospects.allows(tree) or len(chain) > _DEEPEST:
            return None
        match tree:
            case AnyOf(()) if chain and chain[-1][1].barred:
                cause = chain[-1][1]
                message = f"{capital(cause.label)} {cause.barred}."
                return Obstacle(frozenset([cause]), message, cause.where, is_a_bar=True)
            case AnyOf(()) if chain and chain[-1][1].verb:
                cause = chain[-1][1]
                mend = "Give that 'after: true', or a 'when'."
                message = f"A response always takes the place of {cause.label}. {mend}"
                return Obstacle(frozenset([cause]), message, cause.where)
            case AllOf(parts) | AnyOf(parts):
                return next(filter(None, (self.trace(part, chain) for part in parts)), None)
            case InReach(name):
                if self.story.things[name].fixed:
                    self.traced.add(Test(f"has.{name}"))  # Nobody meant it to be picked up.
                found = self.trace(self.prospects.spelled_out(tree), chain)
                return found or _out_of_reach(self.prospects, name)
        tests = [test for test, _ in chain]
        if tree in tests:
            return _circle(self.story, chain[tests.index(tree) :])
        if tree in self.traced or not trial_of(self.story, tree.text).paths:
            return None
        self.traced.add(tree)
        causes = [c for c in ways_to(self.story, tree) if c not in self.prospects.happened]
        # Opening a box leaves it unlocked, but only if it was so already.
        causes = [c for c in causes if c.verb != "open" or tree not in _parts(c.needs)]
        if causes:
            onward = (self.trace(cause.needs, (*chain, (tree, cause))) for cause in causes)
            return next(filter(None, onward), None)
        fault, other = _short_count(self.prospects, tree) or (_never(self.prospects, tree), ())
        if not chain:
            return Obstacle(frozenset([tree]), f"'{tree}' never holds{fault}", other=other)
        cause = chain[-1][1]
        message = f"{capital(cause.label)} needs '{tree}', which never holds{fault}"
        return Obstacle(frozenset([tree]), message, cause.where, other=other)


def _parts(tree: Formula) -> tuple[Formula, ...]:
    return tree.parts if isinstance(tree, AllOf) else (tree,)


def _out_of_reach(prospects: Prospects, name: str) -> Obstacle | None:
    story, place = prospects.story, prospects.view.state.things[name]
    if place not in story.people:
        return None
    mend = f"Hand it over with 'then: {{place: {{{name}: player}}}}'."
    message = f"Nothing gets '{name}' from '{place}', while 'requests' is off. {mend}"
    return Obstacle(frozenset([name]), message, ("world", "things", name, "at"))


def _circle(story: Story, chain: Chain) -> Obstacle | None:
    """Rooms that lead only to each other, or a thing that must be held to be taken, are none."""
    verbs, mark = {cause.verb for _, cause in chain}, frozenset(cause for _, cause in chain)
    is_a_loop = verbs == {"go"} and all(test.text.startswith("room.") for test, _ in chain)
    if is_a_loop or (len(chain) == 1 and verbs <= {"take", "open"}):
        return None
    if all(verbs) and (locked_in := next(_keys_locked_in(story, chain), None)):
        return Obstacle(mark, *locked_in)
    if unlit := next(_lost_in_the_dark(story, chain), None):
        return Obstacle(mark, *unlit)
    following = [test for test, _ in (*chain[1:], chain[0])]
    steps = (
        f"{cause.label}, which needs '{test}'"
        for (_, cause), test in zip(chain, following, strict=True)
    )
    circle = f"'{chain[0][0]}' comes from {'; that comes from '.join(steps)}"
    mend = "Remove one of these conditions, or add another way to meet one."
    written_ = next((cause for _, cause in chain if cause.verb in ("", "go")), chain[0][1])
    return Obstacle(mark, f"These wait on each other: {circle}. {mend}", written_.where)


def _keys_locked_in(story: Story, chain: Chain) -> Iterator[tuple[str, Where]]:
    tests = {test.text for test, _ in chain}
    for name, thing in story.things.items():
        sides = {f"room.player == {room}" for room in thing.between or ()}
        if f"has.{thing.key}" in tests and (f"state.{name} == open" in tests or sides & tests):
            how = "behind" if thing.between else "inside"
            fault = f"The key '{thing.key}' is locked {how} '{name}', which it opens."
            yield f"{fault} Put it somewhere else.", ("world", "things", thing.key, "at")


def _lost_in_the_dark(story: Story, chain: Chain) -> Iterator[tuple[str, Where]]:
    """A lamp, or what it takes to light one, that lies where it cannot be found without it."""
    lights = {test for on in story.lamps.values() for test in tests_in(formula(story, on))}
    if lights.isdisjoint(test for test, _ in chain):
        return
    for part in (part for _, cause in chain for part in _parts(cause.needs)):
        if isinstance(part, InReach):
            holder = part.thing
            while holder in story.things:
                holder = story.things[holder].at
            if holder in story.rooms and story.rooms[holder].dark:
                fault = f"'{part.thing}' is needed for a light, and lies in the dark of '{holder}'."
                yield f"{fault} Put it somewhere lit.", ("world", "things", part.thing, "at")


def _short_count(prospects: Prospects, test: Test) -> tuple[str, Where] | None:
    """As `_never`, for a counter that is set and not added to, or whose range is short."""
    story = prospects.story
    trial = trial_of(story, test.text)
    path, edge = trial.paths[0], trial.threshold
    if edge is None or len(trial.paths) > 1 or not path.startswith("flag."):
        return None
    name, span = path.removeprefix("flag."), trial.bound.paths[0].domain.span
    if span and not span[0] <= edge <= span[1]:
        mend = "Widen its 'range' at {other}, or change the number here."
        return f": {path} {_extent(*span)}. {mend}", ("world", "variables", name)
    effects = [(at, e) for at, e in contents_of(story).pieces if isinstance(e, Effects)]
    steps = [(at, e.flags[name]) for at, e in effects if e.flags.get(name) in (1, -1)]
    if steps and not any(name in e.add for _, e in effects):
        at, step = steps[0]
        mend = f"To count, write 'add: {{{name}: {int(step or 0)}}}' there, in place of 'flags'."
        return f": {{other}} sets {path} to {written(step)} each time. {mend}", (*at, "flags", name)
    return None


def _never(prospects: Prospects, test: Test) -> str:
    """The rest of a sentence that says that it never holds, and the mend."""
    story = prospects.story
    trial, last_word = trial_of(story, test.text), test.text.split()[-1].strip("'\"")
    if len(trial.paths) != 1:
        return ". Change it, or what it reads."
    (path,) = trial.paths
    head, _, name = path.partition(".")
    if head == "ending" and (first := shadowed_endings(story).get(last_word)):
        return f": the ending '{first}' always holds first. Move this one above it."
    if head == "has" and test.wanted and story.things[name].fixed:
        return f", since '{name}' is 'fixed'. Remove that, or change this."
    if (
        head in ("has", "at")
        and story.things[name].at == NOWHERE
        and len(prospects.values(path)) == 1
    ):
        return f". Give '{name}' an 'at', or 'place' it."
    if head == "state" and not story.things[name].key:
        return f". Give '{name}' a 'key', or set its 'state' in a 'then'."
    if head == "timer" and prospects.bounds(path)[1] == 0:
        return f". Give the timer '{name}' a 'starts', or start it with 'timers' in a 'then'."
    span = trial.bound.paths[0].domain.span
    if trial.threshold is not None and (span or prospects.is_a_counter(path)):
        extent = _extent(*(prospects.bounds(path) if prospects.follows(path) else span or (0, 0)))
        return f": {path} {extent}. {_MENDS.get(head, 'Change the number.')}"
    values = sorted(map(written, prospects.values(path)))
    hint = did_you_mean(last_word, values) if "==" in test.text and last_word not in values else ""
    mend = hint or " Change this, or add a 'then' that makes it so."
    if head == "flag" and test.wanted and not hint and re.fullmatch(r"\S+( == \w+)?", test.text):
        value = last_word if "==" in test.text else "true"
        mend = f" Add 'then: {{flags: {{{name}: {value}}}}}' to whatever should bring it about."
    return f": {path} is only ever {listed(values, 'or')}.{mend}"


def _extent(low: float, high: float) -> str:
    if low == high:
        return f"is always {low:g}"
    if high == inf:
        return f"is {low:g} or more"
    return f"is at most {high:g}" if low == -inf else f"runs from {low:.4g} to {high:.4g}"
