"""Stories of any size, for measuring."""

import json
import shutil
from pathlib import Path

_PROSE = "The boards are swept, and the light comes in at an angle that suits them. " * 4


def write_story(folder: Path, rooms: int, people: int = 0) -> Path:
    """A row of rooms with three things in each, and a key in the player's hand."""
    world = folder / "world"
    world.mkdir(parents=True)
    (world / "story.yaml").write_text(
        "id: generated\ntitle: Generated\nstart: r0\nthings:\n"
        "  key: {name: a key, at: player, text: It is brass.}\n"
    )
    for first in range(0, rooms, 100):
        numbers = range(first, min(rooms, first + 100))
        places = {
            f"r{n}": {
                "name": f"room {n}",
                "text": _PROSE,
                "exits": {
                    way: f"r{to}"
                    for way, to in (("west", n - 1), ("east", n + 1))
                    if 0 <= to < rooms
                },
                "scenery": {"boards, light": _PROSE},
            }
            for n in numbers
        }
        things = {
            f"t{n}{kind}": {"name": f"{kind} {n}", "at": f"r{n}", "text": _PROSE}
            for n in numbers
            for kind in ("jug", "stool", "broom")
        }
        (world / f"{first}.yaml").write_text(
            json.dumps({"rooms": places, "things": things}, indent=1)
        )
    (folder / "npcs").mkdir()
    for n in range(people):
        post = {"at": "08:00", "room": f"r{n % rooms}", "doing": "waiting"}
        person = {"name": f"Person{n}", "text": _PROSE, "schedule": [post]}
        (folder / "npcs" / f"p{n}.yaml").write_text(json.dumps(person))
    return folder


def write_larger(story: Path, folder: Path, times: int) -> Path:
    """A copy of a story, with beats added until its files are `times` the size."""
    for part in ("world", "npcs"):
        shutil.copytree(story / part, folder / part)
    size = sum(file.stat().st_size for file in folder.rglob("*.yaml"))
    people, words = sorted((folder / "npcs").iterdir()), "and so the long day went by " * 3
    for person in people:
        text, number = "conversation:\n", 0
        while len(text) < size * (times - 1) / len(people):
            number += 1
            text += (
                f"  added{number}:\n    about: [matter{number}]\n"
                f"    asked: [What of matter {number}?, Tell me how matter {number} ended]\n"
                + "".join(f"    {key}: {words}{number}.\n" for key in ("say", "why", "more"))
            )
        (person / "added.yaml").write_text(text)
    return folder
