"""Which of a speaker's beats a line is after, if any, and how likely that is."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import log

import numpy as np

from kinfolk.parser.beat_index import EVIDENCE, BeatIndex, Entry
from kinfolk.story.repertoire import Season
from kinfolk.story.schema.beats import Beat
from kinfolk.story.story import Story
from kinfolk.text.vectors import Vectors

# `benchmarks/fit_beats.py` finds these, on people with 35 beats and with about 250.
WEIGHTS = {
    "like the asked lines": 6.68,
    "like the answer": 0.88,
    "words in the asked lines": 1.06,
    "words in those or the answer": 4.12,
    "words loosely in the asked lines": 0.04,
    "weightiest word not asked": -0.18,
    "weightiest word nowhere": -0.13,
    "an asked line's words in it": 1.65,
    "small words shared": 3.5,
    "same kind of question": 1.65,
    "a when or where that is never asked": -2.21,
    "differs over 'you'": -1.16,
    "length": 2.12,
}
NO_BEAT, BY_SIZE = 5.61, 1.52
_FEWEST_FITTED_ON = 35
_NOT_AS_TYPED = 1.0


class BeatSearch:
    """Beats whose conditions fail are searched too, so that the next best is not given for one."""

    def __init__(self, story: Story, beats: Mapping[str, Beat]) -> None:
        self.names = list(beats)
        entries = [Entry(b.asked, b.about, tuple(b.answers())) for b in beats.values()]
        self.index = BeatIndex(entries, story.vocabulary)
        self._weights = np.array([WEIGHTS[name] for name in EVIDENCE], np.float32)
        # With more beats, it is likelier that one is near by chance.
        self._no_beat = NO_BEAT + BY_SIZE * log(max(len(beats), _FEWEST_FITTED_ON))

    def scores(self, text: str) -> Vectors:
        return self.index.evidence(text) @ self._weights

    def chances(self, wordings: Sequence[str], favour: Mapping[str, float]) -> dict[str, float]:
        """Of the likeliest few, best first. What is left of 1 is the chance that it is none.

        The line may be put in several `wordings`, the first as it was typed.
        `favour` is added to beats' log-odds.
        """
        typed, *others = map(self.scores, wordings)
        scores = np.max([typed, *(other - _NOT_AS_TYPED for other in others)], axis=0)
        scores += np.array([favour.get(name, 0) for name in self.names], np.float32)
        odds = np.exp(scores - self._no_beat)
        chances = odds / (1 + odds.sum())
        return {self.names[at]: float(chances[at]) for at in np.argsort(-chances)[:4]}


@lru_cache(maxsize=32)
def search_for(story: Story, season: Season) -> BeatSearch:
    return BeatSearch(story, season.askable)
