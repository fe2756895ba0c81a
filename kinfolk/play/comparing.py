"""The `compare` command."""

import re
from contextlib import suppress

from kinfolk.actions.verb import Action
from kinfolk.errors import KinfolkError
from kinfolk.narration.passage import Grid, Passage, section
from kinfolk.play.landmarks import turn_called
from kinfolk.play.table import Table
from kinfolk.reports.comparison import compare
from kinfolk.reports.history import History
from kinfolk.text.templates import listed

_BETWEEN = re.compile(r",? (?:(?:and|with|to|vs\.?|versus) )?", re.IGNORECASE)


def compare_command(table: Table, action: Action) -> list[Passage]:
    names = _two_names(table, action.text)
    turns = (table.timeline.history(turn_called(table, name)) for name in names)
    found = compare(*(History(table.story, *pair) for pair in zip(names, turns, strict=True)))
    passages = [Passage("prose", found.parting)]
    for title, rows in found.tables.items():
        words = [
            f"{label}: {one} in both"
            if one == other
            else f"{label}: {one} in {names[0]}; {other} in {names[1]}"
            for label, one, other in rows
        ]
        passages += section(title, words, Grid((title, *names), tuple(rows)))
    return [*passages, Passage("prose", " ".join(found.differences))]


def _two_names(table: Table, text: str) -> tuple[str, str]:
    """A name may have spaces in it, so each way of cutting the words is tried."""
    if not text:
        names = listed(table.timeline.names()) or "none yet; 'fork NAME' names a branch"
        raise KinfolkError(f"Name two: compare A B. Your saves: {names}.")
    cuts = [(text[: gap.start()], text[gap.end() :]) for gap in _BETWEEN.finditer(text)][:12]
    pairs = [(one.strip("'\""), other.strip("'\"")) for one, other in (*cuts, ("now", text))]
    for pair in pairs:
        with suppress(KinfolkError):
            turn_called(table, pair[0]), turn_called(table, pair[1])
            return pair
    return pairs[0]
