"""Cutting a line into commands, and a command into words."""

import re
import unicodedata
from functools import lru_cache

MAX_CHARACTERS = 2000
MAX_COMMANDS = 50

Words = tuple[str, ...]

_BETWEEN_COMMANDS = re.compile(
    r"(?<!\bmr)(?<!\bmrs)(?<!\bms)(?<!\bdr)\.+(?:\s+(?:then\s+)?|$)"
    r"|,?\s(?:and\s)?(?:then|after that),?\s",
    re.IGNORECASE,
)
_POSSESSIVE = re.compile(r"['’]s\b")
_CONTRACTION = re.compile(r"(?<=\w)['’](?=(?:t|d|m|ll|re|ve)\b)")
_ACCENT = re.compile(r"[\u0300-\u036f]")
_WORD = re.compile(r"(?:[^\W_]|[\u0900-\u0dff])+")
_FILLER = frozenset(("the", "a", "an", "my", "some", "please"))


def commands_in(line: str) -> list[str]:
    return [command for part in _BETWEEN_COMMANDS.split(line) if (command := part.strip())]


def first_command(line: str) -> tuple[str, str]:
    """The first command of a chain, and the rest of the line."""
    first, *rest = _BETWEEN_COMMANDS.split(line.lstrip(". "), maxsplit=1)
    return first.strip(), "".join(rest).lstrip(". ").strip()


@lru_cache(maxsize=512)
def words_in(text: str) -> Words:
    """Lower-case words, without accents, articles, possessives or punctuation."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFKD", text)))
    text = _CONTRACTION.sub("", _POSSESSIVE.sub("", text.casefold()))
    return tuple(word for word in _WORD.findall(text) if word not in _FILLER)
