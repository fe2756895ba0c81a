"""The voters' money, reputation and hours."""

from kinfolk.state.stage import Stage
from kinfolk.state.view import View
from kinfolk.story.schema.common import Effects
from kinfolk.story.schema.rules import Involvement


def add(stage: Stage, resource: str, who: str, amount: float) -> None:
    key = f"{resource}.{who}"
    stage.state.resources[key] = round(max(0.0, stage.state.resources[key] + amount), 9)


def involvement(rule: Involvement, mentions: int) -> float:
    least, most = rule.within
    return max(least, min(most, 1 + (mentions - rule.usual_mentions) * rule.per_mention))


def settle_chapter(stage: Stage, who: str, mentions: int) -> None:
    figures = stage.story.seats[who].each_chapter
    scale = involvement(stage.rules.standing.involvement, mentions)
    add(stage, "hours", who, -figures.hours * scale)
    add(stage, "money", who, figures.money * scale)
    add(stage, "reputation", who, figures.reputation * scale)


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


def spend_on_favour(stage: Stage, who: str) -> bool:
    """Returns whether they had the hours."""
    if not has_time(stage, who):
        stage.tell("no_hours", who)
        return False
    if who in stage.story.seats and stage.chapter:
        add(stage, "hours", who, -stage.rules.council.favour_hours)
    return True


def in_money(currency: str, amount: float) -> str:
    """A sign goes before the figure, and a word after it."""
    figure = f"{abs(amount):,.0f}"
    sum_ = f"{figure} {currency}" if currency[-1:].isalpha() else f"{currency}{figure}"
    return "-" * (amount < 0) + sum_


def sum_of(view: View, amount: float) -> str:
    return in_money(view.story.world.currency, amount)
