"""A model's part in a what-if: filling in a blueprint piece by piece, and choosing for citizens."""

import json
import re
import time
from collections.abc import Callable, Mapping
from typing import Any

from kinfolk.story.schema.town import Brief, CitizenSketch, Segment, Shift, TownRules
from kinfolk.story.text import listed, one_line
from kinfolk.town.citizens import Citizen
from kinfolk.town.reading import archetype_of, blueprint_of, in_words
from kinfolk.town.society import EVERYONE, Society
from kinfolk.voice.address import VoiceError
from kinfolk.voice.pacing import PacedModel
from kinfolk.voice.picking import pick_fields
from kinfolk.voice.prompts import Message, Prefix, inert

_PATIENCE = 120
_CHOOSING_SECONDS = 30
_GIVE_UP_AFTER = 3
_MOST_SEGMENTS = 8

# A small model cannot put a number on anything, but can say which of a few sentences is true.
# Asked directly it says yes to everything, so it sees two judgements, and gives its reason first.
_EASE = {"harder": -0.35, "easier": 0.35}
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
_KINDS = {
    "loyal and set in their ways": "loyalist",
    "new, and led by others": "first_time_buyer",
    "keen on anything new": "enthusiast",
    "rich": "luxury_buyer",
    "short of money, and doubtful": "skeptic",
    "not very interested": "casual_observer",
}
_REASON = {"type": "string", "maxLength": 50}
_PHRASE = {"type": "string", "maxLength": 90}


class Drafter:
    """What the rules read for certain, such as a percentage, is kept. The model does the rest."""

    def __init__(
        self, model: PacedModel, brief: Brief, rules: TownRules, show: Callable[[str], None]
    ) -> None:
        self.model, self.brief, self.rules, self.show = model, brief, rules, show
        about = " ".join((brief.world_description, *brief.rules_or_context))
        change = f" The change: {brief.proposed_change}" * bool(brief.proposed_change)
        system = f"{inert(about, 1500)} {inert(change, 600)} Answer in JSON."
        self.prefix = Prefix(({"role": "system", "content": system},))

    def _ask(self, question: str, fields: Mapping[str, Any], pieces: int) -> dict[str, Any]:
        by = time.monotonic() + _PATIENCE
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
        if by_rules.market and change != by_rules.change:
            segments = (*map(self._stake, segments[:_MOST_SEGMENTS]), *segments[_MOST_SEGMENTS:])
        segments = tuple(map(self._segment, segments))
        filled = {"change": change, "target_segments": segments, "unread": unread} | self._setting(
            by_rules
        )
        drafted = blueprint_of(self.brief.model_copy(update=filled), self.rules)
        if self.brief.citizens:
            return drafted
        voices = {s.name: self._citizen(s) for s in drafted.target_segments[:_MOST_SEGMENTS]}
        citizens = tuple(c.model_copy(update=voices.get(c.segment, {})) for c in drafted.citizens)
        return drafted.model_copy(update={"citizens": citizens})

    def _change(self, by_rules: Brief) -> tuple[Shift, tuple[str, ...]]:
        change = by_rules.change or Shift()
        missed = tuple(words for words in by_rules.unread if not words.startswith("what sort"))
        if self.brief.change or not missed:
            return change, self.brief.unread
        if by_rules.market:
            ease = self._ease(" ".join(missed), "Its customers.")
            shift = None if ease is None else Shift(quality=ease / 2, novelty=0.2)
        else:
            shift = self._which("Who would find this hardest to live with?", _OF_A_SOCIETY)
        return (change.plus(shift), ()) if shift else (change, missed)

    def _ease(self, change: str, people: str) -> float | None:
        def question(change: str, people: str) -> Message:
            return {"role": "user", "content": inert(f"{change} Who: {people}", 900)}

        messages = [{"role": "system", "content": "Say how a change affects some people."}]
        for example, who, effect, life in _JUDGED:
            judgement = json.dumps({"effect": effect, "life": life})
            messages += [question(example, who), {"role": "assistant", "content": judgement}]
        fields = {"effect": _PHRASE, "life": {"enum": list(_EASE)}}
        by = time.monotonic() + _PATIENCE
        answer = pick_fields(self.model, [*messages, question(change, people)], fields, 70, by)
        return _EASE.get(str(answer.get("life")))

    def _stake(self, segment: Segment) -> Segment:
        """What a change that the rules could not read is to these people in particular."""
        ease = self._ease(self.brief.proposed_change, f"{segment.name}. {segment.description}")
        if ease is None or segment.stake:
            return segment
        self.show(f"{segment.name}: life is {next(k for k, v in _EASE.items() if v == ease)}.")
        return segment.model_copy(update={"stake": ease})

    def _segment(self, segment: Segment) -> Segment:
        if segment.traits or archetype_of(segment, self.rules):
            return segment
        kind = self._which(f"{segment.name}: {segment.description} What are they like?", _KINDS)
        if kind not in self.rules.segments:
            return segment
        self.show(f"{segment.name}: most like the {kind.replace('_', ' ')}.")
        return segment.model_copy(update={"traits": self.rules.segments[kind].traits})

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


class Minds:
    """A Chooser for citizens. A model that keeps failing is given up on."""

    def __init__(self, model: PacedModel) -> None:
        self.model, self.failures = model, 0

    @property
    def has_given_up(self) -> bool:
        return self.failures >= _GIVE_UP_AFTER

    def __call__(
        self, society: Society, citizen: Citizen, legal: list[str]
    ) -> tuple[str, str] | None:
        if self.has_given_up:
            return None
        blueprint, sketch = society.blueprint, society.blueprint.citizens[citizen.number]
        sentiment = society.metrics[EVERYONE].values[
            "brand_sentiment" if society.market else "stability"
        ]
        setting = (
            f"{blueprint.world_description} {' '.join(blueprint.rules_or_context)} "
            f"{blueprint.proposed_change}"
        )
        history = " ".join(
            f"On day {m.deed.tick} you chose to {m.deed.kind}." for m in citizen.mind.core
        )
        heard = " ".join(f'{m.source} said "{m.deed.about}"' for m in citizen.mind.working[-3:])
        question = (
            f"You are {citizen.name}, one of {citizen.segment}. {' '.join(sketch.beliefs)} "
            "The public "
            f"mood is {sentiment:.0%} good. {history} {heard}"
        )
        ask = (
            "In JSON: what you feel, want and fear, in a few words each, and your act, one of: "
            f"{', '.join(legal)}."
        )
        prefix = Prefix(({"role": "system", "content": inert(setting, 1500)},))
        fields = {
            **dict.fromkeys(("feel", "want", "fear"), _REASON),
            "act": {"enum": legal},
        }
        try:
            by = time.monotonic() + _CHOOSING_SECONDS
            answer = pick_fields(
                self.model, prefix.asking(f"{inert(question, 1200)} {ask}"), fields, 100, by
            )
        except (VoiceError, TimeoutError):
            answer = {}
        self.failures = 0 if answer.get("act") in legal else self.failures + 1
        reasons = "; ".join(
            one_line(str(answer.get(key, "")))[:50] for key in ("feel", "want", "fear")
        )
        return None if self.failures else (answer["act"], reasons)
