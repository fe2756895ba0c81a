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
RIDGE, LEAST_USES = 0.5, 2


def fitted() -> dict[str, float]:
    """Ridge regression, solved over the examples, which are fewer than the features."""
    labels, texts = zip(*read(DATA / "changes.tsv", 2), strict=True)
    rows = [features(text, clauses_of(text, stock_town_rules())) for text in texts]
    names = sorted({name for row in rows for name in row})
    places, table = {name: at for at, name in enumerate(names)}, np.zeros((len(rows), len(names)))
    for at, row in enumerate(rows):
        table[at, [places[name] for name in row]] = list(row.values())
    wanted = np.where(np.array(labels) == "better", 1.0, -1.0)
    weights = table.T @ np.linalg.solve(table @ table.T + RIDGE * np.eye(len(rows)), wanted)
    kept = zip(names, weights, (table > 0).sum(axis=0), strict=True)
    return {n: round(float(w), 2) for n, w, uses in kept if uses >= LEAST_USES and abs(w) >= 0.02}


if __name__ == "__main__":
    WEIGHTS.write_text(json.dumps(fitted(), indent=0, separators=(",", ":")) + "\n", "utf-8")
