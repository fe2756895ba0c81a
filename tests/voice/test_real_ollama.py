import json
import math
from collections import Counter
from contextlib import closing
from threading import Timer
from unittest.mock import patch

import pytest
from ollama import Client

from kinfolk import CancelToken
from kinfolk.play.turn import PartialLine
from kinfolk.simulate.stakes import need
from kinfolk.voice.speaker import Voice
from staging import REMARK, REMARKS, ROOT, Rehearsal, run, state

pytestmark = pytest.mark.ollama


def test_the_model_speaks_and_the_state_is_the_same_as_without_it(ollama, story_copy):
    host, model = ollama
    # The deadlines have tests of their own, and a busy machine must not decide this one.
    (story_copy / "mechanics" / "voice.yaml").write_text(
        "voice: {first_sentence: 120, whole_turn: 240}"
    )
    silent, reworded = Rehearsal.new(seed=3), 0
    with Rehearsal.new(seed=3, story=story_copy, model=model, host=host) as game:
        for words in REMARKS:
            turn = game.do(f"marcus, {words}")
            assert turn.changes == silent.do(turn.action).changes
            assert state(game) == state(silent)
            reworded += any(passage.by == "model" for passage in turn.passages)
    assert reworded


def test_a_cancelled_request_leaves_the_authored_line_and_a_usable_model(ollama, story_copy):
    (story_copy / "mechanics" / "voice.yaml").write_text(
        "voice: {first_sentence: 120, whole_turn: 240}"
    )
    with Rehearsal.new(seed=3, story=story_copy, model=ollama[1], host=ollama[0]) as game:
        token, voice = CancelToken(), game.session.voice
        for update in game.session.stream(REMARK, token):
            if isinstance(update, PartialLine):
                Timer(0.005, token.cancel).start()
        assert update == Rehearsal.new(seed=3).do(REMARK)
        game.do("say the moon is made of cheese")
        assert (voice.tally["cancelled"], voice.tally.total(), voice.is_resting) == (1, 2, False)


def test_an_installed_model_is_found_without_being_named(ollama):
    with closing(Voice(None, ollama[0])) as voice:
        assert voice.take_notices(60) == []
        assert voice.label == voice.model.name != ""


def test_a_missing_model_is_named_with_the_way_to_get_it(ollama):
    done = run("--seed", 1, "--host", ollama[0], "--model", "no-such-model", typed=f"{REMARK}\n")
    assert done.returncode == 0
    assert done.stdout.count("ollama pull no-such-model") == 1
    assert 'Marcus: "' in done.stdout


def test_a_script_can_be_run_with_a_model(ollama):
    host, model = ollama
    done = run(
        "test", ROOT / "tests/playthroughs/first_morning.play", "--model", model, "--host", host
    )
    assert done.returncode == 0, done.stdout


def test_the_acts_that_free_speech_was_taken_as_give_the_same_state(ollama, story_copy):
    host, model = ollama
    (story_copy / "mechanics" / "voice.yaml").write_text(
        "voice: {first_sentence: 120, whole_turn: 240}"
    )
    silent = Rehearsal.new(seed=3)
    with Rehearsal.new(seed=3, story=story_copy, model=model, host=host) as game:
        for words in ("you put the sun to shame", "where are the diamonds?", "you old fool"):
            silent.do(game.do(f"say {words}").action)
            assert state(game) == state(silent)


def test_doctor_times_a_real_model(ollama, tmp_path):
    done = run("doctor", "--host", ollama[0], "--model", ollama[1], "--saves", tmp_path)
    assert "ok    Ollama: version" in done.stdout and "Speed: a line begins in about" in done.stdout


def test_a_real_model_fills_in_a_blueprint_that_can_be_run_again(ollama, tmp_path):
    brief, blueprint = tmp_path / "brief.yaml", tmp_path / "blueprint.yaml"
    brief.write_text(
        "world_description: A bakery.\nrules_or_context: []\nproposed_change: It stops "
        "taking cash.\n"
        "target_segments: [{name: Builders, description: They come at six.}]\nduration_days: 5"
    )
    flags = ("--host", ollama[0], "--model", ollama[1], "--blueprint", blueprint, "--json")
    first = run("simulate", brief, *flags)
    assert "The change:" in first.stderr and "stops taking cash" not in str(
        json.loads(first.stdout)["scenario"]["unread"]
    )
    worded = json.loads(first.stdout)
    again = json.loads(run("simulate", blueprint, "--no-model", "--json").stdout)
    assert worded["worded_by"] == ollama[1]
    for report in (worded, again):
        del report["segments"]["Builders"]["first_words"]
    assert again == {key: worded[key] for key in again}


def test_the_odds_on_a_need_are_those_that_the_server_gives_to_yes_against_no(ollama):
    host, model = ollama
    with closing(Voice(model, host)) as voice:
        assert voice.take_notices(60) == []
        with patch.object(voice.model, "ask", wraps=voice.model.ask) as asked:
            odds = need(voice.model, "Builders. They are paid in cash.", "cash")
    messages, options = asked.call_args.args
    assert messages[-1]["content"] == "Builders. They are paid in cash. Do they need cash?"
    reply = Client(host).chat(model, messages, options=options, logprobs=True, top_logprobs=20)
    chances = Counter()
    for guess in reply.logprobs[0].top_logprobs:
        chances[guess.token.strip().lower()] += math.exp(guess.logprob)
    # The server's sums differ a little once it has the prompt in its cache.
    assert odds == pytest.approx(chances["yes"] / (chances["yes"] + chances["no"]), abs=0.03)
