"""How the player's own words are shown and logged, beside the action that they were taken as."""

from kinfolk.actions.verb import Action
from kinfolk.mechanics.logs import behaviour
from kinfolk.state.draft import told
from kinfolk.state.events import Event, Said
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import capital

_UNLABELLED = "speech"


def heard(view: View, action: Action) -> list[Event]:
    if (said := action.said) is None:
        return []
    taken = told(view, "taken_as", said.to, what=said.taken_as)
    return [Said(said.to, said.text, said.taken_as), *[taken] * bool(said.taken_as)]


def logged(view: View, action: Action) -> list[Event]:
    if (said := action.said) is None:
        return []
    kinds = said.behaviours or (_UNLABELLED,)
    return [behaviour(view, PLAYER, kind, said.text, capital(said.taken_as)) for kind in kinds]
