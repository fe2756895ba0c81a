"""A careful player. It goes by the journal, its hints, `motion` and `status`, and nothing else."""

from collections.abc import Iterator
from random import Random

from kinfolk.council import appeals, vote_score
from kinfolk.mechanics import needs
from kinfolk.narration.journal import Pointer, pointers
from kinfolk.play.session import Session
from kinfolk.playtest.random_commands import any_command
from kinfolk.state.state import State
from kinfolk.state.view import View

_GAP = {"keen": 0, "in_favour": 0, "doubtful": 1, "against": 2.5, "dead_against": 4}
_WORTH = {"mend": 9, "promise": 9, "story": 4, "errand": 3, "offer": 2.5, "secret": 3, "vote": 0}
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
        self.taste: dict[tuple[int, str], float] = {}
        self.seen: dict[str, int] = {}
        self._looked_at: State | None = None
        self._gaps: dict[tuple[str, str], float] = {}

    @property
    def view(self) -> View:
        return self.session.view

    def play(self) -> Iterator[str]:
        while True:
            phase = self.view.state.clock.phase
            if phase == "day":
                yield from self.day()
            else:
                yield self._move() if phase == "council" else "continue"

    # The vote

    def _gap(self, who: str, option: str) -> float:
        view = self.view
        if view.state is not self._looked_at:
            self._looked_at, self._gaps = view.state, {}
        if (who, option) not in self._gaps:
            sounded = vote_score.is_sounded(view, who)
            self._gaps[who, option] = _GAP[vote_score.leaning(view, who, option)] if sounded else 1
        return self._gaps[who, option]

    def _aim(self) -> str | None:
        """The option that looks easiest to carry, or the one that the journal urges."""
        view = self.view
        questions = appeals.live_questions(view)
        options = vote_score.open_options(view, questions[0]) if questions else {}
        urged = {
            lead.option for lead in view.story.world.leads if lead.option and view.holds(lead.when)
        }

        def difficulty(name: str) -> float:
            taste = self.taste.setdefault((view.day(), name), self.rng.random() * 2)
            evidence = sum(map(view.knows, options[name].facts))
            gaps = sum(self._gap(who, name) for who in view.story.seats)
            return gaps + taste - 0.7 * evidence - 3 * (name in urged) + 9 * options[name].final

        return min(options, key=difficulty, default=None)

    def _argument(self, who: str, option: str) -> str | None:
        view = self.view
        known = who in view.state.understood
        dear = vote_score.dearest_values(view, who) if known else []
        ranked = [
            (bool(fact) + (2 - dear.index(value) / 2 if value in dear else 0), value, fact)
            for name, value, fact in appeals.fresh_arguments(view, who)
            if name == option and (fact or value in dear)
        ]
        if not ranked:
            return None
        _, value, fact = max(ranked)
        return f"persuade {who} to {option} for {value}" + (f" with {fact}" if fact else "")

    def _move(self) -> str:
        view, aim = self.view, self._aim()
        tabled, offered = vote_score.sitting_of(view).tabled, self.session.actions()
        if aim and aim != tabled and f"propose {aim}" in offered and self._once((aim,)):
            return f"propose {aim}"
        holdouts = sorted(
            (w for w in view.story.seats if self._gap(w, tabled)),
            key=lambda w: -self._gap(w, tabled),
        )
        owed = [
            p.to for p in view.state.promises.values() if (p.kind, p.status) == ("backing", "open")
        ]
        wishes = [f"call in {who}" for who in holdouts] + [f"back {who}" for who in owed]
        evidence = [command for command in offered if command.startswith("cite ")]
        arguments = [argument for who in holdouts if (argument := self._argument(who, tabled))]
        if holdouts:
            wishes += (evidence + arguments if len(holdouts) > 1 else arguments + evidence) + [
                f"propose {tabled}"
            ]
            wishes += [command for command in offered if command.startswith("mediate")]
        else:
            wishes += [f"back {min(view.story.seats, key=view.trust)}"]
        return next((wish for wish in wishes if wish in offered), "wait")

    # The day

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
            if self.view.tick == view.tick and self.view.state.clock.phase == "day":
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
            in_company = verb == "confront" and view.people_in(view.here) != [who]
            if view.state.clock.phase != "day" or in_company:
                return
            yield command
            self.seen |= dict.fromkeys(self.view.people_in(self.view.here), self.view.tick)
            if verb == "confront":
                yield from self._follow((f"promise {who}", f"apologise to {who}"))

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
        if lead.kind == "secret":
            alone = present == [who] if who in present else not just_left
            trusted = view.trust(who) > view.rules.bands.high_above
            return _WORTH["secret"] * (alone and trusted) * (3 if who in present else 1)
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
        aim = self._aim()
        if not aim:
            return
        urgency = 8 if view.dusk - view.tick <= _CANVASS_FROM else 1.5
        for who in view.story.seats:
            if who not in view.state.understood or not vote_score.is_sounded(view, who):
                yield urgency * 0.8 + 1, (f"find {who}", f"sound out {who}")
            elif self._gap(who, aim):
                if argument := self._argument(who, aim):
                    yield urgency, (f"find {who}", argument)
                elif who not in view.state.pledges:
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
