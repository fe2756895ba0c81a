"""The planner's day: it tries the most pressing errand on a fork, and keeps it only if it works."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import permutations
from random import Random

from kinfolk.council import appeals, holdouts, vote_score
from kinfolk.mechanics.secrets import owner_of
from kinfolk.narration.journal import Pointer, pointers
from kinfolk.playtest.goal import Goal
from kinfolk.playtest.position import Position
from kinfolk.playtest.scene_search import see_out
from kinfolk.state.draft import Draft
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.story.values import Value

_WORTH: dict[str, float] = {"summons": 9, "mend": 9, "promise": 9, "secret": 8, "coach": 8}
_WORTH |= {"story": 5, "errand": 2, "offer": 1.5}
_CANVASSING = 12
"""The worth of winning a vote, once the evening is near."""
_CANVASS_FROM = (10, 22)
"""The evening is near this many ticks before it. Each try at a day draws its own number."""
_SAFE_SCORE = 0.05
_WARM = 0.75
"""Someone who trusts the player this much needs no more favours."""
_COOL = 0.35
"""Two people are brought together if one trusts the other less than this."""
_REPEATS = 3
"""A search may turn up something else first, and a job may take more than one go."""
_REST = 4
"""Ticks before an errand that came to nothing is tried again."""
_END_THE_DAY = "call council"
"""Kept until there is nothing else to do, even if the journal urges it."""
_MOST_ERRANDS = 500
"""A story can make waiting take no time, and its day would then never end."""


@dataclass(frozen=True)
class Errand:
    worth: float
    commands: tuple[str, ...]
    is_done: Callable[[Position], bool]
    repeats: int = 1
    """How often the last command may be typed."""
    afterwards: tuple[str, ...] = ()


Scout = Callable[[Position], Iterable[Errand]]
"""Finds errands besides those of the journal."""


class Agenda:
    """One try at one day."""

    def __init__(
        self,
        goal: Goal,
        aims: Mapping[str, str],
        hostile: bool,
        rng: Random,
        scout: Scout | None = None,
    ) -> None:
        self.scout = scout
        self.goal, self.aims, self.hostile, self.rng = goal, aims, hostile, rng
        self.canvass_from = rng.randint(*_CANVASS_FROM)
        self.resting: dict[tuple[str, ...], int] = {}

    def play(self, position: Position) -> Position:
        """Until the council opens, the day or the story is over, or the goal is lost."""
        day = position.view.day()
        for _ in range(_MOST_ERRANDS):
            position = self.see_out(self._next(self.see_out(position)))
            is_over = position.get("phase") != "day" or position.view.day() != day
            if is_over or not self.goal.allows(position):
                break
        return position

    def see_out(self, position: Position) -> Position:
        return see_out(position, self.goal, self.aims, self.rng)

    def _next(self, position: Position) -> Position:
        view = position.view
        errands = list(_quarrels(view) if self.hostile else self._errands(position))
        errands += self.scout(position) if self.scout else ()
        walks = _walks(view)

        def appeal(errand: Errand) -> float:
            walk = walks.get(errand.commands[0].split()[-1], 0)
            return float(errand.worth / (1 + walk) ** 0.7 * (1 + self.rng.random() / 3))

        for errand in sorted(errands, key=appeal, reverse=True):
            if self.resting.get(errand.commands, 0) <= view.tick:
                if done := self._attempt(position, errand):
                    return done
                self.resting[errand.commands] = view.tick + _REST
        # People move about, so what could not be done now may be possible after a wait.
        pressing = any(errand.worth >= _WORTH["secret"] for errand in errands)
        early = position if pressing else position.after(_END_THE_DAY)
        return position.after("wait") if early is position else early

    def _attempt(self, start: Position, errand: Errand) -> Position | None:
        position = start
        *approach, last = errand.commands
        for command in (*approach, *[last] * errand.repeats):
            before, position = position, self.see_out(position.after(command))
            if not self.goal.allows(position):
                return None
            if command == last and errand.is_done(position):
                break
            if position.get("phase") != "day" or (command == last and position is before):
                return None
        else:
            return None
        for command in errand.afterwards:
            is_day = position.get("phase") == "day"
            after = self.see_out(position.after(command)) if is_day else position
            position = after if self.goal.allows(after) else position
        return position

    def _errands(self, position: Position) -> Iterator[Errand]:
        view = position.view
        for lead in pointers(view):
            if lead.commands and lead.kind in _WORTH and _END_THE_DAY not in lead.commands:
                yield from _from_the_journal(view, lead)
        for who in view.story.people:
            if view.is_neglected(who):
                yield Errand(3, (f"find {who}", f"talk to {who}"), partial(_is_attended, who))
        yield from _peacemaking(view)
        if any(view.secret(who) == "hidden" for who in self.goal.secrets):
            yield from _enquiries(position)
        near = view.dusk - view.tick <= self.canvass_from
        for option in self.aims.values():
            if option in appeals.live_options(view):
                yield from _canvassing(view, option, _CANVASSING if near else 0.1)


def _from_the_journal(view: View, lead: Pointer) -> Iterator[Errand]:
    who, worth = lead.who, _WORTH[lead.kind]

    def is_done(after: Position) -> bool:
        return all((p.kind, p.commands) != (lead.kind, lead.commands) for p in pointers(after.view))

    if lead.kind == "secret":
        soothing = (f"promise {who}", f"apologise to {who}")
        find, *charge = lead.commands
        yield Errand(worth, lead.commands, partial(_has_confessed, who), 1, soothing)
        privately = (find, f"take {who} aside", *charge)
        yield Errand(worth - 1, privately, partial(_has_confessed, who), 1, soothing)
    elif lead.kind in ("errand", "offer"):
        if (wanting := _WARM - view.trust(who)) > 0:
            yield Errand(worth + 5 * wanting, lead.commands, is_done, _REPEATS)
    else:
        yield Errand(worth, lead.commands, is_done, _REPEATS)


def _has_confessed(who: str, after: Position) -> bool:
    return after.view.secret(who) == "confessed"


def _is_attended(who: str, after: Position) -> bool:
    return not after.view.is_neglected(who)


def _peacemaking(view: View) -> Iterator[Errand]:
    """The journal speaks only of feuds, and an ending may ask for more warmth than that."""
    for room in view.story.rooms:
        for who, other in permutations(view.people_in(room), 2):
            if (trust := view.trust(who, other)) < _COOL:
                commands = f"find {who}", f"mediate between {who} and {other}"
                yield Errand(_WORTH["story"], commands, partial(_is_warmer, who, other, trust))


def _is_warmer(who: str, other: str, before: float, after: Position) -> bool:
    return after.view.trust(who, other) > before


def _enquiries(position: Position) -> Iterator[Errand]:
    """Questions whose answers set a flag, which may be what puts a secret in the journal."""
    for who in position.view.story.people:
        for name, topic in position.view.beats(who).items():
            is_done = partial(_has_flags, topic.then.flags if topic.then else {})
            if name in topic.about and not is_done(position):
                yield Errand(_WORTH["errand"], (f"find {who}", f"ask {who} about {name}"), is_done)


def _has_flags(flags: Mapping[str, Value], after: Position) -> bool:
    return all(after.get(f"flag.{name}") == value for name, value in flags.items())


def _canvassing(view: View, option: str, worth: float) -> Iterator[Errand]:
    for who in view.story.seats:
        score = vote_score.score(view, who, option)
        if holdouts.is_holding_out(view, who, option):
            for name, _, fact in appeals.fresh_arguments(view, who):
                if fact and name == option:
                    plea = f"persuade {who} to {option} with {fact}"
                    yield Errand(worth, (f"find {who}", plea), partial(_is_satisfied, who, option))
        elif score < _SAFE_SCORE:
            plea = _best_argument(view, who, option) or f"ask {who} to back {option}"
            is_done = partial(_is_won_over, who, option, score)
            yield Errand(worth, (f"find {who}", plea), is_done)


def _is_satisfied(who: str, option: str, after: Position) -> bool:
    return not holdouts.is_holding_out(after.view, who, option)


def _is_won_over(who: str, option: str, before: float, after: Position) -> bool:
    return vote_score.score(after.view, who, option) > before


def _best_argument(view: View, who: str, option: str) -> str:
    def effect(value: str, fact: str) -> float:
        draft = Draft(view.story, view.state)
        return appeals.appeal(draft, who, option, value) + appeals.prove(draft, who, option, fact)

    fresh = appeals.fresh_arguments(view, who)
    arguments = [(v, f) for name, v, f in fresh if name == option and not owner_of(view, f)]
    moved, value, fact = max(((effect(v, f), v, f) for v, f in arguments), default=(0, "", ""))
    evidence = f" with {fact}" if fact else ""
    return f"persuade {who} to {option} for {value}{evidence}" if moved > 0 else ""


def _quarrels(view: View) -> Iterator[Errand]:
    for who in view.story.people:
        is_done = partial(_is_hurt, who, view.trust(who))
        yield Errand(1 + view.trust(who), (f"find {who}", f"insult {who}"), is_done)


def _is_hurt(who: str, before: float, after: Position) -> bool:
    return after.view.trust(who) < before


def _walks(view: View) -> dict[str, int]:
    """The ticks to each room, and to whoever and whatever is in it."""
    return {
        name: len(view.route(PLAYER, room) or ())
        for room in view.story.rooms
        for name in (room, *view.people_in(room), *view.things_at(room))
    }
