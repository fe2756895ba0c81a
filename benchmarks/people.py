"""How often the people of Four Keys answer a curious player to the point. No model.

python benchmarks/people.py [--show FILE]

A row is a chapter, a person, a line, the seed of the game that its player had been shown, how the
game read the line, and a reader's verdict on the reply. `--show` prints the replies to a file's
lines, for a reader to judge.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from labelled import read, rows
from talks import alone_with

VERDICTS = ("to the point", "turned aside", "something else")


def replies(lines: list[list[str]]) -> Iterator[tuple[str, str]]:
    """The reading and the reply, with the two of them alone and nothing just said."""
    for chapter, who, line, seed, *_ in lines:
        game = alone_with(who, int(seed), int(chapter))
        turn = game.do(f"{who}, {line}")
        said = [passage.text for passage in turn.passages if passage.speaker == who]
        yield turn.action or "unsure", " ".join(said[:2]) or " ".join(turn.text.split())[:300]


def measure(labelled: list[list[str]]) -> None:
    counts = Counter(
        verdict if reading == was else "unread"
        for (*_, was, verdict), (reading, _) in zip(labelled, replies(labelled), strict=True)
    )
    shares = (f"{name} {counts[name]} ({counts[name] / len(labelled):.1%})" for name in VERDICTS)
    print(f"Of {len(labelled)} lines: {'; '.join(shares)}.")
    print(f"{counts['unread']} are now read in another way, and need judging again.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show", type=Path)
    if shown := parser.parse_args().show:
        lines = read(shown, 4)
        for row, reply in zip(lines, replies(lines), strict=True):
            print(*row, *reply, sep="\t")
    else:
        measure(rows("people", False, 6))
