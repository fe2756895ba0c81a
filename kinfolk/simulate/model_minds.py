"""A model's picks for a what-if's citizens: what they do, and what they are being asked."""

import time

from kinfolk.chance import Dice
from kinfolk.llm.address import VoiceError
from kinfolk.llm.json_answers import pick_fields
from kinfolk.llm.messages import Prefix, inert, quoted
from kinfolk.llm.paced_model import PacedModel
from kinfolk.simulate.interviews import MEANINGS
from kinfolk.text.templates import listed, one_line
from kinfolk.town.citizens import Citizen
from kinfolk.town.society import EVERYONE, Society

_CHOOSING_SECONDS = 30
_GIVE_UP_AFTER = 3
_REASON = {"type": "string", "maxLength": 50}


def topic_by_model(model: PacedModel, question: str) -> str:
    """What an interviewer is asking about. The answer is still the citizen's own."""
    asked = (
        f"Someone asks a customer {quoted(question)}. Is that about {listed(list(MEANINGS), 'or')}?"
    )
    messages = Prefix(({"role": "system", "content": "Answer in JSON."},)).asking(asked)
    try:
        by = time.monotonic() + _CHOOSING_SECONDS
        answer = pick_fields(model, messages, {"about": {"enum": list(MEANINGS)}}, 25, by)
    except (VoiceError, TimeoutError):
        return ""
    return MEANINGS.get(str(answer.get("about")), "")


class ModelMinds:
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
        thought = society.words_of(citizen, Dice(society.seed, society.round, citizen.number))
        question = (
            f"You are {citizen.name}, {sketch.role or 'one of ' + citizen.segment}. "
            f"{' '.join(sketch.beliefs)} The public mood is {sentiment:.0%} good. {history} "
            f"{heard} "
            f"You think: {quoted(thought)}"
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
