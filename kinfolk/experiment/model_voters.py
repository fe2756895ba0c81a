"""A model choosing for the voters in council, and saying their lines in its own words."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from kinfolk.experiment.records import Data, record_of
from kinfolk.experiment.trials import Trial, story_under
from kinfolk.experiment.unplayed_game import ChapterPlayed, chapters_of
from kinfolk.llm.address import VoiceError
from kinfolk.llm.json_answers import pick_fields
from kinfolk.llm.messages import Prefix, inert
from kinfolk.llm.paced_model import PacedModel
from kinfolk.state.draft import Dilemma
from kinfolk.state.events import Chose, Event, Speech
from kinfolk.state.view import View
from kinfolk.text.templates import one_line
from kinfolk.voice import picks
from kinfolk.voice.line_brief import brief_for
from kinfolk.voice.retelling import faults

_PATIENCE, _GIVE_UP_AFTER, _PIECES = 180, 3, 70
_WORDED = ("position", "in_favour", "opposed", "still_opposed", "yields", "turns", "retort")


class ModelVoters:
    """A Chooser. A model that keeps failing is given up on, and the rules go on alone."""

    def __init__(self, model: PacedModel, tell: Callable[[str], None]) -> None:
        self.model, self.tell, self.failures = model, tell, 0
        self.choices: list[Data] = []

    @property
    def has_given_up(self) -> bool:
        return self.failures >= _GIVE_UP_AFTER

    def play(self, trial: Trial, chapters: int | None) -> Data:
        condition, seed = trial
        self.choices = []
        played = islice(chapters_of(story_under(condition), seed, self), chapters)
        return record_of(seed, [*map(self._spoken, played)]) | {"choices": self.choices}

    def __call__(self, view: View, dilemma: Dilemma) -> Chose | None:
        if self.has_given_up:
            return None
        self.tell(f"chapter {view.day()}, {view.story.name(dilemma.who)} is choosing")
        brief, by = brief_for(view, dilemma.who, ()), time.monotonic() + _PATIENCE
        try:
            chose = picks.choice_of(self.model, brief, dilemma, (), by)
        except (VoiceError, TimeoutError):
            chose = None
        self.failures = 0 if chose else self.failures + 1
        if chose:
            by_rules = next(iter(dilemma.acts.values()))
            acts = {"chose": dilemma.acts[chose.key], "rules_chose": by_rules}
            reasons = {"feel": chose.feel, "want": chose.want, "fear": chose.fear}
            self.choices.append({"chapter": view.day(), "who": chose.who} | acts | reasons)
        return chose

    def _spoken(self, played: ChapterPlayed) -> ChapterPlayed:
        return played._replace(sittings=[[*self._said(played.view, s)] for s in played.sittings])

    def _said(self, view: View, events: list[Event]) -> Iterator[Event]:
        for event in events:
            is_wanted = isinstance(event, Speech) and event.line and event.act in _WORDED
            if (
                is_wanted
                and isinstance(event, Speech)
                and (line := self._in_own_words(view, event))
            ):
                yield replace(event, line=line, voiced=True, written=event.line)
            else:
                yield event

    def _in_own_words(self, view: View, speech: Speech) -> str:
        if self.has_given_up or speech.who not in view.story.people:
            return ""
        person = view.story.people[speech.who]
        self.tell(f"chapter {view.day()}, {person.name} is speaking")
        who = inert(f"You are {person.name}. {person.persona or person.sketch}", 700)
        task = "Say this again, changing only a few words. Keep its sense, and add nothing."
        request = f"{task}\n{inert(speech.line, 500)}\nAnswer in JSON."
        messages = Prefix(({"role": "system", "content": who},)).asking(request)
        try:
            by = time.monotonic() + _PATIENCE
            answer = pick_fields(self.model, messages, {"words": {"type": "string"}}, _PIECES, by)
        except (VoiceError, TimeoutError):
            self.failures += 1
            return ""
        self.failures = 0 if answer else self.failures
        line = one_line(str(answer.get("words", "")))
        return "" if line == speech.line or any(faults(line, speech.line, "")) else line
