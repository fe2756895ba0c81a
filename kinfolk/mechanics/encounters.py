"""Conflicts and alliances between characters, and the encounters that lead to them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations
from typing import Literal

from kinfolk.mechanics.fact_phrases import quoting, recount
from kinfolk.mechanics.feelings import earn, upset
from kinfolk.mechanics.lines import recite, speak
from kinfolk.mechanics.logs import log_behaviour, log_conversation
from kinfolk.mechanics.trust import shift
from kinfolk.mechanics.witnesses import witness
from kinfolk.state.draft import Draft, add_one
from kinfolk.state.events import Dealing
from kinfolk.state.records import Deed, Encounter
from kinfolk.state.view import View
from kinfolk.story.labels import Label
from kinfolk.story.story import couple

Kind = Literal["conflict", "alliance"]


def deal(draft: Draft, kind: Kind, first: str, second: str, grade: int, why: Label) -> None:
    """Record a conflict or an alliance, and move trust in both directions."""
    rule = draft.rules.relationships
    level = rule.grades[grade]
    amount = (-rule.conflict if kind == "conflict" else rule.alliance) * level.multiplier
    for who, other in ((first, second), (second, first)):
        shift(draft, who, other, amount, kind, why)
    room, name = draft.state.rooms[first], getattr(level, kind)
    dealing = Dealing(kind, (first, second), draft.words(why), room, draft.tick, name, level.weight)
    draft.events.append(dealing)
    add_one(draft.state.dealings, f"{kind}.{couple(first, second)}")
    if kind == "alliance":
        add_one(draft.state.alliances, f"{first}.{second}")
        add_one(draft.state.alliances, f"{second}.{first}")


def dealings(view: View, kind: Kind, one: str, other: str) -> int:
    return view.state.dealings.get(f"{kind}.{couple(one, other)}", 0)


def side_of(view: View, who: str, subject: str) -> str | None:
    """Someone written on two sides of a subject takes one of them for the whole game."""
    sides = [name for name, says in view.story.world.subjects[subject].sides.items() if who in says]
    return view.pick(sides, f"side/{subject}/{who}", 0) if sides else None


def encounter_of(view: View, who: str) -> Encounter | None:
    found = view.state.encounters.get(view.state.rooms[who])
    return found if found and who in (found.first, found.second) else None


def open_encounter(draft: Draft, encounter: Encounter) -> None:
    room = draft.state.rooms[encounter.first]
    draft.state.encounters[room] = encounter
    if encounter.kind == "conflict":
        draft.state.stirred = draft.tick
        if not draft.absorbed and room in draft.story.exits[draft.here].values():
            draft.tell("raised_voices", room=draft.story.rooms[room].name)


def run_encounters(draft: Draft) -> None:
    """Play each encounter's next beat, for the player if they are there."""
    for room, encounter in list(draft.state.encounters.items()):
        parted = any(draft.state.rooms[who] != room for who in (encounter.first, encounter.second))
        watched = draft.sees(encounter.first) and not parted
        if watched and not encounter.overheard:
            # Someone who has just walked in always gets a turn in which to step in.
            ends = max(encounter.ends, draft.tick + 1)
            draft.state.encounters[room] = replace(encounter, overheard=True, ends=ends)
            _overhear(draft, encounter)
        elif parted or draft.tick >= encounter.ends:
            if watched and not draft.talking:
                speak(draft, encounter.first, f"{encounter.kind}_ends", encounter.second)
            close_encounter(draft, room, encounter.grade)
        elif watched and not draft.talking:
            speak(draft, encounter.second, f"{encounter.kind}_goes_on", encounter.first)


def _overhear(draft: Draft, encounter: Encounter) -> None:
    first, second = encounter.first, encounter.second
    other = draft.story.name(second)
    draft.tell(f"{encounter.kind}_seen", first, other=other, about=draft.words(encounter.about))
    if encounter.grievance:
        speak(draft, first, "accuse", second, **quoting(draft, encounter.grievance, first, second))
        speak(draft, second, "accused", first)
    elif encounter.subject:
        sides = draft.story.world.subjects[encounter.subject].sides
        for who, to in ((first, second), (second, first)):
            side = side_of(draft, who, encounter.subject) or ""
            lines = sides.get(side, {}).get(who, ())
            recite(draft, who, "argument", f"side:{encounter.subject}", lines, to)
    if encounter.kind not in draft.state.hinted:
        draft.state.hinted[encounter.kind] = True
        draft.tell(f"{encounter.kind}_hint", first, other=other)


def close_encounter(draft: Draft, room: str, grade: int) -> None:
    encounter = draft.state.encounters.pop(room)
    first, second, kind = encounter.first, encounter.second, encounter.kind
    deal(draft, kind, first, second, grade, encounter.about)
    _log(draft, encounter, getattr(draft.rules.relationships.grades[grade], kind))
    bitter = kind == "conflict" and grade >= len(draft.rules.relationships.grades) - 1
    for who, other in ((first, second), (second, first)):
        draft.state.dealt[who] = draft.tick
        if kind == "alliance" or bitter:
            earn(draft, who, other, "bitter_quarrel" if bitter else "common_cause")
    if kind == "conflict" and grade > 0:
        people = draft.story.people
        upset(draft, min(second, first, key=lambda who: people[who].traits.confrontational))
    if draft.state.rooms[first] != draft.state.rooms[second]:
        return
    if draft.sees(first):
        level = getattr(draft.rules.relationships.grades[grade], kind)
        outcome = f"{kind}_{'deep' if grade >= 2 else 'slight'}"
        draft.tell(outcome, first, other=draft.story.name(second), grade=level)
    if encounter.grievance and draft.rules.deeds[encounter.grievance.deed.kind].private:
        witness(draft, encounter.grievance.deed, react=False)
    witness(draft, Deed(kind, first, second, encounter.about, draft.tick))


def _log(draft: Draft, encounter: Encounter, grade: str) -> None:
    pair, allied = (encounter.first, encounter.second), encounter.kind == "alliance"
    deed = Deed(encounter.kind, *pair, encounter.about)
    account, outcome = recount(draft, deed), f"{encounter.kind}, {grade}"
    kinds = ("coalition_building", "collaboration") if allied else ("assertiveness", "competition")
    for who, kind in zip(pair, kinds, strict=True):
        log_behaviour(draft, who, kind, account, outcome)
    kind, topic = "planning" if allied else "conflict", draft.words(encounter.about)
    log_conversation(draft, pair, kind, topic, (account, *_cases(draft, encounter)), (outcome,))


def _cases(view: View, encounter: Encounter) -> Iterator[str]:
    """What each of the two holds on the subject."""
    subject = view.story.world.subjects.get(encounter.subject)
    for who, other in permutations((encounter.first, encounter.second)) if subject else ():
        side = side_of(view, who, encounter.subject)
        if subject and side and (lines := subject.sides[side][who]):
            words = view.naming(who) | {"other": view.story.name(other)}
            yield f"{words['name']}: {view.fill(view.pick(lines, f'case/{who}'), words)}"
