"""Getting one line out of the model: the prompt that there is time for, screened as it comes."""

import random
import re
import time
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass

from kinfolk.llm.paced_model import PacedModel
from kinfolk.voice import prompts
from kinfolk.voice.line_brief import LineBrief
from kinfolk.voice.line_filter import Screening
from kinfolk.voice.sentences import finished_sentences

SUBSTANCE = 3
"""Words. "Well." is held back until there is something to go with it."""

_SAMPLING = {"temperature": 0.6, "top_p": 0.9, "repeat_penalty": 1.0}
_ON_RETRY = {"temperature": 0.9}
_CANDIDATES = 3
_OPENS = 3
_BRISK = 0.25
"""Of the deadline: a wait that is worth spending on a fuller prompt or a second candidate."""


@dataclass(frozen=True, slots=True)
class Length:
    pieces: int
    words: int
    """The line ends with the sentence that reaches this many."""


_SHORT, _LONG = Length(36, 7), Length(90, 24)


class Draw:
    def __init__(self, model: PacedModel, brief: LineBrief) -> None:
        self.model, self.brief = model, brief
        self.brisk = brief.story.rules.voice.first_sentence * _BRISK
        self.length = _LONG if model.is_roomy else _SHORT
        self.on_fault: Callable[[str, str], None] = lambda sentence, why: None
        request = prompts.request(brief.request)
        choices = [prefix.asking(request) for prefix in prompts.prefixes(brief, model.is_roomy)]
        waits = [model.to_speak(choice) for choice in choices]
        enough = max(min(waits) * 1.1, self.brisk)
        self.messages, self.wait = [
            (choice, wait) for choice, wait in zip(choices, waits, strict=True) if wait <= enough
        ][-1]
        own = self.messages[len(prompts.shared(brief.story).messages) :]
        self.screening = Screening(brief, " ".join(message["content"] for message in own))

    def sentences(self, first: float, last: float) -> Generator[str, None, None]:
        """Nothing, if no draw is fit. Raises TimeoutError or VoiceError."""
        if self.model.is_measured and self.model.to_speak(self.messages, 30) <= self.brisk:
            yield from self._best_of_several(first)
            return
        for options in ({}, _ON_RETRY):
            if options and time.monotonic() + self.model.to_speak(self.messages) > first:
                return
            spoke = False
            with closing(self._screened(options, first, last)) as sentences:
                for sentence in sentences:
                    spoke = True
                    yield sentence
            if spoke:
                return

    def _best_of_several(self, deadline: float) -> list[str]:
        lines: list[list[str]] = []
        began = time.monotonic()
        for drawn in range(_CANDIDATES):
            if (drawn > 1 and not lines) or (lines and time.monotonic() - began > self.brisk):
                break
            line: list[str] = []
            try:
                line.extend(self._screened(_ON_RETRY if drawn else {}, deadline, None))
            except TimeoutError:
                if not (lines or line):
                    raise
            lines += [line] * bool(line)
        return max(lines, key=self.screening.score, default=[])

    def _opening(self) -> dict[str, str] | None:
        """A schema that has the reply begin in the right stance, and not as their last one did."""
        opens = self.screening.stance.opens
        lately = [exchange.line for exchange in self.brief.history]
        fresh = [o for o in opens if not any(line.startswith(o) for line in lately)] or opens
        words = (re.sub(r"[^\w ,']", "", o) for o in random.sample(fresh, min(len(fresh), _OPENS)))
        # An answer to the player's own words may not stop at the stock phrase.
        rest = '[ ,][^".!?]{8}[^"]*' if self.brief.words else '[ ,.!][^"]*'
        return {"type": "string", "pattern": f"^({'|'.join(words)}){rest}$"} if opens else None

    def _screened(
        self, options: dict[str, float], first: float, last: float | None
    ) -> Generator[str, None, None]:
        """One reply, as far as it is fit. Its opening must say what the rules decided.

        With no `last`, all of it must come by `first`, and is screened only then.
        """
        screening, text = self.screening, ""
        passed: list[str] = []
        shown, ended = 0, False
        steered = bool(options) or not self.model.is_roomy
        sampling = {**_SAMPLING, **options, "num_predict": self.length.pieces}
        with closing(
            self.model.ask(self.messages, sampling, self._opening() if steered else None)
        ) as reply:
            while not ended:
                chunk = reply.next((last if shown and last else first) - time.monotonic())
                text, ended = text + (chunk or ""), chunk is None
                if last is None and not ended:
                    continue
                found = finished_sentences(text, self.brief.name, complete=ended)
                if found[: len(passed)] != passed:
                    # What was taken for speech has turned out to be reasoning.
                    if shown:
                        return
                    passed = []
                for sentence in found[len(passed) :]:
                    if why := screening.fault(sentence, passed):
                        self.on_fault(sentence, why)
                        ended = True
                        break
                    passed.append(sentence)
                    words = len(" ".join(passed).split())
                    if words >= SUBSTANCE and screening.takes_the_stance(passed):
                        yield from passed[shown:]
                        shown = len(passed)
                        if words >= self.length.words:
                            return
                    elif len(passed) > 2 or words > 12:
                        self.on_fault(" ".join(passed), "does not say what was decided")
                        return
        if passed and not shown:
            if screening.takes_the_stance(passed) and len(" ".join(passed).split()) > 1:
                yield from passed
            else:
                self.on_fault(" ".join(passed), "does not say what was decided")
