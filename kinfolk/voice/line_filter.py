"""Nothing that a model says is shown until it has passed through here, a sentence at a time."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from kinfolk.story.schema.voice_rules import Stance
from kinfolk.story.story import PLAYER
from kinfolk.text.cues import affirmed, find
from kinfolk.text.stems import stem
from kinfolk.text.words import clauses, plain_words, sentences_in, tokens
from kinfolk.voice.line_brief import LineBrief

_NOT_SPEECH = re.compile(
    r'[<>{}|#_\\`:"*\[\]@~=]|\b(?:he|she|I) (?:said|says|replied|replies|whispers|smiles?|nods?)\b'
)
_NAME_OR_SUM = re.compile(r"(?<!^)(?<![.?!] )\b[^\W\d_a-z][^\W\d_]+|[$£€]?\d+")
_DETERMINERS = frozenset(("the", "a", "an", "my", "your", "our", "these", "those", "some", "any"))
_QUALITY = re.compile(r"\w{3,}(?:ful|ous|ive|ble|less|ish|est|ly)$")
_ABSTRACT = re.compile(r"\w{3,}(?:ness|ity|ence|ance|ism|ship)$")
_ALIKE = 0.8
"""Of their words, in order. Two lines that share more are the same line."""


def is_near_copy(line: str, other: str) -> bool:
    return SequenceMatcher(None, plain_words(line), plain_words(other)).ratio() >= _ALIKE


class Screening:
    """The checks on one line. `told` is what the model was given of this speaker and moment."""

    def __init__(self, brief: LineBrief, told: str) -> None:
        assert brief.speech
        story, person = brief.story, brief.story.people[brief.who]
        self.brief, self.rule = brief, story.rules.voice
        self.stance = self.rule.stances.get(story.rules.acts[brief.speech.act].stance, Stance())
        self.cue = set(plain_words(brief.request.cue))
        own = (story.world.setting, person.persona, person.goal, story.name(PLAYER))
        self.known = {stem(w) for w in plain_words(" ".join((told, brief.surroundings, *own)))}
        self.abstractions = {stem(word) for word in self.rule.abstractions.split()}
        self.qualities = set(self.rule.qualities.split())
        self.others = [story.name(who) for who in story.people if who != brief.who]
        setting = (word.partition("'")[0] for word in tokens(story.world.setting))
        self.others += [word for word in setting if len(word) > 1 and word[0].isupper()]
        self.stale = [
            *(exchange.line for exchange in (*brief.examples, *brief.history)),
            *(example.says for example in self.rule.examples),
            brief.speech.line,
        ]

    def fault(self, sentence: str, earlier: Sequence[str]) -> str:
        """Why a sentence cannot follow those before it, or nothing if it can."""
        return next(self._faults(sentence, earlier), "")

    def takes_the_stance(self, sentences: Sequence[str]) -> bool:
        """Whether these sentences, on their own, say what the rules decided."""
        return not self.stance.needs or any(find(self.stance.needs, clauses(" ".join(sentences))))

    def score(self, sentences: Sequence[str]) -> float:
        """Higher for a line that takes up what was said, serves the speaker's aim, and is new."""
        words = plain_words(" ".join(sentences))
        stems = {stem(word) for word in words if len(word) > 3}
        aim = plain_words(self.brief.story.people[self.brief.who].goal)
        answers = min(2, len(stems & {stem(word) for word in self.cue}))
        aims = min(1, len(stems & {stem(word) for word in aim}))
        fits = min(2, len(list(find(self.stance.needs, clauses(" ".join(sentences))))))
        coheres = len(set(words)) / len(words) + min(len(words), 12) / 12
        likeness = max(SequenceMatcher(None, words, plain_words(s)).ratio() for s in self.stale)
        return answers + 0.5 * (aims + fits) + coheres - 2 * likeness

    def _faults(self, sentence: str, earlier: Sequence[str]) -> Iterator[str]:
        said, request = clauses(sentence), self.brief.request
        words = " ".join(said).split()
        if not words or _NOT_SPEECH.search(sentence):
            yield "is not speech"
        if re.search(rf"\b{re.escape(self.brief.name)}\b", sentence):
            yield "speaks as someone else"
        if any(find(self.rule.breaks_fiction, said)):
            yield "leaves the fiction"
        # "No." before a turn to kindness is a refusal only if it stands alone.
        never = affirmed(self.stance.never, said)
        if any(found.cue != "^no" or found.clause == "no" for found in never):
            yield "contradicts the decision"
        if affirmed(self.rule.claims, said):
            yield "makes a claim"
        if self._speaks_of_others(sentence, said):
            yield "makes a claim about someone"
        names = (plain_words(name) for name in _NAME_OR_SUM.findall(sentence))
        if any(stem(word) not in self.known for name in names for word in name):
            yield "invents a name or a sum"
        if any(self._invents_a_thing(clause.split()) for clause in said):
            yield "invents a thing"
        whole = " ".join((*earlier, sentence))
        if any(is_near_copy(sentence, other) for other in earlier):
            yield "repeats itself"
        if len(words) > 3 and any(is_near_copy(sentence, other) for other in self._old_sentences()):
            yield "repeats a line"
        if any(is_near_copy(whole, other) for other in self.stale if other):
            yield "repeats a line"
        if len(words) > 2 and any(
            is_near_copy(sentence, o) for o in (request.cue, request.direction)
        ):
            yield "parrots"

    def _old_sentences(self) -> Iterator[str]:
        for line in self.stale:
            yield from sentences_in(line)

    def _speaks_of_others(self, sentence: str, said: list[str]) -> bool:
        """What someone else did, said or thinks is for the rules to tell. Asking is harmless."""
        if sentence.endswith("?") or (self.takes_the_stance([sentence]) and self._is_unknowing()):
            return False
        subjects = "|".join(("he", "she", "they", *(re.escape(n.lower()) for n in self.others)))
        return any(re.search(rf"\b(?:{subjects}) (?!too\b|alone\b)\w", clause) for clause in said)

    def _is_unknowing(self) -> bool:
        return self.stance is self.rule.stances.get("unknowing")

    def _invents_a_thing(self, words: list[str]) -> bool:
        for at, word in enumerate(words):
            if word in _DETERMINERS:
                after = [
                    w for w in words[at + 1 :] if w not in self.qualities and not _QUALITY.match(w)
                ][:2]
                described = words[at + 1 : at + 2] != after[:1]
                if not after or self._is_abstract(after[0]) or stem(after[0]) in self.known:
                    continue
                if after[0] in ("of", "for", "to", "i", "you", "and") and (
                    described or word != "a"
                ):
                    continue
                if not self._is_abstract(after[-1]):
                    return True
        return False

    def _is_abstract(self, word: str) -> bool:
        return stem(word) in self.abstractions or bool(_ABSTRACT.match(word))
