"""Long work, each piece in a process of its own, so that no game waits behind it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from kinfolk.errors import KinfolkError
from kinfolk.web.places import Data
from kinfolk.web.settings import RUNNING_JOBS, RefusalError

Work = Callable[..., None]
"""It is given a connection, down which it sends news, and then its own arguments."""


class Job:
    def __init__(self, work: Work, arguments: tuple[Any, ...]) -> None:
        # A fork would copy the locks that other threads hold.
        context = multiprocessing.get_context("spawn")
        self._link, theirs = context.Pipe()
        self._process = context.Process(target=_do, args=(work, theirs, arguments), daemon=True)
        self._sending = threading.Lock()
        self.news: Data = {"status": "running"}
        """All that it has sent, the later over the earlier."""
        self._process.start()
        theirs.close()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    @property
    def is_over(self) -> bool:
        return self.news["status"] in ("done", "failed")

    def order(self, order: object) -> None:
        with self._sending, suppress(OSError):
            self._link.send(order)

    def end(self) -> None:
        self._process.terminate()
        self._listener.join()

    def _listen(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                self.news = self.news | self._link.recv()
        self._process.join()
        with self._sending:
            self._link.close()
        if not self.is_over:
            self.news = self.news | {"status": "failed", "detail": "The work was cut short."}


def _do(work: Work, link: Connection, arguments: tuple[Any, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The server ends it.
    if hasattr(os, "nice"):
        os.nice(10)
    # If the server has gone, there is nobody to tell.
    with suppress(EOFError, ConnectionError):
        try:
            work(link, *arguments)
            link.send({"status": "done"})
        except (KinfolkError, OSError) as error:
            link.send({"status": "failed", "detail": str(error)})


class Jobs:
    """It holds what-ifs and experiments to one limit."""

    def __init__(self) -> None:
        self._running: list[Job] = []
        self._lock = threading.Lock()

    def start(self, work: Work, *arguments: Any) -> Job:
        with self._lock:
            self._running = [job for job in self._running if not job.is_over]
            if len(self._running) >= RUNNING_JOBS:
                raise RefusalError(
                    429,
                    f"{RUNNING_JOBS} runs are going, which is the limit. Let one end, or stop it.",
                )
            self._running.append(Job(work, arguments))
            return self._running[-1]

    def close(self) -> None:
        for job in self._running:
            job.end()
