"""The voters' money, reputation and hours."""

from kinfolk.state.draft import Draft
from kinfolk.state.view import View
from kinfolk.story.schema.common import Effects
from kinfolk.story.schema.rules import Involvement


def add(draft: Draft, resource: str, who: str, amount: float) -> None:
    key = f"{resource}.{who}"
    draft.state.resources[key] = round(max(0.0, draft.state.resources[key] + amount), 9)


def involvement(rule: Involvement, mentions: int) -> float:
    least, most = rule.within
    return max(least, min(most, 1 + (mentions - rule.usual_mentions) * rule.per_mention))


def settle_chapter(draft: Draft, who: str, mentions: int) -> None:
    figures = draft.story.seats[who].each_chapter
    scale = involvement(draft.rules.standing.involvement, mentions)
    add(draft, "hours", who, -figures.hours * scale)
    add(draft, "money", who, figures.money * scale)
    add(draft, "reputation", who, figures.reputation * scale)


def can_afford(view: View, effects: Effects) -> bool:
    resources = view.state.resources
    purses = all(resources[f"money.{who}"] + cost >= 0 for who, cost in effects.money.items())
    return purses and (effects.fund >= 0 or resources["fund"] + effects.fund >= 0)


def has_a_fund(view: View) -> bool:
    return bool(view.story.world.fund or view.state.resources["fund"])


def has_time(view: View, who: str) -> bool:
    """Whether a favour would still leave them the hours that the chapter itself may take."""
    seat = view.story.seats.get(who)
    if seat is None:
        return True
    reserved = seat.each_chapter.hours * view.rules.standing.involvement.within[1]
    return view.state.resources[f"hours.{who}"] - view.rules.council.favour_hours >= reserved


def spend_on_favour(draft: Draft, who: str) -> bool:
    """Returns whether they had the hours."""
    if not has_time(draft, who):
        draft.tell("no_hours", who)
        return False
    if who in draft.story.seats and draft.chapter:
        add(draft, "hours", who, -draft.rules.council.favour_hours)
    return True


def in_money(currency: str, amount: float) -> str:
    """A sign goes before the figure, and a word after it."""
    figure = f"{abs(amount):,.0f}"
    sum_ = f"{figure} {currency}" if currency[-1:].isalpha() else f"{currency}{figure}"
    return "-" * (amount < 0) + sum_


def sum_of(view: View, amount: float) -> str:
    return in_money(view.story.world.currency, amount)
