"""A model putting a what-if's facts into words. What fails the screen stays as the rules had it."""

import time
from collections.abc import Callable, Iterator
from functools import partial

from kinfolk.llm.address import VoiceError
from kinfolk.llm.json_answers import pick_fields
from kinfolk.llm.messages import Prefix, inert
from kinfolk.llm.paced_model import PacedModel
from kinfolk.reports.what_if_text import Data
from kinfolk.simulate.seeds import ProgressMeter
from kinfolk.simulate.stakes import PATIENCE, odds_on
from kinfolk.story.schema.town import Brief
from kinfolk.text.templates import listed, one_line
from kinfolk.text.words import sentences_in
from kinfolk.voice.retelling import faults

_MOST_QUOTES, _MOST_FORKS, _PIECES = 8, 4, 110
_NOTICEABLE = 0.015
_SHARES = ((0.9, "nearly all"), (0.6, "most"), (0.4, "about half"), (0.15, "some"), (0, "few"))
_DECIDED = 0.12
"""An opinion further than this from 0 must be heard in its wording."""


class Wording:
    def __init__(self, model: PacedModel, blueprint: Brief) -> None:
        self.model, self.blueprint, self.has_failed = model, blueprint, False
        context = " ".join((blueprint.world_description, *blueprint.rules_or_context))
        self.case = f"{inert(context, 900)} The change: {inert(blueprint.proposed_change, 600)}"
        self.refused: list[tuple[str, str]] = []
        """What the screen kept back, and why."""

    def word(self, report: Data, progress: ProgressMeter) -> None:
        jobs = list(self._jobs(report))
        for job in progress(jobs, "Wording", len(jobs)):
            job()
        report["worded_by"] = self.model.name

    def _jobs(self, report: Data) -> Iterator[Callable[[], None]]:
        for segment in list(report["segments"].values())[:_MOST_QUOTES]:
            if segment["first_words"]:
                yield partial(self._quote, segment["first_words"])
        if report["verdict"] is None:
            return
        # It is given no figures to retell, since it attaches them to the wrong things.
        left = "left" if report["market"] else "turned against it"
        felt = [
            f"{name} were {segment['first_feeling']} at first, and {_how_many(segment)} {left}."
            for name, segment in report["segments"].items()
        ]
        yield partial(self._retell, report, "narrative", felt[:4])
        for fork in report["forks"][:_MOST_FORKS]:
            gain = fork["opinion"] - report["opinion"]
            way = "much the same" if abs(gain) < _NOTICEABLE else "better" if gain > 0 else "worse"
            facts = [
                f"On day {fork['day']} there was a second step: {listed(fork['reading'])}.",
                f"Afterwards people thought {way} of it, and {_how_many(fork)} {left}.",
            ]
            yield partial(self._retell, fork, "story", facts)
        remedies = (line.partition(" would ") for line in report["advice"][1:])
        advised = [f"{remedy} would help." for remedy, helps, _ in remedies if helps]
        headline = f"The advice is: {sentences_in(report['summary'])[0].rstrip('.')}."
        yield partial(self._retell, report, "advice_in_brief", [headline, *advised[:2]])

    def _quote(self, quote: Data) -> None:
        if words := self.in_character(quote["name"], quote["words"], quote["opinion"]):
            quote |= {"words": words, "by": "model"}

    def _retell(self, part: Data, key: str, facts: list[str]) -> None:
        source = " ".join(facts)
        task = "Retell only these findings, in two plain sentences. Add nothing."
        if words := self._screened(f"{task}\n{inert(source, 1200)}", source, ""):
            part[key] = words

    def in_character(self, name: str, line: str, opinion: float) -> str:
        """A citizen's line in words of their own, or nothing."""
        sketch = next(citizen for citizen in self.blueprint.citizens if citizen.name == name)
        segment = next(s for s in self.blueprint.target_segments if s.name == sketch.segment)
        who = inert(f"{sketch.role or 'one'} of the {segment.name}. {segment.description}", 500)
        task = "Say this your own way, as 'I', and briefly. Keep its sense, and add no facts."
        words = self._screened(f"You are {who}\n{task}\n{inert(line, 600)}", line, who)
        if words and abs(opinion) > _DECIDED and self._is_pleased(words) != (opinion > 0):
            self.refused.append((words, "takes the other side"))
            return ""
        return words

    def _is_pleased(self, words: str) -> bool | None:
        asked = f'Someone says "{words}" Are they pleased or unhappy? Answer with one word.'
        try:
            odds = odds_on(self.model, self._prefix.asking(asked), "pleased", "unhappy")
        except (VoiceError, TimeoutError):
            return None
        return None if odds is None else odds > 0.5

    @property
    def _prefix(self) -> Prefix:
        return Prefix(({"role": "system", "content": self.case},))

    def _screened(self, request: str, source: str, background: str) -> str:
        if self.has_failed:
            return ""
        messages, by = (
            self._prefix.asking(f"{request}\nAnswer in JSON."),
            time.monotonic() + PATIENCE,
        )
        try:
            answer = pick_fields(self.model, messages, {"words": {"type": "string"}}, _PIECES, by)
        except (VoiceError, TimeoutError):
            self.has_failed = True
            return ""
        words = one_line(str(answer.get("words", "")))
        if why := next(faults(words, source, f"{self.case} {background}"), ""):
            self.refused.append((words, why))
            return ""
        return "" if words in source else words


def _how_many(group: Data) -> str:
    return next(words for least, words in _SHARES if group["shares"]["rejected"] >= least)
