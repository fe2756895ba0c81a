"""Nothing that a model says is shown until it has passed through here.

A server may ignore the pattern that it was sent, so the screen allows only what that would have.
"""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from kinfolk.text.cues import affirmed, find, is_negated
from kinfolk.text.stems import stem
from kinfolk.text.words import clauses, plain_words
from kinfolk.voice.line_brief import LineBrief
from kinfolk.voice.occasions import A_BEAT, Occasion
from kinfolk.voice.openings import Opening
from kinfolk.voice.premises import is_an_alleged_deed, is_unheard_of
from kinfolk.voice.vocabulary import PERSONS, TURNED, Vocabulary, gist, is_weighty

_ALIKE = 0.8
"""Of their words, in order. Two lines that share more are the same line."""
_LONGEST = 7
_ONE_CLAUSE = re.compile(r"[\w' -]+")
_OF_A_STATEMENT = re.compile(
    r"\b(?:i|we|he|she|they|am|is|are|was|were|has|have|had|do|does|did|will|would|can|could"
    r"|should)\b"
)
_A_WH_CLAUSE = re.compile(
    r"(?:what|how|where|when|who) (?!(?:is|are|was|do|does|did|would|will)\b)"
)
_A_THING = re.compile(r"(?:the|an?|my|your|our|his|her|their|this|that) |[A-Z\d]")
_A_NOUN = re.compile(rf"{_A_THING.pattern}|what |\w+ing\b")
"""How a topic must begin, to stand after "about"."""
_ME_AS_SUBJECT = re.compile(r"(?:what|how|where|when|who) me\b")
_GARBLED = re.compile(
    r"^(?:in|on|of|at|to|for|with|about|and)\b| (?:wh(?:at|ich|o|ere|en|y)|how)\b"
    r"|\b(?:exactly|a|an|the|my|your|and|or|if|i|any|of|for|with|to|at|about)$"
)
_OTHER = {"i": "you", "you": "i"}


class UnfitError(Exception):
    """Says why a line may not be shown."""


def is_near_copy(line: str, other: str) -> bool:
    return SequenceMatcher(None, plain_words(line), plain_words(other)).ratio() >= _ALIKE


class Screening:
    """The checks on a topic, and the sentence that it makes."""

    def __init__(self, brief: LineBrief, occasion: Occasion) -> None:
        self.brief, self.occasion = brief, occasion
        self.vocabulary = Vocabulary(brief.view.story, occasion.words)

    def line(self, said: str) -> str:
        """All of the reply, given what the model says the topic is. Raises UnfitError."""
        occasion, brief, topic = self.occasion, self.brief, self.topic(said)
        own = [opening for opening in occasion.openings if self._suits(opening, topic)]
        is_a_thing = _A_THING.match(topic) and is_unheard_of(brief, topic)
        fitting = own or [*occasion.echoes * bool(is_a_thing)]
        if not fitting:
            raise UnfitError("would take something for granted, or read badly")
        # Not "darling" twice in a breath.
        fitting.sort(key=lambda o: o.is_an_echo and bool(gist(o.around("")) & gist(brief.written)))
        sentences = (opening.around(topic) for opening in fitting)
        spoken = (*(past.line for past in brief.history), brief.speech.line if brief.speech else "")
        first = next((s for s in sentences if not any(line.startswith(s) for line in spoken)), "")
        if not first:
            raise UnfitError("repeats a line")
        is_stock = brief.speech and brief.speech.act != A_BEAT
        line = first if own and is_stock and occasion.stance.alone else f"{first} {brief.written}"
        if why := self.story_forbids(line):
            raise UnfitError(why)
        return line.strip()

    def _suits(self, opening: Opening, topic: str) -> bool:
        if opening.is_an_echo:
            return True
        is_loaded = is_an_alleged_deed(self.brief, topic) or is_unheard_of(self.brief, topic)
        return bool(_A_NOUN.match(topic)) and not is_loaded

    def topic(self, said: str) -> str:
        """As it stands in the middle of a sentence. Raises UnfitError."""
        said = said.strip(" .?!")
        words = [self.vocabulary.spelt(word) for word in said.split()]
        if why := next(self._faults(said), ""):
            raise UnfitError(why)
        heard = [_OTHER.get(PERSONS.get(w, ""), w) for w in plain_words(self.occasion.words)]
        # A small model often keeps the player's "me" and "you" as they were.
        for topic in (" ".join(words), " ".join(TURNED.get(word, word) for word in words)):
            if _keeps_who_did_what(plain_words(topic), heard) and not _ME_AS_SUBJECT.match(topic):
                return topic
        raise UnfitError("mixes up who did what")

    def story_forbids(self, line: str) -> str:
        """By the cues that a story may add to the screen."""
        stance, said = self.occasion.stance, clauses(line)
        if affirmed(self.brief.view.rules.voice.claims, said):
            return "makes a claim"
        if affirmed(stance.never, said) or (stance.needs and not any(find(stance.needs, said))):
            return "contradicts the decision"
        return ""

    def _faults(self, topic: str) -> Iterator[str]:
        words, heard = plain_words(topic), plain_words(self.occasion.words)
        plainly, stems = " ".join(words), [stem(word) for word in words if is_weighty(word)]
        if not _ONE_CLAUSE.fullmatch(topic):
            yield "is not one phrase"
        if strange := [word for word in words if not self.vocabulary.allows(word)]:
            yield f"has a word that is not allowed ({strange[0]})"
        if not gist(topic) & self.occasion.subjects or gist(topic) == gist(self.brief.name):
            yield "is beside the point"
        if _OF_A_STATEMENT.search(plainly) and not _A_WH_CLAUSE.match(plainly):
            yield "makes a statement"
        if len(words) > _LONGEST or (len(words) > 3 and words == heard):
            yield "parrots"
        if _GARBLED.search(plainly) or len(set(stems)) < len(stems):
            yield "is garbled"
        was = denials(self.occasion.words)
        if any(True in ways - was.get(word, set()) for word, ways in denials(topic).items()):
            yield "adds a denial"


def _keeps_who_did_what(words: Sequence[str], heard: Sequence[str]) -> bool:
    """Each person stands on the same side of their neighbours as in what was heard."""
    places: dict[str, list[int]] = {}
    for at, word in enumerate(heard):
        places.setdefault(stem(word), []).append(at)
    for at, word in enumerate(words):
        if (person := PERSONS.get(word)) is None:
            continue
        before = [stem(other) for other in words[:at] if is_weighty(other)][-1:]
        after = [stem(other) for other in words[at + 1 :] if is_weighty(other)][:1]
        if not any(
            all(min(places.get(other, [0])) < place for other in before)
            and all(max(places.get(other, [0])) > place for other in after)
            for place in places.get(person, ())
        ):
            return False
    return True


def denials(text: str) -> dict[str, set[bool]]:
    """For each weighty word's stem, whether it is denied, in each place where it stands."""
    found: dict[str, set[bool]] = {}
    for words in map(str.split, clauses(text)):
        for at, word in enumerate(words):
            if is_weighty(word):
                found.setdefault(stem(word), set()).add(is_negated(" ".join(words[:at])))
    return found
