"""Finished what-ifs, kept as numbered files, to be reopened or forked."""

from datetime import date
from itertools import count
from pathlib import Path
from typing import Any, Literal

from pydantic import ValidationError

from kinfolk.errors import KinfolkError
from kinfolk.reports.what_if_text import Data
from kinfolk.simulate.runs import Turning
from kinfolk.simulate.what_if import WhatIf
from kinfolk.story.schema.common import Model
from kinfolk.story.schema.town import Brief


class PastRun(Model):
    format: Literal[1] = 1
    on: date
    blueprint: Brief
    seed: int
    runs: int
    injections: tuple[Turning, ...]
    forks: tuple[Turning, ...]
    report: dict[str, Any]

    def what_if(self) -> WhatIf:
        """A run is a pure function of these, so it need only be made again."""
        again = WhatIf(self.blueprint, seed=self.seed, runs=self.runs)
        again.injections += self.injections
        again.forks += self.forks
        return again


class PastRuns:
    def __init__(self, saves: Path) -> None:
        self.folder = saves / "what-ifs"

    def numbers(self) -> list[int]:
        names = (path.stem for path in self.folder.glob("*.json"))
        return sorted(int(name) for name in names if name.isascii() and name.isdecimal())

    def keep(self, what_if: WhatIf, report: Data) -> int:
        past = PastRun(
            on=date.today(),
            blueprint=what_if.blueprint.model_copy(update={"duration_days": report["days"] or 1}),
            seed=what_if.seed,
            runs=what_if.runs,
            injections=tuple(what_if.injections),
            forks=tuple(t for t in what_if.forks if t.day <= report["days"]),
            report=report,
        )
        self.folder.mkdir(parents=True, exist_ok=True)
        numbers = count(max(self.numbers(), default=0) + 1)
        while True:
            number = next(numbers)
            try:
                with self._path(number).open("x", encoding="utf-8") as file:
                    file.write(past.model_dump_json())
            except FileExistsError:
                continue  # Another program took that number first.
            return number

    def open(self, number: int) -> PastRun:
        if number not in self.numbers():
            raise KinfolkError(f"There is no past run {number} in {self.folder}.")
        try:
            return PastRun.model_validate_json(self._path(number).read_bytes())
        except ValidationError as error:
            raise KinfolkError(
                f"{self._path(number)} is damaged, or is from a later Kinfolk."
            ) from error

    def _path(self, number: int) -> Path:
        return self.folder / f"{number}.json"
