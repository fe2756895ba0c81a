"""Cutting a line into its commands."""

import re

MAX_CHARACTERS = 2000
MAX_COMMANDS = 50

_BETWEEN_COMMANDS = re.compile(
    r"(?<!\bmr)(?<!\bmrs)(?<!\bms)(?<!\bdr)\.+(?:\s+(?:then\s+)?|$)"
    r"|,?\s(?:and\s)?(?:then|after that),?\s",
    re.IGNORECASE,
)


def commands_in(line: str) -> list[str]:
    return [command for part in _BETWEEN_COMMANDS.split(line) if (command := part.strip())]


def first_command(line: str) -> tuple[str, str]:
    """The first command of a chain, and the rest of the line."""
    first, *rest = _BETWEEN_COMMANDS.split(line.lstrip(". "), maxsplit=1)
    return first.strip(), "".join(rest).lstrip(". ").strip()
