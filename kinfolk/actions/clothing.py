"""Putting things on and taking them off, in a story that has something to wear."""

from kinfolk.actions.reach import is_carried, is_in_view, is_real, name_of
from kinfolk.actions.verb import Action, Refusal, Verb
from kinfolk.state.draft import Draft, already, told
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER


def _is_wearable(view: View, action: Action) -> bool:
    return is_real(view, action.thing) and action.thing in view.story.wearables


def _check_wear(view: View, action: Action) -> Refusal:
    name = name_of(view, action.thing)
    if not _is_wearable(view, action):
        return is_in_view(view, action) or told(view, "not_wearable", thing=name)
    if view.is_worn(action.thing):
        return already(view, "already_worn", thing=name)
    return is_carried(view, action)


def _wear(draft: Draft, action: Action) -> None:
    draft.state.worn[action.thing] = True
    draft.tell("you_wear", thing=name_of(draft, action.thing))


def _check_take_off(view: View, action: Action) -> Refusal:
    if is_real(view, action.thing) and view.is_worn(action.thing):
        return None
    return is_in_view(view, action) or already(view, "not_worn", thing=name_of(view, action.thing))


def _take_off(draft: Draft, action: Action) -> None:
    draft.state.worn[action.thing] = False
    draft.tell("you_take_off", thing=name_of(draft, action.thing))


def _take_instead(view: View, action: Action) -> Action | None:
    """To "remove" what is not in hand is to take it."""
    is_held = view.state.things.get(action.thing) == PLAYER
    return None if is_held else Action("take", thing=action.thing)


def undress(draft: Draft) -> None:
    """What has left the player's hands is not still worn when it comes back to them."""
    for thing, is_on in draft.state.worn.items():
        if is_on and not draft.is_worn(thing):
            draft.state.worn[thing] = False


_FAMILY = "Looking and handling"

TAKE_OFF = Verb(
    name="take off",
    patterns=("take off {thing}", "take|pull|slip {thing} off", "remove|doff|shed {thing}"),
    all_of="worn",
    help="Take off what you are wearing.",
    family=_FAMILY,
    timed=False,
    instead=_take_instead,
    check=_check_take_off,
    carry_out=_take_off,
    offers=lambda view: (Action("take off", thing=thing) for thing in view.story.wearables),
)
VERBS = (
    Verb(
        name="wear",
        patterns=("wear {thing}", "put|try on {thing}", "put|try {thing} on", "don {thing}"),
        all_of="unworn",
        help="Put something on.",
        family=_FAMILY,
        timed=False,
        takes_first=_is_wearable,
        check=_check_wear,
        carry_out=_wear,
        offers=lambda view: (Action("wear", thing=thing) for thing in view.story.wearables),
    ),
    TAKE_OFF,
)
