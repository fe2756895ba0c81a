"""The trust crisis: raised by one broken trust, and cleared only when all are mended."""

from dataclasses import replace

from kinfolk.state.draft import Draft
from kinfolk.state.events import CrisisChanged
from kinfolk.state.view import View
from kinfolk.story.story import NOWHERE, PLAYER


def check_crisis(draft: Draft) -> None:
    rule, clock = draft.rules.crisis, draft.state.clock
    lowest = min(draft.state.trust.values(), default=0.0)
    if NOWHERE in draft.state.rooms.values():
        lowest = min((draft.trust(*pair) for pair in rifts(draft)), default=1.0)
    is_low = lowest < rule.below or (clock.crisis and lowest < rule.clears_at)
    crisis = is_low and draft.story.uses.crisis
    if crisis == clock.crisis:
        return
    draft.state.clock = replace(clock, crisis=crisis)
    draft.events.append(CrisisChanged(crisis))
    if not crisis:
        draft.tell_as("alarm", "crisis_cleared")
        return
    who, toward = rifts(draft)[0]
    if toward == PLAYER:
        draft.tell_as("alarm", "crisis_with_you", who)
    else:
        draft.tell_as("alarm", "crisis_between", who, other=draft.story.name(toward))


def rifts(view: View) -> list[tuple[str, str]]:
    """The pairs that are low enough to keep a crisis going, worst first."""
    low = [pair for pair in view.story.pairs if view.trust(*pair) < view.rules.crisis.clears_at]
    low = [pair for pair in low if not any(map(view.is_away, pair))]
    return sorted(low, key=lambda pair: view.trust(*pair))


def shuns(view: View, who: str, other: str) -> bool:
    """Whether `who` will not share a room with `other`."""
    if other == PLAYER:
        return not view.mood(who).stays and not view.state.bonds[who].apologised
    return view.trust(who, other) < _shunned_below(view)


def shunned_by(view: View, who: str) -> list[str]:
    trust, limit = view.state.trust, _shunned_below(view)
    others = [o for o, pair in view.story.others[who].items() if trust[pair] < limit]
    return [PLAYER] * shuns(view, who, PLAYER) + [other for other in others if other != PLAYER]


def _shunned_below(view: View) -> float:
    rules = view.rules
    return rules.crisis.shuns_below if view.state.clock.crisis else rules.minds.avoids_below
