"""Every condition over the same seeds, on every core, and what they come to."""

import os
import signal
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache
from itertools import islice
from multiprocessing.context import BaseContext

from kinfolk.checks.story_cache import cached_story
from kinfolk.errors import KinfolkError
from kinfolk.experiment.conditions import Condition
from kinfolk.experiment.records import Data, record_of
from kinfolk.experiment.unplayed_game import chapters_of
from kinfolk.reports.chapter_charts import chart_sections, interval
from kinfolk.reports.chapter_figures import Figure
from kinfolk.story.story import Story

MOST_RUNS, USUAL_RUNS = 1000, 20
_WORTH_A_PROCESS = 4
CAVEAT = (
    "These are a story's invented people, following its rules. They are not evidence of real ones."
)

Trial = tuple[Condition, int]


@lru_cache(maxsize=8)
def story_under(condition: Condition) -> Story:
    story = cached_story(condition.folder, overrides=condition.overrides)
    if not story.chapters:
        raise KinfolkError(
            f"{story.world.title} has no chapters, so there is no council to leave to itself."
        )
    return story


def trials_of(conditions: Sequence[Condition], first_seed: int, runs: int) -> list[Trial]:
    """Raises KinfolkError for any that could not be run, before time is spent on the rest."""
    if not 1 <= runs <= MOST_RUNS:
        raise KinfolkError(f"The number of runs must be from 1 to {MOST_RUNS:,}.")
    story_under.cache_clear()
    for condition in conditions:
        story_under(condition)
    return [(c, seed) for c in conditions for seed in range(first_seed, first_seed + runs)]


def by_the_rules(
    trials: Sequence[Trial], chapters: int | None = None, context: BaseContext | None = None
) -> Iterator[Data]:
    """Each one's record, in order."""
    if len(trials) < _WORTH_A_PROCESS:
        yield from (played(trial, chapters) for trial in trials)
        return
    # On Ctrl-C a worker should end at once, and not print a traceback of its own.
    quietly: tuple[Callable[..., object], tuple[object, ...]] = (
        signal.signal,
        (signal.SIGINT, signal.SIG_DFL),
    )
    workers = ProcessPoolExecutor(min(len(trials), os.cpu_count() or 1), context, *quietly)
    try:
        yield from workers.map(played, trials, [chapters] * len(trials))
    finally:
        workers.shutdown(cancel_futures=True)


def played(trial: Trial, chapters: int | None) -> Data:
    condition, seed = trial
    return record_of(seed, list(islice(chapters_of(story_under(condition), seed), chapters)))


def results(trials: Sequence[Trial], records: Sequence[Data]) -> Data:
    story, runs = story_under(trials[0][0]), dict[str, list[Data]]()
    for (condition, _), record in zip(trials, records, strict=True):
        runs.setdefault(condition.name, []).append(record)
    figures = {name: [_figures(run) for run in all_] for name, all_ in runs.items()}
    return {
        "title": story.world.title,
        "caveat": CAVEAT,
        "seed": trials[0][1],
        "runs": len(trials) // len(runs),
        "people": {who: story.name(who) for who in story.people},
        "conditions": {name: _summary(all_, figures[name]) for name, all_ in runs.items()},
        "charts": chart_sections(story, figures),
    }


def _figures(run: Data) -> list[Figure]:
    return [Figure(c["number"], *row) for c in run["chapters"] for row in c["figures"]]


def _summary(runs: list[Data], figures: list[list[Figure]]) -> Data:
    asked = [[q for chapter in run["chapters"] for q in chapter["questions"]] for run in runs]
    motions = [[q for c in run["chapters"] for q in c["questions"][:1]] for run in runs]
    shares = {
        name: interval([sum(q["passed"] for q in run) / len(run) for run in questions], 1)
        for name, questions in (("passed", asked), ("main_passed", motions))
    }
    outcomes: dict[str, Data] = {}
    for question in (question for run in asked for question in run):
        row = outcomes.setdefault(question["id"], {"asks": question["asks"], "outcomes": Counter()})
        row["outcomes"][question["motion"] if question["passed"] else "deadlock"] += 1
    for run, rows in zip(runs, figures, strict=True):
        run["closest_allies"] = _closest(rows)
    closest = Counter(tuple(run["closest_allies"]) for run in runs if run["closest_allies"])
    return {
        **{name: share["mean"] for name, share in shares.items()},
        "intervals": shares,
        "closest_allies": [{"pair": pair, "runs": count} for pair, count in closest.most_common()],
        "questions": outcomes,
        "runs": [run | {"chapters": [*map(_with_named_figures, run["chapters"])]} for run in runs],
    }


def _closest(figures: list[Figure]) -> list[str]:
    """The two voters with the most alliances, less their conflicts."""
    net = Counter[tuple[str, str]]()
    for figure in figures:
        if figure.group == "dealings":
            net[figure.who, figure.toward] += int(figure.value) * (
                1 if figure.name == "alliances" else -1
            )
    return [who for pair, count in net.most_common(1) if count > 0 for who in pair]


def _with_named_figures(chapter: Data) -> Data:
    """As trust.ann.bob, resource.money.ann and so on."""
    nested: Data = {}
    for group, name, *people, value in chapter["figures"]:
        *path, last = [*dict.fromkeys((group, name)), *filter(None, people)]
        place = nested
        for key in path:
            place = place.setdefault(key, {})
        place[last] = value
    return chapter | {"figures": nested}
