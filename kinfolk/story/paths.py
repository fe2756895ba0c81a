"""Which paths a story has, and what values each may hold."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import inf

from kinfolk.errors import KinfolkError, did_you_mean
from kinfolk.story.conditions import Condition, Value, is_number, written
from kinfolk.story.schema.chapters import DEADLOCK
from kinfolk.story.schema.town import METRICS
from kinfolk.story.story import FEELINGS, PLAYER, RESOURCES, Story

_YES_NO = (True, False)


@dataclass(frozen=True, slots=True)
class Path:
    text: str
    head: str
    subject: str = ""
    toward: str = ""
    span: tuple[float, float] | None = None
    choices: tuple[Value, ...] | None = None
    whole: bool = False
    derived: bool = False

    def folded(self, value: Value) -> Value:
        """An id may be written in any letter case."""
        return value.lower() if self.choices and isinstance(value, str) else value

    def check(self, value: object) -> None:
        """Refuse a value that this path could never hold."""
        if not isinstance(value, Value):
            raise KinfolkError(f"{self.text} cannot hold a {type(value).__name__}.")
        value = self.folded(value)
        shown = written(value)
        if isinstance(value, float) and not -inf < value < inf:
            raise KinfolkError(f"{self.text} cannot be {shown}.")
        if self.span and not is_number(value):
            raise KinfolkError(f"{self.text} is a number, and '{shown}' is not.")
        if self.choices and not any(type(c) is type(value) and c == value for c in self.choices):
            choices = [written(choice) for choice in self.choices]
            hint = did_you_mean(shown, choices) or f" It is one of: {', '.join(choices)}."
            raise KinfolkError(f"{self.text} cannot be '{shown}'.{hint}")

    def check_settable(self, value: object) -> None:
        if self.derived:
            raise KinfolkError(f"{self.text} follows from the rest of the game and cannot be set.")
        self.check(value)
        if self.span and isinstance(value, int | float):
            low, high = self.span
            if not low <= value <= high:
                allowed = f"{low:g} or more" if high == inf else f"from {low:g} to {high:g}"
                raise KinfolkError(f"{self.text} must be {allowed}, not {written(value)}.")
            if self.whole and value != int(value):
                raise KinfolkError(f"{self.text} must be a whole number, not {written(value)}.")


def find_path(story: Story, text: str) -> Path:
    paths = fixed_paths(story)
    if found := paths.get(text) or paths.get(text := text.strip().lower()):
        return found
    head, _, name = text.partition(".")
    if head == "flag" and name.replace("_", "").isalnum():
        return _flag(name)
    hint = did_you_mean(text, [*paths, f"flag.{name or 'NAME'}"])
    raise KinfolkError(f"There is no path '{text}'.{hint or ' The manual lists the paths.'}")


@lru_cache(maxsize=4096)
def _flag(name: str) -> Path:
    return Path(f"flag.{name}", "flag", name)


def check_condition(story: Story, condition: Condition) -> None:
    path = find_path(story, condition.path)
    if condition.op:
        path.check(condition.value)


@lru_cache(maxsize=8)
def fixed_paths(story: Story) -> dict[str, Path]:
    """Every path but the flags, which need no declaring."""
    return {path.text: path for path in _every_path(story)}


def _every_path(story: Story) -> Iterator[Path]:
    count = (0, inf)
    yield Path("tick", "tick", span=count, whole=True)
    yield Path("chapter", "chapter", span=(1, max(1, len(story.chapters))), whole=True)
    for name in ("day", "hour"):
        yield Path(name, name, span=count, derived=True)
    yield Path("crisis", "crisis", choices=_YES_NO, derived=True)
    yield Path("ending", "ending", choices=(None, *story.world.endings), derived=True)
    yield Path("phase", "phase", choices=("day", "council", "adjourned", "ended"), derived=True)
    yield Path("fund", "fund", span=(-inf, inf))
    yield Path("deadlocks", "deadlocks", span=count, derived=True)
    for name in ("lowest_trust", "mean_trust"):
        yield Path(name, name, span=(-1, 1), derived=True)
    for metric in METRICS if story.world.town else ():
        yield Path(f"town.{metric}", "town", metric, span=(0, 1))
    for fact in story.facts:
        yield Path(f"knows.{fact}", "knows", fact, choices=_YES_NO)
    for question in (q for chapter in story.world.chapters.values() for q in chapter.questions):
        outcomes = (None, DEADLOCK, *question.options)
        yield Path(
            f"decision.{question.id}", "decision", question.id, choices=outcomes, derived=True
        )
    for who in story.seats:
        yield Path(f"behind.{who}", "behind", who, choices=_YES_NO, derived=True)
        for head in RESOURCES:
            yield Path(f"{head}.{who}", head, who, span=count)
    holders = tuple(story.holders)
    for thing, content in story.things.items():
        yield Path(f"has.{thing}", "has", thing, choices=_YES_NO)
        yield Path(f"at.{thing}", "at", thing, choices=holders)
        if content.state:
            yield Path(f"state.{thing}", "state", thing, choices=("open", "closed", "locked"))
    for room in story.rooms:
        yield Path(f"visited.{room}", "visited", room, choices=_YES_NO, derived=True)
    for timer in story.world.timers:
        yield Path(f"timer.{timer}", "timer", timer, span=count, whole=True)
    for who in (PLAYER, *story.people):
        yield Path(f"room.{who}", "room", who, choices=tuple(story.rooms))
    for who in story.people:
        moods = tuple(story.moods(who))
        yield Path(f"mood.{who}", "mood", who, choices=moods, derived=True)
        yield Path(f"guarded.{who}", "guarded", who, choices=_YES_NO, derived=True)
        stages = ("hidden", "suspected", "confessed", "exposed")
        yield Path(f"secret.{who}", "secret", who, choices=stages, derived=True)
        yield Path(f"work.{who}", "work", who, span=count, whole=True)
    for who, toward in story.pairs:
        for head in ("trust", "regard", *FEELINGS):
            span = (0 if head in FEELINGS else -1, 1)
            short = [f"{head}.{who}"] if toward == PLAYER else []
            for text in (*short, f"{head}.{who}.{toward}"):
                yield Path(text, head, who, toward, span, derived=head == "regard")
