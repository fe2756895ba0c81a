"""A model filling in a what-if's blueprint, piece by piece."""

import json
import re
import time
from collections.abc import Callable, Mapping
from typing import Any

from kinfolk.llm.address import VoiceError
from kinfolk.llm.json_answers import pick_fields
from kinfolk.llm.messages import Prefix, inert, taught
from kinfolk.llm.paced_model import PacedModel
from kinfolk.simulate.change_summary import in_words
from kinfolk.simulate.stakes import PATIENCE, need, stakes, takes_and_gives
from kinfolk.story.schema.town import Brief, CitizenSketch, Segment, Shift, TownRules
from kinfolk.text.templates import listed, one_line
from kinfolk.town.blueprint import archetype_of, blueprint_of

_MOST_SEGMENTS = 8
_NO_CHANGE = ("what sort of people '", "the resource '")
"""How the things begin that were not read, and are no part of the change."""

# A small model cannot put a number on anything, but can say which of a few sentences is true.
# Asked directly it says yes to everything, so it sees two judgements, and gives its reason first.
_EASE = {"harder": -0.175, "easier": 0.175}
_JUDGED = (
    (
        "The library stops opening at weekends.",
        "Parents. They work all week.",
        "They can no longer get there.",
        "harder",
    ),
    (
        "The bus starts running at night.",
        "Nurses. On late shifts.",
        "They can now ride home.",
        "easier",
    ),
)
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
    """What the rules read for certain, such as a percentage, is kept. The model does the rest."""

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

    def blueprint(self) -> Brief:
        """Raises VoiceError or TimeoutError."""
        by_rules = blueprint_of(self.brief, self.rules)
        change, unread = self._change(by_rules)
        self.show(f"The change: {listed(in_words(change))}.")
        segments = self.brief.target_segments
        if by_rules.market and not self.brief.change and (change.quality or change.novelty):
            segments = (*self._with_stakes(segments[:_MOST_SEGMENTS]), *segments[_MOST_SEGMENTS:])
        segments = tuple(self._segment(segment, bool(by_rules.market)) for segment in segments)
        filled = {"change": change, "target_segments": segments, "unread": unread} | self._setting(
            by_rules
        )
        drafted = blueprint_of(self.brief.model_copy(update=filled), self.rules)
        voices = {s.name: self._citizen(s) for s in drafted.target_segments[:_MOST_SEGMENTS]}
        citizens = tuple(c.model_copy(update=voices.get(c.segment, {})) for c in drafted.citizens)
        return drafted.model_copy(update={"citizens": citizens})

    def _change(self, by_rules: Brief) -> tuple[Shift, tuple[str, ...]]:
        change = by_rules.change or Shift()
        missed = tuple(words for words in by_rules.unread if not words.startswith(_NO_CHANGE))
        if self.brief.change or not missed:
            return change, self.brief.unread
        if by_rules.market:
            ease = self._ease(" ".join(missed))
            shift = None if ease is None else Shift(quality=ease, novelty=0.2)
        else:
            shift = self._which(
                f"{inert('. '.join(missed), 600)}. Who would find that hardest to live with?",
                _OF_A_SOCIETY,
            )
        return (change.plus(shift), ()) if shift else (change, missed)

    def _ease(self, change: str) -> float | None:
        examples = [
            (f"{example} Who: {who}", json.dumps({"effect": effect, "life": life}))
            for example, who, effect, life in _JUDGED
        ]
        task = "Say how a change affects some people."
        messages = taught(task, examples, f"{change} Who: Its customers.")
        fields = {"effect": _PHRASE, "life": {"enum": list(_EASE)}}
        answer = pick_fields(self.model, messages, fields, 70, time.monotonic() + PATIENCE)
        return _EASE.get(str(answer.get("life")))

    def _with_stakes(self, segments: tuple[Segment, ...]) -> tuple[Segment, ...]:
        """What the change is to each of them in particular, unless the brief says so itself."""
        if len(segments) < 2 or any(segment.stake for segment in segments):
            return segments
        takes, gives = takes_and_gives(self.model, self.brief.proposed_change)
        self.show(f"It takes away: {takes or 'nothing'}. It brings: {gives or 'nothing'}.")
        found = stakes(self.model, takes, gives, [f"{s.name}. {s.description}" for s in segments])
        pairs = list(zip(segments, found, strict=True))
        self.show(f"How it suits them: {listed([f'{s.name} {n:+.2f}' for s, n in pairs])}.")
        return tuple(segment.model_copy(update={"stake": stake}) for segment, stake in pairs)

    def _segment(self, segment: Segment, market: bool) -> Segment:
        """Each trait is the odds that they need what it stands for, so doubt makes it middling."""
        if segment.traits or archetype_of(segment, self.rules, market):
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

    def _setting(self, by_rules: Brief) -> dict[str, Any]:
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
        return sketch.model_dump(include={"role", "beliefs", "goals"})


def _phrase(value: object, longest: int) -> str:
    """Nothing, if it was cut short or is not plain words."""
    text = one_line(value).strip(" .") if isinstance(value, str) else ""
    return text if len(text) <= longest and re.fullmatch(r"[\w ,'’!?&$%.-]+", text) else ""
