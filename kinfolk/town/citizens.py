"""A citizen, and what they make of a change when left to themselves."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kinfolk.state.records import Mind
from kinfolk.story.schema.town import TRAITS, Brief, Shift
from kinfolk.town.dice import Dice
from kinfolk.town.holdings import Holdings, satisfaction_at

Status = Literal["neutral", "adopted", "rejected"]

_SOCIAL_RANGE = (0.2, 0.8)
_FRIENDS = 3


class CitizenTraits(NamedTuple):
    honesty: float = 0.5
    ambition: float = 0.5
    empathy: float = 0.5
    confrontational: float = 0.5
    conformity: float = 0.5
    brand_loyalty: float = 0.5
    price_sensitivity: float = 0.5
    social_proof: float = 0.5
    novelty_seeking: float = 0.5


@dataclass(slots=True, eq=False)
class Citizen:
    number: int
    name: str
    segment: str
    traits: CitizenTraits
    habit: float
    """What they thought before the change, from -1 to 1."""
    place: str
    ties: dict[int, float] = field(default_factory=dict)
    """Their trust in each of their friends."""
    views: dict[str, float] = field(default_factory=dict)
    """What the change is to them, by driver. Empty until they hear of it."""
    sway: float = 0.0
    """How far others have moved them."""
    opinion: float = 0.0
    status: Status = "neutral"
    has: Holdings = field(default_factory=Holdings)
    group: str = ""
    last_did: dict[str, int] = field(default_factory=dict)
    mind: Mind = field(default_factory=Mind)

    @property
    def own_view(self) -> float:
        return self.habit + sum(self.views.values())

    def reconsider(self) -> None:
        self.opinion = max(-1.0, min(1.0, self.own_view + self.sway))

    @property
    def driver(self) -> str:
        """What most accounts for their opinion. A change is news, so it outweighs old habit."""
        sign = 1 if self.opinion >= 0 else -1
        weights = self.views | {"habit": self.habit / 2, "others": self.sway}
        return max(weights, key=lambda driver: sign * weights[driver])


def populate(blueprint: Brief, seed: int) -> list[Citizen]:
    ranges = {segment.name: segment.traits for segment in blueprint.target_segments}
    places, citizens = list(blueprint.places), []
    for number, sketch in enumerate(blueprint.citizens):
        dice = Dice(seed, -1, number)
        spans = (
            ranges[sketch.segment].get(trait, _SOCIAL_RANGE if at < 5 else (0.5, 0.5))
            for at, trait in enumerate(TRAITS)
        )
        drawn = CitizenTraits(*(low + (high - low) * dice() for low, high in spans))
        traits = drawn._replace(**sketch.traits)
        bond = 0.5 * traits.brand_loyalty if blueprint.market else 0.25 * traits.conformity
        habit = bond + 0.5 * (dice() - 0.5) + 0.05
        citizens.append(
            Citizen(number, sketch.name, sketch.segment, traits, habit, dice.pick(places))
        )
        citizens[-1].has.satisfaction = satisfaction_at(habit)
        citizens[-1].reconsider()
    for one, other, trust in _friendships(len(citizens), seed):
        citizens[one].ties[other] = citizens[other].ties[one] = trust
    return citizens


def _friendships(count: int, seed: int) -> Iterator[tuple[int, int, float]]:
    """Mostly with those next in the list, who are of the same segment, and one with anyone."""
    for one in range(count):
        dice = Dice(seed, -2, one)
        for turn in range(_FRIENDS - 1):
            other = (one + 1 + int(dice() * (count if turn else 3))) % count
            if other != one:
                yield one, other, 0.35 + 0.4 * dice()


def views_of(traits: CitizenTraits, change: Shift, stake: float, share: float) -> dict[str, float]:
    """`share` is how much of the change has come in so far."""
    # The first few per cent are felt the most, and a rise more than a cut.
    price = abs(change.price) ** 0.7 * (0.85 if change.price > 0 else -0.7)
    burden = sum(
        -abs(weight) * ((value if weight > 0 else 1 - value) - 0.36) * 2
        for trait, weight in change.burdens.items()
        for value in [getattr(traits, trait)]
    )
    own = {
        "price": -price * (0.1 + 0.9 * traits.price_sensitivity),
        "quality": change.quality * 0.6,
        # The more they rely on a thing, the more it matters whether it still suits them.
        "stake": stake * (0.5 + traits.brand_loyalty),
        "novelty": change.novelty * (traits.novelty_seeking - 0.42) * 1.4,
        "identity": -change.identity * (0.15 + 0.9 * traits.brand_loyalty),
        "burden": burden,
    }
    softened = (0.45 if change.keep_old else 1) * (0.85 if change.gradual else 1)
    outside = {
        "rival": -change.rival * (0.15 + traits.price_sensitivity) * (1 - traits.brand_loyalty),
        "publicity": change.publicity * (0.2 + 0.55 * traits.social_proof),
    }
    return {k: v * share * (softened if v < 0 else 1) for k, v in own.items()} | outside
