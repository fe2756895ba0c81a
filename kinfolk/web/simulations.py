"""The what-ifs that are running, and those that are kept. One id serves for both."""

import threading
from typing import NamedTuple

from kinfolk.errors import KinfolkError
from kinfolk.simulate.briefs import stock_town_rules
from kinfolk.simulate.past_runs import PastRun, PastRuns, Plan
from kinfolk.simulate.runs import Turning, read_turning
from kinfolk.simulate.seeds import usual_runs
from kinfolk.simulate.what_if import WhatIf
from kinfolk.story.schema.town import Brief
from kinfolk.web import settings as limits
from kinfolk.web.jobs import Job, Jobs
from kinfolk.web.places import Data
from kinfolk.web.settings import RefusalError, Settings
from kinfolk.web.what_if_work import Model, run_what_if

_FAILURES_KEPT = 10


class _Going(NamedTuple):
    job: Job
    plan: Plan


def check_size(brief: Brief) -> None:
    """Before it is read, which takes time in the server itself."""
    texts = (brief.title, brief.world_description, brief.proposed_change, *brief.rules_or_context)
    segments = (segment.name + segment.description for segment in brief.target_segments)
    if sum(map(len, (*texts, *segments))) > limits.BRIEF_CHARACTERS:
        raise KinfolkError(
            f"The brief is past the limit of {limits.BRIEF_CHARACTERS:,} characters."
        )
    if len(brief.target_segments) > limits.BRIEF_SEGMENTS:
        raise KinfolkError(f"The brief is past the limit of {limits.BRIEF_SEGMENTS} segments.")
    _check_work(brief, 1)


def _check_work(brief: Brief, runs: int) -> None:
    if (work := brief.population * brief.duration_days * runs) > limits.CITIZEN_DAYS:
        raise KinfolkError(
            f"Citizens times days times seeds comes to {work:,}, and the limit here is "
            f"{limits.CITIZEN_DAYS:,}. 'kinfolk simulate' in a terminal has none."
        )


class Simulations:
    def __init__(self, settings: Settings, jobs: Jobs) -> None:
        self.settings, self.jobs, self.past = settings, jobs, PastRuns(settings.saves)
        self._going: dict[str, _Going] = {}
        self._lock = threading.Lock()

    @property
    def model(self) -> Model:
        if self.settings.no_model:
            raise KinfolkError("This server was started with --no-model.")
        return Model(self.settings.host, self.settings.model)

    def start(self, brief: Brief, seed: int, runs: int | None, pace: float, model: bool) -> str:
        check_size(brief)
        most = limits.CITIZEN_DAYS // (brief.population * brief.duration_days)
        what_if = WhatIf(brief, seed=seed, runs=runs or min(most, usual_runs(brief)))
        plan = Plan(blueprint=what_if.blueprint, seed=seed, runs=what_if.runs)
        return self._start(plan, pace, self.model if model else None)

    def fork(self, name: str, day: int, changes: list[str]) -> str:
        """It is a run of its own, which is the same as its parent until that day."""
        plan = self.plan(name)
        if isinstance(plan, PastRun) and plan.report.get("picks"):
            raise KinfolkError(
                "A model chose for that run's citizens, so the rules cannot fork it."
            )
        turnings = (*plan.injections, *(self._read(plan, day, words) for words in changes))
        _check_turnings(len(turnings))
        forked = Plan(
            blueprint=plan.blueprint,
            seed=plan.seed,
            runs=plan.runs,
            injections=turnings,
            parent=int(name),
        )
        return self._start(forked, 0, None)

    def _start(self, plan: Plan, pace: float, model: Model | None) -> str:
        _check_work(plan.blueprint, plan.runs)
        with self._lock:
            failed = [name for name, g in self._going.items() if g.job.news["status"] == "failed"]
            done = [name for name, g in self._going.items() if g.job.news["status"] == "done"]
            for name in (*done, *failed[:-_FAILURES_KEPT]):
                del self._going[name]
            number = self.past.reserve()
            try:
                job = self.jobs.start(run_what_if, plan, self.past, number, pace, model)
            except RefusalError:
                self.past.delete(number)
                raise
            self._going[str(number)] = _Going(job, plan)
        return str(number)

    def _unfinished(self, name: str) -> _Going | None:
        going = self._going.get(name)
        return going if going and going.job.news["status"] != "done" else None

    def kept(self, name: str) -> PastRun:
        if going := self._unfinished(name):
            raise RefusalError(409, f"Run {name} has no report: it is {going.job.news['status']}.")
        if name not in map(str, self.past.numbers()):
            raise RefusalError(404, "There is no such run.")
        return self.past.open(int(name))

    def plan(self, name: str) -> Plan:
        if going := self._unfinished(name):
            turnings = going.job.news.get("turnings", going.plan.injections)
            return going.plan.model_copy(update={"injections": tuple(turnings)})
        return self.kept(name)

    def status(self, name: str) -> Data:
        if going := self._unfinished(name):
            news = {key: value for key, value in going.job.news.items() if key != "turnings"}
            return {
                "id": name,
                "title": going.plan.blueprint.title,
                "parent": going.plan.parent,
            } | news
        past = self.kept(name)
        return past.report | {"id": name, "status": "done", "parent": past.parent}

    def listing(self) -> list[Data]:
        """The latest first."""
        going = [
            {"id": name, "title": g.plan.blueprint.title, "status": g.job.news["status"]}
            for name, g in list(self._going.items())
            if g.job.news["status"] != "done"
        ]
        kept = [row | {"id": str(row["id"]), "status": "done"} for row in self.past.summaries()]
        return sorted(
            {row["id"]: row for row in (*going, *kept)}.values(), key=lambda row: -int(row["id"])
        )

    def order(self, name: str, order: str) -> None:
        self._live(name).job.order(order)

    def inject(self, name: str, words: str) -> None:
        going = self._live(name)
        if going.job.news.get("live", {}).get("day") == going.plan.blueprint.duration_days:
            raise RefusalError(409, "That was the last day. The run can still be forked.")
        _check_turnings(len(self.plan(name).injections) + 1)
        going.job.order(self._read(going.plan, 1, words))

    def delete(self, name: str) -> None:
        if going := self._unfinished(name):
            going.job.end()
        elif name not in map(str, self.past.numbers()):
            raise RefusalError(404, "There is no such run.")
        self._going.pop(name, None)
        self.past.delete(int(name))

    def _live(self, name: str) -> _Going:
        going = self._unfinished(name)
        if going and not going.job.is_over and "stage" not in going.job.news:
            return going
        self.plan(name)
        raise RefusalError(409, "That run's days are over. It can still be forked.")

    def _read(self, plan: Plan, day: int, words: str) -> Turning:
        return read_turning(f"{day}:{words}", plan.blueprint, stock_town_rules())


def _check_turnings(count: int) -> None:
    if count > limits.TURNINGS:
        raise KinfolkError(f"A run may have at most {limits.TURNINGS} further changes.")
