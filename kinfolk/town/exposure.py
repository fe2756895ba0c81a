"""How much of a change falls on each segment, from the words that describe it."""

from collections.abc import Sequence
from statistics import fmean

from kinfolk.quantities import clamp
from kinfolk.story.schema.town import Segment, TownRules
from kinfolk.text.cues import find
from kinfolk.text.vectors import Vectors, meaning
from kinfolk.text.words import SMALL_WORDS, clauses, plain_words

_BY_NEARNESS, _MOST_BY_NEARNESS = 2.0, 0.3


def exposures(change: str, segments: Sequence[Segment], rules: TownRules) -> list[float]:
    """Those who are described in words like the change's are taken to feel it the more."""

    def sense(text: str) -> Vectors:
        return meaning([word for word in plain_words(text) if word not in SMALL_WORDS])

    nearness = [float(sense(f"{s.name} {s.description}") @ sense(change)) for s in segments]
    found = []
    for segment, near in zip(segments, nearness, strict=True):
        said = clauses(f"{segment.name}. {segment.description}")
        cued = [level.share for level in rules.words.exposure if any(find(level.cues, said))]
        share = fmean(cued or [1])
        leaning = clamp(
            _BY_NEARNESS * (near - fmean(nearness)), -_MOST_BY_NEARNESS, _MOST_BY_NEARNESS
        )
        found.append(round(share * (1 + leaning), 2))
    return found
