"""When two states of a game are the same for all that can still happen."""

from collections.abc import Hashable
from functools import lru_cache
from math import ceil, inf

from kinfolk.plot.contents import contents_of
from kinfolk.plot.formulas import trial_of
from kinfolk.plot.story_causes import causes_of
from kinfolk.state.state import State
from kinfolk.story.story import Story
from kinfolk.story.values import Value

_DONE_WITH_PEOPLE = ("answered", "helped", "asked", "confessed", "undertakings")


def is_exact(story: Story) -> bool:
    """Whether nothing is left to chance or to a character, so that play can be searched in full."""
    talks = (exchange for thing in story.things.values() for exchange in thing.talk)
    return not (
        story.people
        or story.chapters
        or story.converses
        or story.world.variants
        or any(thing.or_hidden for thing in story.things.values())
        or any(scene.stir for scene in story.world.scenes.values())
        or any(piece.waits for piece in story.set_pieces.values())
        or any(exchange.townsfolk for exchange in talks)
    )


class Sameness:
    """In a story that `is_exact`, two states with one key have the same futures."""

    def __init__(self, story: Story) -> None:
        self.story, contents = story, contents_of(story)
        self._read = contents.decided_by
        self._ceilings: dict[str, float] = {}
        """For each path, a value above which no condition will ever tell one from another."""
        for test in contents.deciding:
            trial = trial_of(story, test.text)
            for path in trial.paths:
                ceiling = inf if trial.threshold is None else trial.threshold + 1
                self._ceilings[path] = max(ceiling, self._ceilings.get(path, -inf))
        for cause in causes_of(story):
            for path, amount in cause.adds:
                if amount < 0 and path in self._ceilings:
                    self._ceilings[path] += -amount if cause.is_spent else inf
        self._flags = [path[5:] for path in sorted(self._read) if path.startswith("flag.")]
        self._redirects = {r.does.verb for r in story.world.responses if r.does}
        self._rooms = [
            room
            for room in story.rooms
            if f"visited.{room}" in self._read or "go in" in self._redirects
        ]
        self.last_tick_read = self._when_time_stops_mattering()
        self._last_tick = inf if story.people else self.last_tick_read

    def _when_time_stops_mattering(self) -> float:
        clock, ceiling = self.story.world.clock, self._ceilings.get
        ticks = [ceiling("tick", 0), ceiling("day", 0) * clock.day]
        if not self.story.rolls_over:
            ticks.append((ceiling("hour", 0) * 60 - clock.opens) / clock.minutes)
        return inf if max(ticks) == inf else ceil(max(ticks))

    def _capped(self, path: str, value: Value) -> Value:
        is_a_number = isinstance(value, int | float)
        return min(value, self._ceilings[path]) if is_a_number else value  # type: ignore[type-var]

    def key(self, state: State) -> Hashable:
        story, tick = self.story, state.clock.tick
        if state.clock.ending:
            return state.clock.ending
        is_daily = "hour" in self._read and story.rolls_over
        scenes = story.world.scenes
        return (
            min(tick, self._last_tick),
            tick % story.world.clock.day if is_daily else 0,
            *(tuple(table.values()) for table in (state.rooms, state.things, state.lids)),
            *(tuple(table.values()) for table in (state.worn, state.timers)),
            tuple(self._flag(state, name) for name in self._flags),
            self._capped("score", state.score) if "score" in self._read else 0,
            tuple(room in state.left or room == story.world.start for room in self._rooms),
            _way_back(state) if "go back" in self._redirects else None,
            frozenset(
                (name, min(tick - at, scenes[name].repeat or 0) if name in scenes else 0)
                for name, at in state.scenes.items()
            ),
            *map(frozenset, (state.responses, state.found, state.studied, state.known)),
            frozenset(state.exchanges),
            state.fund,
            (state.staging, state.cued, frozenset(state.chosen.items())),
            self._of_people(state) if story.speakers else None,
        )

    def _flag(self, state: State, name: str) -> Hashable:
        return name in state.flags and (self._capped(f"flag.{name}", state.flags[name]),)

    def _of_people(self, state: State) -> Hashable:
        tables = (state.told, state.lies, state.replied, state.fates, state.trust)
        return (
            *(frozenset(table.items()) for table in tables),
            *(frozenset(getattr(state, name)) for name in _DONE_WITH_PEOPLE),
            state.thread and state.thread.awaited,
        )


sameness = lru_cache(maxsize=4)(Sameness)


def _way_back(state: State) -> Hashable:
    """The rooms in the order that they were left. Several may have been left on one tick."""
    ticks = sorted({*state.left.values(), state.clock.tick}, reverse=True)
    return frozenset((room, ticks.index(tick)) for room, tick in state.left.items())
