"""Walking over to someone whom a command needs, and who is somewhere else."""

from kinfolk.actions import attempts
from kinfolk.actions.verb import Action
from kinfolk.rulebook import verbs
from kinfolk.state.draft import Draft
from kinfolk.state.events import Told
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER

_WALKS = ("find", "seek")


def approach(view: View, action: Action) -> Action | None:
    """The walk that must come first, if distance is all that stands in the way."""
    who = action.person or action.visitor
    if not (who and view.story.is_light) or view.state.mode != "day" or action.verb in _WALKS:
        return None
    if view.is_present(who):
        return None
    known = verbs(view.story)
    walk = Action("find", person=who) if action.person else Action("seek", visitor=who)
    if isinstance(attempts.check(view, known, action), attempts.Allowed):
        return None
    if not isinstance(attempts.check(view, known, walk), attempts.Allowed):
        return None
    there = Draft(view.story, view.state)
    there.state.rooms[PLAYER] = view.state.rooms.get(who) or view.state.things[who]
    return None if isinstance(attempts.check(there, known, action), Told) else walk
