"""Which of a speaker's beats a line is after, if any, and how likely that is."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import log

import numpy as np

from kinfolk.parser.beat_index import EVIDENCE, BeatIndex, Entry
from kinfolk.story.schema.beats import Beat
from kinfolk.story.story import Story
from kinfolk.text.vectors import Vectors

# `benchmarks/conversation.py --fit` finds these, on stories of 35 beats a person.
WEIGHTS = {
    "like the asked lines": 7.1,
    "like the answer": 1.32,
    "words in the asked lines": 2.21,
    "words in those or the answer": 3.97,
    "words loosely in the asked lines": -2.31,
    "weightiest word not asked": -0.59,
    "weightiest word nowhere": -0.14,
    "an asked line's words in it": 1.95,
    "small words shared": 3.56,
    "same kind of question": 2.28,
    "a when or where that is never asked": -2.97,
    "differs over 'you'": -1.33,
    "length": 3.54,
}
NO_BEAT = 12.69
_BEATS_FITTED_ON = 35
_NOT_AS_TYPED = 1.0


class BeatSearch:
    """Beats whose conditions fail are searched too, so that the next best is not given for one."""

    def __init__(self, story: Story, beats: Mapping[str, Beat]) -> None:
        self.names = list(beats)
        entries = [Entry(b.asked, b.about, tuple(b.answers())) for b in beats.values()]
        self.index = BeatIndex(entries, story.vocabulary)
        self._weights = np.array([WEIGHTS[name] for name in EVIDENCE], np.float32)
        # With more beats, it is likelier that one is near by chance.
        self._no_beat = NO_BEAT + log(max(1, len(beats) / _BEATS_FITTED_ON))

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
def search_for(story: Story, who: str) -> BeatSearch | None:
    """None if they have no beat with `asked` lines."""
    beats = {name: beat for name, beat in story.beats(who, 1).items() if beat.asked}
    return BeatSearch(story, beats) if beats else None
