"""Trust: the one function that moves it, and what time does to it."""

from kinfolk.state.draft import Draft
from kinfolk.state.events import Change
from kinfolk.state.view import View
from kinfolk.story.labels import Label
from kinfolk.story.story import PLACES, PLAYER, couple

GRADUAL = ("decay", "neglect", "drift")
_EXACT = (*GRADUAL, "staged", "reconciliation")
"""These are never scaled by resentment or guard, and do not count as swings."""


def shift(
    draft: Draft, who: str, toward: str, amount: float, cause: str, detail: Label = ""
) -> float:
    """Move trust, record why, and return how far it really moved."""
    state, pair = draft.state, f"{who}.{toward}"
    is_live = draft.story.uses.trust and who not in state.fates
    if not is_live and cause not in ("story", "staged"):
        return 0.0
    if amount > 0 and cause not in _EXACT:
        amount *= 1 - draft.rules.relationships.hysteresis * draft.feeling(
            "resentment", who, toward
        )
        if pair in state.guarded:
            amount *= draft.rules.volatility.gains
    before = state.trust[pair]
    after = round(max(-1.0, min(1.0, before + amount)), PLACES) + 0.0
    delta = round(after - before, PLACES)
    if not delta:
        return 0.0
    state.trust[pair] = after
    draft.events.append(Change(who, toward, delta, cause, detail and draft.words(detail)))
    if toward == PLAYER:
        key = f"{who}.{cause}.{detail}"
        state.causes[key] = round(state.causes.get(key, 0.0) + delta, PLACES)
    elif delta < 0 and detail and cause == "conflict":
        key = f"{couple(who, toward)}.{detail}"
        state.grounds[key] = round(state.grounds.get(key, 0.0) - delta, PLACES)
    if cause not in _EXACT and draft.story.uses.trust:
        _note_swing(draft, pair, delta)
        if toward == PLAYER and delta < 0:
            hurt = recent_hurt(draft, who) - delta
            draft.update_bond(who, hurt=round(hurt, PLACES), hurt_at=draft.tick)
    return delta


def recent_hurt(view: View, who: str) -> float:
    """The trust that the player has lately lost by their own acts and not yet apologised for."""
    bond = view.state.bonds[who]
    return bond.hurt if view.tick - bond.hurt_at <= view.rules.courtesy.recent else 0.0


def _note_swing(draft: Draft, pair: str, delta: float) -> None:
    rule = draft.rules.volatility
    swings = (*_recent_swings(draft, pair), (draft.tick, delta))
    draft.state.swings[pair] = swings
    up = sum(amount for _, amount in swings if amount > 0)
    down = -sum(amount for _, amount in swings if amount < 0)
    if round(min(up, down), PLACES) > rule.swing:
        draft.state.guarded[pair] = draft.tick + rule.settles_after


def _recent_swings(draft: Draft, pair: str) -> tuple[tuple[int, float], ...]:
    horizon = draft.tick - draft.rules.volatility.within
    return tuple(swing for swing in draft.state.swings.get(pair, ()) if swing[0] > horizon)


def decay(draft: Draft) -> None:
    for who in draft.story.people:
        if draft.story.uses.decay and not draft.is_away(who):
            shift(draft, who, PLAYER, -draft.rules.bands.band(draft.trust(who)).decay, "decay")
        if draft.is_neglected(who):
            shift(draft, who, PLAYER, -draft.rules.neglect.loss, "neglect")


def drift(draft: Draft) -> None:
    """Trust between two characters returns toward where it began."""
    if not draft.story.uses.decay:
        return
    share = 1 - 0.5 ** (1 / draft.rules.relationships.drift_half_life)
    trust, resting = draft.state.trust, draft.story.resting_trust
    for pair in [pair for pair, start in resting.items() if trust[pair] != start]:
        who, toward = pair.split(".")
        shift(draft, who, toward, (resting[pair] - trust[pair]) * share, "drift")


def settle(draft: Draft) -> None:
    """Forget old swings, and drop each guard that has lasted its time."""
    state = draft.state
    state.swings = {pair: kept for pair in state.swings if (kept := _recent_swings(draft, pair))}
    state.guarded = {pair: until for pair, until in state.guarded.items() if until > draft.tick}
