"""How long `kinfolk solve` takes, and how often it agrees with brute force.

python benchmarks/solve.py [times] [agreement] [--seeds N] [--first N]
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent
TARGETS = {
    "kinfolk/starter": 20,
    "examples/cloak": 20,
    "examples/non_stop": 20,
    "examples/marrow": 120,
}
"""In seconds."""
MOST_STATES = 200


def times() -> None:
    for story, target in TARGETS.items():
        command = [sys.executable, ROOT / "game.py", "solve", ROOT / story, "--json"]
        began = time.perf_counter()
        run = subprocess.run(command, capture_output=True, text=True, check=False)
        took = time.perf_counter() - began
        if not run.stdout:
            raise SystemExit(run.stderr)
        solution = json.loads(run.stdout)
        counts = Counter(ending["status"] for ending in solution["endings"].values())
        endings = ", ".join(f"{count} {status}" for status, count in counts.items())
        traps = f"{len(solution['traps'])} traps, looked for {solution['looked_for_traps']}"
        print(f"{story}: {took:.1f} s (target {target} s); {endings}; {traps}", flush=True)


def agreement(seeds: range) -> None:
    # The stories and the brute force are the ones that the tests use.
    sys.path.insert(0, str(ROOT / "tests"))
    from solver.agreement import compare

    with tempfile.TemporaryDirectory() as scratch:
        found = compare(seeds, Path(scratch), MOST_STATES)
    counts = found.counts
    print(
        f"Of {len(seeds)} seeds, {counts['stories']} stories were played in full; "
        f"{counts['stories too large']} had over {MOST_STATES} states, "
        f"and {counts['stories with faults']} would not load."
    )
    print(
        f"Endings: {counts['reached']} reached, {counts['impossible']} impossible "
        f"({counts['impossible by search alone']} by trying every move), "
        f"{counts['undecided']} undecided. Traps: {counts['traps']}."
    )
    print(f"Disagreements with brute force: {len(found.disagreements)}")
    for disagreement in found.disagreements:
        print(f"  {disagreement}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="times or agreement (default: both)")
    parser.add_argument("--seeds", type=int, default=100, help="how many (default: 100)")
    parser.add_argument("--first", type=int, default=0, help="the first seed (default: 0)")
    options = parser.parse_args()
    if "times" in options.parts or not options.parts:
        times()
    if "agreement" in options.parts or not options.parts:
        agreement(range(options.first, options.first + options.seeds))
