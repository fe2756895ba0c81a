"""Having the server read a speaker's prefix while the player is still reading the screen."""

import threading
import time
from concurrent.futures import Future
from typing import TYPE_CHECKING

from kinfolk.voice.prompts import Message

if TYPE_CHECKING:
    from kinfolk.voice.client import Client


class Warmer:
    """Sends one prefix at a time, since the server finishes any prompt that it has begun."""

    def __init__(self, client: "Client", model: str) -> None:
        self._client, self._model = client, model
        self._prefix: list[Message] = []
        self._wanted: list[Message] = []
        self._lock = threading.Lock()
        self._began: float | None = None
        self._takes = 0.0

    def warm(self, prefix: list[Message]) -> None:
        with self._lock:
            self._wanted = prefix
            if self._began is not None or prefix == self._prefix:
                return
            self._prefix, self._began = prefix, time.monotonic()
        messages = [*prefix, {"role": "user", "content": "("}]
        request = self._client.chat(self._model, messages, {"num_predict": 1}).request
        if request:
            request.add_done_callback(self._finished)

    def used(self, prefix: list[Message]) -> None:
        """A real request has left this prefix in the server's cache."""
        self._prefix = self._wanted = prefix

    def delay(self, prefix: list[Message]) -> float:
        """A guess at the seconds before the server could start on a line after this prefix."""
        began, cold = self._began, self._takes * (prefix != self._prefix)
        if began is None:
            return cold
        so_far = time.monotonic() - began
        return cold + (self._takes - so_far if self._takes > so_far else so_far - self._takes)

    def _finished(self, request: Future[None]) -> None:
        self._takes = time.monotonic() - (self._began or time.monotonic())
        self._began = None
        if not request.cancelled():
            self.warm(self._wanted)
