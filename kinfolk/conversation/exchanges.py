"""What talk costs. Several exchanges may share a tick, and many things are no exchange at all."""

from kinfolk.actions.reach import has_seen
from kinfolk.actions.talk import listens
from kinfolk.actions.verb import Action, Refusal, is_here
from kinfolk.mechanics.thread import engage
from kinfolk.state.draft import Draft, told
from kinfolk.state.view import View


def speaker_in(action: Action) -> str:
    return action.person or action.visitor


def is_in_earshot(view: View, action: Action) -> Refusal:
    if not action.visitor:
        return is_here(view, action)
    if view.is_present(action.visitor):
        return None
    is_known = has_seen(view, action.visitor)
    return told(view, "not_here", action.visitor) if is_known else told(view, "nobody_like_that")


def attends(draft: Draft, who: str) -> bool:
    """A visitor has no moods, and always does."""
    if who in draft.story.people:
        return listens(draft, who)
    engage(draft, who)
    draft.talking = True
    return True


def is_rebuffed(view: View, action: Action) -> bool:
    """A question put to someone who is in no mood for talk wastes a tick."""
    return bool(action.person) and not view.mood(action.person).talks


def fills_the_tick(view: View, action: Action) -> bool:
    """Whether one more exchange would."""
    is_full = view.state.exchanged + 1 >= view.story.world.clock.exchanges
    return is_full or is_rebuffed(view, action)


def count_exchange(draft: Draft) -> None:
    draft.state.exchanged += 1


def start_counting_again(draft: Draft) -> None:
    draft.state.exchanged = 0


def both_ways(*patterns: str) -> tuple[str, ...]:
    """Each pattern for a character, and again for a visitor."""
    return (*patterns, *(pattern.replace("{person}", "{visitor}") for pattern in patterns))
