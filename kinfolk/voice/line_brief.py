"""What the rules hand the model for one line. It holds only what the speaker knows and may say."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from kinfolk.mechanics.fact_phrases import age, recount
from kinfolk.mechanics.memory import vividness
from kinfolk.state.events import Event, Said, Speech
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import capital

TURNS_RECALLED = 6
UNREPEATED = ("confession", "plea", "confidence")
"""Acts that no prompt holds, and that no model adds to."""
_MEMORIES = 3


@dataclass(frozen=True, slots=True)
class PastLine:
    words: str
    """The player's own."""
    written: str
    line: str
    """As it was spoken."""


@dataclass(frozen=True, slots=True)
class LineBrief:
    view: View
    who: str
    mood: str
    history: tuple[PastLine, ...]
    """Their last replies to the player's own words, oldest first."""
    words: str = ""
    speech: Speech | None = None
    """Absent while the line is only expected."""

    @property
    def name(self) -> str:
        return self.view.story.name(self.who)

    @property
    def written(self) -> str:
        return as_written(self.speech) if self.speech else ""

    @property
    def memories(self) -> list[str]:
        """The most vivid things that they know the player to have done. Never a secret."""
        view = self.view
        known = [
            memory
            for memory in view.state.minds[self.who].memories
            if memory.deed.actor == PLAYER and not view.rules.deeds[memory.deed.kind].private
        ]
        known.sort(key=lambda memory: -vividness(view, memory))
        return [
            capital(f"{recount(view, m.deed, listener=self.who)} {age(view, m.deed.tick)}.")
            for m in known[:_MEMORIES]
        ]

    def answering(self, words: str, speech: Speech | None = None) -> "LineBrief":
        return replace(self, words=words, speech=speech, mood=speech.mood if speech else self.mood)


def as_written(speech: Speech) -> str:
    return speech.written if speech.voiced else speech.line


def reply_among(events: Sequence[Event]) -> tuple[Said, int] | None:
    """The player's own words, and the place of the first thing that was said back."""
    said = next((event for event in events if isinstance(event, Said)), None)
    for at, event in enumerate(events):
        if said and isinstance(event, Speech) and (event.who, event.to) == (said.to, PLAYER):
            return said, at
    return None


def brief_for(view: View, who: str, turns: Iterable[Sequence[Event]]) -> LineBrief:
    """`turns` has the events of the last few turns on this branch, oldest first."""
    history = []
    for events in turns:
        if (found := reply_among(events)) and found[0].to == who:
            speech = events[found[1]]
            assert isinstance(speech, Speech)
            if speech.line and speech.act not in UNREPEATED:
                history.append(PastLine(found[0].words, as_written(speech), speech.line))
    return LineBrief(view, who, view.mood_name(who), tuple(history))
