"""Fits the weights by which a what-if's change is judged better or worse.

python benchmarks/fit_changes.py

Run it after any edit to mechanics/change_words.yaml, since the cues are among the features.
"""

import json
from pathlib import Path

import numpy as np

import kinfolk.town
from kinfolk.simulate.briefs import stock_town_rules
from kinfolk.town.change_leaning import features
from kinfolk.town.change_reader import clauses_of
from labelled import DATA, read

WEIGHTS = Path(kinfolk.town.__file__).parent / "change_weights.json"
RIDGE, CLOSE_ENOUGH = 0.5, 1e-8


def fitted() -> dict[str, float]:
    """Ridge regression, solved over the examples by conjugate gradients. The table is sparse."""
    labels, texts = zip(*read(DATA / "changes.tsv", 2), strict=True)
    rows = [features(text, clauses_of(text, stock_town_rules())) for text in texts]
    places = {name: at for at, name in enumerate(sorted({name for row in rows for name in row}))}
    cells = [(at, places[name], size) for at, row in enumerate(rows) for name, size in row.items()]
    example, feature, size = map(np.array, zip(*cells, strict=True))

    def weights_from(shares: np.ndarray) -> np.ndarray:
        return np.bincount(feature, size * shares[example])

    shares, left = np.zeros(len(rows)), np.where(np.array(labels) == "better", 1.0, -1.0)
    step = left
    while (error := left @ left) > CLOSE_ENOUGH:
        moved = np.bincount(example, size * weights_from(step)[feature]) + RIDGE * step
        length = error / (step @ moved)
        shares, left = shares + length * step, left - length * moved
        step = left + step * (left @ left) / error
    weights = weights_from(shares) * (np.bincount(feature) > 1)
    kept = zip(places, weights.tolist(), strict=True)
    return {name: round(weight, 2) for name, weight in kept if abs(weight) >= 0.02}


if __name__ == "__main__":
    WEIGHTS.write_text(json.dumps(fitted(), indent=0, separators=(",", ":")) + "\n", "utf-8")
