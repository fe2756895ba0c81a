"""How each voter is doing, and the fund: in plain words, or in figures."""

from collections.abc import Iterable

from kinfolk.council.resources import has_a_fund, incomes, resources_in_use
from kinfolk.council.standing import most_influential
from kinfolk.mechanics.fact_phrases import sum_of
from kinfolk.narration.newspaper import repute
from kinfolk.narration.passage import Passage, section
from kinfolk.state.view import View
from kinfolk.text.templates import capital, listed


def state_of_the_fund(view: View) -> str:
    return view.clause("fund_stands", fund=sum_of(view, view.state.fund)) * has_a_fund(view)


def in_words(view: View) -> list[Passage]:
    if not (view.story.seats and view.chapter):
        return in_figures(view)
    money = [
        view.fill(
            view.rules.wordings("income" if amount > 0 else "outgoing")[0],
            {"what": view.words(what), "sum": sum_of(view, abs(amount))},
        )
        for what, amount in incomes(view)
    ]
    leader = view.clause("speaks_first", **view.naming(most_influential(view)))
    return [
        *section("Standing", [_fortunes(view, who) for who in view.story.seats]),
        Passage("prose", " ".join((leader, state_of_the_fund(view), *money))),
        Passage("note", repute(view)),
        Passage("note", view.clause("for_figures", command="standing")),
    ]


def _fortunes(view: View, who: str) -> str:
    own, last = view.story.seats[who].measure, view.state.standing.get(who)
    measure = view.rules.standing.measures[own]
    how = "untried" if last is None else "behind" if last.behind else "ahead"
    wish = measure.wish or measure.name or own.replace("_", " ")
    terms = [view.story.terms[name] for name in view.state.terms]
    words = view.naming(who)
    told = [view.clause(f"standing_{how}", wish=wish, **words)]
    if won := [view.prose(term.name) for term in terms if term.to == who]:
        told.append(view.clause("standing_won", terms=listed(won), **words))
    if lost := [view.prose(term.name) for term in terms if term.loser == who]:
        told.append(view.clause("standing_lost", terms=listed(lost), **words))
    return " ".join(told)


def in_figures(view: View) -> list[Passage]:
    kinds = resources_in_use(view.story)
    rows = [_standing_of(view, who, kinds) for who in view.story.seats]
    if not (rows and view.chapter):
        return [Passage("prose", "Nobody here has a standing to keep up.")]
    framer = view.story.name(most_influential(view))
    lead = f"{state_of_the_fund(view)} {framer} frames the next motion.".strip()
    return [*section("Standing", rows), Passage("prose", lead), Passage("note", repute(view))]


def _standing_of(view: View, who: str, resources: Iterable[str]) -> str:
    held = holdings(view, who, resources)
    figures = f"{held}." * bool(held) + _scores(view, who)
    return f"{view.story.name(who)}: {figures.strip() or view.clause('no_standing_yet')}"


def holdings(view: View, who: str, resources: Iterable[str]) -> str:
    shown = []
    for name in resources:
        resource, amount = view.rules.council.resources[name], view.state.resources[f"{name}.{who}"]
        figure = sum_of(view, amount) if resource.is_money else f"{amount:.3g}"
        shown.append(view.fill(resource.shown, {"amount": figure}))
    return ", ".join(shown)


def _scores(view: View, who: str) -> str:
    if (last := view.state.standing.get(who)) is None:
        return ""
    measures, own = view.rules.standing.measures, view.story.seats[who].measure
    shown = [
        f"{measures[name].name} {score:.{measures[name].places}f}"
        for name, score in last.scores
        if name in measures and measures[name].name
    ]
    how = "Behind on {}, and so harder to move" if last.behind else "Doing well on {}"
    return (
        f" {capital(', '.join(shown))}. {how.format(measures[own].aim or own.replace('_', ' '))}."
    )
