"""Draws that depend only on the seed, the round and their owner, so that forks share luck."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Dice:
    """SplitMix64, which is many times quicker than hashing for each draw."""

    __slots__ = ("_state",)

    def __init__(self, seed: int, round_: int, owner: int) -> None:
        self._state = (
            seed * 0xD1342543DE82EF95 + round_ * 0xAF251AF3B0F025B5 + owner * 0xB564EF22EC7AECE5
        ) & _MASK

    def __call__(self, _: str = "") -> float:
        """From 0 up to 1."""
        self._state = x = (self._state + 0x9E3779B97F4A7C15) & _MASK
        x = ((x ^ (x >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        x = ((x ^ (x >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((x ^ (x >> 31)) >> 11) / 2**53

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self() * len(items))]
