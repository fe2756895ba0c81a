"""Finished what-ifs, kept as numbered files, to be reopened or forked."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

from pydantic import ValidationError

from kinfolk.errors import KinfolkError
from kinfolk.reports.what_if_text import Data
from kinfolk.simulate import interviews
from kinfolk.simulate.runs import Turning
from kinfolk.simulate.what_if import WhatIf
from kinfolk.story.schema.common import Model
from kinfolk.story.schema.town import Brief


class Plan(Model):
    """A run is a pure function of these, so it can always be made again."""

    blueprint: Brief
    seed: int
    runs: int
    injections: tuple[Turning, ...] = ()
    forks: tuple[Turning, ...] = ()
    parent: int | None = None
    """The run that it was forked from."""

    def what_if(self) -> WhatIf:
        again = WhatIf(self.blueprint, seed=self.seed, runs=self.runs)
        again.injections, again.forks = list(self.injections), list(self.forks)
        return again


class Interview(Model):
    opinion: float
    answers: dict[str, str]
    """By topic."""


class PastRun(Plan):
    format: Literal[1] = 1
    on: date
    report: dict[str, Any]
    interviews: dict[str, Interview]
    """Of the citizens in the report's graph, so that they can be asked without a new run."""


class PastRuns:
    def __init__(self, saves: Path) -> None:
        self.folder = saves / "what-ifs"

    def _taken(self) -> list[int]:
        names = (path.stem for path in self.folder.glob("*.json"))
        return sorted(int(name) for name in names if name.isascii() and name.isdecimal())

    def numbers(self) -> list[int]:
        """An empty file only holds a number for a run that has not finished."""
        found = []
        for number in self._taken():
            with suppress(OSError):
                found += [number] * bool(self._path(number).stat().st_size)
        return found

    def reserve(self) -> int:
        self.folder.mkdir(parents=True, exist_ok=True)
        while True:
            number = max(self._taken(), default=0) + 1
            with suppress(FileExistsError):  # Another program may take it first.
                self._path(number).touch(exist_ok=False)
                return number

    def keep(
        self, what_if: WhatIf, report: Data, number: int = 0, parent: int | None = None
    ) -> int:
        society, charted = what_if.society, {c["name"] for c in report["graph"]["citizens"]}
        past = PastRun(
            on=date.today(),
            blueprint=what_if.blueprint.model_copy(update={"duration_days": report["days"] or 1}),
            seed=what_if.seed,
            runs=what_if.runs,
            injections=tuple(what_if.injections),
            forks=tuple(turning for turning in what_if.forks if turning.day <= report["days"]),
            parent=parent,
            report=report,
            interviews={
                c.name: Interview(opinion=c.opinion, answers=interviews.answers(society, c))
                for c in society.citizens
                if c.name in charted
            },
        )
        number = number or self.reserve()
        draft = self._path(number).with_suffix(".new")
        draft.write_text(past.model_dump_json(), "utf-8")
        draft.replace(self._path(number))
        return number

    def open(self, number: int) -> PastRun:
        if number not in self.numbers():
            raise KinfolkError(f"There is no past run {number} in {self.folder}.")
        return _read(self._path(number))

    def delete(self, number: int) -> None:
        """Its number is not used again, since a fork may name it."""
        self._path(number).write_bytes(b"")

    def summaries(self) -> Iterator[Data]:
        for number in self.numbers():
            path = self._path(number)
            yield {"id": number} | _summary(path, path.stat().st_mtime_ns)

    def _path(self, number: int) -> Path:
        return self.folder / f"{number}.json"


def _read(path: Path) -> PastRun:
    try:
        return PastRun.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise KinfolkError(f"{path} is damaged, or is from a later Kinfolk.") from error


@lru_cache(maxsize=1024)
def _summary(path: Path, _written: int) -> Data:
    try:
        run = _read(path)
    except KinfolkError as error:
        return {"title": str(error), "on": "", "verdict": None, "changes": [], "parent": None}
    return {
        "title": run.blueprint.title,
        "on": str(run.on),
        "verdict": run.report.get("verdict"),
        "changes": [f"day {t.day}: {t.words}" for t in (*run.injections, *run.forks)],
        "parent": run.parent,
    }
