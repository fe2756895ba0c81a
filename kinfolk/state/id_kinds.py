"""The kinds of id that a variable's keys are made of, and which of each a story has."""

from collections import ChainMap
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, get_args

from kinfolk.state.records import CouncilAct, Sway
from kinfolk.story.schema.town import METRICS
from kinfolk.story.story import FEELINGS, NOWHERE, PLAYER, Story


@dataclass(frozen=True, slots=True)
class IdKind:
    noun: str
    """What one is called when a save is told that it has gone. If empty, that is not news."""
    among: Callable[[Story, str], Collection[str]] | None = None
    """Those that a story has, given the id that stands before. If absent, any word will do."""
    usually: str = ""
    """The id that is meant when a path leaves this one out."""


def _scenes(story: Story, _: str) -> Collection[str]:
    """A story is checked before its chapters' scenes have joined the rest."""
    chapters = (chapter.scenes for chapter in story.chapters)
    return ChainMap[str, Any](story.world.scenes, story.set_pieces, *chapters)


def _options(story: Story, _: str) -> Collection[str]:
    return {name for chapter in story.chapters for name in chapter.options}


@lru_cache(maxsize=256)
def _beats(story: Story, who: str) -> Collection[str]:
    chapters = range(1, max(1, len(story.chapters)) + 1)
    return {name for chapter in chapters for name in story.beats(who, chapter)}


def _one_of(*ids: str) -> IdKind:
    return IdKind("", lambda story, _: ids)


def _exchanges(story: Story, visitor: str) -> Collection[str]:
    return [str(place) for place in range(len(story.things[visitor].talk))]


WORD = IdKind("")
"""For a set that is open, such as flags and labels."""
DAY = IdKind("")
PERSON = IdKind("character", lambda story, _: story.people)
ANYONE = IdKind("character", lambda story, _: story.everyone)
SPEAKER = IdKind("character", lambda story, _: story.speakers)
BEAT = IdKind("beat", _beats)
TOWARD = IdKind("character", lambda story, who: story.others[who], usually=PLAYER)
VOTER = IdKind("voter", lambda story, _: story.seats)
NEED = IdKind("need", lambda story, who: story.people[who].needs)
ROOM = IdKind("room", lambda story, _: story.rooms)
PLACE = IdKind("room", lambda story, _: (*story.rooms, NOWHERE))
"""Where a person can be."""
THING = IdKind("thing", lambda story, _: story.things)
HOLDER = IdKind("place", lambda story, _: story.holders)
LIDDED = IdKind("", lambda story, _: story.lidded)
WEARABLE = IdKind("", lambda story, _: story.wearables)
TIMER = IdKind("timer", lambda story, _: story.world.timers)
SCENE = IdKind("scene", _scenes)
SET_PIECE = IdKind("scene", lambda story, _: story.set_pieces)
MOMENT = IdKind("", lambda story, piece: story.set_pieces[piece].moments)
VARIANT = IdKind("variant", lambda story, _: story.world.variants)
TERM = IdKind("term", lambda story, _: story.terms)
SUBJECT = IdKind("subject", lambda story, _: story.world.subjects)
FACT = IdKind("fact", lambda story, _: story.facts)
FEELING = IdKind("", lambda story, _: FEELINGS)
RESOURCE = IdKind("resource", lambda story, _: story.rules.council.resources)
QUESTION = IdKind("question", lambda story, _: story.questions)
OPTION = IdKind("option", _options)
METRIC = IdKind("", lambda story, _: METRICS if story.world.town else ())
EXCHANGE = IdKind("", _exchanges)
EARNING = IdKind("", lambda story, _: story.rules.earning)
MOOD = IdKind("", Story.moods)
POINT = IdKind("", lambda story, _: {*story.world.values, *story.facts})
DEALING = _one_of("conflict", "alliance")
TROUBLE = _one_of("grudge", "split")
DIRECTION = _one_of("up", "down")
SWAY = _one_of(*get_args(Sway))
CONDUCT = _one_of(*get_args(CouncilAct), "exposed")
NEWSPAPER_PART = _one_of(
    "name", "takings", "headline", "poll", "news", "crisis", "warmest", "coldest"
)
