"""The `doctor` command: what is wrong with this machine's set-up, and how to mend it."""

import tempfile
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from kinfolk.cli.saves_folder import usual_folder
from kinfolk.llm.model_selection import OFF, remembered
from kinfolk.play.voice_trial import try_lines
from kinfolk.saves.timeline import Timeline
from kinfolk.story.story import Story
from kinfolk.text.templates import one_line
from kinfolk.voice.checkup import Finding, check_voice
from kinfolk.voice.speaker import Voice


def doctor(options: Namespace, story: Story, home: Path | None) -> int:
    folder, sound = options.saves or usual_folder(home), True

    def findings() -> Iterator[Finding]:
        yield _check_saves(folder, story)
        for finding in check_voice(story, options.host, options.model, remembered(folder)):
            yield finding
        if finding.subject == "Speed" and not finding.mend:
            chosen = folder if remembered(folder) != OFF else None
            yield try_lines(story, Voice(options.model, options.host, chosen))

    for finding in findings():
        mark = "FAULT" if finding.mend else "ok"
        print(f"{mark:<6}{finding.subject}: {one_line(finding.state)}.", flush=True)
        for line in filter(None, (*finding.details, finding.mend)):
            print(f"      {one_line(line)}")
        sound &= not finding.mend
    return 0 if sound else 1


def _check_saves(folder: Path, story: Story) -> Finding:
    """Nothing is left behind: a folder that is not there yet is judged by where it would be."""
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    try:
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as file:
            file.write(bytes(1 << 16))
    except OSError as error:
        mend = "Make room there or mend its permissions, or name another folder with --saves."
        return Finding("Saves", f"{folder} cannot be written ({error.strerror})", mend)
    if (folder / f"{story.world.id}.sqlite").exists():
        with closing(Timeline(folder, story)) as timeline:
            if timeline.notices:
                mend = "Restore that file from a backup, or move it away. Play goes on beside it."
                return Finding("Saves", timeline.notices[0].rstrip("."), mend)
    return Finding("Saves", f"{folder} can be written")
