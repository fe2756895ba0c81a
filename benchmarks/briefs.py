"""How often a model puts two segments in the right order, by how well a change suits them.

python benchmarks/briefs.py --model NAME [--host 127.0.0.1:11434]
"""

import argparse
from contextlib import closing
from itertools import combinations, groupby

from kinfolk.simulate.stakes import stakes, takes_and_gives
from kinfolk.voice.speaker import Voice
from labelled import rows

ORDER = {"worse": -1, "same": 0, "better": 1}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host")
    parser.add_argument("--model", required=True)
    parser.add_argument("--tuning", action="store_true", help="other briefs, with the answers")
    options = parser.parse_args()
    right = []
    with closing(Voice(options.model, options.host)) as voice:
        if notices := voice.take_notices(60):
            raise SystemExit(notices[0])
        assert voice.model
        for change, group in groupby(rows("briefs", options.tuning, 5), lambda row: row[1]):
            labels = {f"{name}. {about}": ORDER[label] for _, _, name, about, label in group}
            found = stakes(voice.model, *takes_and_gives(voice.model, change), list(labels))
            pairs = combinations(zip(labels.values(), found, strict=True), 2)
            right += [(a - b) * (x - y) > 0 for (a, x), (b, y) in pairs if a != b]
            if options.tuning:
                print(change, list(labels.values()), found)
    print(f"{sum(right)} of {len(right)} pairs ({sum(right) / len(right):.0%}); a tie is a miss.")


if __name__ == "__main__":
    main()
