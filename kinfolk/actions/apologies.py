"""Mending trust in the player: an apology, amends, or a go-between."""

from collections.abc import Iterator

from kinfolk.actions.verb import Action, Refusal, Verb, can_be_fetched, is_here, with_each_person
from kinfolk.mechanics import reconciliation
from kinfolk.mechanics.fact_phrases import duration
from kinfolk.mechanics.favour_costs import spend_on_favour
from kinfolk.mechanics.lines import recite, speak
from kinfolk.mechanics.memory import revise
from kinfolk.mechanics.presence import attend_to, move
from kinfolk.mechanics.trust import recent_hurt, shift
from kinfolk.mechanics.witnesses import is_wrong, witness
from kinfolk.state.draft import Draft, told
from kinfolk.state.records import Deed
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.story import PLAYER


def is_owed_an_apology(view: View, who: str) -> bool:
    return bool(recent_hurt(view, who)) or reconciliation.is_estranged(view, who)


def _apologise(draft: Draft, action: Action) -> None:
    """Everyone will hear an apology, whatever their mood: there is always a way back."""
    who = action.person
    attend_to(draft, who)
    hurt = recent_hurt(draft, who)
    draft.update_bond(who, hurt=0.0)
    shift(draft, who, PLAYER, hurt * draft.rules.courtesy.apology_returns, "apology")
    for memory in draft.state.minds[who].memories:
        if memory.deed.actor == PLAYER and is_wrong(draft, who, memory.deed):
            revise(draft, who, memory.deed, raised=True)
    if not reconciliation.is_estranged(draft, who):
        speak(draft, who, "apology" if hurt else "needless_apology")
        return
    amends = reconciliation.amends_due(draft, who)
    named_before = draft.state.bonds[who].apologised
    if named_before or not (
        amends and recite(draft, who, "terms", _pool(draft, who, "terms"), amends.ask)
    ):
        speak(draft, who, "wants_amends")
    draft.update_bond(who, apologised=True)
    price = duration(draft, reconciliation.price_in_ticks(draft, who))
    draft.tell("amends_named", who, task=reconciliation.amends_task(draft, who), time=price)


def _pool(view: View, who: str, act: str) -> str:
    written = range(len(view.story.people[who].amends))
    return f"{act}:{reconciliation.this_time(view, who, PLAYER, written)}"


def owes_amends(view: View, who: str) -> bool:
    """In a story with no apologies, none is waited for."""
    is_named = view.state.bonds[who].apologised or not view.story.uses.courtesies
    return is_named and reconciliation.is_estranged(view, who)


def _check_amends(view: View, action: Action) -> Refusal:
    who = action.person
    if refusal := is_here(view, action):
        return refusal
    if not reconciliation.is_estranged(view, who):
        return told(view, "no_amends_needed", who)
    return None if owes_amends(view, who) else told(view, "apologise_first", who)


def make_amends(draft: Draft, action: Action) -> Action | None:
    who = action.person
    amends = reconciliation.amends_due(draft, who)
    attend_to(draft, who)
    draft.update_bond(who, pinned_until=draft.tick)
    if not action.spent:
        draft.show(amends.text) if amends else draft.tell("amends_scene", who)
        for worker in (PLAYER, who):
            move(draft, worker, amends.room if amends else draft.here, quietly=True)
    if action.spent + 1 < reconciliation.price_in_ticks(draft, who):
        draft.absorbed = True
        return action
    if amends:
        recite(draft, who, "forgiveness", _pool(draft, who, "forgiveness"), amends.say)
    else:
        speak(draft, who, "reconciled")
    _reconciled(draft, who)
    return None


def _reconciled(draft: Draft, who: str) -> None:
    reconciliation.reconcile(draft, who)
    witness(draft, Deed("amends", PLAYER, who, tick=draft.tick))


def _check_intercede(view: View, action: Action) -> Refusal:
    mediator, who = action.person, action.other
    if refusal := is_here(view, action):
        return refusal
    if who == PLAYER:
        return told(view, "not_yourself")
    if refusal := can_be_fetched(view, who):
        return refusal
    if not reconciliation.is_estranged(view, who):
        return told(view, "no_amends_needed", who)
    if mediator not in reconciliation.mediators(view, who):
        return told(view, "no_mediator", mediator)
    return None


def _intercede(draft: Draft, action: Action) -> Action | None:
    """The go-between spends their own credit, and thinks the less of the player for it."""
    mediator, who, rule = action.person, action.other, draft.rules.reconciliation
    friend = draft.story.name(who)
    attend_to(draft, mediator)
    if not action.spent:
        if not draft.confides(mediator) or not spend_on_favour(draft, mediator):
            speak(draft, mediator, "will_not_intercede", friend=friend)
            return None
        speak(draft, mediator, "will_intercede", friend=friend)
    draft.update_bond(mediator, pinned_until=draft.tick)
    if action.spent + 1 < rule.mediator_ticks:
        draft.absorbed = True
        return action
    move(draft, who, draft.here, quietly=True)
    attend_to(draft, who)
    draft.tell("interceded", mediator, other=friend)
    speak(draft, who, "reconciled")
    price = reconciliation.this_time(draft, who, PLAYER, rule.mediator_price)
    shift(draft, mediator, PLAYER, -price, "interceding", label("character", who))
    draft.update_bond(mediator, owed_thanks=True, hurt=0.0)
    _reconciled(draft, who)
    return None


def _intercessions(view: View) -> Iterator[Action]:
    for mediator in view.people_in(view.here):
        yield from (Action("intercede", person=mediator, other=who) for who in view.story.people)


VERBS = (
    Verb(
        name="apologise",
        patterns=(
            "apologise to {person}",
            "apologise|apologize|sorry [to] {person}",
            "say sorry [to] {person}",
            "tell {person} im|i [am] sorry",
            "say im|i [am] sorry to {person}",
            "ask {person} for forgiveness",
        ),
        help="Wins back part of a recent loss, once. Below zero, they name their price.",
        family="Mending",
        check=is_here,
        carry_out=_apologise,
        offers=with_each_person("apologise"),
    ),
    Verb(
        name="make amends",
        patterns=(
            "make amends to {person}",
            "make amends|up|peace [to|with] {person}",
            "reconcile [with] {person}",
        ),
        costly=True,
        help="After an apology, pay that price in time. Lifts their trust above zero.",
        family="Mending",
        check=_check_amends,
        carry_out=make_amends,
        offers=with_each_person("make amends"),
    ),
    Verb(
        name="intercede",
        patterns=(
            "ask {person} to speak to {other}",
            "ask {person} to speak|talk|mediate|intercede to|with {other}",
        ),
        costly=True,
        help="Have a go-between make your peace. It costs some of their own trust in you.",
        family="Mending",
        check=_check_intercede,
        carry_out=_intercede,
        offers=_intercessions,
    ),
)
