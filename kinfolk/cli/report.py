"""The `report` command, and writing a report of either kind to a file."""

import json
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from typing import Any

from kinfolk.cli.play import usual_folder
from kinfolk.errors import KinfolkError
from kinfolk.play.session import Session
from kinfolk.reports.digest import digest
from kinfolk.reports.history import History
from kinfolk.saves.timeline import Timeline
from kinfolk.story.story import Story


def check_out(path: Path) -> None:
    """Done before the work, so that none is wasted on a file that cannot be written."""
    if path.suffix.lower() not in (".html", ".htm", ".json"):
        raise KinfolkError(f"--out must name a .html or .json file, and {path} is neither.")
    if not path.parent.is_dir():
        raise KinfolkError(f"There is no folder {path.parent} to write {path.name} in.")


def write_report(path: Path, template: str, data: dict[str, Any]) -> None:
    from kinfolk.reports.page import render

    is_json = path.suffix.lower() == ".json"
    text = json.dumps(data, indent=1) if is_json else render(template, data)
    try:
        path.write_text(f"{text}\n", encoding="utf-8")
    except OSError as error:
        raise KinfolkError(f"{path} cannot be written ({error.strerror}).") from error


def report(options: Namespace, story: Story, home: Path | None) -> int:
    check_out(options.out)
    folder = options.saves or usual_folder(home)
    nothing = f"There is no saved game of {story.world.title} in {folder}."
    if not any(folder.glob(f"{story.world.id}*.sqlite")):
        raise KinfolkError(nothing)
    with closing(Timeline(folder, story.world.id)) as timeline:
        if timeline.last_played is None:
            raise KinfolkError(" ".join((*timeline.notices[:1], nothing)))
        table, last = Session(story, timeline), timeline.last_played

        def history(name: str | None) -> History:
            if name is None:
                mark = timeline.marks().get(timeline.branch)
                return History(
                    story, mark.name if mark else "the last game", timeline.history(last)
                )
            return History(story, name, timeline.history(table.named(name)))

        other = None if options.compare is None else history(options.compare)
        write_report(options.out, "game.html", digest(history(options.name), other))
    print(f"Wrote {options.out}.")
    return 0
