"""Servers that copy OpenAI's API, such as llama.cpp's, LM Studio and vLLM."""

import json
import re
from collections.abc import Generator
from typing import Any

from kinfolk.llm.address import VoiceError
from kinfolk.llm.connection import Connection, RefusedError
from kinfolk.llm.server import ODDS, Listed, Piece, Request, Server

_NAMES = {"num_predict": "max_tokens"}
_NO_TALKER = re.compile(r"embed|rerank|whisper", re.IGNORECASE)
"""The listing does not say what a model is for, so its name must."""


class OpenAIServer(Server):
    kind = "OpenAI-compatible server"

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self._root = "" if self.url.endswith("/v1") else "/v1"
        self.installed()

    def installed(self) -> list[Listed]:
        with self._connection.diagnosing():
            return [
                Listed(str(model["id"]), int((model.get("meta") or {}).get("size") or 0))
                for model in self._connection.fetch(f"{self._root}/models")["data"]
            ]

    def can_chat(self, model: str) -> bool:
        if model not in (listed.name for listed in self.installed()):
            raise self.missing(model)
        return not _NO_TALKER.search(model)

    def missing(self, model: str) -> VoiceError:
        return VoiceError(f"the server at {self.url} has no model '{model}'; 'voice' lists its own")

    def pull(self, model: str) -> Generator[tuple[int, int], None, None]:
        raise VoiceError(f"only Ollama can fetch a model; load '{model}' in the server itself")

    def _call(self, request: Request) -> tuple[str, object] | None:
        if not request.messages:
            return None
        body: dict[str, Any] = {
            **{_NAMES.get(name, name): value for name, value in request.options.items()},
            "model": request.model,
            "messages": request.messages,
            "stream": True,
            "chat_template_kwargs": {"enable_thinking": False},
        }
        if request.schema:
            schema = {"name": "reply", "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        body |= {"logprobs": True, "top_logprobs": ODDS} if request.odds else {}
        return f"{self._root}/chat/completions", body

    def _piece(self, line: str) -> Piece | None:
        field, _, data = line.partition(":")
        if field in ("", "event", "id", "retry") or data.strip() == "[DONE]":
            return None
        part = json.loads(data)
        if field == "error" or part.get("error"):
            raise RefusedError(part.get("error", part))
        if not part["choices"]:
            return None
        choice = part["choices"][0]
        first = ((choice.get("logprobs") or {}).get("content") or [{}])[0]
        # Reasoning comes under other keys. The chunk that only names the role is no piece of work.
        delta = choice.get("delta") or {}
        if "role" in delta and not (delta.get("content") or choice.get("finish_reason")):
            return None
        return Piece.with_odds(delta.get("content") or "", first)
