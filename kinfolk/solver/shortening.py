"""Leaving out of a way the moves that its ending can do without."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kinfolk import engine
from kinfolk.actions.verb import Action
from kinfolk.parser.results import Reading
from kinfolk.parser.utterances import Utterance
from kinfolk.play.free_speech import action_of
from kinfolk.playtest.position import Position
from kinfolk.solver.deadline import Deadline
from kinfolk.solver.trail import Trail
from kinfolk.state.view import View
from kinfolk.story.story import Story

_RUNS = (1, 2, 1, 2, 3, 4, 1)
"""How many moves in a row are left out, on each pass."""
LONGEST_SHORTENED = 200
_WAIT, _CALL_COUNCIL = Action("wait"), Action("call council")


def trail_of(story: Story, seed: int, commands: Sequence[str]) -> Trail:
    """As the parser reads the commands."""
    session, trail = Position.opening(story, seed).session, Trail(engine.begin(story, seed).state)
    for command in commands:
        view = session.view
        session.do(command)
        for action in _actions(session.dialogue.last, view):
            trail = trail.after(story, action) or trail
    return trail


def _actions(meaning: Reading | Utterance | None, view: View) -> tuple[Action, ...]:
    if isinstance(meaning, Utterance):
        return (replace(action_of(meaning, view, None), said=None),)
    return meaning.actions if meaning else ()


def shorter_trails(story: Story, trail: Trail, deadline: Deadline) -> Iterator[Trail]:
    """Each is shorter than the last, and has the same ending."""
    ending, steps = trail.state.clock.ending, trail.steps()
    if not ending:
        return
    for run in _RUNS:
        for at in reversed(range(len(steps) - run - 1)):
            deadline.check()
            rest = steps[at + 1 + run :]
            if all(step.action == _WAIT for step in steps[at + 1 :]):
                continue
            tried = _followed(story, steps[at], rest)
            if tried.state.clock.ending == ending and _length(tried) < _length(steps[-1]):
                steps = tried.steps()
                yield tried


def _length(trail: Trail) -> tuple[int, int]:
    """A wait is easier to read than a move that only fills the time."""
    actions = trail.actions()
    return len(actions) - actions.count(_WAIT), len(actions)


def _followed(story: Story, trail: Trail, steps: Sequence[Trail]) -> Trail:
    """As far as an ending. An action that does nothing is left out."""
    for step in steps:
        assert step.action and step.before
        if step.before.state.sitting:
            trail = _to_the_council(story, trail)
        if trail.state.clock.ending:
            break
        trail = trail.after(story, step.action) or trail
    return trail


def _to_the_council(story: Story, trail: Trail) -> Trail:
    for _ in range(story.world.clock.day):
        if trail.state.mode != "day":
            break
        trail = trail.after(story, _CALL_COUNCIL) or trail.after(story, _WAIT) or trail
    return trail
