"""The `test` command."""

import sys
from argparse import Namespace

from kinfolk.errors import KinfolkError
from kinfolk.playtest.runner import run_script
from kinfolk.playtest.script import find_scripts
from kinfolk.story.story import Story
from kinfolk.story.text import clean
from kinfolk.voice.speaker import Voice

_PATIENCE = 15


def test(options: Namespace, story: Story) -> int:
    scripts = find_scripts(options.paths)
    voice = Voice(options.model, options.host) if options.model else None
    if voice and (notices := voice.take_notices(_PATIENCE)):
        raise KinfolkError(notices[0])
    failed = unreadable = 0
    for path in scripts:
        try:
            failure = run_script(path, story, voice)
        except KinfolkError as error:
            print(clean(str(error)), file=sys.stderr)
            unreadable += 1
            continue
        print(clean(f"FAIL {failure}" if failure else f"ok   {path}"), flush=True)
        failed += failure is not None
    print(f"{len(scripts) - failed - unreadable} passed, {failed + unreadable} failed")
    return 2 if unreadable else 1 if failed else 0
