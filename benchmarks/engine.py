"""The engine's speed, beside TextWorld's. Run it with nothing else running.

pip install -e '.[bench]' && python benchmarks/engine.py
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

import pexpect

from generated import write_larger, write_story
from kinfolk import Game
from kinfolk.checks.loader import inspect_story
from kinfolk.checks.scenery import unexaminable
from kinfolk.errors import KinfolkError
from kinfolk.playtest.goal import Goal
from kinfolk.playtest.planner import plan

ROOT = Path(__file__).parent.parent
BIN = Path(sys.executable).parent
ROUNDS = 15
BEST = Goal(
    "four_keys",
    {"paintings": "keep", "summons": "welcome", "future": "vault"},
    secrets=("celeste", "felix", "ines", "dex", "marcus", "bezalel"),
)


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def commands(thing: str) -> list[str]:
    return ["look", f"drop {thing}", "inventory", f"examine {thing}", f"take {thing}", "wait"]


def rate(step: Callable[[str], object], thing: str, cycles: int = 30) -> float:
    """Thirty cycles keep within one day of Four Keys."""
    return 6 * cycles / timed(lambda: [step(line) for line in commands(thing) * cycles])


def ticks(game: Game, count: int = 30) -> float:
    return count / timed(lambda: [game.do("wait") for _ in range(count)])


def launch(command: Sequence[object]) -> float:
    """On one core, where the system lets a process be held to one."""
    command = ("taskset", "-c", "0") * bool(shutil.which("taskset")) + (*command,)
    began, env = time.perf_counter(), os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    child = pexpect.spawn(str(command[0]), [*map(str, command[1:])], env=env, dimensions=(60, 100))
    child.expect(r"(?:\n|\x1b\[[\d;?]*[A-Za-z])>", timeout=20)
    took = time.perf_counter() - began
    child.close(force=True)
    return took


def beside_textworld(folder: Path) -> None:
    """The two take turns, so that a noisy spell falls on both."""
    ours = (sys.executable, ROOT / "game.py", "--no-model", "--new", "--saves", folder / "launch")
    rates: dict[str, Callable[[], float]] = {"Kinfolk": lambda: rate(Game.new(seed=1).do, "letter")}
    rates["Kinfolk's ticks"] = lambda: ticks(Game.new(seed=1))
    larger = write_larger(ROOT, folder / "larger", times=5)

    def first_launch() -> float:
        shutil.rmtree(folder / "cache", ignore_errors=True)
        return launch(ours)

    launches = {
        "Kinfolk, the first time": first_launch,
        "Kinfolk": lambda: launch(ours),
        "Five times the story, the first time": lambda: launch((*ours, "--story", larger)),
        "Five times the story": lambda: launch((*ours, "--story", larger)),
    }
    if find_spec("textworld"):
        import textworld

        made = folder / "tw.z8"
        make = (
            "custom --world-size 10 --nb-objects 30 --quest-length 5 --seed 1 --silent "
            f"--output {made}"
        )
        subprocess.run([BIN / "tw-make", *make.split()], check=True)

        def theirs(**wanted: bool) -> float:
            env = textworld.start(str(made), textworld.EnvInfos(admissible_commands=True))
            offered = env.reset().admissible_commands
            thing = next(c for c in offered if c.startswith(("drop ", "take "))).split(" from ")[0][
                5:
            ]
            env = textworld.start(str(made), textworld.EnvInfos(**wanted))
            env.reset()
            env.step(f"take {thing}")
            return rate(env.step, thing)

        rates["TextWorld"] = theirs
        rates["TextWorld, tracking its state"] = lambda: theirs(facts=True)
        launches["tw-play"] = lambda: launch((BIN / "tw-play", made))
    for title, measures, form in (
        ("Steps a second", rates, "{:.0f}"),
        ("Launch", launches, "{:.2f} s"),
    ):
        rounds = [{name: measure() for name, measure in measures.items()} for _ in range(ROUNDS)]
        found = (f"{name} {form.format(median(r[name] for r in rounds))}" for name in measures)
        print(f"{title}: {'; '.join(found)}")


def autosave(folder: Path) -> None:
    story = write_story(folder / "endless", rooms=10, people=6)
    lines = cycle(
        ("east", "talk to person1", "drop key", "take key", "west", "apologise to person0")
    )
    with Game.new(seed=1, story=story, saves=folder / "endless saves") as game:
        turns = [timed(lambda line=line: game.do(line)) for line in islice(lines, 5050)]
    early, late = (1000 * median(turns[at - 40 : at + 40]) for at in (50, 5000))
    worst = 1000 * quantiles(turns, n=100)[98]
    print(
        f"Autosave, endless: {early:.1f} ms at turn 50, {late:.1f} at 5,000; 99th percentile "
        f"{worst:.1f}"
    )


def whole_games(folder: Path) -> None:
    best = plan(BEST)
    seed, lines, turns = best.seed, best.commands, []
    # One game has too few turns for a steady 99th percentile.
    for name in ("a", "b", "c", "d", "one"):
        with Game.new(seed=seed, saves=folder / name) as game:
            times = [timed(lambda line=line, game=game: game.do(line)) for line in lines]
            # The pause between chapters, while the town lives, is measured in town.py.
            turns += [took for line, took in zip(lines, times, strict=True) if line != "continue"]
            game.do(f"save whole. export whole {folder / f'{name}.game'}")
    size, worst = (folder / "one" / "four_keys.sqlite").stat().st_size, quantiles(turns, n=100)
    print(
        f"A whole game: {size / 1e6:.1f} MB; a turn {1000 * median(turns):.1f} ms, 99th "
        f"percentile {1000 * worst[98]:.1f}"
    )
    shutil.copytree(folder / "one", folder / "fifty")
    with Game.new(seed=seed, saves=folder / "fifty") as game:
        for _ in range(49):
            game.do(f"import {folder / 'one.game'}")
    opening = {
        name: median(
            launch(
                (
                    sys.executable,
                    ROOT / "game.py",
                    "--no-model",
                    "--load",
                    "whole",
                    "--saves",
                    folder / name,
                )
            )
            for _ in range(5)
        )
        for name in ("one", "fifty")
    }
    print(
        f"Opening a folder: of one game {opening['one']:.2f} s, of fifty {opening['fifty']:.2f} s"
    )


def growth(folder: Path) -> None:
    for rooms in (100, 1000):
        story = write_story(folder / f"{rooms} rooms", rooms, people=3)
        games: list[Game] = []
        load = timed(lambda story=story, games=games: games.append(Game.new(seed=1, story=story)))
        check = timed(lambda story=story: list(unexaminable(inspect_story(story).story)))
        play = timed(
            lambda games=games: [games[0].do(line) for line in [*commands("key"), "east"] * 30]
        )
        tracemalloc.start()
        Game.new(seed=1, story=story).do("east")
        peak = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        print(
            f"{rooms} rooms: load {load:.2f} s, check {check:.2f} s, 210 steps {play:.2f} s, "
            f"{peak:.0f} MB"
        )


def crowds(folder: Path) -> None:
    stories = {size: write_story(folder / f"{size} people", size, size) for size in (6, 60)}
    rounds = [
        {size: 1000 / ticks(Game.new(seed, story), 100) for size, story in stories.items()}
        for seed in range(5)
    ]
    few, many = (median(r[size] for r in rounds) for size in stories)
    print(
        f"A tick: {few:.2f} ms with 6 people and rooms, {many:.2f} with 60 ({many / few:.1f} times)"
    )


def refusals(folder: Path) -> None:
    bomb = "a0: &a0 [x, x]\n" + "".join(
        f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40)
    )
    slowest = timed(lambda: Game.new(seed=1).do("wait " * 10**6))
    for at, text in enumerate(("#" * 5_000_001, "a: " + "[" * 2_000_000, bomb)):
        story = write_story(folder / f"limit {at}", 1)
        (story / "world" / "bad.yaml").write_text(text)
        began = time.perf_counter()
        try:
            Game.new(story=story)
        except KinfolkError:
            slowest = max(slowest, time.perf_counter() - began)
        else:
            raise SystemExit("A story past a limit was not refused.")
    print(f"The slowest refusal of a line or a file past a limit: {slowest:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = str(Path(scratch) / "cache")
        for part in (beside_textworld, autosave, whole_games, growth, crowds, refusals):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part(Path(scratch))
