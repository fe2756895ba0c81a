"""The trust crisis: raised by one broken trust, and cleared only when all are mended."""

from dataclasses import replace

from kinfolk.state.draft import Draft
from kinfolk.state.events import CrisisChanged
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER


def check_crisis(draft: Draft) -> None:
    rule, clock = draft.rules.crisis, draft.state.clock
    lowest = min(draft.state.trust.values(), default=0.0)
    crisis = lowest < rule.below or (clock.crisis and lowest < rule.clears_at)
    if crisis == clock.crisis:
        return
    draft.state.clock = replace(clock, crisis=crisis)
    draft.events.append(CrisisChanged(crisis))
    if not crisis:
        draft.tell("crisis_cleared")
        return
    who, toward = rifts(draft)[0]
    if toward == PLAYER:
        draft.tell("crisis_with_you", who)
    else:
        draft.tell("crisis_between", who, other=draft.story.name(toward))


def rifts(view: View) -> list[tuple[str, str]]:
    """The pairs that are low enough to keep a crisis going, worst first."""
    low = [pair for pair in view.story.pairs if view.trust(*pair) < view.rules.crisis.clears_at]
    return sorted(low, key=lambda pair: view.trust(*pair))


def shuns(view: View, who: str, other: str) -> bool:
    """Whether `who` will not share a room with `other`."""
    if other == PLAYER:
        return not view.mood(who).stays and not view.state.bonds[who].apologised
    crisis = view.state.clock.crisis
    limit = view.rules.crisis.shuns_below if crisis else view.rules.minds.avoids_below
    return view.trust(who, other) < limit
