"""Trust: the one function that moves it, and what time does to it."""

import hashlib
from functools import lru_cache

from kinfolk.state.events import Change
from kinfolk.state.stage import Stage
from kinfolk.story.schema.rules import Band, Rules
from kinfolk.story.story import PLAYER, Story

PLACES = 12
"""Trust is rounded, so that 0.503 less 0.003 lands on the edge of its band and not beside it."""

GRADUAL = ("decay", "neglect", "drift")
_EXACT = (*GRADUAL, "staged", "reconciliation")
"""These are never scaled by resentment or guard, and do not count as swings."""


@lru_cache(maxsize=4096)
def starting_trust(story: Story, who: str, toward: str) -> float:
    person, rule = story.people[who], story.rules.starting_trust
    if toward == PLAYER:
        return person.trust
    if toward in person.trusts:
        return person.trusts[toward]
    codes = person.code, story.people[toward].code
    if not all(codes):
        return rule.default
    byte = hashlib.md5("_".join(codes).encode(), usedforsecurity=False).digest()[0]
    low, high = rule.within
    return round(max(low, min(high, rule.default + (byte / 255 - 0.5) * rule.spread)), PLACES)


def band(rules: Rules, trust: float) -> Band:
    if trust > rules.bands.high_above:
        return rules.bands.high
    return rules.bands.negative if trust < rules.bands.negative_below else rules.bands.medium


def shift(
    stage: Stage, who: str, toward: str, amount: float, cause: str, detail: str = ""
) -> float:
    """Move trust, record why, and return how far it really moved."""
    state, pair = stage.state, f"{who}.{toward}"
    if amount > 0 and cause not in _EXACT:
        amount *= 1 - stage.rules.relationships.hysteresis * stage.feeling(
            "resentment", who, toward
        )
        if pair in state.guarded:
            amount *= stage.rules.volatility.gains
    before = state.trust[pair]
    after = round(max(-1.0, min(1.0, before + amount)), PLACES) + 0.0
    delta = round(after - before, PLACES)
    if not delta:
        return 0.0
    state.trust[pair] = after
    stage.events.append(Change(who, toward, delta, cause, detail))
    if toward == PLAYER:
        key = f"{who}.{cause}.{detail}"
        state.causes[key] = round(state.causes.get(key, 0.0) + delta, PLACES)
    if cause not in _EXACT:
        _note_swing(stage, pair, delta)
        if toward == PLAYER and delta < 0:
            hurt = recent_hurt(stage, who) - delta
            stage.update_bond(who, hurt=round(hurt, PLACES), hurt_at=stage.tick)
    return delta


def recent_hurt(stage: Stage, who: str) -> float:
    """The trust that the player has lately lost by their own acts and not yet apologised for."""
    bond = stage.state.bonds[who]
    return bond.hurt if stage.tick - bond.hurt_at <= stage.rules.courtesy.recent else 0.0


def _note_swing(stage: Stage, pair: str, delta: float) -> None:
    rule = stage.rules.volatility
    swings = (*_recent_swings(stage, pair), (stage.tick, delta))
    stage.state.swings[pair] = swings
    up = sum(amount for _, amount in swings if amount > 0)
    down = -sum(amount for _, amount in swings if amount < 0)
    if round(min(up, down), PLACES) > rule.swing:
        stage.state.guarded[pair] = stage.tick + rule.settles_after


def _recent_swings(stage: Stage, pair: str) -> tuple[tuple[int, float], ...]:
    horizon = stage.tick - stage.rules.volatility.within
    return tuple(swing for swing in stage.state.swings.get(pair, ()) if swing[0] > horizon)


def decay(stage: Stage) -> None:
    for who in stage.story.people:
        shift(stage, who, PLAYER, -band(stage.rules, stage.trust(who)).decay, "decay")
        if stage.is_neglected(who):
            shift(stage, who, PLAYER, -stage.rules.neglect.loss, "neglect")


def drift(stage: Stage) -> None:
    """Trust between two characters returns toward where it began."""
    share = 1 - 0.5 ** (1 / stage.rules.relationships.drift_half_life)
    for who, toward in stage.story.pairs:
        if toward != PLAYER:
            gap = starting_trust(stage.story, who, toward) - stage.trust(who, toward)
            if gap:
                shift(stage, who, toward, gap * share, "drift")


def settle(stage: Stage) -> None:
    """Forget old swings, and drop each guard that has lasted its time."""
    state = stage.state
    state.swings = {pair: kept for pair in state.swings if (kept := _recent_swings(stage, pair))}
    state.guarded = {pair: until for pair, until in state.guarded.items() if until > stage.tick}
