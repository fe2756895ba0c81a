"""Conflicts and alliances between characters, and the encounters that lead to them."""

from dataclasses import replace
from typing import Literal

from kinfolk.mechanics.feelings import earn, upset
from kinfolk.mechanics.logs import log_behaviour, log_conversation
from kinfolk.mechanics.recounting import quoting, recount
from kinfolk.mechanics.speech import recite, speak
from kinfolk.mechanics.trust import shift
from kinfolk.mechanics.witnessing import witness
from kinfolk.state.events import Dealing
from kinfolk.state.records import Deed, Encounter
from kinfolk.state.stage import Stage
from kinfolk.state.view import View
from kinfolk.story.story import couple

Kind = Literal["conflict", "alliance"]


def deal(stage: Stage, kind: Kind, first: str, second: str, grade: int, why: str) -> None:
    """Record a conflict or an alliance, and move trust in both directions."""
    rule = stage.rules.relationships
    level = rule.grades[grade]
    amount = (-rule.conflict if kind == "conflict" else rule.alliance) * level.multiplier
    for who, other in ((first, second), (second, first)):
        shift(stage, who, other, amount, kind, why)
    room, name = stage.state.rooms[first], getattr(level, kind)
    stage.events.append(Dealing(kind, (first, second), why, room, stage.tick, name, level.weight))
    stage.count(f"{kind}.{couple(first, second)}")
    if kind == "alliance":
        stage.tally(f"alliance.{first}.{second}")
        stage.tally(f"alliance.{second}.{first}")


def side_of(view: View, who: str, subject: str) -> str | None:
    """Someone written on two sides of a subject takes one of them for the whole game."""
    sides = [name for name, says in view.story.world.subjects[subject].sides.items() if who in says]
    return view.pick(sides, f"side/{subject}/{who}", 0) if sides else None


def encounter_of(view: View, who: str) -> Encounter | None:
    found = view.state.encounters.get(view.state.rooms[who])
    return found if found and who in (found.first, found.second) else None


def open_encounter(stage: Stage, encounter: Encounter) -> None:
    room = stage.state.rooms[encounter.first]
    stage.state.encounters[room] = encounter
    if encounter.kind == "conflict":
        stage.stamp("stirred")
        if not stage.absorbed and room in stage.story.rooms[stage.here].exits.values():
            stage.tell("raised_voices", room=stage.story.rooms[room].name)


def run_encounters(stage: Stage) -> None:
    """Play each encounter's next beat, for the player if they are there."""
    for room, encounter in list(stage.state.encounters.items()):
        parted = any(stage.state.rooms[who] != room for who in (encounter.first, encounter.second))
        watched = stage.sees(encounter.first) and not parted
        if watched and not encounter.overheard:
            # Someone who has just walked in always gets a turn in which to step in.
            ends = max(encounter.ends, stage.tick + 1)
            stage.state.encounters[room] = replace(encounter, overheard=True, ends=ends)
            _overhear(stage, encounter)
        elif parted or stage.tick >= encounter.ends:
            if watched and not stage.talking:
                speak(stage, encounter.first, f"{encounter.kind}_ends", encounter.second)
            close_encounter(stage, room, encounter.grade)
        elif watched and not stage.talking:
            speak(stage, encounter.second, f"{encounter.kind}_goes_on", encounter.first)


def _overhear(stage: Stage, encounter: Encounter) -> None:
    first, second = encounter.first, encounter.second
    other = stage.story.name(second)
    stage.tell(f"{encounter.kind}_seen", first, other=other, about=encounter.about)
    if encounter.grievance:
        speak(stage, first, "accuse", second, **quoting(stage, encounter.grievance, first, second))
        speak(stage, second, "accused", first)
    elif encounter.subject:
        sides = stage.story.world.subjects[encounter.subject].sides
        for who, to in ((first, second), (second, first)):
            recite(
                stage,
                who,
                "argument",
                sides.get(side_of(stage, who, encounter.subject) or "", {}).get(who, ()),
                to,
            )
    if f"hinted.{encounter.kind}" not in stage.state.stamps:
        stage.stamp(f"hinted.{encounter.kind}")
        stage.tell(f"{encounter.kind}_hint", first, other=other)


def close_encounter(stage: Stage, room: str, grade: int) -> None:
    encounter = stage.state.encounters.pop(room)
    first, second, kind = encounter.first, encounter.second, encounter.kind
    deal(stage, kind, first, second, grade, encounter.about)
    _log(stage, encounter, getattr(stage.rules.relationships.grades[grade], kind))
    bitter = kind == "conflict" and grade >= len(stage.rules.relationships.grades) - 1
    for who, other in ((first, second), (second, first)):
        stage.stamp(f"dealt.{who}")
        if kind == "alliance" or bitter:
            earn(stage, who, other, "bitter_quarrel" if bitter else "common_cause")
    if kind == "conflict" and grade > 0:
        people = stage.story.people
        upset(stage, min(second, first, key=lambda who: people[who].traits.confrontational))
    if stage.state.rooms[first] != stage.state.rooms[second]:
        return
    if stage.sees(first):
        level = getattr(stage.rules.relationships.grades[grade], kind)
        outcome = f"{kind}_{'deep' if grade >= 2 else 'slight'}"
        stage.tell(outcome, first, other=stage.story.name(second), grade=level)
    if encounter.grievance and stage.rules.deeds[encounter.grievance.deed.kind].private:
        witness(stage, encounter.grievance.deed, react=False)
    witness(stage, Deed(kind, first, second, encounter.about, stage.tick))


def _log(stage: Stage, encounter: Encounter, grade: str) -> None:
    pair, allied = (encounter.first, encounter.second), encounter.kind == "alliance"
    deed = Deed(encounter.kind, *pair, encounter.about)
    account, outcome = recount(stage, deed), f"{encounter.kind}, {grade}"
    kinds = ("coalition_building", "collaboration") if allied else ("assertiveness", "competition")
    for who, kind in zip(pair, kinds, strict=True):
        log_behaviour(stage, who, kind, account, outcome)
    log_conversation(
        stage, pair, "planning" if allied else "conflict", encounter.about, (account,), (outcome,)
    )
