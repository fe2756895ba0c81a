"""The figures of a what-if over several seeds, each beside a control in which nothing changes."""

import signal
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Protocol, TypeVar

from kinfolk.reports.what_if_text import Data
from kinfolk.simulate.runs import Run, Turning
from kinfolk.simulate.trends import figures, over_seeds
from kinfolk.story.schema.town import Brief, Shift, TownRules
from kinfolk.town.days import Chooser
from kinfolk.town.society import Society

MOST_RUNS = 1000
_USUAL_RUNS, _USUAL_CITIZENS = 12, 300
_WORTH_A_PROCESS = 5000
"""Citizens times days times seeds. Less is over before another process has started."""

T = TypeVar("T")


class ProgressMeter(Protocol):
    """Passes on the steps of some work, and may show how far it has got."""

    def __call__(self, steps: Iterable[T], label: str, total: int, /) -> Iterable[T]: ...


def usual_runs(blueprint: Brief) -> int:
    """Enough for a steady verdict. A large population is steady by itself."""
    return max(1, min(_USUAL_RUNS, -(-_USUAL_CITIZENS // blueprint.population)))


def run_seeds(
    run: Run, count: int, chooser: Chooser | None, progress: ProgressMeter, cores: int
) -> list[Data]:
    """Finishes `run`, which is the first seed. The later ones give only their figures."""
    blueprint, rules, seeds = (
        _as_run(run),
        run.main.rules,
        range(run.main.seed, run.main.seed + count),
    )
    later = [(blueprint, rules, s, tuple(run.injections), tuple(run.forks)) for s in seeds[1:]]
    with _pool(blueprint, count, cores) as workers:
        controls = [workers.submit(_figures, _unchanged(blueprint), rules, s) for s in seeds]
        # A chooser talks to a model, and its connection cannot be handed to another process.
        begun = [] if chooser else [workers.submit(_figures, *seed) for seed in later]
        deque(progress(run.days(chooser), "Days", run.last_day), maxlen=0)
        others = (
            (_figures(*seed, chooser) for seed in later)
            if chooser
            else (future.result() for future in begun)
        )
        found = [figures(run), *progress(others, "Seeds", len(later))]
        return [
            seed | {"unchanged": control.result()}
            for seed, control in zip(found, controls, strict=True)
        ]


def try_remedies(
    run: Run, count: int, remedies: Sequence[Turning], progress: ProgressMeter, cores: int
) -> dict[str, Data]:
    """The mean figures with each, over the same seeds."""
    blueprint, rules, first = _as_run(run), run.main.rules, run.main.seed
    with _pool(blueprint, count, cores) as workers:
        begun = [
            workers.submit(_figures, blueprint, rules, first + n, (remedy, *run.injections))
            for remedy in remedies
            for n in range(count)
        ]
        found = [future.result() for future in progress(begun, "Remedies", len(begun))]
    return {
        remedy.words: over_seeds(found[at * count :][:count], spread=False)
        for at, remedy in enumerate(remedies)
    }


def _as_run(run: Run) -> Brief:
    return run.main.blueprint.model_copy(update={"duration_days": run.last_day})


@contextmanager
def _pool(blueprint: Brief, count: int, cores: int) -> Iterator[Executor]:
    workers = _workers(blueprint, count, cores)
    try:
        yield workers
    finally:
        workers.shutdown(cancel_futures=True)


def _workers(blueprint: Brief, count: int, cores: int) -> Executor:
    if cores == 1 or blueprint.population * blueprint.duration_days * count < _WORTH_A_PROCESS:
        return ThreadPoolExecutor(1)
    # On Ctrl-C a worker should end at once, and not print a traceback of its own.
    quietly = (signal.SIGINT, signal.SIG_DFL)
    most = min(2 * count - 1, cores)
    return ProcessPoolExecutor(most, initializer=signal.signal, initargs=quietly)


def _figures(
    blueprint: Brief,
    rules: TownRules,
    seed: int,
    injections: tuple[Turning, ...] = (),
    forks: tuple[Turning, ...] = (),
    chooser: Chooser | None = None,
) -> Data:
    run = Run(Society(blueprint, rules, seed), injections, forks)
    deque(run.days(chooser), maxlen=0)
    return figures(run)


def _unchanged(blueprint: Brief) -> Brief:
    """The same people with nothing to put up with. Even so, metrics drift from their starts."""
    segments = tuple(s.model_copy(update={"stake": 0}) for s in blueprint.target_segments)
    return blueprint.model_copy(update={"change": Shift(), "target_segments": segments})
