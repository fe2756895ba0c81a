"""Taking out of the stock wording whatever speaks of something that a story does without."""

from typing import Any

from kinfolk.story.schema.common import Model
from kinfolk.story.schema.rules import Rules
from kinfolk.story.schema.switches import Uses

_WORDED = ("phrases", "verbs", "acts")


def with_cuts(rules: Rules, uses: Uses) -> Rules:
    """A cut is made by its words, so a phrase that the story has reworded is left as it is."""
    off = [cuts for switch, cuts in rules.without.items() if not getattr(uses, switch, True)]
    pairs = [pair for cuts in off for pair in cuts.items()]
    tables = {table: _cut(getattr(rules, table), pairs) for table in _WORDED if pairs}
    return rules.model_copy(update=tables | {"without": {}})


def _cut(piece: Any, pairs: list[tuple[str, str]]) -> Any:
    if isinstance(piece, str):
        for words, replacement in pairs:
            piece = piece.replace(words, replacement)
        return piece.strip()
    if isinstance(piece, Model):
        given = {key: _cut(getattr(piece, key), pairs) for key in piece.model_fields_set}
        return piece.model_copy(update=given)
    if isinstance(piece, dict):
        return {key: _cut(item, pairs) for key, item in piece.items()}
    return tuple(_cut(item, pairs) for item in piece) if type(piece) is tuple else piece
