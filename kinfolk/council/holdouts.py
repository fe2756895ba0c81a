"""Voters who will not have an option until their objection is met, and whether it has been."""

from kinfolk.state.view import View
from kinfolk.story.labels import Label, label
from kinfolk.story.schema.chapters import Question
from kinfolk.story.schema.terms import Holdout


def _written(view: View, who: str, option: str) -> tuple[Holdout, ...]:
    assert view.chapter
    return view.chapter.options[option].holdouts.get(who, ())


def holdout_of(view: View, who: str, option: str) -> Holdout | None:
    """Their objection, met or not."""
    return next((h for h in _written(view, who, option) if view.holds(h.when)), None)


def what_met_it(view: View, who: str, option: str) -> Label:
    """The term, the fact or the shame that has answered their objection, if anything has."""
    holdout, state = holdout_of(view, who, option), view.state
    for name in holdout.met_by if holdout else ():
        if f"{option}.{name}" in state.offers or _was_said(view, name):
            return label("term", name)
        if f"{who}.{option}.{name}" in state.heard:
            return label("fact", name)
    is_shamed = holdout and holdout.met_by and f"{who}.{option}.shamed." in state.sways
    return label("phrase", "having_no_standing", who) if is_shamed else ""


def _was_said(view: View, name: str) -> bool:
    """An amendment goes with its option, but words stand whatever is put on the table next."""
    term = view.story.terms.get(name)
    return bool(term and term.label) and any(key.endswith(f".{name}") for key in view.state.offers)


def is_holding_out(view: View, who: str, option: str) -> bool:
    return bool(holdout_of(view, who, option)) and not what_met_it(view, who, option)


def objection_label(view: View, who: str, question: Question, option: str) -> Label:
    holdout = holdout_of(view, who, option)
    assert holdout
    return label("objection", question.id, option, who, _written(view, who, option).index(holdout))


def knows_price(view: View, who: str, option: str) -> bool:
    return f"{who}.{option}" in view.state.prices
