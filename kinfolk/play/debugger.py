"""The switch for debugging, which costs a game nothing while it is off."""

from kinfolk.actions.verb import Action
from kinfolk.narration.passage import Passage, section
from kinfolk.parser.candidates import Meaning
from kinfolk.parser.matcher import Reader
from kinfolk.play import debug_notes
from kinfolk.state.view import View


class Debugger:
    def __init__(self) -> None:
        self.is_on = False

    def reading(self, line: str, meaning: Meaning, reader: Reader) -> list[Passage]:
        if not self.is_on:
            return []
        return [
            *section("Debug: readings", debug_notes.readings(line, meaning, reader)),
            *section("Debug: beats", debug_notes.beats(meaning, reader)),
        ]

    def responses(self, view: View, action: Action) -> list[Passage]:
        return section("Debug: rules", debug_notes.rules(view, action)) if self.is_on else []

    def changes(self, before: View, after: View) -> list[Passage]:
        return section("Debug: changes", debug_notes.changes(before, after)) if self.is_on else []
