"""A guess at the act of words that no cue caught, by their likeness to act_examples.txt.

It is kernel ridge regression on word vectors, runs of letters, grammar and tone, fitted on first
use. Importing this module loads numpy, which a launch must not wait for.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files

import numpy as np

from kinfolk.text.vectors import SIZE, Vectors, meaning, unit, word_vector
from kinfolk.text.words import plain_words

_BUCKETS = 1279
_RUNS = (3, 4, 5, 7)
_AT_A_TIME = 128
"""Examples are worked out in batches, to spare memory."""
_RIDGE = 0.5
_CLOSE_ENOUGH = 1e-5
_SHARES = (0.45, 0.33, 0.12, 0.1)
"""How much of two lines' likeness is in their meaning, letters, grammar and tone."""
_NONE_COUNTS = 0.6
"""It has the most examples, and would otherwise win wherever the evidence is thin."""
_FRAMES = tuple(
    re.compile(frame)
    for frame in (
        r"",
        r"^you",
        r"\byour?\b",
        r"\byou are\b",
        r"\byou (?:\w+ed|have been)\b",
        r"^i\b",
        r"\b(?:i|me|my)\b",
        r"\b(?:i|we) (?:will|shall|can|could)\b",
        r"\b(?:not|never|no|nobody)\b",
        r"\b(?:he|she|they|his|her)\b",
        r"^(?:that|this|it) (?:is|was)",
        r"^(?:wh\w+|how|do you|did|are|is|can|have|could|would|will)\b",
    )
)
_TONES = (
    "wonderful beautiful brilliant amazing excellent superb lovely impressive talented good",
    "stupid idiot ugly disgusting worthless pathetic fucking bitch filthy useless",
    "sad grief pain hurt sorrow lonely upset suffering afraid",
    "stole cheated lied fraud secretly theft betrayed",
)


@dataclass(frozen=True, slots=True)
class Guess:
    act: str
    confidence: float
    """From 0 to 1: how far the act is ahead of the next likeliest."""


def examples() -> list[tuple[str, str]]:
    """Each act with a line that is one."""
    text = (files("kinfolk.parser") / "act_examples.txt").read_text(encoding="utf-8")
    found, act = [], ""
    for line in text.splitlines():
        if line.startswith("["):
            act = line.strip("[]")
        elif line and not line.startswith("#"):
            found += [(act, example) for example in line.split(" | ")]
    return found


def guess(words: Sequence[str]) -> Guess:
    acts, known, weights = _fitted()
    scores = (_likeness(_features([words]), known) @ weights)[0]
    scores[acts.index("none")] *= _NONE_COUNTS
    second, first = np.argsort(scores)[-2:]
    return Guess(acts[first], float(min(1, scores[first] - max(0, scores[second]))))


@lru_cache(maxsize=1)
def _fitted() -> tuple[list[str], Vectors, Vectors]:
    labels, lines = zip(*examples(), strict=True)
    acts = sorted(set(labels))
    known = np.empty((len(lines), SIZE + _BUCKETS + len(_FRAMES) + len(_TONES)), np.float32)
    for at in range(0, len(lines), _AT_A_TIME):
        known[at : at + _AT_A_TIME] = _features([*map(plain_words, lines[at : at + _AT_A_TIME])])
    kernel = _likeness(known, known)
    kernel[np.diag_indices_from(kernel)] += _RIDGE
    wanted = np.equal.outer(labels, acts).astype(np.float32)
    return acts, known, _solved(kernel, wanted)


def _solved(kernel: Vectors, wanted: Vectors) -> Vectors:
    """By conjugate gradients, which take a fraction of the time of np.linalg.solve."""
    weights, error, step = np.zeros_like(wanted), wanted, wanted
    size = (error * error).sum(axis=0)
    while size.max() > _CLOSE_ENOUGH:
        pull = kernel @ step
        length = size / (step * pull).sum(axis=0)
        weights, error = weights + length * step, error - length * pull
        size, last = (error * error).sum(axis=0), size
        step = error + size / last * step
    return weights


def _likeness(these: Vectors, those: Vectors) -> Vectors:
    """Squaring lets a close example count for more than several distant ones."""
    alike: Vectors = these @ those.T
    # (x + x²) / 2, worked in place, since the table is large.
    alike += 0.5
    alike *= alike
    alike -= 0.25
    alike /= 2
    return alike


def _features(lines: Sequence[Sequence[str]]) -> Vectors:
    places = {word: at for at, word in enumerate(dict.fromkeys(w for ws in lines for w in ws))}
    # Small words such as "you" have short vectors but say much about the act, so all count alike.
    vectors = unit(np.array([*map(word_vector, places), np.zeros(SIZE)], np.float32))
    rows = [places.get(word, -1) for words in lines for word in (*words, "")]
    starts = np.cumsum([0, *(len(words) + 1 for words in lines[:-1])])
    meanings = np.array([vectors[own].sum(axis=0) for own in np.split(np.array(rows), starts[1:])])
    strongest = np.maximum.reduceat((vectors @ _tones().T)[rows], starts)
    tones = np.clip((strongest - 0.12) * 4, 0, 1)
    texts = map(" ".join, lines)
    frames = np.array([[bool(f.search(text)) for f in _FRAMES] for text in texts], np.float32)
    parts = unit(meanings), unit(_spellings(lines)), unit(frames), tones
    for part, share in zip(parts, _SHARES, strict=True):
        part *= share**0.5
    return np.hstack(parts, dtype=np.float32)


@lru_cache(maxsize=1)
def _tones() -> Vectors:
    return np.array([meaning(tone.split()) for tone in _TONES])


def _spellings(lines: Sequence[Sequence[str]]) -> Vectors:
    """Each line's runs of letters, hashed. Half count against, so that clashes cancel."""
    texts = [f"^ {' '.join(words)} $".encode() for words in lines]
    letters = np.frombuffer(b"".join(texts), np.uint8).astype(np.int64)
    owners = np.repeat(np.arange(len(texts)), [len(text) for text in texts])
    runs, hashes = np.zeros((len(texts), _BUCKETS), np.float32), letters
    for length in range(2, max(_RUNS) + 1):
        hashes = (hashes[:-1] * 1_000_003 + letters[length - 1 :]) % 2_147_483_647
        if length in _RUNS:
            owner = owners[: len(hashes)]
            whole = owner == owners[length - 1 :]
            runs[owner[whole], hashes[whole] % _BUCKETS] = hashes[whole] // _BUCKETS % 2 * 2 - 1
    return runs
