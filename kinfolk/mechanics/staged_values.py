"""Values that a test or a tool cannot simply store, since a rule has charge of them."""

from kinfolk.errors import KinfolkError
from kinfolk.mechanics.comings_and_goings import depart
from kinfolk.mechanics.trust import shift
from kinfolk.state.draft import Draft
from kinfolk.story.story import NOWHERE, PLAYER
from kinfolk.story.values import Path


def set_tick(draft: Draft, path: Path, tick: int) -> None:
    if tick < draft.tick:
        raise KinfolkError("tick cannot be set back. Use undo.")
    path.store(draft, tick)


def set_room(draft: Draft, path: Path, room: str) -> None:
    """A character who is placed stays through the next tick."""
    who = path.ids[0]
    if room == NOWHERE and (who == PLAYER or who in draft.story.seats):
        raise KinfolkError(f"{path.text} must be a room: the story cannot go on without them.")
    if room == NOWHERE:
        depart(draft, who, "gone")
        return
    path.store(draft, room)
    if who != PLAYER:
        draft.state.fates.pop(who, None)
        draft.update_bond(who, pinned_until=draft.tick + 1)


def set_trust(draft: Draft, path: Path, trust: float) -> None:
    who, toward = path.ids
    shift(draft, who, toward, trust - draft.trust(who, toward), "staged")
    draft.update_bond(who, mood_shown=draft.mood_name(who))
