"""Questions that can be asked of a story and a state together. Nothing here changes either."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import inf
from typing import TypeVar

from kinfolk.chance import draw
from kinfolk.state.paths import expression, path_called
from kinfolk.state.state import State
from kinfolk.story.labels import Label, label
from kinfolk.story.repertoire import Season
from kinfolk.story.schema.beats import ANY_MOOD, Beat
from kinfolk.story.schema.chapters import Chapter
from kinfolk.story.schema.common import Condition, Part, Prose
from kinfolk.story.schema.people import Mood, Post, SecretVersion
from kinfolk.story.schema.world import Exit
from kinfolk.story.story import NOWHERE, PLAYER, Story, routes_from
from kinfolk.story.values import Value, written
from kinfolk.text.templates import BLANK, fill

T = TypeVar("T")

_PRONOUNS = {"he": ("him", "his"), "she": ("her", "her"), "they": ("them", "their")}


class View:
    def __init__(self, story: Story, state: State) -> None:
        self.story = story
        self.rules = story.rules
        self.state = state

    # Time and chance

    @property
    def tick(self) -> int:
        return self.state.clock.tick

    @property
    def chapter(self) -> Chapter | None:
        """A game that has outlived its chapter, in an edited story, is left with the last."""
        chapters = self.story.chapters
        return chapters[min(self.state.clock.chapter, len(chapters)) - 1] if chapters else None

    def day(self, tick: int | None = None) -> int:
        """In a story with chapters, a day is a chapter, and keeps the tick at which it ended."""
        clock = self.state.clock
        if self.story.chapters:
            return clock.chapter if tick is None else max(1, bisect_left(clock.dawns, tick))
        days = (self.tick if tick is None else tick) // self.story.world.clock.day
        return days + 1 if self.story.rolls_over else 1

    def dawn(self, tick: int | None = None) -> int:
        day = self.day(tick) - 1
        return (
            self.state.clock.dawns[day] if self.story.chapters else day * self.story.world.clock.day
        )

    @property
    def dusk(self) -> int:
        return self.dawn() + self.story.world.clock.day

    def minutes(self, tick: int | None = None) -> int:
        clock = self.story.world.clock
        if tick is None and self.state.clock.phase != "day" and self._has_sat():
            return clock.opens + clock.day * clock.minutes
        return (
            clock.opens + ((self.tick if tick is None else tick) - self.dawn(tick)) * clock.minutes
        )

    def _has_sat(self) -> bool:
        """Whether the council has met today. It meets at dusk, even if it was called early."""
        chapter, state = self.chapter, self.state
        return bool(chapter and (not state.clock.ending or chapter.motion.id in state.chronicle))

    def time(self, tick: int | None = None) -> str:
        hours, minutes = divmod(self.minutes(tick), 60)
        return f"{hours % 24:02}:{minutes:02}"

    @property
    def is_evening(self) -> bool:
        return bool(self.story.chapters) and self.tick >= self.dusk

    def since(self, then: int | None) -> float:
        """Ticks since something last happened, or infinity if it never has."""
        return inf if then is None else self.state.clock.tick - then

    def chance(self, purpose: str, tick: int | None = None) -> float:
        """A draw from 0 up to 1 that depends only on the seed, the tick and its purpose."""
        clock = self.state.clock
        return draw(clock.seed, clock.tick if tick is None else tick, purpose)

    def moment(self) -> str:
        """The tick stands still in council, so a draw that may recur there needs this as well."""
        sitting = self.state.sitting
        return f"/{self.day()}/{sitting.question}/{sitting.round}" if sitting else ""

    def pick(self, items: Sequence[T], purpose: str, tick: int | None = None) -> T:
        return items[int(self.chance(purpose, tick) * len(items))]

    # Place

    @property
    def here(self) -> str:
        return self.state.rooms[PLAYER]

    def description(self, room: str) -> str:
        return self.prose(self.room_text(room))

    def room_text(self, room: str) -> Prose:
        if self.is_dark(room):
            return self.story.rooms[room].dark_text or (Part(text=self.clause("in_the_dark")),)
        today = self.chapter.rooms.get(room, ()) if self.chapter else ()
        return self.story.rooms[room].text + today

    def is_dark(self, room: str) -> bool:
        dark = self.story.rooms[room].dark
        if not (dark and self.holds(dark)):
            return False
        lamps = self.story.lamps.items()
        return not any(self._shines_in(lamp) == room and self.holds(lit) for lamp, lit in lamps)

    def _shines_in(self, lamp: str) -> str:
        """The room that it is in, unless it is hidden or shut away."""
        place, passed = lamp, set[str]()
        while place in self.story.things and place not in passed and not self.is_hidden(place):
            passed.add(place)
            if self.is_shut(place := self.state.things[place]):
                return NOWHERE
        return self.state.rooms.get(place, place)

    def carries(self, thing: str) -> bool:
        """In the player's hands, or in or on something that is."""
        place, passed = thing, set[str]()
        while place in self.story.things and place not in passed:
            passed.add(place)
            place = self.state.things[place]
        return place == PLAYER

    def is_worn(self, thing: str) -> bool:
        return self.state.worn.get(thing, False) and self.state.things[thing] == PLAYER

    def is_away(self, who: str) -> bool:
        """Not yet in the story, or no longer."""
        return self.state.rooms[who] == NOWHERE

    def cast(self) -> list[str]:
        """The characters who are in the story just now."""
        return [who for who in self.story.people if self.state.rooms[who] != NOWHERE]

    def is_following(self, who: str) -> bool:
        follows = self.story.people[who].follows
        return bool(follows) and not self.is_away(who) and self.holds(follows)

    def people_in(self, room: str) -> list[str]:
        return [who for who in self.story.people if self.state.rooms[who] == room]

    def is_present(self, who: str) -> bool:
        """Of a character or a visitor."""
        if who in self.state.rooms:
            return self.state.rooms[who] == self.here
        return self.state.things.get(who) == self.here and not self.is_hidden(who)

    def things_at(self, holder: str) -> list[str]:
        """What a room or a person has, leaving out what is still hidden."""
        places = self.state.things
        if holder not in places.values():
            return []
        return [t for t in self.story.things if places[t] == holder and not self.is_hidden(t)]

    def is_shut(self, thing: str) -> bool:
        return self.state.lids.get(thing, "open") != "open"

    def doors_of(self, room: str) -> list[str]:
        doors = (self.story.doors.get((room, to)) for to in self.story.exits[room].values())
        return [door for door in doors if door and self.exists(door)]

    def bars(self, room: str, beyond: str, who: str = PLAYER) -> str:
        """The locked door between two rooms, if there is one and they have no key to it."""
        door = self.story.doors.get((room, beyond), "")
        if not door or self.state.lids.get(door) != "locked":
            return ""
        return "" if self.state.things.get(self.story.things[door].key) == who else door

    def is_open(self, way: Exit, who: str = PLAYER) -> bool:
        return bool(way.to) and ((way.others_pass and who != PLAYER) or self.holds(way.when))

    def is_let_by(self, room: str, beyond: str, who: str = PLAYER) -> bool:
        """Whether the exit's conditions allow it, whatever the state of any door."""
        gates = self.story.gates.get((room, beyond))
        return not gates or any(self.is_open(way, who) for way in gates)

    def can_pass(self, room: str, beyond: str, who: str = PLAYER) -> bool:
        return self.is_let_by(room, beyond, who) and not self.bars(room, beyond, who)

    def can_be_fetched(self, who: str) -> bool:
        """Whether they could be brought to the player. A door is left to whoever fetches them."""
        if self.is_away(who):
            return False
        start, exits = self.state.rooms[who], self.story.exits
        if not self.story.gates:
            return True
        return self.here in routes_from(
            start, lambda room: (to for to in exits[room].values() if self.is_let_by(room, to, who))
        )

    def ways_out(self, room: str, who: str = PLAYER) -> list[str]:
        return [to for to in self.story.exits[room].values() if self.can_pass(room, to, who)]

    def route(self, who: str, goal: str) -> tuple[str, ...] | None:
        """The rooms that someone enters on their shortest walk, or None if there is no way."""
        start = self.state.rooms[who]
        route = None if start == NOWHERE else self.story.route(start, goal)
        if (
            route
            and (self.story.doors or self.story.gates)
            and not all(self.can_pass(*step, who) for step in pairwise((start, *route)))
        ):
            return routes_from(start, lambda room: self.ways_out(room, who)).get(goal)
        return route

    def has_visited(self, room: str) -> bool:
        return room in (self.here, self.story.world.start) or room in self.state.left

    def is_hidden(self, thing: str) -> bool:
        return self.is_unfound(thing) or not self.exists(thing)

    def exists(self, thing: str) -> bool:
        """A thing with conditions is there only while they hold, unless it has been picked up."""
        content = self.story.things[thing]
        taken = not content.fixed and not content.belongs_in(self.state.things[thing])
        return taken or self.holds(content.when)

    def is_unfound(self, thing: str) -> bool:
        content = self.story.things[thing]
        is_secreted = bool(content.hidden) and thing not in self.state.found
        return is_secreted and content.belongs_in(self.state.things[thing])

    def post(self, who: str) -> Post:
        return self.story.people[who].schedule[self.post_number(who)]

    def post_number(self, who: str) -> int:
        """Of the last entry in their schedule that has begun and whose conditions hold."""
        now = self.minutes()
        for number, post in self.story.in_chapter(self.state.clock.chapter).posts[who]:
            if self.story.on_the_clock(post.at) <= now and self.holds(post.when):
                return number
        return 0

    # People

    def trust(self, who: str, toward: str = PLAYER) -> float:
        return self.state.trust[f"{who}.{toward}"]

    def feeling(self, feeling: str, who: str, toward: str = PLAYER) -> float:
        return self.state.feelings.get(f"{feeling}.{who}.{toward}", 0.0)

    def regard(self, who: str, toward: str = PLAYER) -> float:
        pair, feelings = f"{who}.{toward}", self.state.feelings
        total = self.state.trust[pair]
        for name, weight in self.story.regard_weights:
            if felt := feelings.get(f"{name}.{pair}"):
                total += weight * felt
        return max(-1.0, min(1.0, total))

    def mood_name(self, who: str) -> str:
        return self.story.mood_at(who, self.trust(who)) if who in self.story.people else ANY_MOOD

    def mood(self, who: str) -> Mood:
        return self.story.moods(who)[self.mood_name(who)]

    def is_guarded(self, who: str, toward: str = PLAYER) -> bool:
        return f"{who}.{toward}" in self.state.guarded

    def confides(self, who: str) -> bool:
        return self.mood(who).confides and not self.is_guarded(who)

    def is_upset(self, who: str) -> bool:
        return self.state.bonds[who].upset_until >= self.tick

    def is_neglected(self, who: str) -> bool:
        is_long = self.tick - self.state.bonds[who].last_contact > self.rules.neglect.after
        return is_long and self.story.uses.neglect and not self.is_away(who)

    def beats(self, who: str) -> Mapping[str, Beat]:
        """All that they have in this chapter, whether or not its conditions hold."""
        return self.story.beats(who, self.state.clock.chapter)

    def season(self, who: str) -> Season:
        return self.story.season(who, self.state.clock.chapter)

    def knows(self, fact: str) -> bool:
        return self.state.known.get(fact, False)

    def secret(self, who: str) -> str:
        """How far the player has got with someone's secret."""
        if who in self.state.exposed:
            return "exposed"
        if who in self.state.confessed:
            return "confessed"
        secret = self.hiding(who)
        return "suspected" if secret and self.holds(secret.evidence) else "hidden"

    def hiding(self, who: str) -> SecretVersion | None:
        """The version of their secret that is true in this game."""
        secret = self.story.people[who].secret
        return secret and next((v for v in secret.versions if self.holds(v.when)), secret)

    def hardest(self) -> str:
        """The voter who digs in today, if any does."""
        written = self.chapter.hardest if self.chapter else ()
        return self.state.hardest or next(iter(written), "")

    def is_behind(self, who: str) -> bool:
        return who in self.state.standing and self.state.standing[who].behind

    # Conditions

    def holds(self, conditions: Iterable[Condition]) -> bool:
        for condition in conditions:  # noqa: SIM110, since this is the hottest loop in the rules
            if not expression(self.story, condition.text).read(self):
                return False
        return True

    def value(self, text: str) -> Value:
        """What a path holds, or what an expression comes to."""
        return expression(self.story, text).read(self)

    # Words, for the events to carry. No rule looks inside them.

    def naming(self, who: str) -> dict[str, str]:
        """The words for {name}, {them} and {their}."""
        person = self.story.people.get(who)
        them, their = _PRONOUNS[person.pronoun if person else "they"]
        kind = "thing" if who in self.story.things else "character"
        name = person.name if person else self.words(label(kind, who))
        return {"name": name, "them": them, "their": their}

    def words(self, name: Label) -> str:
        if not name.startswith("@"):
            return name
        match name[1:].split(":"):
            case ["character", "player"]:
                return self.clause("you")
            case ["phrase", phrase, *who]:
                return self.clause(phrase, **(self.naming(*who) if who else {}))
            case ["misplaced", chore, room]:
                blanks = {"attempt": label("attempt", chore), "room": label("room", room)}
                return self.clause("misplaced", **{k: self.words(v) for k, v in blanks.items()})
        if name in self.story.glossary:
            return self.prose(self.story.glossary[name])
        return self.state.retired.get(name) or name.rpartition(":")[2].replace("_", " ")

    def clause(self, phrase: str, /, **words: str) -> str:
        """A stock phrase that is part of a longer sentence."""
        return self.fill(self.rules.wordings(phrase)[0], words, sentence=False)

    def prose(self, text: str | Prose, words: Mapping[str, str] | None = None) -> str:
        if not isinstance(text, str):
            chosen = (self._varied(p) if self.holds(p.when) else p.otherwise for p in text)
            text = " ".join(filter(None, chosen))
        return self.fill(text, words or {})

    def wording_of(self, parts: Prose) -> str:
        """An id for how some prose reads just now: which parts hold, and the values in them."""
        marks: list[object] = []
        for part in parts:
            holds = self.holds(part.when)
            text = self._varied(part) if holds else part.otherwise
            variant = holds and part.one_of and self.pick(range(len(part.one_of)), part.one_of[0])
            marks += [variant or 0 if holds else "-", *map(self._shown, BLANK.findall(text))]
        return ",".join(map(str, marks))

    def _varied(self, part: Part) -> str:
        if not part.one_of:
            return part.text
        return f"{part.text} {self.pick(part.one_of, part.one_of[0])}".lstrip()

    def fill(self, template: str, words: Mapping[str, str], sentence: bool = True) -> str:
        """A blank that is none of `words` may be a path."""
        return fill(template, words, sentence, self._shown)

    def _shown(self, blank: str) -> str:
        path = path_called(self.story, blank)
        if path is None:
            return f"{{{blank}}}"
        value = path.read(self)
        if path.text.startswith("flag."):
            flag = path.ids[0]
            value = value if flag in self.state.flags else self.story.unset_flag(flag)
            value = self.story.world.flag_words.get(flag, {}).get(str(value), value)
        return written(round(value, 2) + 0.0 if isinstance(value, float) else value)
