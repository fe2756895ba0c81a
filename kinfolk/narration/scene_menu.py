"""A set piece's choices, as the player sees them."""

from kinfolk.set_pieces.performance import open_choices
from kinfolk.state.events import Menu
from kinfolk.state.view import View


def scene_menu(view: View) -> Menu:
    choices = [(f"opt for {n}", view.prose(c.label)) for n, c in open_choices(view).items()]
    return Menu(view.clause("your_choice"), (*choices, ("wait", view.clause("keep_silent"))))
