"""Repeating a command to the player, without naming anything that they have not seen."""

from collections.abc import Sequence
from dataclasses import replace

from kinfolk.actions.verb import Action
from kinfolk.parser.grammar import filled
from kinfolk.parser.matcher import Reader
from kinfolk.parser.results import Clarification, Reading


def stand_ins(action: Action, meaning: object, reader: Reader) -> dict[str, str]:
    """For each slot that holds something out of sight, the player's own words for it."""
    typed = dict(meaning.typed) if isinstance(meaning, Reading | Clarification) else {}
    return {
        slot: typed.get(noun, "that")
        for slot, noun in filled(action).items()
        if reader.is_unseen(slot, noun)
    }


def echo(actions: Sequence[Action], meaning: object, reader: Reader) -> str:
    """The actions as they would be typed. `meaning` is what they were read from."""
    worded = (replace(a, **stand_ins(a, meaning, reader)) for a in actions)  # type: ignore[arg-type]
    return ". ".join(map(reader.grammar.command, worded)).replace("_", " ")
