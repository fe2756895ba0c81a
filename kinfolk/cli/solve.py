"""The `solve` command."""

import json
import textwrap
from argparse import Namespace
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
_COVERAGE = {
    "everywhere": "Every move was tried, from every state.",
    "in part": "Not every move could be tried, so there may be others.",
}


def solve(options: Namespace, folder: Path) -> int:
    if not (isfinite(options.time_limit) and options.time_limit > 0):
        raise KinfolkError("--time-limit is a number of seconds, above 0.")
    story = load_story(folder)
    paths = {name: options.out / f"{name}.play" for name in story.world.endings if options.out}
    for path in paths.values():
        check_script(path)
    status = 0
    with RunningReport() as report:
        solver = Solver(story, options.time_limit, report)
        try:
            solution = solver.solve()
        except KeyboardInterrupt:
            solution, status = solver.give_up("The search was interrupted."), INTERRUPTED
    reached = {name: v for name, v in solution.verdicts.items() if v.status == "reached"}
    paths = {name: path for name, path in paths.items() if name in reached}
    for name, path in paths.items():
        write_script(path, _script(story, name, reached[name]))
    print(
        json.dumps(_as_data(solution)) if options.json else clean(_account(story, solution, paths))
    )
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
        if verdict.status != "reached":
            lines += [f"{verdict.status:<10}  {name}", _indented(verdict.why)]
            continue
        count = len(verdict.commands)
        found = f"reached     {name}, in {count} move{'s' * (count != 1)}"
        lines += (
            [f"{found}: {paths[name]}"]
            if name in paths
            else [found, _indented(_run(verdict.commands))]
        )
    lines += ["", *_traps(story, solution), ""]
    statuses = [verdict.status for verdict in solution.verdicts.values()]
    counts = (
        f"{statuses.count(status)} {status}" for status in ("reached", "impossible", "undecided")
    )
    return "\n".join((*lines, ", ".join(count for count in counts if not count.startswith("0"))))


def _traps(story: Story, solution: Solution) -> list[str]:
    if not good_endings(story):
        return ["No ending has 'good: true', so no move was looked at for spoiling one."]
    if solution.looked_for_traps == "not at all":
        return ["Moves that leave no good ending were not looked for."]
    coverage = _COVERAGE[solution.looked_for_traps]
    if not solution.traps:
        doubt = _COVERAGE["in part"].replace("others", "some")
        return [
            "No move was found that leaves no good ending.",
            doubt if "others" in coverage else coverage,
        ]
    rows = (row for trap in solution.traps.values() for row in _trap(story, trap))
    return ["Moves that leave no good ending, though the game goes on:", *rows, coverage]


def _trap(story: Story, trap: Trap) -> list[str]:
    others = f" (and {trap.like_it} more that do the same)" * bool(trap.like_it)
    lateness = " (or any other way of losing time)" if trap.is_lateness else others
    place = f"  '{trap.command}' in {story.rooms[trap.room].name}{lateness}"
    if not trap.after:
        return [f"{place}, as the first move"]
    earlier = "… " * (len(trap.after) > _MOST_RECALLED)
    return [place, _indented(f"after {earlier}{_run(trap.after[-_MOST_RECALLED:])}")]


def _run(commands: tuple[str, ...]) -> str:
    runs = ((command, len(list(times))) for command, times in groupby(commands))
    return ". ".join(f"{c} ({n} times)" if n > 1 else c for c, n in runs)


def _indented(text: str) -> str:
    return textwrap.fill(text, _WIDTH, initial_indent=" " * 4, subsequent_indent=" " * 4)
