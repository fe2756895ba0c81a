"""How long 100 games with no player take, and what comes of them.

python benchmarks/experiment.py
"""

import json
import subprocess
import sys
import time
from pathlib import Path

GAME = Path(__file__).parent.parent / "game.py"

if __name__ == "__main__":
    for name in ("base", "self-interested"):
        began = time.monotonic()
        flags = ("--condition", name, "--runs", "100", "--json")
        said = subprocess.check_output([sys.executable, GAME, "experiment", *flags])
        found = json.loads(said)["conditions"][name]
        print(
            f"{name}: {time.monotonic() - began:.0f} s", found["intervals"], found["closest_allies"]
        )
