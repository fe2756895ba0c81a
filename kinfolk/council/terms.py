"""Offering a holdout their price, and what comes of it if the option passes."""

from collections.abc import Iterator

from kinfolk.actions.verb import Action, Refusal
from kinfolk.council import debate, holdouts, vote_score
from kinfolk.council.appeals import sway
from kinfolk.council.resources import can_afford
from kinfolk.council.vote_score import chapter_of, sitting_of
from kinfolk.mechanics import effects
from kinfolk.mechanics.encounters import deal
from kinfolk.mechanics.feelings import earn
from kinfolk.mechanics.lines import answer
from kinfolk.mechanics.presence import attend_to
from kinfolk.mechanics.scripts import perform
from kinfolk.state.draft import Draft, told
from kinfolk.state.events import Menu
from kinfolk.state.records import Minute, Promise
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.schema.chapters import Question
from kinfolk.story.schema.terms import Term
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import listed


def asked_for(view: View) -> dict[str, Term]:
    """The terms that would meet an objection to what is on the table, named or not."""
    tabled, found = sitting_of(view).tabled, dict[str, Term]()
    for who in view.story.seats if tabled else ():
        holdout = holdouts.holdout_of(view, who, tabled)
        if holdout and holdouts.is_holding_out(view, who, tabled):
            found |= {n: view.story.terms[n] for n in holdout.met_by if n in view.story.terms}
    return {name: term for name, term in found.items() if view.holds(term.when)}


def offers(view: View) -> Iterator[Action]:
    """Only a price that has been named is suggested. A player may still guess another."""
    tabled = sitting_of(view).tabled
    for name, term in asked_for(view).items():
        if holdouts.knows_price(view, term.to, tabled) and view.holds(term.suggested):
            yield Action("offer", term=name)


def in_a_menu(view: View, name: str) -> str:
    term = view.story.terms[name]
    words = {"term": view.prose(term.name), "cost": view.fill(term.cost, {}, sentence=False)}
    phrase = "menu_labelled" if term.label else "menu_promise" if term.owed else "menu_amend"
    entry = view.clause(phrase, label=view.prose(term.label), **view.naming(term.to), **words)
    if refused := refusal(view, term):
        return f"{entry}. {view.clause(f'menu_{refused}', **view.naming(term.to))}"
    turned = listed([view.story.name(who) for who in would_turn(view, term)])
    return f"{entry}. {view.clause('would_turn', names=turned)}" if turned else entry


def would_turn(view: View, term: Term) -> list[str]:
    """Those who are not against the option now, or need not stay so, and whom this would lose."""
    tabled, found = sitting_of(view).tabled, []
    for who, amount in term.by.items() if tabled else ():
        is_firm = holdouts.is_holding_out(view, who, tabled)
        now = view.rules.bargaining.satisfied if is_firm else vote_score.score(view, who, tabled)
        found += [who] * (now + amount < 0 <= now)
    return found


def check_offer(view: View, action: Action) -> Refusal:
    if not action.term:
        named = (a.term for a in offers(view) if action.person in ("", view.story.terms[a.term].to))
        entries = tuple((f"offer {name}", in_a_menu(view, name)) for name in named)
        return Menu(view.clause("which_terms"), entries) if entries else told(view, "no_terms")
    if (term := asked_for(view).get(action.term)) is None:
        return told(view, "no_such_terms")
    option = chapter_of(view).options[sitting_of(view).tabled]
    if not can_afford(view, option.then, term.then, *(t.then for t in offered(view).values())):
        return told(view, "terms_too_dear")
    return None


def offered(view: View) -> dict[str, Term]:
    tabled = sitting_of(view).tabled
    return {n: term for n, term in view.story.terms.items() if f"{tabled}.{n}" in view.state.offers}


def refusal(view: View, term: Term, offerer: str = PLAYER) -> str:
    """The kind of line with which they would turn it down, or nothing if they would take it."""
    rule, regard = view.rules.bargaining, view.regard(term.to, offerer)
    if regard < rule.deals_from:
        return "will_not_deal"
    fates = view.state.terms.items()
    was_let_down = any(f == "broken" and view.story.terms[n].to == term.to for n, f in fates)
    return (
        "will_not_take_word" if term.owed and (was_let_down or regard < rule.promises_from) else ""
    )


def offer(draft: Draft, action: Action) -> bool:
    """Returns whether it has used a move, which it has not if they will not deal."""
    name, tabled = action.term, sitting_of(draft).tabled
    term = draft.story.terms[name]
    attend_to(draft, term.to)
    words = {"term": draft.prose(term.name)}
    if not term.label:
        draft.tell_as("paraphrase", "you_undertake" if term.owed else "you_amend", term.to, **words)
    if refused := refusal(draft, term):
        answer(draft, term.to, refused)
        draft.tell("too_little_trust", term.to)
        return False
    debate.minute(draft, Minute(PLAYER, "offer", tabled, term.to))
    if PLAYER not in vote_score.backers(draft, tabled):
        debate.minute(draft, Minute(PLAYER, "back", tabled))
    perform(draft, term.script)
    draft.state.offers[f"{tabled}.{name}"] = True
    for who, amount in term.by.items():
        sway(draft, who, tabled, "terms", amount, label("term", name))
    debate.own_up_to_changes(draft, voting=False)
    return True


def enact(draft: Draft, question: Question, option: str) -> None:
    rule = draft.rules.bargaining
    for name, term in question.terms.items():
        if f"{option}.{name}" not in draft.state.offers:
            continue
        draft.state.terms[name] = "owed" if term.owed else "agreed"
        draft.show(term.text)
        effects.apply(draft, term.then)
        if term.loser:
            earn(draft, term.loser, PLAYER, "sacrificed", label("term", name))
            grade = min(rule.loser_grade, len(draft.rules.relationships.grades) - 1)
            deal(draft, "conflict", term.loser, term.to, grade, label("term", name))


def fall_due(draft: Draft) -> None:
    """What the player promised at the last council must be done before this one."""
    for name, fate in draft.state.terms.items():
        if fate == "owed":
            who = draft.story.terms[name].to
            task = label("task", who, name)
            draft.state.promises[f"{who}.need.{name}"] = Promise(who, task, draft.dusk, need=name)
            draft.tell("term_due", who, task=draft.words(task))
