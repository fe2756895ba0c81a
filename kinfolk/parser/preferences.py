"""Of several things that a name fits, those with which the command makes sense."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice, product

from kinfolk.actions.verb import Action, Syntax
from kinfolk.parser.nouns import Scope

_MOST_TRIES = 60


def sensible(
    syntax: Syntax, slot: str, options: Mapping[str, Sequence[str]], scope: Scope
) -> list[str]:
    """Those of a slot's options that would not be refused, with some option for each other slot."""

    def works(noun: str) -> bool:
        choices = {**options, slot: [noun]}
        fillings = islice(product(*choices.values()), _MOST_TRIES)
        return any(
            scope.allows(replace(Action(syntax.name), **dict(zip(choices, nouns, strict=True))))  # type: ignore[arg-type]
            for nouns in fillings
        )

    allowed = [noun for noun in options[slot] if works(noun)]
    if slot == "thing" and syntax.all_of == "carried":
        # What is in hand comes before what would have to be picked up.
        return [noun for noun in allowed if noun in scope.carried] or allowed
    return allowed
