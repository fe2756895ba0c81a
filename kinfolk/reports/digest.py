"""A game as plain data, for the page and for JSON. It has only what the player has come across."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import pairwise
from typing import Any

from kinfolk.mechanics.encounters import dealings
from kinfolk.mechanics.fact_phrases import causes
from kinfolk.narration import chronicle
from kinfolk.narration.rooms import when
from kinfolk.reports.chapter_charts import chart_sections
from kinfolk.reports.chapter_figures import figures_of
from kinfolk.reports.comparison import compare, outcome
from kinfolk.reports.history import History
from kinfolk.saves.nodes import Node
from kinfolk.state.events import Behaviour, Change, Conversation, CrisisChanged, Said, Speech
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.schema.chapters import DEADLOCK
from kinfolk.story.story import PLAYER, Story
from kinfolk.text.templates import capital

Data = dict[str, Any]

_MOMENTS = 12
_LINES_QUOTED = _CAUSES = 4
_STIRRING = 0.09
_OF_MOTIONS = ("position", "in_favour", "opposed")
_TELLING_ACTS = {"confession": "A confession", "exposed": "A secret told", "forgiveness": "Amends"}


def digest(history: History, other: History | None = None) -> Data:
    data = _game(history)
    if other:
        data["comparison"] = asdict(compare(history, other)) | {"other": _game(other)}
    games = {game.name: game.chapter_ends().values() for game in (history, other) if game}
    lines = {name: [list(figures_of(ends))] for name, ends in games.items()}
    return data | {"charts": chart_sections(history.story, lines) if history.story.chapters else []}


def _game(history: History) -> Data:
    story, last = history.story, history.last
    met = [who for who in story.people if last.state.bonds[who].met]
    return {
        "title": story.world.title,
        "currency": story.world.currency,
        "name": history.name,
        "seed": last.state.clock.seed,
        "uses_trust": story.uses.trust,
        "turns": len(history.turns) - 1,
        "reached": when(last),
        "ending": _ending(last),
        "figures": list(_figures(story)),
        "opening": history.view(history.turns[0]).prose(story.world.opening),
        "people": {who: _person(last, who) for who in met},
        "chapters": [_chapter(*end) for end in history.chapter_ends().items()],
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
        "account": _account(view, who),
    }


def _account(view: View, who: str) -> list[tuple[str, float]]:
    """Where their trust began and what moved it most, which add up to it to the last place."""
    moved = causes(view, who)
    rows = [
        ("where it began", view.trust(who) - sum(total for _, total in moved)),
        *moved[:_CAUSES],
    ]
    rows = [(words, round(amount, 2) + 0.0) for words, amount in rows]
    rest = round(round(round(view.trust(who), 4), 2) - sum(amount for _, amount in rows), 2)
    return [rows[0], *(row for row in (*rows[1:], ("all else", rest)) if row[1])]


def _ending(view: View) -> Data | None:
    if (name := view.state.clock.ending) is None:
        return None
    ending = view.story.world.endings.get(name)
    text = view.prose(ending.text) if ending else ""
    return {"id": name, "title": view.words(label("ending", name)), "text": text}


def _figures(story: Story) -> Iterator[Data]:
    """What each row of a chapter's `standing` may hold, and how it is shown."""
    for key, resource in story.rules.council.resources.items():
        yield {"key": key, "name": resource.name, "places": None if resource.is_money else 1}
    for key, measure in story.rules.standing.measures.items():
        if measure.name:
            yield {"key": key, "name": capital(measure.name), "places": measure.places}


def _chapter(number: int, view: View) -> Data:
    story, state, decided = view.story, view.state, chronicle.entries_of(view, number)
    return {
        "number": number,
        "title": view.words(label("chapter", state.chapters[number - 1])),
        "fund": state.fund,
        "decisions": [
            {
                "question": view.words(label("question", question)),
                "motion": view.words(entry.motion),
                "outcome": outcome(view, entry),
                "passed": entry.outcome != DEADLOCK,
                "record": chronicle.record(view, question, entry),
                "votes": [
                    {
                        "who": vote.who,
                        "name": view.naming(vote.who)["name"],
                        "yes": vote.yes,
                        "reasons": chronicle.reasons(view, vote),
                    }
                    for vote in entry.votes
                ],
            }
            for question, entry in decided.items()
        ],
        "standing": {who: _standing(view, who, bool(decided)) for who in story.seats},
    }


def _standing(view: View, who: str, is_decided: bool) -> Data:
    held = {name: view.state.resources[f"{name}.{who}"] for name in view.rules.council.resources}
    row = {"name": view.story.name(who), **held}
    if last := is_decided and view.state.standing.get(who):
        return {**row, **dict(last.scores), "behaviours": last.behaviours, "behind": last.behind}
    return row


def _web(view: View, people: list[str]) -> Iterator[Data]:
    for at, one in enumerate(people):
        for other in people[at + 1 :]:
            yield {
                "between": [one, other],
                "trust": [round(view.trust(one, other), 4), round(view.trust(other, one), 4)],
                "alliances": dealings(view, "alliance", one, other),
                "quarrels": dealings(view, "conflict", one, other),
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
    kind = "Trust lost" if moved < -0.02 else "Trust won" if moved > 0 else "In your own words"
    return abs(moved) * (1 + (moved < 0)) + 0.15 * own_words, kind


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
        "room": view.words(label("room", turn.state.rooms[PLAYER])),
        "action": turn.action.replace("_", " "),
        "lines": lines[:_LINES_QUOTED],
    }


def _is_quotable(speech: Speech, view: View) -> bool:
    """What was overheard, or said for a motion, belongs to some other moment."""
    is_known = speech.who in view.story.people
    return bool(speech.line) and is_known and speech.to == PLAYER and speech.act not in _OF_MOTIONS
