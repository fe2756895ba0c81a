"""Boxes of text and the lines between them, measured and ready to be written as SVG."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple
from unicodedata import east_asian_width

Point = tuple[float, float]

LINE_HEIGHT = 16
_PADDING = 8
_MARGIN = 6
_SCALES = {"name": 1.16, "tag": 0.95, "alarm": 0.95, "note": 0.92}
"""How wide each style of the template is, beside plain text."""


class Line(NamedTuple):
    text: str
    style: str = ""


@dataclass(eq=False)
class Box:
    """`x` and `y` are its middle."""

    kind: str
    lines: list[Line]
    width: float
    height: float
    link: str = ""
    tooltip: str = ""
    x: float = 0
    y: float = 0

    def overlaps(self, x: float, y: float, width: float = 0, height: float = 0) -> bool:
        is_abreast = abs(x - self.x) < (self.width + width) / 2
        return is_abreast and abs(y - self.y) < (self.height + height) / 2

    def baselines(self) -> Iterator[tuple[int, Line]]:
        top = self.y - len(self.lines) * LINE_HEIGHT / 2 + 12
        return ((round(top + at * LINE_HEIGHT), line) for at, line in enumerate(self.lines))


class Stroke(NamedTuple):
    kind: str
    points: list[Point]
    """The start, and then three for each stretch of a Bézier curve."""

    @property
    def path(self) -> str:
        first, *rest = (f"{round(x)},{round(y)}" for x, y in self.points)
        return f"M{first}C{' '.join(rest)}"


class Drawing:
    def __init__(self, boxes: list[Box], strokes: list[Stroke]) -> None:
        self.boxes, self.strokes = boxes, strokes
        points = [point for stroke in strokes for point in stroke.points]
        points += [(b.x + s * b.width / 2, b.y + s * b.height / 2) for b in boxes for s in (-1, 1)]
        xs, ys = zip(*points, strict=True)
        self.left, self.top = round(min(xs)) - _MARGIN, round(min(ys)) - _MARGIN
        self.width = round(max(xs)) + _MARGIN - self.left
        self.height = round(max(ys)) + _MARGIN - self.top


def box(kind: str, lines: Iterable[Line], widest: int = 170, link: str = "") -> Box:
    rows = [row for line in lines for row in _wrapped(line, widest)]
    width = max((_width(*row) for row in rows), default=0)
    return Box(kind, rows, width + 2 * _PADDING, len(rows) * LINE_HEIGHT + _PADDING + 2, link)


def _width(text: str, style: str) -> float:
    """A generous guess, since the font is the reader's own."""
    return sum(map(_letter_width, text)) * _SCALES.get(style, 1)


def _letter_width(letter: str) -> float:
    if letter in " .,:;'!|ijlftr()":
        return 4.4
    if letter in "mwMW@%…" or east_asian_width(letter) in "WF":
        return 12.2
    return 9.4 if letter.isupper() or letter in "=<>+&" else 7.5


def _wrapped(line: Line, widest: int) -> Iterator[Line]:
    row = ""
    for word in line.text.split():
        if row and _width(f"{row} {word}", line.style) > widest:
            yield Line(row, line.style)
            row = ""
        row = f"{row} {word}".lstrip()
        while _width(row, line.style) > widest:
            fits = next(n for n in range(len(row)) if _width(row[: n + 1], line.style) > widest)
            cut = max(row.rfind(mark, 0, fits) for mark in "._") + 1 or fits
            yield Line(row[:cut], line.style)
            row = row[cut:]
    if row:
        yield Line(row, line.style)
