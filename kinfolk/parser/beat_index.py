"""Evidence of how well a line fits each of a speaker's beats, from word vectors and exact words."""

from collections import Counter
from collections.abc import Collection, Container, Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from kinfolk.parser.phrasing import KINDS, POINTED, kind_of, without_lead_in
from kinfolk.text.english import is_english
from kinfolk.text.stems import stem
from kinfolk.text.vectors import Vectors, unit, word_vector
from kinfolk.text.words import SMALL_WORDS, plain_words

EVIDENCE = (
    "like the asked lines",
    "like the answer",
    "words in the asked lines",
    "words in those or the answer",
    "weightiest word not asked",
    "weightiest word nowhere",
    "words often asked",
    "pairs of words asked",
    "small words shared",
    "names someone who is never asked about",
    "leaves out someone who is",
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
    asked: tuple[str, ...]
    about: tuple[str, ...]
    answers: tuple[str, ...]


class _Digest(NamedTuple):
    """What is counted in one beat, whichever others it stands among."""

    asked: Counter[str]
    answers: Counter[str]
    terms: Counter[Hashable]
    """In how many asked lines each stem, and each pair of stems, is found."""
    kinds: list[float]
    to_you: float


@lru_cache(maxsize=2048)
def _digest(entry: Entry) -> _Digest:
    lines, kinds = list(map(_words, entry.asked)), list(map(kind_of, entry.asked))
    return _Digest(
        Counter(word for line in (*lines, plain_words(" ".join(entry.about))) for word in line),
        Counter(plain_words(" ".join(entry.answers)) or _NOTHING),
        Counter(term for line in lines for term in (*set(map(stem, line)), *_pairs(line))),
        [kinds.count(kind) / len(kinds) for kind in KINDS],
        sum(not _YOU.isdisjoint(line) for line in lines) / len(lines),
    )


class _Bags(NamedTuple):
    """Several lists of word numbers, end to end, with where each starts."""

    words: NDArray[np.intp]
    starts: NDArray[np.intp]

    def best(self, likeness: Vectors) -> Vectors:
        """For each word of a line, its best match in each bag."""
        return np.maximum.reduceat(likeness.take(self.words, axis=1), self.starts, axis=1)


class BeatIndex:
    def __init__(
        self, entries: Sequence[Entry], dictionary: Container[str], names: Collection[str]
    ) -> None:
        """`dictionary` has the words that are no typos, and `names` those that are people."""
        self._count, self._dictionary, self._names = len(entries), dictionary, list(names)
        digests = list(map(_digest, entries))
        self._uses: dict[Hashable, dict[int, int]] = {}
        for at, digest in enumerate(digests):
            for term, count in digest.terms.items():
                self._uses.setdefault(term, {})[at] = count
        asked, answers = [d.asked for d in digests], [d.answers for d in digests]
        self._known = list(dict.fromkeys(word for words in (*asked, *answers) for word in words))
        self._numbers = {word: number for number, word in enumerate(self._known)}
        self._by_stem: dict[str, list[int]] = {}
        for word, number in self._numbers.items():
            self._by_stem.setdefault(stem(word), []).append(number)
        self._vectors, weights = self._vectors_of(self._known)
        self._asked, self._answers = map(self._bags, (asked, answers))
        self._asked_meaning, self._answer_meaning = (
            unit(np.array([self._sum(bag, weights) for bag in bags])) for bags in (asked, answers)
        )
        self._sizes = np.array([len(entry.asked) for entry in entries], np.float32)
        self._named = self._counts(map(stem, self._names)) / self._sizes
        self._kinds = dict(zip(KINDS, np.array([d.kinds for d in digests]).T, strict=True))
        self._to_you = np.array([digest.to_you for digest in digests])

    def evidence(self, text: str) -> Vectors:
        """A row for each beat, and a column for each kind of `EVIDENCE`."""
        words = [self._mended(word) for word in _words(text)]
        vectors, weights = self._vectors_of(words)
        likeness = vectors @ self._vectors.T
        for row, word in enumerate(words):
            likeness[row, self._by_stem.get(stem(word), [])] = 1
        match: Vectors = np.clip(
            (likeness - _UNRELATED) / (_AS_GOOD_AS_THE_SAME - _UNRELATED), 0, 1
        )
        in_asked = self._asked.best(match)
        anywhere = np.maximum(in_asked, self._answers.best(match))
        shares, meaning, kind = weights / weights.sum(), unit(weights @ vectors), kind_of(text)
        stems, pairs = self._counts(sorted(set(map(stem, words)))), self._counts(_pairs(words))
        small = self._counts(map(stem, sorted(SMALL_WORDS.intersection(words))))
        is_named = np.array([name in words for name in self._names], bool)
        columns = (
            self._asked_meaning @ meaning,
            self._answer_meaning @ meaning,
            shares @ in_asked,
            shares @ anywhere,
            (weights[:, None] * (1 - in_asked)).max(axis=0),
            (weights[:, None] * (1 - anywhere)).max(axis=0),
            self._by_rarity(stems / (1 + stems)),
            self._by_rarity(pairs > 0),
            (small > 0).sum(axis=0) / (1 + len(small)),
            (self._named[is_named] == 0).sum(axis=0),
            self._named[~is_named].max(axis=0, initial=0),
            self._kinds[kind],
            (self._kinds[kind] == 0) * (kind in POINTED),
            np.abs(self._to_you - (not _YOU.isdisjoint(words))),
            np.full(self._count, log(weights.sum())),
        )
        return np.array(columns, np.float32).T

    def _counts(self, terms: Iterable[Hashable]) -> Vectors:
        """A row for each term, with how many of each beat's asked lines have it."""
        found = [self._uses.get(term, {}) for term in terms]
        counts = np.zeros((len(found), self._count), np.float32)
        for row, uses in zip(counts, found, strict=True):
            row[list(uses)] = list(uses.values())
        return counts

    def _by_rarity(self, rows: NDArray[np.float32 | np.bool]) -> Vectors:
        """Their mean, in which a term counts for more if few beats have it."""
        rarity = np.log((self._count + 1) / (np.count_nonzero(rows, axis=1) + 0.5))
        return np.asarray(rarity @ rows / rarity.sum(), np.float32)

    def _mended(self, word: str) -> str:
        if len(word) < _SHORTEST_TYPO or word in self._numbers or word in self._dictionary:
            return word
        near = process.extractOne(word, self._known, scorer=OSA.distance, score_cutoff=1)
        return near[0] if near and not is_english(word) else word

    def _vectors_of(self, words: Sequence[str]) -> tuple[Vectors, Vectors]:
        """And weights: more for a word that says much, and that few of these beats have."""
        vectors = np.array([word_vector(word) for word in words])
        force = np.minimum(np.linalg.norm(vectors, axis=1), _LONGEST_VECTOR) ** 0.5
        beats_with = np.array([len(self._uses.get(stem(word), ())) for word in words])
        rarity = np.log(1 + self._count / (1 + beats_with)) / log(1 + self._count)
        weights = force * (0.3 + rarity) / [1 + (word in SMALL_WORDS) for word in words]
        return unit(vectors), np.asarray(weights, np.float32)

    def _bags(self, groups: Sequence[Collection[str]]) -> _Bags:
        sizes = np.array([len(group) for group in groups])
        numbers = [self._numbers[word] for group in groups for word in group]
        return _Bags(np.array(numbers), np.cumsum(sizes) - sizes)

    def _sum(self, bag: Counter[str], weights: Vectors) -> Vectors:
        at = np.array([self._numbers[word] for word in bag])
        counts = np.fromiter(bag.values(), np.float32)
        return np.asarray((weights[at] * counts) @ self._vectors[at])


def _words(text: str) -> list[str]:
    return without_lead_in(plain_words(text)) or _NOTHING


def _pairs(words: Sequence[str]) -> list[tuple[str, str]]:
    """The first word makes a pair with the start of the line."""
    return list(dict.fromkeys(pairwise(("", *map(stem, words)))))
