"""One way through a game, from its first turn to its last."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from kinfolk.mechanics.story_edits import fit_to_story
from kinfolk.saves.nodes import Node
from kinfolk.state.events import Said
from kinfolk.state.view import View
from kinfolk.story.story import Story

E = TypeVar("E")


def typed_in(turn: Node) -> str:
    """The player's own words, if they spoke, and not the command that those were taken as."""
    said = (event.words for event in turn.events if isinstance(event, Said))
    return next(said, turn.action.replace("_", " "))


@dataclass(frozen=True)
class History:
    story: Story
    name: str
    turns: Sequence[Node]

    @cached_property
    def last(self) -> View:
        return self.view(self.turns[-1])

    def view(self, turn: Node) -> View:
        """The story may have been edited since the turn was played."""
        return View(self.story, fit_to_story(self.story, turn.state, turn.glossary)[0])

    def events(self, kind: type[E]) -> Iterator[E]:
        return (event for turn in self.turns for event in turn.events if isinstance(event, kind))

    def chapter_ends(self) -> dict[int, View]:
        """Each that was begun, in order, as its council left it or as far as it has got."""
        ends = {len(turn.state.chapters): turn for turn in self.turns if turn.state.chapters}
        return {number: self.view(turn) for number, turn in ends.items()}
