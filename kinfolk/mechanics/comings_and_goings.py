"""People who arrive in the story, leave it or die, and those who go wherever the player does."""

from kinfolk.mechanics.presence import is_pinned, move
from kinfolk.state.draft import Draft
from kinfolk.story.story import NOWHERE


def depart(draft: Draft, who: str, fate: str) -> None:
    """The story says how, so nothing is announced. The dead let fall what they held."""
    state = draft.state
    if state.fates.get(who) == "dead":
        return
    if fate == "dead":
        room = state.rooms[who]
        state.things.update({thing: room for thing, by in state.things.items() if by == who})
    _withdraw(draft, who)
    state.fates[who] = fate
    pieces = draft.story.set_pieces
    state.called = {n: since for n, since in state.called.items() if who not in pieces[n].cast}
    # Nobody is held to a promise that can no longer be kept.
    state.promises = {k: p for k, p in state.promises.items() if p.to != who or p.status != "open"}


def _withdraw(draft: Draft, who: str) -> None:
    state = draft.state
    state.rooms[who] = NOWHERE
    state.undertakings = {w: u for w, u in state.undertakings.items() if who not in (w, u.other)}
    state.encounters = {r: e for r, e in state.encounters.items() if who not in (e.first, e.second)}


def send(draft: Draft, who: str, room: str) -> None:
    """A story's `move`, which also brings back someone who has left."""
    if draft.state.fates.get(who) == "gone":
        del draft.state.fates[who]
    move(draft, who, room)


def come_and_go(draft: Draft) -> None:
    """By the entries of a schedule whose room is `nowhere`. Nobody goes while they are needed."""
    for who in draft.story.part_timers:
        due, is_away = draft.post(who).room, draft.is_away(who)
        if is_away and due != NOWHERE:
            move(draft, who, due)
        elif due == NOWHERE and not (is_away or is_pinned(draft, who)):
            if draft.sees(who):
                draft.tell("departs", who)
            _withdraw(draft, who)


def keep_up(draft: Draft) -> None:
    """A follower who has been parted from the player comes after them."""
    for who in filter(draft.is_following, draft.story.followers):
        if route := draft.route(who, draft.here):
            move(draft, who, route[0])
