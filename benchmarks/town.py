"""The town's speed and memory, with no model. Run it with nothing else running."""

import time
import tracemalloc
from statistics import median

from kinfolk import Game
from kinfolk.checks.loader import bundled_story
from kinfolk.simulate.briefs import load_brief
from kinfolk.simulate.runs import Run
from kinfolk.town.blueprint import blueprint_of
from kinfolk.town.society import Society

RULES = bundled_story().rules.town
BRIEF = load_brief("price-hike")


def simulate(population: int, days: int) -> float:
    brief = BRIEF.model_copy(update={"population": population, "duration_days": days})
    began = time.perf_counter()
    for _ in Run(Society(blueprint_of(brief, RULES), RULES, 0)).days():
        pass
    return time.perf_counter() - began


def main() -> None:
    for population, days in ((25, 90), (25, 900), (250, 90), (1000, 90)):
        seconds = simulate(population, days)
        each = 1e6 * seconds / population / days
        print(f"{population} citizens, {days} days: {seconds:.2f} s, {each:.0f} µs a citizen-day")
    for population, days in ((25, 30), (25, 300), (250, 30)):
        tracemalloc.start()
        simulate(population, days)
        peak = tracemalloc.get_traced_memory()[1] / 1e6
        print(f"{population} citizens, {days} days: {peak:.1f} MB at most")
        tracemalloc.stop()
    game, pauses = Game.new(seed=1), []
    while not game.get("ending"):
        is_pause, began = game.get("phase") == "adjourned", time.perf_counter()
        game.do("wait")
        pauses += [time.perf_counter() - began] * is_pause
    print(f"Between chapters: {median(pauses):.2f} s, and {max(pauses):.2f} s at most")


if __name__ == "__main__":
    main()
