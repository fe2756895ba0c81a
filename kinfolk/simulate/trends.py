"""A run's figures, what each segment did in each period, and how the metrics moved."""

from collections.abc import Sequence
from statistics import fmean, pstdev
from typing import Any

from kinfolk.reports.what_if_text import Data
from kinfolk.simulate.runs import Run
from kinfolk.story.schema.town import METRICS, SOCIAL_METRICS
from kinfolk.town.society import EVERYONE, Society

_PERIODS = 3
_IDLE = ("do_nothing", "move", "observe")
_FRICTION = ("protest", "abandon", "defect")
_APART = 0.04


def shown_metrics(society: Society) -> tuple[str, ...]:
    return METRICS if society.market else SOCIAL_METRICS


def headline_metric(society: Society) -> str:
    return "brand_sentiment" if society.market else "stability"


def figures(run: Run) -> Data:
    """All that is averaged over seeds, which is every number in the report."""
    main = run.main
    segments = {name: _of_a_segment(main, name) for name in main.metrics if name != EVERYONE}
    forks = [_of_everyone(society) for _, society in run.branches]
    return _of_everyone(main) | _aftermath(main) | {"segments": segments, "forks": forks}


def _of_a_group(society: Society, group: str) -> Data:
    metrics = society.metrics[group]
    pulls = dict.fromkeys(society.rules.drivers, 0.0)
    for citizen in metrics.members:
        for driver, view in (*citizen.views.items(), ("others", citizen.sway)):
            pulls[driver] += view / len(metrics.members)
    return {
        "metrics": {name: metrics.values[name] for name in shown_metrics(society)},
        "shares": metrics.shares(),
        "resources": society.holdings(group),
        "opinion": fmean(citizen.opinion for citizen in metrics.members),
        "pulls": pulls,
    }


def _of_everyone(society: Society) -> Data:
    days = society.record.metrics
    series = {name: [day[EVERYONE][name] for day in days] for name in shown_metrics(society)}
    return _of_a_group(society, EVERYONE) | {"series": series}


def _of_a_segment(society: Society, name: str) -> Data:
    record = society.record
    return _of_a_group(society, name) | {
        "first_feeling": record.first_feelings[name],
        "first_resources": record.first_holdings[name],
        "periods": _periods(society, name),
        "friction": sum(day[name, action] for day in record.actions for action in _FRICTION),
    }


def _aftermath(society: Society) -> Data:
    citizens, persuaded = society.citizens, society.record.persuaded
    turned = [c for c in citizens if (c.opinion - c.sway) * c.opinion < 0]
    counts = {
        "sore": sum(c.status != "rejected" and c.opinion < -0.1 for c in citizens),
        "talked round": sum(citizen.opinion > 0 for citizen in turned),
        "put off": sum(citizen.opinion < 0 for citizen in turned),
        "grouped": sum(bool(citizen.group) for citizen in citizens),
    }
    return {
        "aftermath": {name: count / len(citizens) for name, count in counts.items()},
        "persuaded": {
            f"{side} {driver}": persuaded[driver, side == "for"]
            for driver in society.rules.drivers
            for side in ("for", "against")
        },
    }


def over_seeds(runs: Sequence[Any], spread: bool) -> Any:
    """The same shape as each run's figures, with their mean or their standard deviation."""
    first = runs[0]
    if isinstance(first, dict):
        return {key: over_seeds([run[key] for run in runs], spread) for key in first}
    if isinstance(first, list):
        return [over_seeds(items, spread) for items in zip(*runs, strict=True)]
    return round(pstdev(runs) if spread else fmean(runs), 4)


def _periods(society: Society, segment: str) -> list[Data]:
    """What a segment did in each third of the run."""
    days, actions = society.record.actions, [a for a in society.rules.urges if a not in _IDLE]
    length = -(-len(days) // _PERIODS)
    return [
        {
            "from": start + 1,
            "to": min(len(days), start + length),
            "actions": {a: sum(day[segment, a] for day in days[start:][:length]) for a in actions},
        }
        for start in range(0, len(days), length)
    ]


def trend(values: Sequence[float]) -> str:
    """Single days are noisy, so this goes by the means of a few."""
    span = max(1, len(values) // 12)
    means = [fmean(values[at : at + span]) for at in range(1, len(values), span)]
    start, end, low, high = values[0], means[-1], min(means), max(means)
    if end - low > 2 * _APART and start - low > 2 * _APART:
        return f"fell to {low:.2f} and came back to {end:.2f}"
    if high - end > 2 * _APART and high - start > 2 * _APART:
        return f"rose to {high:.2f} and fell back to {end:.2f}"
    if abs(end - start) < _APART:
        return f"held near {end:.2f}"
    return f"{'rose' if end > start else 'fell'} from {start:.2f} to about {end:.2f}"


def parting_day(main: Sequence[float], branch: Sequence[float]) -> int | None:
    pairs = enumerate(zip(main, branch, strict=True))
    return next((day for day, (one, other) in pairs if abs(one - other) >= _APART), None)


def weighty(pulls: dict[str, float]) -> dict[str, float]:
    """How far each driver has moved a group's opinion, of those that count, the most first."""
    counted = ((driver, round(pull, 3)) for driver, pull in pulls.items() if abs(pull) >= 0.02)
    return dict(sorted(counted, key=lambda item: -abs(item[1])))
