"""Making the text in a save or an export harmless, since either may come from a stranger."""

import re
from typing import Any

from pydantic_core import to_json

from kinfolk.text.templates import clean, one_line

_LINES = frozenset({"ending", "name", "outcome", "path", "rooms", "story", "value"})
"""Fields whose text is a name or goes into a script's line. Any other may hold paragraphs."""
_ESCAPED = re.compile(r"\\[bfnrtu]")


def cleaned(data: Any, is_line: bool = False) -> Any:
    """JSON data with no terminal escape anywhere, and no line break in a key or a name."""
    if isinstance(data, str):
        return one_line(data) if is_line and not data.isprintable() else clean(data)
    if not isinstance(data, dict | list) or _is_plain(data):
        return data
    if isinstance(data, list):
        return [cleaned(item, is_line) for item in data]
    return {
        cleaned(key, True): cleaned(item, is_line or key in _LINES) for key, item in data.items()
    }


def _is_plain(data: object) -> bool:
    """Nearly everything is, and one look at its JSON is far quicker than visiting each part."""
    text = to_json(data).decode()
    return text.isprintable() and not _ESCAPED.search(text)
