"""Weights for parser/beat_search.py, under which the labelled beat, or none, is likeliest.

python benchmarks/fit_beats.py
"""

from functools import cache
from math import log

import numpy as np

from kinfolk.checks.loader import bundled_story, load_story
from kinfolk.parser.beat_index import EVIDENCE
from kinfolk.parser.beat_search import search_for
from labelled import DATA, read, rows

RESTRAINT = 0.003
"""How hard the fit holds the weights toward nothing."""
STEPS = 1500


@cache
def story_called(name: str):
    return bundled_story() if name == "four_keys" else load_story(DATA / "stories" / name)


def examples() -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each beat's evidence and then "no beat"'s, end to end; which are right; where lines start."""
    blocks, wanted = [], []
    for story, who, line, means in rows("beats", True, 4) + read(DATA / "large_casts.tsv", 4):
        search = search_for(story_called(story), who)
        block = np.pad(search.index.evidence(line), ((0, 1), (0, 2)))
        block[-1, -2:] = 1, log(len(search.names))
        right = [name in means.split("|") for name in search.names]
        blocks.append(block)
        wanted += [*right, not any(right)]
    sizes = np.array([len(block) for block in blocks])
    return np.concatenate(blocks).astype(float), np.array(wanted), sizes


def fit() -> None:
    table, wanted, sizes = examples()
    starts, is_a_beat = np.cumsum(sizes) - sizes, table[:, -2] == 0
    middle, spread = table[is_a_beat].mean(0), table[is_a_beat].std(0)
    spread[-2:] = 0.2, 1
    table = (table - middle * is_a_beat[:, None]) / spread
    held = np.array([RESTRAINT] * len(EVIDENCE) + [0, 0])
    weights, speed, size = np.zeros((3, len(held)))

    def shares(odds: np.ndarray) -> np.ndarray:
        return odds / np.repeat(np.add.reduceat(odds, starts), sizes)

    for step in range(STEPS):  # By Adam.
        odds = np.exp(table @ weights)
        slope = (shares(odds) - shares(odds * wanted)) @ table / len(sizes) + held * weights
        speed, size = 0.9 * speed + 0.1 * slope, 0.99 * size + 0.01 * slope**2
        weights -= 0.05 * (1 - step / STEPS) * speed / (np.sqrt(size) + 1e-9)
    *plain, no_beat, by_size = weights / spread
    print("WEIGHTS =", dict(zip(EVIDENCE, np.round(plain, 2).tolist(), strict=True)))
    print(f"NO_BEAT, BY_SIZE = {no_beat + plain @ middle[:-2]:.2f}, {by_size:.2f}")


if __name__ == "__main__":
    fit()
