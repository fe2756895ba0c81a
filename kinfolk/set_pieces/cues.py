"""When a set piece comes: called and waiting for the player, begun at once, or missed."""

from kinfolk.mechanics import effects
from kinfolk.mechanics.thread import thread_of
from kinfolk.set_pieces.performance import begin, gather
from kinfolk.state.draft import Draft
from kinfolk.state.view import View

_MOST_IN_A_TURN = 20
"""One with no choices in it can start itself again."""


def keep_waiting(draft: Draft) -> None:
    for name in draft.state.called:
        gather(draft, name, quietly=False)


def raise_the_curtain(draft: Draft) -> None:
    state = draft.state
    for _ in range(_MOST_IN_A_TURN):
        if state.staging or draft.ending or state.clock.phase == "ended":
            return
        _call_or_miss(draft)
        if state.cued and not state.sitting:
            name, state.cued = state.cued[0], state.cued[1:]
        elif not (name := _ready(draft)):
            return
        begin(draft, name)


def _due(view: View) -> list[str]:
    state = view.state
    return [
        name
        for name, piece in view.story.in_chapter(state.clock.chapter).set_pieces.items()
        if not (name in state.scenes or name in state.missed or name in state.called)
        and view.holds(piece.when)
        and state.fates.keys().isdisjoint(piece.cast)
    ]


def _call_or_miss(draft: Draft) -> None:
    state, pieces, is_day = draft.state, draft.story.set_pieces, draft.state.clock.phase == "day"
    for name, since in list(state.called.items()):
        piece = pieces[name]
        is_late = draft.since(since) >= (piece.waits or 0) and draft.here != piece.room
        if is_late or not is_day:
            del state.called[name]
            state.missed[name] = True
            draft.show(piece.missed.text)
            effects.apply(draft, piece.missed.then)
    # Two at once might want the same people.
    for name in _due(draft) if is_day else ():
        if pieces[name].waits and not state.called:
            state.called[name] = draft.tick
            draft.show(pieces[name].call)
            gather(draft, name, quietly=True)


def _ready(view: View) -> str:
    """Nothing breaks in on a question or a plea that has just been put to the player."""
    pieces, thread = view.story.set_pieces, thread_of(view)
    if view.state.clock.phase != "day":
        return ""
    here = [name for name in view.state.called if pieces[name].room == view.here]
    is_asked = (
        thread and thread.tick == view.tick and thread.awaited and thread.awaited.kind != "favour"
    )
    sudden = [] if is_asked else [name for name in _due(view) if not pieces[name].waits]
    return next(iter(here + sudden), "")
