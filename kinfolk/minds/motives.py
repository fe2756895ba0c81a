"""Deciding among options by what one feels, wants and fears. Knows nothing of rooms or trust."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Generic, Literal, NamedTuple, TypeVar

from kinfolk.state.records import Deed
from kinfolk.story.labels import Label

T = TypeVar("T")

_WEIGHT: Callable[["Motive"], float] = attrgetter("weight")


class Motive(NamedTuple):
    """One consideration for or against an option. `phrase` and `blanks` can put it into words."""

    facet: Literal["feel", "want", "fear"]
    weight: float
    phrase: str
    blanks: tuple[tuple[str, Label | Deed], ...] = ()
    private: bool = False


class Course(NamedTuple, Generic[T]):
    key: str
    plan: T
    motives: tuple[Motive, ...]
    cost: float = 0

    @property
    def appeal(self) -> float:
        return sum(map(_WEIGHT, self.motives)) - self.cost

    def best_motives(self, most: int = 3) -> list[Motive]:
        in_favour = (motive for motive in self.motives if motive.weight > 0.02)
        return sorted(in_favour, key=lambda motive: -motive.weight)[:most]


def decide(options: Iterable[Course[T]], whim: Callable[[str], float]) -> Course[T]:
    """The most appealing option, once a whim for each, drawn by its key, is added."""
    return max(options, key=lambda option: option.appeal + whim(option.key))
