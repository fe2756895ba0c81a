"""Ctrl-C at chosen moments of the launch."""

import os
import subprocess
import sys
import tomllib

import pytest

from staging import ROOT

pytestmark = pytest.mark.skipif(os.name != "posix", reason="sends itself a signal")

# The signal comes inside a finaliser, where an exception would be printed and then ignored.
INTERRUPTING = """
import os, runpy, sys
me, module = os.getpid(), sys.argv.pop(1)
class Finaliser:
    def __del__(self):
        os.kill(me, 2)
        for _ in range(1000): pass
sys.addaudithook(lambda event, about: event == "import" and about[0] == module and Finaliser())
"""
ENTRY = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["scripts"]["kinfolk"]
STARTS = {
    "game.py": "runpy.run_path('game.py', run_name='__main__')",
    "installed": "from {0} import {1}; sys.exit({1}())".format(*ENTRY.split(":")),
}


@pytest.mark.parametrize(
    ("start", "module"),
    [
        ("game.py", "argparse"),
        ("installed", "argparse"),
        ("game.py", "pydantic"),
        ("installed", "sqlite3"),
    ],
)
def test_ctrl_c_during_launch_is_one_word_and_status_130(start, module):
    done = subprocess.run(
        [sys.executable, "-c", INTERRUPTING + STARTS[start], module, "--no-model"],
        cwd=ROOT,
        input="",
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "Interrupted.\n")
