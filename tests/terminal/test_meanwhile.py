"""Each case runs in a process of its own, since pytest's may have threads and so would not fork."""

import os
import subprocess
import sys

import pytest

from staging import ROOT


def run(code):
    opening = "import os\nfrom kinfolk.terminal.meanwhile import meanwhile\nme = os.getpid()\n"
    done = subprocess.run(
        [sys.executable, "-c", opening + code], capture_output=True, text=True, cwd=ROOT, check=True
    )
    assert done.stderr == ""
    return done.stdout.strip()


def test_the_work_is_done_in_another_process_where_there_can_be_one():
    assert run("print(meanwhile(os.getpid)() != me)") == str(hasattr(os, "fork"))


def test_a_result_larger_than_a_pipe_arrives_whole():
    assert run("print(len(meanwhile(lambda: 'x' * 3_000_000)()))") == "3000000"


def test_an_error_is_raised_once_by_whoever_asks_for_the_result():
    code = "result = meanwhile(lambda: 1 / 0)\ntry: result()\nexcept ZeroDivisionError: print('no')"
    assert run(code) == "no"


@pytest.mark.parametrize(
    "trouble",
    [
        "vars(os).pop('fork', None); work = os.getpid",
        "def fork(): raise BlockingIOError\nos.fork, work = fork, os.getpid",
        "work = lambda: os.getpid() if os.getpid() == me else os._exit(9)",
    ],
    ids=["no fork", "fork refused", "the copy dies"],
)
def test_the_work_is_done_here_if_it_cannot_be_done_there(trouble):
    assert run(f"{trouble}\nprint(meanwhile(work)() == me)") == "True"
