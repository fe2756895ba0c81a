"""Mending trust in the player: an apology, amends, or a go-between."""

from collections.abc import Iterator

from kinfolk.actions.verb import Action, Refusal, Verb, is_here, with_each_person
from kinfolk.mechanics import reconciling
from kinfolk.mechanics.memory import revise
from kinfolk.mechanics.presence import attend_to, move
from kinfolk.mechanics.resources import spend_on_favour
from kinfolk.mechanics.speech import recite, speak
from kinfolk.mechanics.trust import recent_hurt, shift
from kinfolk.mechanics.witnessing import is_wrong, witness
from kinfolk.state.records import Deed
from kinfolk.state.stage import Stage, told
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER


def _apologise(stage: Stage, action: Action) -> None:
    """Everyone will hear an apology, whatever their mood: there is always a way back."""
    who = action.person
    attend_to(stage, who)
    hurt = recent_hurt(stage, who)
    stage.update_bond(who, hurt=0.0)
    shift(stage, who, PLAYER, hurt * stage.rules.courtesy.apology_returns, "apology")
    for memory in stage.state.minds[who].memories:
        if memory.deed.actor == PLAYER and is_wrong(stage, who, memory.deed):
            revise(stage, who, memory.deed, raised=True)
    if not reconciling.is_estranged(stage, who):
        speak(stage, who, "apology" if hurt else "needless_apology")
        return
    amends = reconciling.amends_due(stage, who)
    named_before = stage.state.bonds[who].apologised
    if named_before or not (amends and recite(stage, who, "terms", amends.ask)):
        speak(stage, who, "wants_amends")
    stage.update_bond(who, apologised=True)
    price = reconciling.duration(stage, reconciling.price_in_ticks(stage, who))
    stage.tell("amends_named", who, task=reconciling.amends_task(stage, who), time=price)


def owes_amends(view: View, who: str) -> bool:
    return view.state.bonds[who].apologised and reconciling.is_estranged(view, who)


def _check_amends(view: View, action: Action) -> Refusal:
    who = action.person
    if refusal := is_here(view, action):
        return refusal
    if not reconciling.is_estranged(view, who):
        return told(view, "no_amends_needed", who)
    return None if owes_amends(view, who) else told(view, "apologise_first", who)


def make_amends(stage: Stage, action: Action) -> Action | None:
    who = action.person
    amends = reconciling.amends_due(stage, who)
    attend_to(stage, who)
    stage.update_bond(who, pinned_until=stage.tick)
    if not action.spent:
        stage.show(amends.text) if amends else stage.tell("amends_scene", who)
        for worker in (PLAYER, who):
            move(stage, worker, amends.room if amends else stage.here, quietly=True)
    if action.spent + 1 < reconciling.price_in_ticks(stage, who):
        stage.absorbed = True
        return action
    recite(stage, who, "forgiveness", amends.say) if amends else speak(stage, who, "reconciled")
    _reconciled(stage, who)
    return None


def _reconciled(stage: Stage, who: str) -> None:
    reconciling.reconcile(stage, who)
    witness(stage, Deed("amends", PLAYER, who, tick=stage.tick))


def _check_intercede(view: View, action: Action) -> Refusal:
    mediator, who = action.person, action.other
    if refusal := is_here(view, action):
        return refusal
    if who == PLAYER:
        return told(view, "not_yourself")
    if not reconciling.is_estranged(view, who):
        return told(view, "no_amends_needed", who)
    if mediator not in reconciling.mediators(view, who):
        return told(view, "no_mediator", mediator)
    return None


def _intercede(stage: Stage, action: Action) -> Action | None:
    """The go-between spends their own credit, and thinks the less of the player for it."""
    mediator, who, rule = action.person, action.other, stage.rules.reconciliation
    friend = stage.story.name(who)
    attend_to(stage, mediator)
    if not action.spent:
        if not stage.confides(mediator) or not spend_on_favour(stage, mediator):
            speak(stage, mediator, "will_not_intercede", friend=friend)
            return None
        speak(stage, mediator, "will_intercede", friend=friend)
    stage.update_bond(mediator, pinned_until=stage.tick)
    if action.spent + 1 < rule.mediator_ticks:
        stage.absorbed = True
        return action
    move(stage, who, stage.here, quietly=True)
    attend_to(stage, who)
    stage.tell("interceded", mediator, other=friend)
    speak(stage, who, "reconciled")
    price = reconciling.this_time(stage, who, PLAYER, rule.mediator_price)
    shift(stage, mediator, PLAYER, -price, "interceding", friend)
    stage.update_bond(mediator, owed_thanks=True, hurt=0.0)
    _reconciled(stage, who)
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
