"""A loaded story, and the look-ups that follow from its content alone."""

import re
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from zlib import crc32

from kinfolk.story.schema.chapters import Chapter, Fact, Scene
from kinfolk.story.schema.common import Prose
from kinfolk.story.schema.people import Mood, Person, Seat
from kinfolk.story.schema.rules import Feelings, Rules
from kinfolk.story.schema.verbs import Response
from kinfolk.story.schema.world import Room, Thing, World

PLAYER = "player"
NOWHERE = "nowhere"
RESOURCES = ("money", "reputation", "hours")
FEELINGS = tuple(Feelings.model_fields)


@dataclass(frozen=True, slots=True)
class Scenery:
    names: tuple[str, ...]
    text: Prose

    @property
    def ids(self) -> list[str]:
        """A response may call it by any of its names."""
        return [name.replace(" ", "_") for name in self.names]


@dataclass(frozen=True, eq=False)
class Story:
    world: World
    people: dict[str, Person]
    rules: Rules
    _routes: dict[str, dict[str, tuple[str, ...]]] = field(default_factory=dict, repr=False)

    @property
    def rooms(self) -> dict[str, Room]:
        return self.world.rooms

    @property
    def things(self) -> dict[str, Thing]:
        return self.world.things

    @cached_property
    def pairs(self) -> tuple[tuple[str, str], ...]:
        """Everyone who trusts, with everyone they trust. The player's own trust is not kept."""
        everyone = (PLAYER, *self.people)
        return tuple((who, other) for who in self.people for other in everyone if who != other)

    @cached_property
    def regard_weights(self) -> tuple[tuple[str, float], ...]:
        return tuple((name, getattr(self.rules.feelings, name).regard) for name in FEELINGS)

    @cached_property
    def scenery(self) -> dict[str, dict[str, Scenery]]:
        """Each room's scenery by id, which is the first of its comma-separated names."""
        found: dict[str, dict[str, Scenery]] = {room: {} for room in self.rooms}
        for room_id, room in self.rooms.items():
            for key, text in room.scenery.items():
                names = tuple(name.strip().lower() for name in key.split(","))
                found[room_id][names[0].replace(" ", "_")] = Scenery(names, text)
        return found

    @cached_property
    def chapters(self) -> tuple[Chapter, ...]:
        return tuple(chapter for _, chapter in sorted(self.world.chapters.items()))

    @cached_property
    def seats(self) -> dict[str, Seat]:
        """Those who vote, in the order of their codes."""
        ordered = sorted(self.people.items(), key=lambda item: item[1].code)
        return {who: person.seat for who, person in ordered if person.seat}

    @cached_property
    def facts(self) -> dict[str, Fact]:
        found = {name: fact for chapter in self.chapters for name, fact in chapter.facts.items()}
        return self.world.facts | found

    @cached_property
    def scenes(self) -> dict[int, dict[str, Scene]]:
        """By chapter, those that are not for another."""
        return {
            number: {
                name: scene
                for name, scene in self.world.scenes.items()
                if all(c.value == number for c in scene.when if (c.path, c.op) == ("chapter", "=="))
            }
            for number in range(1, max(1, len(self.world.chapters)) + 1)
        }

    @cached_property
    def holders(self) -> dict[str, None]:
        """Everywhere that a thing can be, in order."""
        containers = (name for name, thing in self.things.items() if thing.holds)
        return dict.fromkeys((*self.rooms, *self.people, PLAYER, NOWHERE, *containers))

    @cached_property
    def doors(self) -> dict[tuple[str, str], str]:
        """By the room that one leaves and the room that one enters."""
        hung = [(thing.between, name) for name, thing in self.things.items() if thing.between]
        return {way: name for (one, other), name in hung for way in ((one, other), (other, one))}

    @cached_property
    def responses(self) -> dict[str, list[tuple[str, Response]]]:
        """By verb, each with a key that stays the same when others are added to the story."""
        found: dict[str, list[tuple[str, Response]]] = {}
        for response in self.world.responses:
            about = repr((response.verb, response.noun, response.second, response.when))
            for verb in response.verb:
                found.setdefault(verb, []).append((f"response.{crc32(about.encode())}", response))
        return found

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """Every word that the story and the stock text use, as a dictionary of what is no typo."""
        text = repr((self.world, self.people, self.rules)).replace("\\n", " ")
        return frozenset(re.findall(r"[^\W\d_]+", text.casefold()))

    def moods(self, who: str) -> dict[str, Mood]:
        return self.people[who].moods or self.rules.moods

    def name(self, who: str) -> str:
        return self.world.player.called if who == PLAYER else self.people[who].name

    def route(self, start: str, goal: str) -> tuple[str, ...] | None:
        """The rooms entered on a shortest walk, or None if there is no way."""
        if start not in self._routes:
            self._routes[start] = routes_from(start, lambda room: self.rooms[room].exits.values())
        return self._routes[start].get(goal)


def routes_from(start: str, beyond: Callable[[str], Iterable[str]]) -> dict[str, tuple[str, ...]]:
    routes: dict[str, tuple[str, ...]] = {start: ()}
    waiting = deque([start])
    while waiting:
        room = waiting.popleft()
        for other in beyond(room):
            if other not in routes:
                routes[other] = (*routes[room], other)
                waiting.append(other)
    return routes


def secret_topic(who: str) -> str:
    return f"{who}_secret"


def couple(one: str, other: str) -> str:
    """A key for two people that is the same whichever is named first."""
    return ".".join(sorted((one, other)))
