"""Advice on a change. A remedy is recommended only if it was run, and did better."""

from collections.abc import Iterator, Mapping

from kinfolk.reports.what_if_text import Data
from kinfolk.simulate import trends
from kinfolk.simulate.runs import SCALINGS, Turning
from kinfolk.simulate.verdicts import gain, is_an_event, verdict_on
from kinfolk.story.schema.town import Brief, Shift, TownRules

_WORTH_HAVING = 0.015
_REMEDIES = {
    "keep-old-option": "Keeping the old option",
    "half": "Going half as far",
    "gradual-rollout": "Bringing it in gradually",
}


def remedies_for(blueprint: Brief, rules: TownRules) -> list[Turning]:
    """None for what comes from outside, such as a rival or bad news."""
    change = blueprint.change or Shift()
    if is_an_event(change):
        return []
    is_done = {"keep-old-option": change.keep_old, "gradual-rollout": change.gradual}
    return [
        Turning(1, name, rules.ready_changes.get(name, Shift()), SCALINGS.get(name, 1))
        for name in _REMEDIES
        if not is_done.get(name)
    ]


def advice(rules: TownRules, mean: Data, tried: Mapping[str, Data]) -> Iterator[str]:
    pulls = trends.weighty(mean["pulls"]).items()
    sore = [(driver, pull) for driver, pull in pulls if pull < 0 and driver != "others"]
    for driver, pull in sore[:1]:
        what = rules.drivers[driver].disliked
        yield f"The thing to work on is {what}, which took {-pull:.2f} off the mean opinion."
    for name in sorted(tried, key=lambda name: -gain(tried[name], mean)):
        yield _remedy(name, tried[name], mean)
    point, times = max(mean["persuaded"].items(), key=lambda item: item[1])
    if times >= 1:
        side, driver = point.split()
        what = rules.drivers[driver].liked if side == "for" else rules.drivers[driver].disliked
        yield (
            f"The message that landed was {side} it, and about {what}: it moved a listener "
            f"{times:.0f} times."
        )


def _remedy(name: str, figures: Data, mean: Data) -> str:
    better, what = gain(figures, mean), _REMEDIES[name]
    if better < _WORTH_HAVING:
        return f"{what} was tried, and did {'worse' if better < -_WORTH_HAVING else 'no better'}."
    verdict, was = (verdict_on(way, mean["unchanged"]) for way in (figures, mean))
    outcome = f"would make the verdict '{verdict}'" if verdict != was else "would help"
    rejected, planned = (way["shares"]["rejected"] for way in (figures, mean))
    return (
        f"{what} {outcome}: opinion ended {better:.2f} higher, and {rejected:.0%} rejected it, "
        f"against {planned:.0%}."
    )
