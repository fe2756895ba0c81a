"""The model's share of one typed line: its picks, and the lines that there is time to voice."""

import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace

from kinfolk.narration.passage import Passage
from kinfolk.parser.matcher import Reader
from kinfolk.parser.utterances import spoken
from kinfolk.play.screen import Screen
from kinfolk.saves.timeline import Timeline
from kinfolk.state.draft import Dilemma
from kinfolk.state.events import Chose, Event, Said, Speech
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER, Story
from kinfolk.text.templates import fill
from kinfolk.voice import picks
from kinfolk.voice.line_brief import TURNS_RECALLED, brief_for
from kinfolk.voice.speaker import Voice

_HEARING_SHARE = 1 / 3
"""Of the first line's deadline, what may go on working out what the player meant."""
_REPLY, _TO_THE_PLAYER, _OVERHEARD = range(3)
_UNREPEATED = ("confession", "plea", "confidence")


class Voicing:
    def __init__(self, voice: Voice, story: Story, timeline: Timeline, screen: Screen) -> None:
        self.voice, self.story, self.timeline, self.screen = voice, story, timeline, screen
        self.rule = story.rules.voice
        self.began = time.monotonic()
        self.ends = self.began + self.rule.whole_turn
        self.interrupted = False
        self._heard_until = self.began + self.rule.first_sentence * _HEARING_SHARE
        self._first_line_by: float | None = self.began + self.rule.first_sentence

    def act_of(self, words: str) -> str:
        by = self._heard_until
        return self.voice.pick(self.story, by, picks.act_of, self.story, words) or "none"

    def behaviour_of(self, words: str) -> str:
        by = self._heard_until
        return self.voice.pick(self.story, by, picks.behaviour_of, self.story, words) or ""

    def choose(self, view: View, dilemma: Dilemma) -> Chose | None:
        """A Chooser. Choices may take half of the turn, and the lines have the rest."""
        by, who = self.began + self.rule.whole_turn / 2, dilemma.who
        if self.interrupted or time.monotonic() >= by:
            return None
        turns = self.timeline.recent_events(TURNS_RECALLED)
        minutes = [
            f'{self.story.name(event.who)}: "{event.line}"'
            for events in (turns[-2:] if self.timeline.head.state.council else ())
            for event in events
            if isinstance(event, Speech) and event.line and event.act not in _UNREPEATED
        ]
        brief = brief_for(view, who, view.mood_name(who), turns)
        self._first_line_by = None
        try:
            with self.screen.waiting(f"{self.story.name(who)} is thinking"):
                return self.voice.pick(self.story, by, picks.choice_of, brief, dilemma, minutes)
        except KeyboardInterrupt:
            self.interrupted = True
            return None

    def present(self, passages: list[Passage], view: View, said: Said | None) -> list[Passage]:
        """Show the passages of the head turn, and return them as they were really shown."""
        turns = self.timeline.recent_events(TURNS_RECALLED + 1)[:-1]
        ranks = _ranks(passages, said, in_council=bool(view.state.council))
        shown: list[Passage] = []
        for index, passage in enumerate(passages):
            line = ""
            if passage.speech and index in ranks and not self.interrupted:
                weightier = sum(at > index and rank < ranks[index] for at, rank in ranks.items())
                words = said.words if said and ranks[index] == _REPLY else ""
                line = self._voice(passage, view, turns, words, weightier, ranks[index])
            if passage.speech and line:
                speech = replace(passage.speech, line=line, voiced=True, reported=None)
                shown.append(Passage("speech", line, passage.label, speech))
                if gist := self.story.rules.acts[speech.act].gist:
                    shown.append(Passage("note", f"[{fill(gist, view.naming(speech.who))}]"))
                    self.screen.show(shown[-1])
            else:
                self.screen.show(passage)
                shown.append(passage)
        return shown

    def read_ahead(self, view: View, reader: Reader, typed: str) -> None:
        """For whoever is likeliest to answer what is being typed."""
        scope, brief = reader.scope, None
        speech = spoken(typed, reader.lexicon, scope, lambda _: False)
        named = (who for who in scope.people if self.story.name(who).lower() in typed.lower())
        if who := next(named, scope.listener):
            turns = self.timeline.recent_events(TURNS_RECALLED)
            brief = brief_for(view, who, view.mood_name(who), turns)
            brief = replace(brief, words=speech[0].words if speech else "")
        self.voice.prewarm(self.story, brief)

    @staticmethod
    def as_spoken(
        events: Sequence[Event], planned: list[Passage], shown: list[Passage]
    ) -> list[Event]:
        """The events, with each speech as it was really given."""
        before, after = ([p.speech for p in passages if p.speech] for passages in (planned, shown))
        given = {id(old): new for old, new in zip(before, after, strict=True)}
        return [given.get(id(event), event) for event in events]

    def _voice(
        self,
        passage: Passage,
        view: View,
        turns: list[Sequence[Event]],
        words: str,
        weightier: int,
        rank: int,
    ) -> str:
        """Time is kept back for each weightier line that is still to come."""
        speech = passage.speech
        assert speech
        last = self.ends - weightier * self.rule.first_sentence
        first = min(self._first_line_by or time.monotonic() + self.rule.first_sentence, last)
        heard: list[str] = []

        def noting(sentences: Iterator[str]) -> Iterator[str]:
            for sentence in sentences:
                heard.append(sentence)
                yield sentence

        brief = brief_for(view, speech.who, speech.mood, turns).of(speech, words)
        try:
            if sentences := self.voice.say(brief, first, last, unless_slow=rank == _OVERHEARD):
                self._first_line_by = None
                with closing(sentences):
                    self.screen.stream(replace(passage, kind="speech"), noting(sentences))
        except KeyboardInterrupt:
            self.interrupted = True
        return " ".join(heard)


def _ranks(passages: list[Passage], said: Said | None, in_council: bool) -> dict[int, int]:
    """How much each line that may be voiced matters, by its place. The answer matters most."""
    ranks, answered = {}, False
    for index, passage in enumerate(passages):
        if (speech := passage.speech) and speech.direction:
            reply = speech.to == PLAYER and not answered and (not said or said.to == speech.who)
            answered = answered or reply
            for_player = speech.to == PLAYER or in_council
            ranks[index] = _REPLY if reply else _TO_THE_PLAYER if for_player else _OVERHEARD
    return ranks
