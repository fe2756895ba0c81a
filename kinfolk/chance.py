"""Seeded chance. A draw depends only on the seed, the time and what it is for.

So undo cannot reroll one, and two branches of a game or a what-if share their luck.
"""

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


@lru_cache(maxsize=1024)
def draw(seed: int, tick: int, purpose: str) -> float:
    """From 0 up to 1. Whims and sides hold for many ticks, so most draws have been made before."""
    digest = hashlib.blake2b(f"{seed}/{tick}/{purpose}".encode(), digest_size=8).digest()
    return (int.from_bytes(digest) >> 11) / 2**53


class Dice:
    """A series of draws for one owner in one round, by SplitMix64: far quicker than hashing."""

    __slots__ = ("_state",)

    def __init__(self, seed: int, round_: int, owner: int) -> None:
        self._state = (
            seed * 0xD1342543DE82EF95 + round_ * 0xAF251AF3B0F025B5 + owner * 0xB564EF22EC7AECE5
        ) & _MASK

    def __call__(self) -> float:
        """From 0 up to 1."""
        self._state = x = (self._state + 0x9E3779B97F4A7C15) & _MASK
        x = ((x ^ (x >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        x = ((x ^ (x >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((x ^ (x >> 31)) >> 11) / 2**53

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self() * len(items))]
