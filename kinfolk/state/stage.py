"""A turn in progress: a draft of the next state, and the events so far."""

from dataclasses import replace
from typing import Any

from kinfolk.state.events import Event, Shown, Told
from kinfolk.state.state import State
from kinfolk.state.view import View
from kinfolk.story.schema.common import Prose
from kinfolk.story.story import Story


class Stage(View):
    def __init__(self, story: Story, state: State) -> None:
        super().__init__(story, state.draft())
        self.events: list[Event] = []
        self.absorbed = False
        """The player is on the way somewhere or deep in a long job, and notices nothing."""
        self.arrived = False
        """The player came into the room during this tick."""
        self.talking = False
        """The player has already had words with someone during this tick."""

    def sees(self, who: str) -> bool:
        return not self.absorbed and self.state.rooms[who] == self.here

    def tell(self, phrase: str, who: str = "", /, **words: str) -> None:
        self.events.append(told(self, phrase, who, **words))

    def show(self, text: str | Prose) -> None:
        if words := text if isinstance(text, str) else self.prose(text):
            self.events.append(Shown(words))

    def stamp(self, key: str) -> None:
        self.state.stamps[key] = self.tick

    def count(self, key: str) -> None:
        self.state.counts[key] = self.state.counts.get(key, 0) + 1

    def tally(self, key: str) -> None:
        self.state.today[key] = self.state.today.get(key, 0) + 1

    def update_bond(self, who: str, **changes: Any) -> None:
        self.state.bonds[who] = replace(self.state.bonds[who], **changes)


def told(view: View, phrase: str, who: str = "", /, **words: str) -> Told:
    """A stock phrase, with the name and pronouns of the person it is about."""
    return Told(phrase, view.naming(who) | words if who else words)
