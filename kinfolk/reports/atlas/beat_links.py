"""What joins one beat to another: `leads_to`, replies, lies, and effects that meet a `when`."""

from collections.abc import Iterator
from typing import NamedTuple

from kinfolk.plot.formulas import Test, formula, tests_in, trial_of
from kinfolk.reports.atlas.beat_entries import Entry, evidence_name
from kinfolk.story.schema.common import Effects
from kinfolk.story.story import PLAYER, Story
from kinfolk.story.values import Value

_FAR = 1e18
"""What a counter is taken to reach, if it is added to often enough."""


class Offshoot(NamedTuple):
    """A reply to a beat, its lie, or the evidence against that."""

    entry: Entry
    kind: str
    text: str


End = Entry | Offshoot


def owner(end: End) -> Entry:
    return end.entry if isinstance(end, Offshoot) else end


class Links:
    def __init__(self, story: Story, entries: list[Entry]) -> None:
        self.story = story
        self.direct: list[tuple[End, End, str]] = []
        self.readers: dict[Test, dict[End, None]] = {}
        self._named: dict[tuple[str, str], list[Entry]] = {}
        self._changes: dict[str, list[tuple[End, Value]]] = {}
        for entry in entries:
            self._named.setdefault((entry.who, entry.name), []).append(entry)
        for entry in entries:
            self._add(entry)

    def openers(self, test: Test) -> list[End]:
        trial = trial_of(self.story, test.text)

        def passes(path: str, value: Value) -> bool:
            tried = [value, *[trial.threshold] * (value in (_FAR, -_FAR) and "==" in test.text)]
            is_a_sum = len(trial.paths) > 1
            return is_a_sum or any(trial.holds({path: one}) == test.wanted for one in tried)

        changes = (
            (path, *change) for path in trial.paths for change in self._changes.get(path, ())
        )
        return list(dict.fromkeys(end for path, end, value in changes if passes(path, value)))

    def _add(self, entry: Entry) -> None:
        key = f"{entry.who}.{entry.name}"
        self._note(entry, None, (f"told.{key}", True))
        for version in entry.versions:
            for test in tests_in(formula(self.story, version.when)):
                self.readers.setdefault(test, {})[entry] = None
            self._note(entry, version.then)
            self._lead(entry, version.leads_to)
            for given, reply in version.replies.items():
                answer = Offshoot(entry, "reply", given)
                self.direct.append((entry, answer, ""))
                self._note(answer, reply.then, (f"replied.{key}", given))
                self._lead(answer, reply.leads_to)
            if lie := version.lie:
                caught, path = Offshoot(entry, "lie", "Caught in the lie"), f"lie.{key}"
                self.direct.append((entry, caught, "lie"))
                self._note(entry, None, (path, "told"))
                self._note(caught, lie.then, (path, "caught"), (path, "owned"))
                for proof in lie.disproved_by:
                    evidence = Offshoot(entry, "evidence", evidence_name(self.story, proof))
                    self.direct.append((evidence, caught, "lie"))
                    head = "knows" if proof in self.story.facts else "has"
                    if head == "knows" or proof in self.story.things:
                        self.readers.setdefault(Test(f"{head}.{proof}"), {})[evidence] = None

    def _lead(self, end: End, names: tuple[str, ...]) -> None:
        for name in names:
            self.direct += [(end, to, "") for to in self._named.get((owner(end).who, name), ())]

    def _note(self, end: End, then: Effects | None, *others: tuple[str, Value]) -> None:
        for path, value in (*others, *(_changes(then) if then else ())):
            self._changes.setdefault(path, []).append((end, value))


def _changes(then: Effects) -> Iterator[tuple[str, Value]]:
    """Trust is left out, since so much moves it that it would join everything."""
    yield from ((f"flag.{name}", value) for name, value in then.flags.items())
    yield from ((f"flag.{name}", _FAR if by > 0 else -_FAR) for name, by in then.add.items())
    yield from ((f"knows.{fact}", True) for fact in then.learn)
    yield from ((f"lie.{key}", "caught") for key in then.catch)
    yield from ((f"state.{thing}", lid) for thing, lid in then.state.items())
    yield from ((f"worn.{thing}", is_on) for thing, is_on in then.worn.items())
    yield from ((f"timer.{name}", ticks) for name, ticks in then.timers.items())
    yield from ((f"room.{who}", room) for who, room in then.move.items())
    yield from ((f"gone.{who}", True) for who in (*then.leave, *then.die))
    yield from ((f"dead.{who}", True) for who in then.die)
    yield from [(f"played.{then.start}", True)] * bool(then.start)
    yield from [("score", _FAR if then.score > 0 else -_FAR)] * bool(then.score)
    for thing, place in then.place.items():
        yield from ((f"at.{thing}", place), (f"has.{thing}", place == PLAYER))
