"""Evidence of how well a line fits each of a speaker's beats, from word vectors and small words."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from kinfolk.parser.phrasing import KINDS, POINTED, SMALL_WORDS, kind_of, without_lead_in
from kinfolk.text.english import is_english
from kinfolk.text.stems import stem
from kinfolk.text.vectors import Vectors, unit, word_vector
from kinfolk.text.words import plain_words

EVIDENCE = (
    "like the asked lines",
    "like the answer",
    "words in the asked lines",
    "words in those or the answer",
    "words loosely in the asked lines",
    "weightiest word not asked",
    "weightiest word nowhere",
    "an asked line's words in it",
    "small words shared",
    "same kind of question",
    "a when or where that is never asked",
    "differs over 'you'",
    "length",
)
_YOU = frozenset(("you", "your", "yours", "yourself"))
_UNRELATED, _AS_GOOD_AS_THE_SAME = 0.1, 0.7
"""How alike two words' vectors are."""
_LONGEST_VECTOR = 16
_SHORTEST_TYPO = 5
_NOTHING = ["the"]
"""Stands in for no words at all, so that no bag is empty."""


class Entry(NamedTuple):
    asked: Sequence[str]
    about: Sequence[str]
    answers: Sequence[str]


class _Bags(NamedTuple):
    """Several lists of word numbers, end to end, with where each starts."""

    words: NDArray[np.intp]
    starts: NDArray[np.intp]

    def best(self, likeness: Vectors) -> Vectors:
        """For each word of a line, its best match in each bag."""
        return np.maximum.reduceat(likeness[:, self.words], self.starts, axis=1)

    def total(self, by_word: Vectors) -> Vectors:
        return np.add.reduceat(by_word[self.words], self.starts)


class BeatIndex:
    def __init__(self, entries: Sequence[Entry], dictionary: Container[str]) -> None:
        """`dictionary` has the words that are no typos."""
        self._count, self._dictionary = len(entries), dictionary
        by_beat = [[_words(text) for text in entry.asked] for entry in entries]
        lines = [line for group in by_beat for line in group]
        asked = [
            [word for line in (*group, plain_words(" ".join(entry.about))) for word in line]
            for group, entry in zip(by_beat, entries, strict=True)
        ]
        answers = [plain_words(" ".join(entry.answers)) or _NOTHING for entry in entries]
        self._beats_with = Counter(root for words in asked for root in set(map(stem, words)))
        self._known = list(dict.fromkeys(word for words in (*asked, *answers) for word in words))
        self._numbers = {word: number for number, word in enumerate(self._known)}
        self._by_stem: dict[str, list[int]] = {}
        for word, number in self._numbers.items():
            self._by_stem.setdefault(stem(word), []).append(number)
        self._vectors, self._weights = self._vectors_of(self._known), self._weights_of(self._known)

        self._lines, self._asked, self._answers = map(self._bags, (lines, asked, answers))
        self._asked_meaning, self._answer_meaning = map(self._meanings, (asked, answers))
        sizes = np.array([len(group) for group in by_beat])
        self._first_lines = np.cumsum(sizes) - sizes
        self._small = [SMALL_WORDS.intersection(line) for line in lines]
        kinds = np.array([kind_of(text) for entry in entries for text in entry.asked])
        self._kinds = {
            kind: np.add.reduceat(1.0 * (kinds == kind), self._first_lines) / sizes
            for kind in KINDS
        }
        to_you = np.array([not _YOU.isdisjoint(line) for line in lines])
        self._to_you = np.add.reduceat(1.0 * to_you, self._first_lines) / sizes

    def evidence(self, text: str) -> Vectors:
        """A row for each beat, and a column for each kind of `EVIDENCE`."""
        words = [self._mended(word) for word in _words(text)]
        vectors, weights = self._vectors_of(words), self._weights_of(words)
        likeness = vectors @ self._vectors.T
        for row, word in enumerate(words):
            likeness[row, self._by_stem.get(stem(word), [])] = 1
        match: Vectors = np.clip(
            (likeness - _UNRELATED) / (_AS_GOOD_AS_THE_SAME - _UNRELATED), 0, 1
        )
        in_asked = self._asked.best(match)
        anywhere = np.maximum(in_asked, self._answers.best(match))
        shares, meaning = weights / weights.sum(), unit(weights @ vectors)
        found = self._lines.total(match.max(axis=0) * self._weights)
        small, kind = SMALL_WORDS.intersection(words), kind_of(text)
        shared = [len(small & other) / (1 + len(small | other)) for other in self._small]
        columns = (
            self._asked_meaning @ meaning,
            self._answer_meaning @ meaning,
            shares @ in_asked,
            shares @ anywhere,
            shares @ self._asked.best(likeness),
            (weights[:, None] * (1 - in_asked)).max(axis=0),
            (weights[:, None] * (1 - anywhere)).max(axis=0),
            np.maximum.reduceat(found / self._lines.total(self._weights), self._first_lines),
            np.maximum.reduceat(np.array(shared), self._first_lines),
            self._kinds[kind],
            (self._kinds[kind] == 0) * (kind in POINTED),
            np.abs(self._to_you - (not _YOU.isdisjoint(words))),
            np.full(self._count, log(weights.sum())),
        )
        return np.array(columns, np.float32).T

    def _mended(self, word: str) -> str:
        if len(word) < _SHORTEST_TYPO or word in self._numbers or word in self._dictionary:
            return word
        near = process.extractOne(word, self._known, scorer=OSA.distance, score_cutoff=1)
        return near[0] if near and not is_english(word) else word

    @staticmethod
    def _vectors_of(words: Iterable[str]) -> Vectors:
        return unit(np.array([word_vector(word) for word in words]))

    def _weights_of(self, words: Iterable[str]) -> Vectors:
        """More for a word that says much, and that few of this speaker's beats have."""

        def weights() -> Iterator[float]:
            for word in words:
                force = min(float(np.linalg.norm(word_vector(word))), _LONGEST_VECTOR) ** 0.5
                rarity = log(1 + self._count / (1 + self._beats_with[stem(word)]))
                yield force * (0.3 + rarity / log(1 + self._count)) / (1 + (word in SMALL_WORDS))

        return np.fromiter(weights(), np.float32)

    def _bags(self, groups: Sequence[Sequence[str]]) -> _Bags:
        bags = [[self._numbers[word] for word in dict.fromkeys(group)] for group in groups]
        sizes = np.array([len(bag) for bag in bags])
        return _Bags(np.concatenate(bags), np.cumsum(sizes) - sizes)

    def _meanings(self, groups: Sequence[Sequence[str]]) -> Vectors:
        numbers = ([self._numbers[word] for word in group] for group in groups)
        return unit(np.array([self._weights[at] @ self._vectors[at] for at in numbers]))


def _words(text: str) -> list[str]:
    return without_lead_in(plain_words(text)) or _NOTHING
