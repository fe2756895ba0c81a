"""The `test` command."""

import sys
from argparse import Namespace
from pathlib import Path

from kinfolk.checks.loader import load_story
from kinfolk.errors import KinfolkError
from kinfolk.playtest.runner import run_script, story_of
from kinfolk.playtest.script import find_scripts
from kinfolk.text.templates import clean
from kinfolk.voice.speaker import Voice

_PATIENCE = 15


def test(options: Namespace, home: Path | None) -> int:
    scripts = find_scripts(options.paths)
    story = load_story(options.story) if options.story else None
    voice = Voice(options.model, options.host) if options.model else None
    if voice and (notices := voice.take_notices(_PATIENCE)):
        raise KinfolkError(notices[0])
    failed, unreadable, reported = 0, 0, set[str]()
    for path in scripts:
        try:
            failure = run_script(path, story or story_of(path, home), voice)
        except KinfolkError as error:
            if str(error) not in reported:
                print(clean(str(error)), file=sys.stderr)
            reported.add(str(error))
            unreadable += 1
            continue
        print(clean(f"FAIL {failure}" if failure else f"ok   {path}"), flush=True)
        failed += failure is not None
    print(f"{len(scripts) - failed - unreadable} passed, {failed + unreadable} failed")
    return 2 if unreadable else 1 if failed else 0
