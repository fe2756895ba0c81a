"""Experiments run from the browser. The last few are kept, as files, until the server ends."""

import json
import shutil
import threading
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory

from kinfolk.errors import KinfolkError, did_you_mean
from kinfolk.experiment.conditions import USUAL, Condition, named_conditions
from kinfolk.experiment.tables import TABLES, csv_of
from kinfolk.experiment.trials import played, results, trials_of
from kinfolk.web.jobs import Job, Jobs
from kinfolk.web.places import Data
from kinfolk.web.settings import KEPT_EXPERIMENTS, RefusalError, Settings
from kinfolk.web.shapes import NewExperiment

FILES = ("results.json", *(f"{table}.csv" for table in TABLES))


def _run(
    link: Connection, conditions: list[Condition], wanted: NewExperiment, folder: Path
) -> None:
    trials, records = trials_of(conditions, wanted.seed, wanted.runs), list[Data]()
    for trial in trials:
        link.send({"done": len(records), "total": len(trials)})
        records.append(played(trial, wanted.chapters))
    data = results(trials, records)
    folder.mkdir()
    (folder / FILES[0]).write_text(json.dumps(data), "utf-8")
    for table in TABLES:
        (folder / f"{table}.csv").write_text(csv_of(data, table), "utf-8")
    for condition in data["conditions"].values():
        del condition["runs"][1:]
    link.send({"done": len(trials), "results": data})


class Experiments:
    def __init__(self, settings: Settings, jobs: Jobs) -> None:
        self.settings, self.jobs = settings, jobs
        self._kept: dict[str, Job] = {}
        self._folder, self._numbers, self._lock = TemporaryDirectory(), count(1), threading.Lock()

    def close(self) -> None:
        self._folder.cleanup()

    @property
    def conditions(self) -> dict[str, Condition]:
        return named_conditions(self.settings.story_folder)

    def start(self, wanted: NewExperiment) -> str:
        known, names = self.conditions, dict.fromkeys(wanted.conditions or USUAL)
        if not self.settings.story.chapters:
            raise KinfolkError("This story has no chapters, so there is no council to leave alone.")
        for name in names.keys() - known.keys():
            raise KinfolkError(f"There is no condition called '{name}'.{did_you_mean(name, known)}")
        with self._lock:
            number = str(next(self._numbers))
            folder = Path(self._folder.name, number)
            self._kept[number] = self.jobs.start(_run, [known[n] for n in names], wanted, folder)
            for old in [name for name, job in self._kept.items() if job.is_over][
                : 1 - KEPT_EXPERIMENTS
            ]:
                self.delete(old)
        return number

    def _job(self, name: str) -> Job:
        if (job := self._kept.get(name)) is None:
            raise RefusalError(404, "There is no such experiment. None outlasts the server.")
        return job

    def status(self, name: str) -> Data:
        news = dict(self._job(name).news)
        found: Data = news.pop("results", {})
        return found | news | {"id": name}

    def listing(self) -> list[Data]:
        """The latest first."""
        with self._lock:
            return [self.status(name) for name in reversed(self._kept)]

    def file(self, name: str, file: str) -> Path:
        if self._job(name).news["status"] != "done":
            raise RefusalError(409, "That experiment has no results yet.")
        if file not in FILES:
            raise RefusalError(404, f"An experiment has these files: {', '.join(FILES)}.")
        return Path(self._folder.name, name, file)

    def delete(self, name: str) -> None:
        self._job(name).end()
        self._kept.pop(name, None)
        shutil.rmtree(Path(self._folder.name, name), ignore_errors=True)
