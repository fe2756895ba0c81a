"""How `compare`, `export` and `import` grow with a game's length, and what a synced save costs.

python benchmarks/history.py
"""

import gzip
import random
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from generated import write_story
from kinfolk import Game

LENGTHS = (300, 3000)
ROUNDS = 5


def play(story: Path, saves: Path, turns: int) -> None:
    """Two branches of a seeded random game that part half way, each `turns` ticks long."""
    rng = random.Random(1)
    with Game.new(seed=1, story=story, saves=saves) as game:
        for name, end in (("half", turns // 2), ("one", turns), ("other", turns)):
            while game.get("tick") < end:
                game.do(rng.choice(game.actions()))
            game.do(f"save {name}")
            game.do("load half")


def processor_time(game: Game, line: str, expected: str) -> float:
    began = time.process_time()
    said = game.do(line).text
    if expected not in said:
        raise SystemExit(f"'{line}' answered: {said}")
    return time.process_time() - began


def growth(folder: Path) -> None:
    """The two lengths take turns, so that a noisy spell falls on both."""
    story = write_story(folder / "story", rooms=10, people=6)
    for turns in LENGTHS:
        play(story, folder / str(turns), turns)
    times: dict[str, dict[int, list[float]]] = {"compare": {}, "export": {}, "import": {}}
    for round_ in range(ROUNDS):
        for turns in LENGTHS:
            file = folder / f"{turns}-{round_}.kinfolk"
            for saves, line, expected in (
                (str(turns), "compare one other", "They part"),
                (str(turns), f"export one {file}", "Exported"),
                (f"into-{file.stem}", f"import {file}", "Imported"),
            ):
                with Game.new(seed=1, story=story, saves=folder / saves) as game:
                    took = processor_time(game, line, expected)
                times[line.split()[0]].setdefault(turns, []).append(took)
    lines = [gzip.decompress((folder / f"{n}-0.kinfolk").read_bytes()) for n in LENGTHS]
    few, many = (text.count(b"\n") - 1 for text in lines)
    small, large = map(len, lines)
    print(f"{few} and {many} turns ({many / few:.1f} times)")
    print(f"{small / 1e6:.1f} MB and {large / 1e6:.1f} MB of JSON ({large / small:.1f} times)")
    for command, taken in times.items():
        short, long = (median(taken[turns]) for turns in LENGTHS)
        print(f"{command}: {short:.2f} s and {long:.2f} s ({long / short:.1f} times)")


def syncing(folder: Path) -> None:
    """Commits of a turn's size, in this folder's file system, under each of SQLite's settings."""
    times: dict[str, list[float]] = {"NORMAL": [], "FULL": [], "EXTRA": []}
    with closing(sqlite3.connect(folder / "synced.sqlite", isolation_level=None)) as db:
        db.execute("CREATE TABLE turns (data BLOB)")
        for _ in range(200):
            for setting, taken in times.items():
                db.execute(f"PRAGMA synchronous = {setting}")
                began = time.perf_counter()
                db.execute("INSERT INTO turns VALUES (randomblob(4000))")
                taken.append(time.perf_counter() - began)
    print("A commit:", ", ".join(f"{k} {1000 * median(v):.2f} ms" for k, v in times.items()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        syncing(Path(name))
        growth(Path(name))
