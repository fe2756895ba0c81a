"""Solving a story: the searches take turns until each ending is settled, or time is up."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal

from kinfolk.play.session import grammar
from kinfolk.playtest.position import Position
from kinfolk.plot.obstacles import obstacle_to
from kinfolk.plot.prospects import from_the_start
from kinfolk.plot.wants import ending_is
from kinfolk.solver.burdens import is_every_thing_a_burden
from kinfolk.solver.deadline import Deadline, OutOfTimeError
from kinfolk.solver.sameness import is_exact
from kinfolk.solver.searches import Search, heading_for, idling
from kinfolk.solver.shortening import LONGEST_SHORTENED, shorter_trails, trail_of
from kinfolk.solver.survey import Survey
from kinfolk.solver.trail import Trail
from kinfolk.solver.traps import Trap, beside, good_endings, in_a_survey
from kinfolk.story.story import Story

_FIRST_SHARE = 0.75
"""Of the time. One ending that cannot be settled must not leave none for the rest of the work."""
_STATES_FOR_TRAPS = 2500
_ANY_ENDING = ""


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


class Solver:
    def __init__(
        self, story: Story, seconds: float, report: Callable[[str], None] = lambda news: None
    ) -> None:
        self.story, self.solution = story, Solution()
        self._deadline = Deadline(seconds, lambda: report(self._news()))
        self._survey = Survey(story, "sufficient") if is_exact(story) else None
        self._searches: deque[tuple[str, Search]] = deque()
        self._gone_over: set[str] = set()
        """The endings whose ways have been shortened, and looked along for traps."""
        self._task = ""

    @property
    def _open(self) -> list[str]:
        return [name for name in self.story.world.endings if name not in self.solution.verdicts]

    def solve(self) -> Solution:
        try:
            self._rule_out()
            self._line_up()
            for share in (_FIRST_SHARE, None):
                self._search(share)
                self._go_over_the_ways()
        except OutOfTimeError:
            if self._searches:
                return self.give_up("Time ran out before a way was found or ruled out.")
        return self.give_up("No way was found, and none was ruled out.")

    def give_up(self, why: str) -> Solution:
        verdicts = self.solution.verdicts
        self.solution.verdicts = {
            name: verdicts.get(name, Verdict("undecided", why)) for name in self.story.world.endings
        }
        return self.solution

    def _news(self) -> str:
        settled = (
            f"{len(self.solution.verdicts)} of {len(self.story.world.endings)} endings settled"
        )
        return f"{settled}; {self._task}" if self._task else settled

    def _rule_out(self) -> None:
        prospects = from_the_start(self.story)
        for name in self._open:
            if name not in prospects.endings():
                obstacle = obstacle_to(prospects, ending_is(name))
                why = obstacle.message if obstacle else "Nothing that leads to it can happen."
                self.solution.verdicts[name] = Verdict("impossible", why)

    def _line_up(self) -> None:
        self._searches.append((_ANY_ENDING, idling(self.story, self._deadline)))
        if self._survey:
            self._searches.append((_ANY_ENDING, self._survey.run()))
        for name in self._open:
            self._searches.append((name, heading_for(self.story, name, self._deadline)))

    def _search(self, share: float | None) -> None:
        """A turn is a step and not a length of time, so that any machine finds the same ways."""
        self._task = ""
        while self._searches and self._open and not (share and self._deadline.is_past(share)):
            self._deadline.check()
            aim, search = self._searches[0]
            if aim in (_ANY_ENDING, *self._open) and self._take_a_turn(search):
                self._searches.rotate(-1)
            else:
                self._searches.popleft()
            if self._survey and self._survey.is_complete:
                why = "Every move was tried, from every state of the game."
                never = [name for name in self._open if name not in self._survey.endings()]
                self.solution.verdicts |= dict.fromkeys(never, Verdict("impossible", why))

    def _take_a_turn(self, search: Search) -> bool:
        """Returns whether it has more to try."""
        for found in search:
            if found is None:
                return True
            state = found.state if isinstance(found, Trail) else found.view.state
            if state.clock.ending in self._open:
                self._accept(found)
        return False

    def _accept(self, found: Trail | Position) -> None:
        """A way counts only once it has been typed into a new game, and has ended there too."""
        if isinstance(found, Trail):
            clock = found.state.clock
            commands = tuple(map(grammar(self.story).command, found.actions()))
        else:
            clock, commands = found.view.state.clock, found.commands
        session = Position.opening(self.story, clock.seed).session
        is_understood = all(session.do(command).understood for command in commands)
        if is_understood and clock.ending and session.view.state.clock.ending == clock.ending:
            self.solution.verdicts[clock.ending] = Verdict("reached", "", clock.seed, commands)

    def _go_over_the_ways(self) -> None:
        verdicts, good = self.solution.verdicts, good_endings(self.story)
        reached = [name for name, verdict in verdicts.items() if verdict.status == "reached"]
        fresh = sorted({*reached} - self._gone_over, key=lambda name: (name not in good, name))
        self._gone_over.update(fresh)
        self._task = "shortening the ways"
        for name in fresh:
            self._shorten(verdicts[name])
        if good.isdisjoint(reached):
            return
        self._task = "looking for traps"
        if self.solution.looked_for_traps == "not at all":
            self._deadline.check()
            self.solution.looked_for_traps = "in part"
            self._survey_for_traps()
        for name in fresh if self.solution.looked_for_traps == "in part" else ():
            way = verdicts[name]
            self._note(beside(self.story, way.seed, way.commands, self._deadline))

    def _shorten(self, way: Verdict) -> None:
        if len(way.commands) > LONGEST_SHORTENED:
            return
        trail, shortest = trail_of(self.story, way.seed, way.commands), None
        try:
            for shorter in shorter_trails(self.story, trail, self._deadline):
                shortest = shorter
        finally:
            if shortest:
                self._accept(shortest)

    def _survey_for_traps(self) -> None:
        if not self._survey:
            return
        # Putting down a key never helps toward an ending, but it may well lose one.
        widest = self._survey if is_every_thing_a_burden(self.story) else Survey(self.story, "all")
        for survey in dict.fromkeys((widest, self._survey)):
            for found in survey.run(_STATES_FOR_TRAPS):
                self._deadline.check()
                if found and found.state.clock.ending in self._open:
                    self._accept(found)
            self._note(in_a_survey(survey, self._deadline))
            if widest.is_complete:
                self.solution.looked_for_traps = "everywhere"
                return

    def _note(self, traps: Iterable[Trap]) -> None:
        for trap in traps:
            self.solution.traps.setdefault(trap.command, trap)
