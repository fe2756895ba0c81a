"""Record the playthroughs in tests/playthroughs/endings/ again, after a change to the rules.

python scripts/record_endings.py [NAME...]

Each is a game of the diplomat, steered toward some options, on the first seed that comes out right.
"""

import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random

from kinfolk.checks.loader import bundled_story
from kinfolk.council import appeals, vote_score
from kinfolk.mechanics import needs
from kinfolk.play.recorder import script
from kinfolk.play.session import Session
from kinfolk.playtest.diplomat import Diplomat
from kinfolk.saves.timeline import Timeline

FOLDER = Path(__file__).parent.parent / "tests" / "playthroughs" / "endings"
STORY = bundled_story()


@dataclass(frozen=True)
class Plan:
    ending: str
    options: str
    note: str
    deadlocks: tuple[int, ...] = ()
    """Chapters whose motion is left to fail."""
    unfound: str = ""
    """Commands to leave out, so that some evidence is never found."""


PLANS = {
    "four_keys": Plan(
        "four_keys",
        "patches reader blend at_once soup all_four talk attend keep equal welcome pockets vault "
        "all_or_nothing",
        "The best ending: every secret heard in private, and Laszlo brought home.",
    ),
    "everyones": Plan(
        "everyones",
        "mondays charmer front_room by_spring shut_gate eldest fight stay_away sell_six finder "
        "contest means gift majority",
        "The gallery is kept, and then given to the town.",
    ),
    "open_doors": Plan(
        "open_doors",
        "chair workshops masterclass talk exhibit settle carry_on",
        "The gallery and the family both carry on, with the vault still shut.",
    ),
    "going_concern": Plan(
        "going_concern",
        "spectacle cash_in buy_off auction pay_up part",
        "Every decision is made for the money, and it works.",
    ),
    "sold": Plan("sold", "tickets sell_up", "The cousins are talked into selling the building."),
    "kitchen_table": Plan(
        "kitchen_table",
        "contest let_go",
        "The case is lost for want of evidence, and the family is kept.",
        unfound="courtyard search",
    ),
    "bought_back": Plan(
        "open_doors",
        "buy_back cash_in",
        "The summons goes unanswered, and the building is bought back at the last moment.",
        (6,),
        "courtyard search",
    ),
    "receivers": Plan(
        "receivers", "", "The last two councils are left to deadlock.", (6, 7), "courtyard search"
    ),
}


class Steered(Diplomat):
    plan: Plan

    def _aim(self) -> str:
        for question in appeals.live_questions(self.view)[:1]:
            for option in vote_score.open_options(self.view, question):
                if option in self.plan.options.split():
                    return option
        return super()._aim()

    def _move(self) -> str:
        failing = (
            self.view.day() in self.plan.deadlocks and not vote_score.sitting_of(self.view).question
        )
        move = "wait" if failing else super()._move()
        return "call vote" if move == "wait" and "call vote" in self.session.actions() else move

    def _plans(self) -> list[tuple[float, tuple[str, ...]]]:
        plans = [plan for plan in super()._plans() if self._suits(plan[1])]
        plans += self._second_question()
        untried = [plan for plan in plans if (self.view.day(), plan[1]) not in self.tried]
        return plans + [(1, ("call council",))] * (
            not untried and "call council" in self.session.actions()
        )

    def _suits(self, commands: tuple[str, ...]) -> bool:
        view, last = self.view, commands[-1]
        if self.plan.unfound and self.plan.unfound in " ".join(commands):
            return False
        if view.day() in self.plan.deadlocks and last.startswith(("persuade", "ask ")):
            return "about" in last
        # The best ending is shown to need no grinding, so it does without the daily jobs.
        if self.plan.ending == "four_keys" and last.startswith("help "):
            who = last.split()[1]
            return not all(STORY.people[who].needs[n].daily for n in needs.open_needs(view, who))
        return self.plan.ending != "four_keys" or last != "tend fire"

    def _second_question(self) -> Iterator[tuple[float, tuple[str, ...]]]:
        view = self.view
        for option in vote_score.chapter_of(view).second.options:
            if option in self.plan.options.split() and option in appeals.live_options(view):
                for who in STORY.seats:
                    if vote_score.is_sounded(view, who) and self._gap(who, option):
                        argument = self._argument(who, option)
                        yield from [(6, (f"find {who}", argument))] * bool(argument)


def record(name: str) -> str:
    plan = PLANS[name]
    wanted = {
        q.id for c in STORY.chapters for q in c.questions if {*q.options} & {*plan.options.split()}
    }
    for seed in range(60):
        session = Session(STORY, Timeline())
        session.begin(seed)
        bot = Steered(session, Random(seed))
        bot.plan, astray = plan, False
        for command in islice(bot.play(), 2000):
            session.do(command)
            state = session.view.state
            astray = any(
                q in wanted and e.outcome not in plan.options.split()
                for q, e in state.chronicle.items()
            )
            if astray or state.clock.ending:
                break
        if not astray and session.view.state.clock.ending == plan.ending:
            lines = script(STORY, session.timeline.history(session.timeline.head))
            (FOLDER / f"{name}.play").write_text("\n".join((f"# {plan.note}", *lines, "")), "utf-8")
            return f"{name}: seed {seed}"
    return f"{name}: no seed came out right"


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        print(*pool.map(record, sys.argv[1:] or PLANS), sep="\n")
