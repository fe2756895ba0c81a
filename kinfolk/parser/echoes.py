"""Repeating a command to the player, without naming anything that they have not seen."""

from collections.abc import Sequence
from dataclasses import replace

from kinfolk.actions.verb import Action
from kinfolk.council.terms import in_a_menu
from kinfolk.parser.grammar import filled
from kinfolk.parser.matcher import Reader
from kinfolk.parser.results import Clarification, Reading
from kinfolk.set_pieces.performance import open_choices


def stand_ins(action: Action, meaning: object, reader: Reader) -> dict[str, str]:
    """For each slot that holds something out of sight, the player's own words for it."""
    typed = dict(meaning.typed) if isinstance(meaning, Reading | Clarification) else {}
    return {
        slot: typed.get(noun, "that")
        for slot, noun in filled(action).items()
        if reader.is_unseen(slot, noun)
    }


def _as_on_the_menu(action: Action, reader: Reader) -> str:
    """The ids of choices and terms mean nothing to the player."""
    view = reader.view
    if action.verb == "choose" and (choice := open_choices(view).get(action.reply)):
        return view.prose(choice.label)
    return in_a_menu(view, action.term) if action.term else ""


def echo(actions: Sequence[Action], meaning: object, reader: Reader) -> str:
    """The actions as they would be typed. `meaning` is what they were read from."""
    if offered := _as_on_the_menu(actions[0], reader):
        return offered
    worded = (replace(a, **stand_ins(a, meaning, reader)) for a in actions)  # type: ignore[arg-type]
    return ". ".join(map(reader.grammar.command, worded)).replace("_", " ")
