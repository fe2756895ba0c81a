"""Doing one piece of work on another core, while this process gets on with something else."""

import os
import pickle
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")


def meanwhile(work: Callable[[], T]) -> Callable[[], T]:
    """Begin `work`, which must change nothing. The function returned gives its result, once.

    If the system cannot fork, or the work fails, it is done here instead, so that any error is
    raised as usual. The result comes down a private pipe from a copy of this very process.
    """
    if not hasattr(os, "fork") or threading.active_count() > 1:
        return work
    reading, writing = os.pipe()
    try:
        child = os.fork()
    except OSError:
        os.close(reading)
        os.close(writing)
        return work
    if not child:
        try:
            os.close(reading)
            with os.fdopen(writing, "wb") as pipe:
                pipe.write(pickle.dumps(work()))
        finally:
            os._exit(0)
    os.close(writing)

    def result() -> T:
        try:
            with os.fdopen(reading, "rb") as pipe:
                found: T = pickle.load(pipe)
        except (EOFError, pickle.UnpicklingError):
            return work()
        finally:
            with suppress(ChildProcessError):
                os.waitpid(child, 0)
        return found

    return result
