"""What the player might type next: the answers to a question, or else the moves that are open."""

from kinfolk.parser.context import ParserContext
from kinfolk.parser.nouns import lexicon
from kinfolk.parser.results import Clarification
from kinfolk.play.navigator import Navigator
from kinfolk.play.turn import Choice
from kinfolk.state.events import Menu

_YES_OR_NO = (Choice("Yes", "yes"), Choice("No", "no"))
_ADJOURNED = (Choice("Continue", "continue"),)


def choices(dialogue: ParserContext, navigator: Navigator) -> tuple[Choice, ...]:
    match dialogue.asked or navigator.moves:
        case None:
            return _ADJOURNED if navigator.view.state.clock.phase == "adjourned" else ()
        case Menu(_, entries):
            return tuple(Choice(label, line) for line, label in entries)
        case Clarification(candidates=nouns):
            # By number, since the names are what could not be told apart.
            label = lexicon(navigator.story).label
            return tuple(Choice(label(noun), str(n)) for n, noun in enumerate(nouns, 1))
        case _:
            return _YES_OR_NO
