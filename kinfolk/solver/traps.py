"""Moves after which the game goes on, but no good ending is left. Each one is proved."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from kinfolk.actions.verb import Action
from kinfolk.play.session import grammar
from kinfolk.playtest.position import Position
from kinfolk.plot.prospects import Prospects, footing
from kinfolk.solver.moves import moves
from kinfolk.solver.sameness import is_exact
from kinfolk.solver.survey import Survey
from kinfolk.solver.trail import Trail
from kinfolk.state.state import State
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER, Story

_WAIT = Action("wait")
_A_GLANCE = 200
"""States that are surveyed beyond a move, in a story too large to be surveyed whole."""


@dataclass(frozen=True, slots=True)
class Trap:
    command: str
    room: str
    after: tuple[str, ...]
    """Commands that lead to where it can be typed, with a good ending still in reach."""
    seed: int


def good_endings(story: Story) -> set[str]:
    return {name for name, ending in story.world.endings.items() if ending.good}


def in_a_survey(survey: Survey) -> Iterator[Trap]:
    """The soonest first."""
    story, good, typed = survey.story, good_endings(survey.story), grammar(survey.story).command
    winning, hopeful = survey.leading_to(good), survey.leading_to(good, or_untried=True)
    for place in sorted(winning & survey.ways.keys()):
        trail, ways = survey.trails[place], survey.ways[place]
        fatal = {action: survey.trails[to].state for action, to in ways if to not in hopeful}
        for action in _to_blame(story, trail.state, fatal):
            before = tuple(map(typed, trail.actions()))
            yield Trap(typed(action), trail.state.rooms[PLAYER], before, 0)


def beside(story: Story, seed: int, commands: Sequence[str]) -> Iterator[Trap | None]:
    """One move off a way to a good ending. It yields None after each step of the way."""
    good, position, verdicts = (
        good_endings(story),
        Position.opening(story, seed),
        dict[Hashable, bool](),
    )

    def is_lost(trail: Trail) -> bool:
        if (key := footing(trail.state)) not in verdicts:
            verdicts[key] = good.isdisjoint(Prospects(story, trail.state).endings())
            if not verdicts[key] and is_exact(story) and not trail.state.clock.ending:
                survey = Survey(story, trail)
                list(islice(survey.run(), _A_GLANCE))
                return survey.is_complete and good.isdisjoint(survey.endings())
        # Two states may have one footing at different times, and a proof is for only one of them.
        return verdicts[key] and good.isdisjoint(Prospects(story, trail.state).endings())

    for at, command in enumerate(commands):
        here, fatal = Trail(position.view.state), dict[Action, State]()
        for action in moves(position.view):
            if (after := here.after(story, action)) and is_lost(after):
                fatal[action] = after.state
            yield None
        for action in _to_blame(story, here.state, fatal):
            typed = position.session.grammar.command(action)
            yield Trap(typed, position.view.here, tuple(commands[:at]), seed)
        position = position.after(command)


def _to_blame(story: Story, state: State, fatal: dict[Action, State]) -> list[Action]:
    """A move that ends the game hides nothing. If it is too late to wait, time is to blame."""
    view = View(story, state)
    is_late = _WAIT in fatal and view.state.mode in ("day", "council")
    return [
        action
        for action, after in fatal.items()
        if not after.clock.ending
        if action == _WAIT or not (is_late and _moment(after) == _moment(fatal[_WAIT]))
    ]


def _moment(state: State) -> tuple[int, int]:
    return state.clock.tick, len(state.chronicle)
