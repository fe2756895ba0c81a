"""The voice: a line from the model within the deadline, or else nothing, and never an error."""

import threading
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from kinfolk.llm import model_selection
from kinfolk.llm.address import VoiceError
from kinfolk.llm.cancel_token import wait_for
from kinfolk.llm.client import NoServerError, connect
from kinfolk.llm.messages import quoted
from kinfolk.llm.model_selection import OFF, SUGGESTED, SUGGESTED_SIZE, NoModelError
from kinfolk.llm.paced_model import PacedModel
from kinfolk.story.story import Story
from kinfolk.text.templates import one_line
from kinfolk.voice import prompts
from kinfolk.voice.line_brief import LineBrief
from kinfolk.voice.line_generation import Draw
from kinfolk.voice.occasions import Occasion
from kinfolk.voice.warmer import Warmer

if TYPE_CHECKING:
    from kinfolk.llm.server import Server

T = TypeVar("T")

WRITTEN = "written dialogue"
_PLAY_ON = "Using the written dialogue"
_VOCABULARY = "vocabulary.txt"
_SLACK = 0.15
"""Seconds kept back from a deadline, for showing the authored line."""


class Voice:
    """Looks for its model in the background, so making one never waits."""

    def __init__(self, model: str | None, host: str | None, folder: Path | None = None) -> None:
        """`folder` is where the player's choice of model is remembered."""
        self.model: PacedModel | None = None
        self.on_notice: Callable[[], None] = lambda: None
        self.tally: Counter[str] = Counter()
        """Lines asked of the model, by how each came out."""
        self.faults: list[tuple[str, str]] = []
        """The last few sentences that were screened out, and why."""
        self._host, self._folder = host, folder
        self._vocabulary = model_selection.remembered(folder, _VOCABULARY)
        self._notices: list[str] = []
        self._server: Server | None = None
        self._warmer: Warmer | None = None
        self._searched = threading.Event()
        self._failures = 0
        self._resting_until = 0.0
        self._likely: tuple[Story, LineBrief | None] | None = None
        threading.Thread(target=self._search, args=(model,), daemon=True).start()

    @property
    def label(self) -> str:
        if not self._searched.is_set():
            return "looking for a model"
        return self.model.name if self.model and not self.is_resting else WRITTEN

    @property
    def is_resting(self) -> bool:
        return time.monotonic() < self._resting_until

    def take_notices(self, patience: float = 0) -> list[str]:
        self._searched.wait(patience)
        return [self._notices.pop(0) for _ in range(len(self._notices))]

    def close(self) -> None:
        self._use(None)
        server, self._server = self._server, None
        if server:
            server.close()

    # Which model

    def _search(self, wanted: str | None) -> None:
        try:
            preferred = model_selection.remembered(self._folder)
            if wanted or preferred != OFF:
                self._use(model_selection.choose_model(self._connect(), wanted, preferred))
        except NoModelError as error:
            offer = f"For live dialogue, 'voice pull' fetches {SUGGESTED} ({SUGGESTED_SIZE})."
            self._notices.append(f"{error}. {offer}")
        except _NoOllamaError as error:
            self._notices.append(f"{error}.")
        except VoiceError as error:
            self._notices.append(one_line(f"{_PLAY_ON}: {error}."))
        finally:
            self._searched.set()
            self._warm()
            self.on_notice()

    def _connect(self) -> "Server":
        if self._server is None:
            try:
                self._server = connect(self._host)
            except NoServerError as error:
                raise _NoOllamaError(
                    f"No Ollama{f' at {error.url}' if self._host else ''}. For live dialogue, "
                    "start it (see ollama.com) and type 'voice on'"
                ) from error
        return self._server

    def connection(self) -> "Server":
        """This and `switch` raise VoiceError."""
        self._searched.wait()
        return self._connect()

    def installed(self) -> list[str]:
        """The models that could speak. None, if there is no server."""
        try:
            return model_selection.chat_model_names(self.connection())
        except VoiceError:
            return []

    def switch(self, name: str | None) -> None:
        """To a model, to OFF, or with None to the most suitable one. The choice is remembered."""
        self._searched.wait()
        self._use(None if name == OFF else model_selection.choose_model(self._connect(), name))
        model_selection.remember(self._folder, self.model.name if self.model else OFF)
        self._warm()

    def is_free(self, story: Story) -> bool:
        """Only if the model can read a whole prompt in time, since each speaker has their own."""
        is_quick = not self.model or (
            self.model.per_character * prompts.BUDGET < story.rules.voice.first_sentence
        )
        return self.wants_freedom(story) and is_quick

    def wants_freedom(self, story: Story) -> bool:
        return (self._vocabulary or story.rules.voice.vocabulary) == "free"

    def use_vocabulary(self, kind: str) -> None:
        """The choice is remembered, and overrules the story's."""
        self._vocabulary = kind
        model_selection.remember(self._folder, kind, _VOCABULARY)

    def _use(self, name: str | None) -> None:
        if self._warmer:
            self._warmer.close()
        self.model = self._warmer = None
        self._failures, self._resting_until = 0, 0.0
        self.tally.clear()
        if name and self._server:
            model = PacedModel(self._server, one_line(name))
            self._warmer, self.model = Warmer(model), model

    # Between turns

    def prewarm(self, story: Story, likeliest: LineBrief | None) -> None:
        self._likely = (story, likeliest)
        self._warm()

    def _warm(self) -> None:
        if self._warmer and self._likely and not self.is_resting:
            story, brief = self._likely
            prefix = prompts.closed(story)
            if self.is_free(story):
                is_a_person = brief and brief.who in story.people
                prefix = prompts.portrait(brief) if brief and is_a_person else prompts.free(story)
            begun = quoted(brief.words)[:-1] if brief and brief.words else ""
            self._warmer.warm(prefix.asking(begun), story.rules.voice.first_sentence / 4)

    def settle(self, seconds: float) -> None:
        """Wait, for no longer than this, until the server has read all that it was given."""
        deadline = time.monotonic() + seconds
        if self._searched.wait(seconds) and self._warmer:
            self._warmer.idle.wait(deadline - time.monotonic())

    # During a turn

    def _ready(self, story: Story, deadline: float) -> PacedModel | None:
        """A model that is still being found or loaded is given a moment, and no more."""
        if self._likely is None:
            self.prewarm(story, None)
        moment = min(time.monotonic() + story.rules.voice.first_sentence / 4, deadline)
        if not wait_for(self._searched, moment - time.monotonic()) or self.is_resting:
            return None
        if not self._warmer or not wait_for(self._warmer.measured, moment - time.monotonic()):
            return None
        self._warmer.pause()
        return self.model

    def say(self, brief: LineBrief, occasion: Occasion, by: float) -> Callable[[], str] | None:
        """The drawing of a screened line, which may come to none. None, if it would be late."""
        story, by = brief.view.story, by - _SLACK
        model = self._ready(story, by)
        if model is None:
            return None
        draw = Draw(model, brief, occasion, self.is_free(story))
        if time.monotonic() + model.to_speak(draw.messages) > by:
            self.tally["late"] += 1
            at_best = model.to_speak(draw.messages[-1:]) - model.backlog
            if at_best > story.rules.voice.first_sentence * 1.5:
                self._fail(story, f"{model.name} is too slow here; 'voice' lists others")
            return None
        draw.on_fault = self._note_fault
        return partial(self._guarded, story, draw, by)

    def pick(
        self, story: Story, deadline: float, ask: Callable[..., T], *about: object
    ) -> T | None:
        """One of the questions in `picks`, or None if the model is absent, late or failing."""
        model = self._ready(story, deadline)
        try:
            return ask(model, *about, deadline) if model else None
        except TimeoutError:
            return None
        except VoiceError as error:
            self._fail(story, str(error), at_once=True)
            return None

    def _guarded(self, story: Story, draw: Draw, deadline: float) -> str:
        line, outcome = "", "cancelled"
        try:
            line, self._failures = draw.line(deadline), 0
            outcome = "spoken" if line else "screened out"
        except TimeoutError:
            outcome = "late"
            self._fail(story, f"{draw.model.name} is too slow just now")
        except VoiceError as error:
            outcome = "failed"
            self._fail(story, str(error), at_once=True)
        finally:
            self.tally[outcome] += 1
        return line

    def _note_fault(self, sentence: str, why: str) -> None:
        self.faults = [*self.faults[-9:], (sentence, why)]

    def _fail(self, story: Story, why: str, at_once: bool = False) -> None:
        """Rest a model that keeps failing, and say so only the first time."""
        rule = story.rules.voice
        limit_was_reached = self._failures >= rule.rest_after
        self._failures = max(self._failures + 1, rule.rest_after * at_once)
        if self._failures >= rule.rest_after:
            self._resting_until = time.monotonic() + rule.rest_for
            if not limit_was_reached:
                self._notices.append(one_line(f"{_PLAY_ON} for a while: {why}."))


class _NoOllamaError(VoiceError):
    pass
