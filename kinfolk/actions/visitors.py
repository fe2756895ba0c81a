"""Talking to an outsider: a thing with something to say, who keeps no trust and has no schedule."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from kinfolk.actions.movement import check_room, first_step, go_to
from kinfolk.actions.verb import Action, Refusal, Verb
from kinfolk.mechanics import effects
from kinfolk.mechanics.fact_phrases import worded
from kinfolk.mechanics.thread import engage
from kinfolk.state.draft import Draft, told
from kinfolk.state.events import Shown
from kinfolk.state.view import View
from kinfolk.story.schema.world import Exchange


def next_piece(view: View, who: str) -> tuple[str, Exchange] | None:
    """The first exchange that fits and has not been had, with the key that notes it."""
    for index, exchange in enumerate(view.story.things[who].talk):
        key = f"{who}.{index}.{view.day() if exchange.townsfolk else 0}"
        if key not in view.state.exchanges and view.holds(exchange.when):
            return key, exchange
    return None


def say_next_piece(draft: Draft, who: str) -> bool:
    """Returns whether there was one."""
    draft.talking = True
    if (piece := next_piece(draft, who)) is None:
        return False
    key, exchange = piece
    draft.state.exchanges[key] = True
    draft.show(exchange.text)
    if quoted := draft.state.newspaper.get(exchange.townsfolk):
        draft.events.append(Shown(worded(draft, quoted)))
    effects.apply(draft, exchange.then)
    return True


def _check_seek(view: View, action: Action) -> Refusal:
    room = view.state.things[action.visitor]
    if room not in view.story.rooms or not view.exists(action.visitor):
        return told(view, "cannot_find")
    return check_room(view, Action("go to", room=room))


def _if_stopped(view: View, action: Action) -> Action | None:
    is_about = view.exists(action.visitor)
    return first_step(view, view.state.things[action.visitor]) if is_about else None


def _seek(draft: Draft, action: Action) -> Action | None:
    room = draft.state.things[action.visitor]
    left = go_to(draft, replace(action, room=room)) if room in draft.story.rooms else None
    if room == draft.here and draft.beats(action.visitor):
        engage(draft, action.visitor)
    return left


def each_visitor(verb: str) -> Callable[[View], Iterator[Action]]:
    return lambda view: (Action(verb, visitor=name) for name in view.story.visitors)


VERBS = (
    Verb(
        name="seek",
        patterns=(
            "find {visitor}",
            "go to {visitor}",
            "where|wheres [is] {visitor}",
            "look for {visitor}",
        ),
        help="Walk to wherever a visitor is.",
        family="",
        walking=True,
        instead=_if_stopped,
        check=_check_seek,
        carry_out=_seek,
        offers=each_visitor("seek"),
    ),
)
