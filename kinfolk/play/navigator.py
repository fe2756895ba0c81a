"""The player's place in the tree of turns: beginning, going on, going back and loading."""

import secrets
from collections.abc import Sequence
from itertools import count

from kinfolk import engine
from kinfolk.errors import KinfolkError, did_you_mean
from kinfolk.mechanics.story_edits import fit_to_story
from kinfolk.narration.council_table import council_menu, on_the_table, prompt_to_move
from kinfolk.narration.narrator import narrate, numbered
from kinfolk.narration.passage import Passage, plain_text
from kinfolk.narration.rooms import describe_room, when
from kinfolk.narration.scene_menu import scene_menu
from kinfolk.narration.suggestions import suggested, things_to_say
from kinfolk.saves.nodes import Node, Ref
from kinfolk.saves.timeline import Timeline
from kinfolk.state.draft import told
from kinfolk.state.events import Event, Menu
from kinfolk.state.state import State
from kinfolk.state.view import View
from kinfolk.story.story import Story
from kinfolk.text.templates import listed

LEFT_BEHIND = "autosave"
"""With a number, the bookmark kept on a game when the player leaves it for another."""
_SEEDS = 1_000_000
_MENUS = {"council": council_menu, "scene": scene_menu}


class Navigator:
    def __init__(self, story: Story, timeline: Timeline) -> None:
        self.story, self.timeline = story, timeline
        self.left: Node | None = None
        """The turn that was undone or rewound from, toward which `redo` goes."""
        self._view: View | None = None
        self._menu: tuple[State, Menu] | None = None

    @property
    def view(self) -> View:
        state = self.timeline.head.state
        if self._view is None or self._view.state is not state:
            self._view = View(self.story, state)
        return self._view

    def commit(self, state: State, command: str, text: str, events: Sequence[Event]) -> None:
        self.left = None
        self.timeline.add(Node(state, command, text, events, self.timeline.head))

    def begin(self, seed: int | None, leaving: Node | None = None) -> list[Passage]:
        """Start a new game, and return its opening."""
        step = engine.begin(self.story, secrets.randbelow(_SEEDS) if seed is None else seed)
        earlier = leaving or self.timeline.last_played
        node = Node(step.state, events=step.events)
        self.timeline.head, self.timeline.branch = node, ""
        passages = narrate(self.view, step.events)
        passages += self.your_move(self.view) if step.state.staging else []
        node.text = plain_text(passages)
        self.timeline.add(node)
        return passages + self.keep_place(earlier)

    @property
    def moves(self) -> Menu | None:
        """What a number means: a move in council, or something to say."""
        menu = self._menu_for(self.view)
        return menu if menu.entries or self.view.state.sitting else None

    def _menu_for(self, view: View) -> Menu:
        """The menu that ends one turn is the one that the next line is read against."""
        if not (self._menu and self._menu[0] is view.state):
            self._menu = view.state, _MENUS.get(view.state.mode, things_to_say)(view)
        return self._menu[1]

    def your_move(self, view: View, earlier: View | None = None) -> list[Passage]:
        """Given the view before a move in council, only what the move has changed."""
        if view.state.staging:
            return [numbered(self._menu_for(view))]
        if view.state.sitting and earlier and earlier.state.sitting and view.story.is_light:
            table, was, menu = on_the_table(view), self._menu_for(earlier), self._menu_for(view)
            shown = menu if menu.entries != was.entries else Menu(prompt_to_move(view), ())
            return [table] * (table != on_the_table(earlier)) + [numbered(shown)]
        if view.state.sitting:
            return [on_the_table(view), numbered(self._menu_for(view))]
        before = self._menu[1] if self._menu else None
        menu = self._menu_for(view)
        return suggested(menu) if view.story.converses and menu != before else []

    def go_to(self, node: Node) -> list[Passage]:
        """Take up play at a turn, which may have been saved before the story was last edited."""
        notices = self._refit(node)
        self.timeline.move_to(node)
        return notices

    def refit(self) -> list[Passage]:
        """For a head that has only been read, and is not to become the file's until it moves."""
        return self._refit(self.timeline.head)

    def _refit(self, node: Node) -> list[Passage]:
        node.state, gone = fit_to_story(self.story, node.state, node.glossary)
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
        lead = Passage("note", f"[{': '.join(filter(None, (how, when(view))))}.]")
        if (phase := view.state.mode) in ("adjourned", "ended"):
            return [*notices, lead, *narrate(view, [told(view, f"not_while_{phase}")])]
        room = [] if view.state.sitting else describe_room(view, view.here)
        return [*notices, lead, *room, *self.your_move(view)]

    def change_story(self, story: Story) -> list[Passage]:
        self.timeline.change_story(story, self.story)
        self.story, self._view, self._menu = story, None, None
        return self.resume(self.timeline.head, "Reloaded")

    def named(self, name: str) -> Ref:
        """The turn of a save, a branch, or a game by its number."""
        if mark := self.timeline.marks().get(name.casefold()):
            return mark.turn
        if row := self.timeline.games().get(name.casefold()):
            return row
        names = self.timeline.names()
        hint = did_you_mean(name, names) or (f" There is {listed(names[-8:])}." if names else "")
        raise KinfolkError(f"There is no save called '{name}'.{hint}")

    def load(self, name: str, leaving: Node | None) -> list[Passage]:
        node, mark = (
            self.timeline.read(self.named(name)),
            self.timeline.marks().get(name.casefold()),
        )
        self.timeline.branch, self.left = name.casefold() if mark and mark.moves else "", None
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
