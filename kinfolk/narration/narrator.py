"""A turn's events, as the player reads them."""

from collections.abc import Sequence
from dataclasses import replace

from kinfolk.mechanics.trust import GRADUAL
from kinfolk.narration.passage import Kind, Passage, section
from kinfolk.narration.rooms import describe_room
from kinfolk.state.events import (
    Change,
    Event,
    Looked,
    Menu,
    Moved,
    Said,
    Shown,
    Speech,
    Titled,
    Told,
)
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import capital, listed

_KINDS: dict[str, Kind] = {"alarm": "alarm", "title": "title"}
_PUBLIC_ACTS = dict.fromkeys(
    ("shrug", "refers", "asks_back", "acknowledge", "no_reason", "no_more"), "deflect"
)
"""Where a turn's name for an act is not the one that stories write lines under."""
_SHORT = 160
_SLIGHT, _TELLING_LOSS, _GREAT = 0.05, 0.08, 0.2


def narrate(view: View, events: Sequence[Event], first_id: int = 0) -> list[Passage]:
    """`view` is of the state after the events, whose ids count up from `first_id`."""
    traffic = _traffic(view, events)
    passages: list[Passage] = []
    open_paragraph = has_a_scene = False
    has_own_words, skipped = any(isinstance(event, Said) for event in events[:1]), 0
    for index, event in enumerate(events):
        found: list[Passage] = []
        match event:
            case Change():  # Much the commonest, and summed up at the end.
                continue
            case Looked(room, brief) if room == view.here and not _overtaken(events[index:]):
                passages += describe_room(view, room, brief)
                open_paragraph = False
            case Titled(text):
                found = [Passage("title", text)]
            case Menu():
                found = [numbered(event)]
            case Shown(text):
                found = [Passage("prose", text)]
            case Told(role="filler") if traffic or _is_eventful(events):
                pass
            case Told(role="paraphrase") if has_own_words:
                skipped += 1
            case Told():
                found = [_told(view, event, index - skipped)]
            case Speech(reported=Told(key, words)):
                passage = speech_passage(view, event, first_id + index)
                found = [
                    replace(passage, label="", text=_phrase(view, key, index - skipped, **words))
                ]
            case Speech():
                found = [speech_passage(view, event, first_id + index)]
            case Moved() if index in traffic:
                found = [Passage("prose", traffic[index])]
        for passage in found:
            short = passage.kind == "prose" and len(passage.text) < _SHORT
            # What the story wrote as a piece of its own does not run on from another such piece.
            if short and open_paragraph and not (has_a_scene and isinstance(event, Shown)):
                passage = Passage("prose", f"{passages.pop().text} {passage.text}")
            else:
                has_a_scene = False
            has_a_scene = has_a_scene or isinstance(event, Shown)
            passages.append(passage)
            open_paragraph = short and len(passage.text) < _SHORT
    return passages + (_trust_note(view, events) if view.story.uses.trust else [])


def _overtaken(later: Sequence[Event]) -> bool:
    """The player reached a room just as they were called away from it."""
    return any(isinstance(event, Titled) for event in later)


def numbered(menu: Menu) -> Passage:
    rows = [f"{number}. {label}" for number, (_, label) in enumerate(menu.entries, 1)]
    if not rows:
        return Passage("prose", menu.title)
    return replace(section(menu.title, rows)[0], is_a_menu=True)


def _is_eventful(events: Sequence[Event]) -> bool:
    return sum(isinstance(event, Told | Shown | Speech) for event in events) > 1


def _phrase(view: View, key: str, salt: int = 0, /, **words: str) -> str:
    phrase = view.pick(view.rules.wordings(key), f"phrase/{key}/{salt}{view.moment()}")
    return view.fill(phrase, words)


def _told(view: View, told: Told, salt: int) -> Passage:
    """A phrase written in [brackets] is the game speaking, and not the story."""
    aside = view.rules.wordings(told.phrase)[0].startswith("[")
    kind: Kind = _KINDS.get(told.role) or ("note" if aside else "prose")
    if told.turn:
        wordings = view.rules.wordings(told.phrase)
        return Passage(kind, view.fill(wordings[(told.turn - 1) % len(wordings)], told.words))
    return Passage(kind, _phrase(view, told.phrase, salt, **told.words))


def speech_passage(view: View, speech: Speech, id_: int) -> Passage:
    label = view.story.name(speech.who)
    label = capital(label) if speech.who in view.story.visitors else label
    if speech.to != PLAYER:
        label += f", to {view.story.name(speech.to)}"
    act = _PUBLIC_ACTS.get(speech.act, speech.act)
    return Passage(
        "speech", speech.line, label, speech.who, "model" if speech.voiced else "author", act, id_
    )


def _traffic(view: View, events: Sequence[Event]) -> dict[int, str]:
    """Comings and goings, merged: one sentence of each, keyed by the event it stands at.

    Arrivals stand before anything the newcomers say, and departures after.
    """
    looked = any(isinstance(event, Looked) for event in events)
    moves = {i: e for i, e in enumerate(events) if isinstance(e, Moved) and e.announce}
    arrivals = {i: e for i, e in moves.items() if e.to == view.here and not looked}
    departures = {i: e for i, e in moves.items() if e.origin == view.here and not looked}
    if view.story.is_light:
        arrivals = {i: e for i, e in arrivals.items() if _arrival_matters(view, e.who, events)}
        departures = {i: e for i, e in departures.items() if _was_in_talk(view, e.who)}
    traffic = {}
    if arrivals:
        names = [view.story.name(move.who) for move in arrivals.values()]
        origin = view.story.rooms.get(arrivals[min(arrivals)].origin)
        key = "arrive" if len(names) > 1 else "arrives" if origin else "appears"
        room = origin.name if origin else ""
        traffic[min(arrivals)] = _phrase(view, key, names=listed(names), room=room)
    if departures:
        parties: dict[str, list[str]] = {}
        for move in departures.values():
            parties.setdefault(view.story.rooms[move.to].name, []).append(view.story.name(move.who))
        (room, names), *others = parties.items()
        also = "".join(view.clause("leave_also", names=listed(n), room=r) for r, n in others)
        key = "leaves" if len(names) == 1 else "leave"
        traffic[max(departures)] = _phrase(view, key, names=listed(names), room=room, also=also)
    return traffic


def _arrival_matters(view: View, who: str, events: Sequence[Event]) -> bool:
    """They speak, or they have walked in just as the player might have charged a secret."""
    if any(isinstance(event, Speech) and who in (event.who, event.to) for event in events):
        return True
    company = [other for other in view.people_in(view.here) if other != who]
    return len(company) == 1 and view.secret(company[0]) == "suspected"


def _was_in_talk(view: View, who: str) -> bool:
    thread = view.state.thread
    return bool(thread and thread.partner == who and view.since(thread.tick) <= 1)


def _is_worth_noting(view: View, change: float) -> bool:
    if not view.story.is_light:
        return abs(change) >= 0.005
    is_new = view.tick <= view.story.world.clock.day // 2
    return abs(change) >= _SLIGHT if is_new else not -_TELLING_LOSS < change < _GREAT


def _trust_note(view: View, events: Sequence[Event]) -> list[Passage]:
    """How the turn landed. What is said behind the player's back is not announced."""
    totals: dict[str, float] = {}
    for event in events:
        if (
            isinstance(event, Change)
            and event.toward == PLAYER
            and event.cause not in (*GRADUAL, "gossip")
        ):
            secretly = event.cause in ("exposed", "broken_confidence")
            if not secretly or view.state.rooms[event.who] == view.here:
                totals[event.who] = totals.get(event.who, 0.0) + event.delta
    groups: dict[str, list[str]] = {}
    for who, total in totals.items():
        if _is_worth_noting(view, total):
            size = "slight" if abs(total) < _SLIGHT else "great" if abs(total) >= _GREAT else "fair"
            groups.setdefault(f"trust_{'up' if total > 0 else 'down'}_{size}", []).append(who)
    notes = []
    for key, people in groups.items():
        names = [view.story.name(who) for who in people]
        if len(people) == len(view.story.people) > 2:
            names = [view.clause("everyone")]
        words = {"names": listed(names), "s": "s" * (len(names) == 1)}
        # The first wording is the plainest, and a new player has yet to learn what these mean.
        is_new = view.story.is_light and view.day() == 1
        plain = view.fill(view.rules.wordings(key)[0], words)
        notes.append(plain if is_new else _phrase(view, key, **words))
    return [Passage("note", f"[{' '.join(notes)}]")] if notes else []
