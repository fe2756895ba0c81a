"""The time that a search has been given."""

import time
from collections.abc import Callable


class OutOfTimeError(Exception):
    pass


class Deadline:
    def __init__(self, seconds: float, meanwhile: Callable[[], None] = lambda: None) -> None:
        """`meanwhile` is called at each check, so that progress can be shown."""
        self._began, self._seconds, self._meanwhile = time.monotonic(), seconds, meanwhile

    def is_past(self, share: float = 1) -> bool:
        return time.monotonic() - self._began > self._seconds * share

    def check(self) -> None:
        if self.is_past():
            raise OutOfTimeError
        self._meanwhile()
