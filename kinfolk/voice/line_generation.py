"""Getting one line out of the model: as many tries as there is time for, each screened whole."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial

from kinfolk.llm.messages import Message
from kinfolk.llm.paced_model import PacedModel
from kinfolk.llm.server import Schema
from kinfolk.voice import picks, prompts
from kinfolk.voice.line_brief import LineBrief
from kinfolk.voice.line_filter import Screening, UnfitError
from kinfolk.voice.occasions import Occasion
from kinfolk.voice.paraphrases import reworded
from kinfolk.voice.sentences import finished_sentences, first_phrase, is_finished

_COOL, _WARM = 0.0, 0.7
_PIECES = 14
_UNNOTICED = 0.5
"""Seconds. A second try seldom mends the first, so is worth no longer a wait."""
_MOST_STRAIN = 1.5
"""A pattern that bars the word that a model much prefers leaves it talking nonsense."""
_CHARACTERS_IN_A_PIECE = 4


class Draw:
    def __init__(
        self, model: PacedModel, brief: LineBrief, occasion: Occasion, is_free: bool
    ) -> None:
        assert brief.speech
        self.model, self.brief = model, brief
        self.screening = Screening(brief, occasion)
        self.on_fault: Callable[[str, str], None] = lambda said, why: None
        self.messages = prompts.closed(brief.view.story).asking(prompts.topic(occasion.words))
        is_whole = 0 < len(brief.written.encode()) <= prompts.LONGEST_SOURCE
        self._is_free = is_free and is_whole and brief.who in brief.view.story.people
        self._spoken = brief.speech.line if brief.speech.voiced else ""

    def line(self, deadline: float) -> str:
        """Nothing, if no try is fit. Raises TimeoutError or VoiceError."""
        is_first = True
        for wait, attempt in self._attempts():
            if time.monotonic() + wait > deadline:
                continue
            try:
                if line := attempt(deadline):
                    return line
            except TimeoutError:
                if is_first:
                    raise
            is_first = False
        return ""

    def _attempts(self) -> Iterator[tuple[float, Callable[[float], str]]]:
        """Each with the wait that is foreseen for it."""
        brief = self.brief
        if self._is_free:
            asking = prompts.portrait(brief).asking(prompts.rewording(brief.words, brief.written))
            pieces = len(brief.written) // _CHARACTERS_IN_A_PIECE
            yield self.model.to_speak(asking, pieces), partial(self._reword, asking, pieces)
        wait = partial(self.model.to_speak, self.messages, _PIECES // 2)
        yield wait(), partial(self._take_up, _WARM if self._spoken else _COOL)
        if wait() < _UNNOTICED:
            yield wait(), partial(self._take_up, _WARM)

    def _take_up(self, heat: float, deadline: float) -> str:
        """An opening with the model's topic in it, and then the written line."""
        schema = {"type": "string", "pattern": self.screening.vocabulary.pattern}
        text, strain = self._ask(self.messages, heat, _PIECES, schema, deadline)
        said = first_phrase(text, self.brief.name)
        try:
            if strain > _MOST_STRAIN:
                raise UnfitError("is not what the model would have said")
            return self.screening.line(said)
        except UnfitError as unfit:
            self.on_fault(said, str(unfit))
            return ""

    def _reword(self, messages: list[Message], pieces: int, deadline: float) -> str:
        text, _ = self._ask(messages, _WARM, 2 * (pieces + _PIECES), None, deadline)
        sentences = finished_sentences(text, self.brief.name)
        try:
            if (line := reworded(self.screening, sentences)) == self._spoken:
                raise UnfitError("repeats a line")
            if picks.adds_to(self.model, self.brief, line, deadline):
                raise UnfitError("adds something, as the model itself thinks")
        except UnfitError as unfit:
            self.on_fault(" ".join(sentences), str(unfit))
            return ""
        return line

    def _ask(
        self, messages: list[Message], heat: float, pieces: int, schema: Schema, deadline: float
    ) -> tuple[str, float]:
        """All of the reply is awaited, since its end may show its start to have been reasoning."""
        options = {"temperature": heat, "top_p": 0.9, "repeat_penalty": 1.0, "num_predict": pieces}
        text = ""
        with closing(self.model.ask(messages, options, schema, odds=bool(schema))) as reply:
            for chunk in iter(lambda: reply.next(deadline - time.monotonic()), None):
                if is_finished(text := text + chunk):
                    break
        return text, max(reply.strains[1:], default=0)
