"""Playing to a goal from a given seed, a chapter at a time, backing up when one goes wrong."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from os import PathLike
from pathlib import Path
from random import Random

from kinfolk.checks.loader import bundled_story, load_story
from kinfolk.council import vote_score
from kinfolk.errors import KinfolkError
from kinfolk.play.game import Game
from kinfolk.playtest.errands import Agenda, Scout
from kinfolk.playtest.goal import Goal
from kinfolk.playtest.position import Position
from kinfolk.playtest.vote_search import choose_aims, shortfalls, sit_through
from kinfolk.story.schema.chapters import DEADLOCK
from kinfolk.text.templates import listed

_PATIENCE = 40
_TRIES = 2
"""Failures that get no further, after which the planner backs up one chapter more."""


class OutOfReachError(KinfolkError):
    """The planner found no way to a goal, which does not prove that there is none."""


@dataclass(frozen=True)
class Plan:
    seed: int
    commands: tuple[str, ...]
    days_played: int
    """With those that were played again."""
    game: Game
    """The fresh game in which the commands were proved, as they left it."""


@dataclass(frozen=True)
class _Miss:
    day: int
    unmet: list[str]
    reason: str

    @property
    def nearness(self) -> tuple[int, int]:
        return self.day, -len(self.unmet)


@dataclass(frozen=True)
class Day:
    position: Position
    """As the day left things."""
    morning: Position
    """Where the next try starts from."""
    nearest: _Miss | None
    is_the_last: bool = False


def plan(
    goal: Goal,
    seed: int = 0,
    story: str | PathLike[str] | None = None,
    patience: int = _PATIENCE,
) -> Plan:
    """Typed commands that reach the goal, found within `patience` days of play."""
    opening = Position.opening(bundled_story() if story is None else load_story(Path(story)), seed)
    for condition in goal.conditions():
        opening.get(condition)  # A misspelt id is refused here, by name.
    commands, days = _search(opening, goal, seed, patience)
    game = Game.new(seed, story)
    _prove(commands, goal, game)
    return Plan(seed, commands, days, game)


def _search(opening: Position, goal: Goal, seed: int, patience: int) -> tuple[tuple[str, ...], int]:
    day = Day(opening, opening, None)
    for played, day in enumerate(islice(days_of_play(opening, goal, Random(seed)), patience), 1):
        if day.is_the_last:
            return day.position.commands, played
    last = day.morning
    nearest = day.nearest or _Miss(
        last.view.day(), goal.unmet(last), "the story was still going on"
    )
    raise OutOfReachError(
        f"No plan was found from seed {seed} in {patience} days of play. The nearest got to day "
        f"{nearest.day}, where {nearest.reason}. Still unmet: {'; '.join(nearest.unmet)}."
    )


def days_of_play(
    opening: Position, goal: Goal, rng: Random, scout: Scout | None = None
) -> Iterator[Day]:
    """Until the goal is reached, which may be never."""
    mornings, hostile = [opening], goal.needs_discord(opening)
    nearest: _Miss | None = None
    failures, tried = 0, Counter[tuple[str, str]]()
    while True:
        aims = choose_aims(mornings[-1].view, goal, tried)
        tried.update(aims.items())
        agenda = Agenda(goal, aims, hostile, rng, scout)
        evening = agenda.play(mornings[-1])
        position = agenda.see_out(sit_through(evening, goal, aims))
        if position.get("phase") == "adjourned" and goal.allows(position):
            position = position.after("continue")
        if trouble := _what_went_wrong(evening, position, goal):
            miss = _Miss(len(mornings), goal.unmet(position), trouble)
            failures = 1 if nearest is None or miss.day > nearest.day else failures + 1
            nearest = miss if nearest is None or miss.nearness > nearest.nearness else nearest
            # Having backed up to the very beginning, it starts again from the day that went wrong.
            days_back = failures // _TRIES % nearest.day
            del mornings[nearest.day - days_back :]
        elif all(map(position.get, goal.conditions())):
            yield Day(position, position, nearest, is_the_last=True)
            return
        else:
            mornings.append(position)
        yield Day(position, mornings[-1], nearest)


def _what_went_wrong(evening: Position, position: Position, goal: Goal) -> str:
    for question, aim in goal.decisions.items():
        if (outcome := position.decision(question)) not in (None, aim):
            return f"'{question}' came to {outcome} and not {aim}{_obstacle(evening, aim)}"
    if not goal.allows(position):
        return "a secret came out, or 'always' or 'without' was broken"
    if (ending := position.get("ending")) and not all(map(position.get, goal.conditions())):
        return f"the story ended in '{ending}'"
    return ""


def _obstacle(evening: Position, aim: str) -> str:
    view = evening.view
    if aim == DEADLOCK or not view.chapter:
        return ""
    question = vote_score.question_of(view, aim)
    if aim not in vote_score.open_options(view, question):
        return ", which was not open"
    against = [f"{who} by {gap:.2f}" for who, gap in shortfalls(view, aim).items()]
    return f" (short of yes as the council opened: {listed(against)})" if against else ""


def _prove(commands: tuple[str, ...], goal: Goal, game: Game) -> None:
    """The search moved between forks, so the plan is played once more as a player would."""
    for command in commands:
        if not (game.do(command).understood and all(map(game.get, goal.always))):
            raise OutOfReachError(f"The plan went wrong at '{command}' when it was played again.")
    if unmet := [condition for condition in goal.conditions() if not game.get(condition)]:
        raise OutOfReachError(f"Played again, the plan left unmet: {'; '.join(unmet)}.")
