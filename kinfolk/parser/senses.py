"""The player's words to someone, and the form of each thing that they might mean."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from kinfolk.actions.verb import Action
from kinfolk.parser.matcher import Reader
from kinfolk.parser.phrasing import kind_of
from kinfolk.parser.speech_acts import SpeechAct, hear
from kinfolk.state.view import View
from kinfolk.text.cues import Found, find
from kinfolk.text.words import clauses, tokens


@dataclass(frozen=True, slots=True)
class Sense:
    """One thing that the words may mean, and how well it fits, from 0 to 1."""

    score: float
    action: Action
    taken_as: str = ""
    """How it was taken, if the player should be told."""
    doubtful: bool = False
    act: SpeechAct | None = None
    """What `hear` made of the words, if this comes from that."""


@dataclass(frozen=True)
class Address:
    typed: str
    who: str
    """The person or visitor who is spoken to."""
    reader: Reader
    is_an_order: bool = False
    """They came as "tell her to…"."""

    @property
    def view(self) -> View:
        return self.reader.view

    @cached_property
    def text(self) -> str:
        """Without the name by which the listener was called."""
        names = "|".join(map(re.escape, sorted(self.reader.lexicon.things.words[self.who])))
        name = rf"(?:(?:{names})\b\.? ?)+"
        called = rf"^\s*{name}[,:]|,\s*{name}(?=[,.!?]|$)"
        text = re.sub(called, "", self.typed, flags=re.IGNORECASE)
        own = "|".join(map(re.escape, tokens(self.view.story.name(self.who))))
        last = rf"(?<!about)(?<!\bis)(?<!called)(?<!name) (?:{own})(?=[.!?]*$)"
        bare = rf"^(?:(?:hey|so) )?(?:{own}) (?=\w)(?!is\b)|{last}"
        return re.sub(bare, "", text, flags=re.IGNORECASE).strip() or self.typed

    @cached_property
    def clauses(self) -> list[str]:
        return clauses(self.text)

    @cached_property
    def words(self) -> list[str]:
        return " ".join(self.clauses).split()

    @cached_property
    def is_a_question(self) -> bool:
        return kind_of(self.text) != "remark"

    @cached_property
    def heard(self) -> SpeechAct:
        return hear(self.typed, self.view.story, self.reader.scope, self.who)

    def cue(self, name: str, said: list[str] | None = None) -> Found | None:
        """The longest of the cues under that name in mechanics/conversation_cues.yaml."""
        cues = self.view.rules.conversation.cues.get(name, ())
        found = find(cues, self.clauses if said is None else said)
        return max(found, key=lambda found: found.end - found.start, default=None)

    def to_them(self, action: Action) -> Action:
        if self.who in self.view.story.people:
            return replace(action, person=self.who)
        return replace(action, visitor=self.who)
