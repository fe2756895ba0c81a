"""Finding cue words in the clauses of something said, with negation minded."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

_NEGATORS = frozenset(("not", "no", "never", "nobody", "nothing", "hardly", "neither", "nor"))
_REACH = 4
"""How many words on a "not" holds."""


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


def find(cues: tuple[str, ...], said: list[str]) -> Iterator[Found]:
    """Every place in the clauses where one of the cues stands, negated or not."""
    for clause in said:
        for cue in cues:
            for match in _pattern(cue).finditer(f"{clause} "):
                yield Found(cue, clause, match.start(), match.end())


def affirmed(cues: tuple[str, ...], said: list[str]) -> list[Found]:
    return [found for found in find(cues, said) if not found.negated]
