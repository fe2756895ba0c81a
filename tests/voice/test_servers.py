"""Servers and models as people really have them."""

import base64
import time
from contextlib import closing

import pytest

from kinfolk.llm.client import connect
from kinfolk.llm.json_answers import pick_fields
from kinfolk.llm.paced_model import PacedModel
from kinfolk.voice.speaker import Voice
from staging import REMARK, Rehearsal, run

SPOKEN = "about the leeks"


def chosen(fake, /, **sizes):
    fake.models = [{"name": name, "size": int(size * 1e9)} for name, size in sizes.items()]
    with closing(Voice(None, fake.host)) as voice:
        assert voice.take_notices(30) == []
        return voice.label


def praised(host):
    with Rehearsal.new(seed=1, model="fake", host=host) as game:
        notices = game.session.notices(patience=30)
        return " ".join((*(notice.text for notice in notices), game.do(REMARK).text))


@pytest.mark.parametrize("worse", ["qwen3:4b", "qwen2.5-coder:3b", "deepseek-r1:1.5b"])
def test_a_model_that_must_reason_or_is_for_code_is_chosen_last(fake, worse):
    assert chosen(fake, **{worse: 2, "gemma3:4b": 3.3}) == "gemma3:4b"
    assert chosen(fake, **{worse: 2}) == worse


def test_one_that_need_not_reason_is_not_marked_down(fake):
    assert chosen(fake, **{"qwen3:4b-instruct": 2.5, "gemma3:4b": 3.3}) == "qwen3:4b-instruct"


def test_with_no_sizes_listed_a_models_name_tells_its_size(fake):
    fake.speaks_openai = True
    names = {"text-embedding-3b": 0, "llama-3.3-70b": 0, "Llama-3.2-3B-Instruct": 0}
    assert chosen(fake, **names) == "Llama-3.2-3B-Instruct"


def test_a_model_that_cannot_be_read_does_not_block_the_others(fake):
    assert chosen(fake, broken=2, fake=9) == "fake"
    with Rehearsal.new(seed=1, model="fake", host=fake.host) as game:
        assert "fake (9.0 GB)" in game.do("voice").text


@pytest.mark.parametrize("speaks_openai", [False, True])
def test_a_refused_schema_is_left_out_from_then_on(fake, speaks_openai):
    fake.fault, fake.speaks_openai = "no schemas", speaks_openai
    with closing(connect(fake.host)) as server:
        for _ in range(3):
            reply = server.chat(
                "fake", [{"role": "user", "content": "Hi"}], {"num_predict": 9}, {"type": "string"}
            )
            assert fake.chunks[0] in reply.whole(time.monotonic() + 30)
    assert len(fake.requests) == 4


@pytest.mark.parametrize(
    "text",
    [
        '```json\n{"act": "nod"}\n```',
        'Here you are: {"act": "nod"}. Anything else?',
        '<think>{"act": "shout"}? No.</think>{"act": "nod"}',
    ],
)
def test_an_object_is_found_in_whatever_it_comes_wrapped_in(fake, text):
    fake.fault, fake.chunks = "no schemas", [text]
    with closing(connect(fake.host)) as server:
        asked = [{"role": "user", "content": "Well?"}]
        found = pick_fields(
            PacedModel(server, "fake"), asked, {"act": {}}, 20, time.monotonic() + 30
        )
    assert found == {"act": "nod"}


@pytest.mark.parametrize("path", ["", "/v1", "/v1/"])
def test_an_openai_server_speaks_without_its_reasoning(fake, path):
    fake.speaks_openai = True
    text = praised(f"http://{fake.host}{path}")
    assert SPOKEN in text and "rude" not in text


def test_an_error_in_mid_stream_is_named(fake):
    fake.speaks_openai, fake.fault = True, "500"
    assert "reported an error: out of memory" in praised(fake.host)


@pytest.mark.parametrize("speaks_openai", [False, True])
def test_a_key_comes_from_the_environment(fake, monkeypatch, speaks_openai):
    fake.speaks_openai, fake.authorization = speaks_openai, "Bearer sesame"
    monkeypatch.delenv("OLLAMA_API_KEY", raising=False)
    monkeypatch.delenv("KINFOLK_API_KEY", raising=False)
    assert "wants a key; set KINFOLK_API_KEY" in praised(fake.host)
    monkeypatch.setenv("KINFOLK_API_KEY", "barley")
    assert "refused the key" in praised(fake.host)
    monkeypatch.setenv("KINFOLK_API_KEY", "sesame\n")
    assert SPOKEN in praised(fake.host)


def test_a_user_and_password_in_the_address_are_sent_and_not_shown(fake):
    fake.authorization = f"Basic {base64.b64encode(b'ann:sesame').decode()}"
    assert SPOKEN in praised(f"http://ann:sesame@{fake.host}")
    refusal = praised(f"ann:barley@{fake.host}")
    assert "refused the key or password" in refusal and "barley" not in refusal


def test_a_long_error_in_a_download_is_cut_between_words(fake):
    fake.fault = "500"
    with Rehearsal.new(seed=1, model="fake", host=fake.host) as game:
        last = game.do("voice pull").text.rstrip(".").split()[-1]
    assert last in ("the", "registry", "is", "unreachable")


def test_only_ollama_can_fetch_a_model(fake):
    fake.speaks_openai = True
    with Rehearsal.new(seed=1, model="fake", host=fake.host) as game:
        assert "Only Ollama can fetch" in game.do("voice pull").text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "chunks", "status", "shown"),
    [
        ("fake", ["the circus"], 0, "1 of 4 passed the screen"),
        ("fake", ["As an AI, I am glad."], 1, "0 of 4 passed the screen"),
        ("qwen3:4b", ["the circus"], 1, "qwen3:4b always reasons first"),
    ],
)
def test_doctor_draws_real_lines(fake, tmp_path, name, chunks, status, shown):
    fake.models[0]["name"], fake.chunks = name, chunks
    done = run("doctor", "--host", fake.host, "--saves", tmp_path)
    assert done.returncode == status and shown in done.stdout
