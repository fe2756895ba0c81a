"""A loaded story, and the look-ups that follow from its content alone."""

import hashlib
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from kinfolk.story import response_index, word_lists
from kinfolk.story.labels import Label, glossary
from kinfolk.story.pieces import every
from kinfolk.story.repertoire import Season, repertoire
from kinfolk.story.schema.beats import Beat
from kinfolk.story.schema.chapters import Chapter, Fact, Question, Scene
from kinfolk.story.schema.common import Effects, Prose, When
from kinfolk.story.schema.people import Mood, Need, Person, Post, Seat
from kinfolk.story.schema.rules import Rules
from kinfolk.story.schema.seasons import is_in_season
from kinfolk.story.schema.set_pieces import SetPiece
from kinfolk.story.schema.switches import Uses
from kinfolk.story.schema.terms import Term
from kinfolk.story.schema.trust_rules import Feelings
from kinfolk.story.schema.verbs import ANY_VERB, Response
from kinfolk.story.schema.world import Exit, Room, Thing, World
from kinfolk.story.values import Value, is_number

PLAYER = "player"
NOWHERE = "nowhere"
PLACES = 12
"""Trust is rounded, so that 0.503 less 0.003 lands on the edge of its band and not beside it."""
FEELINGS = tuple(Feelings.model_fields)
_A_DAY = 24 * 60
_A_LONG_NIGHT = 20 * 60


@dataclass(frozen=True, slots=True)
class Scenery:
    names: tuple[str, ...]
    text: Prose

    @property
    def ids(self) -> list[str]:
        """A response may call it by any of its names."""
        return [name.replace(" ", "_") for name in self.names]


@dataclass(frozen=True, slots=True)
class InPlay:
    scenes: dict[str, Scene]
    set_pieces: dict[str, SetPiece]
    """Those that come by themselves."""
    needs: dict[str, dict[str, Need]]
    posts: dict[str, list[tuple[int, Post]]]
    """Each person's, the last first, with its place in their schedule."""


@dataclass(frozen=True, eq=False)
class Story:
    world: World
    people: dict[str, Person]
    rules: Rules
    _routes: dict[str, dict[str, tuple[str, ...]]] = field(default_factory=dict, init=False)
    _beats: dict[tuple[str, int], dict[str, Beat]] = field(default_factory=dict, init=False)
    _seasons: dict[tuple[str, int], Season] = field(default_factory=dict, init=False)
    _in_play: dict[int, InPlay] = field(default_factory=dict, init=False)

    @property
    def rooms(self) -> dict[str, Room]:
        return self.world.rooms

    @property
    def things(self) -> dict[str, Thing]:
        return self.world.things

    @cached_property
    def uses(self) -> Uses:
        return self.world.uses.in_effect(bool(self.people))

    @cached_property
    def rolls_over(self) -> bool:
        """Whether one day is followed by another."""
        return self.world.clock.rolls_over and self.uses.clock

    def on_the_clock(self, minutes: int) -> int:
        """On a clock that never rolls over, a time well before it opens is after midnight."""
        is_later = minutes + _A_DAY < self.world.clock.opens + _A_LONG_NIGHT
        return minutes + _A_DAY * (is_later and not self.rolls_over)

    @cached_property
    def exits(self) -> dict[str, dict[str, str]]:
        """From each room, the room that each way leads to, whether or not it is open just now."""
        rooms = self.rooms.items()
        return {name: {way: e.to for way, e in room.exits.items() if e.to} for name, room in rooms}

    @cached_property
    def gates(self) -> dict[tuple[str, str], list[Exit]]:
        """The ways from one room to another, where every one of them has conditions."""
        ways: dict[tuple[str, str], list[Exit]] = {}
        for name, room in self.rooms.items():
            for way in room.exits.values():
                ways.setdefault((name, way.to), []).append(way)
        return {step: some for step, some in ways.items() if all(way.when for way in some)}

    @cached_property
    def wearables(self) -> dict[str, None]:
        return dict.fromkeys(name for name, t in self.things.items() if t.wearable or t.worn)

    @cached_property
    def lamps(self) -> dict[str, When]:
        return {name: thing.light for name, thing in self.things.items() if thing.light}

    @cached_property
    def followers(self) -> list[str]:
        return [who for who, person in self.people.items() if person.follows]

    @cached_property
    def part_timers(self) -> list[str]:
        """Those whose schedule takes them out of the story."""
        people = self.people.items()
        return [who for who, person in people if any(p.room == NOWHERE for p in person.schedule)]

    @cached_property
    def everyone(self) -> dict[str, None]:
        return dict.fromkeys((PLAYER, *self.people))

    @cached_property
    def others(self) -> dict[str, dict[str, str]]:
        """For each character, everyone else, with the key of that pair."""
        return {
            who: {other: f"{who}.{other}" for other in self.everyone if other != who}
            for who in self.people
        }

    @cached_property
    def pairs(self) -> tuple[tuple[str, str], ...]:
        """Everyone who trusts, with everyone they trust. The player's own trust is not kept."""
        return tuple((who, other) for who, others in self.others.items() for other in others)

    @cached_property
    def resting_trust(self) -> dict[str, float]:
        """Where trust between two characters begins, and drifts back to, by the pair's key."""
        return {f"{a}.{b}": self.starting_trust(a, b) for a, b in self.pairs if b != PLAYER}

    def starting_trust(self, who: str, toward: str = PLAYER) -> float:
        person, rule = self.people[who], self.rules.starting_trust
        if toward == PLAYER:
            return person.trust
        if toward in person.trusts:
            return person.trusts[toward]
        codes = person.code, self.people[toward].code
        if not all(codes):
            return rule.default
        byte = hashlib.md5("_".join(codes).encode(), usedforsecurity=False).digest()[0]
        low, high = rule.within
        return round(max(low, min(high, rule.default + (byte / 255 - 0.5) * rule.spread)), PLACES)

    @cached_property
    def effects(self) -> list[Effects]:
        """Every `then` in the story."""
        return list(every(Effects, (self.world, self.people)))

    @cached_property
    def glossary(self) -> dict[Label, str]:
        return glossary(self)

    @cached_property
    def questions(self) -> dict[str, Question]:
        return {q.id: q for chapter in self.chapters for q in chapter.questions}

    @cached_property
    def terms(self) -> dict[str, Term]:
        return {name: term for q in self.questions.values() for name, term in q.terms.items()}

    @cached_property
    def set_pieces(self) -> dict[str, SetPiece]:
        """A story is checked before its chapters' have joined the rest."""
        own = {name: piece for c in self.chapters for name, piece in c.set_pieces.items()}
        return own | self.world.set_pieces

    @cached_property
    def is_light(self) -> bool:
        """Whether the game is to say little about itself."""
        return self.world.scaffolding == "light"

    @cached_property
    def lidded(self) -> dict[str, None]:
        """The doors and containers that open and shut."""
        return dict.fromkeys(name for name, thing in self.things.items() if thing.state)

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

    def in_chapter(self, number: int) -> "InPlay":
        """What is not for another chapter, so that a tick need not look at the whole story."""

        def fits(when: When) -> bool:
            return not when or when[0].chapter in (0, number)

        if number not in self._in_play:
            people = self.people.items()
            self._in_play[number] = InPlay(
                {name: scene for name, scene in self.world.scenes.items() if fits(scene.when)},
                {
                    n: piece
                    for n, piece in self.set_pieces.items()
                    if piece.when and is_in_season(piece.when, number)
                },
                {w: {n: need for n, need in p.needs.items() if fits(need.when)} for w, p in people},
                {w: [e for e in enumerate(p.schedule) if fits(e[1].when)][::-1] for w, p in people},
            )
        return self._in_play[number]

    @cached_property
    def visitors(self) -> dict[str, None]:
        """The things that can be talked to."""
        shared = {who for beat in self.world.conversation.values() for who in beat.who}
        things = self.things.items()
        return dict.fromkeys(n for n, t in things if t.talk or t.conversation or n in shared)

    @cached_property
    def speakers(self) -> dict[str, None]:
        return dict.fromkeys((*self.people, *self.visitors))

    @cached_property
    def converses(self) -> bool:
        """Whether it has beats. If not, a question takes a tick and may get only a shrug."""
        holders: list[World | Person | Thing] = [
            self.world,
            *self.people.values(),
            *self.things.values(),
        ]
        return self.world.clock.exchanges > 1 or any(holder.conversation for holder in holders)

    def beats(self, who: str, chapter: int) -> dict[str, Beat]:
        if (who, chapter) not in self._beats:
            self._beats[who, chapter] = {} if who == PLAYER else repertoire(self, who, chapter)
        return self._beats[who, chapter]

    def season(self, who: str, chapter: int) -> Season:
        if (who, chapter) not in self._seasons:
            self._seasons[who, chapter] = Season(self.beats(who, chapter), chapter)
        return self._seasons[who, chapter]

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
        return response_index.by_verb(self.world)

    def is_for_any_verb(self, response: Response) -> bool:
        return response_index.is_for_any_verb(self.world, response)

    def responses_to(self, verb: str) -> list[tuple[str, Response]]:
        """In the order written, with those that are for any verb among them."""
        general = [] if ANY_VERB in self.world.verbs else self.responses.get(ANY_VERB, [])
        return self.responses.get(verb, general)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return word_lists.vocabulary((self.world, self.people, self.rules))

    @cached_property
    def proper_names(self) -> frozenset[str]:
        return word_lists.proper_names((self.world, self.people, self.rules))

    def moods(self, who: str) -> dict[str, Mood]:
        return self.people[who].moods or self.rules.moods

    def mood_at(self, who: str, trust: float) -> str:
        for name, mood in self.moods(who).items():
            if mood.below is None or trust < mood.below:
                return name
        raise AssertionError("the last mood has no upper bound")

    def unset_flag(self, flag: str) -> Value:
        """How a flag reads in prose before it is set: as 0, nothing or false, by what it is for."""
        if declared := self.world.variables.get(flag):
            return declared.start
        values = [(e.flags | e.add)[flag] for e in self.effects if flag in e.flags or flag in e.add]
        if any(map(is_number, values)):
            return 0
        return "" if any(isinstance(value, str) for value in values) else False

    def votes_needed(self) -> int:
        seats, threshold = len(self.seats), self.world.council_threshold
        return {"all": seats, "majority": seats // 2 + 1}.get(threshold) or int(threshold)

    def name(self, who: str) -> str:
        if who == PLAYER:
            return self.world.player.called
        return (self.people.get(who) or self.things[who]).name

    def route(self, start: str, goal: str) -> tuple[str, ...] | None:
        """The rooms entered on a shortest walk, or None if there is no way."""
        if start not in self._routes:
            self._routes[start] = routes_from(start, lambda room: self.exits[room].values())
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
