"""A what-if in its own process: it tells how each day went, and takes orders between days."""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Connection
from typing import NamedTuple, TypeVar

from kinfolk.llm.address import VoiceError
from kinfolk.llm.model_selection import opened_model
from kinfolk.simulate.findings import graph_of
from kinfolk.simulate.model_wording import Wording
from kinfolk.simulate.past_runs import PastRuns, Plan
from kinfolk.simulate.runs import Run, Turning
from kinfolk.simulate.trends import headline_metric, shown_metrics
from kinfolk.town.society import EVERYONE
from kinfolk.web.places import Data

T = TypeVar("T")
_FEED, _POINTS, _SECONDS_A_FRAME = 8, 120, 0.1


class Model(NamedTuple):
    host: str | None
    name: str | None


def run_what_if(
    link: Connection, plan: Plan, past: PastRuns, number: int, pace: float, model: Model | None
) -> None:
    def progress(steps: Iterable[T], label: str, total: int, /) -> Iterator[T]:
        for done, step in enumerate(steps):
            link.send({"stage": label, "done": done, "total": total})
            yield step

    what_if = plan.what_if()
    what_if.cores = 1
    _watch(link, what_if.begin(), pace)
    report = what_if.report(progress=progress)
    if model:
        with suppress(VoiceError), opened_model(*model) as opened:
            Wording(opened, what_if.blueprint).word(report, progress)
    past.keep(what_if, report, number, plan.parent)


def _watch(link: Connection, run: Run, pace: float) -> None:
    told, is_paused, is_stopped = 0.0, False, False
    for day in run.days():
        due = time.monotonic() + pace
        if time.monotonic() - told > _SECONDS_A_FRAME or day == run.last_day:
            link.send({"live": _frame(run)})
            told = time.monotonic()
        while not is_stopped and link.poll(None if is_paused else max(0, due - time.monotonic())):
            order = link.recv()
            if isinstance(order, Turning) and day < run.last_day:
                run.injections.append(replace(order, day=day + 1))
            is_paused = order == "pause" or (is_paused and isinstance(order, Turning))
            is_stopped = order == "stop"
            status = "paused" if is_paused else "running"
            link.send({"status": status, "live": _frame(run), "turnings": run.injections})
        if is_stopped:
            break
    run.stop()
    link.send({"stage": "Seeds", "done": 0, "total": 1, "live": _frame(run)})


def _frame(run: Run) -> Data:
    society, record = run.main, run.main.record
    metric, step = headline_metric(society), 1 + run.last_day // _POINTS
    days = [*range(0, len(record.metrics) - 1, step), len(record.metrics) - 1]
    feed = [{"day": day, "words": what} for day, what in record.moments[-3:]]
    feed += [quote._asdict() for quote in record.feed[-_FEED:]]
    return {
        "day": len(record.actions),
        "days": society.blueprint.duration_days,
        "metrics": {
            name: society.metrics[EVERYONE].values[name] for name in shown_metrics(society)
        },
        "shares": society.metrics[EVERYONE].shares(),
        "metric": metric,
        "series": {
            group: [[day, round(record.metrics[day][group][metric], 3)] for day in days]
            for group in society.metrics
            if group != EVERYONE
        },
        "feed": sorted(feed, key=lambda item: -item["day"]),
        "injected": [{"day": turning.day, "words": turning.words} for turning in run.injections],
        "graph": graph_of(society),
    }
