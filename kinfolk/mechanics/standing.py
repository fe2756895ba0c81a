"""How each voter came out of a chapter, by five measures and by their own."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from kinfolk.state.draft import Draft
from kinfolk.state.records import Standing
from kinfolk.state.view import View
from kinfolk.story.schema import rules


@dataclass(frozen=True, slots=True)
class Showing:
    """What one voter has to show for a chapter."""

    name: str
    money: float = 0
    reputation: float = 0
    alliances: int = 0
    allies: int = 0
    mean_trust: float = 0
    behaviours: Collection[str] = ()
    proved_right: int = 0


def _has(outcome: str, word: str) -> bool:
    """Longer forms count too, so that "invest" finds "investment"."""
    return re.search(rf"\b{re.escape(word)}", outcome, re.IGNORECASE) is not None


def measure(rule: rules.StandingRules, showing: Showing, outcome: str) -> Standing:
    kinds = tuple(dict.fromkeys(showing.behaviours))
    points = [rule.behaviours[kind] for kind in kinds if kind in rule.behaviours]
    bonuses = [b.points for b in rule.financial if any(_has(outcome, word) for word in b.words)]
    named = len(re.findall(rf"(?<!\w){re.escape(showing.name)}(?!\w)", outcome))
    hopes = sum(_has(outcome, word) for word in rule.hopeful.words)
    social = showing.alliances * rule.per_alliance + showing.mean_trust * rule.per_trust
    influence = sum(p.influence for p in points) + named * rule.per_naming
    return Standing(
        financial_returns=round(showing.money * rule.per_dollar + sum(bonuses), 9),
        social_capital=round(social + sum(p.social_capital for p in points), 9),
        influence=round(min(rule.most_influence, influence), 9),
        future_opportunities=hopes * rule.hopeful.points + showing.allies * rule.per_ally,
        reputation=showing.reputation,
        proved_right=float(showing.proved_right),
        behaviours=kinds,
    )


def work_out_standing(draft: Draft, outcome: str) -> None:
    """A voter is behind if they are below the others' mean on their own measure."""
    seats = draft.story.seats
    found = {who: measure(draft.rules.standing, _showing(draft, who), outcome) for who in seats}
    for who, seat in seats.items():
        scores = [getattr(standing, seat.measure) for standing in found.values()]
        behind = getattr(found[who], seat.measure) < sum(scores) / len(scores) - 1e-9
        draft.state.standing[who] = replace(found[who], behind=behind)


def _showing(view: View, who: str) -> Showing:
    state, others = view.state, [other for other in view.story.seats if other != who]
    alliances = [state.today.get(f"alliance.{who}.{other}", 0) for other in others]
    return Showing(
        name=view.story.name(who),
        money=state.resources[f"money.{who}"],
        reputation=state.resources[f"reputation.{who}"],
        alliances=sum(alliances),
        allies=sum(map(bool, alliances)),
        mean_trust=sum(view.trust(who, other) for other in others) / max(1, len(others)),
        behaviours=[k.split(".")[2] for k in state.today if k.startswith(f"behaviour.{who}.")],
        proved_right=state.counts.get(f"right.{who}", 0),
    )


def most_influential(view: View) -> str:
    """Reputation settles a tie. Before there is any standing, the first seat leads."""
    standing = view.state.standing
    return max(
        view.story.seats,
        key=lambda who: (
            (standing[who].influence, standing[who].reputation) if who in standing else (0, 0)
        ),
    )
