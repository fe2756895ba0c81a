"""The six parts of a what-if's report, as plain data with their sentences."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from kinfolk.reports.what_if_text import Data
from kinfolk.simulate import trends
from kinfolk.simulate.change_summary import in_words
from kinfolk.simulate.runs import Run, Turning
from kinfolk.story.schema.town import Shift
from kinfolk.text.templates import capital, listed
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
_MOMENTS = 12
_GRAPHED = 60
_GO, _STOP = 0.15, 0.4
"""Shares who rejected it: below the first, go ahead, and above the second, do not."""


def what_if(run: Run, seeds: Sequence[Data]) -> Data:
    """`seeds` has each run's figures. Quotes, moments and charts are from `run`, the first."""
    society, blueprint = run.main, run.main.blueprint
    mean, spread = (trends.over_seeds(seeds, is_spread) for is_spread in (False, True))
    shown = trends.shown_metrics(society)
    forks = [
        _fork(society, turning, branch) | mean["forks"][at] | {"spread": spread["forks"][at]}
        for at, (turning, branch) in enumerate(run.branches)
    ]
    return {
        "title": blueprint.title,
        "caveat": CAVEAT,
        "market": society.market,
        "seed": society.seed,
        "runs": len(seeds),
        "population": len(society.citizens),
        "days": len(society.record.actions),
        "scenario": {
            "world": blueprint.world_description,
            "rules": blueprint.rules_or_context,
            "change": blueprint.proposed_change,
            "reading": in_words(blueprint.change or Shift())
            + [
                f"a stake of {s.stake:+.2f} for {s.name}"
                for s in blueprint.target_segments
                if s.stake
            ],
            "injected": [
                f"day {t.day}: {t.words} ({listed(in_words(t.shift))})" for t in run.injections
            ],
            "unread": blueprint.unread,
        },
        "metrics": mean["metrics"],
        "shares": mean["shares"],
        "unchanged": mean["unchanged"]["metrics"],
        "resources": mean["resources"],
        "spread": {kind: spread[kind] for kind in ("metrics", "shares", "resources")},
        "segments": {
            s.name: _segment(society, s.name, s.description)
            | mean["segments"][s.name]
            | {"spread": spread["segments"][s.name]}
            | {"unchanged": mean["unchanged"]["segments"][s.name]["metrics"]}
            for s in blueprint.target_segments
        },
        "drivers": _pulls(society, EVERYONE),
        "risks": list(_risks(society, mean)),
        "second_order": list(_second_order(society)),
        "moments": [{"day": day, "what": what} for day, what in _thinned(society.record.moments)],
        "series": {name: trends.series(society, name) for name in shown},
        "trends": {name: trends.trend(trends.series(society, name)) for name in shown},
        "graph": _graph(society),
        "forks": forks,
        "best_and_worst": _best_and_worst(society, mean, forks),
        "advice": list(_advice(society, mean, forks)),
        "picks": society.record.picks,
    }


def _thinned(moments: list[tuple[int, str]]) -> list[tuple[int, str]]:
    return moments if len(moments) <= _MOMENTS else [*moments[: _MOMENTS - 4], *moments[-4:]]


def _words(society: Society, driver: str, pull: float) -> str:
    entry = society.rules.drivers[driver]
    return entry.liked if pull > 0 else entry.disliked


def _pulls(society: Society, segment: str) -> list[Data]:
    found = trends.pulls(society, segment).items()
    return [{"what": _words(society, driver, pull), "pull": pull} for driver, pull in found]


def _quoted(quote: Quote | None) -> Data | None:
    return {"day": quote.day, "name": quote.name, "words": quote.words} if quote else None


def _segment(society: Society, name: str, description: str) -> Data:
    members, record = society.metrics[name].members, society.record
    usual = fmean(citizen.opinion for citizen in members)
    typical = min(members, key=lambda citizen: abs(citizen.opinion - usual))
    sketch, pulls = society.blueprint.citizens[typical.number], _pulls(society, name)
    periods = trends.periods(society, name)
    for period in periods:
        most = list(period["actions"].items())[:3]
        did = [f"{_DOING[action][not society.market]} ({count})" for action, count in most]
        period["summary"] = listed(did) or "did nothing much"
    return {
        "description": description,
        "count": len(members),
        "representative": {
            "name": typical.name,
            "role": sketch.role,
            "beliefs": sketch.beliefs,
            "goals": sketch.goals,
        },
        "motives": [pull["what"] for pull in pulls if pull["pull"] > 0],
        "pain_points": [pull["what"] for pull in pulls if pull["pull"] < 0],
        "first_feeling": next(
            word for least, word in _FEELINGS if record.first_feelings[name] >= least
        ),
        "first_words": _quoted(record.first_words.get(name)),
        "periods": periods,
        "friction": sum(
            day[name, action]
            for day in record.actions
            for action in ("protest", "abandon", "defect")
        ),
        "first_resources": {k: round(n, 4) for k, n in record.first_holdings[name].items()},
        "starts": {
            metric: record.metrics[0][name][metric] for metric in trends.shown_metrics(society)
        },
    }


def _risks(society: Society, mean: Data) -> Iterator[str]:
    lost = {name: segment["shares"]["rejected"] for name, segment in mean["segments"].items()}
    left = "left" if society.market else "turned against the rules"
    for name in sorted(lost, key=lambda name: -lost[name])[:2]:
        if lost[name] >= _GO:
            yield f"{lost[name]:.0%} of '{name}' {left}."
    if sore := sum(c.status != "rejected" and c.opinion < -0.1 for c in society.citizens):
        more = f"Of those who have not {left}, {sore} {'is' if sore == 1 else 'are'}"
        yield f"{more} unhappy, and another push could lose them."


def _second_order(society: Society) -> Iterator[str]:
    turned = [c for c in society.citizens if (c.opinion - c.sway) * c.opinion < 0]
    for side, words in ((True, "talked round"), (False, "put off by what they heard")):
        if count := sum((citizen.opinion > 0) == side for citizen in turned):
            yield (
                f"{count} {'was' if count == 1 else 'were'} {words}, against their own first view."
            )
    groups = [citizen.group for citizen in society.citizens if citizen.group]
    for group in dict.fromkeys(groups):
        yield f"{capital(group)} ended with {groups.count(group)} in it."
    yield f"Trust between citizens {trends.trend(trends.series(society, 'trust'))}."


def _graph(society: Society) -> Data:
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


def _fork(main: Society, turning: Turning, branch: Society) -> Data:
    here, there = trends.pulls(branch), trends.pulls(main)
    moved = {
        driver: here.get(driver, 0) - there.get(driver, 0)
        for driver in here | there
        if driver != "others"
    }
    why = max(moved, key=lambda driver: abs(moved[driver]), default="")
    was = here.get(why) or there.get(why, 0)
    said = [quote for quote in branch.record.feed if quote.day >= turning.day]
    return {
        "day": turning.day,
        "change": turning.words,
        "reading": in_words(turning.shift),
        "parted_on": trends.parting_day(main, branch),
        "why": (
            f"{_words(branch, why, was)} counted for {'more' if moved[why] * was > 0 else 'less'}"
        )
        if why
        else "",
        "said": [_quoted(quote) for quote in list({q.words: q for q in said[:5]}.values())[:3]],
        "series": trends.series(branch, trends.headline_metric(branch)),
    }


def _merit(society: Society, figures: Data) -> float:
    return float(
        figures["metrics"][trends.headline_metric(society)] - figures["shares"]["rejected"]
    )


def _best_and_worst(society: Society, mean: Data, forks: list[Data]) -> list[str]:
    ways = {"as planned": mean} | {f"{fork['change']} on day {fork['day']}": fork for fork in forks}
    ranked = sorted(ways, key=lambda name: -_merit(society, ways[name]))
    return [ranked[0], ranked[-1]] if forks else []


def _advice(society: Society, mean: Data, forks: list[Data]) -> Iterator[str]:
    adopted, rejected = (mean["shares"][status] for status in ("adopted", "rejected"))
    verdict = (
        "Go ahead"
        if rejected < _GO
        else "Go ahead only with changes"
        if rejected < _STOP
        else "Do not go ahead as it stands"
    )
    yield f"{verdict}: {adopted:.0%} adopted it and {rejected:.0%} rejected it."
    sore = [
        (driver, pull)
        for driver, pull in trends.pulls(society).items()
        if pull < 0 and driver != "others"
    ]
    if sore:
        yield (
            f"The thing to work on is {_words(society, *sore[0])}, which took {-sore[0][1]:.2f} "
            "off the mean opinion."
        )
    if better := [fork for fork in forks if _merit(society, fork) > _merit(society, mean) + 0.02]:
        best = max(better, key=lambda fork: _merit(society, fork))
        yield (
            f"With '{best['change']}' from day {best['day']}, {best['shares']['rejected']:.0%} "
            "rejected it."
        )
    for (driver, in_favour), count in society.record.persuaded.most_common(1):
        what = _words(society, driver, 1 if in_favour else -1)
        yield (
            f"The message that landed was {'for' if in_favour else 'against'} it, and about "
            f"{what}: it moved a listener {count} times."
        )
    shares = [day["rejected"] for day in society.record.shares]
    early = shares[max(1, len(shares) // 6)]
    if rejected < _GO:
        yield "So few are lost that it can be done at once."
    elif early > shares[-1] / 2:
        yield (
            f"{early:.0%} were gone by day {max(1, len(shares) // 6)}, so try it gradually: "
            "--fork 1:gradual-rollout."
        )
    else:
        yield "The losses came slowly, so bringing it in gradually would mostly put them off."
