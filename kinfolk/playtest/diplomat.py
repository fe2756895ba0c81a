"""A careful player. It goes by the journal, its hints, `motion` and `status`, and nothing else."""

from collections.abc import Iterator
from random import Random

from kinfolk.council import vote_score
from kinfolk.council.holdouts import is_holding_out
from kinfolk.mechanics import needs
from kinfolk.narration.journal import Pointer, pointers
from kinfolk.play.session import Session
from kinfolk.playtest.random_commands import any_command
from kinfolk.playtest.tactics import Tactics
from kinfolk.set_pieces.performance import open_choices
from kinfolk.state.view import View

_WORTH = {"summons": 12, "mend": 9, "promise": 9, "story": 4, "errand": 3, "offer": 2.5}
_WORTH |= {"secret": 3, "coach": 2, "vote": 0}
_CANVASS_FROM = 12
"""Ticks before the council at which winning votes comes before everything else."""
_AIMLESS = ("go", "go to", "wait", "search", "talk", "ask", "praise", "show", "examine", "take")
_USUAL_WALK = 2
_LATELY = 6
_WASTED = 1 / 3


class Diplomat:
    def __init__(self, session: Session, rng: Random) -> None:
        self.session, self.rng = session, rng
        self.tried: set[tuple[int, tuple[str, ...]]] = set()
        self.seen: dict[str, int] = {}
        self.tactics = Tactics(session, rng)

    @property
    def view(self) -> View:
        return self.session.view

    def play(self) -> Iterator[str]:
        while True:
            match self.view.state.mode:
                case "day":
                    yield from self.day()
                case "scene":
                    yield self._choice()
                case "council":
                    yield self.tactics.move()
                case _:
                    yield "continue"

    def _choice(self) -> str:
        """It cannot read, so it takes a choice that has not always been there, or else any."""
        choices = {name: c for name, c in open_choices(self.view).items() if not c.exposes}
        earned = [name for name, choice in choices.items() if choice.when]
        return f"opt for {self.rng.choice(earned or list(choices))}" if choices else "wait"

    def _once(self, commands: tuple[str, ...]) -> bool:
        key = (self.view.day(), commands)
        fresh = key not in self.tried
        self.tried.add(key)
        return fresh

    def day(self) -> Iterator[str]:
        view = self.view
        plans = [(worth, c) for worth, c in self._plans() if (view.day(), c) not in self.tried]
        if not plans:
            who = min(view.story.people, key=view.trust, default="")
            yield from self._follow((f"find {who}", f"talk to {who}"))
            if self.view.tick == view.tick and self.view.state.mode == "day":
                yield "wait"
            return
        _, commands = max(plans, key=self._appeal)
        yield from self._follow(commands)
        # What may bear repeating is ruled out only if it gets nowhere.
        repeatable = commands[-1].startswith(("help", "make amends", "mediate", "confront"))
        if self.view.tick == view.tick or not repeatable:
            self._once(commands)

    def _appeal(self, plan: tuple[float, tuple[str, ...]]) -> float:
        worth, (first, *_) = plan
        return float(worth / (1 + self._walk(first)) ** 0.7 + self.rng.random() / 4)

    def _follow(self, commands: tuple[str, ...]) -> Iterator[str]:
        for command in commands:
            view = self.view
            verb, _, who = command.partition(" ")
            if verb == "confront" and view.state.mode == "day" and not self._is_alone_with(who):
                yield f"take {who} aside"
            if self.view.state.mode != "day" or (
                verb == "confront" and not self._is_alone_with(who)
            ):
                return
            yield command
            self.seen |= dict.fromkeys(self.view.people_in(self.view.here), self.view.tick)
            if verb == "confront":
                yield from self._follow((f"promise {who}", f"apologise to {who}"))

    def _is_alone_with(self, who: str) -> bool:
        return self.view.people_in(self.view.here) == [who]

    def _walk(self, command: str) -> int:
        """It does not know where anyone is who is out of sight, and guesses."""
        view, goal = self.view, command.split()[-1]
        if command.startswith("go to "):
            return len(view.story.route(view.here, goal) or ())
        in_sight = goal in (*view.people_in(view.here), *view.things_at(view.here))
        return _USUAL_WALK * (command.startswith("find ") and not in_sight)

    def _worth(self, lead: Pointer) -> float:
        view, who = self.view, lead.who
        present = view.people_in(view.here)
        just_left = who not in present and view.tick - self.seen.get(who, -_LATELY) < _LATELY
        if lead.kind in ("secret", "coach"):
            trusted = view.trust(who) > view.rules.bands.high_above
            return _WORTH[lead.kind] * trusted * (3 if who in present else 1)
        if lead.kind == "errand" and lead.commands[-1].startswith("help"):
            asked = (view.story.people[who].needs[name] for name in needs.asked_needs(view, who))
            can_here = any(not need.bring and need.room in ("", view.here) for need in asked)
            if just_left or (who in present and not can_here):
                return 0
        return _WORTH[lead.kind] + (3 * max(0.0, 0.6 - view.trust(who)) if who else 0)

    def _plans(self) -> Iterator[tuple[float, tuple[str, ...]]]:
        view = self.view
        for lead in pointers(view):
            if lead.commands and (worth := self._worth(lead)):
                yield worth, lead.commands
        for who in view.story.people:
            if view.is_upset(who) and view.state.rooms[who] == view.here:
                yield 3, (f"comfort {who}",)
            if view.tick - view.state.bonds[who].last_contact > view.rules.neglect.after - 4:
                yield 3, (f"find {who}", f"talk to {who}")
        aim = self.tactics.aim()
        if not aim:
            return
        urgency = 8 if view.dusk - view.tick <= _CANVASS_FROM else 1.5
        for who in view.story.seats:
            if who not in view.state.understood or not vote_score.is_sounded(view, who):
                yield urgency * 0.8 + 1, (f"find {who}", f"sound out {who}")
            elif self.tactics.gap(who, aim):
                if argument := self.tactics.argument(who, aim):
                    yield urgency, (f"find {who}", argument)
                elif who not in view.state.pledges and not is_holding_out(view, who, aim):
                    yield urgency * 0.6, (f"find {who}", f"ask {who} to back {aim}")


class Newcomer(Diplomat):
    """Wanders through the first day, and wastes a third of the time after that."""

    wasted = 0

    def day(self) -> Iterator[str]:
        view = self.view
        first_day = view.story.world.clock.day
        if view.day() > 1 and self.wasted >= (view.tick - first_day) * _WASTED:
            yield from super().day()
            return
        yield any_command(self.session, self.rng, _AIMLESS)
        self.wasted += (self.view.tick - view.tick) * (view.day() > 1)
