"""The ten metrics: pushed by each action, and pulled toward what the citizens now hold."""

from collections.abc import Sequence

from kinfolk.story.schema.town import TownRules
from kinfolk.town.citizens import Citizen


class Metrics:
    """Those of one group of citizens: a segment, or everyone."""

    def __init__(self, rules: TownRules, members: Sequence[Citizen], market: bool) -> None:
        self.rules, self.members, self.market = rules, members, market
        self.values = dict(rules.starts)
        self._scale = rules.scale / len(members)

    def push(self, action: str) -> None:
        rules, values = self.rules, self.values
        for table in (rules.social_effects, rules.market_effects)[: 1 + self.market]:
            for metric, amount in table.get(action, {}).items():
                values[metric] = max(0.0, min(1.0, values[metric] + amount * self._scale))

    def pull(self) -> None:
        for metric, rest in self._resting().items():
            self.values[metric] += self.rules.pull * (rest - self.values[metric])

    def shares(self) -> dict[str, float]:
        statuses = [citizen.status for citizen in self.members]
        return {s: statuses.count(s) / len(statuses) for s in ("adopted", "neutral", "rejected")}

    def _resting(self) -> dict[str, float]:
        """These keep clear of 0 and 1, to leave room for what the citizens then do."""
        count = len(self.members)
        opinion = squares = sore = means = trust = burden = 0.0
        for citizen in self.members:
            held = citizen.opinion
            opinion += held
            squares += held * held
            sore -= held if held < 0 else 0
            means += citizen.has.means * (1 - citizen.has.hunger)
            burden += citizen.views.get("burden", 0)
            trust += sum(citizen.ties.values()) / len(citizen.ties) if citizen.ties else 0.5
        opinion, sore, shares = opinion / count, sore / count, self.shares()
        spread = max(0.0, squares / count - opinion * opinion) ** 0.5
        adopted, rejected, means = shares["adopted"], shares["rejected"], means / count
        social = {
            "stability": 0.55 + 0.2 * opinion - 0.2 * rejected,
            "prosperity": 0.1 + 0.7 * means / (means + 10),
            "trust": 0.1 + 0.7 * trust / count,
            "freedom": max(0.1, min(0.8, 0.45 + 0.6 * burden / count)),
            "conflict": 0.08 + 0.35 * spread + 0.2 * sore,
        }
        market = {
            "brand_sentiment": 0.5 + 0.35 * opinion,
            "purchase_intent": (0.5 + 0.3 * opinion) * (1 - 0.35 * rejected),
            "word_of_mouth": 0.04 + 0.15 * squares / count,
            "churn_risk": 0.18 + 0.35 * sore + 0.35 * rejected,
            "adoption_rate": 0.06 + 0.74 * adopted,
        }
        return social | market if self.market else social
