"""Which of a speaker's beats a line is after, if any, and how likely that is."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from math import log

import numpy as np

from kinfolk.parser.beat_index import EVIDENCE, BeatIndex, Entry
from kinfolk.story.repertoire import Season
from kinfolk.story.schema.beats import Beat
from kinfolk.story.story import Story
from kinfolk.text.vectors import Vectors
from kinfolk.text.words import plain_words

# `benchmarks/fit_beats.py` finds these, on people with 35 beats and with several hundred.
WEIGHTS = {
    "like the asked lines": 5.59,
    "like the answer": 1.92,
    "words in the asked lines": 3.06,
    "words in those or the answer": 3.82,
    "weightiest word not asked": 0.24,
    "weightiest word nowhere": -0.14,
    "words often asked": 2.2,
    "pairs of words asked": 2.64,
    "small words shared": 1.68,
    "names someone who is never asked about": -0.47,
    "leaves out someone who is": -0.78,
    "same kind of question": 1.68,
    "a when or where that is never asked": -1.52,
    "differs over 'you'": -1.04,
    "length": 1.69,
    "of this chapter only": 1.17,
}
SHUT, NO_BEAT, BY_SIZE = -4.44, 7.24, 1.30
SHORTLIST = 24
_FEWEST_FITTED_ON = 35
_NOT_AS_TYPED = 1.0


class BeatSearch:
    """A beat whose conditions fail is searched too, so that a poor second is not given for it."""

    def __init__(self, story: Story, beats: Mapping[str, Beat]) -> None:
        self.names = list(beats)
        self._places = {name: at for at, name in enumerate(beats)}
        entries = [Entry(b.asked, b.about, tuple(b.answers())) for b in beats.values()]
        people = (word for who in story.speakers for word in plain_words(story.name(who))[-1:])
        self._index = BeatIndex(entries, story.vocabulary, dict.fromkeys(people))
        self._is_todays = np.array([bool(beat.chapter) for beat in beats.values()], np.float32)
        self._weights = np.array([WEIGHTS[n] for n in (*EVIDENCE, "of this chapter only")])
        # With more beats, it is likelier that one is near by chance.
        self._no_beat = NO_BEAT + BY_SIZE * log(max(len(beats), _FEWEST_FITTED_ON))

    def evidence(self, text: str) -> Vectors:
        """A row for each beat, and a column for each of `WEIGHTS`."""
        return np.column_stack((self._index.evidence(text), self._is_todays))

    def scores(self, text: str) -> Vectors:
        return np.asarray(self.evidence(text) @ self._weights, np.float32)

    def chances(
        self, wordings: Sequence[str], favour: Mapping[str, float], is_open: Callable[[str], bool]
    ) -> dict[str, float]:
        """Of the likeliest few, best first. What is left of 1 is the chance that it is none.

        The line may be put in several `wordings`, the first as it was typed.
        `favour` is added to beats' log-odds.
        """
        typed, *others = map(self.scores, wordings)
        scores = np.max([typed, *(other - _NOT_AS_TYPED for other in others)], axis=0)
        for name in favour.keys() & self._places.keys():
            scores[self._places[name]] += favour[name]
        likely = np.argsort(-scores, kind="stable")[:SHORTLIST]
        shut = np.array([not is_open(self.names[at]) for at in likely])
        odds = np.exp(scores[likely] + SHUT * shut - self._no_beat)
        chances = odds / (1 + odds.sum())
        best = np.argsort(-chances, kind="stable")[:4]
        return {self.names[likely[at]]: float(chances[at]) for at in best}


@lru_cache(maxsize=64)
def search_for(story: Story, season: Season) -> BeatSearch:
    return BeatSearch(story, season.askable)
