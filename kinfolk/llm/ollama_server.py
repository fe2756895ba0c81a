"""Ollama's own API, which unlike its copy of OpenAI's can size a context and fetch a model."""

import json
from collections.abc import Generator
from contextlib import closing
from typing import Any

from kinfolk.llm.address import VoiceError
from kinfolk.llm.connection import Connection, RefusedError
from kinfolk.llm.server import ODDS, Listed, Piece, Request, Server

_CONTEXT = 2048
"""Sent with every request, since a change in it makes the server load the model again."""
_KEEP_ALIVE = "30m"


class OllamaServer(Server):
    kind = "Ollama"

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        with connection.diagnosing():
            self.state = f"version {connection.fetch('/api/version')['version']}"

    def installed(self) -> list[Listed]:
        with self._connection.diagnosing():
            return [
                Listed(str(model["name"]), int(model["size"]), _is_local(model))
                for model in self._connection.fetch("/api/tags")["models"] or []
            ]

    def can_chat(self, model: str) -> bool:
        try:
            with self._connection.diagnosing():
                shown = self._connection.fetch("/api/show", {"model": model})
                return "completion" in (shown.get("capabilities") or ["completion"])
        except RefusedError as error:
            if error.status == 404:
                raise self.missing(model) from error
            raise

    def missing(self, model: str) -> VoiceError:
        return VoiceError(f"Ollama has no model '{model}'; run 'ollama pull {model}'")

    def pull(self, model: str) -> Generator[tuple[int, int], None, None]:
        layers: dict[str, tuple[int, int]] = {}
        part: dict[str, Any] = {}
        lines = self._connection.lines("/api/pull", {"model": model})
        with self._connection.diagnosing(), closing(lines):
            for part in map(_read, filter(str.strip, lines)):
                if part.get("total"):
                    layers[part["digest"]] = (part.get("completed") or 0, part["total"])
                    done, total = map(sum, zip(*layers.values(), strict=True))
                    yield done, total
        if part.get("status") != "success":
            raise VoiceError(f"the download of '{model}' stopped short")

    def _call(self, request: Request) -> tuple[str, object]:
        body = {
            "model": request.model,
            "messages": request.messages,
            "stream": True,
            "think": False,
            "keep_alive": _KEEP_ALIVE,
            "options": {**request.options, "num_ctx": _CONTEXT},
        }
        body |= {"format": request.schema} if request.schema else {}
        body |= {"logprobs": True, "top_logprobs": ODDS} if request.odds else {}
        return "/api/chat", body

    def _piece(self, line: str) -> Piece:
        part = _read(line)
        first = (part.get("logprobs") or [{}])[0]
        return Piece.with_odds(part["message"].get("content") or "", first)


def _read(line: str) -> dict[str, Any]:
    part: dict[str, Any] = json.loads(line)
    if part.get("error"):
        raise RefusedError(part["error"])
    return part


def _is_local(model: dict[str, Any]) -> bool:
    return not (model.get("remote_host") or model["name"].endswith((":cloud", "-cloud")))
