"""Showing how a what-if's change was read, and asking what settles it."""

import re
from collections.abc import Sequence
from typing import TypeVar

from kinfolk.simulate.change_summary import gist_of, reading_of
from kinfolk.simulate.corrections import SIZES, Correction, corrected
from kinfolk.simulate.verdicts import was_read
from kinfolk.story.schema.town import Brief
from kinfolk.text.templates import clean, listed

Answer = TypeVar("Answer", bound=str)
_PERCENT = re.compile(r"([+-]?\d{1,4}(?:\.\d+)?) ?%?")


def settled(blueprint: Brief) -> Brief:
    """As it was, if the input ends first."""
    try:
        print(clean(f"The change: {blueprint.proposed_change}"))
        if not was_read(blueprint, ()):
            print("That could not be read as better or worse. A few answers will settle it.")
        elif _is_right(blueprint):
            return blueprint
        blueprint = corrected(blueprint, _answers(blueprint))
        print(clean(f"Read as: {listed(reading_of(blueprint))}.\n"))
    except EOFError:
        print()
    return blueprint


def _is_right(blueprint: Brief) -> bool:
    print(clean(f"Read as: {listed(reading_of(blueprint))}. {gist_of(blueprint)}".strip()))
    for words in blueprint.unread:
        if words in blueprint.proposed_change:
            print(clean(f"Could not be read: {words}."))
    return _one_of("Is that right?", ("yes", "no"), usual="yes") == "yes"


def _answers(blueprint: Brief) -> Correction:
    price, names = _price(), [segment.name for segment in blueprint.target_segments]
    aside = "Leaving the price aside, is" if price else "Is"
    life = _one_of(f"{aside} life better or worse for them?", ("better", "worse", "the same"))
    by = "clearly" if life == "the same" else _one_of("By how much?", [*SIZES], usual="clearly")
    most = hardly = contrary = list[str]()
    if len(names) > 1:
        print(clean("  ".join(f"{at}. {name}" for at, name in enumerate(names, 1))))
        most = _some_of("Who feels it most?", names)
        hardly = _some_of("Who hardly feels it?", names)
        contrary = _some_of("For whom is it the other way round?", names)
    groups = {"most": most, "hardly": hardly, "contrary": contrary}
    return Correction.model_validate({"life": life, "by": by, "price": price, **groups})


def _price() -> float:
    while said := input("How does what they pay change? (+20%, -10%, or Enter for not at all) "):
        found = _PERCENT.fullmatch(said.strip().replace("\N{MINUS SIGN}", "-"))
        if found and -100 <= float(found[1]) <= 1000:
            return float(found[1]) / 100
        print("Give a percentage from -100 to 1000.")
    return 0


def _one_of(question: str, answers: Sequence[Answer], usual: Answer | None = None) -> Answer:
    hint = listed([f"{a} (Enter)" if a == usual else a for a in answers], "or")
    while True:
        said = input(f"{question} [{hint}] ").strip(" .").casefold()
        if not said and usual:
            return usual
        fitting = [answer for answer in answers if said and f" {said}" in f" {answer}"]
        if len(fitting) == 1:
            return fitting[0]
        print(f"Say {listed(list(answers), 'or')}.")


def _some_of(question: str, names: Sequence[str]) -> list[str]:
    numbered = {str(at): name for at, name in enumerate(names, 1)}
    while True:
        said = input(f"{question} (numbers, or Enter for nobody in particular) ")
        numbers = said.replace(",", " ").split()
        if numbered.keys() >= set(numbers):
            return [numbered[number] for number in numbers]
        print(f"Give numbers from 1 to {len(names)}, as in: 1 {len(names)}")
