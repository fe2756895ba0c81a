"""What an ending needs, worked back through its causes, with all that is no obstacle left out."""

from dataclasses import dataclass, field

from kinfolk.plot.cause import Cause
from kinfolk.plot.formulas import (
    ALWAYS,
    AllOf,
    AnyOf,
    Formula,
    Test,
    all_of,
    any_of,
    trial_of,
)
from kinfolk.plot.obstacles import obstacle_to
from kinfolk.plot.prospects import TIMES, from_the_start, ways_to
from kinfolk.plot.wants import ending_is
from kinfolk.reports.atlas.condition_text import worded
from kinfolk.reports.atlas.hurdles import Hurdles, parts_of
from kinfolk.story.story import Story
from kinfolk.text.templates import capital, listed

ALL, ANY, ENOUGH = "all of", "any of", "enough of"
_MOST_NAMED = 2


@dataclass(eq=False)
class Step:
    kind: str
    """`ending`, `need`, `cause` or `junction`."""
    text: str = ""
    notes: list[str] = field(default_factory=list)
    joins: str = ALL
    parts: list["Step"] = field(default_factory=list)
    helps: list["Step"] = field(default_factory=list)
    in_full: str = ""
    """Every cause that it stands for, if its text names only some."""
    is_possible: bool = True
    reason: str = ""
    """Why it is impossible, if that can be put into words."""


class Needs:
    """One graph for the whole story, so that each need and cause is a single step."""

    def __init__(self, story: Story) -> None:
        self.story, self.prospects = story, from_the_start(story)
        self._steps: dict[object, Step] = {}
        self._waiting: list[tuple[Step, Test]] = []
        self.hurdles = Hurdles(story)

    def ending(self, name: str) -> Step:
        test, where = ending_is(name), ("world", "endings", name)
        step = self._judged(Step("ending", self.story.world.endings[name].title, joins=ANY), test)
        causes = list(ways_to(self.story, test))
        step.parts = self._causes([cause for cause in causes if cause.where != where])
        for own in (cause.needs for cause in causes if cause.where == where):
            if step.parts:
                step.parts.append(self._step(own))
            else:
                step.joins, step.parts = _joins(own), [self._step(part) for part in parts_of(own)]
                step.notes += ["Comes if no other ending does"] * (own == ALWAYS)
        while self._waiting:
            self._trace(*self._waiting.pop())
        return step

    def _judged(self, step: Step, tree: Formula) -> Step:
        if not self.prospects.allows(tree):
            obstacle = obstacle_to(self.prospects, tree)
            step.is_possible, step.reason = False, obstacle.message if obstacle else ""
        return step

    def _step(self, tree: Formula) -> Step:
        if tree not in self._steps:
            if isinstance(tree, Test):
                room = self.hurdles.rooms.get(tree)
                text = f"Getting to {self.story.rooms[room].name}" if room else worded(tree)
                step = Step("need", text, joins=ANY)
                self._waiting.append((step, tree))
            else:
                step = Step("junction", joins=_joins(tree))
                step.parts = [self._step(part) for part in parts_of(tree)]
            self._steps[tree] = self._judged(step, tree)
        return self._steps[tree]

    def _trace(self, step: Step, test: Test) -> None:
        if self.hurdles.holds_at_first(test):
            spoilers = self.hurdles.spoilers(test)
            step.notes.append(
                "So at the start" + f". Undone by {_named(spoilers)}" * bool(spoilers)
            )
        elif causes := self.hurdles.ways(test):
            paths = trial_of(self.story, test.text).paths
            if len(paths) > 1 or any(path in paths for c in causes for path, _ in c.adds):
                step.joins = ENOUGH
            # A thing that has been handed over can be taken again, which is no way to get it.
            step.parts = self._causes(
                [c for c in causes if not c.verb or self.hurdles.pruned(c.needs) != test]
            )
        elif test in self.hurdles.rooms and step.is_possible:
            step.notes.append("A plain walk")
        elif step.is_possible:
            is_a_time = {*trial_of(self.story, test.text).paths} <= {*TIMES}
            step.notes.append("Comes with time" if is_a_time else "Comes about in play")

    def _causes(self, causes: list[Cause]) -> list[Step]:
        """Those that need the same things are one step."""
        alike: dict[tuple[Formula, Formula, str], list[Cause]] = {}
        for cause in causes:
            needs, helped_by = (
                self.hurdles.pruned(cause.needs),
                self.hurdles.pruned(cause.helped_by),
            )
            alike.setdefault((needs, helped_by, cause.barred), []).append(cause)
        # Such as a beat's own words, behind a version that always holds. They are nobody's plan.
        idle = [key for key in alike if _is_ruled_out(key[0]) and not key[2]]
        kept = [key for key in alike if key not in idle] or idle
        return [self._cause(alike[key], *key) for key in kept]

    def _cause(self, causes: list[Cause], needs: Formula, helped_by: Formula, barred: str) -> Step:
        labels = tuple(dict.fromkeys(cause.label for cause in causes))
        key = (labels, needs, helped_by)
        if key not in self._steps:
            step = self._steps[key] = Step("cause", _named(causes), joins=_joins(needs))
            step.in_full = "\n".join(labels) * (len(labels) > _MOST_NAMED)
            self._judged(step, any_of(*(cause.needs for cause in causes)))
            if barred:
                step.reason = f"{capital(causes[0].label)} {barred}."
            asides = [p for p in parts_of(needs) if step.joins == ALL and self._is_an_aside(p)]
            step.notes += [f"if {worded(all_of(*asides))}"] if asides else []
            step.parts = [
                self._step(part) for part in parts_of(needs) if part not in (*asides, any_of())
            ]
            for part in helped_by.parts if isinstance(helped_by, AllOf) else (helped_by,):
                if self._is_an_aside(part):
                    step.notes += [f"helped if {worded(part)}"] * (part not in asides)
                elif part not in parts_of(needs) and part != any_of():
                    step.helps.append(self._step(part))
        return self._steps[key]

    def _is_an_aside(self, tree: Formula) -> bool:
        """A time, a level of trust or the like: possible, and with no causes to draw."""
        if isinstance(tree, Test):
            is_a_leaf = self.hurdles.holds_at_first(tree) or not self.hurdles.ways(tree)
            return is_a_leaf and self.prospects.allows(tree)
        return bool(parts_of(tree)) and all(map(self._is_an_aside, parts_of(tree)))


def _is_ruled_out(tree: Formula) -> bool:
    return any_of() in (tree, *parts_of(tree))


def _joins(tree: Formula) -> str:
    return ANY if isinstance(tree, AnyOf) else ALL


def _named(causes: list[Cause]) -> str:
    labels = list(dict.fromkeys(cause.label for cause in causes))
    if len(labels) > _MOST_NAMED:
        labels[_MOST_NAMED - 1 :] = [f"{len(labels) - _MOST_NAMED + 1} others"]
    return listed(labels, "or")
