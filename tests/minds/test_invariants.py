"""What must hold whatever the player does."""

import random
import re

import pytest
from pydantic_core import to_json

from kinfolk.state.events import Heard, Moved, Witnessed
from staging import Rehearsal, endless, events, random_command, state


def playing(game, seed, turns):
    rng = random.Random(seed)
    for _ in range(turns):
        before = state(game)
        command = random_command(game, rng)
        turn = game.do(command)
        assert turn.understood, command
        yield before, turn, events(game, object) if state(game) is not before else []


@pytest.mark.slow
@pytest.mark.parametrize("start", [endless, Rehearsal.new])
@pytest.mark.parametrize("seed", range(6))
def test_values_stay_in_range_and_every_change_is_accounted_for(start, seed):
    game = start(seed)
    ledger = dict(state(game).trust)
    for before, turn, _ in playing(game, seed, 250):
        now = state(game)
        for change in turn.changes:
            ledger[f"{change.who}.{change.toward}"] += change.delta
        assert now.trust == pytest.approx(ledger, abs=1e-9)
        assert all(-1 <= trust <= 1 for trust in now.trust.values())
        assert all(0 <= feeling <= 1 for feeling in now.feelings.values())
        assert not re.search(r"\{\w+\}", turn.text)

        lowest = min(now.trust.values())
        if lowest < -0.5 or lowest >= -0.3:
            assert now.clock.crisis == (lowest < -0.5)
        elif now.clock.tick - before.clock.tick <= 1:
            assert now.clock.crisis == before.clock.crisis


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_nobody_knows_what_they_neither_saw_nor_heard(seed):
    """Positions and knowledge are followed here from the events alone."""
    game = endless(seed)
    rooms = dict(state(game).rooms)
    knows = {who: set() for who in rooms}
    told = 0
    for _, _, happened in playing(game, seed, 300):
        for event in happened:
            if isinstance(event, Moved):
                assert rooms[event.who] == event.origin
                rooms[event.who] = event.to
            elif isinstance(event, Witnessed):
                for who in event.by:
                    assert rooms[who] == event.room
                    assert who == event.deed.target or rooms[event.deed.actor] == event.room
                    knows[who].add(event.deed)
            elif isinstance(event, Heard):
                found_out = event.teller == "player" and event.deed.kind == "secret"
                assert found_out or event.deed in knows[event.teller]
                assert rooms[event.teller] == rooms[event.hearer]
                knows[event.hearer].add(event.deed)
                told += 1
        assert rooms == state(game).rooms
        for who, mind in state(game).minds.items():
            assert {memory.deed for memory in mind.memories} <= knows[who]
    assert told


@pytest.mark.slow
def test_the_state_stays_bounded_over_5000_ticks():
    game, rng, sizes = endless(3), random.Random(3), []
    while game.get("tick") < 5000:
        game.do(random_command(game, rng))
        game.do("wait. wait. wait")
        game.session.timeline.head.parent = None
        sizes.append(len(to_json(state(game))))
    fifth = len(sizes) // 5
    assert max(sizes[-fifth:]) < 1.25 * max(sizes[fifth : 2 * fifth])
    assert max(sizes) < 80_000
    for mind in state(game).minds.values():
        assert len(mind.core) <= 6 and len(mind.working) <= 16 and len(mind.beliefs) <= 6
