"""What every kind of model server can do, and the part of a chat that is the same for all."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Generator, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from kinfolk.llm.address import VoiceError
from kinfolk.llm.connection import Connection, RefusedError
from kinfolk.llm.reply import Reply

Messages = Sequence[Mapping[str, str]]
Schema = Mapping[str, Any] | None

ODDS = 15
"""How many of the likeliest first pieces are asked for."""
_NOT_FOUND = 404
_MAY_BE_THE_SCHEMA = (400, 422, 500, 501)


class Listed(NamedTuple):
    name: str
    size: int
    """In bytes, or 0 if the server does not say."""
    is_local: bool = True


@dataclass(frozen=True, slots=True)
class Request:
    model: str
    messages: Messages
    options: Mapping[str, Any]
    """By Ollama's names for them."""
    schema: Schema
    odds: bool


class Piece(NamedTuple):
    text: str
    likeliest: Sequence[Mapping[str, Any]] = ()
    """Each with a `token` and a `logprob`."""
    logprob: float = 0

    @classmethod
    def with_odds(cls, text: str, odds: Mapping[str, Any]) -> "Piece":
        return cls(text, odds.get("top_logprobs") or (), odds.get("logprob") or 0)


class Server(ABC):
    kind: str
    state = "running"

    def __init__(self, connection: Connection) -> None:
        self._connection, self.url = connection, connection.url
        self.without_schemas: set[str] = set()
        """Models that answered only once the schema was left out."""

    def close(self) -> None:
        self._connection.close()

    @abstractmethod
    def installed(self) -> list[Listed]: ...

    @abstractmethod
    def can_chat(self, model: str) -> bool:
        """Raises VoiceError if there is no such model."""

    @abstractmethod
    def pull(self, model: str) -> Generator[tuple[int, int], None, None]:
        """Bytes fetched and bytes known of, as the download goes. Closing this stops it."""

    @abstractmethod
    def missing(self, model: str) -> VoiceError: ...

    @abstractmethod
    def _call(self, request: Request) -> tuple[str, object] | None:
        """The path and the body, or None if there is nothing to send."""

    @abstractmethod
    def _piece(self, line: str) -> Piece | None:
        """What one line of the stream holds."""

    def chat(
        self,
        model: str,
        messages: Messages,
        options: Mapping[str, Any],
        schema: Schema = None,
        odds: bool = False,
    ) -> Reply:
        """With no messages, this only loads the model. The schema may go unheeded."""
        schema = None if model in self.without_schemas else schema
        reply, request = Reply(), Request(model, messages, options, schema, odds)
        reply.request = self._connection.start(self._answer(reply, request))
        return reply

    async def _answer(self, reply: Reply, request: Request) -> None:
        try:
            try:
                await self._stream(reply, request)
            except RefusedError as error:
                if not (request.schema and error.status in _MAY_BE_THE_SCHEMA):
                    raise
                await self._stream(reply, replace(request, schema=None))
                self.without_schemas.add(request.model)
        except VoiceError as error:
            is_missing = isinstance(error, RefusedError) and error.status == _NOT_FOUND
            reply.chunks.put(self.missing(request.model) if is_missing else error)
        else:
            reply.chunks.put(None)

    async def _stream(self, reply: Reply, request: Request) -> None:
        if (call := self._call(request)) is None:
            return
        with self._connection.diagnosing():
            async with aclosing(self._connection.stream(*call)) as lines:
                async for line in lines:
                    if line.strip() and (piece := self._piece(line)):
                        reply.odds = reply.odds or [
                            (str(guess["token"]), math.exp(min(0, guess["logprob"])))
                            for guess in piece.likeliest
                        ]
                        best = max((guess["logprob"] for guess in piece.likeliest), default=None)
                        reply.strains.append(0 if best is None else best - piece.logprob)
                        reply.arrivals.append(time.monotonic())
                        reply.chunks.put(str(piece.text))
        if not reply.arrivals:
            raise VoiceError(f"the server at {self.url} sent an empty reply")
