"""Bots that play by typing. Each knows only what the game would show a player."""

from collections.abc import Callable, Iterator
from random import Random

from kinfolk.play.session import Session
from kinfolk.playtest.checklist import checklist
from kinfolk.playtest.diplomat import Diplomat, Newcomer
from kinfolk.playtest.random_commands import any_command
from kinfolk.story.story import PLAYER

Bot = Callable[[Session, Random], Iterator[str]]
"""Yields a command, which has been played by the time that it is asked for the next."""

_TRIES = 0.15
"""How often the flatterer tries something new."""


def idle(session: Session, rng: Random) -> Iterator[str]:
    while True:
        yield "wait"


def random(session: Session, rng: Random) -> Iterator[str]:
    while True:
        yield any_command(session, rng)


def flatterer(session: Session, rng: Random) -> Iterator[str]:
    """Repeats whatever last raised trust most, until something else would do better."""
    paid: dict[str, float] = {}
    people = list(session.story.people)
    while True:
        view = session.view
        if view.state.mode != "day":
            backing = [command for command in session.actions() if command.startswith("back ")]
            yield rng.choice(backing or ["wait"])
            continue
        choices = [(verb, who) for verb in ("praise", "talk to", "help", "thank") for who in people]
        rng.shuffle(choices)
        best = max(choices, key=lambda choice: paid.get(" ".join(choice), 0.03))
        verb, who = choices[0] if rng.random() < _TRIES else best
        if view.state.rooms[who] != view.state.rooms[PLAYER]:
            yield f"find {who}"
        before = session.view.trust(who)
        yield f"{verb} {who}"
        paid[f"{verb} {who}"] = session.view.trust(who) - before


def bully(session: Session, rng: Random) -> Iterator[str]:
    while True:
        view, who = session.view, rng.choice(list(session.story.people))
        if view.state.mode in ("adjourned", "scene"):
            yield "continue"
        elif view.state.rooms[who] != view.here:
            yield f"find {who}"
        yield f"{rng.choice(('confront', 'insult'))} {who}"


BOTS: dict[str, Bot] = {
    "idle": idle,
    "random": random,
    "flatterer": flatterer,
    "bully": bully,
    "checklist": checklist,
    "diplomat": lambda session, rng: Diplomat(session, rng).play(),
    "newcomer": lambda session, rng: Newcomer(session, rng).play(),
}
