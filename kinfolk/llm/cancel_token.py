"""Giving up on a model, from any thread or from a signal handler."""

import queue
import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_SLICE = 0.02
"""Seconds. Waits poll, since a signal handler may take no lock, and on Windows cannot break one."""

_in_force: ContextVar["CancelToken | None"] = ContextVar("cancel token", default=None)


class AbandonedError(Exception):
    """A wait was cancelled."""


class CancelToken:
    """Pass one to `Game.do`, and call `cancel` to stop that turn waiting for a model."""

    def __init__(self) -> None:
        self._cancelled = False

    def cancel(self) -> None:
        self._cancelled = True

    @property
    def cancelled(self) -> bool:
        return self._cancelled


def under(token: CancelToken, work: Callable[[], T]) -> T:
    """Do some work, whose waits for a model raise AbandonedError once the token is cancelled."""
    before = _in_force.set(token)
    try:
        return work()
    finally:
        _in_force.reset(before)


def slices(seconds: float) -> Iterator[float]:
    """A wait cut into short ones, with a look at the token before each."""
    token, ends = _in_force.get(), time.monotonic() + seconds
    while (left := ends - time.monotonic()) > 0:
        if token and token.cancelled:
            raise AbandonedError
        yield min(left, _SLICE) if token else left


def wait_for(event: threading.Event, seconds: float) -> bool:
    return event.is_set() or any(map(event.wait, slices(seconds)))


def in_background(work: Generator[T, None, R], token: CancelToken) -> Generator[T, None, R]:
    """For work that blocks. If it is abandoned, it is closed when it next yields."""
    results: queue.SimpleQueue[T | Exception] = queue.SimpleQueue()
    unwanted = threading.Event()

    def run() -> None:
        with closing(work):
            try:
                while not (unwanted.is_set() or token.cancelled):
                    results.put(next(work))
            except Exception as error:
                results.put(error)

    threading.Thread(target=run, daemon=True).start()
    try:
        while not token.cancelled:
            try:
                result = results.get(timeout=_SLICE)
            except queue.Empty:
                continue
            if isinstance(result, StopIteration):
                returned: R = result.value
                return returned
            if isinstance(result, Exception):
                raise result
            yield result
        raise AbandonedError
    finally:
        unwanted.set()
