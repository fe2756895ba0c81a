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
from kinfolk.story.story import PLAYER, Story

_WAIT = Action("wait")
_A_GLANCE = 200
"""States that are surveyed beyond a move, in a story too large to be surveyed whole."""


@dataclass(frozen=True, slots=True)
class Trap:
    command: str
    room: str
    after: tuple[str, ...]
    """Commands that lead to where it can be typed."""
    seed: int
    like_it: int = 0
    """How many other commands come to just the same."""
    is_lateness: bool = False
    """Whether any other way of letting a tick pass would be as bad."""


def good_endings(story: Story) -> set[str]:
    return {name for name, ending in story.world.endings.items() if ending.good}


def in_a_survey(survey: Survey) -> Iterator[Trap]:
    """The soonest first."""
    story, good, typed = survey.story, good_endings(survey.story), grammar(survey.story).command
    winning, hopeful = survey.leading_to(good), survey.leading_to(good, or_untried=True)
    for place in sorted(winning & survey.ways.keys()):
        trail, ways = survey.trails[place], survey.ways[place]
        fatal = {action: survey.trails[to].state for action, to in ways if to not in hopeful}
        before = tuple(map(typed, trail.actions())) if fatal else ()
        yield from _to_blame(story, trail.state, fatal, before)


def beside(story: Story, seed: int, commands: Sequence[str]) -> Iterator[Trap | None]:
    """One move off a way to some ending, while a good one is left. None after each move."""
    position, hopeful = Position.opening(story, seed), set[Hashable]()

    def is_lost(trail: Trail) -> bool:
        if (key := footing(trail.state)) in hopeful and not is_exact(story):
            return False
        if good_endings(story).isdisjoint(Prospects(story, trail.state).endings()):
            return True
        hopeful.add(key)
        survey = Survey(story, trail)
        list(islice(survey.run(), _A_GLANCE * is_exact(story)))
        return survey.is_complete and good_endings(story).isdisjoint(survey.endings())

    for at, command in enumerate(commands):
        here, fatal = Trail(position.view.state), dict[Action, State]()
        if is_lost(here):
            return
        for action in moves(position.view):
            if (after := here.after(story, action)) and is_lost(after):
                fatal[action] = after.state
            yield None
        yield from _to_blame(story, here.state, fatal, tuple(commands[:at]))
        position = position.after(command)


def _to_blame(
    story: Story, state: State, fatal: dict[Action, State], before: tuple[str, ...]
) -> Iterator[Trap]:
    """A move that ends the game hides nothing. If it is too late to wait, time is to blame."""
    tick, waited = state.clock.tick, fatal.get(_WAIT)
    is_late = bool(waited and (waited.clock.tick > tick or state.sitting))
    blamed = {
        action: after
        for action, after in fatal.items()
        if not after.clock.ending
        if action == _WAIT or not (is_late and (after.clock.tick > tick or state.sitting))
    }
    outcomes = list(blamed.values())
    for at, (action, after) in enumerate(blamed.items()):
        if outcomes.index(after) == at:
            command, room = grammar(story).command(action), state.rooms[PLAYER]
            others, is_lateness = outcomes.count(after) - 1, is_late and action == _WAIT
            yield Trap(command, room, before, state.clock.seed, others, is_lateness)
