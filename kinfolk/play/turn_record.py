"""A turn as `play --json` prints it, and as the API gives it."""

from dataclasses import asdict
from typing import Any

from kinfolk.play.turn import Turn
from kinfolk.state.view import View


def record_of(turn: Turn, view: View) -> dict[str, Any]:
    return asdict(turn) | {
        "tick": view.tick,
        "room": view.here,
        "trust": {who: view.trust(who) for who in view.story.people},
        "crisis": view.state.clock.crisis,
        "ending": view.state.clock.ending,
    }
