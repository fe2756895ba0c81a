"""The six parts of a what-if's report, as plain data with their sentences."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from kinfolk.reports.what_if_text import Data
from kinfolk.simulate import trends, verdicts
from kinfolk.simulate.advice import advice
from kinfolk.simulate.change_summary import reading_of, turning_in_words
from kinfolk.simulate.runs import Run, Turning
from kinfolk.story.schema.town import Segment
from kinfolk.text.templates import listed
from kinfolk.town.society import EVERYONE, Quote, Society

CAVEAT = (
    "This is an aid to thought, and not a forecast: the citizens are invented, and so are their "
    "reasons."
)

_DOING = {
    "speak_public": ("wrote reviews", "spoke in public"),
    "speak_private": ("had a word with friends", "talked in private"),
    "trade": ("traded", "traded"),
    "join_group": ("joined clubs or campaigns", "joined groups"),
    "propose_rule": ("called for a boycott", "proposed a repeal"),
    "vote": ("took sides on a boycott", "voted"),
    "protest": ("complained in public", "protested"),
    "comply": ("went along with it", "kept the rules"),
    "defect": ("went over to a rival", "broke the rules"),
    "build": ("made things of their own", "built"),
    "recommend": ("recommended it", ""),
    "purchase": ("bought", ""),
    "abandon": ("gave it up", ""),
    "compare": ("compared it with others", ""),
}
_FEELINGS = (
    (0.4, "delighted"),
    (0.12, "pleased"),
    (-0.12, "unmoved"),
    (-0.4, "put out"),
    (-2, "angry"),
)
_KINDS = ("metrics", "shares", "resources")
_MOMENTS = 12
_GRAPHED = 60
_WORTH_NAMING = 0.1
"""The share of a segment, lost beyond those who would have gone anyway, that makes it a risk."""


def what_if(run: Run, seeds: Sequence[Data], tried: Mapping[str, Data]) -> Data:
    """Every figure is a mean over `seeds`. Quotes, moments and the graph are from `run`, the first.

    `tried` has the figures with each remedy.
    """
    society, blueprint = run.main, run.main.blueprint
    mean, spread = (trends.over_seeds(seeds, is_spread) for is_spread in (False, True))
    control, is_read = mean["unchanged"], verdicts.was_read(blueprint, run.injections)
    forks = [
        _fork(turning, branch, mean["forks"][at], mean) | {"spread": _spread(spread["forks"][at])}
        for at, (turning, branch) in enumerate(run.branches)
    ]
    summary = (
        verdicts.summary(mean, seeds, blueprint)
        if is_read
        else verdicts.no_verdict(blueprint, run.injections)
    )
    return {
        "title": blueprint.title,
        "caveat": CAVEAT,
        "verdict": verdicts.verdict_on(mean, control) if is_read else None,
        "summary": summary,
        "market": society.market,
        "seed": society.seed,
        "runs": len(seeds),
        "population": len(society.citizens),
        "days": len(society.record.actions),
        "scenario": _scenario(run),
        **_beside(mean, control, spread),
        "segments": {
            s.name: _segment(society, s, mean["segments"][s.name], control["segments"][s.name])
            | _beside(*(way["segments"][s.name] for way in (mean, control, spread)))
            for s in blueprint.target_segments
        },
        "drivers": _pulls(society, mean, control),
        "risks": list(_risks(society, mean)),
        "second_order": list(_second_order(mean)),
        "moments": [{"day": day, "what": what} for day, what in _thinned(society.record.moments)],
        "series": mean["series"],
        "unchanged_series": control["series"],
        "trends": {name: trends.trend(values) for name, values in mean["series"].items()},
        "graph": graph_of(society),
        "forks": forks,
        "best_and_worst": _best_and_worst(mean, forks),
        "advice": [summary, *(advice(society.rules, mean, tried) if is_read else ())],
        "picks": society.record.picks,
    }


def _scenario(run: Run) -> Data:
    blueprint = run.main.blueprint
    return {
        "world": blueprint.world_description,
        "rules": blueprint.rules_or_context,
        "change": blueprint.proposed_change,
        "reading": reading_of(blueprint),
        "injected": [
            f"day {t.day}: {t.words} ({listed(turning_in_words(t))})" for t in run.injections
        ],
        "unread": blueprint.unread,
    }


def _spread(figures: Data) -> Data:
    return {kind: figures[kind] for kind in _KINDS}


def _beside(figures: Data, control: Data, spread: Data) -> Data:
    """A group's figures, with what they would have been with no change."""
    return _spread(figures) | {
        "opinion": figures["opinion"],
        "spread": _spread(spread),
        "unchanged": control["metrics"],
        "unchanged_shares": control["shares"],
        "unchanged_opinion": control["opinion"],
    }


def _thinned(moments: list[tuple[int, str]]) -> list[tuple[int, str]]:
    return moments if len(moments) <= _MOMENTS else [*moments[: _MOMENTS - 4], *moments[-4:]]


def _words(society: Society, driver: str, pull: float) -> str:
    entry = society.rules.drivers[driver]
    return entry.liked if pull > 0 else entry.disliked


def _pulls(society: Society, figures: Data, control: Data) -> list[Data]:
    """People talk even when nothing changes, so only what is beyond that is counted."""
    beyond = {driver: pull - control["pulls"][driver] for driver, pull in figures["pulls"].items()}
    found = trends.weighty(beyond).items()
    return [{"what": _words(society, driver, pull), "pull": pull} for driver, pull in found]


def _quoted(society: Society, quote: Quote | None) -> Data | None:
    if quote is None:
        return None
    return {
        "day": quote.day,
        "name": quote.name,
        "segment": quote.segment,
        "words": quote.words,
        "opinion": round(quote.opinion, 2),
        "reason": _words(society, quote.reason, quote.opinion),
    }


def _period(society: Society, period: Data) -> Data:
    counts = {action: round(n) for action, n in period["actions"].items() if round(n)}
    actions = dict(sorted(counts.items(), key=lambda item: -item[1]))
    did = [f"{_DOING[a][not society.market]} ({count})" for a, count in list(actions.items())[:3]]
    days = {end: round(period[end]) for end in ("from", "to")}
    return days | {"actions": actions, "summary": listed(did) or "did nothing much"}


def _segment(society: Society, segment: Segment, figures: Data, control: Data) -> Data:
    members = society.metrics[segment.name].members
    usual = fmean(citizen.opinion for citizen in members)
    typical = min(members, key=lambda citizen: abs(citizen.opinion - usual))
    sketch, pulls = society.blueprint.citizens[typical.number], _pulls(society, figures, control)
    starts = society.record.metrics[0][segment.name]
    return {
        "description": segment.description,
        "count": len(members),
        "representative": {
            "name": typical.name,
            "role": sketch.role,
            "beliefs": sketch.beliefs,
            "goals": sketch.goals,
            "by": sketch.by,
        },
        "motives": [pull["what"] for pull in pulls if pull["pull"] > 0],
        "pain_points": [pull["what"] for pull in pulls if pull["pull"] < 0],
        "first_feeling": next(w for least, w in _FEELINGS if figures["first_feeling"] >= least),
        "first_words": _quoted(society, society.record.first_words.get(segment.name)),
        "periods": [_period(society, period) for period in figures["periods"]],
        "friction": round(figures["friction"]),
        "first_resources": figures["first_resources"],
        "starts": {metric: starts[metric] for metric in trends.shown_metrics(society)},
    }


def _risks(society: Society, mean: Data) -> Iterator[str]:
    lost, anyway = (
        {name: segment["shares"]["rejected"] for name, segment in way["segments"].items()}
        for way in (mean, mean["unchanged"])
    )
    left = "left" if society.market else "turned against the rules"
    for name in sorted(lost, key=lambda name: anyway[name] - lost[name])[:2]:
        if lost[name] - anyway[name] >= _WORTH_NAMING:
            yield f"{lost[name]:.0%} of '{name}' {left}, against {anyway[name]:.0%} with no change."
    sore, usually = (way["aftermath"]["sore"] for way in (mean, mean["unchanged"]))
    if sore - usually >= _WORTH_NAMING / 2:
        yield f"Another {sore:.0%} of everyone are unhappy, and a further push could lose them."


def _second_order(mean: Data) -> Iterator[str]:
    sentences = {
        "talked round": "{:.0%} were talked round, against their own first view.",
        "put off": "{:.0%} were put off by what they heard, against their own first view.",
        "grouped": "{:.0%} joined a group, for it or against.",
    }
    for name, sentence in sentences.items():
        if mean["aftermath"][name] >= 0.01:
            yield sentence.format(mean["aftermath"][name])
    yield f"Trust between citizens {trends.trend(mean['series']['trust'])}."


def graph_of(society: Society) -> Data:
    """A large population is shown by runs of neighbours from each segment, who know each other."""
    groups = [metrics.members for name, metrics in society.metrics.items() if name != EVERYONE]
    share = min(1.0, _GRAPHED / len(society.citizens))
    shown = [citizen for group in groups for citizen in group[: max(1, round(len(group) * share))]]
    places = {citizen.number: at for at, citizen in enumerate(shown)}
    return {
        "citizens": [{"name": c.name, "segment": c.segment, "status": c.status} for c in shown],
        "ties": [
            [places[c.number], places[other], round(trust, 2)]
            for c in shown
            for other, trust in c.ties.items()
            if other in places and other > c.number
        ],
    }


def _fork(turning: Turning, branch: Society, figures: Data, mean: Data) -> Data:
    here, there, metric = figures["pulls"], mean["pulls"], trends.headline_metric(branch)
    moved = trends.weighty({d: here[d] - there[d] for d in here if d != "others"})
    why = ""
    for driver in list(moved)[:1]:
        was = max(here[driver], there[driver], key=abs)
        way = "more" if moved[driver] * was > 0 else "less"
        why = f"{_words(branch, driver, was)} mattered {way}"
    said = {q.words: q for q in [q for q in branch.record.feed if q.day >= turning.day][:5]}
    return _spread(figures) | {
        "opinion": figures["opinion"],
        "day": turning.day,
        "change": turning.words,
        "reading": turning_in_words(turning),
        "parted_on": trends.parting_day(mean["series"][metric], figures["series"][metric]),
        "why": why,
        "said": [_quoted(branch, quote) for quote in list(said.values())[:3]],
        "series": figures["series"][metric],
    }


def _best_and_worst(mean: Data, forks: list[Data]) -> list[str]:
    ways = {"as planned": mean} | {f"{fork['change']} on day {fork['day']}": fork for fork in forks}
    ranked = sorted(ways, key=lambda name: -ways[name]["opinion"])
    return [ranked[0], ranked[-1]] if forks else []
