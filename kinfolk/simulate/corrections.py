"""The few plain answers that settle how a change is read."""

from typing import Annotated, Literal

from pydantic import Field

from kinfolk.errors import KinfolkError, did_you_mean
from kinfolk.story.schema.common import Lines, Model
from kinfolk.story.schema.town import Brief, Shift
from kinfolk.town.change_names import called

Size = Literal["a little", "clearly", "a great deal"]
SIZES: dict[Size, float] = {"a little": 0.2, "clearly": 0.4, "a great deal": 0.7}
_MOST, _HARDLY, _THE_REST = 1.5, 0.1, 0.8


class Correction(Model):
    life: Literal["better", "worse", "the same"]
    """Leaving the price aside."""
    by: Size = "clearly"
    price: Annotated[float, Field(ge=-1, le=10)] = 0
    most: Lines = ()
    """The segments that feel it most."""
    hardly: Lines = ()


def corrected(blueprint: Brief, answers: Correction) -> Brief:
    names = [segment.name for segment in blueprint.target_segments]
    for name in (*answers.most, *answers.hardly):
        if name not in names:
            raise KinfolkError(f"There is no segment called '{name}'.{did_you_mean(name, names)}")
    was = blueprint.change or Shift()
    way = {"better": 1, "worse": -1, "the same": 0}[answers.life]
    change = Shift(
        price=answers.price, quality=way * SIZES[answers.by], gradual=was.gradual,
        keep_old=was.keep_old,
    )  # fmt: skip
    felt = dict.fromkeys(names, _THE_REST if answers.most else 1.0)
    felt |= dict.fromkeys(answers.hardly, _HARDLY) | dict.fromkeys(answers.most, _MOST)
    segments = (s.model_copy(update={"exposure": felt[s.name]}) for s in blueprint.target_segments)
    return with_change(blueprint, change).model_copy(update={"target_segments": tuple(segments)})


def with_change(blueprint: Brief, change: Shift) -> Brief:
    """The whole of the change is now accounted for."""
    unread = tuple(words for words in blueprint.unread if words not in blueprint.proposed_change)
    name = called(blueprint, change, bool(blueprint.market))
    return blueprint.model_copy(update={"change": change, "called": name, "unread": unread})
