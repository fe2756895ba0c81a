"""A citizen, and what they make of a change when left to themselves."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kinfolk.chance import Dice
from kinfolk.quantities import clamp
from kinfolk.state.records import Mind
from kinfolk.story.schema.town import TRAITS, Brief, Shift, TownRules
from kinfolk.story.schema.town_numbers import OpinionNumbers, TalkNumbers
from kinfolk.town.holdings import Holdings, satisfaction_at

Status = Literal["neutral", "adopted", "rejected"]

_MIDDLING = (0.5, 0.5)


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
    has: Holdings
    rule: OpinionNumbers
    exposure: float = 1.0
    """How much of the change falls on them."""
    ties: dict[int, float] = field(default_factory=dict)
    """Their trust in each of their friends."""
    views: dict[str, float] = field(default_factory=dict)
    """What the change is to them, by driver. Empty until they hear of it."""
    sway: float = 0.0
    """How far others have moved them."""
    opinion: float = 0.0
    status: Status = "neutral"
    group: str = ""
    last_did: dict[str, int] = field(default_factory=dict)
    mind: Mind = field(default_factory=Mind)

    @property
    def own_view(self) -> float:
        return self.habit + sum(self.views.values())

    def reconsider(self) -> None:
        self.opinion = clamp(self.own_view + self.sway)

    @property
    def driver(self) -> str:
        """What most accounts for their opinion. A change is news, so it outweighs old habit."""
        sign = 1 if self.opinion >= 0 else -1
        weights = self.views | {
            "habit": self.habit * self.rule.habit_as_reason,
            "others": self.sway,
        }
        return max(weights, key=lambda driver: sign * weights[driver])


def populate(blueprint: Brief, rules: TownRules, seed: int) -> list[Citizen]:
    ranges = {s.name: rules.usual_traits | s.traits for s in blueprint.target_segments}
    exposures = {s.name: s.exposure for s in blueprint.target_segments if s.exposure is not None}
    places, rule, citizens = list(blueprint.places), rules.opinion, []
    for number, sketch in enumerate(blueprint.citizens):
        dice = Dice(seed, -1, number)
        spans = (ranges[sketch.segment].get(trait, _MIDDLING) for trait in TRAITS)
        drawn = CitizenTraits(*(low + (high - low) * dice() for low, high in spans))
        traits = drawn._replace(**sketch.traits)
        bond = (
            rule.habit_loyalty * traits.brand_loyalty
            if blueprint.market
            else rule.habit_conformity * traits.conformity
        )
        habit = bond + rule.habit_spread * (dice() - 0.5) + rule.habit
        has, place = (
            Holdings(rules.holdings, satisfaction=satisfaction_at(habit)),
            dice.pick(places),
        )
        citizens.append(
            Citizen(number, sketch.name, sketch.segment, traits, habit, place, has, rule)
        )
        citizens[-1].exposure = exposures.get(sketch.segment, 1.0)
        citizens[-1].reconsider()
    for one, other, trust in _friendships(len(citizens), rules.talk, seed):
        citizens[one].ties[other] = citizens[other].ties[one] = trust
    return citizens


def _friendships(count: int, rule: TalkNumbers, seed: int) -> Iterator[tuple[int, int, float]]:
    """One with someone next in the list, who is of the same segment, and one with anyone."""
    for one in range(count):
        dice = Dice(seed, -2, one)
        for reach in (rule.neighbours, count):
            other = (one + 1 + int(dice() * reach)) % count
            if other != one:
                yield one, other, clamp(rule.friend_trust + rule.friend_trust_spread * dice())


def views_of(citizen: Citizen, change: Shift, stake: float, share: float) -> dict[str, float]:
    """`share` is how much of the change has come in so far."""
    traits, rule = citizen.traits, citizen.rule
    loyalty, thrift = traits.brand_loyalty, traits.price_sensitivity
    way = rule.price_rise if change.price > 0 else -rule.price_cut
    price = abs(change.price) ** rule.price_curve * way
    burden = sum(
        -abs(weight) * ((value if weight > 0 else 1 - value) - rule.burden_felt_above) * rule.burden
        for trait, weight in change.burdens.items()
        for value in [getattr(traits, trait)]
    )
    taste = traits.novelty_seeking - rule.novelty_pleases_above
    own = {
        "price": -price * (rule.price_anyone + rule.price_sensitivity * thrift),
        "quality": change.quality * rule.quality,
        # The more they rely on a thing, the more it matters whether it still suits them.
        "stake": stake * (rule.stake_anyone + loyalty),
        "novelty": change.novelty * taste * rule.novelty,
        "identity": -change.identity * (rule.identity_anyone + rule.identity_loyalty * loyalty),
        "burden": burden,
    }
    own = {driver: view * (driver == "stake" or citizen.exposure) for driver, view in own.items()}
    softened = rule.old_option_leaves if change.keep_old else 1
    softened *= rule.gradual_leaves if change.gradual else 1
    heed = rule.publicity_anyone + rule.publicity_social_proof * traits.social_proof
    outside = {
        "rival": -change.rival * (rule.rival_anyone + thrift) * (1 - loyalty),
        "publicity": change.publicity * heed,
    }
    return {k: v * share * (softened if v < 0 else 1) for k, v in own.items()} | outside
