"""What a favour costs a voter: a pledge, a bargain, or going between."""

from kinfolk.mechanics.effects import add_resource
from kinfolk.state.draft import Draft
from kinfolk.state.view import View


def has_time(view: View, who: str) -> bool:
    """Whether a favour would still leave them what the chapter itself may use up."""
    seat, rule = view.story.seats.get(who), view.rules.council
    if seat is None:
        return True
    used = seat.each_chapter.get(rule.favours_use, 0) * rule.resources[rule.favours_use].used_up
    reserved = used * view.rules.standing.involvement.within[1]
    return view.state.resources[f"{rule.favours_use}.{who}"] - rule.favour_hours >= reserved


def spend_on_favour(draft: Draft, who: str) -> bool:
    """Returns whether they could spare it."""
    if not has_time(draft, who):
        draft.tell("no_hours", who)
        return False
    if who in draft.story.seats and draft.chapter:
        rule = draft.rules.council
        add_resource(draft, rule.favours_use, who, -rule.favour_hours)
    return True
