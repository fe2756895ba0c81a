"""Weights for parser/beat_search.py, under which the labelled beat, or none, is likeliest.

python benchmarks/fit_beats.py

Four Keys' labelled lines are among its `asked` lines. So each is searched for in a story from which
its own player's lines are left out, with the beats that were written for those lines alone.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import log

import numpy as np

from kinfolk.checks.loader import bundled_story, load_story
from kinfolk.conversation.beats import telling_of
from kinfolk.parser.beat_search import SHORTLIST, WEIGHTS, BeatSearch
from labelled import DATA, read, rows
from people import afternoons

RESTRAINT = 0.002
"""How hard the fit holds the weights toward nothing."""
STEPS = 1500
FOLDS = 4
SMALL_SHARE = 0.3
"""How much of the fit rests on the small stories, which have far fewer lines."""
Example = tuple[np.ndarray, list[bool]]


def example(search: BeatSearch, line: str, right: list[str], is_shut) -> Example:
    """The likeliest beats' evidence and then "no beat"'s, and which of those are right."""
    likely = np.argsort(-search.scores(line))[:SHORTLIST]
    names = [search.names[at] for at in likely]
    block = np.pad(search.evidence(line)[likely], ((0, 1), (0, 3)))
    block[:-1, -3] = list(map(is_shut, names))
    block[-1, -2:] = 1, log(len(search.names))
    wanted = [name in right for name in names]
    return block, [*wanted, not any(wanted)]


def of_small_stories() -> Iterator[Example]:
    @cache
    def search(folder: str, who: str) -> BeatSearch:
        story = load_story(DATA / "stories" / folder)
        return BeatSearch(story, story.season(who, 1).askable)

    for folder, who, line, means in rows("beats", True, 4):
        yield example(search(folder, who), line, means.split("|"), lambda name: False)


def of_four_keys() -> Iterator[Example]:
    story, folds = bundled_story(), defaultdict(list)
    for chapter, who, line, seed, beat, age in read(DATA / "people_tuning.tsv", 6):
        if beat in story.people[who].conversation:
            folds[who, int(seed) % FOLDS].append((int(chapter), line, int(seed), beat, age))
    for (who, fold), own in folds.items():
        others = {row[3] for n in range(FOLDS) if n != fold for row in folds[who, n]}
        unwritten = {row[3] for row in own if row[4] == "new"} - others
        unsaid = {row[1] for row in own}
        for chapter in {row[0] for row in own}:
            beats = {
                name: beat.model_copy(update={"asked": asked})
                for name, beat in story.season(who, chapter).askable.items()
                if name not in unwritten
                if (asked := tuple(line for line in beat.asked if line not in unsaid))
            }
            search = BeatSearch(story, beats)
            for _, line, seed, beat, _ in (row for row in own if row[0] == chapter):
                at = afternoons(seed)[chapter]._session.view, who
                if telling_of(*at, beat):
                    yield example(search, line, [beat], lambda n, at=at: not telling_of(*at, n))


def fit(small: list[Example], large: list[Example]) -> None:
    blocks, right = zip(*small, *large, strict=True)
    table, wanted = np.concatenate(blocks).astype(float), np.concatenate(right)
    sizes = np.array([len(block) for block in blocks])
    each = [SMALL_SHARE / len(small)] * len(small) + [(1 - SMALL_SHARE) / len(large)] * len(large)
    counts = np.repeat(each, sizes)
    starts, is_a_beat = np.cumsum(sizes) - sizes, table[:, -2] == 0
    middle, spread = table[is_a_beat].mean(0), table[is_a_beat].std(0)
    spread[-2:] = 0.2, 1
    table = (table - middle * is_a_beat[:, None]) / spread
    held = np.array([RESTRAINT] * (len(WEIGHTS) + 1) + [0, 0])
    weights, speed, size = np.zeros((3, len(held)))

    def shares(odds: np.ndarray) -> np.ndarray:
        return odds / np.repeat(np.add.reduceat(odds, starts), sizes)

    for step in range(STEPS):  # By Adam.
        odds = np.exp(table @ weights)
        slope = (counts * (shares(odds) - shares(odds * wanted))) @ table + held * weights
        speed, size = 0.9 * speed + 0.1 * slope, 0.99 * size + 0.01 * slope**2
        weights -= 0.05 * (1 - step / STEPS) * speed / (np.sqrt(size) + 1e-9)
    *plain, no_beat, by_size = weights / spread
    print("WEIGHTS =", dict(zip(WEIGHTS, np.round(plain[:-1], 2).tolist(), strict=True)))
    no_beat += plain @ middle[:-2]
    print(f"SHUT, NO_BEAT, BY_SIZE = {plain[-1]:.2f}, {no_beat:.2f}, {by_size:.2f}")


if __name__ == "__main__":
    fit(list(of_small_stories()), list(of_four_keys()))
