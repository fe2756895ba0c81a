"""A set piece's choices, as the player sees them."""

from kinfolk.set_pieces.performance import open_choices
from kinfolk.state.events import Menu
from kinfolk.state.view import View
from kinfolk.story.schema.set_pieces import Choice


def scene_menu(view: View) -> Menu:
    choices = [(f"opt for {n}", _label(view, c)) for n, c in open_choices(view).items()]
    return Menu(view.clause("your_choice"), (*choices, ("wait", view.clause("keep_silent"))))


def _label(view: View, choice: Choice) -> str:
    warnings = (view.clause("a_confidence", **view.naming(who)) for who in choice.exposes)
    return " ".join((view.prose(choice.label), *warnings))
