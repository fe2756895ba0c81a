"""Keeping outside text inert, and filling the blanks in it."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

_ESCAPE_SEQUENCE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|(?:\x1b\]|\x9d)[^\x07\x1b\x9c\n]{0,2000}(?:\x07|\x1b\\|\x9c)"
)
_CONTROL = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)
BLANK = re.compile(r"\{(\w+(?:\.\w+)*)\}")
_SPACED_BLANK = re.compile(f"( ?){BLANK.pattern}")


def clean(text: str) -> str:
    """Drop everything that a terminal would obey instead of show. Newlines stay."""
    if text.isascii() and text.isprintable():
        return text
    return _CONTROL.sub("", _ESCAPE_SEQUENCE.sub("", text)).replace("\t", " ")


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


def _as_written(name: str) -> str:
    return f"{{{name}}}"


def fill(
    template: str,
    words: Mapping[str, str],
    sentence: bool = True,
    otherwise: Callable[[str], str] = _as_written,
) -> str:
    """Fill each {blank} once. What is filled in is never itself read as a template."""
    if "{" not in template:
        return template
    text, blanks = _cut(template)
    for space, name, opens, after in blanks:
        if found := words[name] if name in words else otherwise(name):
            text += space + (capital(found) if opens and sentence else found)
        text += after
    return text


@lru_cache(maxsize=2048)
def _cut(template: str) -> tuple[str, tuple[tuple[str, str, bool, str], ...]]:
    """The opening text. Then each blank's space, name, whether it opens a sentence, and sequel."""
    first, *rest = _SPACED_BLANK.split(template)
    blanks = []
    for blank, after in zip(_SPACED_BLANK.finditer(template), rest[2::3], strict=True):
        before = template[: blank.start()].rstrip("[ ")
        opens = not before or (before[-1] in ".?!)(" and not before.endswith("..."))
        blanks.append((blank[1], blank[2], opens, after))
    return first, tuple(blanks)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def definite(name: str) -> str:
    """What a room lists as "a key" is "the key" once it is in hand."""
    article, _, rest = name.partition(" ")
    return f"the {rest}" if rest and article in ("a", "an", "some") else name


def reported(words: str) -> str:
    """Speech in quotes, ready for "she said" to follow."""
    return f'"{words.removesuffix(".")}{"," * words.endswith(".")}"'


def listed(items: Sequence[str], last: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def in_money(currency: str, amount: float) -> str:
    """A sign goes before the figure, and a word after it."""
    figure = f"{abs(amount):,.0f}"
    sum_ = f"{figure} {currency}" if currency[-1:].isalpha() else f"{currency}{figure}"
    return "-" * (amount < 0) + sum_
