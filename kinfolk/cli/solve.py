"""The `solve` command."""

import json
import textwrap
import time
from argparse import Namespace
from collections import Counter
from dataclasses import asdict
from itertools import groupby
from math import isfinite
from pathlib import Path

from kinfolk.checks.loader import load_story
from kinfolk.cli.launch import INTERRUPTED
from kinfolk.cli.output_files import check_script, write_script
from kinfolk.errors import KinfolkError
from kinfolk.solver.solution import Solution, Solver, Verdict
from kinfolk.solver.traps import Trap, good_endings
from kinfolk.story.story import Story
from kinfolk.terminal.progress_bar import RunningReport
from kinfolk.text.templates import clean, one_line

_WIDTH = 79
_MOST_RECALLED = 12
_STATUSES = ("reached", "impossible", "undecided")


def solve(options: Namespace, folder: Path) -> int:
    if not (isfinite(options.time_limit) and options.time_limit > 0):
        raise KinfolkError("--time-limit is a number of seconds, above 0.")
    began = time.monotonic()
    story = load_story(folder)
    paths = {name: options.out / f"{name}.play" for name in story.world.endings if options.out}
    for path in paths.values():
        check_script(path)
    status = 0
    with RunningReport() as report:
        solver = Solver(story, options.time_limit - (time.monotonic() - began), report)
        try:
            solution = solver.solve()
        except KeyboardInterrupt:
            solution, status = solver.give_up("The search was interrupted."), INTERRUPTED
    reached = {name: v for name, v in solution.verdicts.items() if v.status == "reached"}
    paths = {name: path for name, path in paths.items() if name in reached}
    for name, path in paths.items():
        write_script(path, _script(story, name, reached[name]))
    if options.json:
        print(json.dumps(_as_data(solution)))
    else:
        print(clean(_account(story, solution, paths)))
    return status or int(len(reached) < len(solution.verdicts))


def _script(story: Story, ending: str, verdict: Verdict) -> str:
    title = one_line(story.world.endings[ending].title)
    lines = [f"# Found by 'solve': a way to the ending {title}.", f"@seed {verdict.seed}"]
    lines += [f"> {command}" for command in verdict.commands]
    return "\n".join((*lines, f"? ending == {ending}", ""))


def _as_data(solution: Solution) -> dict[str, object]:
    return {
        "endings": {name: asdict(verdict) for name, verdict in solution.verdicts.items()},
        "traps": [asdict(trap) for trap in solution.traps.values()],
        "looked_for_traps": solution.looked_for_traps,
    }


def _account(story: Story, solution: Solution, paths: dict[str, Path]) -> str:
    if not solution.verdicts:
        return "The story has no endings."
    lines = []
    for name, verdict in solution.verdicts.items():
        lines += _verdict(name, verdict, paths.get(name))
    counts = Counter[str](verdict.status for verdict in solution.verdicts.values())
    total = ", ".join(f"{counts[status]} {status}" for status in _STATUSES if counts[status])
    return "\n".join((*lines, "", *_traps(story, solution), "", total))


def _verdict(name: str, verdict: Verdict, script: Path | None) -> list[str]:
    heading = f"{verdict.status:<10}  {name}"
    if verdict.status != "reached":
        return [heading, _indented(verdict.why)]
    count = len(verdict.commands)
    heading += f", in {count} move{'s' * (count != 1)}{_with_seed(verdict.seed)}"
    if script:
        return [f"{heading}: {script}"]
    return [heading, _indented(". ".join(_runs(verdict.commands)))]


def _with_seed(seed: int) -> str:
    return f", with seed {seed}" if seed else ""


def _traps(story: Story, solution: Solution) -> list[str]:
    if not good_endings(story):
        return ["No ending has 'good: true', so no move was looked at for spoiling one."]
    if solution.looked_for_traps == "not at all":
        return ["Moves that leave no good ending were not looked for."]
    if solution.traps:
        lines = ["Moves that leave no good ending, though the game goes on:"]
        lines += [row for trap in solution.traps.values() for row in _trap(story, trap)]
    else:
        lines = ["No move was found that leaves no good ending."]
    if solution.looked_for_traps == "everywhere":
        return [*lines, "Every move was tried, from every state."]
    more = "others" if solution.traps else "some"
    return [*lines, f"Not every move could be tried, so there may be {more}."]


def _trap(story: Story, trap: Trap) -> list[str]:
    heading = f"  '{trap.command}' in {story.rooms[trap.room].name}"
    if trap.is_lateness:
        heading += " (or any other way of losing time)"
    elif trap.like_it:
        heading += " (and others that do the same)"
    heading += _with_seed(trap.seed)
    if not trap.after:
        return [f"{heading}, as the first move"]
    runs = _runs(trap.after)
    earlier = "… " if len(runs) > _MOST_RECALLED else ""
    doubt = "" if trap.was_winnable else ", though it may have been lost before"
    return [heading, _indented(f"after {earlier}{'. '.join(runs[-_MOST_RECALLED:])}{doubt}")]


def _runs(commands: tuple[str, ...]) -> list[str]:
    runs = ((command, len(list(times))) for command, times in groupby(commands))
    return [f"{command} ({count} times)" if count > 1 else command for command, count in runs]


def _indented(text: str) -> str:
    return textwrap.fill(text, _WIDTH, initial_indent=" " * 4, subsequent_indent=" " * 4)
