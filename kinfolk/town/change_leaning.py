"""A second opinion on whether a change is welcome, from weights that were fitted to examples.

benchmarks/fit_changes.py makes them. They go by the words, by each word with the way that its
clause goes ("less" with "fee") and with the kinds of cue beside it, and by what the cues made of
each clause.
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

from kinfolk.text.stems import stem
from kinfolk.text.words import SMALL_WORDS, plain_words
from kinfolk.town.change_clauses import Effect, Kind

_SHARES = {"w": 0.4, "d": 0.3, "k": 0.3, "o": 0.3}


class Clause(NamedTuple):
    words: Sequence[str]
    kinds: Sequence[Kind]
    way: int
    effects: Sequence[Effect]


def features(text: str, clauses: Sequence[Clause]) -> dict[str, float]:
    stems = ["#" if word[0].isdigit() else stem(word) for word in plain_words(text)]
    groups = {group: set[str]() for group in _SHARES}
    groups["w"] = {*stems, *map(" ".join, pairwise(stems))}
    for words, kinds, way, effects in clauses:
        telling = [stem(word) for word in words if word.isalpha() and word not in SMALL_WORDS]
        groups["d"] |= {f"{way}{word}" for word in telling}
        groups["o"] |= {f"{word}>{kind}" for word in telling for kind in kinds}
        groups["k"] |= {*kinds, *map(" ".join, pairwise(kinds)), *(f"{way}{k}" for k in kinds)}
        groups["k"] |= {str(way), *(f"{effect.on}{effect.welcome:+.1f}" for effect in effects)}
    return {
        f"{group}:{name}": (_SHARES[group] / len(names)) ** 0.5
        for group, names in groups.items()
        for name in sorted(names)
    }


def leaning(text: str, clauses: Sequence[Clause]) -> float:
    """About 1 for a change that is plainly for the better, and -1 for the worse."""
    weights = _weights()
    return sum(weights.get(name, 0) * size for name, size in features(text, clauses).items())


@cache
def _weights() -> dict[str, float]:
    found: dict[str, float] = json.loads(
        (files("kinfolk.town") / "change_weights.json").read_bytes()
    )
    return found
