"""mechanics/conversation.yaml: what talk costs, and the wordings that the game listens for."""

from typing import Annotated, Literal

from pydantic import Field

from kinfolk.story.schema.common import Lines, Model, Period, Share, Signed

Trait = Literal["honesty", "ambition", "empathy", "confrontational", "conformity"]
Refusal = Literal["refuses_distrust", "refuses_pride", "refuses_fear", "refuses_to_give"]


class Weighing(Model):
    needs: Annotated[float, Field(ge=-2, le=2)]
    traits: dict[Trait, Signed] = Field(default_factory=dict)
    moves: bool = True
    refusal: Refusal = "refuses_distrust"


class ConversationRules(Model):
    thread_lasts: Period
    wary_below: Signed
    requests: dict[str, Weighing]
    busy: Share
    obliges_for: Period
    apology_lands: Signed
    apology_nature: Share
    steadied: Share
    quarrel_from: Share
    warning: Share
    cues: dict[str, Lines]
