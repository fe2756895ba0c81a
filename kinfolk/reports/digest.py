"""A game as plain data, for the page and for JSON. It has only what the player has come across."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import pairwise
from typing import Any

from kinfolk.mechanics.recollection import causes
from kinfolk.narration.rooms import when
from kinfolk.reports.comparison import compare, outcome
from kinfolk.reports.history import History
from kinfolk.saves.nodes import Node
from kinfolk.state.events import Behaviour, Change, Conversation, CrisisChanged, Said, Speech
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER, RESOURCES, couple
from kinfolk.text.templates import capital

Data = dict[str, Any]

_MOMENTS = 12
_LINES_QUOTED = 4
_STIRRING = 0.09
_OF_MOTIONS = ("position", "in_favour", "opposed")
_TELLING_ACTS = {"confession": "A confession", "exposed": "A secret told", "forgiveness": "Amends"}


def digest(history: History, other: History | None = None) -> Data:
    data = _game(history)
    if other:
        data["comparison"] = asdict(compare(history, other)) | {"other": _game(other)}
    return data


def _game(history: History) -> Data:
    story, last = history.story, history.last
    ending = story.world.endings.get(last.state.clock.ending or "")
    met = [who for who in story.people if last.state.bonds[who].met]
    return {
        "title": story.world.title,
        "currency": story.world.currency,
        "name": history.name,
        "seed": last.state.clock.seed,
        "turns": len(history.turns) - 1,
        "reached": when(last),
        "ending": ending
        and {"id": last.state.clock.ending, "title": ending.title, "text": last.prose(ending.text)},
        "opening": history.view(history.turns[0]).prose(story.world.opening),
        "people": {who: _person(last, who) for who in met},
        "chapters": [_chapter(view) for view in history.chapter_ends() if view.chapter],
        "moments": _moments(history),
        "trust": [
            {
                "tick": state.clock.tick,
                "chapter": state.clock.chapter,
                "crisis": state.clock.crisis,
                "trust": {
                    w: round(state.trust[k], 4)
                    for w in met
                    if (k := f"{w}.{PLAYER}") in state.trust
                },
            }
            for state in (turn.state for turn in history.turns)
        ],
        "web": list(_web(last, [who for who in story.seats or story.people if who in met])),
        "behaviours": [asdict(line) for line in history.events(Behaviour)],
        "conversations": [asdict(line) for line in history.events(Conversation)],
    }


def _person(view: View, who: str) -> Data:
    return {
        "name": view.story.name(who),
        "trust": round(view.trust(who), 4),
        "mood": view.mood_name(who),
        "causes": [
            {"cause": words, "total": round(total, 4)} for words, total in causes(view, who)
        ],
    }


def _chapter(view: View) -> Data:
    assert view.chapter
    story, state = view.story, view.state
    decided = [
        (q, state.chronicle[q.id]) for q in view.chapter.questions if q.id in state.chronicle
    ]
    return {
        "number": state.clock.chapter,
        "title": view.chapter.title,
        "fund": state.resources["fund"],
        "decisions": [
            {
                "question": question.asks,
                "motion": entry.motion,
                "outcome": outcome(question, entry),
                "passed": bool(entry.votes) and all(vote.yes for vote in entry.votes),
                "record": question.options.get(entry.outcome, question.deadlock).record,
                "votes": [
                    {"who": v.who, "name": story.name(v.who), "yes": v.yes, "reasons": v.reasons}
                    for v in entry.votes
                    if v.who in story.people
                ],
            }
            for question, entry in decided
        ],
        "standing": {
            who: {"name": story.name(who)}
            | {kind: state.resources[f"{kind}.{who}"] for kind in RESOURCES}
            | (asdict(state.standing[who]) if decided and who in state.standing else {})
            for who in story.seats
        },
    }


def _web(view: View, people: list[str]) -> Iterator[Data]:
    for at, one in enumerate(people):
        for other in people[at + 1 :]:
            yield {
                "between": [one, other],
                "trust": [round(view.trust(one, other), 4), round(view.trust(other, one), 4)],
                "alliances": view.state.counts.get(f"alliance.{couple(one, other)}", 0),
                "quarrels": view.state.counts.get(f"conflict.{couple(one, other)}", 0),
            }


def _moments(history: History) -> list[Data]:
    """The turns that weighed most, in the order that they came."""
    weighed = [
        (*_weigh(turn, before), at) for at, (before, turn) in enumerate(pairwise(history.turns), 1)
    ]
    chosen = sorted((w for w in weighed if w[0] >= _STIRRING), reverse=True)[:_MOMENTS]
    return [
        _moment(history, history.turns[at], kind)
        for _, kind, at in sorted(chosen, key=lambda w: w[2])
    ]


def _weigh(turn: Node, before: Node) -> tuple[float, str]:
    acts = [event.act for event in turn.events if isinstance(event, Speech) and event.line]
    for event in turn.events:
        if isinstance(event, CrisisChanged):
            return 3, "A crisis" if event.raised else "The crisis mended"
    if told := next((kind for act, kind in _TELLING_ACTS.items() if act in acts), ""):
        return 2, told
    moved = sum(
        event.delta
        for event in turn.events
        if isinstance(event, Change)
        and event.toward == PLAYER
        and event.cause not in ("decay", "neglect", "gossip")
    )
    own_words = any(isinstance(event, Said) for event in turn.events)
    if not acts or (len(turn.state.chronicle) > len(before.state.chronicle) and not own_words):
        return 0, ""
    return abs(moved) * (
        1 + (moved < 0)
    ) + 0.15 * own_words, "Trust lost" if moved < -0.02 else "Trust won"


def _moment(history: History, turn: Node, kind: str) -> Data:
    story, view = history.story, history.view(turn)
    lines = [
        {"who": PLAYER, "name": "You", "line": event.words, "voiced": False}
        if isinstance(event, Said)
        else {
            "who": event.who,
            "name": story.name(event.who),
            "line": event.line,
            "voiced": event.voiced,
        }
        for event in turn.events
        if isinstance(event, Said) or (isinstance(event, Speech) and _is_quotable(event, view))
    ]
    return {
        "kind": kind,
        "when": capital(when(view)),
        "room": story.rooms[view.here].name,
        "action": turn.action.replace("_", " "),
        "lines": lines[:_LINES_QUOTED],
    }


def _is_quotable(speech: Speech, view: View) -> bool:
    """What was overheard, or said for a motion, belongs to some other moment."""
    is_known = speech.who in view.story.people
    return bool(speech.line) and is_known and speech.to == PLAYER and speech.act not in _OF_MOTIONS
