"""Playing a set piece: beginning it, going from moment to moment, and the player's choice."""

from kinfolk.council.procedure import announce_adjournment
from kinfolk.mechanics import effects
from kinfolk.mechanics.presence import attend_to, move, show_change
from kinfolk.mechanics.scripts import perform
from kinfolk.state.draft import Draft
from kinfolk.state.events import Looked, Titled
from kinfolk.state.records import Staging
from kinfolk.state.view import View
from kinfolk.story.schema.set_pieces import END, SILENCE, Branch, Choice, Moment
from kinfolk.story.story import PLAYER


def _moment(view: View) -> Moment | None:
    on = view.state.staging
    return view.story.set_pieces[on.piece].moments[on.moment] if on else None


def open_choices(view: View) -> dict[str, Choice]:
    choices = moment.choices if (moment := _moment(view)) else {}
    return {name: choice for name, choice in choices.items() if view.holds(choice.when)}


def gather(draft: Draft, name: str, quietly: bool) -> None:
    """The cast drop whatever they were doing. A follower will come when the player does."""
    piece, state = draft.story.set_pieces[name], draft.state
    cast, room = set(piece.cast), piece.room or draft.here
    state.encounters = {r: e for r, e in state.encounters.items() if not cast & {e.first, e.second}}
    for who in piece.cast:
        state.undertakings.pop(who, None)
        move(draft, who, draft.here if draft.is_following(who) else room, quietly)
        draft.update_bond(who, pinned_until=draft.tick + 1)


def begin(draft: Draft, name: str) -> None:
    piece, state = draft.story.set_pieces[name], draft.state
    state.called.pop(name, None)
    state.scenes[name] = draft.tick
    state.chosen = {key: c for key, c in state.chosen.items() if key.partition(".")[0] != name}
    move(draft, PLAYER, piece.room or draft.here)
    gather(draft, name, quietly=True)
    draft.events.append(Titled(piece.title))
    for who in piece.cast:
        attend_to(draft, who)
        if not state.bonds[who].met:
            show_change(draft, who)
    _play_from(draft, name, next(iter(piece.moments)))


def choose(draft: Draft, given: str) -> None:
    on, moment = draft.state.staging, _moment(draft)
    assert on and moment and moment.silence
    draft.state.chosen[f"{on.piece}.{on.moment}"] = given
    branch = moment.silence if given == SILENCE else moment.choices[given]
    _take(draft, branch)
    _play_from(draft, on.piece, branch.next or moment.next or _after(draft, on.piece, on.moment))


def _take(draft: Draft, branch: Branch) -> None:
    perform(draft, branch.script)
    effects.apply(draft, branch.then)


def _after(view: View, piece: str, moment: str) -> str:
    names = [*view.story.set_pieces[piece].moments, END]
    return names[names.index(moment) + 1]


def _play_from(draft: Draft, piece: str, name: str) -> None:
    """Until there is a choice to be made, or it is over."""
    moments = draft.story.set_pieces[piece].moments
    while name != END:
        moment, following = moments[name], _after(draft, piece, name)
        if not draft.holds(moment.when):
            name = following
            continue
        draft.state.staging = Staging(piece, name)
        _take(draft, moment)
        if moment.choices:
            if not open_choices(draft):
                choose(draft, SILENCE)
            return
        name = moment.next or following
    _finish(draft, piece)


def _finish(draft: Draft, name: str) -> None:
    state = draft.state
    state.staging = state.thread = None
    effects.apply(draft, draft.story.set_pieces[name].then)
    if state.cued or draft.ending:
        return
    if state.clock.phase == "adjourned":
        announce_adjournment(draft)
    else:
        draft.events.append(Looked(draft.here, brief=True))
