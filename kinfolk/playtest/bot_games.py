"""Letting a bot play many games, and counting what happened."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import islice
from pathlib import Path
from random import Random

from kinfolk.checks.loader import bundled_story, load_story
from kinfolk.play.session import Session
from kinfolk.playtest.bots import BOTS
from kinfolk.saves.timeline import Timeline
from kinfolk.state.view import View
from kinfolk.story.story import Story

_MOST_COMMANDS = 3000
_ENDLESS_DAYS = 7
_WORTH_A_POOL = 8


@dataclass
class Played:
    seed: int
    ending: str | None = None
    crisis_chapter: int | None = None
    """The chapter of the first crisis."""
    went_negative: bool = False
    motions: int = 0
    motions_lost: int = 0
    reached: set[str] = field(default_factory=set)
    commands: list[str] = field(default_factory=list)


def play_game(story: Story, bot: str, seed: int) -> Played:
    session, played = Session(story, Timeline()), Played(seed)
    session.begin(seed)
    for command in islice(BOTS[bot](session, Random(seed)), _MOST_COMMANDS):
        before = session.timeline.head
        session.do(command)
        view = session.view
        if session.timeline.head is not before:
            played.commands.append(command)
        if view.state.clock.crisis and played.crisis_chapter is None:
            played.crisis_chapter = view.day()
        played.went_negative |= any(view.trust(who) < 0 for who in story.people)
        if view.state.clock.ending or (not story.chapters and view.day() > _ENDLESS_DAYS):
            break
    played.ending = session.view.state.clock.ending
    played.motions = len(session.view.state.chapters)
    played.motions_lost = int(session.view.value("deadlocks") or 0)
    played.reached = {name for name, reached in content(session.view) if reached}
    return played


def content(view: View) -> Iterator[tuple[str, bool]]:
    """Each piece of authored content, and whether this game has come to it."""
    story, state = view.story, view.state
    for name in story.world.endings:
        yield f"ending {name}", state.clock.ending == name
    for question in (q for chapter in story.chapters for q in chapter.questions):
        entry = state.chronicle.get(question.id)
        for name in (*question.options, "deadlock"):
            yield f"decision {question.id}: {name}", entry is not None and entry.outcome == name
    for name in (*story.world.scenes, *story.set_pieces):
        yield f"scene {name}", name in state.scenes
    for name in story.terms:
        yield f"term {name}", name in state.terms
    for name in story.facts:
        yield f"fact {name}", view.knows(name)
    for who, person in story.people.items():
        for name in person.needs:
            yield f"need {who}: {name}", f"{who}.{name}" in state.helped
        for name in person.likes:
            yield f"gift {who}: {name}", f"{who}.{name}" in state.gifts
        for index in range(len(person.amends)):
            yield (
                f"amends {who}: {index + 1}",
                state.reconciliations.get(f"{who}.player", 0) > index,
            )
        if person.secret:
            yield f"confession {who}", who in state.confessed


@cache
def story_in(folder: Path | None) -> Story:
    return load_story(folder) if folder else bundled_story()


def _play_in(folder: Path | None, bot: str, seed: int) -> Played:
    return play_game(story_in(folder), bot, seed)


def play_games(folder: Path | None, bot: str, games: int) -> Iterator[Played]:
    """Seeds run from 0, so a result can be had again. Many games are shared among the cores."""
    story_in(folder)
    play = partial(_play_in, folder, bot)
    if games < _WORTH_A_POOL:
        yield from map(play, range(games))
        return
    pool = ProcessPoolExecutor()
    try:
        yield from pool.map(play, range(games))
    finally:
        pool.shutdown(cancel_futures=True)


@dataclass(frozen=True)
class Summary:
    bot: str
    games: int
    endings: dict[str, int]
    good_endings: int
    unfinished: int
    crises: int
    first_crisis_by_chapter: dict[int, int]
    went_negative: int
    motions: int
    motions_lost: int
    never_reached: list[str]


def summarise(folder: Path | None, bot: str, games: list[Played]) -> Summary:
    story = story_in(folder)
    session = Session(story, Timeline())
    session.begin(0)
    reached = set().union(*(game.reached for game in games))
    endings = Counter(game.ending for game in games if game.ending)
    crises = Counter(game.crisis_chapter for game in games if game.crisis_chapter)
    return Summary(
        bot=bot,
        games=len(games),
        endings=dict(endings.most_common()),
        good_endings=sum(
            count for name, count in endings.items() if story.world.endings[name].good
        ),
        unfinished=len(games) - endings.total(),
        crises=crises.total(),
        first_crisis_by_chapter=dict(sorted(crises.items())),
        went_negative=sum(game.went_negative for game in games),
        motions=sum(game.motions for game in games),
        motions_lost=sum(game.motions_lost for game in games),
        never_reached=[name for name, _ in content(session.view) if name not in reached],
    )
