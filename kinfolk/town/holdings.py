"""What a citizen has, and how it comes and goes. A market and a society count different things."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from kinfolk.story.schema.town import Brief

KINDS = {
    True: ("means", "influence", "satisfaction", "knowledge", "points"),
    False: ("food", "means", "influence", "knowledge"),
}
"""By whether it is a market, in the order that a blueprint names them."""

_COMFORTABLE = 10.0
_WAGE = 0.08
_HARVEST = 0.03
"""Of what is missing from a full larder, what a day puts back."""
_FORGETTING = 0.99
_MOST_POINTS = 5
"""More are no harder to walk away from."""


@dataclass(slots=True)
class Holdings:
    means: float = _COMFORTABLE
    """Money in a market, and goods in a society."""
    food: float = _COMFORTABLE
    influence: float = 0.0
    knowledge: float = 0.0
    """From 0 to 1. A market calls it information."""
    satisfaction: float = 0.5
    """From 0 to 1: how they have found it themselves, whatever others say."""
    points: int = 0

    @property
    def hunger(self) -> float:
        return max(0.0, 1 - 2 * self.food / _COMFORTABLE)

    @property
    def lock_in(self) -> float:
        """From 0 to 1: how much they would mind losing their loyalty points."""
        return min(self.points, _MOST_POINTS) / _MOST_POINTS

    def pass_a_day(self) -> None:
        self.means += _WAGE - 0.01 * self.means * (self.means > _COMFORTABLE)
        self.food += _HARVEST * (_COMFORTABLE - self.food)
        self.knowledge *= _FORGETTING

    def learn(self, share: float) -> None:
        self.knowledge += share * (1 - self.knowledge)

    def experience(self, own_view: float) -> None:
        self.satisfaction += 0.3 * (satisfaction_at(own_view) - self.satisfaction)

    def go_short(self) -> None:
        self.food *= 0.35
        self.means *= 0.85


def satisfaction_at(own_view: float) -> float:
    return max(0.0, min(1.0, 0.5 + own_view / 2))


def trade(one: Holdings, other: Holdings, edge: float) -> None:
    """Both gain, the first by `edge` more. Whoever has less food buys some of the other's."""
    bought = (other.food - one.food) / 4
    paid = max(-other.means, min(one.means, bought / 2))
    one.food, other.food = one.food + 2 * paid, other.food - 2 * paid
    one.means, other.means = one.means + 0.2 + edge - paid, other.means + 0.2 - edge + paid


def mean_holdings(blueprint: Brief, held: Sequence[Holdings]) -> dict[str, float]:
    """By the blueprint's names for them."""
    named = zip(blueprint.resources, KINDS[bool(blueprint.market)], strict=False)
    return {name: fmean(getattr(has, kind) for has in held) for name, kind in named}
