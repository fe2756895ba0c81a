"""Rows as CSV that a spreadsheet opens without running anything."""

import csv
import io
from collections.abc import Iterable, Sequence

from kinfolk.text.templates import clean

_FORMULA = ("=", "+", "-", "@", "\t", "\r", "\n", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def as_csv(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """It opens with a byte order mark, without which Excel misreads accents."""
    out = io.StringIO()
    out.write("\ufeff" + ",".join(heads) + "\n")
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writerows([_cell(value) for value in row] for row in rows)
    return out.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, int | float):
        return int(value) if isinstance(value, bool) else value
    text = clean(" | ".join(value) if isinstance(value, list | tuple) else str(value))
    return f"'{text}" if text.lstrip(" ").startswith(_FORMULA) else text
