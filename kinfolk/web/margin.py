"""What stands beside the page: the room, the journal, the map, trust and the council.

It shows nothing that a command would not.
"""

from collections.abc import Callable, Iterator
from dataclasses import asdict
from itertools import combinations

from kinfolk import engine
from kinfolk.actions.reach import mentioned
from kinfolk.actions.verb import Action
from kinfolk.council import appeals
from kinfolk.llm.model_selection import as_listed
from kinfolk.narration import chronicle, council_table, relationships
from kinfolk.narration.journal import journal
from kinfolk.narration.map_and_score import map_of
from kinfolk.narration.passage import Chart, Passage
from kinfolk.narration.rooms import room_title, when
from kinfolk.play.landmarks import date_of, landmarks, moment_of
from kinfolk.play.session import Session
from kinfolk.reports.room_grid import levels
from kinfolk.saves.nodes import ref
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.text.stems import stem
from kinfolk.text.templates import capital
from kinfolk.text.words import words_in
from kinfolk.web.places import Data

_ELSEWHERE = frozenset(("look", "inventory", "go", "go to", "find", "choose", "continue"))
_IN_WORDS = ("topic", "option", "beat", "reply", "fact", "term")
"""Actions with these are far too many to list, and are better typed or picked from a menu."""


def here(session: Session) -> Data:
    view, story = session.view, session.story
    people = {who: list[Data]() for who in story.speakers if view.is_present(who)}
    things: dict[str, list[Data]] = {}
    others, scenery = list[Data](), list[Data]()
    for action in _tappable(view):
        line = session.grammar.command(action)
        choice, who = {"label": _label(view, line), "line": line}, action.person or action.visitor
        if action.thing and action.thing not in story.things and action.thing not in people:
            # The rest may be there only in another chapter, or be meant for finding.
            if _is_mentioned(view, action.thing):
                scenery.append({"label": _label(view, action.thing), "line": line})
        elif action.thing and action.thing not in story.speakers:
            things.setdefault(action.thing, []).append(choice)
        elif who or action.thing:
            people.get(who or action.thing, []).append(choice)
        else:
            others.append(choice)
    is_day = view.state.mode == "day"
    return {
        "room": room_title(view, view.here),
        "when": capital(when(view)),
        "crisis": view.state.clock.crisis,
        "ended": bool(view.state.clock.ending),
        "voice": session.voice.label if session.voice else None,
        "table": asdict(council_table.on_the_table(view)) if view.state.sitting else None,
        "people": [
            {
                "id": who,
                "name": capital(story.name(who)),
                "mood": view.mood_name(who) if who in story.people and story.uses.trust else "",
                "choices": moves + _menus(view, who),
            }
            for who, moves in people.items()
        ],
        "things": [
            {
                "name": capital(story.things[t].name),
                "held": view.state.things[t] == PLAYER,
                "choices": moves,
            }
            for t, moves in things.items()
        ],
        "exits": [
            {
                "label": f"{capital(way)}, to {story.rooms[room].name}",
                "line": f"go {way}",
                "room": room_title(view, room),
            }
            for way, room in story.exits[view.here].items()
            if is_day
        ],
        "others": others,
        "scenery": scenery,
    }


def _is_mentioned(view: View, noun: str) -> bool:
    item = view.story.scenery[view.here].get(noun)
    names = words_in(" ".join(item.ids if item else (noun,)).replace("_", " "))
    return not {*map(stem, names)}.isdisjoint(map(stem, mentioned(view)))


def _tappable(view: View) -> Iterator[Action]:
    known, chores = engine.verbs(view.story, view.state.mode), view.story.world.chores.values()
    misplaced = {chore.commands[0].lower() for chore in chores if chore.room != view.here}
    # A story's verb that is answered only in certain rooms would be clutter in the rest.
    for name in view.story.world.verbs:
        rooms = {room for r in view.story.world.responses if name in r.verb for room in r.room}
        misplaced |= {name} if rooms and view.here not in rooms else set()
    wanted = known.keys() - _ELSEWHERE - misplaced - {"ask", "persuade", "pledge", "trade"}
    found = engine.sensible_actions(view, wanted)
    return (action for action in found if not any(getattr(action, slot) for slot in _IN_WORDS))


def _menus(view: View, who: str) -> list[Data]:
    name, mode = view.story.name(who), view.state.mode
    can_persuade = who in view.story.seats and mode != "scene" and appeals.live_questions(view)
    return [{"label": f"Persuade {name}", "line": f"persuade {who}"}] * bool(can_persuade)


def _label(view: View, line: str) -> str:
    story = view.story
    words = (
        story.name(word) if word in story.speakers else word.replace("_", " ")
        for word in line.split()
    )
    return capital(" ".join(words))


def _passages(passages: list[Passage]) -> list[Data]:
    return [asdict(passage) for passage in passages]


def _journal(session: Session) -> Data:
    return {"passages": _passages(journal(session.view))}


def _map(session: Session) -> Data:
    view = session.view
    chart = map_of(view)[0].figure
    assert isinstance(chart, Chart)
    return asdict(chart) | {
        "levels": levels(chart.names, chart.exits),
        "open": view.state.mode == "day",
    }


def _trust(session: Session) -> Data:
    view = session.view
    cast = view.cast() if view.story.uses.trust else []
    return {
        "people": [
            {
                "id": who,
                "name": view.story.name(who),
                "trust": view.trust(who),
                "mood": view.mood_name(who),
                "trend": relationships.trend(view, who),
                "causes": relationships.causes_listed(view, who),
            }
            for who in cast
        ],
        "ties": [
            {"between": pair, "trust": (view.trust(*pair) + view.trust(*pair[::-1])) / 2}
            for pair in combinations(cast, 2)
            if relationships.is_a_known_pair(view, *pair)
        ],
        "among": relationships.web(view) if cast else [],
    }


def _council(session: Session) -> Data:
    view = session.view
    shown = [*council_table.motion(view), *chronicle.recap(view)] if view.story.chapters else []
    return {"passages": _passages(shown)}


def _timeline(session: Session) -> Data:
    marks, head = landmarks(session.navigator)[0], ref(session.timeline.head)
    return {
        "landmarks": [
            {
                "number": m.number,
                "words": m.words,
                "depth": m.depth,
                "here": bool(m.number) and m.turn == head,
            }
            for m in marks
        ]
    }


def _saves(session: Session) -> Data:
    timeline = session.timeline
    glances = {name: timeline.glance(turn) for name, turn in timeline.saves().items()}
    return {
        "saves": [
            {"name": name, "moment": moment_of(session.story, found), "date": date_of(found)}
            for name, found in glances.items()
        ],
    } | _voices(session)


def _voices(session: Session) -> Data:
    """The one that is speaking is always among them, though a server may list it otherwise."""
    if not session.voice:
        return {"voices": None, "voice": None}
    names, model = session.voice.installed(), session.voice.model
    if not model:
        return {"voices": names, "voice": None}
    name = as_listed(model.name, names) or model.name
    return {"voices": list(dict.fromkeys((*names, name))), "voice": name}


PANELS: dict[str, Callable[[Session], Data]] = {
    "here": here,
    "journal": _journal,
    "map": _map,
    "trust": _trust,
    "council": _council,
    "timeline": _timeline,
    "saves": _saves,
}
