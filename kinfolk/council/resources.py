"""The voters' resources, such as money, reputation and hours. The story says which there are."""

from kinfolk.mechanics.effects import add_resource
from kinfolk.state.draft import Draft
from kinfolk.state.state import VARIABLES
from kinfolk.state.view import View
from kinfolk.story.labels import Label, label
from kinfolk.story.schema.chapters import DEADLOCK
from kinfolk.story.schema.common import Effects
from kinfolk.story.schema.council_rules import Involvement
from kinfolk.story.story import Story


def involvement(rule: Involvement, mentions: int) -> float:
    least, most = rule.within
    return max(least, min(most, 1 + (mentions - rule.usual_mentions) * rule.per_mention))


def settle_chapter(draft: Draft, who: str, mentions: int) -> None:
    scale = involvement(draft.rules.standing.involvement, mentions)
    for name, figure in draft.story.seats[who].each_chapter.items():
        sign = -1 if draft.rules.council.resources[name].used_up else 1
        add_resource(draft, name, who, sign * figure * scale)


def refill(draft: Draft) -> None:
    for key, start in VARIABLES["resources"].at_start(draft.story).items():
        if draft.rules.council.resources[key.partition(".")[0]].used_up:
            draft.state.resources[key] = start


def can_afford(view: View, *all_of: Effects) -> bool:
    held, kinds = view.state.resources, view.rules.council.resources
    gains = (gain for effects in all_of for gain in effects.gains())
    purses = (held[f"{r}.{who}"] + cost for r, who, cost in gains if kinds[r].is_money)
    cost = sum(effects.fund for effects in all_of)
    return (cost >= 0 or view.state.fund + cost >= 0) and all(left >= 0 for left in purses)


def incomes(view: View) -> list[tuple[Label, float]]:
    """What each past decision brings in, or costs, between one chapter and the next."""
    found = []
    for name, entry in view.state.chronicle.items():
        if question := view.story.questions.get(name):
            outcome = question.options.get(entry.outcome, question.deadlock)
            what = (
                ("phrase", "a_deadlock")
                if entry.outcome == DEADLOCK
                else ("option", name, entry.outcome)
            )
            found += [(label(*what), outcome.income)] * bool(outcome.income)
    return found


def has_a_fund(view: View) -> bool:
    return bool(view.story.world.fund or view.state.fund)


def resources_in_use(story: Story) -> list[str]:
    """Those that a seat or an effect mentions. Every story inherits the stock ones regardless."""
    named = {name for seat in story.seats.values() for name in seat.starts | seat.each_chapter}
    named |= {name for effects in story.effects for name, _, _ in effects.gains()}
    return [name for name in story.rules.council.resources if name in named]
