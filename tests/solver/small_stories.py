"""Small puzzle stories with no people, drawn from a seed, of a size that can be played in full."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

import yaml

ROOMS = ("hall", "cellar", "attic", "yard")
BACK = {"north": "south", "east": "west", "up": "down"}
OWN_VERBS = {
    "zap": {"commands": ["zap {thing}"], "help": "Zap."},
    "tie": {"commands": ["tie {thing} to {second}"], "help": "Tie."},
    "chant": {"commands": ["chant"], "help": "Chant.", "takes_time": True},
}
_WITH_A_NOUN = ("zap", "zap", "push", "push", "take", "drop", "examine", "search", "use")
_DAY = 3


@dataclass(frozen=True)
class SmallStory:
    folder: Path
    last_tick: int
    """No condition tells this tick from a later one."""
    period: int
    """The ticks after which the hour is the same again, or 1 if no condition reads it."""
    highest_count: int = 5
    """A counter that has got this far never again falls to a number that is looked for."""


def small_story(seed: int, folder: Path) -> SmallStory:
    writer = _Writer(Random(seed))
    (folder / "world").mkdir(parents=True)
    (folder / "world" / "story.yaml").write_text(yaml.safe_dump(writer.world(), sort_keys=False))
    return SmallStory(folder, writer.last_tick, _DAY if writer.time == "daily" else 1)


class _Writer:
    def __init__(self, rng: Random) -> None:
        self.rng, self.pick = rng, rng.choice
        self.rooms = {
            name: {"name": f"the {name}", "text": "Bare.", "exits": {}}
            for name in ROOMS[: self.pick((2, 2, 3, 3, 3, 4))]
        }
        self.time = self.pick(("", "", "", "", "ticks", "hours", "daily", "timer"))
        self.last_tick = 5 if self.time in ("ticks", "hours") else 0
        self.counter = self.pick(("", "flag.count", "flag.count", "score"))
        self.is_ranged = self.counter == "flag.count" and self.sometimes(0.6)
        self.endings = ["won", *rng.sample(("rich", "lost", "odd"), rng.randint(1, 3))]
        self.scenes = rng.sample(("creak", "gust"), self.pick((0, 0, 1, 1, 2)))
        self.things: dict[str, dict] = {}
        self.loose = rng.sample(("key", "lamp", "hat", "coin"), 1 + (len(self.rooms) < 4))
        self.falls = 0
        self.made: list[str] = []
        """Conditions that some effect makes true, so that puzzles form chains."""

    def sometimes(self, chance: float) -> bool:
        return self.rng.random() < chance

    def room(self) -> str:
        return self.pick(list(self.rooms))

    def noun(self) -> str:
        return self.pick([*self.things, "mural"])

    def those(self, key: str) -> list[str]:
        return [name for name, thing in self.things.items() if key in thing]

    def world(self) -> dict:
        self.lay_out()
        self.furnish()
        responses = [self.response() for _ in range(self.rng.randint(2, 5))]
        scenes = {name: self.scene() for name in self.scenes}
        self.add_obstacles()
        world = {"id": "small", "title": "Small", "start": "hall", "verbs": OWN_VERBS}
        world |= {"rooms": self.rooms, "things": self.things}
        world |= {"responses": responses, "scenes": scenes}
        world["clock"] = {"day": _DAY, "minutes": 60, "rolls_over": self.time == "daily"}
        if self.is_ranged:
            world["variables"] = {"count": {"starts": self.pick((0, 1)), "range": [0, 2]}}
        if self.counter == "score":
            world["score"] = 2
        if self.time == "timer":
            world["timers"] = {"fuse": {"starts": self.pick((0, 2, 3)), "then": self.effects()}}
        world["endings"] = self.write_endings()
        for then in self.wanting(world):
            source = self.trigger() | {"text": "So.", "once": self.sometimes(0.5), "then": then}
            responses.insert(self.rng.randint(0, len(responses)), source)
        return world

    def wanting(self, world: dict) -> Iterator[dict]:
        """A story is refused if it reads a flag that nothing sets, or never brings in a thing."""
        text = repr(world)
        for flag in ("red", "blue"):
            if f"flag.{flag}" in text and f"'{flag}': True" not in text:
                yield {"flags": {flag: True}}
        if "flag.count" in text and "'add'" not in text:
            yield {"add": {"count": 1}}
        for name in self.loose:
            if self.things[name]["at"] == "nowhere":
                yield {"place": {name: self.pick(("player", self.room()))}}

    def lay_out(self) -> None:
        names = list(self.rooms)
        self.passages = []
        for at, (way, back) in enumerate(list(BACK.items())[: len(names) - 1], 1):
            near, far = self.pick(names[max(0, at - 2) : at]), names[at]
            self.rooms[near]["exits"][way] = {"to": far}
            if self.sometimes(0.75):
                self.rooms[far]["exits"][back] = {"to": near}
                self.passages.append([near, far])
        if len(names) > 2 and self.sometimes(0.3):
            self.rooms[names[-1]]["exits"]["northeast"] = {"to": "hall"}
        self.rooms[self.room()]["scenery"] = {"mural": "Faded."}

    def furnish(self) -> None:
        def add(name: str, **keys: object) -> None:
            self.things[name] = {"name": f"a {name}", "text": "Plain.", **keys}

        def lid() -> dict:
            has_a_key = "key" in self.loose and self.sometimes(0.8)
            state = self.pick(("open", "closed", "locked", "locked"))
            return {"state": state, "key": "key"} if has_a_key else {"state": state}

        add("lever", at=self.room(), fixed="Stuck.")
        extra = self.pick(("", "box", "box", "shelf", "door", "door", "pedlar"))
        if extra == "box":
            add("box", at=self.room(), holds="in", fixed="Heavy.", **lid())
        elif extra == "shelf":
            add("shelf", at=self.room(), holds="on", fixed="High.")
            if len(self.rooms) == 2 and self.sometimes(0.5):
                del self.things["shelf"]["fixed"]
        elif extra == "door" and self.passages:
            add("door", between=self.pick(self.passages), **lid())
        elif extra == "pedlar":
            add("pedlar", at=self.room(), fixed="No.")
        for name in self.loose:
            add(name, at=self.pick([*self.rooms, *self.those("holds") * 2, "player", "nowhere"]))
        for name in self.loose:
            self.characterise(name, self.things[name])
        if extra == "pedlar":
            self.things["pedlar"]["talk"] = [{"text": "Psst.", "then": self.effects()}]

    def characterise(self, name: str, thing: dict) -> None:
        if name == "hat":
            thing["wearable"] = True
            thing["worn"] = thing["at"] == "player" and self.sometimes(0.6)
        if name == "lamp":
            thing["light"] = self.pick((True, True, "flag.red"))
        if thing["at"] not in ("player", "nowhere") and self.sometimes(0.2):
            thing["hidden"] = "Found."
        if self.sometimes(0.15):
            thing["then"] = self.effects()

    def add_obstacles(self) -> None:
        for room in self.rooms.values():
            for way in room["exits"].values():
                if self.sometimes(0.25):
                    way["when"] = self.condition()
        if self.sometimes(0.7 if "lamp" in self.things else 0.15):
            self.rooms[self.room()]["dark"] = self.pick((True, True, "not flag.blue"))
        if self.sometimes(0.15):
            self.things[self.pick(["lever", *self.loose])]["when"] = self.condition()

    def condition(self) -> str:
        if self.made and self.sometimes(0.45):
            return self.pick(self.made)
        thing = self.pick(self.loose)
        choices = [
            f"has.{thing}",
            f"has.{thing}",
            f"at.{thing} == {self.pick([*self.rooms, *self.those('holds')])}",
            f"visited.{self.room()}",
            f"room.player == {self.room()}",
            f"flag.{self.pick(('red', 'blue'))}",
            *(f"worn.{name}" for name in self.those("wearable")),
            *(f"played.{name}" for name in self.scenes),
            *(f"state.{n} == {self.pick(('open', 'closed'))}" for n in self.those("state")),
            *self.of_numbers() * 2,
        ]
        chosen = self.pick(choices)
        return f"not ({chosen})" if self.sometimes(0.25) else chosen

    def of_numbers(self) -> list[str]:
        sign = self.pick((">=", ">=", "<", "=="))
        of_time = {
            "ticks": f"tick {sign} {self.rng.randint(1, 4)}",
            "hours": f"hour {sign} {self.rng.randint(9, 12)}",
            "daily": f"hour {sign} {self.rng.randint(9, 10)}",
            "timer": f"timer.fuse {self.pick(('>', '=='))} {self.rng.randint(0, 1)}",
        }
        found = [of_time[self.time]] if self.time else []
        if self.counter:
            found.append(f"{self.counter} {sign} {self.rng.randint(1, 2)}")
        return found

    def conditions(self, most: int) -> list[str]:
        def one() -> str:
            either = self.sometimes(0.15)
            return f"{self.condition()} or {self.condition()}" if either else self.condition()

        return [one() for _ in range(self.rng.randint(1, most))]

    def effects(self, is_once: bool = False) -> dict:
        then: dict = {}
        for _ in range(self.pick((1, 1, 2))):
            then |= self.effect(is_once)
        return then

    def effect(self, is_once: bool) -> dict:
        kind = self.pick(("flag", "flag", "flag", "place", "place", "count", "count", "other"))
        if kind == "place":
            place = self.pick(("nowhere", "nowhere", "player", self.room(), *self.those("holds")))
            return {"place": {self.pick(self.loose): place}}
        if kind == "count" and self.counter:
            return self.counting(is_once)
        if kind == "other":
            return self.pick(
                [
                    {"move": {"player": self.room()}},
                    {"end": self.pick(self.endings)},
                    *({"state": {n: self.pick(("open", "locked"))}} for n in self.those("state")),
                    *({"worn": {n: self.sometimes(0.5)}} for n in self.those("wearable")),
                    *[{"timers": {"fuse": 2}}] * (2 if self.time == "timer" else 0),
                ]
            )
        flag, value = self.pick(("red", "blue")), self.sometimes(0.8)
        self.made += [f"flag.{flag}"] * value
        return {"flags": {flag: value}}

    def counting(self, is_once: bool) -> dict:
        may_fall = self.is_ranged or (is_once and self.falls < 2)
        amount = -1 if may_fall and self.sometimes(0.4) else self.pick((1, 1, 2))
        self.falls += amount < 0
        self.made.append(f"{self.counter} {self.pick(('>=', '=='))} {self.pick((1, 2))}")
        return {"score": amount} if self.counter == "score" else {"add": {"count": amount}}

    def trigger(self) -> dict:
        ways = [way for room in self.rooms.values() for way in room["exits"]]
        thing, lids, holders = self.pick(self.loose), self.those("state"), self.those("holds")
        spared = self.rng.sample(("go", "look", "take", "wait", "zap", thing), 2)
        return self.pick(
            [
                *({"verb": self.pick(_WITH_A_NOUN), "noun": self.noun()} for _ in range(4)),
                {"verb": "zap", "noun": "lever"},
                {"verb": self.pick(("take", "drop")), "noun": thing},
                {"verb": self.pick(("chant", "jump", "wait", "search", "drop", "go to"))},
                {"verb": self.pick(("take", "search", "zap", "put on")), "except": self.noun()},
                {"verb": "tie", "noun": thing, "second": self.noun()},
                {"verb": "go", "noun": self.pick(ways)},
                {"verb": "any", "except": spared, "room": self.room()},
                *({"verb": self.pick(("open", "close", "unlock")), "noun": n} for n in lids),
                *({"verb": self.pick(("put in", "put on")), "second": n} for n in holders),
                *({"verb": self.pick(("wear", "take off"))} for _ in self.those("wearable")),
                *({"verb": "address"} for _ in self.those("talk")),
            ]
        )

    def response(self) -> dict:
        response = self.trigger()
        if self.sometimes(0.45):
            response["when"] = self.conditions(2)
        if self.sometimes(0.15):
            response["room"] = self.room()
        if self.sometimes(0.08) and response["verb"] != "take off":
            redirects = (
                {"verb": self.pick(("take", "drop", "zap")), "thing": self.pick(self.loose)},
                {"verb": "go to", "room": self.room()},
                {"verb": self.pick(("wait", "chant", "go back"))},
            )
            return response | {"does": self.pick(redirects)}
        response |= {"text": "So.", "once": self.sometimes(0.35), "after": self.sometimes(0.3)}
        if not response["after"] and self.sometimes(0.15):
            response["takes_time"] = True
        if self.sometimes(0.85):
            response["then"] = self.effects(response["once"])
        return response

    def scene(self) -> dict:
        scene = {"text": "Then.", "when": self.conditions(1)}
        if self.sometimes(0.5):
            scene["room"] = self.room()
        if self.sometimes(0.2):
            scene["repeat"] = 2
        return scene | {"then": self.effects("repeat" not in scene)}

    def write_endings(self) -> dict:
        endings = {}
        for name in self.endings:
            # One that held at the start would leave no game to play.
            gains = [*self.made, f"visited.{list(self.rooms)[-1]}"]
            when = [self.pick(gains), *self.conditions(2)]
            endings[name] = {"title": name, "text": "End.", "when": when}
            endings[name]["good"] = name in ("won", "rich")
        if self.last_tick and self.sometimes(0.7):
            deadline = f"tick >= {self.rng.randint(3, 5)}"
            endings["late"] = {"title": "late", "text": "End.", "when": deadline}
        return endings
