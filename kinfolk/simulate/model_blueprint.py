"""A model filling in a what-if's blueprint, piece by piece."""

import re
import time
from collections.abc import Callable, Mapping
from math import copysign, log, tanh
from statistics import fmean
from typing import Any

from kinfolk.llm.address import VoiceError
from kinfolk.llm.json_answers import pick_fields
from kinfolk.llm.messages import Prefix, inert
from kinfolk.llm.paced_model import PacedModel
from kinfolk.simulate.change_summary import in_words
from kinfolk.simulate.corrections import SIZES, with_change
from kinfolk.simulate.stakes import PATIENCE, need, touched, welcome
from kinfolk.story.schema.town import Brief, CitizenSketch, Segment, Shift, TownRules
from kinfolk.text.templates import listed, one_line
from kinfolk.town.blueprint import archetype_of, blueprint_of

_MOST_SEGMENTS = 8
_NO_CHANGE = ("what sort of people '", "the resource '")
"""How the things begin that were not read, and are no part of the change."""

_UNSURE, _SURE = 0.25, 4.5
"""How far from even the model's log odds must be to read a change, and to overrule the rules."""
_SPREAD = 0.5
"""How far a segment's exposure moves from 1, for its log odds of feeling the change most."""
_OF_A_SOCIETY = {
    "the ambitious": Shift(burdens={"ambition": 0.7}),
    "the unambitious": Shift(burdens={"ambition": -0.7}),
    "free spirits": Shift(burdens={"conformity": -0.7}),
    "lovers of order": Shift(burdens={"conformity": 0.7}),
    "the gentle": Shift(burdens={"empathy": 0.7}),
    "the dishonest": Shift(burdens={"honesty": -0.7}),
    "the timid": Shift(burdens={"confrontational": -0.7}),
}
_NEEDS = {
    "brand_loyalty": "to go to the same place every time",
    "price_sensitivity": "low prices",
    "novelty_seeking": "the latest thing",
}
_EITHER_SIDE = 0.15
_PHRASE = {"type": "string", "maxLength": 90}


def blueprint_by_model(
    model: PacedModel, brief: Brief, rules: TownRules, show: Callable[[str], None]
) -> Brief:
    """By the rules alone, if the brief is already a blueprint or the model fails."""
    if not brief.citizens:
        show(f"{model.name} is reading the brief.")
        try:
            return Drafter(model, brief, rules, show).blueprint()
        except (VoiceError, TimeoutError) as error:
            why = str(error) or "it was too slow"
            show(f"The model failed ({why}), so the brief is read by rules alone.")
    return blueprint_of(brief, rules)


class Drafter:
    """What the rules have read is kept, unless the model is sure that they have it backwards."""

    def __init__(
        self, model: PacedModel, brief: Brief, rules: TownRules, show: Callable[[str], None]
    ) -> None:
        self.model, self.brief, self.rules, self.show = model, brief, rules, show
        # Told of the change, a small model makes it everybody's job and dearest wish.
        system = f"{inert(brief.world_description, 1500)} Answer in JSON."
        self.prefix = Prefix(({"role": "system", "content": system},))

    def _ask(self, question: str, fields: Mapping[str, Any], pieces: int) -> dict[str, Any]:
        by = time.monotonic() + PATIENCE
        return pick_fields(self.model, self.prefix.asking(inert(question, 900)), fields, pieces, by)

    def _which(self, question: str, answers: Mapping[str, Any]) -> Any:
        asked = f"{question} One of: {'; '.join(answers)}."
        return answers.get(
            str(self._ask(asked, {"answer": {"enum": list(answers)}}, 30).get("answer"))
        )

    def reading(self) -> Brief:
        """The brief with all that bears on the figures. Raises VoiceError or TimeoutError."""
        by_rules = blueprint_of(self.brief, self.rules)
        read = self._laws(by_rules) if not self.brief.proposed_change else self._change(by_rules)
        change = read.change or Shift()
        self.show(f"The change: {listed(in_words(change))}.")
        given = self.brief.target_segments
        if self.brief.proposed_change and not self.brief.change and change.worth:
            given = (*self._exposed(read, given[:_MOST_SEGMENTS]), *given[_MOST_SEGMENTS:])
        filled = {
            "change": change,
            "called": read.called,
            "target_segments": tuple(self._segment(s, bool(read.market)) for s in given),
            "unread": tuple(words for words in read.unread if not words.startswith(_NO_CHANGE)),
        }
        return self.brief.model_copy(update=filled)

    def blueprint(self) -> Brief:
        """With names for places, and a persona for each segment."""
        drafted = blueprint_of(self.reading().model_copy(update=self._setting()), self.rules)
        voices = {s.name: self._citizen(s) for s in drafted.target_segments[:_MOST_SEGMENTS]}
        citizens = tuple(c.model_copy(update=voices.get(c.segment, {})) for c in drafted.citizens)
        return drafted.model_copy(update={"citizens": citizens})

    def _change(self, by_rules: Brief) -> Brief:
        if self.brief.change or (by_rules.change and by_rules.change.rival):
            return by_rules
        leaning, read = welcome(self.model, by_rules), (by_rules.change or Shift()).worth
        if abs(leaning) < (_SURE if read else _UNSURE) or leaning * read > 0:
            return by_rules
        return with_change(by_rules, Shift(quality=copysign(SIZES["clearly"], leaning)))

    def _laws(self, by_rules: Brief) -> Brief:
        missed = [words for words in by_rules.unread if not words.startswith(_NO_CHANGE)]
        if self.brief.change or by_rules.market or not missed:
            return by_rules
        question = f"{inert('. '.join(missed), 600)}. Who would find that hardest to live with?"
        if not (shift := self._which(question, _OF_A_SOCIETY)):
            return by_rules
        change = (by_rules.change or Shift()).plus(shift)
        return by_rules.model_copy(update={"change": change, "unread": ()})

    def _exposed(self, read: Brief, segments: tuple[Segment, ...]) -> tuple[Segment, ...]:
        """What the change is to each of them in particular, unless the brief says so itself."""
        if len(segments) < 2 or any(s.stake or s.exposure is not None for s in segments):
            return segments
        by_rules = {segment.name: segment.exposure for segment in read.target_segments}
        odds = touched(self.model, read, segments, (read.change or Shift()).worth > 0)
        leanings = [n + log(by_rules.get(s.name) or 1) for s, n in zip(segments, odds, strict=True)]
        felt = [round(1 + tanh(_SPREAD * (n - fmean(leanings))), 2) for n in leanings]
        pairs = list(zip(segments, felt, strict=True))
        self.show(f"How much they feel it: {listed([f'{s.name} {n:.2f}' for s, n in pairs])}.")
        return tuple(segment.model_copy(update={"exposure": n}) for segment, n in pairs)

    def _segment(self, segment: Segment, market: bool) -> Segment:
        """Each trait is the odds that they need what it stands for, so doubt makes it middling."""
        is_judged = segment.traits or segment.exposure is not None
        if is_judged or archetype_of(segment, self.rules, market):
            return segment
        people = f"{segment.name}. {segment.description}"
        odds = {trait: need(self.model, people, thing) for trait, thing in _NEEDS.items()}
        read = [f"{trait.replace('_', ' ')} {value:.1f}" for trait, value in odds.items()]
        self.show(f"{segment.name}: {listed(read)}.")
        traits = {
            trait: (round(max(0, value - _EITHER_SIDE), 2), round(min(1, value + _EITHER_SIDE), 2))
            for trait, value in odds.items()
        }
        return segment.model_copy(update={"traits": traits})

    def _setting(self) -> dict[str, Any]:
        if self.brief.places:
            return {}
        question = (
            "Name, in a few words each, where people here buy things, where they meet friends, "
            "and one old quarrel."
        )
        answer = self._ask(question, dict.fromkeys(("buy", "meet", "quarrel"), _PHRASE), 90)
        buy, meet, quarrel = (_phrase(answer.get(key), 40) for key in ("buy", "meet", "quarrel"))
        places = {
            name: kind
            for name, kind in ((meet.lower(), "social"), (buy.lower(), "commerce"))
            if name
        }
        self.show(f"Places: {listed(list(places)) or 'the usual'}.")
        return {"places": places, "tensions": self.brief.tensions or (quarrel,) * bool(quarrel)}

    def _citizen(self, segment: Segment) -> dict[str, Any]:
        question = (
            f"Think of one of these people: {segment.name}. {segment.description} Give their job, "
            "a short thing that they often say, and what they want."
        )
        wish = {"type": "string", "pattern": '^to [^"]{5,70}$'}
        answer = self._ask(question, {"job": _PHRASE, "saying": _PHRASE, "wants": wish}, 90)
        job, saying, wants = (_phrase(answer.get(key), 89) for key in ("job", "saying", "wants"))
        if not (job and saying and wants):
            return {}
        sketch = CitizenSketch(
            name="-",
            segment="",
            role=job.lower(),
            beliefs=(saying + "." * saying[-1].isalnum(),),
            goals=(wants,),
        )
        self.show(f"{segment.name}: {sketch.role}, who wants {wants}.")
        return sketch.model_dump(include={"role", "beliefs", "goals"}) | {"by": "model"}


def _phrase(value: object, longest: int) -> str:
    """Nothing, if it was cut short or is not plain words."""
    text = one_line(value).strip(" .") if isinstance(value, str) else ""
    return text if len(text) <= longest and re.fullmatch(r"[\w ,'’!?&$%.-]+", text) else ""
