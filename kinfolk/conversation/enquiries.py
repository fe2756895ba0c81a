"""Answers from the state: what someone has seen, is doing, feels and wants. They know no more."""

import re
from collections.abc import Callable
from functools import reduce

from kinfolk.actions.talk import complain, grievances, listens
from kinfolk.actions.verb import Action, Verb, absent, is_here
from kinfolk.conversation.exchanges import count_exchange, fills_the_tick
from kinfolk.mechanics import needs
from kinfolk.mechanics.fact_phrases import age, quoting
from kinfolk.mechanics.lines import answer
from kinfolk.mechanics.memory import vividness
from kinfolk.mechanics.thread import mention
from kinfolk.mechanics.witnesses import pass_on
from kinfolk.state.draft import Draft
from kinfolk.story.story import PLAYER

_THIRD_PERSON = re.compile(r"\b(?:he|she|him|her|his|they|them|their|\w+sel(?:f|ves))\b")


def _where(draft: Draft, who: str, action: Action) -> None:
    other, rooms = action.other, draft.story.rooms
    if other not in draft.story.people or other == who:
        _the_way(draft, who, action.room or draft.here)
        return
    friend, seen = draft.story.name(other), draft.state.sightings.get(f"{who}.{other}")
    if draft.is_present(other):
        answer(draft, who, "where_here", friend=friend)
    elif draft.is_away(other) or draft.post(other).room not in rooms:
        draft.events.append(absent(draft, other))
    elif seen and draft.day(seen.tick) == draft.day() and seen.room in rooms:
        act, room = "where_went" if seen.leaving else "where_seen", rooms[seen.room].name
        answer(draft, who, act, friend=friend, room=room, age=age(draft, seen.tick))
    else:
        answer(draft, who, "where_usual", friend=friend, room=rooms[draft.post(other).room].name)


def _the_way(draft: Draft, who: str, goal: str) -> None:
    route, rooms = draft.story.route(draft.here, goal), draft.story.rooms
    if not route:
        answer(draft, who, "deflect" if route is None else "where_this")
        return
    ways: list[str] = [
        next(way for way, beyond in draft.story.exits[room].items() if beyond == onward)
        for room, onward in zip((draft.here, *route), route, strict=False)
    ]
    way = reduce(lambda way, onward: draft.clause("and_then", way=way, onward=onward), ways)
    answer(draft, who, "where_way", room=rooms[goal].name, way=way)


def _doing(draft: Draft, who: str, action: Action) -> None:
    post = draft.post(who)
    doing = draft.prose(post.doing)
    if not doing or post.room not in draft.story.rooms:
        answer(draft, who, "deflect")
    elif post.room != draft.here:
        answer(draft, who, "doing_next", room=draft.story.rooms[post.room].name)
    elif _THIRD_PERSON.search(doing):
        # "Her" may be the speaker or someone else, so the words cannot be put in their mouth.
        draft.tell("is_doing", who, doing=doing)
        answer(draft, who, "doing_plainly")
    else:
        answer(draft, who, "doing", doing=doing)


def _feeling(draft: Draft, who: str, action: Action) -> None:
    by = draft.state.bonds[who].upset_by if draft.is_upset(who) else None
    sore = [m for m in grievances(draft, who) if not draft.rules.deeds[m.deed.kind].private]
    if by == PLAYER:
        answer(draft, who, "feeling_upset_by_you")
    elif by and draft.confides(who):
        answer(draft, who, "feeling_upset_by", friend=draft.story.name(by))
        mention(draft, by)
    elif by is not None:
        answer(draft, who, "feeling_upset")
    elif sore and sore[0].deed.actor == PLAYER:
        complain(draft, who, sore[0])
    elif sore and draft.confides(who):
        pass_on(draft, who, PLAYER, sore[0].deed)
        answer(draft, who, "gossip", **quoting(draft, sore[0], who))
        mention(draft, sore[0].deed.actor)
    else:
        is_wary = draft.regard(who) < draft.rules.conversation.wary_below
        answer(draft, who, "feeling_wary" if is_wary else "feeling_fine")


def _wanting(draft: Draft, who: str, action: Action) -> None:
    """A favour first. Asked for their hopes, they pass over favours."""
    wanted = [*needs.asked_needs(draft, who), *needs.open_needs(draft, who)]
    if wanted and action.choice == "needs" and draft.mood(who).takes_help:
        needs.ask(draft, who, wanted[0])
    elif goal := draft.prose(draft.story.people[who].goal):
        if _THIRD_PERSON.search(goal):
            draft.tell("wants", who, goal=goal)
        else:
            answer(draft, who, "wants", goal=goal)
    else:
        answer(draft, who, "wants_nothing")


def _news(draft: Draft, who: str, action: Action) -> None:
    """What is most on their mind, with what the player has not heard first. Secrets are kept."""
    memories = [
        memory
        for memory in draft.state.minds[who].working
        if not draft.rules.deeds[memory.deed.kind].private
        and memory.deed.actor != PLAYER
        and action.other in ("", memory.deed.actor, memory.deed.target)
    ]
    if not memories:
        answer(draft, who, "no_news")
        return
    memory = max(memories, key=lambda m: (PLAYER not in m.shared, vividness(draft, m)))
    pass_on(draft, who, PLAYER, memory.deed)
    answer(draft, who, "gossip", **quoting(draft, memory, who))
    mention(draft, *(p for p in (memory.deed.actor, memory.deed.target) if p not in (who, PLAYER)))


def _vote(draft: Draft, who: str, action: Action) -> None:
    """A voter's answer is the council's business, and takes the place of this one."""
    answer(draft, who, "no_vote" if draft.chapter else "deflect")


_ANSWERS: dict[str, Callable[[Draft, str, Action], None]] = {
    "whereabouts": _where,
    "doing": _doing,
    "feeling": _feeling,
    "needs": _wanting,
    "hopes": _wanting,
    "news": _news,
    "vote": _vote,
}


def _enquire(draft: Draft, action: Action) -> None:
    count_exchange(draft)
    if listens(draft, action.person):
        _ANSWERS[action.choice](draft, action.person, action)
        mention(draft, action.other, action.room)


ENQUIRE = Verb(
    name="enquire",
    patterns=(
        "enquire {choice} of {person}",
        "enquire {choice} of {person} concerning {other}",
        "enquire {choice} of {person} concerning {room}",
    ),
    choices=dict.fromkeys(_ANSWERS, ()),
    help="Ask where someone is, or what they are doing, feel, want or have seen.",
    family="",
    check=is_here,
    timed=fills_the_tick,
    carry_out=_enquire,
    offers=lambda view: (),
)
