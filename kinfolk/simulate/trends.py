"""A run's figures, what each segment did in each period, and how the metrics moved."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, pstdev
from typing import Any

from kinfolk.reports.what_if_text import Data
from kinfolk.simulate.runs import Run
from kinfolk.story.schema.town import METRICS, SOCIAL_METRICS
from kinfolk.town.society import EVERYONE, Society

_PERIODS = 3
_IDLE = ("do_nothing", "move", "observe")
_APART = 0.04


def shown_metrics(society: Society) -> tuple[str, ...]:
    return METRICS if society.market else SOCIAL_METRICS


def headline_metric(society: Society) -> str:
    return "brand_sentiment" if society.market else "stability"


def figures(run: Run) -> Data:
    """All that is averaged over seeds."""

    def of(society: Society, group: str) -> Data:
        metrics = society.metrics[group]
        values = {name: metrics.values[name] for name in shown_metrics(society)}
        return {"metrics": values, "shares": metrics.shares(), "resources": society.holdings(group)}

    segments = {name: of(run.main, name) for name in run.main.metrics if name != EVERYONE}
    forks = [of(society, EVERYONE) for _, society in run.branches]
    return of(run.main, EVERYONE) | {"segments": segments, "forks": forks}


def over_seeds(runs: Sequence[Any], spread: bool) -> Any:
    """The same shape as each run's figures, with their mean or their standard deviation."""
    first = runs[0]
    if isinstance(first, dict):
        return {key: over_seeds([run[key] for run in runs], spread) for key in first}
    if isinstance(first, list):
        return [over_seeds(items, spread) for items in zip(*runs, strict=True)]
    return round(pstdev(runs) if spread else fmean(runs), 4)


def periods(society: Society, segment: str) -> list[Data]:
    """What a segment mostly did in each third of the run."""
    days, found = society.record.actions, []
    length = -(-len(days) // _PERIODS)
    for start in range(0, len(days), length):
        counts: Counter[str] = Counter()
        for day in days[start : start + length]:
            counts.update(
                {a: n for (who, a), n in day.items() if who == segment and a not in _IDLE}
            )
        end = min(len(days), start + length)
        found.append({"from": start + 1, "to": end, "actions": dict(counts.most_common())})
    return found


def series(society: Society, metric: str) -> list[float]:
    return [round(day[EVERYONE][metric], 4) for day in society.record.metrics]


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


def parting_day(main: Society, branch: Society) -> int | None:
    metric = headline_metric(main)
    pairs = enumerate(zip(series(main, metric), series(branch, metric), strict=True))
    return next((day for day, (one, other) in pairs if abs(one - other) >= _APART), None)


def pulls(society: Society, segment: str = EVERYONE) -> dict[str, float]:
    """How far each driver has moved a group's opinion, on the mean, weightiest first."""
    members, totals = society.metrics[segment].members, dict[str, float]()
    for citizen in members:
        for driver, view in (*citizen.views.items(), ("others", citizen.sway)):
            totals[driver] = totals.get(driver, 0) + view / len(members)
    weighty = ((driver, round(total, 3)) for driver, total in totals.items() if abs(total) >= 0.02)
    return dict(sorted(weighty, key=lambda item: -abs(item[1])))
