"""All that could ever come about from a point in a game, if nothing were ever used up or undone.

That is more than really can. So what it leaves out is impossible, and what it has may be too.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import inf, prod

from kinfolk.plot.cause import Cause
from kinfolk.plot.formulas import AllOf, AnyOf, Formula, InReach, Test, Trial, trial_of
from kinfolk.plot.story_causes import causes_of
from kinfolk.plot.world_causes import places_of, within_reach
from kinfolk.state.paths import find_path
from kinfolk.state.state import State, starting_state
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER, Story
from kinfolk.story.values import Value

TIMES = ("tick", "hour", "day", "chapter")
_FOLLOWED = frozenset((
    "flag", "score", "knows", "has", "at", "state", "visited", "played", "told", "replied", "lie",
    "decision", "gone", "dead", "ending", "timer", "tabled", "worn", *TIMES,
))  # fmt: skip
"""Any other path, such as trust, is taken to be able to hold anything."""
_MOST_COMBINATIONS = 4096
_HUGE, _TINY = 1e18, 1e-6


def footing(state: State) -> tuple[object, ...]:
    """The parts of a state, but for time and place, from which most of its prospects follow."""
    tables = (
        state.flags, state.known, state.things, state.lids, state.lies, state.fates, state.replied
    )  # fmt: skip
    done: tuple[Collection[str], ...] = (
        state.responses,
        state.studied,
        state.answered,
        state.scenes,
        state.chronicle,
    )
    return (
        *(frozenset(table.items()) for table in tables),
        *(frozenset(table) for table in (*done, state.exchanges)),
        state.score,
        state.clock.chapter,
    )


class Prospects:
    def __init__(self, story: Story, state: State | None = None) -> None:
        """With no state, from the start of a game with any seed."""
        self.story, self.view = story, View(story, state or starting_state(story, 0))
        self.happened: dict[Cause, None] = {}
        """The causes that could, in an order in which they could."""
        self._values: dict[str, set[Value]] = {}
        self._spans: dict[str, list[float]] = {}
        """How far below and above its values a counter can be taken."""
        self._free: set[str] = set()
        self._met: set[Formula] = set()
        self._unmet: set[Formula] = set()
        self._waiting_on: dict[str, list[Test]] = {}
        """By path, the unmet tests that are worth trying again once it has changed."""
        self._reach: dict[str, Formula] = {}
        self._begin(is_any_game=state is None)
        self._span_the_time()
        waiting = [c for c in causes_of(story) if not (c.is_spent and c.is_spent(self.view.state))]
        while ready := [cause for cause in waiting if self.allows(cause.needs)]:
            for cause in ready:
                self._happen(cause)
            waiting = [cause for cause in waiting if cause not in self.happened]

    def endings(self) -> set[Value]:
        return self.values("ending") - {None}

    def values(self, path: str) -> set[Value]:
        if path not in self._values:
            self._values[path] = {find_path(self.story, path).read(self.view)}
        return self._values[path]

    def bounds(self, path: str) -> tuple[float, float]:
        """Of a counter or a time."""
        down, up = self._spans.get(path, (0, 0))
        numbers = [v if isinstance(v, int | float) else 0 for v in self.values(path)]
        low, high = find_path(self.story, path).domain.span or (-inf, inf)
        return max(low, min(numbers) + down), min(high, max(numbers) + up)

    def follows(self, path: str) -> bool:
        is_of_a_kind = path.partition(".")[0] in _FOLLOWED or path == "room.player"
        return is_of_a_kind and path not in self._free

    def is_a_counter(self, path: str) -> bool:
        return path in self._spans

    def spelled_out(self, thing: InReach) -> Formula:
        if thing.thing not in self._reach:
            self._reach[thing.thing] = within_reach(self.story, thing.thing, self.view.state.things)
        return self._reach[thing.thing]

    def allows(self, tree: Formula) -> bool:
        match tree:
            case AllOf(parts):
                return all(map(self.allows, parts))
            case AnyOf(parts):
                return any(map(self.allows, parts))
            case InReach() if tree not in self._met and self.allows(self.spelled_out(tree)):
                self._met.add(tree)
            case Test() if tree not in self._met and tree not in self._unmet:
                self._try(tree)
        return tree in self._met

    def _try(self, test: Test) -> None:
        if self._passes(test):
            self._met.add(test)
            return
        self._unmet.add(test)
        for path in trial_of(self.story, test.text).paths:
            self._waiting_on.setdefault(path, []).append(test)

    def _changed(self, path: str) -> None:
        self._unmet.difference_update(self._waiting_on.pop(path, ()))

    def _allow(self, path: str, value: Value) -> None:
        self.values(path).add(value)
        self._changed(path)

    def _passes(self, test: Test) -> bool:
        trial, candidates = trial_of(self.story, test.text), []
        for path in trial.paths:
            if (values := self._candidates(path, trial)) is None:
                return True
            candidates.append(values)
        if prod(map(len, candidates)) > _MOST_COMBINATIONS:
            return True
        supposed = (dict(zip(trial.paths, values, strict=True)) for values in product(*candidates))
        return any(trial.holds(values) == test.wanted for values in supposed)

    def _candidates(self, path: str, trial: Trial) -> list[Value] | None:
        """Enough values to settle the test, or None if there is no telling."""
        if not self.follows(path):
            span = find_path(self.story, path).domain.span
            return None if span is None or trial.threshold is None else _around(trial, *span)
        if path not in self._spans:
            return list(self.values(path))
        if trial.threshold is None:
            return None
        return [*self.values(path), *_around(trial, *self.bounds(path))]

    def _begin(self, is_any_game: bool) -> None:
        story, state = self.story, self.view.state
        for name, place in state.things.items():
            for at in (place, *(story.things[name].or_hidden if is_any_game else ())):
                self._set(f"at.{name}", at)
        for given in state.gifts:
            who, _, name = given.partition(".")
            if who in (state.things[name], *places_of(story, name)):
                self._set(f"at.{name}", PLAYER)
        for name in (*state.cued, *state.called):
            self._set(f"played.{name}", True)
        self._set("tabled", None)
        for name, left in state.timers.items():
            self._set(f"timer.{name}", left)

    def _span_the_time(self) -> None:
        story, view = self.story, self.view
        clock, chapters = story.world.clock, len(story.chapters)
        later_chapters = max(0, chapters - view.state.clock.chapter)
        self._spans |= {"tick": [0, inf], "hour": [0, inf], "chapter": [0, later_chapters]}
        self._spans["day"] = [0, later_chapters if chapters or not story.rolls_over else inf]
        if story.rolls_over:
            last = inf if chapters else (clock.opens + (clock.day - 1) * clock.minutes) / 60
            self._spans["hour"] = [
                clock.opens / 60 - view.minutes() / 60,
                last - view.minutes() / 60,
            ]

    def _happen(self, cause: Cause) -> None:
        self.happened[cause] = None
        for path, value in cause.sets:
            self._set(path, value)
            if path.startswith("decision.") and value != "deadlock":
                self._set("tabled", value)
        for path, amount in cause.adds:
            span = self._spans.setdefault(path, [0, 0])
            self._changed(path)
            times = 1 if cause.is_spent else inf
            if amount < 0:
                span[0] += amount * times
            elif amount > 0:
                span[1] += amount * times

    def _set(self, path: str, value: Value) -> None:
        head, _, name = path.partition(".")
        declared = self.story.world.variables.get(name) if head == "flag" else None
        self._allow(path, declared.held(value) if declared else value)
        if head == "at":
            self._allow(f"has.{name}", value == PLAYER)
            if value in self.story.everyone:
                self._free.add(path)
            if value == PLAYER:
                self._allow(f"has.{name}", False)
            if name in self.story.wearables:
                self._allow(f"worn.{name}", False)
        elif head == "timer":
            self._spans[path] = [-inf, 0]
        elif path == "room.player":
            self._allow(f"visited.{value}", True)


def _around(trial: Trial, low: float, high: float) -> list[Value]:
    edge = trial.threshold or 0
    near = (number for number in (edge - _TINY, edge, edge + _TINY) if low <= number <= high)
    return [max(low, -_HUGE), min(high, _HUGE), *near]


@lru_cache(maxsize=4)
def from_the_start(story: Story) -> Prospects:
    return Prospects(story)


@lru_cache(maxsize=4)
def _by_path(story: Story) -> dict[str, list[Cause]]:
    found: dict[str, list[Cause]] = {}
    for cause in causes_of(story):
        for path in dict.fromkeys(path for path, _ in _consequences(cause)):
            found.setdefault(path, []).append(cause)
        for path, _ in cause.adds:
            found.setdefault(path, []).append(cause)
    return found


def _consequences(cause: Cause) -> Iterable[tuple[str, Value]]:
    for path, value in cause.sets:
        yield path, value
        if path.startswith("at."):
            yield f"has.{path[3:]}", value == PLAYER
        elif path == "room.player":
            yield f"visited.{value}", True


def ways_to(story: Story, test: Test) -> Iterator[Cause]:
    """The causes that would bring a test to pass, or nearer to it."""
    trial = trial_of(story, test.text)

    def passes(path: str, value: Value) -> bool:
        return len(trial.paths) > 1 or trial.holds({path: value}) == test.wanted

    for path in trial.paths:
        for cause in dict.fromkeys(_by_path(story).get(path, ())):
            values = [value for given, value in _consequences(cause) if given == path]
            for amount in (amount for given, amount in cause.adds if given == path):
                values += [amount * _HUGE, *[trial.threshold] * ("==" in test.text)]
            if any(passes(path, value) for value in values):
                yield cause
