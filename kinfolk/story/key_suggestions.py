"""What a writer may have meant by a key that does not belong. Only one that does is suggested."""

from collections.abc import Iterator
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from kinfolk.errors import nearest
from kinfolk.story.pieces import Where
from kinfolk.story.schema.common import Model
from kinfolk.text.templates import listed

_OTHER_WORDS = {
    "text": "description desc describe look examine message msg print prose say reply response",
    "say": "text answer answers reply response says line",
    "name": "title label short_name display_name printed_name",
    "title": "name",
    "opening": "intro introduction prologue",
    "names": "alias aliases synonyms nouns keywords aka",
    "at": "location in room where place start starts_in time hour from inside on",
    "room": "location at in where place rooms",
    "start": "start_room starting_room first_room begin initial_room",
    "starts": "start initial default value initially duration ticks length turns",
    "when": "if condition conditions requires require needs only_if unless trigger while",
    "then": "effect effects do result results action actions on_read outcome",
    "otherwise": "else blocked message fail text refusal",
    "exits": "connections directions doors links",
    "to": "room destination target leads_to",
    "things": "items objects props",
    "rooms": "locations places map",
    "scenes": "events triggers",
    "variables": "flags vars",
    "flags": "set flag variables vars",
    "add": "increment increase",
    "place": "give put drop remove take",
    "learn": "know knows fact facts reveal",
    "end": "ending win lose finish end_game",
    "score": "points max_score",
    "die": "kill",
    "noun": "object thing target item direct_object person",
    "second": "with indirect_object to",
    "verb": "action command",
    "commands": "patterns synonyms words grammar command",
    "asked": "ask question questions prompts triggers",
    "about": "topic topics subject",
    "conversation": "dialogue dialog beats talk",
    "pronoun": "gender pronouns sex",
    "schedule": "location room routine",
    "doing": "activity action",
    "fixed": "portable takeable immovable static scenery fixed_in_place",
    "holds": "container supporter contains",
    "state": "locked open closed openable lockable unlock",
    "key": "unlocked_by unlocks_with opens_with matching_key",
    "light": "lit light_source gives_light",
    "dark": "lit light",
    "bring": "item wants object thing",
    "range": "min max",
}
FORMS = {
    "state": "state: locked", "holds": "holds: in", "pronoun": "pronoun: she",
    "range": "range: [0, 5]", "trust": "trust: {PERSON: 0.1}", "move": "move: {PERSON: ROOM}",
    "timers": "timers: {NAME: 6}", "between": "between: [ROOM, ROOM]",
    "fixed": "fixed: It is too heavy.", "place": "place: {THING: player}", "end": "end: ENDING",
    "flags": "flags: {NAME: true}", "add": "add: {NAME: 1}", "dark": "dark: true",
    "schedule": 'schedule: [{at: "08:00", room: ROOM, doing: waiting}]',
}  # fmt: skip
"""For those whose value a writer is likely to have guessed wrongly too."""
_PEOPLE = ("npcs", "people", "characters", "cast")
_SURELY_A_SLIP = 0.7


def keys_of(model: type[Model]) -> dict[str, Any]:
    """As they are written, each with the type of its value."""
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}


def _bare(kind: Any) -> Any:
    while get_origin(kind) in (Annotated, Union, UnionType):
        kind = get_args(kind)[0]
    return kind


def _is_a_model(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Model)


def _models_along(root: type[Model], where: Where) -> Iterator[type[Model]]:
    kind: Any = root
    for key in where:
        if _is_a_model(kind):
            kind = _bare(keys_of(kind).get(str(key)))
        elif arguments := get_args(kind):
            kind = _bare(arguments[get_origin(kind) is dict])
        if _is_a_model(kind):
            yield kind


def _sections_for(accepted: dict[str, Any], value: Any) -> Iterator[str]:
    """The tables in which the value would do as an entry."""
    for name, kind in accepted.items() if isinstance(value, dict) and value else ():
        table = _bare(kind)
        if get_origin(table) is dict and _is_a_model(entry := _bare(get_args(table)[1])):
            needed = {n for n, field in entry.model_fields.items() if field.is_required()}
            if needed and needed <= value.keys() <= keys_of(entry).keys():
                yield name


def meant_by(root: type[Model], where: Where, given: dict[str, Any]) -> tuple[str, str]:
    """The key that was meant, if that can be told, and the mend. `given` holds the stray key."""
    *above, model = root, *_models_along(root, where[:-1])
    key, accepted = str(where[-1]), keys_of(model)
    # A rule may be given again over its default, and a whole section added to from another file.
    is_a_section = len(where) == 2 and isinstance(given.get(key), dict | list)
    free = [n for n in accepted if n not in given or where[0] == "mechanics" or is_a_section]
    word = key.lower().replace(" ", "_")
    synonyms = (name for name in accepted if word in _OTHER_WORDS.get(name, "").split())
    homes = [
        n for n, kind in accepted.items() if _is_a_model(k := _bare(kind)) and key in keys_of(k)
    ]
    if section := next(_sections_for(accepted, given.get(key)), ""):
        return "", f"If it is one of the '{section}', put it under '{section}:', indented."
    if guess := nearest(word, free, _SURELY_A_SLIP):
        return guess, f"Did you mean '{guess}'?"
    if homes:
        return "", f"It belongs inside '{homes[0]}', as in '{homes[0]}: {{{key}: …}}'."
    if guess := min(synonyms, key=given.__contains__, default=""):
        form = f" It is written like '{FORMS[guess]}'." if guess in FORMS else ""
        return guess, f"Did you mean '{guess}'?{form}"
    if empty := next((name for name in given if given[name] == "" and name in accepted), ""):
        return "", f"If it is part of '{empty}', indent it under that."
    if any(key in keys_of(outer) for outer in above[-1:]):
        return "", "It belongs further out. Check its indentation."
    if "flags" in accepted and isinstance(given.get(key), str):
        return "", f"If it is a flag, write 'flags: {{{key}: {given[key]}}}'."
    if "rooms" in accepted and word in _PEOPLE:
        return "", "Each character is a file of their own, in the folder npcs/."
    if guess := nearest(word, free):
        return guess, f"Did you mean '{guess}'?"
    others = listed(free or list(accepted), "or")
    return "", f"Remove it, or check its indentation. Here you can use {others}."
