"""Moves after which the game goes on, but no good ending is left. Each one is proved."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

from kinfolk.actions.verb import Action
from kinfolk.play.session import grammar
from kinfolk.playtest.position import Position
from kinfolk.plot.prospects import Prospects, footing
from kinfolk.solver.deadline import Deadline
from kinfolk.solver.moves import moves
from kinfolk.solver.sameness import is_exact, sameness
from kinfolk.solver.survey import Survey
from kinfolk.solver.trail import Trail
from kinfolk.state.state import State
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER, Story

_WAIT = Action("wait")
_HANDLING = ("take", "drop", "put in", "put on", "open", "close", "lock", "unlock")
_A_GLANCE = 150
"""States that are surveyed beyond a move, in a story too large to be surveyed whole."""


@dataclass(frozen=True, slots=True)
class Trap:
    command: str
    room: str
    after: tuple[str, ...]
    """Commands that lead to where it can be typed."""
    seed: int
    like_it: int = 0
    """At least so many other commands come to just the same."""
    is_lateness: bool = False
    """Whether a `wait` is as bad, so that it stands for the other ways of letting a tick pass."""
    was_winnable: bool = True
    """Whether a good ending is known to have been left until then."""


def good_endings(story: Story) -> set[str]:
    return {name for name, ending in story.world.endings.items() if ending.good}


def in_a_survey(survey: Survey, deadline: Deadline) -> Iterator[Trap]:
    """The soonest first."""
    story, good, typed = survey.story, good_endings(survey.story), grammar(survey.story).command
    winning, hopeful = survey.leading_to(good), survey.leading_to(good, or_untried=True)
    blamer = _Blamer(story)
    for place in sorted(winning & survey.ways.keys()):
        deadline.check()
        trail, ways = survey.trails[place], survey.ways[place]
        outcomes = (
            (action, trail.after(story, action)) for action, to in ways if to not in hopeful
        )
        if fatal := {action: after.state for action, after in outcomes if after}:
            yield from blamer.traps(trail.state, fatal, tuple(map(typed, trail.actions())))


def beside(story: Story, seed: int, commands: Sequence[str], deadline: Deadline) -> Iterator[Trap]:
    """One move off a way to some ending, while a good one may be left."""
    session, states = Position.opening(story, seed).session, list[State]()
    for command in commands:
        states.append(session.view.state)
        session.do(command)
    is_a_win = session.view.state.clock.ending in good_endings(story)
    judge, blamer = _Judge(story, states if is_a_win else []), _Blamer(story)
    for at, state in enumerate(states):
        here, view, fatal = Trail(state), View(story, state), dict[Action, State]()
        if judge.is_lost(here):
            return
        for action in _missteps(view):
            deadline.check()
            after = here.after(story, action)
            if after and not _can_be_undone(view, after) and judge.is_lost(after):
                fatal[action] = after.state
        for trap in blamer.traps(state, fatal, tuple(commands[:at])):
            yield replace(trap, was_winnable=is_a_win)


def _missteps(view: View) -> list[Action]:
    """Whatever is dropped in the dark may never be found again."""
    held = view.things_at(PLAYER) if view.story.rooms[view.here].dark else []
    return [*moves(view, "promising"), *(Action("drop", thing=thing) for thing in held)]


def _can_be_undone(view: View, after: Trail) -> bool:
    """By the look of it. A proof is slow, and most moves are not worth one."""
    assert after.action
    now, here = after.state, view.here
    if after.action.verb == "go":
        ways = view.story.rooms[now.rooms[PLAYER]].exits.values()
        has_a_way_back = any(way.to == here and not way.when for way in ways)
        return has_a_way_back and footing(now) == footing(view.state)
    as_it_was = replace(now, things=view.state.things, lids=view.state.lids)
    is_heeded = any(response.then for _, response in view.story.responses_to(after.action.verb))
    is_plain = after.action.verb in _HANDLING and footing(as_it_was) == footing(view.state)
    return is_plain and not (is_heeded or view.story.rooms[here].dark)


class _Judge:
    def __init__(self, story: Story, winning: list[State]) -> None:
        self.story, self.good = story, good_endings(story)
        self._hopeful: set[Hashable] = set()
        self._glanced_at: set[Hashable] = set()
        self._winning = {*self.good, *map(sameness(story).key, winning)}

    def is_lost(self, trail: Trail) -> bool:
        """True only with a proof."""
        state = trail.state
        if state.clock.ending:
            return state.clock.ending not in self.good
        if (key := (footing(state), state.rooms[PLAYER], state.clock.tick)) not in self._hopeful:
            if self.good.isdisjoint(Prospects(self.story, state).endings()):
                return True
            self._hopeful.add(key)
        return is_exact(self.story) and self._is_a_dead_end(trail)

    def _is_a_dead_end(self, trail: Trail) -> bool:
        if (move := (trail.action, trail.state.rooms[PLAYER])) in self._glanced_at:
            return False
        survey = Survey(self.story, "sufficient", trail)
        for _ in survey.run(_A_GLANCE):
            if survey.has_come_to(self._winning):
                return False
        if not survey.is_complete:
            self._glanced_at.add(move)
        return survey.is_complete


class _Blamer:
    def __init__(self, story: Story) -> None:
        self.story = story
        self._blamed: set[str] = set()

    def traps(
        self, state: State, fatal: dict[Action, State], before: tuple[str, ...]
    ) -> Iterator[Trap]:
        """Each command once. If it is too late to wait, time is to blame."""

        def takes_time(after: State) -> bool:
            return after.clock.tick > state.clock.tick or bool(state.sitting)

        is_late = _WAIT in fatal and takes_time(fatal[_WAIT])
        blamed = {
            action: after
            for action, after in fatal.items()
            if not after.clock.ending and (action == _WAIT or not (is_late and takes_time(after)))
        }
        outcomes, seed = list(blamed.values()), state.clock.seed
        for at, (action, after) in enumerate(blamed.items()):
            command = grammar(self.story).command(action)
            is_new = command not in self._blamed and outcomes.index(after) == at
            if is_new and self._leads_to(after, (*before, command)):
                self._blamed.add(command)
                others, is_lateness = outcomes.count(after) - 1, is_late and action == _WAIT
                yield Trap(command, state.rooms[PLAYER], before, seed, others, is_lateness)

    def _leads_to(self, state: State, commands: Sequence[str]) -> bool:
        """The parser may take a command for another, if the story has a verb with the same word."""
        session = Position.opening(self.story, state.clock.seed).session
        for command in commands:
            session.do(command)
        return session.view.state == state
