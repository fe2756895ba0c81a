"""One run of a what-if, with the changes that are injected into it and its forks."""

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass

from kinfolk.errors import KinfolkError
from kinfolk.story.schema.town import Brief, Shift, TownRules
from kinfolk.text.templates import clean, listed
from kinfolk.town.change_reader import read_by_cues, read_laws
from kinfolk.town.days import Chooser, live_a_day
from kinfolk.town.society import Society

SCALINGS = {"undo": 0.0, "half": 0.5}


@dataclass(frozen=True, slots=True)
class Turning:
    """A change that comes on the morning of a day."""

    day: int
    words: str
    shift: Shift
    keeping: float = 1
    """The share that it leaves of the change so far."""

    def befall(self, society: Society) -> None:
        society.inject(self.shift, self.words, self.keeping)


def read_turning(text: str, blueprint: Brief, rules: TownRules) -> Turning:
    found = re.fullmatch(r"\s*(\d{1,9})\s*:\s*(\S.*)", text, re.DOTALL)
    if not found:
        raise KinfolkError(f"'{text}' should be DAY:CHANGE, as in 30:price-down.")
    day, words = int(found[1]), clean(found[2]).strip()
    if not 1 <= day <= blueprint.duration_days:
        raise KinfolkError(f"'{text}': the day must be from 1 to {blueprint.duration_days}.")
    if words.lower() in SCALINGS:
        return Turning(day, words, Shift(), SCALINGS[words.lower()])
    context = (blueprint.world_description, *blueprint.rules_or_context)
    shift, unread = read_by_cues(words, rules, bool(blueprint.market), context)
    if shift == Shift() and not blueprint.market:
        shift, unread = read_laws([words], rules)
    if shift == Shift() or unread:
        ready = listed([*rules.ready_changes, *SCALINGS], "or")
        raise KinfolkError(
            f"'{(unread or [words])[0]}' could not be read as a change. Reword it, or use {ready}."
        )
    return Turning(day, words, shift)


def _branch(society: Society, turning: Turning) -> Society:
    shared = (society.blueprint, society.rules)
    other = deepcopy(society, {id(part): part for part in shared})
    turning.befall(other)
    return other


class Run:
    """A society, and the branches that fork from it on the way."""

    def __init__(
        self, society: Society, injections: Sequence[Turning] = (), forks: Sequence[Turning] = ()
    ) -> None:
        self.main, self.injections, self.forks = society, list(injections), list(forks)
        self.branches: list[tuple[Turning, Society]] = []
        self.last_day = society.blueprint.duration_days

    def days(self, chooser: Chooser | None = None) -> Iterator[int]:
        """Yields each day as it ends. Injections and forks may be added in between."""
        for day in range(self.main.day, self.last_day + 1):
            for turning in (turning for turning in self.injections if turning.day == day):
                for society in self._societies():
                    turning.befall(society)
            self.branches += [(t, _branch(self.main, t)) for t in self.forks if t.day == day]
            for society in self._societies():
                live_a_day(society, chooser)
            yield day

    def stop(self) -> None:
        """End the run on the day that it has reached."""
        self.last_day = self.main.day - 1
        self.injections[:] = [t for t in self.injections if t.day <= self.last_day]

    def _societies(self) -> list[Society]:
        return [self.main, *(society for _, society in self.branches)]
