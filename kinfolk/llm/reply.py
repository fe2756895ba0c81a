"""A model's reply, which comes a piece at a time and can be given up at any moment."""

import queue
import threading
import time
from concurrent.futures import Future

from kinfolk.llm.address import VoiceError
from kinfolk.llm.cancel_token import slices

_WINDING_UP_SECONDS = 5


class Reply:
    def __init__(self) -> None:
        self.chunks: queue.SimpleQueue[str | VoiceError | None] = queue.SimpleQueue()
        self.request: Future[None] | None = None
        self.arrivals: list[float] = []
        """When each piece came."""
        self.odds: list[tuple[str, float]] = []
        """If they were asked for, the likeliest first pieces and the chance of each."""
        self.strains: list[float] = []
        """With the odds: by how much each piece's log-probability fell short of the likeliest."""
        self.ended = threading.Event()

    def next(self, seconds: float) -> str | None:
        """The next piece, or None at the end. Raises TimeoutError, VoiceError or AbandonedError."""
        for wait in slices(seconds):
            try:
                chunk = self.chunks.get(timeout=wait)
            except queue.Empty:
                continue
            if isinstance(chunk, VoiceError):
                raise chunk
            return chunk
        raise TimeoutError

    def whole(self, deadline: float) -> str:
        return "".join(iter(lambda: self.next(deadline - time.monotonic()), None))

    def finish(self) -> None:
        """After the last piece, wait for whatever is done when a request ends."""
        self.ended.wait(_WINDING_UP_SECONDS)

    def close(self) -> None:
        """Closing the connection is what stops the server from generating."""
        if self.request:
            self.request.cancel()
