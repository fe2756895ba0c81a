"""A player by rote: it does what the journal says, helps everyone, and shows all its evidence."""

from collections.abc import Iterator
from random import Random

from kinfolk.council import appeals, evidence, vote_score
from kinfolk.narration.journal import pointers
from kinfolk.play.session import Session
from kinfolk.set_pieces.performance import open_choices
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER

_TRIES = 3
"""At one entry of the journal in one day."""


def checklist(session: Session, rng: Random) -> Iterator[str]:
    tried: list[tuple[int, tuple[str, ...]]] = []
    while True:
        view = session.view
        match view.state.mode:
            case "day":
                yield from _next_entry(session, tried)
            case "scene":
                yield f"opt for {rng.choice(list(open_choices(view)))}"
            case "council":
                yield _move(view, session.actions())
            case _:
                yield "continue"


def _next_entry(session: Session, tried: list[tuple[int, tuple[str, ...]]]) -> Iterator[str]:
    view = session.view
    entries = (p.commands for p in pointers(view) if p.commands and p.kind != "vote")
    commands = next((c for c in entries if tried.count((view.day(), c)) < _TRIES), None)
    if commands is None:
        yield "call council" if "call council" in session.actions() else "wait"
        return
    tried.append((view.day(), commands))
    for command in commands:
        verb, _, who = command.partition(" ")
        steps = (
            (f"take {who} aside", command, f"promise {who}") if verb == "confront" else (command,)
        )
        yield from (step for step in steps if session.view.state.mode == "day")


def _move(view: View, offered: list[str]) -> str:
    sitting = vote_score.sitting_of(view)
    options = {name: o for name, o in appeals.live_options(view).items() if not o.final}
    proof = {name: sum(map(view.knows, option.facts)) for name, option in options.items()}
    best = max(proof, key=lambda name: (proof[name], name == sitting.tabled), default="")
    has_proposed = any((m.who, m.act) == (PLAYER, "propose") for m in sitting.minutes)
    wishes = ["vouch", *[f"propose {best}"] * (best != sitting.tabled and not has_proposed)]
    wishes += [*(f"cite {fact}" for fact in evidence.unused_facts(view)), "call vote"]
    return next((wish for wish in wishes if wish in offered), "wait")
