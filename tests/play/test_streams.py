"""A turn's updates, and cancelling it. The story here would wait ten minutes for a model."""

import json
from dataclasses import asdict
from threading import Thread

import pytest

from kinfolk import CancelToken, Passage, Turn
from kinfolk.play.turn import PartialLine, Progress, Waiting
from kinfolk.state.events import Chose, Said, Speech
from staging import REMARK, Rehearsal, events, state

AUTHORED = Rehearsal.new(seed=1).do(REMARK)


@pytest.fixture
def game(voiced, story_copy, tmp_path):
    (story_copy / "mechanics" / "voice.yaml").write_text(
        "voice: {first_sentence: 600, whole_turn: 600}"
    )
    return voiced(story=story_copy, saves=tmp_path / "saves")


def cancelled_once(event, game, line):
    """Play on another thread, as a server would, and cancel from this one."""
    token, turns = CancelToken(), []
    thread = Thread(target=lambda: turns.append(game.do(line, cancel=token)), daemon=True)
    thread.start()
    assert event.wait(30)
    token.cancel()
    thread.join(10)
    return turns[0]


def test_a_cue_comes_before_its_passage_and_the_turn_comes_last(game):
    *updates, turn = game.session.stream(REMARK)
    assert isinstance(turn, Turn) and json.dumps([asdict(update) for update in updates])
    assert tuple(u for u in updates if isinstance(u, Passage)) == turn.passages
    *growing, speech = (u for u in updates if u.id is not None)
    assert [line.text for line in growing] == ["", speech.text]
    assert {(u.id, u.speaker, u.label) for u in growing} == {(speech.id, "marcus", "Marcus")}
    assert speech.by == "model" and "the leeks" in speech.text
    assert [e.line for e in events(game, Speech) if e.voiced] == [speech.text]


@pytest.mark.slow
def test_cancelling_hangs_up_and_the_authored_line_stands(fake, game):
    fake.fault, fake.chunks = "drips", ["la "] * 500
    assert cancelled_once(fake.asked, game, REMARK) == AUTHORED
    assert fake.hung_up.wait(10)
    fake.fault, fake.chunks = None, ["the leeks"]
    assert "the leeks" in game.do(REMARK).text


@pytest.mark.slow
def test_a_cancelled_chain_is_played_to_its_end_without_the_model(fake, game):
    fake.fault, line, plain = (
        "hangs",
        'say "the leeks would frighten a horse". say "the moon is cheese". n',
        Rehearsal.new(seed=1),
    )
    assert cancelled_once(fake.asked, game, line).action == plain.do(line).action
    assert (state(game), len(fake.prompts)) == (state(plain), 1)


def test_a_stream_that_is_dropped_keeps_its_turn_as_written(fake, game):
    stream = game.session.stream(REMARK)
    next(update for update in stream if isinstance(update, PartialLine) and update.text)
    stream.close()
    assert (len(events(game, Said)), game.session.timeline.head.text) == (1, AUTHORED.text)


@pytest.mark.slow
def test_a_choice_is_announced_and_if_cancelled_is_left_to_the_rules(fake, game):
    token, plain = CancelToken(), Rehearsal.new(seed=1)
    for each in (game, plain):
        each.set("tick", 35)
    game.session.model_minds = True
    stream = game.session.stream("wait", token)
    first = next(stream)
    assert isinstance(first, Waiting) and first.cue.endswith("is thinking")
    token.cancel()
    assert list(stream)[-1] == plain.do("wait")
    assert not events(game, Chose) and not fake.questions


def test_a_download_reports_its_progress(game):
    *updates, turn = game.session.stream("voice pull other")
    assert [u.done / u.total for u in updates if isinstance(u, Progress)] == [0, 0.5, 1]
    assert "other speaks" in turn.text


@pytest.mark.slow
def test_a_command_that_waits_on_a_deaf_server_can_be_cancelled(fake, game):
    fake.fault = "deaf"
    assert cancelled_once(fake.ignored, game, "voice").text == "[Stopped.]"
