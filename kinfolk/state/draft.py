"""A turn in progress: a draft of the next state, and the events so far."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from kinfolk.state.events import Chose, Event, Shown, Told
from kinfolk.state.state import State
from kinfolk.state.view import View
from kinfolk.story.schema.common import Prose
from kinfolk.story.story import Story
from kinfolk.text.templates import definite


@dataclass(frozen=True, slots=True)
class Dilemma:
    """A character's legal acts, each by its key and in words. The rules would pick the first."""

    who: str
    occasion: str
    acts: dict[str, str]
    minutes: tuple[str, ...] = ()


Chooser = Callable[[View, Dilemma], Chose | None]
"""Makes a character's choice for them, or leaves it to the rules."""


class Draft(View):
    def __init__(self, story: Story, state: State, chooser: Chooser | None = None) -> None:
        super().__init__(story, state.draft())
        self.chooser = chooser
        self.events: list[Event] = []
        self.choices: list[Chose] = []
        self.ending = ""
        """One that an effect has called for. It comes when the action is over."""
        self.absorbed = False
        """The player is on the way somewhere or deep in a long job, and notices nothing."""
        self.arrived = False
        """The player came into the room during this tick."""
        self.talking = False
        """The player has already had words with someone during this tick."""

    def sees(self, who: str) -> bool:
        return not self.absorbed and self.state.rooms[who] == self.here

    def delegate(self, who: str, acts: dict[str, str], minutes: tuple[str, ...] = ()) -> str:
        """The key of the act that the chooser picks, if it picks a legal one, or else the first."""
        if self.chooser and len(acts) > 1:
            chose = self.chooser(self, Dilemma(who, f"{self.tick}{self.moment()}", acts, minutes))
            if chose and chose.key in acts:
                self.choices.append(chose)
                return chose.key
        return next(iter(acts))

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
    if "thing" in words:
        words["thing"] = definite(words["thing"])
    return Told(phrase, view.naming(who) | words if who else words)
