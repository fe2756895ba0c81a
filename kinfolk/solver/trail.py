"""A way through a game, as a chain of actions that shares its beginning with others."""

from collections.abc import Sequence
from dataclasses import dataclass

from kinfolk import engine
from kinfolk.actions.verb import Action
from kinfolk.state.state import State
from kinfolk.story.story import Story

_LONGEST_DETOUR = 3
_LONGEST_SHORTENED = 150


@dataclass(frozen=True, slots=True)
class Trail:
    state: State
    action: Action | None = None
    before: "Trail | None" = None

    def after(self, story: Story, action: Action) -> "Trail | None":
        """None if the action changes nothing."""
        state = engine.step(story, self.state, action).state
        return None if state is self.state else Trail(state, action, self)

    def steps(self) -> list["Trail"]:
        """From the start of the game."""
        found = [self]
        while found[-1].before:
            found.append(found[-1].before)
        return found[::-1]

    def actions(self) -> list[Action]:
        return [step.action for step in self.steps() if step.action]


def followed(story: Story, trail: Trail, actions: Sequence[Action]) -> Trail:
    """As far as an ending. An action that does nothing is left out."""
    for action in actions:
        if trail.state.clock.ending:
            break
        trail = trail.after(story, action) or trail
    return trail


def shortened(story: Story, trail: Trail) -> Trail:
    """Without the moves, and short runs of moves, that its ending can do without."""
    ending, steps = trail.state.clock.ending, trail.steps()
    for length in (
        (1, *range(2, _LONGEST_DETOUR + 1), 1) if len(steps) <= _LONGEST_SHORTENED else ()
    ):
        for at in reversed(range(len(steps) - length)):
            rest = [step.action for step in steps[at + 1 + length :] if step.action]
            is_waiting = rest and all(action.verb == "wait" for action in rest)
            if at < len(steps) and rest and not is_waiting:
                shorter = followed(story, steps[at], rest)
                steps = shorter.steps() if shorter.state.clock.ending == ending else steps
    return steps[-1]
