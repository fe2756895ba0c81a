"""Solving a story: the searches take turns until each ending is settled, or time is up."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from kinfolk import engine
from kinfolk.actions.verb import Action
from kinfolk.play.session import grammar
from kinfolk.playtest.position import Position
from kinfolk.plot.obstacles import obstacle_to
from kinfolk.plot.prospects import from_the_start
from kinfolk.plot.wants import ending_is
from kinfolk.solver.campaign import campaign
from kinfolk.solver.pursuit import Pursuit
from kinfolk.solver.sameness import is_exact
from kinfolk.solver.survey import Survey
from kinfolk.solver.trail import Trail, followed, shortened
from kinfolk.solver.traps import Trap, beside, good_endings, in_a_survey
from kinfolk.story.story import Story

_FIRST_PATIENCE = 400
"""States tried from the first seed. Each later seed gets half as many again."""
_SEEDS_USED_UP = 12
_LONGEST_IDLING = 1000
_STATES_FOR_TRAPS = 4000
_TURN = 0.05
"""Seconds that one search runs before the next has its turn."""

Found = Trail | Position | None


@dataclass(frozen=True, slots=True)
class Verdict:
    status: Literal["reached", "impossible", "undecided"]
    why: str = ""
    seed: int = 0
    commands: tuple[str, ...] = ()


@dataclass
class Solution:
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    traps: dict[str, Trap] = field(default_factory=dict)
    """The first that was found for each command."""
    looked_for_traps: Literal["everywhere", "in part", "not at all"] = "not at all"


class _OutOfTimeError(Exception):
    pass


class Solver:
    def __init__(
        self, story: Story, seconds: float, report: Callable[[str], None] = lambda news: None
    ) -> None:
        self.story, self.solution, self._report = story, Solution(), report
        self._deadline = time.monotonic() + seconds
        self._survey = Survey(story) if is_exact(story) else None
        self._surveying = self._survey.run() if self._survey else iter(())

    @property
    def _open(self) -> list[str]:
        return [name for name in self.story.world.endings if name not in self.solution.verdicts]

    def solve(self) -> Solution:
        why = "No way was found, and none was ruled out."
        try:
            self._rule_out()
            self._search()
        except _OutOfTimeError:
            why = "Time ran out before a way was found or ruled out."
        self.give_up(why)
        with suppress(_OutOfTimeError):
            self._find_traps()
        return self.solution

    def give_up(self, why: str) -> Solution:
        verdicts = self.solution.verdicts
        self.solution.verdicts = {
            name: verdicts.get(name, Verdict("undecided", why)) for name in self.story.world.endings
        }
        return self.solution

    def _tick_over(self) -> None:
        if time.monotonic() > self._deadline:
            raise _OutOfTimeError
        settled, wanted = len(self.solution.verdicts), len(self.story.world.endings)
        self._report(
            f"{settled} of {wanted} endings settled" if self._open else "Looking for traps"
        )

    def _rule_out(self) -> None:
        prospects = from_the_start(self.story)
        for name in self._open:
            if name not in prospects.endings():
                obstacle = obstacle_to(prospects, ending_is(name))
                why = obstacle.message if obstacle else "Nothing that leads to it can happen."
                self.solution.verdicts[name] = Verdict("impossible", why)

    def _search(self) -> None:
        searches = deque([("", self._idling()), ("", self._surveying)])
        for name in self._open:
            has_chapters = bool(self.story.chapters)
            search = (
                campaign(self.story, name, self._tick_over)
                if has_chapters
                else self._pursuits(name)
            )
            searches.append((name, search))
        while searches and self._open:
            name, search = searches.popleft()
            if (not name or name in self._open) and self._take_a_turn(search):
                searches.append((name, search))
            if self._survey and self._survey.is_complete:
                why = "Every move was tried, from every state of the game."
                never = (name for name in self._open if name not in self._survey.endings())
                self.solution.verdicts |= dict.fromkeys(never, Verdict("impossible", why))

    def _take_a_turn(self, search: Iterator[Found]) -> bool:
        """Returns whether it has more to try."""
        until = time.monotonic() + _TURN
        self._tick_over()
        for found in search:
            if found:
                self._consider(found)
            elif time.monotonic() > until:
                return True
        return False

    def _idling(self) -> Iterator[Found]:
        trail = Trail(engine.begin(self.story, 0).state)
        for _ in range(_LONGEST_IDLING):
            trail = followed(self.story, trail, [Action("wait")])
            if trail.state.clock.ending:
                yield trail
                return
            yield None

    def _pursuits(self, ending: str) -> Iterator[Found]:
        """From one seed after another, unless the seed makes no difference."""
        if self._survey:
            yield from Pursuit(self.story, ending, 0).run()
            return
        seed = used_up = 0
        while used_up < _SEEDS_USED_UP:
            search = Pursuit(self.story, ending, seed).run()
            yield from islice(search, int(_FIRST_PATIENCE * 1.5 ** min(seed, 20)))
            seed, used_up = seed + 1, used_up + (next(search, StopIteration) is StopIteration)

    def _consider(self, found: Trail | Position) -> None:
        """A way counts only once it has been typed into a new game, and has ended there too."""
        state = found.state if isinstance(found, Trail) else found.view.state
        if (ending := state.clock.ending) not in self._open:
            return
        if isinstance(found, Trail):
            typed = grammar(self.story).command
            ways = [
                tuple(map(typed, way.actions())) for way in (shortened(self.story, found), found)
            ]
        else:
            ways = [found.commands]
        for commands in ways:
            if self._plays_to(ending, state.clock.seed, commands):
                self.solution.verdicts[ending] = Verdict("reached", "", state.clock.seed, commands)
                return

    def _plays_to(self, ending: str, seed: int, commands: Sequence[str]) -> bool:
        session = Position.opening(self.story, seed).session
        is_understood = all(session.do(command).understood for command in commands)
        return is_understood and session.view.state.clock.ending == ending

    def _find_traps(self) -> None:
        solution, good = self.solution, good_endings(self.story)
        wins = [
            v for name, v in solution.verdicts.items() if name in good and v.status == "reached"
        ]
        if not wins:
            return
        self._tick_over()
        solution.looked_for_traps = "in part"
        if self._survey:
            for _ in islice(self._surveying, _STATES_FOR_TRAPS):
                self._tick_over()
            for trap in in_a_survey(self._survey):
                solution.traps.setdefault(trap.command, trap)
            if self._survey.is_complete:
                solution.looked_for_traps = "everywhere"
                return
        reached = (v for v in solution.verdicts.values() if v.status == "reached" and v not in wins)
        for way in (*wins, *reached):
            for found in beside(self.story, way.seed, way.commands):
                self._tick_over()
                if found:
                    solution.traps.setdefault(found.command, found)
