"""Memory in three bounded tiers: what marked them, what is recent, and what they concluded."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from kinfolk.state.draft import Draft
from kinfolk.state.records import Belief, Deed, Memory, Mind
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER


def recall(view: View, who: str, deed: Deed) -> Memory | None:
    return next((m for m in view.state.minds[who].memories if m.deed == deed), None)


def vividness(view: View, memory: Memory) -> float:
    """A deed's weight, dimmed by the time since it was learned."""
    age = view.tick - memory.learned
    return float(
        view.rules.deeds[memory.deed.kind].weight * 0.5 ** (age / view.rules.memory.half_life)
    )


def remember(draft: Draft, who: str, memory: Memory) -> None:
    rule, kind = draft.rules.memory, draft.rules.deeds[memory.deed.kind]
    is_core = kind.private or (kind.weight >= rule.marks_at and memory.deed.target == who)
    room_for = rule.core if is_core else rule.working
    mind = draft.state.minds[who]
    draft.state.minds[who] = retain(mind, memory, is_core, room_for, partial(vividness, draft))


def retain(
    mind: Mind, memory: Memory, is_core: bool, room_for: int, strength: Callable[[Memory], float]
) -> Mind:
    """Anyone's mind with one more memory in a tier, and without the faintest if that is full."""
    tier = (*(mind.core if is_core else mind.working), memory)
    if len(tier) > room_for:
        kept = sorted(tier, key=strength, reverse=True)[:room_for]
        tier = tuple(sorted(kept, key=lambda memory: memory.learned))
    return (
        Mind(tier, mind.working, mind.beliefs) if is_core else Mind(mind.core, tier, mind.beliefs)
    )


def revise(draft: Draft, who: str, deed: Deed, raised: bool = False, shared: str = "") -> None:
    """Note that they have brought a deed up, or that someone else now knows of it."""

    def revised(memory: Memory) -> Memory:
        if memory.deed != deed:
            return memory
        knowers = (*memory.shared, shared) if shared not in ("", *memory.shared) else memory.shared
        return replace(memory, raised=memory.raised or raised, shared=knowers)

    mind = draft.state.minds[who]
    draft.state.minds[who] = replace(
        mind, core=tuple(map(revised, mind.core)), working=tuple(map(revised, mind.working))
    )


def reflect(draft: Draft) -> None:
    """Each night, old beliefs weaken and the day's memories add to them."""
    rule = draft.rules.memory
    for who in draft.story.people:
        mind = draft.state.minds[who]
        strengths = {(b.about, b.kind): b.strength * rule.belief_keeps for b in mind.beliefs}
        for memory in mind.memories:
            deed, kind = memory.deed, draft.rules.deeds[memory.deed.kind]
            about = deed.target if deed.actor == who and not kind.wrong else deed.actor
            mutual = deed.kind in ("conflict", "alliance")
            if mutual and who not in (deed.actor, deed.target):
                continue
            if (about == who) or (deed.actor == who and not mutual) or not kind.belief:
                continue
            if draft.tick - memory.learned < draft.story.world.clock.day:
                evidence = kind.weight * credence(draft, who, memory.source)
                strengths[about, kind.belief] = strengths.get((about, kind.belief), 0) + evidence
        held = [
            Belief(about, kind, round(strength, 6))
            for (about, kind), strength in strengths.items()
            if strength >= rule.belief_at
        ]
        held.sort(key=lambda belief: -belief.strength)
        draft.state.minds[who] = replace(mind, beliefs=tuple(held[: rule.beliefs]))


def credence(view: View, who: str, source: str) -> float:
    """How far they believe a thing: wholly if they saw it, else as far as they trust the teller."""
    return 1.0 if not source or who == PLAYER else max(0.0, view.trust(who, source))


def beliefs_about(view: View, who: str, other: str) -> list[Belief]:
    return [belief for belief in view.state.minds[who].beliefs if belief.about == other]
