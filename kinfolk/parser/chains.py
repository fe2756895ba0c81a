"""Cutting a line into its commands."""

import re
from collections.abc import Container

from kinfolk.parser.matcher import Reader
from kinfolk.parser.nouns import WAY_WORDS
from kinfolk.text.words import words_in

MAX_CHARACTERS = 2000
MAX_COMMANDS = 50

_BREAK = re.compile(
    r"(?P<stop>\.+)(?P<gap>\s+(?P<then>then\s+)?|$)?|,?\s(?:and\s)?(?:then|after that),?\s",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\W_]*")
_INITIALS = re.compile(r"\b[^\W\d_]\.[^\W\d_]$")
_TITLES = frozenset(("mr", "mrs", "ms", "mx", "dr"))
_SHORT_FORMS = frozenset(
    (
        *("sgt", "cpl", "pte", "pvt", "lt", "lieut", "capt", "cpt", "maj", "col", "gen", "adm"),
        *("cmdr", "cdr", "insp", "det", "supt", "prof", "rev", "revd", "fr", "sr", "jr", "hon"),
        *("gov", "sen", "pres", "cllr", "mme", "mlle", "messrs", "esq", "st", "mt"),
    )
)
"""Unlike the titles, these may also come last in a command: "go to baker st. look"."""
_CARRYING_ON = frozenset(
    ("in", "inside", "out", "up", "down", "back", "over", "about", "is", "are", "does", "do")
)
"""These can begin a command, but after a name they are likelier to be the rest of one."""


def commands_in(line: str, reader: Reader | None = None) -> list[str]:
    commands = []
    while line:
        command, line = first_command(line, reader)
        commands += [command] * bool(command)
    return commands


def first_command(line: str, reader: Reader | None = None) -> tuple[str, str]:
    """The first command of a chain, and the rest of the line.

    Without a reader, the story's names are unknown, and a bare full stop joins only directions.
    """
    line = line.lstrip(". ")
    for found in _BREAK.finditer(line):
        before, after = line[: found.start()], line[found.end() :]
        if not found["stop"] or _ends_a_command(found, before, after, reader):
            return before.strip(), after.lstrip(". ").strip()
    return line.strip(), ""


def _ends_a_command(stop: re.Match[str], before: str, after: str, reader: Reader | None) -> bool:
    if stop["gap"] is not None and (not after or stop["then"] or len(stop["stop"]) > 1):
        return True
    last, following = _first_word(before[::-1])[::-1].casefold(), _first_word(after).casefold()
    in_names = reader.lexicon.abbreviations if reader else {}
    if last in _TITLES or following in in_names.get(last, ()):
        return False
    opens_a_command = _opens_a_command(following, reader)
    if stop["gap"] is None:
        return opens_a_command and _is_whole(before, reader)
    if last in _SHORT_FORMS or last in in_names or (reader and _INITIALS.search(before)):
        return opens_a_command and following not in _CARRYING_ON
    return True


def _first_word(text: str) -> str:
    return found[0] if (found := _WORD.match(text)) else ""


def _opens_a_command(word: str, reader: Reader | None) -> bool:
    verbs: Container[str] = reader.grammar.by_first_word if reader else ()
    return bool(word) and (word in WAY_WORDS or word in verbs)


def _is_whole(command: str, reader: Reader | None) -> bool:
    """Whether a full stop with no space after it can end this, and is not part of a name."""
    words = words_in(command)
    if not words or "." in command or not _opens_a_command(words[0], reader):
        return False
    if reader is None:
        return len(words) == 1
    if not reader.grammar.before_text.isdisjoint(words_in(" ".join(command.split()[:-1]))):
        return False
    is_an_initial = len(words) > 1 and len(command.split()[-1]) == 1 and command[-1].isalpha()
    return not is_an_initial or (len(words) == 2 and words[1] in WAY_WORDS and words[0] == "go")
