"""Checking the server, the model and its speed, in the order in which they depend on each other."""

import secrets
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass

from kinfolk.llm.address import VoiceError
from kinfolk.llm.client import NoServerError, connect
from kinfolk.llm.messages import Prefix
from kinfolk.llm.model_selection import (
    SUGGESTED,
    SUGGESTED_SIZE,
    NoModelError,
    choose_model,
    drawback,
)
from kinfolk.llm.paced_model import PacedModel
from kinfolk.story.story import Story

_PATIENCE = 180
_REQUEST = 'Be Tom: gruff, tired. Cold.\n"what a fine morning it is" (Chat back, at some length.)'


@dataclass(frozen=True, slots=True)
class Finding:
    subject: str
    state: str
    mend: str = ""
    """Empty if all is well."""
    details: tuple[str, ...] = ()


def check_voice(
    story: Story, host: str | None, wanted: str | None, preferred: str
) -> Iterator[Finding]:
    subject, mend = "Server", "Check the address that --host or OLLAMA_HOST gives."
    try:
        with closing(connect(host)) as server:
            yield Finding(server.kind, f"{server.state}, at {server.url}")
            subject, mend = "Model", "Name one that the server has, with --model."
            name = choose_model(server, wanted, preferred)
            why, instead = drawback(name), f"Try another, such as {SUGGESTED}."
            yield Finding(subject, f"{name} {why}".strip(), instead * bool(why))
            subject, mend = "Speed", "Close other programs, or try a smaller model."
            yield _speed(story, PacedModel(server, name))
    except NoServerError as error:
        mend = "Install it from ollama.com and run 'ollama serve', or name a server with --host."
        yield Finding("Ollama", str(error), mend)
    except NoModelError as error:
        yield Finding(subject, str(error), f"Run 'ollama pull {SUGGESTED}' ({SUGGESTED_SIZE}).")
    except VoiceError as error:
        yield Finding(subject, str(error), mend)
    except TimeoutError:
        yield Finding(subject, f"no reply in {_PATIENCE} s", mend)


def _speed(story: Story, model: PacedModel) -> Finding:
    """Times one request that the server cannot have seen, and from that foresees a line's wait."""
    by = time.monotonic() + _PATIENCE
    model.ask([], {"num_predict": 1}).whole(by)
    messages = Prefix(()).asking(f"{secrets.token_hex(2)} {_REQUEST}")
    reply = model.ask(messages, {"num_predict": 16})
    reply.whole(by)
    reply.finish()
    wait = model.to_speak([{"role": "user", "content": _REQUEST}])
    deadline = story.rules.voice.first_sentence
    state = f"a line begins in about {wait:.1f} s, and may take {deadline:g} s"
    mend = "Pull a smaller model, or raise 'first_sentence' in mechanics/voice.yaml."
    return Finding("Speed", state, mend * (wait > deadline))
