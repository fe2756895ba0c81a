"""Short talks, set in the middle of careful games of Four Keys.

python benchmarks/talks.py FILE     prints each talk in the file, as the game answers with no model

A row is a talk's name, a seed, a chapter, `day` or `council`, a person, their trust in the player,
and a line. The rows of one talk are together, and its first sets the scene.
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

from kinfolk import Game
from kinfolk.checks.loader import bundled_story
from kinfolk.playtest.bot_games import play_game
from labelled import read

LATEST_HOUR = 18
COLUMNS = 7


@dataclass(frozen=True)
class Talk:
    name: str
    game: Game
    lines: list[tuple[str, str]]
    """Each a person, and what is said to them."""


@cache
def moments(seed: int) -> dict[tuple[int, str], Game]:
    """Late in each day, when most of it has happened, and the start of each main council."""
    game, found = Game.new(seed), {}
    for command in play_game(bundled_story(), "diplomat", seed).commands:
        turn = game.do(command)
        key = (game.get("chapter"), game.get("phase"))
        is_free = any(choice.label == "Wait" for choice in turn.choices)
        if (key[1] == "day" and is_free and game.get("hour") < LATEST_HOUR) or (
            key[1] == "council" and key not in found
        ):
            found[key] = game.fork()
    return found


def alone_with(who: str, seed: int, chapter: int) -> Game:
    story, game = bundled_story(), moments(seed)[chapter, "day"].fork()
    taken = {game.get(f"room.{other}") for other in story.people if other != who}
    rooms = (game.get(f"room.{who}"), *story.rooms)
    room = next(room for room in rooms if room in story.rooms and room not in taken)
    game.set("room.player", room)
    game.set(f"room.{who}", room)
    return game


def talks(rows: list[list[str]]) -> Iterator[Talk]:
    for name, grouped in groupby(rows, lambda row: row[0]):
        lines = list(grouped)
        _, seed, chapter, setting, who, trust, _ = lines[0]
        if setting == "day":
            game = alone_with(who, int(seed), int(chapter))
        else:
            game = moments(int(seed))[int(chapter), setting].fork()
        game.set(f"trust.{who}", float(trust))
        yield Talk(name, game, [(row[4], row[6]) for row in lines])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    for talk in talks(read(parser.parse_args().file, COLUMNS)):
        print(f"== {talk.name}")
        for who, line in talk.lines:
            print(f"> {who}, {line}", *talk.game.do(f"{who}, {line}").text.split("\n\n"), sep="\n")
