"""Cutting a line into commands, and a command into words."""

import re
import unicodedata

MAX_CHARACTERS = 2000
MAX_COMMANDS = 50

Words = tuple[str, ...]

_BETWEEN_COMMANDS = re.compile(r"\.(?:\s+(?:then\s+)?|$)|,?\s(?:and\s)?then\s", re.IGNORECASE)
_POSSESSIVE = re.compile(r"['’]s\b")
_WORD = re.compile(r"[^\W_]+")
_FILLER = frozenset(("the", "a", "an", "my", "some", "please"))


def commands_in(line: str) -> list[str]:
    return [command for part in _BETWEEN_COMMANDS.split(line) if (command := part.strip())]


def words_in(text: str) -> Words:
    """Lower-case words, without articles, possessives or punctuation."""
    text = _POSSESSIVE.sub("", unicodedata.normalize("NFC", text).casefold())
    return tuple(word for word in _WORD.findall(text) if word not in _FILLER)
