"""The way back from broken trust, and its rising price."""

from collections.abc import Sequence
from typing import TypeVar

from kinfolk.mechanics.memory import revise
from kinfolk.mechanics.trust import shift
from kinfolk.state.draft import Draft, add_one
from kinfolk.state.view import View
from kinfolk.story.schema.people import Amends
from kinfolk.story.story import PLAYER

T = TypeVar("T")


def is_estranged(view: View, who: str, toward: str = PLAYER) -> bool:
    return view.story.uses.trust and view.trust(who, toward) < view.rules.bands.negative_below


def this_time(view: View, who: str, toward: str, prices: Sequence[T]) -> T:
    """The entry for the next reconciliation of this pair. The last serves for all later ones."""
    return prices[min(view.state.reconciliations.get(f"{who}.{toward}", 0), len(prices) - 1)]


def amends_due(view: View, who: str) -> Amends | None:
    written = view.story.people[who].amends
    return this_time(view, who, PLAYER, written) if written else None


def amends_task(view: View, who: str) -> str:
    amends = amends_due(view, who)
    return view.prose(amends.task) if amends else view.clause("amends_task", **view.naming(who))


def price_in_ticks(view: View, who: str, toward: str = PLAYER) -> int:
    return this_time(view, who, toward, view.rules.reconciliation.ticks)


def mediators(view: View, who: str) -> list[str]:
    return [other for other in view.cast() if view.story.people[other].mediates and other != who]


def reconcile(draft: Draft, who: str, toward: str = PLAYER) -> None:
    """Lift trust above zero, whatever their resentment or guard, and close the old accounts."""
    lift = draft.rules.reconciliation.lifts_to - draft.trust(who, toward)
    shift(draft, who, toward, max(0.0, lift), "reconciliation")
    add_one(draft.state.reconciliations, f"{who}.{toward}")
    for memory in draft.state.minds[who].memories:
        if memory.deed.actor == toward:
            revise(draft, who, memory.deed, raised=True)
    if toward == PLAYER:
        draft.update_bond(who, apologised=False, hurt=0.0, upset_until=-1)


def forget_terms(draft: Draft) -> None:
    """Amends that were named lapse once trust is back above zero by other means."""
    for who, bond in draft.state.bonds.items():
        if bond.apologised and not is_estranged(draft, who):
            draft.update_bond(who, apologised=False)
