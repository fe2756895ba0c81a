"""Stepping in between two other people: to make peace, or to take a side."""

from collections.abc import Iterator
from itertools import combinations

from kinfolk.actions.verb import Action, Refusal, Verb, can_be_fetched, is_here, with_each_person
from kinfolk.mechanics import reconciliation
from kinfolk.mechanics.encounters import close_encounter, deal, encounter_of
from kinfolk.mechanics.feelings import earn, is_tired_of
from kinfolk.mechanics.lines import speak
from kinfolk.mechanics.presence import attend_to, move
from kinfolk.mechanics.witnesses import witness
from kinfolk.state.draft import Draft, told
from kinfolk.state.records import Deed, Encounter
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.story import PLAYER


def _quarrel(view: View, *people: str) -> Encounter | None:
    """The quarrel going on here, if all these people are in it."""
    found = view.state.encounters.get(view.here)
    if (
        found
        and found.kind == "conflict"
        and all(encounter_of(view, w) is found for w in (found.first, found.second, *people))
    ):
        return found
    return None


def is_feud(view: View, one: str, other: str) -> bool:
    return reconciliation.is_estranged(view, one, other) or reconciliation.is_estranged(
        view, other, one
    )


def _is_cool(view: View, one: str, other: str) -> bool:
    lost = view.story.starting_trust(one, other) - view.trust(one, other)
    return lost > view.rules.relationships.conflict / 2


def _check_mediate(view: View, action: Action) -> Refusal:
    one, other = action.person, action.other
    if not one:
        return None if _quarrel(view) else told(view, "no_quarrel_here")
    if PLAYER in (one, other) or one == other:
        return told(view, "mediate_two")
    absent = [who for who in (one, other) if view.state.rooms[who] != view.here]
    if refusal := can_be_fetched(view, one) or can_be_fetched(view, other):
        return refusal
    # People in a feud will not share a room, so one of them is enough to start with.
    if len(absent) > is_feud(view, one, other):
        return told(view, "not_here", absent[0])
    if _quarrel(view, one, other) or is_feud(view, one, other) or _is_cool(view, one, other):
        return None
    return told(view, "no_quarrel", one, other=view.story.name(other))


def _mediate(draft: Draft, action: Action) -> Action | None:
    quarrel = _quarrel(draft, *filter(None, (action.person, action.other)))
    one, other = (quarrel.first, quarrel.second) if quarrel else (action.person, action.other)
    for who in (one, other):
        attend_to(draft, who)
    if action.spent or is_feud(draft, one, other):
        return _end_feud(draft, Action("mediate", one, other, spent=action.spent))
    rule, words = draft.rules.mediation, {"other": draft.story.name(other)}
    standing = (draft.regard(one) + draft.regard(other)) / 2
    odds = rule.base + rule.regard * standing - rule.heat * (quarrel.grade if quarrel else 0)
    tired = not quarrel and is_tired_of(draft, one, PLAYER, "mediation")
    if tired or draft.chance("mediate") >= odds:
        draft.tell("mediation_fails", one, **words)
        speak(draft, one, "mediation_failed")
        for who in (one, other):
            earn(draft, who, PLAYER, "meddling")
        if quarrel:
            close_encounter(draft, draft.here, quarrel.grade)
        return None
    draft.tell("mediation_works" if quarrel else "mediation_thaws", one, **words)
    speak(draft, one, "mediated")
    if quarrel:
        del draft.state.encounters[draft.here]
    deal(
        draft,
        "alliance",
        one,
        other,
        0,
        quarrel.about if quarrel else label("phrase", "making_peace"),
    )
    _made_peace(draft, one, other)
    return None


def _end_feud(draft: Draft, action: Action) -> Action | None:
    one, other = action.person, action.other
    words = {"other": draft.story.name(other)}
    if not action.spent:
        draft.tell("feud_begins_to_end", one, **words)
        for room, encounter in list(draft.state.encounters.items()):
            if {one, other} == {encounter.first, encounter.second}:
                del draft.state.encounters[room]
    for who in (one, other):
        draft.update_bond(who, pinned_until=draft.tick)
    if action.spent + 1 < reconciliation.price_in_ticks(draft, one, other):
        draft.absorbed = True
        return action
    for who, toward in ((one, other), (other, one)):
        move(draft, who, draft.here, quietly=True)
        reconciliation.reconcile(draft, who, toward)
    draft.tell("feud_ends", one, **words)
    speak(draft, one, "mediated")
    _made_peace(draft, one, other)
    return None


def _made_peace(draft: Draft, one: str, other: str) -> None:
    for who in (one, other):
        draft.state.dealt[who] = draft.tick
        earn(draft, who, PLAYER, "mediation")
    witness(draft, Deed("mediation", PLAYER, one, label("character", other), draft.tick))


def _check_back(view: View, action: Action) -> Refusal:
    if refusal := is_here(view, action):
        return refusal
    return None if encounter_of(view, action.person) else told(view, "no_side", action.person)


def _back(draft: Draft, action: Action) -> None:
    who, encounter = action.person, draft.state.encounters[draft.here]
    other = encounter.second if who == encounter.first else encounter.first
    words = {"other": draft.story.name(other), "about": draft.words(encounter.about)}
    for person in (who, other):
        attend_to(draft, person)
    if encounter.kind == "alliance":
        draft.tell("you_join", who, **words)
        for person in (who, other):
            earn(draft, person, PLAYER, "joining", encounter.about)
    else:
        draft.tell("you_back", who, **words)
        speak(draft, who, "backed")
        speak(draft, other, "crossed", friend=draft.story.name(who))
        earn(draft, who, PLAYER, "backing", encounter.about)
        earn(draft, other, PLAYER, "crossing", encounter.about)
        witness(draft, Deed("crossing", PLAYER, other, encounter.about, draft.tick), react=False)
    top = len(draft.rules.relationships.grades) - 1
    close_encounter(draft, draft.here, min(top, encounter.grade + 1))


def _mediations(view: View) -> Iterator[Action]:
    for one, other in combinations(view.story.people, 2):
        yield Action("mediate", person=one, other=other)


VERBS = (
    Verb(
        name="mediate",
        patterns=(
            "mediate between {person} and {other}",
            "mediate|reconcile {person} and|with {other}",
            "make peace between {person} and {other}",
            "mediate",
            "intervene",
            "step in",
        ),
        help="Try to end a quarrel or a feud. It goes better if they both think well of you.",
        family="Mending",
        guessable=False,
        check=_check_mediate,
        carry_out=_mediate,
        offers=_mediations,
    ),
    Verb(
        name="back",
        patterns=(
            "back {person}",
            "side|agree with {person}",
            "support|defend|join {person}",
            "back {person} up",
        ),
        costly=True,
        help="Take their side in a quarrel, or join in their plan.",
        family="People",
        guessable=False,
        check=_check_back,
        carry_out=_back,
        offers=with_each_person("back"),
    ),
)
