"""Charts of the chapters' figures, with a line for each condition or game, and its interval."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations
from math import ceil, floor, inf, log10
from statistics import fmean, stdev
from typing import Any

from kinfolk.council.resources import resources_in_use
from kinfolk.reports.chapter_figures import DEALINGS, Figure
from kinfolk.story.story import FEELINGS, Story
from kinfolk.text.templates import capital

Data = dict[str, Any]
Runs = Sequence[Sequence[Figure]]
_T = (12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26)
"""Student's t at 95%, from one degree of freedom. Beyond these it is near 1.96 + 2.6 / n."""


def interval(values: Sequence[float], most: float = inf) -> Data:
    """The mean and its 95% confidence interval, up to `most`. It is below 0 only if a value is."""
    mean, freedom = fmean(values), len(values) - 1
    t = _T[freedom - 1] if freedom <= len(_T) else 1.96 + 2.6 / freedom
    margin = t * stdev(values) / len(values) ** 0.5 if freedom else 0
    ends = {
        "mean": mean,
        "low": max(mean - margin, -inf if min(values) < 0 else 0),
        "high": min(mean + margin, most),
    }
    return {name: round(value, 4) for name, value in ends.items()} | {"runs": len(values)}


def chart_sections(story: Story, lines: Mapping[str, Runs]) -> list[Data]:
    charts = _Charts(lines)
    pairs = {" and ".join(map(story.name, pair)): pair for pair in combinations(story.seats, 2)}
    voters = {story.name(who): (who,) for who in story.seats}
    own = {("measure", key): m.name or key for key, m in story.rules.standing.measures.items()}
    kinds = story.rules.council.resources
    own |= {("resource", key): kinds[key].name for key in resources_in_use(story)}
    overall = [
        charts.of("Questions carried", "council", "carried"),
        charts.of("Trust between voters", "trust", "trust"),
        *(charts.of(capital(name), "dealings", name, combine=sum) for name in DEALINGS),
        *(charts.of(capital(name), "feeling", name) for name in FEELINGS),
        *[charts.of("The fund", "council", "fund")] * bool(story.world.fund),
    ]
    each: dict[str, tuple[str, str, Mapping[str, Sequence[str]]]] = {
        "Trust, pair by pair": ("trust", "trust", pairs),
        **{f"{capital(name)}, pair by pair": ("dealings", name, pairs) for name in DEALINGS},
        **{
            f"{capital(name)}, voter by voter": (group, key, voters)
            for (group, key), name in own.items()
        },
    }
    sections = {"Overall": overall} | {
        title: _on_one_scale([charts.of(name, group, key, who) for name, who in people.items()])
        for title, (group, key, people) in each.items()
    }
    found = (
        (title, [chart for chart in all_ if chart["lines"]]) for title, all_ in sections.items()
    )
    return [{"title": title, "charts": drawn} for title, drawn in found if drawn]


class _Charts:
    def __init__(self, lines: Mapping[str, Runs]) -> None:
        self.rows: dict[tuple[str, str], dict[str, dict[tuple[int, int], list[Figure]]]] = {}
        for line, runs in lines.items():
            for run, figures in enumerate(runs):
                for figure in figures:
                    cells = self.rows.setdefault((figure.group, figure.name), {}).setdefault(
                        line, {}
                    )
                    cells.setdefault((figure.chapter, run), []).append(figure)

    def of(
        self,
        title: str,
        group: str,
        name: str,
        among: Sequence[str] = (),
        combine: Callable[[list[float]], float] = fmean,
    ) -> Data:
        lines = {}
        for line, cells in self.rows.get((group, name), {}).items():
            chapters: dict[int, list[float]] = {}
            for (chapter, _), figures in sorted(cells.items()):
                values = [
                    f.value for f in figures if not among or {f.who, f.toward} <= {*among, ""}
                ]
                chapters.setdefault(chapter, []).append(combine(values))
            lines[line] = [{"chapter": n} | interval(values) for n, values in chapters.items()]
        chart = {"title": title, "lines": lines}
        return _on_one_scale([chart])[0]


def _on_one_scale(charts: list[Data]) -> list[Data]:
    ends = [
        p[end]
        for c in charts
        for points in c["lines"].values()
        for p in points
        for end in ("low", "high")
    ]
    levels = list(_levels(min(ends, default=0), max(ends, default=0)))
    return [chart | {"levels": levels} for chart in charts]


def _levels(low: float, high: float) -> Iterator[float]:
    """A few round numbers that take in the range, and zero."""
    low, high = min(0, low), max(0, high)
    rough = (high - low or 1) / 4
    step = next(
        s * 10 ** floor(log10(rough))
        for s in (1, 2, 5, 10)
        if s * 10 ** floor(log10(rough)) >= rough
    )
    first = floor(low / step)
    for at in range(first, max(first + 1, ceil(high / step)) + 1):
        yield round(at * step, 6)
