"""A fault in a story, and the small checks that most others are made of."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from kinfolk.errors import did_you_mean
from kinfolk.story.pieces import Where
from kinfolk.story.source import Source
from kinfolk.text.templates import listed

_FEW = 12
_MANY = 5000
"""Looking for the nearest among more names than this would be slow, for a story full of faults."""


class Fault(NamedTuple):
    where: Where
    message: str
    """What is wrong, and then how to mend it."""
    missing: str = ""
    """The id that could not be found, if that is the trouble."""
    other: Where = ()
    """A second place, which the message calls {other}."""

    def located(self, source: Source) -> str:
        other = source.place(self.other) if self.other else "{other}"
        return f"{source.place(self.where)}: {self.message.replace('{other}', other)}"


def one(where: Where, name: str, known: Collection[str], kind: str) -> Iterator[Fault]:
    if name not in known:
        # A name or a description may have been given for an id: "potting shed" for "shed".
        within = [word for word in re.findall(r"[^\W_]+", name) if word in known]
        guess = within[-1] if len(name.split()) > 1 and within else name
        hint = did_you_mean(guess, known) if len(known) < _MANY else ""
        choices = f" Use {listed(sorted(known), 'or')}." if 0 < len(known) <= _FEW else ""
        mend = hint or choices or " Add it, or name one that exists."
        yield Fault(where, f"There is no {kind} '{name}'.{mend}", name)


def optional(where: Where, name: str, known: Collection[str], kind: str) -> Iterator[Fault]:
    if name:
        yield from one(where, name, known, kind)


def keys(where: Where, names: Iterable[str], known: Collection[str], kind: str) -> Iterator[Fault]:
    for name in names:
        yield from one((*where, name), name, known, kind)
