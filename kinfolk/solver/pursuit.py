"""Heading for one ending: the state that has met the most of what it wants is tried first.

Among equals, one with nothing new in it waits until all that have something new are used up. That
keeps the search from shuffling the same few things about.
"""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf
from random import Random

from kinfolk import engine
from kinfolk.actions.verb import Action
from kinfolk.plot.formulas import Test, trial_of
from kinfolk.plot.prospects import TIMES, Prospects, footing
from kinfolk.plot.wants import wants
from kinfolk.solver.moves import moves
from kinfolk.solver.sameness import Sameness
from kinfolk.solver.trail import Trail
from kinfolk.state.state import State
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER, Story

_LONGEST_WAIT = 600
_WAIT = Action("wait")


class Pursuit:
    def __init__(self, story: Story, ending: str, seed: int) -> None:
        self.story, self.ending, self.rng = story, ending, Random(seed)
        start = Trail(engine.begin(story, seed).state)
        self.wanted = wants(Prospects(story, start.state), ending)
        self.same = Sameness(story)
        self._queue: list[tuple[tuple[float, ...], int, Trail, frozenset[Test], bool]] = []
        self._order = count()
        self._seen: set[Hashable] = set()
        self._known: dict[int, set[Hashable]] = {}
        """By how much had been achieved, everything that has been so in some state."""
        self._waited: set[Hashable] = set()
        self._hopes: dict[Hashable, bool] = {}
        self._add(start, frozenset())

    def run(self) -> Iterator[Trail | None]:
        """Each ending that it comes upon, whichever it is, and None after each state."""
        while self._queue:
            _, _, trail, met, is_a_wait = heappop(self._queue)
            if self._has_hope(trail.state):
                view = View(self.story, trail.state)
                onward = [self._wait(trail, met)] if is_a_wait else self._moves_from(trail, view)
                for after in filter(None, onward):
                    if after.state.clock.ending:
                        yield after
                    else:
                        self._add(after, met)
            yield None

    def _moves_from(self, trail: Trail, view: View) -> list[Trail | None]:
        return [trail.after(self.story, action) for action in moves(view)]

    def _has_hope(self, state: State) -> bool:
        if (key := footing(state)) not in self._hopes:
            self._hopes[key] = self.ending in Prospects(self.story, state).endings()
        return self._hopes[key]

    def _met(self, view: View, before: frozenset[Test]) -> frozenset[Test]:
        unmet = (test for test in self.wanted if test not in before)
        return before.union(test for test in unmet if bool(view.value(test.text)) == test.wanted)

    def _add(self, trail: Trail, before: frozenset[Test]) -> None:
        state, view = trail.state, View(self.story, trail.state)
        if (key := self.same.key(state)) in self._seen:
            return
        self._seen.add(key)
        met = self._met(view, before)
        known, facts = self._known.setdefault(len(met), set()), set(_facts(state))
        if facts <= known:
            rank = (1, len(trail.steps()) - len(met), self.rng.random())
            heappush(self._queue, (rank, next(self._order), trail, met, False))
            return
        known |= facts
        gap = round(self._gap(view, met), 1)
        best = (0, -len(met), gap, state.clock.tick, self.rng.random())
        heappush(self._queue, (best, next(self._order), trail, met, False))
        if (place := (met, view.here)) not in self._waited:
            self._waited.add(place)
            last = (0, -len(met), inf, state.clock.tick)
            heappush(self._queue, (last, next(self._order), trail, met, True))

    def _gap(self, view: View, met: frozenset[Test]) -> float:
        """How far the counters and the trust that are wanted still have to go."""
        trials = (trial_of(self.story, test.text) for test in self.wanted if test not in met)
        return sum(
            abs(value - trial.threshold)
            for trial in trials
            if trial.threshold is not None and trial.paths[0] not in TIMES
            if isinstance(value := view.value(trial.paths[0]), int | float)
        )

    def _wait(self, trail: Trail, met: frozenset[Test]) -> Trail | None:
        """Until something comes of it."""
        at_first = footing(trail.state), set(View(self.story, trail.state).cast())
        for _ in range(_LONGEST_WAIT):
            if (later := trail.after(self.story, _WAIT)) is None:
                break
            trail, view = later, View(self.story, later.state)
            has_changed = (footing(view.state), set(view.cast())) != at_first
            if view.state.clock.ending or has_changed or self._met(view, met) != met:
                return trail
        return None


def _facts(state: State) -> Iterator[Hashable]:
    here = state.rooms[PLAYER]
    yield from (("with", who, here) for who, room in state.rooms.items() if room == here)
    yield ("company", *(who for who, room in state.rooms.items() if room == here))
    yield from (("trust", pair, round(trust * 20)) for pair, trust in state.trust.items())
    # Each goes with the room, so that there is a reason to walk back with what has been gained.
    for name in ("things", "lids", "worn", "flags", "told", "lies", "replied", "chosen"):
        for key, value in getattr(state, name).items():
            is_put_down = name == "things" and value != PLAYER
            yield name, key, value, here * (not is_put_down)
    for name in ("found", "studied", "known", "responses", "exchanges", "scenes", "helped"):
        yield from ((name, key, here) for key in getattr(state, name))
    yield from (("asked", key) for key in (*state.asked, *state.undertakings, *state.confessed))
    yield state.score, state.staging, state.thread and state.thread.awaited
