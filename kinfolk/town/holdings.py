"""What a citizen has, and how it comes and goes. A market and a society count different things."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean

from kinfolk.quantities import clamp
from kinfolk.story.schema.town import Brief
from kinfolk.story.schema.town_numbers import HoldingNumbers

KINDS = {
    True: ("means", "influence", "satisfaction", "knowledge", "points"),
    False: ("food", "means", "influence", "knowledge"),
}
"""By whether it is a market, in the order that a blueprint names them."""


@dataclass(slots=True)
class Holdings:
    rule: HoldingNumbers
    means: float = field(init=False)
    """Money in a market, and goods in a society."""
    food: float = field(init=False)
    influence: float = 0.0
    knowledge: float = 0.0
    """From 0 to 1. A market calls it information."""
    satisfaction: float = 0.5
    """From 0 to 1: how they have found it themselves, whatever others say."""
    points: int = 0

    def __post_init__(self) -> None:
        self.means = self.food = self.rule.comfortable

    @property
    def hunger(self) -> float:
        enough = self.rule.hungry_below
        return 1 - self.food / enough if self.food < enough else 0.0

    @property
    def lock_in(self) -> float:
        """From 0 to 1: how much they would mind losing their loyalty points."""
        return min(self.points / self.rule.most_points, 1)

    def pass_a_day(self) -> None:
        rule = self.rule
        self.means += rule.wage - rule.upkeep * self.means * (self.means > rule.comfortable)
        self.food += rule.harvest * (rule.comfortable - self.food)
        self.knowledge *= rule.knowledge_keeps

    def learn(self, share: float) -> None:
        self.knowledge += share * (1 - self.knowledge)

    def experience(self, own_view: float) -> None:
        self.satisfaction += self.rule.experience * (satisfaction_at(own_view) - self.satisfaction)

    def go_short(self) -> None:
        self.food *= self.rule.shortage_leaves_food
        self.means *= self.rule.shortage_leaves_means


def satisfaction_at(own_view: float) -> float:
    return clamp(0.5 + own_view / 2, 0.0)


def trade(one: Holdings, other: Holdings, edge: float) -> None:
    """Both gain, the first by `edge` more. Whoever has less food buys some of the other's."""
    rate, gain = one.rule.food_for_one, one.rule.trade_gain
    wanted = (other.food - one.food) * one.rule.trade_food
    paid = clamp(wanted / rate, -other.means, one.means)
    one.food, other.food = one.food + rate * paid, other.food - rate * paid
    one.means, other.means = one.means + gain + edge - paid, other.means + gain - edge + paid


def mean_holdings(blueprint: Brief, held: Sequence[Holdings]) -> dict[str, float]:
    """By the blueprint's names for them."""
    named = zip(blueprint.resources, KINDS[bool(blueprint.market)], strict=False)
    return {name: fmean(getattr(has, kind) for has in held) for name, kind in named}
