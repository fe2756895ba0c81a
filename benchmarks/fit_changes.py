"""Fits the weights by which a what-if's change is judged better or worse.

python benchmarks/fit_changes.py

Run it after any edit to mechanics/change_words.yaml, since the cues are among the features.
"""

import json
from collections import Counter
from pathlib import Path

import numpy as np

import kinfolk.town
from kinfolk.simulate.briefs import stock_town_rules
from kinfolk.town.change_leaning import features
from kinfolk.town.change_reader import clauses_of
from labelled import DATA, read

WEIGHTS = Path(kinfolk.town.__file__).parent / "change_weights.json"
RIDGE = 0.5


def fitted() -> dict[str, float]:
    """Ridge regression, solved over the examples, which are fewer than the features."""
    labels, texts = zip(*read(DATA / "changes.tsv", 2), strict=True)
    rows = [features(text, clauses_of(text, stock_town_rules())) for text in texts]
    uses = Counter(name for row in rows for name in row)
    places = {name: at for at, name in enumerate(sorted(n for n in uses if uses[n] > 1))}
    table, ridge = np.zeros((len(rows), len(places)), np.float32), np.full(len(rows), RIDGE)
    for at, row in enumerate(rows):
        for name, size in row.items():
            if name in places:
                table[at, places[name]] = size
            else:
                ridge[at] += size**2  # All that a feature of one example alone can do.
    wanted = np.where(np.array(labels) == "better", 1.0, -1.0)
    weights = np.linalg.solve(table @ table.T + np.diag(ridge), wanted).astype(np.float32) @ table
    kept = zip(places, weights.tolist(), strict=True)
    return {name: round(weight, 2) for name, weight in kept if abs(weight) >= 0.02}


if __name__ == "__main__":
    WEIGHTS.write_text(json.dumps(fitted(), indent=0, separators=(",", ":")) + "\n", "utf-8")
