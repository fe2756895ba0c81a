"""A story laid out for play, and moving about in its tree of turns."""

from itertools import count

from kinfolk.errors import KinfolkError, did_you_mean
from kinfolk.mechanics.beginning import fit_to_story
from kinfolk.narration.council import council_menu
from kinfolk.narration.passage import Passage
from kinfolk.narration.rooms import describe_room, when
from kinfolk.narration.telling import narrate, numbered
from kinfolk.parser.grammar import Grammar
from kinfolk.saves.store import Node
from kinfolk.saves.timeline import Timeline
from kinfolk.state.events import Menu
from kinfolk.state.stage import told
from kinfolk.state.state import State
from kinfolk.state.view import View
from kinfolk.story.story import Story
from kinfolk.story.text import listed

LEFT_BEHIND = "autosave"
"""With a number, the bookmark kept on a game when the player leaves it for another."""


class Table:
    def __init__(self, story: Story, timeline: Timeline, grammar: Grammar) -> None:
        self.story, self.timeline, self.grammar = story, timeline, grammar
        self.finished = False
        self.hinted = ("", 0)
        """The last lead that `hint` gave, and how plainly."""
        self._asked: tuple[State, Menu] | None = None

    def ask(self, menu: Menu) -> None:
        self._asked = (self.view.state, menu)

    @property
    def menu(self) -> Menu | None:
        """What a number means: the question just asked, or else the moves in council."""
        view = self.view
        if self._asked and self._asked[0] is view.state:
            return self._asked[1]
        return council_menu(view) if view.state.council else None

    def your_move(self, view: View) -> list[Passage]:
        self._asked = None
        return [numbered(council_menu(view))] if view.state.council else []

    @property
    def view(self) -> View:
        return self.view_of(self.timeline.head.state)

    def view_of(self, state: State) -> View:
        return View(self.story, state)

    def go_to(self, node: Node) -> list[Passage]:
        """Take up play at a turn, which may have been saved before the story was last edited."""
        node.state, gone = fit_to_story(self.story, node.state)
        self.timeline.move_to(node)
        if not gone:
            return []
        return [
            Passage(
                "alarm",
                f"Since this was saved, the story has been edited to drop {listed(gone)}.",
            )
        ]

    def resume(self, node: Node, how: str) -> list[Passage]:
        notices = self.go_to(node)
        view = self.view
        lead = Passage("note", f"[{how}: {when(view)}.]")
        if (phase := view.state.clock.phase) in ("adjourned", "ended"):
            return [*notices, lead, *narrate(view, [told(view, f"not_while_{phase}")])]
        return [*notices, lead, *(self.your_move(view) or describe_room(view, view.here))]

    def load(self, name: str, leaving: Node | None) -> list[Passage]:
        node = self.timeline.find(name)
        if node is None:
            names = self.timeline.names()
            hint = did_you_mean(name, names) or (f" There is {listed(names)}." if names else "")
            raise KinfolkError(f"There is no save called '{name}'.{hint}")
        passages = self.resume(node, f"Loaded '{name}'")
        return passages + (
            self.keep_place(leaving) if leaving and leaving.state != node.state else []
        )

    def keep_place(self, node: Node | None) -> list[Passage]:
        """Bookmark a game that is being left, so that there is always a way back to it."""
        if node is None or node.parent is None or self.timeline.is_marked(node):
            return []
        taken = {name.casefold() for name in self.timeline.names()}
        name = next(name for n in count(1) if (name := f"{LEFT_BEHIND} {n}") not in taken)
        self.timeline.mark(name, node)
        return [Passage("note", f"[The game you left is kept: 'load {name}' returns to it.]")]
