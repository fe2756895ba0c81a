"""How often a question finds its beat, and an answer or follow-up is taken as meant. No model.

python benchmarks/conversation.py [--tuning]
"""

import argparse
import subprocess
import sys
import time
from collections import Counter
from functools import cache
from statistics import median, quantiles

from kinfolk import Game, Turn
from labelled import DATA, rows

_NO_ANSWER = ("stump", "remark", "order")
_COURTESIES = ("thank", "praise", "comfort", "apologise", "bid")
_BUNDLED = "four_keys"


@cache
def opening(story: str) -> Game:
    return Game.new(seed=1, story=None if story == _BUNDLED else DATA / "stories" / story)


def meant(turn: Turn) -> str:
    """As the labels put it. A question back from the game is "unsure"."""
    match (turn.action or "unsure").split():
        case ["broach", beat, *_]:
            return f"beat:{beat}"
        case ["respond", reply, *_]:
            return f"reply:{reply}"
        case ["pursue", layer, *_]:
            return layer
        case ["replay", *_]:
            return "repeat"
        case ["bid", _, "goodbye"]:
            return "goodbye"
    return turn.action or "unsure"


def questions(labelled: list[list[str]], tuning: bool) -> None:
    """A wrong answer is any beat, answer from the state or hostile act that was not asked for."""
    counts = Counter[str]()
    for story, who, line, means in labelled:
        read = meant(opening(story).fork().do(f"{who}, {line}"))
        beats = means.split("|")
        if read.removeprefix("beat:") in beats:
            verdict = "found"
        elif read.startswith((*_NO_ANSWER, *_COURTESIES, "unsure")):
            verdict = "offered" if {*read.split()[3:]} & {*beats} else "none"
        else:
            verdict = "wrong"
        counts[verdict] += 1
        counts["not a beat"] += verdict == "wrong" and read.startswith(("ask ", "enquire "))
        counts["wrong where none"] += verdict == "wrong" and means == "none"
        if tuning and verdict != "found" and (verdict == "wrong" or means != "none"):
            print(f"{verdict}: {line!r} means {means}, not {read}")
    answerable = sum(means != "none" for *_, means in labelled)
    print(
        f"Of {answerable} answerable lines, {counts['found']} find their beat "
        f"({counts['found'] / answerable:.1%}), and {counts['offered']} more are offered it. "
        f"Of all {len(labelled)}, {counts['wrong']} get a wrong answer "
        f"({counts['wrong'] / len(labelled):.1%}), {counts['wrong where none']} where none fits. "
        f"{counts['not a beat']} of those answers are from a topic or the state."
    )


def threads(tuning: bool) -> None:
    right, asked, total = Counter[str](), 0, Counter[str]()
    for story, who, after, line, means in rows("threads", tuning, 5):
        game = opening(story).fork()
        game.do(f"talk to {who}" if after == "FAVOUR" else f"broach {after} with {who}")
        read, kind = meant(game.do(line)), means.partition(":")[0]
        kind = kind if kind in ("reply", "beat") else "follow-up"
        total[kind] += 1
        right[kind] += read in means.split("|")
        asked += read == "unsure"
        if tuning and read not in means.split("|"):
            print(f"after {after}: {line!r} means {means}, not {read}")
    parts = "; ".join(f"{kind} {right[kind]} of {total[kind]}" for kind in total)
    print(
        f"{right.total()} of {total.total()} lines in a thread are taken as meant "
        f"({right.total() / total.total():.1%}): {parts}. {asked} of the rest draw a question."
    )


def cost() -> None:
    """With Marcus, who has the most beats. Each line is a whole turn. Memory is Linux's."""
    game, lines = Game.new(seed=1), [line for _, _, line, _ in rows("beats", True, 4)[:300]]
    game.do("marcus, hello")
    times = []
    for line in lines:
        fork, began = game.fork(), time.perf_counter()
        fork.do(line)
        times.append(1000 * (time.perf_counter() - began))
    print(
        f"A line in a thread: {median(times):.1f} ms; 99th percentile "
        f"{quantiles(times[1:], n=100)[98]:.1f}."
    )
    script = (
        "import time, kinfolk;"
        "peak = lambda: int(open('/proc/self/status').read().split('VmHWM:')[1].split()[0]) / 1024;"
        "game = kinfolk.Game.new(seed=1); game.do('look'); before, began = peak(), time.time();"
        "game.do('marcus, was she hard to work for?');"
        "print(f'The first: {time.time() - began:.2f} s, and {peak() - before:.0f} MB more.')"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="other lines, with the misses")
    options = parser.parse_args()
    questions(rows("beats", options.tuning, 4), options.tuning)
    threads(options.tuning)
    cost()
