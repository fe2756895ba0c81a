"""The OpenAI-compatible path, against llama.cpp's own server."""

import os
import re
import time
from contextlib import closing

import pytest

from kinfolk.llm.json_answers import pick_fields
from kinfolk.llm.model_selection import opened_model
from kinfolk.simulate.stakes import need
from kinfolk.voice.speaker import Voice
from staging import REMARKS, Rehearsal, run, state

pytestmark = pytest.mark.llama
ASKED = [{"role": "user", "content": "What colour is the sky?"}]


@pytest.fixture
def host(monkeypatch):
    if not (found := os.environ.get("KINFOLK_TEST_LLAMA_HOST")):
        pytest.skip("needs a real llama-server: run under .ci/with-ollama .ci/with-llama")
    monkeypatch.setenv("KINFOLK_API_KEY", os.environ["KINFOLK_TEST_LLAMA_KEY"])
    return found


def soon():
    return time.monotonic() + 240


def test_its_model_is_found_and_speaks_and_the_state_is_the_same(host, story_copy):
    (story_copy / "mechanics" / "voice.yaml").write_text(
        "voice: {first_sentence: 120, whole_turn: 240}"
    )
    with closing(Voice(None, host)) as voice:
        assert voice.take_notices(60) == []
    silent, by = Rehearsal.new(seed=3), set()
    with Rehearsal.new(
        seed=3, story=story_copy, model=os.environ["KINFOLK_TEST_MODEL"], host=host
    ) as game:
        for words in REMARKS:
            turn = game.do(f"marcus, {words}")
            by |= {passage.by for passage in turn.passages}
            silent.do(turn.action)
            assert state(game) == state(silent)
            if "model" in by:
                break
    assert "model" in by


def test_it_keeps_to_a_schema_and_a_pattern(host):
    with opened_model(host, None) as model:
        fields = {"colour": {"enum": ["puce", "taupe"]}}
        assert pick_fields(model, ASKED, fields, 30, soon())["colour"] in ("puce", "taupe")
        schema = {"type": "string", "pattern": "^It is (puce|taupe)$"}
        text = model.ask(ASKED, {"num_predict": 20}, schema).whole(soon())
    assert re.fullmatch(r'"It is (puce|taupe)"', text.strip())


def test_it_gives_odds(host):
    with opened_model(host, None) as model:
        assert 0 < need(model, "Builders. They are paid in cash.", "cash") < 1


def test_a_wrong_key_and_a_missing_model_are_named(host, monkeypatch, tmp_path):
    done = run("doctor", "--host", host, "--model", "absent", "--saves", tmp_path)
    assert "ok    OpenAI-compatible server" in done.stdout
    assert "has no model 'absent'" in done.stdout
    monkeypatch.setenv("KINFOLK_API_KEY", "barley")
    done = run("doctor", "--host", host, "--saves", tmp_path)
    assert done.returncode == 1 and "refused the key" in done.stdout
