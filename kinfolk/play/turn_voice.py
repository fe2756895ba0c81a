"""The model's share of one typed line: its picks, and the lines that there is time to voice."""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import TypeVar

from kinfolk import engine
from kinfolk.actions.verb import Action
from kinfolk.llm.cancel_token import AbandonedError, CancelToken, under
from kinfolk.narration.narrator import speech_passage
from kinfolk.narration.passage import Passage, plain_text
from kinfolk.parser.matcher import Reader
from kinfolk.parser.utterances import spoken
from kinfolk.play.navigator import Navigator
from kinfolk.play.turn import PartialLine, Waiting
from kinfolk.state.draft import Dilemma
from kinfolk.state.events import Chose, Said, Speech
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import clean
from kinfolk.voice import picks
from kinfolk.voice.line_brief import TURNS_RECALLED, LineBrief, brief_for
from kinfolk.voice.speaker import Voice

T = TypeVar("T")

_HEARING_SHARE = 1 / 3
"""Of the first line's deadline, what may go on working out what the player meant."""
_CHOOSING_SHARE = 1 / 2
"""Of the whole turn. The lines have the rest."""
_REPLY, _TO_THE_PLAYER, _OVERHEARD = range(3)
_UNREPEATED = ("confession", "plea", "confidence")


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
        self._heard_by = began + rule.first_sentence * _HEARING_SHARE
        self._first_line_by: float | None = began + rule.first_sentence
        self._chosen_by = began + rule.whole_turn * _CHOOSING_SHARE
        self._ends = began + rule.whole_turn

    def act_of(self, words: str) -> str:
        return self._pick(self._heard_by, picks.act_of, self._story, words) or "none"

    def behaviour_of(self, words: str) -> str:
        return self._pick(self._heard_by, picks.behaviour_of, self._story, words) or ""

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
            if isinstance(event, Speech) and event.line and event.act not in _UNREPEATED
        ]
        brief = brief_for(view, dilemma.who, view.mood_name(dilemma.who), turns)
        self._first_line_by = None
        return self._pick(self._chosen_by, picks.choice_of, brief, dilemma, minutes)

    @property
    def _in_council(self) -> bool:
        return self._timeline.head.state.sitting is not None

    def present(
        self, passages: list[Passage], first_id: int, said: Said | None
    ) -> Iterator[Passage | PartialLine]:
        """The head turn's passages, voiced where there is time. The turn is amended to match."""
        view, events = self._navigator.view, dict(enumerate(self._timeline.head.events, first_id))
        turns = self._timeline.recent_events(TURNS_RECALLED + 1)[:-1]
        speeches = {id_: event for id_, event in events.items() if isinstance(event, Speech)}
        ranks = _ranks(speeches, said, self._in_council)
        shown: list[Passage] = []
        for passage in passages:
            found = [passage]
            if (id_ := passage.id) in ranks and id_ is not None:
                speech, rank = speeches[id_], ranks[id_]
                weightier = sum(at > id_ and other < rank for at, other in ranks.items())
                words = said.words if said and rank == _REPLY else ""
                brief = brief_for(view, speech.who, speech.mood, turns).of(speech, words)
                begun = PartialLine(id_, speech.who, speech_passage(view, speech, id_).label)
                if line := (yield from self._line(begun, brief, weightier, rank)):
                    events[id_] = speech = replace(speech, line=line, voiced=True, reported=None)
                    found = [speech_passage(view, speech, id_)]
                    if gist := self._story.rules.acts[speech.act].gist:
                        found.append(
                            Passage("note", f"[{view.fill(gist, view.naming(speech.who))}]")
                        )
            shown += found
            yield from found
        if shown != passages:
            self._timeline.amend(plain_text(shown), list(events.values()))

    def _line(
        self, line: PartialLine, brief: LineBrief, weightier: int, rank: int
    ) -> Generator[PartialLine, None, str]:
        """Time is kept back for each weightier line that is still to come."""
        last = self._ends - weightier * self._rule.first_sentence
        first = min(self._first_line_by or time.monotonic() + self._rule.first_sentence, last)
        say = partial(self._voice.say, brief, first, last, unless_slow=rank == _OVERHEARD)
        if sentences := self._unless_cancelled(say):
            self._first_line_by = None
            with closing(sentences):
                yield line
                while sentence := self._unless_cancelled(lambda: next(sentences, "")):
                    line = replace(line, text=clean(f"{line.text} {sentence}".lstrip()))
                    yield line
        return line.text


def _ranks(speeches: dict[int, Speech], said: Said | None, in_council: bool) -> dict[int, int]:
    """How much each line that may be voiced matters, by its id. The answer matters most."""
    ranks, answered = {}, False
    for id_, speech in speeches.items():
        if speech.direction:
            reply = speech.to == PLAYER and not answered and (not said or said.to == speech.who)
            answered = answered or reply
            for_player = speech.to == PLAYER or in_council
            ranks[id_] = _REPLY if reply else _TO_THE_PLAYER if for_player else _OVERHEARD
    return ranks


def read_ahead(voice: Voice, navigator: Navigator, reader: Reader, typed: str) -> None:
    """For whoever is likeliest to answer what is being typed."""
    view, scope, brief = navigator.view, reader.scope, None
    speech = spoken(typed, reader.lexicon, scope, lambda _: False)
    named = (who for who in scope.people if view.story.name(who).lower() in typed.lower())
    if who := next(named, scope.listener):
        turns = navigator.timeline.recent_events(TURNS_RECALLED)
        brief = brief_for(view, who, view.mood_name(who), turns)
        brief = replace(brief, words=speech[0].words if speech else "")
    voice.prewarm(view.story, brief)
