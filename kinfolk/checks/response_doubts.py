"""Warnings of responses that can never fit, or that do something other than they seem to."""

from collections.abc import Iterator
from typing import get_args

from kinfolk.checks.faults import Fault
from kinfolk.plot.contents import contents_of
from kinfolk.plot.shadows import shadowed_responses
from kinfolk.plot.story_causes import words_for
from kinfolk.plot.world_causes import places_of
from kinfolk.rulebook import every_verb, switched_off
from kinfolk.story.pieces import Where
from kinfolk.story.schema.common import Effects
from kinfolk.story.schema.verbs import Response
from kinfolk.story.schema.world import Direction
from kinfolk.story.story import PLAYER, Story
from kinfolk.text.templates import BLANK, listed

_ANY_NOUN = {"topic", "choice", "option"}


def response_doubts(story: Story) -> Iterator[Fault]:
    shadowed, off = shadowed_responses(story), switched_off(story)
    for number, response in enumerate(story.world.responses):
        at: Where = ("world", "responses", number)
        if number in shadowed:
            mend = "Move this above that one, give that one a 'when', or remove one."
            message = f"This response is never used: the one at {{other}} always fits first. {mend}"
            yield Fault(at, message, other=("world", "responses", shadowed[number]))
        for verb in filter(off.__contains__, response.verb):
            mend = f"Switch '{off[verb]}' on, or add the verb under 'verbs'."
            yield Fault(at, f"'uses' takes away the verb '{verb}'. {mend}")
        for verb in response.verb:
            if own := _taken_over_by(story, verb):
                mend = f"Did you mean 'verb: {own}'?"
                yield Fault(at, f"Typing '{verb}' is your verb '{own}', and not '{verb}'. {mend}")
        if not story.is_for_any_verb(response):
            yield from _nouns(story, at, response)
        yield from _in_the_verbs_place(story, at, response)
        if response.does and (response.text or response.then):
            mend = "Move them to a response to that verb, with 'after: true'."
            yield Fault(at, f"With 'does', its 'text' and 'then' are never used. {mend}")
        if response.then and response.then.score > 0 and _can_recur(response, response.then):
            mend = "Add 'once: true', or a 'when' that stops holding."
            yield Fault(at, f"These points can be scored again and again. {mend}")


def _taken_over_by(story: Story, verb: str) -> str:
    """The story's own verb that has this one's usual command among its own."""
    verbs = every_verb(story)
    if verb in story.world.verbs or verb not in verbs:
        return ""
    usual = verbs[verb].patterns[0].split()[1:]
    commands = ((name, p.split()) for name in story.world.verbs for p in verbs[name].patterns)
    return next(
        (n for n, (first, *rest) in commands if verb in first.split("|") and rest == usual), ""
    )


def _nouns(story: Story, at: Where, response: Response) -> Iterator[Fault]:
    verbs, name = every_verb(story), response.verb[0] if response.verb else ""
    patterns = (pattern for verb in response.verb for pattern in verbs[verb].patterns)
    forms = [{*BLANK.findall(pattern)} - {"here", "ignored"} for pattern in patterns]
    slots = set[str]().union(*forms)
    if not slots.isdisjoint(_ANY_NOUN):
        return
    if response.noun and response.second and all(len(form) < 2 for form in forms):
        mend = "Give it a command with {thing} and {second}, or remove 'second'."
        yield Fault(at, f"'{name}' never has two nouns, so this never fits. {mend}")
    rooms = list(response.room) if "thing" in slots and not response.after else []
    for nouns in filter(None, (response.noun, response.second)):
        if not slots:
            mend = f"Give it a command such as '{name} {{thing}}', or remove the noun."
            yield Fault(at, f"'{name}' takes no noun, so this never fits. {mend}")
        elif all(slots.isdisjoint(_slots_for(story, noun)) for noun in nouns):
            kinds = listed(sorted({"way": "direction"}.get(slot, slot) for slot in slots), "or")
            mend = "Change the noun, or the verb."
            yield Fault(at, f"'{name}' takes a {kinds}, so '{nouns[0]}' never fits. {mend}")
        elif rooms and not any(_may_be_in(story, noun, room) for noun in nouns for room in rooms):
            mend = "Change or remove the 'room'."
            yield Fault(at, f"'{nouns[0]}' is never in {listed(rooms, 'or')}. {mend}")


def _slots_for(story: Story, noun: str) -> set[str]:
    slots = {"way"} if noun in get_args(Direction) else {"thing", "second"}
    slots |= {"person", "other"} if noun in story.everyone else set()
    return slots | {*["room"] * (noun in story.rooms), *["visitor"] * (noun in story.visitors)}


def _may_be_in(story: Story, noun: str, room: str) -> bool:
    if noun in story.everyone or noun in words_for(story, room):
        return True
    if (thing := story.things.get(noun)) is None:
        return False
    places = {*places_of(story, noun), *(thing.between or ())}
    return (
        room in places
        or not (thing.fixed or thing.between)
        or not places <= {*story.rooms, "nowhere"}
    )


def _in_the_verbs_place(story: Story, at: Where, response: Response) -> Iterator[Fault]:
    """One that has `after` where the verb is never done, or lacks it and so stops the verb."""
    then = response.then
    for noun in filter(story.things.__contains__, response.noun) if response.after else ():
        thing = story.things[noun]
        refused = {
            "take": thing.fixed,
            "open": not (thing.state or thing.read),
            "unlock": not thing.key,
        }
        if len(response.noun) == 1 and all(
            refused.get(v) and v not in story.world.verbs for v in response.verb
        ):
            verb, mend = response.verb[0], "Remove 'after', or change the thing."
            yield Fault(at, f"'{verb}' is refused for '{noun}', so nothing comes after it. {mend}")
    if response.after or response.does or not then or then.end:
        return
    for noun in filter(story.things.__contains__, response.noun):
        is_wanted = f"has.{noun}" in contents_of(story).read and not story.things[noun].fixed
        is_kept_from = "take" in response.verb and then.place.get(noun) != PLAYER and is_wanted
        is_kept_shut = "open" in response.verb and noun in story.lidded and noun not in then.state
        if (is_kept_from or is_kept_shut) and (then.score > 0 or not response.when):
            verb = "take" if is_kept_from else "open"
            mend = "If it should be, add 'after: true'."
            yield Fault(
                at, f"This takes the place of '{verb}', so that is not done to '{noun}'. {mend}"
            )


def _can_recur(response: Response, then: Effects) -> bool:
    is_final = then.end or then.place or then.move or then.leave or then.die
    does_more = then.model_fields_set != {"score"}
    return not (response.once or is_final or (response.when and does_more))
