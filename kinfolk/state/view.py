"""Questions that can be asked of a story and a state together. Nothing here changes either."""

import hashlib
import operator
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TypeVar

from kinfolk.state.state import State
from kinfolk.story.conditions import Condition, Value
from kinfolk.story.paths import Path, find_path, fixed_paths
from kinfolk.story.schema.chapters import DEADLOCK, Chapter
from kinfolk.story.schema.common import Part, Prose
from kinfolk.story.schema.people import Mood, Post, Topic
from kinfolk.story.story import FEELINGS, PLAYER, RESOURCES, Story, routes_from
from kinfolk.text.templates import fill_clause

T = TypeVar("T")

TOLERANCE = 1e-9
_OPERATORS = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_PRONOUNS = {"he": ("him", "his"), "she": ("her", "her"), "they": ("them", "their")}


@lru_cache(maxsize=1024)
def _draw(seed: int, tick: int, purpose: str) -> float:
    """Whims and sides hold for many ticks, so most draws have been made before."""
    digest = hashlib.blake2b(f"{seed}/{tick}/{purpose}".encode(), digest_size=8).digest()
    return (int.from_bytes(digest) >> 11) / 2**53


class View:
    def __init__(self, story: Story, state: State) -> None:
        self.story = story
        self.rules = story.rules
        self.state = state
        self._paths = fixed_paths(story)

    # Time and chance

    @property
    def tick(self) -> int:
        return self.state.clock.tick

    @property
    def chapter(self) -> Chapter | None:
        return self.story.chapters[self.state.clock.chapter - 1] if self.story.chapters else None

    def day(self, tick: int | None = None) -> int:
        """In a story with chapters, a day is a chapter, and keeps the tick at which it ended."""
        clock = self.state.clock
        if self.story.chapters:
            return clock.chapter if tick is None else max(1, bisect_left(clock.dawns, tick))
        return (self.tick if tick is None else tick) // self.story.world.clock.day + 1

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
        if tick is None and self.state.clock.phase != "day":
            return clock.opens + clock.day * clock.minutes
        return (
            clock.opens + ((self.tick if tick is None else tick) - self.dawn(tick)) * clock.minutes
        )

    def time(self, tick: int | None = None) -> str:
        hours, minutes = divmod(self.minutes(tick), 60)
        return f"{hours % 24:02}:{minutes:02}"

    def since(self, stamp: str) -> float:
        """Ticks since something last happened, or infinity if it never has."""
        then = self.state.stamps.get(stamp)
        return float("inf") if then is None else self.tick - then

    def chance(self, purpose: str, tick: int | None = None) -> float:
        """A draw from 0 up to 1 that depends only on the seed, the tick and its purpose."""
        clock = self.state.clock
        return _draw(clock.seed, clock.tick if tick is None else tick, purpose)

    def moment(self) -> str:
        """The tick stands still in council, so a draw that may recur there needs this as well."""
        sitting = self.state.council.get("sitting")
        return f"/{self.day()}/{sitting.question}/{sitting.round}" if sitting else ""

    def pick(self, items: Sequence[T], purpose: str, tick: int | None = None) -> T:
        return items[int(self.chance(purpose, tick) * len(items))]

    # Place

    @property
    def here(self) -> str:
        return self.state.rooms[PLAYER]

    def description(self, room: str) -> str:
        today = self.chapter.rooms.get(room, ()) if self.chapter else ()
        return self.prose(self.story.rooms[room].text + today)

    def people_in(self, room: str) -> list[str]:
        return [who for who in self.story.people if self.state.rooms[who] == room]

    def things_at(self, holder: str) -> list[str]:
        """What a room or a person has, leaving out what is still hidden."""
        places = self.state.things
        return [t for t in self.story.things if places[t] == holder and not self.is_hidden(t)]

    def is_shut(self, thing: str) -> bool:
        return self.state.lids.get(thing, "open") != "open"

    def doors_of(self, room: str) -> list[str]:
        doors = (self.story.doors.get((room, to)) for to in self.story.rooms[room].exits.values())
        return [door for door in doors if door and self.exists(door)]

    def bars(self, room: str, beyond: str, who: str = PLAYER) -> str:
        """The locked door between two rooms, if there is one and they have no key to it."""
        door = self.story.doors.get((room, beyond), "")
        if not door or self.state.lids.get(door) != "locked":
            return ""
        return "" if self.state.things.get(self.story.things[door].key) == who else door

    def ways_out(self, room: str, who: str = PLAYER) -> list[str]:
        return [to for to in self.story.rooms[room].exits.values() if not self.bars(room, to, who)]

    def route(self, who: str, goal: str) -> tuple[str, ...] | None:
        """The rooms that someone enters on their shortest walk, or None if there is no way."""
        start = self.state.rooms[who]
        route = self.story.route(start, goal)
        if (
            route
            and self.story.doors
            and any(self.bars(*s, who) for s in pairwise((start, *route)))
        ):
            return routes_from(start, lambda room: self.ways_out(room, who)).get(goal)
        return route

    def has_visited(self, room: str) -> bool:
        return room in (self.here, self.story.world.start) or f"left.{room}" in self.state.stamps

    def is_hidden(self, thing: str) -> bool:
        return self.is_unfound(thing) or not self.exists(thing)

    def exists(self, thing: str) -> bool:
        """A thing with conditions is there only while they hold, unless it has been picked up."""
        content = self.story.things[thing]
        taken = not content.fixed and self.state.things[thing] != content.at
        return taken or self.holds(content.when)

    def is_unfound(self, thing: str) -> bool:
        content = self.story.things[thing]
        unmoved = self.state.things[thing] == content.at
        return bool(content.hidden) and unmoved and f"found.{thing}" not in self.state.stamps

    def post(self, who: str) -> Post:
        """The last entry of their schedule that has begun and whose conditions hold."""
        schedule, now = self.story.people[who].schedule, self.minutes()
        begun = (post for post in reversed(schedule) if post.at <= now and self.holds(post.when))
        return next(begun, schedule[0])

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
        trust = self.trust(who)
        moods = self.story.moods(who).items()
        return next(name for name, mood in moods if mood.below is None or trust < mood.below)

    def mood(self, who: str) -> Mood:
        return self.story.moods(who)[self.mood_name(who)]

    def is_guarded(self, who: str, toward: str = PLAYER) -> bool:
        return f"{who}.{toward}" in self.state.guarded

    def confides(self, who: str) -> bool:
        return self.mood(who).confides and not self.is_guarded(who)

    def is_upset(self, who: str) -> bool:
        return self.state.bonds[who].upset_until >= self.tick

    def is_neglected(self, who: str) -> bool:
        return self.tick - self.state.bonds[who].last_contact > self.rules.neglect.after

    def topics(self, who: str) -> dict[str, Topic]:
        today = self.chapter.answers.get(who, {}) if self.chapter else {}
        return self.story.people[who].topics | today

    def knows(self, fact: str) -> bool:
        return f"learned.{fact}" in self.state.stamps

    def secret(self, who: str) -> str:
        """How far the player has got with someone's secret."""
        secret = self.story.people[who].secret
        for stage in ("exposed", "confessed"):
            if f"{stage}.{who}" in self.state.stamps:
                return stage
        return "suspected" if secret and self.holds(secret.evidence) else "hidden"

    # Words

    def naming(self, who: str) -> dict[str, str]:
        """The words for {name}, {them} and {their}."""
        them, their = _PRONOUNS[self.story.people[who].pronoun]
        return {"name": self.story.name(who), "them": them, "their": their}

    def clause(self, phrase: str, **words: str) -> str:
        """A stock phrase that is part of a longer sentence."""
        return fill_clause(self.rules.phrases[phrase][0], words)

    def prose(self, parts: Prose) -> str:
        chosen = (self._varied(part) if self.holds(part.when) else part.otherwise for part in parts)
        return " ".join(text for text in chosen if text)

    def _varied(self, part: Part) -> str:
        if not part.one_of:
            return part.text
        return f"{part.text} {self.pick(part.one_of, part.one_of[0])}".lstrip()

    # Paths and conditions

    def holds(self, conditions: Iterable[Condition]) -> bool:
        return all(map(self._holds, conditions))

    def _holds(self, condition: Condition) -> bool:
        path = self._paths.get(condition.path) or find_path(self.story, condition.path)
        found, wanted = _READERS[path.head](self, path), condition.value
        if path.choices and isinstance(wanted, str):
            wanted = wanted.lower()
        if not condition.op:
            return bool(found)
        if isinstance(wanted, (int, float)) and not isinstance(wanted, bool):
            if not isinstance(found, (int, float)):
                return condition.op == "!="
            gap = found - wanted
            return bool(_OPERATORS[condition.op](0 if abs(gap) <= TOLERANCE else gap, 0))
        return (found == wanted) == (condition.op == "==")

    def read(self, path: Path) -> Value:
        return _READERS[path.head](self, path)


def _decision(view: View, path: Path) -> Value:
    entry = view.state.chronicle.get(path.subject)
    return entry.outcome if entry else None


def _deadlocks(view: View, path: Path) -> Value:
    motions = (view.state.chronicle.get(chapter.motion.id) for chapter in view.story.chapters)
    return sum(entry.outcome == DEADLOCK for entry in motions if entry)


def _mean_trust(view: View, path: Path) -> Value:
    return sum(map(view.trust, view.story.people)) / max(1, len(view.story.people))


_READERS: dict[str, Callable[[View, Path], Value]] = {
    "tick": lambda view, _: view.tick,
    "day": lambda view, _: view.day(),
    "hour": lambda view, _: view.minutes() / 60,
    **dict.fromkeys(
        ("chapter", "crisis", "ending", "phase"),
        lambda view, path: getattr(view.state.clock, path.head),
    ),
    "flag": lambda view, path: view.state.flags.get(path.subject, False),
    "timer": lambda view, path: view.state.timers[path.subject],
    "room": lambda view, path: view.state.rooms[path.subject],
    "has": lambda view, path: view.state.things[path.subject] == PLAYER,
    "at": lambda view, path: view.state.things[path.subject],
    "state": lambda view, path: view.state.lids[path.subject],
    "visited": lambda view, path: view.has_visited(path.subject),
    "knows": lambda view, path: view.knows(path.subject),
    "trust": lambda view, path: view.trust(path.subject, path.toward),
    "regard": lambda view, path: view.regard(path.subject, path.toward),
    **dict.fromkeys(
        FEELINGS, lambda view, path: view.feeling(path.head, path.subject, path.toward)
    ),
    "lowest_trust": lambda view, _: min(view.state.trust.values(), default=0.0),
    "mean_trust": _mean_trust,
    "mood": lambda view, path: view.mood_name(path.subject),
    "guarded": lambda view, path: view.is_guarded(path.subject),
    "secret": lambda view, path: view.secret(path.subject),
    "work": lambda view, path: view.state.counts.get(path.text, 0),
    **dict.fromkeys(("fund", *RESOURCES), lambda view, path: view.state.resources[path.text]),
    "behind": lambda view, path: (
        path.subject in view.state.standing and view.state.standing[path.subject].behind
    ),
    "town": lambda view, path: view.state.town.get(
        path.subject, view.rules.town.starts[path.subject]
    ),
    "decision": _decision,
    "deadlocks": _deadlocks,
}
