"""Finding cue words in the clauses of something said, with negation minded."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

_NEGATORS = frozenset(
    ("not", "no", "never", "nobody", "nothing", "none", "hardly", "neither", "nor")
)
_REACH = 4
"""How many words on a "not" holds."""
_OPENING = 4
_WORD_START = re.compile(r"(?<!\w)\S")


def is_negated(before: str) -> bool:
    """Whether the words that lead up to something deny it."""
    last = re.split(r"\b(?:but|and|because|so that)\b", before)[-1].split()[-_REACH:]
    return not _NEGATORS.isdisjoint(last)


@dataclass(frozen=True, slots=True)
class Found:
    cue: str
    clause: str
    start: int
    end: int

    @property
    def before(self) -> str:
        return self.clause[: self.start]

    @property
    def words(self) -> str:
        return self.clause[self.start : self.end].strip()

    @property
    def after(self) -> str:
        return self.clause[self.end :]

    @property
    def negated(self) -> bool:
        return is_negated(self.before)

    @property
    def weight(self) -> int:
        return len(self.cue.replace("...", "").split())

    def overlaps(self, other: "Found") -> bool:
        return self.clause == other.clause and self.start < other.end and other.start < self.end


@lru_cache(maxsize=4096)
def _pattern(cue: str) -> re.Pattern[str]:
    """a|b is either word, * any ending, ... a few words, and ^ and $ the ends of a clause."""
    parts = [
        r"(?:(?!not |never )\w+ ){0,4}?"
        if word == "..."
        else "(?:" + re.escape(word).replace(r"\|", "|").replace(r"\*", r"\w*") + ") "
        for word in cue.lower().strip("^$").split()
    ]
    start = "^" if cue.startswith("^") else r"(?<!\w)"
    return re.compile(start + "".join(parts) + "$" * cue.endswith("$"))


@lru_cache(maxsize=1024)
def _by_opening(cues: tuple[str, ...]) -> dict[str, list[int]]:
    """The cues' places, under the letters that they can open with, so that few need be tried."""
    places: dict[str, list[int]] = {}
    for place, cue in enumerate(cues):
        first = [*cue.lower().strip("^$").split(), "..."][0].replace("...", "*")
        for word in first.split("|"):
            places.setdefault(f"{word} ".split("*")[0][:_OPENING], []).append(place)
    return places


@lru_cache(maxsize=64)
def _openings(clause: str) -> frozenset[str]:
    starts = [match.start() for match in _WORD_START.finditer(clause)]
    padded = f"{clause} "
    return frozenset(padded[at : at + length] for at in starts for length in range(_OPENING + 1))


def find(cues: tuple[str, ...], said: list[str]) -> Iterator[Found]:
    """Every place in the clauses where one of the cues stands, negated or not."""
    places = _by_opening(cues)
    for clause in said:
        likely = {place for key in places.keys() & _openings(clause) for place in places[key]}
        for cue in (cues[place] for place in sorted(likely)):
            for match in _pattern(cue).finditer(f"{clause} "):
                yield Found(cue, clause, match.start(), match.end())


def affirmed(cues: tuple[str, ...], said: list[str]) -> list[Found]:
    return [found for found in find(cues, said) if not found.negated]
