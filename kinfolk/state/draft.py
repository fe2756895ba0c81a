"""A turn in progress: a draft of the next state, and the events so far."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from kinfolk.state.events import Chose, Event, Role, Shown, Told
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


Moment = Literal[
    "game begins",
    "tick begins",
    "tick",
    "time was spent",
    "free action changed something",
    "turn ends",
    "chapter ends",
    "chapter begins",
]


@dataclass(frozen=True, slots=True)
class Rule:
    """Something that happens of itself, at one moment of play."""

    name: str
    run: Callable[["Draft"], None]
    before: str = ""
    """The name of a rule that it must come just ahead of. Otherwise it goes last."""


Rulebook = Mapping[Moment, Sequence[Rule]]


class Draft(View):
    def __init__(
        self,
        story: Story,
        state: State,
        rulebook: Rulebook | None = None,
        chooser: Chooser | None = None,
    ) -> None:
        super().__init__(story, state.draft())
        self.rulebook, self.chooser = rulebook or {}, chooser
        self.opening: list[Event] = []
        """The player's own words and what is first made of them, which go before the events."""
        self.events: list[Event] = []
        self.choices: list[Chose] = []
        self.ending = ""
        """One that an effect has called for. It comes when the action is over."""
        self.absorbed = False
        """The player is on the way somewhere or deep in a long job, and notices nothing."""
        self.arrived = False
        """The player came into the room during this tick."""
        self.stopped = False
        """A walk has been cut short, so that it does not count as done."""
        self.talking = False
        """The player has already had words with someone during this tick."""

    def follow(self, moment: Moment) -> None:
        for rule in self.rulebook.get(moment, ()):
            rule.run(self)

    def sees(self, who: str) -> bool:
        return not self.absorbed and self.is_present(who)

    def delegate(self, who: str, acts: dict[str, str], minutes: tuple[str, ...] = ()) -> str:
        """The key of the act that the chooser picks, if it picks a legal one, or else the first."""
        if self.chooser and len(acts) > 1:
            chose = self.chooser(self, Dilemma(who, f"{self.tick}{self.moment()}", acts, minutes))
            if chose and chose.key in acts:
                self.choices.append(chose)
                return chose.key
        return next(iter(acts))

    def tell(self, phrase: str, who: str = "", /, **words: str) -> None:
        self.tell_as("", phrase, who, **words)

    def tell_as(self, role: Role, phrase: str, who: str = "", /, **words: str) -> None:
        event, light = told(self, phrase, who, **words), self.rules.light
        if self.story.is_light and (phrase in light.phrases or phrase in light.reminders):
            add_one(self.state.reminded, phrase)
            event = replace(event, turn=self.state.reminded[phrase])
            if phrase in light.reminders and event.turn > light.reminded:
                return
        self.events.append(replace(event, role=role) if role else event)

    def show(self, text: str | Prose, words: Mapping[str, str] | None = None) -> None:
        if shown := self.prose(text, words):
            self.events.append(Shown(shown))

    def update_bond(self, who: str, **changes: Any) -> None:
        self.state.bonds[who] = replace(self.state.bonds[who], **changes)


def told(view: View, phrase: str, who: str = "", /, **words: str) -> Told:
    """A stock phrase, with the name and pronouns of the person it is about."""
    words |= {
        blank: definite(words[blank]) for blank in ("thing", "key", "place") if blank in words
    }
    return Told(phrase, view.naming(who) | words if who else words)


def already(view: View, phrase: str, who: str = "", /, **words: str) -> Told:
    """A refusal because it is already so, past which a chain of commands goes on."""
    return replace(told(view, phrase, who, **words), role="moot")


def add_one(counts: dict[str, int], key: str) -> None:
    counts[key] = counts.get(key, 0) + 1
