"""Whether to go ahead: by how far a change leaves people from where no change would have."""

from collections.abc import Sequence
from statistics import fmean, stdev
from typing import Literal

from kinfolk.reports.what_if_text import Data
from kinfolk.simulate.runs import Turning
from kinfolk.story.schema.town import Brief, Shift

Verdict = Literal["go", "caution", "stop"]

_CAUTION, _STOP = -0.02, -0.3
"""The change of mean opinion, which runs from -1 to 1, below which each is the verdict."""
_FEW_LOST, _MANY_LOST = 0.1, 0.35
"""The further share of people lost, from which the verdict is no better than each."""
_HEADLINES = {"go": "Go ahead", "caution": "Go ahead only with changes", "stop": "Do not go ahead"}
_OF_AN_EVENT = {
    "go": "No harm done",
    "caution": "This needs watching",
    "stop": "This needs an answer",
}


def is_an_event(change: Shift) -> bool:
    """A rival or the news, which nobody chose to go ahead with."""
    return change.publicity < 0 or change.scaled(0) == change != Shift()


def was_read(blueprint: Brief, injections: Sequence[Turning]) -> bool:
    if (blueprint.change or Shift()) != Shift() or any(s.stake for s in blueprint.target_segments):
        return True
    return bool(injections) and not blueprint.proposed_change


def gain(figures: Data, control: Data) -> float:
    return float(figures["opinion"] - control["opinion"])


def verdict_on(figures: Data, control: Data) -> Verdict:
    moved = gain(figures, control)
    lost = figures["shares"]["rejected"] - control["shares"]["rejected"]
    if moved <= _STOP or (moved < 0 and lost >= _MANY_LOST):
        return "stop"
    return "caution" if moved < _CAUTION or lost >= _FEW_LOST else "go"


def summary(mean: Data, seeds: Sequence[Data], blueprint: Brief) -> str:
    headlines = _OF_AN_EVENT if is_an_event(blueprint.change or Shift()) else _HEADLINES
    control, moved = mean["unchanged"], gain(mean, mean["unchanged"])
    rejected, anyway = (way["shares"]["rejected"] for way in (mean, control))
    way = "better" if moved > 0 else "worse"
    opinion = f"{abs(moved):.2f} {way}" if abs(moved) >= 0.005 else "no different"
    sentences = [
        f"{headlines[verdict_on(mean, control)]}.",
        f"On a scale from -1 to 1, opinion ended {opinion} than with no change.",
        f"{rejected:.0%} rejected it, where {anyway:.0%} would have anyway.",
    ]
    gains = [gain(seed, seed["unchanged"]) for seed in seeds]
    doubt = 2 * stdev(gains) / len(gains) ** 0.5 if len(gains) > 1 else 0
    if any(abs(fmean(gains) - edge) < doubt for edge in (_CAUTION, _STOP)):
        sentences.append("It is a close call, which more seeds might turn.")
    if any(words in blueprint.proposed_change for words in blueprint.unread):
        sentences.append("Part of the change could not be read, and is left out of this.")
    return " ".join(sentences)


def no_verdict(blueprint: Brief, injections: Sequence[Turning]) -> str:
    if not (blueprint.proposed_change or blueprint.unread):
        return "There is no verdict, since no change is proposed."
    run = "with only what was injected" if injections else "in which nothing changes"
    is_unread = any(words in blueprint.proposed_change for words in blueprint.unread)
    if blueprint.proposed_change and not is_unread:
        return (
            "There is no verdict, since the change is taken to make nothing better or worse. "
            f"What follows is a run {run}."
        )
    return (
        f"There is no verdict, since the change could not be read. What follows is a run {run}. "
        "Reword it, give its numbers under 'change', or run this in a terminal and answer a few "
        "questions."
    )
