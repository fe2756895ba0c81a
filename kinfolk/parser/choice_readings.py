"""A line read as one of a set piece's choices, or as terms offered in council."""

from collections.abc import Iterator

from kinfolk.actions.verb import Action, Verb
from kinfolk.council import terms
from kinfolk.parser import likeness
from kinfolk.parser.candidates import Candidate, Line
from kinfolk.parser.results import Reading
from kinfolk.rulebook import verbs
from kinfolk.set_pieces.performance import open_choices
from kinfolk.text.words import plain_words

_SURE, _UNSURE = 0.99, 0.66
_LIKE_A_CHOICE, _NEAR_A_CHOICE, _CLEAR = 0.55, 0.3, 0.12
"""A choice cannot be unsaid, so all but a close likeness is put back as a question."""
_NO_CHOICE = 0.7
_LIKE_A_TERM, _NEAR_A_TERM = 0.62, 0.45
"""Higher, since in council the words may as well be an argument."""


def _is_a_command(line: Line) -> bool:
    return line.opens_with_a_verb and isinstance(line.as_typed, Reading) and not line.as_typed.weak


def _would_go_ahead(line: Line) -> bool:
    """Whether it is, as typed, a command about the game or a verb that serves just now."""
    reading, view = line.as_typed, line.reader.view
    if not isinstance(reading, Reading) or reading.weak:
        return False
    verb = reading.actions[0].verb
    is_an_action = isinstance(line.reader.grammar.syntaxes[verb], Verb)
    # A name alone would be taken as looking at them, and is likelier to be a choice.
    is_a_bare_name = verb == "examine" and not line.opens_with_a_verb
    return not is_an_action or (verb in verbs(view.story, view.state.mode) and not is_a_bare_name)


def choice_in_other_words(line: Line) -> Iterator[Candidate]:
    view = line.reader.view
    if view.state.mode not in ("scene", "council"):
        return
    words = plain_words(line.typed)
    words = words[1:] if words[:1] == ["say"] else words
    if view.state.staging:
        choices = open_choices(view).items()
        examples = {name: (view.prose(c.label), *c.said) for name, c in choices}
    else:
        examples = {name: (term.name, *term.said) for name, term in terms.asked_for(view).items()}
    is_as_written = any(words == plain_words(text) for texts in examples.values() for text in texts)
    if not is_as_written and _would_go_ahead(line):
        return
    best, fit, lead = likeness.likest(likeness.fits(words, examples))
    is_something_else = line.typed.endswith("?") or _is_a_command(line)
    if view.state.staging and fit >= _NEAR_A_CHOICE:
        is_close = fit >= _LIKE_A_CHOICE and lead >= _CLEAR and not is_something_else
        is_sure = is_as_written or is_close
        reading = Reading((Action("choose", reply=best),), shown=is_sure, guessed=not is_sure)
        yield Candidate(_SURE, reading, "")
    elif view.state.staging and not line.opens_with_a_verb:
        yield Candidate(_NO_CHOICE, Reading((Action("choose"),)), "")
    elif view.state.sitting and fit >= (_LIKE_A_TERM if is_something_else else _NEAR_A_TERM):
        # Terms cost somebody, so they are never offered on a guess.
        reading = Reading((Action("offer", term=best),), guessed=True)
        yield Candidate(_SURE if fit >= _LIKE_A_TERM else _UNSURE, reading, "")
