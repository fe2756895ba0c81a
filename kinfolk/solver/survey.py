"""Trying every move from every state, nearest first, in a story that leaves nothing to chance."""

from collections import deque
from collections.abc import Hashable, Iterable, Iterator, Set

from kinfolk import engine
from kinfolk.actions.verb import Action
from kinfolk.solver.moves import Breadth, moves
from kinfolk.solver.sameness import sameness
from kinfolk.solver.trail import Trail
from kinfolk.state.view import View
from kinfolk.story.story import Story

MOST_STATES = 300_000


class Survey:
    def __init__(self, story: Story, breadth: Breadth, start: Trail | None = None) -> None:
        self.story, self.breadth, self._same = story, breadth, sameness(story)
        start = start or Trail(engine.begin(story, 0).state)
        self.trails = [start]
        """The shortest to each state."""
        self.ways: dict[int, list[tuple[Action, int]]] = {}
        """From each state that has been tried, by its place in `trails`."""
        self._places: dict[Hashable, int] = {self._same.key(start.state): 0}
        self._waiting = deque([0] * (not start.state.clock.ending))

    @property
    def is_complete(self) -> bool:
        return not self._waiting

    def endings(self) -> set[str]:
        return {key for key in self._places if isinstance(key, str)}

    def has_come_to(self, keys: Set[Hashable]) -> bool:
        return not self._places.keys().isdisjoint(keys)

    def run(self, most_states: int = MOST_STATES) -> Iterator[Trail | None]:
        """Each ending as it is first come upon, and None after each state."""
        while self._waiting and len(self.trails) < most_states:
            place, ways, ended = self._waiting[0], [], []
            trail = self.trails[place]
            for action in moves(View(self.story, trail.state), self.breadth):
                if (after := trail.after(self.story, action)) is None:
                    continue
                onward = self._places.setdefault(self._same.key(after.state), len(self.trails))
                if onward == len(self.trails):
                    self.trails.append(after)
                    if after.state.clock.ending:
                        ended.append(after)
                    else:
                        self._waiting.append(onward)
                ways.append((action, onward))
            self.ways[self._waiting.popleft()] = ways
            yield from (*ended, None)

    def leading_to(self, endings: Iterable[str], or_untried: bool = False) -> set[int]:
        """The states from which there is a way to one of these."""
        found = {self._places[name] for name in endings if name in self._places}
        found.update(self._waiting if or_untried else ())
        back: dict[int, list[int]] = {}
        for place, ways in self.ways.items():
            for _, onward in ways:
                back.setdefault(onward, []).append(place)
        waiting = list(found)
        while waiting:
            earlier = set(back.get(waiting.pop(), ())) - found
            found |= earlier
            waiting += earlier
        return found
