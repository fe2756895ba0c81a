"""Who and what begins where."""

from typing import NamedTuple

from kinfolk.reports.atlas.condition_text import conditions
from kinfolk.state.state import starting_state
from kinfolk.state.view import View
from kinfolk.story.story import NOWHERE, PLAYER, Story
from kinfolk.text.templates import capital, listed


class Place(NamedTuple):
    name: str
    people: list[str]
    things: list[str]
    details: list[str]
    """Those things and any that appear later, with what each holds and what hides or locks it."""


def whereabouts(story: Story) -> dict[str, Place]:
    """By the id of a room, of someone who carries things, or of nowhere."""
    view = View(story, starting_state(story, 0))
    names = {name: room.name for name, room in story.rooms.items()}
    names |= {who: f"Carried by {story.name(who)}" for who in story.people}
    names |= {PLAYER: "Carried by the player", NOWHERE: "Not yet in the story"}
    return {
        place: Place(
            capital(name),
            [story.name(who) for who in story.people if view.state.rooms[who] == place],
            [story.name(t) for t in _things_at(story, place) if view.holds(story.things[t].when)],
            [_described(story, thing) for thing in _things_at(story, place)],
        )
        for place, name in names.items()
    }


def _things_at(story: Story, place: str) -> list[str]:
    return [name for name, thing in story.things.items() if thing.at == place and not thing.between]


def _described(story: Story, name: str) -> str:
    thing = story.things[name]
    others = [story.rooms[p].name if p in story.rooms else p for p in thing.or_hidden]
    held = [_described(story, inner) for inner in _things_at(story, name)]
    notes = (
        "hidden" * bool(thing.hidden),
        "worn" * thing.worn,
        thing.state,
        thing.key and f"key: {story.name(thing.key)}",
        others and f"in some games in {listed(others, 'or')}",
        thing.when and f"if {conditions(thing.when)}",
        held and f"holds {listed(held)}",
    )
    said = "; ".join(str(note) for note in notes if note)
    return f"{thing.name} ({said})" if said else thing.name
