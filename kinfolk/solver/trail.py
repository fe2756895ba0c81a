"""A way through a game, as a chain of actions that shares its beginning with others."""

from dataclasses import dataclass

from kinfolk import engine
from kinfolk.actions.verb import Action
from kinfolk.state.state import State
from kinfolk.story.story import Story


@dataclass(frozen=True, slots=True)
class Trail:
    state: State
    action: Action | None = None
    before: "Trail | None" = None
    length: int = 0

    def after(self, story: Story, action: Action) -> "Trail | None":
        """None if the action changes nothing."""
        state = engine.step(story, self.state, action).state
        return None if state is self.state else Trail(state, action, self, self.length + 1)

    def steps(self) -> list["Trail"]:
        """From the start of the game."""
        found = [self]
        while found[-1].before:
            found.append(found[-1].before)
        return found[::-1]

    def actions(self) -> list[Action]:
        return [step.action for step in self.steps() if step.action]
