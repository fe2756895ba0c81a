"""The model's share of one typed line: its picks, and its part in the reply."""

import time
from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from functools import cached_property, partial
from typing import TypeVar

from kinfolk import engine
from kinfolk.actions.verb import Action
from kinfolk.errors import KinfolkError
from kinfolk.llm.cancel_token import AbandonedError, CancelToken, under
from kinfolk.narration.narrator import speech_passage
from kinfolk.narration.passage import Passage, plain_text
from kinfolk.parser.matcher import Reader
from kinfolk.parser.utterances import spoken
from kinfolk.play.navigator import Navigator
from kinfolk.play.turn import PartialLine, Waiting
from kinfolk.state.draft import Dilemma
from kinfolk.state.events import Chose, Speech
from kinfolk.state.view import View
from kinfolk.text.templates import clean
from kinfolk.voice import picks
from kinfolk.voice.line_brief import TURNS_RECALLED, UNREPEATED, LineBrief, brief_for, reply_among
from kinfolk.voice.occasions import occasion_for
from kinfolk.voice.speaker import Voice

T = TypeVar("T")

_HEARING_SHARE = 1 / 2
"""Of the first line's deadline, what may go on working out what the player meant."""
_CHOOSING_SHARE = 1 / 2
"""Of the whole turn. The lines have the rest."""


class _UndecidedError(Exception):
    def __init__(self, view: View, dilemma: Dilemma) -> None:
        self.view, self.dilemma = view, dilemma


class TurnVoice:
    """Once the turn is cancelled, it goes on as if the model were too late for everything."""

    def __init__(self, voice: Voice, navigator: Navigator, cancel: CancelToken) -> None:
        self._voice, self._navigator, self._cancel = voice, navigator, cancel
        self._story, self._timeline = navigator.story, navigator.timeline
        self._rule = rule = self._story.rules.voice
        began = time.monotonic()
        self._began = began
        self._first_line_by: float | None = began + rule.first_sentence
        self._chosen_by = began + rule.whole_turn * _CHOOSING_SHARE
        self._ends = began + rule.whole_turn

    @cached_property
    def _heard_by(self) -> float:
        """From the first pick, once the server has finished reading what was sent ahead."""
        free = time.monotonic() + (self._voice.model.backlog if self._voice.model else 0)
        wait = self._rule.first_sentence
        return min(free + wait * _HEARING_SHARE, self._began + wait)

    def act_of(self, words: str) -> str:
        return self._pick(self._heard_by, picks.act_of, self._story, words) or "none"

    def behaviour_of(self, words: str) -> str:
        return self._pick(self._heard_by, picks.behaviour_of, self._story, words) or ""

    def chance_of_asking(self, words: str, asked: str) -> float | None:
        return self._pick(self._heard_by, picks.chance_of_asking, self._story, words, asked)

    def _pick(self, by: float, ask: Callable[..., T], *about: object) -> T | None:
        return self._unless_cancelled(lambda: self._voice.pick(self._story, by, ask, *about))

    def _unless_cancelled(self, work: Callable[[], T]) -> T | None:
        try:
            return None if self._cancel.cancelled else under(self._cancel, work)
        except AbandonedError:
            return None

    def step(self, action: Action) -> Generator[Waiting, None, engine.Step]:
        """The engine's step, with the model choosing for the characters.

        Nothing can be yielded from inside a step. But a step is pure, so it is stopped at each new
        dilemma and played again with the choices made so far.
        """
        made: list[Chose | None] = []
        while True:
            chooser = partial(self._made_already, list(made))
            try:
                return engine.step(self._story, self._timeline.head.state, action, chooser)
            except _UndecidedError as stop:
                view, dilemma = stop.view, stop.dilemma
            yield Waiting(f"{self._story.name(dilemma.who)} is thinking")
            made.append(self._choose(view, dilemma))

    def _made_already(self, made: list[Chose | None], view: View, dilemma: Dilemma) -> Chose | None:
        if made:
            return made.pop(0)
        if self._cancel.cancelled or time.monotonic() >= self._chosen_by:
            return None
        raise _UndecidedError(view, dilemma)

    def _choose(self, view: View, dilemma: Dilemma) -> Chose | None:
        turns = self._timeline.recent_events(TURNS_RECALLED)
        minutes = [
            f'{self._story.name(event.who)}: "{event.line}"'
            for events in (turns[-2:] if self._in_council else ())
            for event in events
            if isinstance(event, Speech) and event.line and event.act not in UNREPEATED
        ]
        brief = brief_for(view, dilemma.who, turns)
        self._first_line_by = None
        return self._pick(self._chosen_by, picks.choice_of, brief, dilemma, minutes)

    @property
    def _in_council(self) -> bool:
        return self._timeline.head.state.sitting is not None

    def present(self, passages: list[Passage], first_id: int) -> Iterator[Passage | PartialLine]:
        """The head turn's passages, with the reply to the player's own words voiced."""
        brief, at = self._last_reply()
        shown: list[Passage] = []
        for passage in passages:
            found = [passage]
            is_the_reply = passage.id == first_id + at
            if brief and is_the_reply and (voiced := (yield from self._voiced(brief, passage, at))):
                # A gesture, or a report of what they said, has no label.
                found = [voiced, *([] if passage.label else found), *_gist(brief)]
            shown += found
            yield from found
        if shown != passages:
            self._timeline.amend(plain_text(shown), self._timeline.head.events)

    def retry(self) -> Iterator[Passage | PartialLine]:
        """The head turn's reply, drawn again. If nothing new is fit, it goes back to as written."""
        brief, at = self._last_reply()
        if not (brief and brief.speech and brief.speech.line and occasion_for(brief)):
            raise KinfolkError("The last turn has no line that the model could say differently.")
        old = speech_passage(brief.view, brief.speech, at)
        if not (new := (yield from self._voiced(brief, old, at))):
            yield Passage("note", "[The model has nothing else. This is the line as written.]")
            speech = replace(brief.speech, line=brief.written, voiced=False, written="")
            new = self._spoken(speech, at, at) if brief.written else old
        head = self._timeline.head
        self._timeline.amend(head.text.replace(old.plain, new.plain, 1), head.events)
        yield new

    def _last_reply(self) -> tuple[LineBrief | None, int]:
        *earlier, events = self._timeline.recent_events(TURNS_RECALLED + 1)
        if not (found := reply_among(events)):
            return None, 0
        said, at = found
        speech = events[at]
        assert isinstance(speech, Speech)
        return brief_for(self._navigator.view, said.to, earlier).answering(said.words, speech), at

    def _voiced(
        self, brief: LineBrief, written: Passage, at: int
    ) -> Generator[PartialLine, None, Passage | None]:
        assert brief.speech and written.id is not None
        if not (occasion := occasion_for(brief)):
            return None
        by = min(self._first_line_by or time.monotonic() + self._rule.first_sentence, self._ends)
        if not (draw := self._unless_cancelled(partial(self._voice.say, brief, occasion, by))):
            return None
        self._first_line_by = None
        label = speech_passage(brief.view, brief.speech, written.id).label
        yield PartialLine(written.id, brief.who, label)
        if not (line := clean(self._unless_cancelled(draw) or "")):
            return None
        yield PartialLine(written.id, brief.who, label, line)
        speech = replace(brief.speech, line=line, voiced=True, written=brief.written, reported=None)
        return self._spoken(speech, at, written.id)

    def _spoken(self, speech: Speech, at: int, id_: int) -> Passage:
        head = self._timeline.head
        head.events = [*head.events[:at], speech, *head.events[at + 1 :]]
        return speech_passage(self._navigator.view, speech, id_)


def _gist(brief: LineBrief) -> list[Passage]:
    view = brief.view
    act = view.rules.acts.get(brief.speech.act) if brief.speech else None
    gist = view.fill(act.gist, view.naming(brief.who)) if act else ""
    return [Passage("note", f"[{gist}]")] if gist else []


def read_ahead(voice: Voice, navigator: Navigator, reader: Reader, typed: str) -> None:
    """For whoever is likeliest to answer what is being typed."""
    view, scope, brief = navigator.view, reader.scope, None
    speech = spoken(typed, reader.lexicon, scope, lambda _: False)
    named = (who for who in scope.people if view.story.name(who).lower() in typed.lower())
    if who := next(named, scope.listener):
        turns = navigator.timeline.recent_events(TURNS_RECALLED)
        brief = brief_for(view, who, turns).answering(speech[0].words if speech else typed)
    voice.prewarm(view.story, brief)
