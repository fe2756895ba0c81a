"""The `autoplay` command."""

import json
import sys
import textwrap
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from kinfolk.errors import KinfolkError, did_you_mean
from kinfolk.playtest.bot_games import Summary, play_games, story_in, summarise
from kinfolk.playtest.bots import BOTS
from kinfolk.story.schema.switches import Uses


def autoplay(options: Namespace, folder: Path | None) -> int:
    if options.bot not in BOTS:
        hint = did_you_mean(options.bot, BOTS) or f" The bots are {', '.join(BOTS)}."
        raise KinfolkError(f"There is no bot called {options.bot!r}.{hint}")
    if options.games < 1:
        raise KinfolkError("--games must be 1 or more.")
    games = []
    for game in play_games(folder, options.bot, options.games):
        games.append(game)
        if sys.stderr.isatty():
            end = "\n" if len(games) == options.games else ""
            print(f"\r{len(games)} of {options.games} games", end=end, file=sys.stderr, flush=True)
    summary = summarise(folder, options.bot, games)
    print(json.dumps(asdict(summary)) if options.json else _table(summary, story_in(folder).uses))
    return 0


def _table(summary: Summary, uses: Uses) -> str:
    rows = {
        **{f"ended {name}": count for name, count in summary.endings.items()},
        "did not end": summary.unfinished,
        "ended well": summary.good_endings,
        **({"saw trust go negative": summary.went_negative} if uses.trust else {}),
        **({"met a crisis": summary.crises} if uses.crisis else {}),
    }
    width = max(map(len, rows))
    lines = [f"{summary.bot}, {summary.games} games"]
    lines += [f"  {label:<{width}} {n:5} {n / summary.games:5.0%}" for label, n in rows.items()]
    if summary.motions:
        lines.append(f"  lost {summary.motions_lost} of {summary.motions} main motions")
    unreached: dict[str, list[str]] = {}
    for item in summary.never_reached:
        kind, _, name = item.partition(" ")
        unreached.setdefault(kind, []).append(name)
    lines.append("Never reached" if unreached else "Everything was reached.")
    for kind, names in unreached.items():
        lines += textwrap.wrap(
            f"{kind}: {'; '.join(names)}", 79, initial_indent="  ", subsequent_indent="    "
        )
    return "\n".join(lines)
