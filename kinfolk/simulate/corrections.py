"""The few plain answers that settle how a change is read."""

from math import copysign
from typing import Annotated, Literal

from pydantic import Field

from kinfolk.errors import KinfolkError, did_you_mean
from kinfolk.quantities import clamp
from kinfolk.simulate.change_summary import HARDLY, MORE, felt_by
from kinfolk.story.schema.common import Lines, Model
from kinfolk.story.schema.town import Brief, Segment, Shift
from kinfolk.town.change_names import called

Size = Literal["a little", "clearly", "a great deal"]
SIZES: dict[Size, float] = {"a little": 0.2, "clearly": 0.4, "a great deal": 0.7}
_EXPOSURES = {"most": 1.5, "hardly": 0.1, "contrary": 0.0, "": 1.0}
_AS_A_STAKE = 0.5
"""A stake moves opinion about twice as far as the same amount of quality does."""
_WAYS = {"better": 1, "worse": -1, "the same": 0}


class Correction(Model):
    life: Literal["better", "worse", "the same"]
    """Leaving the price aside."""
    by: Size = "clearly"
    price: Annotated[float, Field(ge=-1, le=10)] = 0
    most: Lines = ()
    """The segments that feel it most."""
    hardly: Lines = ()
    contrary: Lines = ()
    """The segments for which it is the other way round."""

    def group_of(self, segment: str) -> str:
        named = (way for way in _EXPOSURES if way and segment in getattr(self, way))
        return next(named, "")


def answers_of(blueprint: Brief) -> Correction:
    """Those that are nearest to the reading as it stands."""
    change, segments = blueprint.change or Shift(), blueprint.target_segments
    rest = change.model_copy(update={"price": 0}).worth
    contrary = [s.name for s in segments if s.stake * change.worth < 0]
    felt = {s.name: felt_by(s) for s in segments if s.name not in contrary}
    return Correction(
        life="better" if rest > 0 else "worse" if rest < 0 else "the same",
        by=min(SIZES, key=lambda size: abs(SIZES[size] - abs(rest))) if rest else "clearly",
        price=clamp(change.price, -1, 10),
        most=tuple(name for name in felt if felt[name] == MORE),
        hardly=tuple(name for name in felt if felt[name] == HARDLY),
        contrary=tuple(contrary),
    )


def corrected(blueprint: Brief, answers: Correction) -> Brief:
    """Where an answer agrees with the reading, the reading is kept, since it is the finer."""
    names = [segment.name for segment in blueprint.target_segments]
    for name in (*answers.most, *answers.hardly, *answers.contrary):
        if name not in names:
            raise KinfolkError(f"There is no segment called '{name}'.{did_you_mean(name, names)}")
    was, before = blueprint.change or Shift(), answers_of(blueprint)
    quality = _WAYS[answers.life] * SIZES[answers.by]
    if quality != _WAYS[before.life] * SIZES[before.by]:
        was = Shift(quality=quality, gradual=was.gradual, keep_old=was.keep_old)
    change = was.model_copy(update={"price": answers.price})

    def placed(segment: Segment) -> Segment:
        group = answers.group_of(segment.name)
        is_turned = group == "contrary" and segment.stake * change.worth > 0
        if group == before.group_of(segment.name) and not is_turned:
            return segment
        stake = (
            -copysign(SIZES[answers.by] * _AS_A_STAKE, change.worth) if group == "contrary" else 0
        )
        return segment.model_copy(update={"exposure": _EXPOSURES[group], "stake": stake})

    segments = tuple(map(placed, blueprint.target_segments))
    return with_change(blueprint, change).model_copy(update={"target_segments": segments})


def with_change(blueprint: Brief, change: Shift) -> Brief:
    """The whole of the change is now accounted for."""
    unread = tuple(words for words in blueprint.unread if words not in blueprint.proposed_change)
    name = called(blueprint, change, bool(blueprint.market))
    return blueprint.model_copy(update={"change": change, "called": name, "unread": unread})
