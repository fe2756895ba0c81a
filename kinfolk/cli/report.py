"""The `report` command."""

from argparse import Namespace
from contextlib import closing
from pathlib import Path

from kinfolk.cli.output_files import check_outputs, write_report
from kinfolk.cli.saves_folder import usual_folder
from kinfolk.errors import KinfolkError
from kinfolk.play.navigator import Navigator
from kinfolk.reports.digest import digest
from kinfolk.reports.history import History
from kinfolk.saves.timeline import Timeline
from kinfolk.story.story import Story


def report(options: Namespace, story: Story, home: Path | None) -> int:
    check_outputs(options.out)
    folder = options.saves or usual_folder(home)
    nothing = f"There is no saved game of {story.world.title} in {folder}."
    if not any(folder.glob(f"{story.world.id}*.sqlite")):
        raise KinfolkError(nothing)
    with closing(Timeline(folder, story)) as timeline:
        if timeline.last_played is None:
            raise KinfolkError(" ".join((*timeline.notices[:1], nothing)))
        navigator, last = Navigator(story, timeline), timeline.last_played

        def history(name: str | None) -> History:
            if name is None:
                mark = timeline.marks().get(timeline.branch)
                return History(
                    story, mark.name if mark else "the last game", timeline.history(last)
                )
            return History(story, name, timeline.history(navigator.named(name)))

        other = None if options.compare is None else history(options.compare)
        write_report(options.out, "game.html", digest(history(options.name), other))
    print(f"Wrote {options.out}.")
    return 0
