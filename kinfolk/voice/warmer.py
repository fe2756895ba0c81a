"""Having the server read a speaker's prefix while the player is still reading the screen."""

import threading
import time
from contextlib import suppress

from kinfolk.llm.address import VoiceError
from kinfolk.llm.messages import Message
from kinfolk.llm.paced_model import PacedModel

_PAUSE = 0.25
"""Seconds before starting, in case the next command is already typed."""
_FIRST_STEP = 160
_PATIENCE = 300


class Warmer:
    """Sends a prefix in short steps, one at a time, since a line must wait for the step in hand."""

    def __init__(self, model: PacedModel) -> None:
        self._model = model
        self._changed = threading.Condition()
        self._wanted: list[Message] = []
        self._step_seconds = self._not_before = 0.0
        self._closed = False
        self.idle = threading.Event()
        self.measured = threading.Event()
        """Set when the model has been loaded and timed, or has failed to be."""
        threading.Thread(target=self._run, daemon=True, name="kinfolk-warmer").start()

    def warm(self, messages: list[Message], step_seconds: float) -> None:
        with self._changed:
            if not self._wanted and self.measured.is_set():
                self._not_before = time.monotonic() + _PAUSE
            self._wanted, self._step_seconds = messages, step_seconds
            self.idle.clear()
            self._changed.notify()

    def pause(self) -> None:
        with self._changed:
            self._wanted = []
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()

    def _run(self) -> None:
        model = self._model
        with suppress(VoiceError, TimeoutError):
            model.ask([], {"num_predict": 1}).whole(time.monotonic() + _PATIENCE)
        while True:
            with self._changed:
                while not self._closed and (wait := self._wait()) != 0:
                    self._changed.wait(wait)
                if self._closed:
                    return
                reply = model.ask(self._next_step(), {"num_predict": 1})
            try:
                reply.whole(time.monotonic() + _PATIENCE)
                reply.finish()
            except (VoiceError, TimeoutError):
                # The next line meets the same fault, and reports it.
                self.pause()
            self.measured.set()

    def _wait(self) -> float | None:
        """Seconds until the next step is due, or None if there is nothing to send."""
        if not self._wanted or not self._model.unread(self._wanted):
            self._wanted = []
            self.idle.set()
            return None
        return max(0.0, self._not_before - time.monotonic())

    def _next_step(self) -> list[Message]:
        """As much of the prefix as can be read in one step, cut between words."""
        model, step = self._model, list(self._wanted)
        most = _FIRST_STEP
        if model.is_measured:
            most = max(_FIRST_STEP // 3, int(self._step_seconds / max(model.per_character, 1e-9)))
        while (excess := model.unread(step) - most) > most // 4:
            last = step.pop()
            if kept := last["content"][:-excess].rpartition(" ")[0]:
                step.append({**last, "content": kept})
        return step or self._wanted[:1]
