"""Two finished what-ifs side by side, and the story of how they differ."""

from collections.abc import Iterator

from kinfolk.errors import KinfolkError
from kinfolk.reports.what_if_text import Data, figure, label, watched
from kinfolk.simulate.change_summary import turning_in_words
from kinfolk.simulate.past_runs import PastRun
from kinfolk.simulate.trends import parting_day
from kinfolk.text.templates import capital, listed

_SHOWN = ("title", "verdict", "summary", "days", "opinion", "metrics", "shares", "series")
_NOTICEABLE = 0.015


def compared(base: PastRun, fork: PastRun) -> Data:
    one, other = base.report, fork.report
    if (one["market"], list(one["segments"])) != (other["market"], list(other["segments"])):
        raise KinfolkError("Those two runs are of different people, so cannot be compared.")
    added = [turning for turning in fork.injections if turning not in base.injections]
    name = listed([f"{turning.words} on day {turning.day}" for turning in added]) or "the other run"
    rows = _at_the_end(one, other) if one["days"] == other["days"] else _on_one_day(one, other)
    reading = listed([words for turning in added for words in turning_in_words(turning)])
    return {
        "base": {key: one[key] for key in _SHOWN},
        "fork": {key: other[key] for key in _SHOWN},
        "heads": ["", "As it was", f"With {name}"],
        "rows": rows,
        "charted": watched(one),
        "story": " ".join(
            (*[f"The fork was read as {reading}."] * bool(added), *_story(one, other))
        ),
    }


def _at_the_end(one: Data, other: Data) -> list[list[str]]:
    keys = [("shares", "adopted"), ("shares", "rejected"), *(("metrics", m) for m in watched(one))]
    rows = [["Verdict", *(capital(report["verdict"] or "none") for report in (one, other))]]
    rows += [[label(key), *(figure(r, r, kind, key) for r in (one, other))] for kind, key in keys]
    return rows + [
        [
            f"{segment} who rejected it",
            *(figure(r, r["segments"][segment], "shares", "rejected") for r in (one, other)),
        ]
        for segment in one["segments"]
    ]


def _on_one_day(one: Data, other: Data) -> list[list[str]]:
    """The last that both reached. Only the metrics are kept day by day."""
    day = min(one["days"], other["days"])
    return [
        [f"{label(metric)}, day {day}", *(f"{r['series'][metric][day]:.2f}" for r in (one, other))]
        for metric in watched(one)
    ]


def _story(one: Data, other: Data) -> Iterator[str]:
    metric, days = watched(one)[0], min(one["days"], other["days"]) + 1
    parted = parting_day(one["series"][metric][:days], other["series"][metric][:days])
    what = label(metric).lower()
    yield (
        f"In {what} they never drew clear."
        if parted is None
        else f"In {what} they drew clear on day {parted}."
    )
    if one["days"] != other["days"]:
        lengths = f"One ran for {one['days']} days, and the other for {other['days']}"
        yield f"{lengths}, so only the days that they share are compared."
        return
    gain = other["opinion"] - one["opinion"]
    if abs(gain) < _NOTICEABLE:
        yield "Opinion ended much the same."
        return
    yield f"Opinion ended {abs(gain):.2f} {'higher' if gain > 0 else 'lower'} in the fork."
    first, second = ({d["what"]: d["pull"] for d in report["drivers"]} for report in (one, other))
    if pulls := first | second:
        what = max(pulls, key=lambda name: abs(second.get(name, 0) - first.get(name, 0)))
        way = "more" if abs(second.get(what, 0)) > abs(first.get(what, 0)) else "less"
        yield f"The chief difference was {what}, which weighed {way}."
    moved = {
        n: abs(other["segments"][n]["opinion"] - s["opinion"]) for n, s in one["segments"].items()
    }
    yield f"{max(moved, key=moved.__getitem__)} felt it most."
