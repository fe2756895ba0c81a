"""A typed line, and the form of each reading that is proposed for it."""

import re
from dataclasses import dataclass
from functools import cached_property

from kinfolk.mechanics.thread import thread_of
from kinfolk.parser.chains import first_command
from kinfolk.parser.matcher import Reader
from kinfolk.parser.results import Result
from kinfolk.parser.utterances import Utterance
from kinfolk.text.words import Words, words_in

Meaning = Result | Utterance

_OPENS_AS_TALK = re.compile(
    r"(?:(?:so|and|but|well|oh|ok|okay) )*(?:wh(?:o|at|en|ere|y|ich|ose)s?|hows?|is|are|was|were"
    r"|do|does|did|can|could|will|would|should|has|have you|any|you|your|youre|yes|no|not|never"
    r"|really|sorry|thanks|that|thats|it|its|he|she|they|im|ive|tell me|go on|come"
    r"|give (?:us|me)|take (?:care|your time))\b"
)
_A_PLEA_TO_STAY = re.compile(
    r"please,? (?:stay|wait)\b|(?:stay|wait)\b.*\bplease\W*$", re.IGNORECASE
)
_TO_SOMEONE = re.compile(
    r"(?:the|an?|any(?:thing|one|body)|it|s?he|they) \S+ \S|(?!let )\w+ me \w|.*\b(?:you|yours?)\b",
    re.IGNORECASE,
)
"""No command opens with an article or a pronoun, or says "read me…" or "your"."""


@dataclass(frozen=True, slots=True)
class Candidate:
    score: float
    """From 0 to 1. docs/architecture.md has the scale."""
    meaning: Meaning
    rest: str
    """What is left of the line, for the commands to follow."""


@dataclass(frozen=True)
class Line:
    typed: str
    reader: Reader

    @cached_property
    def cut(self) -> tuple[str, str]:
        """The first command, and the rest."""
        return first_command(self.typed, self.reader)

    @cached_property
    def words(self) -> Words:
        return words_in(self.cut[0])

    @cached_property
    def as_typed(self) -> Result:
        return self.reader.read(self.words, self.cut[0])

    @cached_property
    def is_in_a_thread(self) -> bool:
        return thread_of(self.reader.view) is not None

    @property
    def is_quoted(self) -> bool:
        return self.cut[0].startswith(('"', "“", "‘", "'"))

    @cached_property
    def sounds_like_talk(self) -> bool:
        opens_so = _OPENS_AS_TALK.match(" ".join(self.words)) or _A_PLEA_TO_STAY.match(self.cut[0])
        return self.cut[0].endswith("?") or bool(opens_so)

    @cached_property
    def is_to_someone(self) -> bool:
        can_talk = self.reader.view.story.converses and self.reader.scope.people
        return bool(can_talk and len(self.cut[0].split()) > 2 and _TO_SOMEONE.match(self.cut[0]))

    @property
    def opens_with_a_verb(self) -> bool:
        verbs = self.reader.grammar.by_first_word
        return (
            bool(self.words)
            and self.words[0] in verbs
            and self.words[0] not in ("i", "we")
            and not (self.sounds_like_talk or self.is_to_someone)
        )
