"""Holding the solver's account of a small story against what brute force finds in it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from kinfolk.checks.loader import load_story
from kinfolk.errors import KinfolkError
from kinfolk.playtest.position import Position
from kinfolk.plot.prospects import Prospects
from kinfolk.solver.solution import Solution, Solver
from kinfolk.story.story import Story
from solver.brute_force import BruteForce, TooLargeError
from solver.small_stories import small_story

_AMPLE_SECONDS = 300


@dataclass
class Agreement:
    counts: Counter[str] = field(default_factory=Counter)
    disagreements: list[str] = field(default_factory=list)


def compare(seeds: range | list[int], folder: Path, most_states: int) -> Agreement:
    found = Agreement()
    for seed in seeds:
        small = small_story(seed, folder / str(seed))
        try:
            story = load_story(small.folder)
            truth = BruteForce(small, story, most_states)
        except KinfolkError:
            found.counts["stories with faults"] += 1
            continue
        except TooLargeError:
            found.counts["stories too large"] += 1
            continue
        solution = Solver(story, _AMPLE_SECONDS).solve()
        found.counts.update(_tally(solution))
        faults = (
            *_wrong_verdicts(solution, truth),
            *_false_traps(story, solution, truth),
            *_missed_traps(story, solution, truth),
            *_false_despair(story, truth),
        )
        found.disagreements += [f"Seed {seed}: {fault}" for fault in dict.fromkeys(faults)]
    return found


def _tally(solution: Solution) -> Iterator[str]:
    yield "stories"
    yield from ["traps"] * len(solution.traps)
    for verdict in solution.verdicts.values():
        yield verdict.status
        if verdict.why.startswith("Every move"):
            yield "impossible by search alone"


def _played(story: Story, commands: tuple[str, ...]) -> Position:
    position = Position.opening(story, 0)
    for command in commands:
        position.session.do(command)
    return position


def _wrong_verdicts(solution: Solution, truth: BruteForce) -> Iterator[str]:
    for name, verdict in solution.verdicts.items():
        expected = "reached" if name in truth.endings else "impossible"
        if verdict.status != expected:
            yield f"'{name}' is {expected}, and not {verdict.status}. {verdict.why}"
        if verdict.commands and _played(truth.story, verdict.commands).get("ending") != name:
            yield f"{verdict.commands} is no way to '{name}'."


def _false_traps(story: Story, solution: Solution, truth: BruteForce) -> Iterator[str]:
    for trap in solution.traps.values():
        position = _played(story, trap.after)
        before, after = (truth.key(p.view.state) for p in (position, position.after(trap.command)))
        if before not in truth.winning or after in truth.winning or after not in truth.ways:
            yield f"'{trap.command}' is no trap after {trap.after}."


def _missed_traps(story: Story, solution: Solution, truth: BruteForce) -> Iterator[str]:
    """Of commands that come to the same, one is enough. Lost time is blamed on `wait`."""
    if solution.looked_for_traps != "everywhere":
        yield from ["Not every move was tried."] * bool(truth.winning)
        return
    for key, command, onward in truth.traps():
        state = truth.states[key]
        outcomes = {c: truth.outcome(state, c) for c in ("wait", command, *solution.traps)}
        waited, after = outcomes["wait"], outcomes[command]
        is_too_late_to_wait = truth.key(waited) not in truth.winning
        if is_too_late_to_wait and min(waited.clock.tick, after.clock.tick) > state.clock.tick:
            continue
        listed = (truth.key(outcomes[other]) for other in solution.traps)
        if onward not in listed:
            yield f"'{command}' is a trap, and only {list(solution.traps)} are listed."


def _false_despair(story: Story, truth: BruteForce) -> Iterator[str]:
    """From every state, and not only from those that the solver happened to ask about."""
    for key in truth.ways:
        if missed := truth.ahead[key] - Prospects(story, truth.states[key]).endings():
            yield f"The prospects of some state leave out {sorted(missed)}."
