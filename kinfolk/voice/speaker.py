"""The voice: a line from the model within the deadline, or else the authored one."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from typing import TYPE_CHECKING

from kinfolk.state.events import Speech
from kinfolk.story.story import Story
from kinfolk.story.text import one_line
from kinfolk.voice import prompts
from kinfolk.voice.address import VoiceError, is_listening, ollama_url
from kinfolk.voice.choosing import SUGGESTED, choose_model
from kinfolk.voice.screening import finished_sentences, is_fit
from kinfolk.voice.warming import Warmer

if TYPE_CHECKING:
    from kinfolk.voice.client import Client

_SAMPLING = {"temperature": 0.7, "top_p": 0.9, "repeat_penalty": 1.1, "num_predict": 60}
_MOST_SENTENCES = 3
_ENOUGH_WORDS = 18
_PLAY_ON = "Using the written dialogue"


class Voice:
    """Looks for its model in the background, so making one never waits."""

    def __init__(self, model: str | None, host: str | None) -> None:
        self.model = ""
        self.on_notice: Callable[[], None] = lambda: None
        self._notices: list[str] = []
        self._client: Client | None = None
        self._searched = threading.Event()
        self._failures = 0
        self._resting_until = 0.0
        self._warmer: Warmer | None = None
        self._likely_prefix: list[prompts.Message] = []
        threading.Thread(target=self._search, args=(model, host), daemon=True).start()

    @property
    def label(self) -> str:
        if not self._searched.is_set():
            return "looking for Ollama"
        return self.model if self._is_ready() else "written dialogue"

    def take_notices(self, patience: float = 0) -> list[str]:
        self._searched.wait(patience)
        return [self._notices.pop(0) for _ in range(len(self._notices))]

    def close(self) -> None:
        client, self._client = self._client, None
        if client:
            client.close()

    def _search(self, model: str | None, host: str | None) -> None:
        client = None
        try:
            url = ollama_url(host)
            if not is_listening(url):
                where = f" at {url}" if host else ""
                advice = f"For live dialogue, see ollama.com, then 'ollama pull {SUGGESTED}'."
                self._notices.append(f"No Ollama{where}. {advice}")
                return
            from kinfolk.voice.client import Client

            client = Client(url)
            self.model = one_line(choose_model(client, model))
            self._warmer, self._client = Warmer(client, self.model), client
        except VoiceError as error:
            self._notices.append(one_line(f"{_PLAY_ON}: {error}."))
            if client:
                client.close()
        finally:
            self._searched.set()
            self._warm()
            self.on_notice()

    def _is_ready(self) -> bool:
        return self._client is not None and time.monotonic() >= self._resting_until

    def prewarm(self, story: Story, who: str, mood: str) -> None:
        self._likely_prefix = prompts.prefix(story, who, mood)
        self._warm()

    def _warm(self) -> None:
        if self._warmer and self._likely_prefix and self._is_ready():
            self._warmer.warm(self._likely_prefix)

    def _can_start_by(self, deadline: float, prefix: list[prompts.Message], margin: float) -> bool:
        """If the line could not come in time, the player is not kept waiting to find that out."""
        if not self._searched.wait(deadline - margin - time.monotonic()) or not self._is_ready():
            return False
        delay = self._warmer.delay(prefix) if self._warmer else 0
        return time.monotonic() + delay + margin <= deadline

    def say(self, story: Story, speech: Speech, turn_began: float) -> Iterator[str]:
        """The line, a screened sentence at a time. It always yields something."""
        rule, spoke = story.rules.voice, False
        last = turn_began + rule.whole_turn
        first = min(time.monotonic() + rule.first_sentence, last)
        prefix = prompts.prefix(story, speech.who, speech.mood)
        try:
            for _attempt in range(2):
                if spoke or not self._can_start_by(first, prefix, rule.first_sentence / 2):
                    break
                for sentence in self._draw(story.name(speech.who), prefix, speech, first, last):
                    spoke = True
                    yield sentence
                self._failures = 0
        except TimeoutError:
            if not spoke:
                self._fail(story, f"{self.model} is too slow just now")
        except VoiceError as error:
            self._fail(story, str(error), at_once=True)
        if not spoke:
            yield speech.line

    def _draw(
        self, name: str, prefix: list[prompts.Message], speech: Speech, first: float, last: float
    ) -> Iterator[str]:
        assert self._client and self._warmer
        messages = [*prefix, prompts.tail(speech)]
        known = " ".join(message["content"] for message in messages)
        self._warmer.used(prefix)
        text, shown = "", 0
        with closing(self._client.chat(self.model, messages, _SAMPLING)) as reply:
            while True:
                chunk = reply.next((last if shown else first) - time.monotonic())
                text += chunk or ""
                sentences = finished_sentences(text, name, complete=chunk is None)
                for sentence in sentences[shown:]:
                    if not is_fit(sentence, name, known) or sentence in sentences[:shown]:
                        return
                    shown += 1
                    yield sentence
                    if (
                        shown == _MOST_SENTENCES
                        or len(" ".join(sentences[:shown]).split()) >= _ENOUGH_WORDS
                    ):
                        return
                if chunk is None:
                    return

    def _fail(self, story: Story, why: str, at_once: bool = False) -> None:
        """Rest a model that keeps failing, and say so only the first time."""
        rule = story.rules.voice
        limit_was_reached = self._failures >= rule.rest_after
        self._failures = max(self._failures + 1, rule.rest_after * at_once)
        if self._failures >= rule.rest_after:
            self._resting_until = time.monotonic() + rule.rest_for
            if not limit_was_reached:
                self._notices.append(one_line(f"{_PLAY_ON} for a while: {why}."))
