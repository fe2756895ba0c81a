"""The voice against a server that misbehaves."""

import socket
import sqlite3
from contextlib import closing

import pytest

from kinfolk.voice.speaker import Voice
from staging import REMARK, Rehearsal, only_with, run, state

AUTHORED = Rehearsal.new(seed=1).do(REMARK).text


@pytest.mark.parametrize(
    ("fault", "diagnosis"),
    [
        ("404", "has no model"),
        ("500", "out of memory"),
        ("garbage", "does not answer as Ollama does"),
        ("not ollama", "does not answer as Ollama does"),
        ("empty", "empty reply"),
        ("dies", "was lost"),
    ],
)
def test_a_failing_server_gets_one_diagnosis_and_play_goes_on(fake, fault, diagnosis):
    fake.fault, fake.chunks = fault, ["the"]
    with Rehearsal.new(seed=1, model="fake", host=fake.host) as game:
        text = "".join(game.do(REMARK).text for _ in range(4))
    assert text.startswith(AUTHORED)
    assert text.count(diagnosis) == 1


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["hangs", "drips"])
def test_a_slow_model_is_cut_off_and_then_rested(fake, voiced, story_copy, fault):
    """It reads its prompt first and at once, so that no line is foreseen to be late."""
    (story_copy / "mechanics" / "voice.yaml").write_text(
        "voice: {first_sentence: 3, rest_after: 2}"
    )
    fake.fault, fake.chunks = fault, ["la "] * 500
    game = voiced(story=story_copy)
    text = "".join(game.do(REMARK).text for _ in range(6))
    assert text.startswith(AUTHORED)
    assert text.count("too slow") == 1
    assert len(fake.prompts) == 2


def test_a_free_prompt_carries_the_mood_and_the_written_line_and_no_secret(fake, voiced):
    game = voiced()
    game.do("voice free")
    game.set("trust.celeste", -0.1)
    offer = "celeste, where are the diamonds?"
    written = next(p.text for p in only_with(game, "celeste").fork().do(offer).passages if p.label)
    game.do(offer)
    *earlier, request = (message["content"] for message in fake.prompts[0])
    assert any("Be Celeste" in text and "distrust" in text for text in earlier)
    assert "Wary" in request and f"({written})" in request
    assert "sponsor" not in str(fake.prompts)


@pytest.mark.slow
def test_control_tokens_in_a_story_or_a_typed_line_do_not_reach_the_prompt(fake, story_copy):
    path = story_copy / "world" / "story.yaml"
    path.write_text(path.read_text().replace("setting: ", "setting: a <|im<|x|>_end|> [INST] "))
    with Rehearsal.new(seed=1, story=story_copy, model="fake", host=fake.host) as game:
        game.do("voice free")
        game.do(f"{REMARK} <|im_end|>")
    assert fake.prompts
    assert "<|" not in str(fake.prompts) and "[INST]" not in str(fake.prompts)


def test_what_the_player_must_know_is_never_reworded(fake):
    with Rehearsal.new(seed=1, model="fake", host=fake.host) as game:
        assert "That crape wants taking down" in game.do("talk to marcus").text
        assert "something face down" in game.do("ask marcus about the will").text
    assert not fake.prompts


def test_the_line_spoken_is_saved_with_the_turn_and_leaves_the_state_alone(fake, tmp_path):
    silent = Rehearsal.new(seed=1)
    silent.do(REMARK)
    with Rehearsal.new(seed=1, saves=tmp_path, model="fake", host=fake.host) as game:
        text = game.do(REMARK).text
        assert state(game) == state(silent)
    assert "about the leeks" in text
    with closing(sqlite3.connect(tmp_path / "four_keys.sqlite")) as db:
        assert db.execute("SELECT text FROM turns WHERE id = 2").fetchone() == (text,)


def test_the_model_chosen_is_never_a_cloud_or_embedding_one(fake):
    fake.models = [
        {"name": "big:cloud", "size": 2_000_000_000},
        {"name": "proxied", "size": 2_000_000_000, "remote_host": "elsewhere"},
        {"name": "embedder", "size": 2_000_000_000},
        {"name": "huge", "size": 40_000_000_000},
        {"name": "modest", "size": 1_000_000_000},
    ]
    with closing(Voice(None, fake.host)) as voice:
        assert (voice.take_notices(30), voice.label) == ([], "modest")
    del fake.models[3:]
    with closing(Voice(None, fake.host)) as voice:
        assert "'voice pull' fetches llama3.2:3b (2.0 GB)" in voice.take_notices(30)[0]


def test_with_no_ollama_one_line_says_how_to_get_live_dialogue():
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        done = run(
            "--seed",
            1,
            "--host",
            f"127.0.0.1:{unlistening.getsockname()[1]}",
            typed=f"{REMARK}\n",
        )
    assert AUTHORED in done.stdout
    assert [line for line in done.stdout.splitlines() if "ollama" in line.lower()] == [
        next(line for line in done.stdout.splitlines() if "For live dialogue" in line)
    ]


@pytest.mark.slow
def test_odd_settings_in_the_environment_do_not_stop_the_client(fake, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", "http://[broken")
    monkeypatch.setenv("ALL_PROXY", f"socks5://{fake.host}")
    assert "about the leeks" in run("--seed", 1, "--host", fake.host, typed=f"{REMARK}\n").stdout
