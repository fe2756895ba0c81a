"""Meters and columns, drawn. Each passage has the same facts in words, for `--plain`."""

import textwrap
from collections.abc import Mapping
from itertools import zip_longest

from rich.text import Text

from kinfolk.narration.passage import Grid, Meters

_ASCII = str.maketrans("━─│↑↓↘→●", "=-|^v\\>O")
_TRENDS = {"rising": "↑", "falling": "↓", "slipping": "↘", "steady": "→"}
_NARROWEST_COLUMN = 14
_GOOD, _BAD = "color(28)", "color(160)"


def draw_meters(meters: Meters, colours: Mapping[str, str], width: int, fancy: bool) -> Text:
    """A bar runs left from the middle for less than nothing, and right for more."""
    names = max(len(row.name) for row in meters.rows)
    notes = max(len(row.note) for row in meters.rows) + 2 * any(row.trend for row in meters.rows)
    half = max(3, min(10, (width - names - notes - 7) // 2))
    text = Text()
    text.append(meters.title, "bold")
    for row in meters.rows:
        length = min(half, max(1, round(abs(row.value) * half))) if row.value else 0
        left, right = (length, 0) if row.value < 0 else (0, length)
        text.append(f"\n  {row.name:<{names}} ", f"bold {colours.get(row.who, '')}")
        for glyphs, style in (
            ("─" * (half - left), "dim"),
            ("━" * left, _BAD),
            ("│", "dim"),
            ("━" * right, _GOOD),
            ("─" * (half - right), "dim"),
            (f" {_TRENDS[row.trend]}" if row.trend else "", ""),
        ):
            text.append(glyphs if fancy else glyphs.translate(_ASCII), style)
        text.append(f" {row.note}")
    return text


def draw_grid(grid: Grid, width: int) -> Text | None:
    """Columns that wrap, with the rows that differ in bold. None if they would be too narrow."""
    size = (width - 2) // len(grid.heads) - 2
    if size < _NARROWEST_COLUMN:
        return None
    lines = []
    for at, row in enumerate((grid.heads, *grid.rows)):
        style = "bold underline" if not at else "" if len(set(row[1:])) == 1 else "bold"
        for parts in zip_longest(*(textwrap.wrap(cell, size) for cell in row), fillvalue=""):
            line = Text("  " * bool(at))
            for column, part in enumerate(parts):
                line.append(part, style if column or not at else "")
                line.pad_right(2 + (column + 1) * (size + 2) - line.cell_len)
            line.rstrip()
            lines.append(line)
    return Text("\n").join(lines)
