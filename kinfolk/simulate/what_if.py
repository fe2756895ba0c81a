"""`WhatIf`: a brief, how it was read, and its run. The terminal and the browser both use it."""

from collections import deque
from collections.abc import Iterable, Mapping
from os import PathLike, cpu_count, fspath
from typing import Any, TypeVar

from kinfolk.errors import KinfolkError
from kinfolk.reports.what_if_text import Data
from kinfolk.simulate import interviews
from kinfolk.simulate.advice import remedies_for
from kinfolk.simulate.briefs import checked, load_brief, stock_town_rules
from kinfolk.simulate.change_summary import reading_of
from kinfolk.simulate.corrections import Correction, corrected
from kinfolk.simulate.findings import what_if
from kinfolk.simulate.runs import Run, Turning, read_turning
from kinfolk.simulate.seeds import MOST_RUNS, ProgressMeter, run_seeds, try_remedies, usual_runs
from kinfolk.simulate.trends import over_seeds
from kinfolk.simulate.verdicts import verdict_on, was_read
from kinfolk.story.schema.town import Brief
from kinfolk.town.blueprint import blueprint_of
from kinfolk.town.days import Chooser
from kinfolk.town.society import Society

T = TypeVar("T")


def _quietly(steps: Iterable[T], _label: str, _total: int, /) -> Iterable[T]:
    return steps


class WhatIf:
    """`brief` is a preset's name, a file, or a brief's keys. Bad input raises KinfolkError."""

    def __init__(
        self,
        brief: str | PathLike[str] | Mapping[str, Any] | Brief,
        *,
        seed: int = 0,
        runs: int | None = None,
    ) -> None:
        if not isinstance(brief, Brief):
            brief = (
                checked(Brief, brief) if isinstance(brief, Mapping) else load_brief(fspath(brief))
            )
        if runs is not None and not 1 <= runs <= MOST_RUNS:
            raise KinfolkError(f"The number of runs must be from 1 to {MOST_RUNS:,}.")
        self.rules = stock_town_rules()
        self.blueprint = blueprint_of(brief, self.rules)
        self.seed, self.runs = seed, runs or usual_runs(self.blueprint)
        self.injections: list[Turning] = []
        self.forks: list[Turning] = []
        self.cores = cpu_count() or 1
        self._run: Run | None = None

    @property
    def reading(self) -> list[str]:
        """How the change was read, in words. Empty if it was not."""
        return reading_of(self.blueprint) if was_read(self.blueprint, ()) else []

    def correct(self, life: str, **answers: Any) -> None:
        """Corrects the reading. The arguments are those of `Correction`."""
        self.blueprint = corrected(self.blueprint, checked(Correction, {"life": life, **answers}))
        self._run = None

    def inject(self, day: int, change: str) -> None:
        self.injections.append(read_turning(f"{day}:{change}", self.blueprint, self.rules))
        self._run = None

    def fork(self, day: int, change: str) -> None:
        self.forks.append(read_turning(f"{day}:{change}", self.blueprint, self.rules))
        self._run = None

    def begin(self) -> Run:
        """The first seed, for whoever wants to watch it day by day before the report."""
        self._run = Run(Society(self.blueprint, self.rules, self.seed), self.injections, self.forks)
        self.injections, self.forks = self._run.injections, self._run.forks
        return self._run

    def report(
        self,
        chooser: Chooser | None = None,
        progress: ProgressMeter = _quietly,
        remedies: bool = True,
    ) -> Data:
        """What `simulate --json` prints. No remedy is tried with a chooser, which is too slow."""
        run = self._run or self.begin()
        seeds = run_seeds(run, self.runs, chooser, progress, self.cores)
        mean, tried = over_seeds(seeds, spread=False), {}
        if (
            remedies
            and self.reading
            and not chooser
            and verdict_on(mean, mean["unchanged"]) != "go"
        ):
            tried = try_remedies(
                run, self.runs, remedies_for(self.blueprint, self.rules), progress, self.cores
            )
        return what_if(run, seeds, tried)

    @property
    def society(self) -> Society:
        """The first seed, on its last day."""
        run = self._run or self.begin()
        deque(run.days(), maxlen=0)
        return run.main

    def interview(self, name: str, question: str) -> str:
        society = self.society
        citizen = interviews.called(society, name)
        return interviews.answer(society, citizen, interviews.topic_of(question))
