"""Warnings: what a story may mean, and can be played with, but is more likely a mistake."""

from kinfolk.checks.clock_doubts import clock_doubts
from kinfolk.checks.condition_doubts import condition_doubts
from kinfolk.checks.conversation_faults import unreached_beats
from kinfolk.checks.conversation_gaps import conversation_gaps
from kinfolk.checks.idle_keys import idle_keys
from kinfolk.checks.loader import Inspection
from kinfolk.checks.map_doubts import map_doubts
from kinfolk.checks.plot_doubts import plot_doubts
from kinfolk.checks.response_doubts import response_doubts
from kinfolk.checks.scenery import unexaminable

_OF_THE_WORDS = (unexaminable, unreached_beats, conversation_gaps)
_OF_THE_WORKINGS = (
    map_doubts,
    idle_keys,
    response_doubts,
    clock_doubts,
    condition_doubts,
    plot_doubts,
)
"""These need every id and condition to be sound."""


def warnings_of(found: Inspection) -> list[str]:
    source, warnings = found.source, list(found.source.warnings)
    if found.story is None or source.unread:
        return warnings
    places = set[str]()
    for look_for in (*_OF_THE_WORKINGS * (not found.faults), *_OF_THE_WORDS):
        doubts = list(look_for(found.story))
        # A line that the clock's warnings have dealt with needs no second account.
        fresh = [
            d for d in doubts if look_for is not plot_doubts or source.place(d.where) not in places
        ]
        warnings += (doubt.located(source) for doubt in fresh)
        places.update(source.place(d.where) for d in doubts if look_for is clock_doubts)
    return list(dict.fromkeys(warnings))
