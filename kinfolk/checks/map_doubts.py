"""Warnings of exits that have no way back."""

from collections.abc import Iterator
from typing import get_args

from kinfolk.checks.faults import Fault
from kinfolk.plot.formulas import formula, tests_in
from kinfolk.story.schema.world import Direction
from kinfolk.story.story import Story

_COMPASS = get_args(Direction)[:8]
_OPPOSITE = {way: _COMPASS[at - 4] for at, way in enumerate(_COMPASS)} | {
    "up": "down",
    "down": "up",
}


def map_doubts(story: Story) -> Iterator[Fault]:
    endings = (formula(story, ending.when) for ending in story.world.endings.values())
    final = {
        test.text.lower().replace(".", " ").split()[-1]
        for tree in endings
        for test in tests_in(tree)
    }
    for room, exits in story.exits.items():
        for way, to in exits.items():
            where, back, there = (
                ("world", "rooms", room, "exits", way),
                _OPPOSITE[way],
                story.exits[to],
            )
            is_excused = any(w == back and not e.to for w, e in story.rooms[to].exits.items())
            if room not in there.values() and not is_excused and (there or to not in final):
                mend = (
                    f"Give '{to}' the exit '{back}: {room}', or if it is meant, "
                    f"'{back}: {{otherwise: …}}' to say why not."
                )
                yield Fault(where, f"This exit is one-way: nothing leads back from '{to}'. {mend}")
            elif there.get(way) == room and back not in there and (room < to or back in exits):
                mend = f"Make one of them '{back}'."
                if back in exits:
                    mend = f"Make this one '{back}'."
                    where = ("world", "rooms", to, "exits", way)
                yield Fault(where, f"'{room}' and '{to}' are each {way} of the other. {mend}")
