"""Heading for one ending: the state that has met the most of what it wants is tried first.

Among equals, one with nothing new in it waits until all that have something new are used up. That
keeps the search from shuffling the same few things about.
"""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf
from random import Random
from typing import NamedTuple

from kinfolk import engine
from kinfolk.actions.verb import Action
from kinfolk.plot.formulas import Test, trial_of
from kinfolk.plot.prospects import TIMES, Prospects, footing
from kinfolk.plot.wants import quickest_steps, wants
from kinfolk.solver.courting import courtships, of_feelings, presents_for
from kinfolk.solver.deadline import Deadline
from kinfolk.solver.moves import moves
from kinfolk.solver.sameness import sameness
from kinfolk.solver.trail import Trail
from kinfolk.state.state import State
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER, Story

MANNERS = ("in one sitting", "before all else", "little by little", "before all else")
"""Of winning trust. No one of them suits every story, so the seeds take them in turn."""
_LIKELY = 0.8
_LONGEST_WAIT = 600
_WAIT = Action("wait")
_OF_PLACES = ("room.", "at.", "has.")
_FAVOURS = ("give", "help", "praise", "thank", "comfort", "apologise", "insult")
_UNDOING = ("drop", "put in", "put on", "close", "lock")


class _Entry(NamedTuple):
    rank: tuple[float, ...]
    order: int
    trail: Trail
    met: frozenset[Test]
    """The wants that have held at some point on the trail."""
    is_a_wait: bool


class Pursuit:
    def __init__(self, story: Story, ending: str, seed: int, deadline: Deadline) -> None:
        self.story, self.ending, self.rng, self._deadline = story, ending, Random(seed), deadline
        start = Trail(engine.begin(story, seed).state)
        prospects = Prospects(story, start.state)
        self.wanted = wants(prospects, ending)
        self._lasting = [test for test in self.wanted if not test.text.startswith(_OF_PLACES)]
        self._feelings = of_feelings(story, self.wanted)
        manner = MANNERS[seed % len(MANNERS)]
        self._saves_favours = manner != "little by little"
        self._first = self._to_court_first(prospects) if manner == "before all else" else {}
        self._courted: set[Hashable] = set()
        self._queue: list[_Entry] = []
        self._order = count()
        self._seen: set[Hashable] = set()
        self._known: dict[tuple[int, int], set[Hashable]] = {}
        """By how much had been achieved, everything that has been so in some state."""
        self._waited: set[Hashable] = set()
        self._hopeful: set[Hashable] = set()
        self._add(start, frozenset())

    @property
    def is_used_up(self) -> bool:
        return not self._queue

    def run(self, patience: float = inf) -> Iterator[Trail | None]:
        """Each ending that it comes upon, whichever it is, and None after each state.

        It stops once it has tried `patience` states in a row and got no further.
        """
        furthest = in_vain = 0
        while self._queue and in_vain < patience:
            entry = heappop(self._queue)
            in_vain = 0 if len(entry.met) > furthest else in_vain + 1
            furthest = max(furthest, len(entry.met))
            for after in filter(None, self._onward(entry)):
                if after.state.clock.ending:
                    yield after
                else:
                    self._add(after, entry.met)
            yield None

    def _to_court_first(self, prospects: Prospects) -> dict[Test, list[Test]]:
        """Some of the feelings that are wanted, each with the steps toward it."""
        unmet = [test for test in self._feelings if not _holds(prospects.view, test)]
        self.rng.shuffle(unmet)
        chosen = unmet[:1] + [test for test in unmet[1:] if self.rng.random() < _LIKELY]
        return {
            test: quickest_steps(prospects, [test, *presents_for(self.story, self._feelings[test])])
            for test in chosen
        }

    def _onward(self, entry: _Entry) -> list[Trail | None]:
        trail = entry.trail
        if not self._has_hope(trail):
            return []
        if entry.is_a_wait:
            return [self._wait(trail, entry.met)]
        view = View(self.story, trail.state)
        onward = [trail.after(self.story, action) for action in moves(view, "promising")]
        return [*onward, *self._courtships(entry, view)]

    def _courtships(self, entry: _Entry, view: View) -> Iterator[Trail]:
        for test, who in self._feelings.items():
            occasion = test, entry.met, tuple(view.things_at(PLAYER))
            if view.is_present(who) and not _holds(view, test) and occasion not in self._courted:
                self._courted.add(occasion)
                yield from courtships(self.story, entry.trail, test, who)

    def _has_hope(self, trail: Trail) -> bool:
        """Despair is not remembered, since the same footing may be reached in better time."""
        state, here = trail.state, trail.state.rooms[PLAYER]
        origin = trail.before.state.rooms[PLAYER] if trail.before else here
        is_one_way = origin != here and origin not in self.story.exits[here].values()
        key = footing(state), here if is_one_way else ""
        if key in self._hopeful or self.ending in Prospects(self.story, state).endings():
            self._hopeful.add(key)
        return key in self._hopeful

    def _met(self, trail: Trail, before: frozenset[Test]) -> frozenset[Test]:
        """While someone is still to be courted, little else counts but what people will give."""
        pressing = [steps for goal, steps in self._first.items() if goal not in before]
        is_on_the_way = bool(pressing and trail.action and not trail.action.person)
        counted = pressing[0] if is_on_the_way else self.wanted
        view = View(self.story, trail.state)
        return before.union(test for test in counted if test not in before and _holds(view, test))

    def _add(self, trail: Trail, before: frozenset[Test]) -> None:
        state, view = trail.state, View(self.story, trail.state)
        if (key := sameness(self.story).key(state)) in self._seen:
            return
        self._seen.add(key)
        met = self._met(trail, before)
        is_idle = met == before and (_only_undoes(trail) or self._wastes_a_favour(trail))
        kept = sum(_holds(view, test) for test in self._lasting if test in met)
        if is_idle or not self._is_new(state, (len(met), kept)):
            self._push((1, trail.length - len(met), self.rng.random()), trail, met)
            return
        gap, held = round(self._gap(view, met), 1), len(view.things_at(PLAYER))
        self._push(
            (0, -len(met), -kept, gap, -held, state.clock.tick, self.rng.random()), trail, met
        )
        if (place := (met, view.here)) not in self._waited:
            self._waited.add(place)
            self._push((0, -len(met), -kept, inf, state.clock.tick), trail, met, is_a_wait=True)

    def _wastes_a_favour(self, trail: Trail) -> bool:
        if not (self._saves_favours and trail.action):
            return False
        is_courted = trail.action.person in self._feelings.values()
        return is_courted and trail.action.verb in _FAVOURS

    def _is_new(self, state: State, progress: tuple[int, int]) -> bool:
        known = self._known.setdefault(progress, set())
        size = len(known)
        known.update(_facts(state))
        return len(known) > size

    def _push(
        self, rank: tuple[float, ...], trail: Trail, met: frozenset[Test], is_a_wait: bool = False
    ) -> None:
        heappush(self._queue, _Entry(rank, next(self._order), trail, met, is_a_wait))

    def _gap(self, view: View, met: frozenset[Test]) -> float:
        """How far the counters and the trust that are wanted still have to go."""
        put_off = self._feelings if self._saves_favours else {}
        unmet = (test for test in self.wanted if test not in met and test not in put_off)
        trials = (trial_of(self.story, test.text) for test in unmet)
        return sum(
            abs(value - trial.threshold)
            for trial in trials
            if trial.threshold is not None and trial.paths[0] not in TIMES
            if isinstance(value := view.value(trial.paths[0]), int | float)
        )

    def _wait(self, trail: Trail, met: frozenset[Test]) -> Trail | None:
        """Until something comes of it."""
        at_first = _outlook(View(self.story, trail.state))
        for _ in range(_worth_waiting(self.story, trail.state)):
            self._deadline.check()
            if (later := trail.after(self.story, _WAIT)) is None:
                break
            trail, view = later, View(self.story, later.state)
            has_changed = _outlook(view) != at_first
            if view.state.clock.ending or has_changed or self._met(trail, met) != met:
                return trail
        return None


def _holds(view: View, test: Test) -> bool:
    return bool(view.value(test.text)) == test.wanted


def _worth_waiting(story: Story, state: State) -> int:
    """Ticks after which nothing new is likely to come of itself."""
    to_the_last = sameness(story).last_tick_read - state.clock.tick
    longest = max(story.world.clock.day, to_the_last, *state.timers.values())
    return int(min(longest, _LONGEST_WAIT))


def _outlook(view: View) -> Hashable:
    return footing(view.state), view.here, tuple(view.cast())


def _only_undoes(trail: Trail) -> bool:
    """Whether its last move shut something or put it down, and the story took no notice."""
    if not (trail.before and trail.action and trail.action.verb in _UNDOING):
        return False
    now, then = trail.state, trail.before.state
    return (now.flags, now.score, now.responses) == (then.flags, then.score, then.responses)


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
