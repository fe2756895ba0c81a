"""Where the marks of a chart go. The templates draw them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

_MOST_POINTS = 400


@dataclass(frozen=True, slots=True)
class Frame:
    """From data to a box of 100 by 100, which the page stretches to fit."""

    left: float
    right: float
    low: float
    high: float

    def x(self, value: float) -> float:
        return round(100 * (value - self.left) / (self.right - self.left or 1), 2)

    def y(self, value: float) -> float:
        return round(100 * (self.high - value) / (self.high - self.low or 1), 2)

    def line(self, xs: Sequence[float], ys: Sequence[float | None]) -> str:
        points = [(x, y) for x, y in zip(xs, ys, strict=True) if y is not None]
        kept = [*points[:: max(1, len(points) // _MOST_POINTS)], *points[-1:]]
        return " ".join(f"{self.x(x)},{self.y(y)}" for x, y in kept)


def spans(xs: Sequence[float], flags: Sequence[bool]) -> list[tuple[float, float]]:
    """The stretches over which a flag holds."""
    found: list[tuple[float, float]] = []
    for at, x in enumerate(xs):
        if at and flags[at - 1]:
            found[-1] = (found[-1][0], x)
        elif flags[at]:
            found.append((x, x))
    return found


def ring(count: int, radius: float) -> list[tuple[float, float]]:
    """Evenly spaced points round the middle of a box of 100 by 100."""
    angles = (2 * math.pi * (at - 0.5) / max(count, 1) for at in range(count))
    return [
        (round(50 + radius * math.sin(a), 2), round(50 - radius * math.cos(a), 2)) for a in angles
    ]


def brief(number: float) -> str:
    """Short enough for an axis."""
    return f"{number / 1000:g}k" if abs(number) >= 1000 else f"{number:g}"
