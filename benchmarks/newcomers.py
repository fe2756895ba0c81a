"""How many of the lines that newcomers type are taken as they were meant, with no model.

python benchmarks/newcomers.py [--tuning]
"""

import argparse
import re

from kinfolk import Game
from labelled import rows

SCENES = {
    "courtyard": (("marcus",), "letter"),
    "forge": (("bezalel",), "letter"),
    "office": (("ines",), "ledger"),
    "kitchen": (("celeste", "felix"), "letter"),
    "garden": ((), "letter"),
    "hall": (("celeste", "dex"), "letter"),
}
GREETING = re.compile(r"bid (\w+) hello|enquire feeling of (\w+)")
"""The labels have one command, `talk to`, for hello and "how are you?"."""
EVERYONE = ("bezalel", "celeste", "dex", "felix", "ines", "marcus")


def scene(room: str) -> Game:
    game, (company, thing) = Game.new(seed=1), SCENES[room]
    game.set("room.player", room)
    for who in EVERYONE:
        game.set(f"room.{who}", room if who in company else "square")
    for noun in (thing, *company):
        game.do(f"examine {noun}")
    return game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="other lines, with the misses")
    tuning = parser.parse_args().tuning
    labelled, scenes, right = rows("newcomer", tuning), {room: scene(room) for room in SCENES}, 0
    for room, typed, means in labelled:
        turn = scenes[room].fork().do(typed)
        as_talk = GREETING.sub(r"talk to \1\2", turn.action or "")
        if not {turn.action, as_talk}.isdisjoint(means.split(" | ")):
            right += 1
        elif tuning:
            print(f"{room}: {typed!r} means {means!r}, not {turn.action!r}: {turn.text[:70]!r}")
    print(f"{right} of {len(labelled)} taken as meant ({right / len(labelled):.1%}).")


if __name__ == "__main__":
    main()
