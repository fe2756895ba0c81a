"""Verbs that are written in YAML, and responses to any verb."""

from typing import Annotated

from pydantic import AfterValidator, Field

from kinfolk.story.schema.common import Effects, Ids, Model, Prose, Ref, SomeLines, When
from kinfolk.text.templates import BLANK

ANY_VERB = "any"
_SLOTS = ("thing", "second", "person", "here", "ignored")


def _commands(commands: tuple[str, ...]) -> tuple[str, ...]:
    seen: set[frozenset[str]] = set()
    for command in commands:
        slots = BLANK.findall(command)
        if unknown := [slot for slot in slots if slot not in _SLOTS]:
            raise ValueError(
                f"'{{{unknown[0]}}}' is no slot. Use {{thing}}, {{second}} or {{person}}."
            )
        if not command[0].isalpha() or len(slots) != len(set(slots)):
            raise ValueError(f"'{command}' must start with a word, and use each slot only once.")
        nouns = frozenset(slots) - {"here", "ignored"}
        if nouns not in seen and (len(nouns) < len(slots) or {"|", "["} & {*command}):
            raise ValueError(
                f"'{command}' is the first command with its slots, so the game shows it as the way "
                "to type the verb. Put one with no | or [ ] before it."
            )
        seen.add(nouns)
    return commands


def _synonyms(synonyms: tuple[str, ...]) -> tuple[str, ...]:
    for synonym in synonyms:
        if not synonym[0].isalpha():
            raise ValueError(f"'{synonym}' must start with a word.")
    return synonyms


Synonyms = Annotated[SomeLines, AfterValidator(_synonyms)]


class VerbSpec(Model):
    commands: Annotated[SomeLines, AfterValidator(_commands)]
    help: str
    text: Prose = ()
    alone: Prose = ()
    to_person: Prose = ()
    takes_time: bool = False
    costly: bool = False
    anywhere: bool = False


class Redirect(Model):
    """Another action, to be done in this one's place."""

    verb: Ref
    person: Ref = ""
    thing: Ref = ""
    room: Ref = ""


class Response(Model):
    verb: Ids
    but: Ids = Field((), alias="except")
    noun: Ids = ()
    second: Ids = ()
    room: Ids = ()
    when: When = ()
    once: bool = False
    after: bool = False
    takes_time: bool = False
    text: Prose = ()
    then: Effects | None = None
    does: Redirect | None = None
