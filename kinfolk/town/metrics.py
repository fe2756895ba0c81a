"""The ten metrics: pushed by each action, and pulled toward what the citizens now hold."""

from collections.abc import Sequence

from kinfolk.quantities import clamp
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
                values[metric] = clamp(values[metric] + amount * self._scale, 0.0)

    def pull(self) -> None:
        values, pull = self.values, self.rules.pull
        for metric, rest in self._resting().items():
            values[metric] += pull * (clamp(rest, 0.0) - values[metric])

    def shares(self) -> dict[str, float]:
        statuses = [citizen.status for citizen in self.members]
        return {s: statuses.count(s) / len(statuses) for s in ("adopted", "neutral", "rejected")}

    def _resting(self) -> dict[str, float]:
        """The stock ones keep clear of 0 and 1, to leave room for what the citizens then do."""
        rest, count = self.rules.resting, len(self.members)
        friendless, comfortable = rest.trust_friendless, self.rules.holdings.comfortable
        opinion = squares = sore = means = trust = burden = 0.0
        for citizen in self.members:
            held = citizen.opinion
            opinion += held
            squares += held * held
            sore -= held if held < 0 else 0
            means += citizen.has.means * (1 - citizen.has.hunger)
            burden += citizen.views.get("burden", 0)
            trust += sum(citizen.ties.values()) / len(citizen.ties) if citizen.ties else friendless
        opinion, sore, shares = opinion / count, sore / count, self.shares()
        spread = max(0.0, squares / count - opinion * opinion) ** 0.5
        adopted, rejected, means = shares["adopted"], shares["rejected"], max(0.0, means / count)
        freedom = rest.freedom + rest.freedom_burden * burden / count
        social = {
            "stability": rest.stability
            + rest.stability_opinion * opinion
            + rest.stability_rejected * rejected,
            "prosperity": rest.prosperity + rest.prosperity_wealth * means / (means + comfortable),
            "trust": rest.trust + rest.trust_friendship * trust / count,
            "freedom": clamp(freedom, rest.freedom_least, rest.freedom_most),
            "conflict": rest.conflict
            + rest.conflict_division * spread
            + rest.conflict_soreness * sore,
        }
        if not self.market:
            return social
        intent = rest.purchase_intent + rest.purchase_intent_opinion * opinion
        return social | {
            "brand_sentiment": rest.brand_sentiment + rest.brand_sentiment_opinion * opinion,
            "purchase_intent": intent * (1 + rest.purchase_intent_rejected * rejected),
            "word_of_mouth": rest.word_of_mouth + rest.word_of_mouth_strength * squares / count,
            "churn_risk": rest.churn_risk
            + rest.churn_risk_soreness * sore
            + rest.churn_risk_rejected * rejected,
            "adoption_rate": rest.adoption_rate + rest.adoption_rate_adopted * adopted,
        }
