"""Questions that can be asked of a story and a state together. Nothing here changes either."""

import hashlib
import operator
from collections.abc import Iterable, Sequence
from typing import TypeVar

from kinfolk.state.state import State
from kinfolk.story.conditions import Condition, Value, is_number
from kinfolk.story.paths import Path, find_path
from kinfolk.story.schema.common import Prose
from kinfolk.story.schema.people import Mood, Post
from kinfolk.story.story import FEELINGS, PLAYER, Story
from kinfolk.story.text import fill_clause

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


class View:
    def __init__(self, story: Story, state: State) -> None:
        self.story = story
        self.rules = story.rules
        self.state = state

    # Time and chance

    @property
    def tick(self) -> int:
        return self.state.clock.tick

    def day(self, tick: int | None = None) -> int:
        return (self.tick if tick is None else tick) // self.story.world.clock.day + 1

    def minutes(self, tick: int | None = None) -> int:
        clock = self.story.world.clock
        return clock.opens + (self.tick if tick is None else tick) % clock.day * clock.minutes

    def time(self, tick: int | None = None) -> str:
        hours, minutes = divmod(self.minutes(tick), 60)
        return f"{hours % 24:02}:{minutes:02}"

    def since(self, stamp: str) -> float:
        """Ticks since something last happened, or infinity if it never has."""
        then = self.state.stamps.get(stamp)
        return float("inf") if then is None else self.tick - then

    def chance(self, purpose: str, tick: int | None = None) -> float:
        """A draw from 0 up to 1 that depends only on the seed, the tick and its purpose."""
        key = f"{self.state.clock.seed}/{self.tick if tick is None else tick}/{purpose}"
        return (int.from_bytes(hashlib.blake2b(key.encode(), digest_size=8).digest()) >> 11) / 2**53

    def pick(self, items: Sequence[T], purpose: str, tick: int | None = None) -> T:
        return items[int(self.chance(purpose, tick) * len(items))]

    # Place

    @property
    def here(self) -> str:
        return self.state.rooms[PLAYER]

    def people_in(self, room: str) -> list[str]:
        return [who for who in self.story.people if self.state.rooms[who] == room]

    def things_at(self, holder: str) -> list[str]:
        """What a room or a person has, leaving out what is still hidden."""
        places = self.state.things
        return [t for t in self.story.things if places[t] == holder and not self.is_hidden(t)]

    def is_hidden(self, thing: str) -> bool:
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
        total = self.trust(who, toward)
        for name in FEELINGS:
            total += getattr(self.rules.feelings, name).regard * self.feeling(name, who, toward)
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

    # Words

    def naming(self, who: str) -> dict[str, str]:
        """The words for {name}, {them} and {their}."""
        them, their = _PRONOUNS[self.story.people[who].pronoun]
        return {"name": self.story.name(who), "them": them, "their": their}

    def clause(self, phrase: str, **words: str) -> str:
        """A stock phrase that is part of a longer sentence."""
        return fill_clause(self.rules.phrases[phrase][0], words)

    def prose(self, parts: Prose) -> str:
        chosen = (part.text if self.holds(part.when) else part.otherwise for part in parts)
        return " ".join(text for text in chosen if text)

    # Paths and conditions

    def holds(self, conditions: Iterable[Condition]) -> bool:
        return all(self._holds(condition) for condition in conditions)

    def _holds(self, condition: Condition) -> bool:
        found, wanted = self.read(find_path(self.story, condition.path)), condition.value
        if not condition.op:
            return bool(found)
        if is_number(wanted) and isinstance(wanted, int | float):
            if not isinstance(found, int | float):
                return condition.op == "!="
            gap = found - wanted
            return bool(_OPERATORS[condition.op](0 if abs(gap) <= TOLERANCE else gap, 0))
        return (found == wanted) == (condition.op == "==")

    def read(self, path: Path) -> Value:
        state, subject = self.state, path.subject
        match path.head:
            case "flag":
                return state.flags.get(subject, False)
            case "timer":
                return state.timers[subject]
            case "crisis":
                return state.clock.crisis
            case "room":
                return state.rooms[subject]
            case "has":
                return state.things[subject] == PLAYER
            case "trust":
                return self.trust(subject, path.toward)
            case "regard":
                return self.regard(subject, path.toward)
            case "mood":
                return self.mood_name(subject)
            case "guarded":
                return self.is_guarded(subject)
            case "work":
                return state.counts.get(f"work.{subject}", 0)
            case "tick":
                return self.tick
            case "day":
                return self.day()
            case "hour":
                return self.minutes() / 60
            case "chapter":
                return state.clock.chapter
            case "ending":
                return state.clock.ending
        return self.feeling(path.head, subject, path.toward)
