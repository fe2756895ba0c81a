"""HTTP to a model server, with every fault put in plain words.

Streams run on a thread of their own, so that any of them can be abandoned at once.
"""

import asyncio
import os
import textwrap
import threading
from collections.abc import AsyncGenerator, Coroutine, Generator, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import httpx

from kinfolk.llm.address import Address, VoiceError
from kinfolk.text.templates import one_line

T = TypeVar("T")

KEY = "KINFOLK_API_KEY"
_LISTING_SECONDS = 5
_LOADING_SECONDS = 300
_LONGEST_COMPLAINT = 300


class RefusedError(VoiceError):
    """The server answered, with an error of its own."""

    def __init__(self, complaint: object, status: int = 0) -> None:
        if isinstance(complaint, dict):
            complaint = complaint.get("message", complaint)
        words = textwrap.shorten(one_line(str(complaint)), _LONGEST_COMPLAINT, placeholder="...")
        super().__init__(f"the server reported an error: {words.rstrip('.') or status}")
        self.status = status


class StrangeAnswerError(VoiceError):
    """Whatever is listening is no model server, or not the kind that was expected."""


class Connection:
    def __init__(self, address: Address) -> None:
        self.url = address.url
        key = (os.environ.get(KEY) or os.environ.get("OLLAMA_API_KEY", "")).strip()
        if not (key.isascii() and key.isprintable()):
            raise VoiceError(f"{KEY} holds a character that no key has; set it again")
        self._has_a_key = bool(key or address.login)
        settings: dict[str, Any] = {
            "base_url": self.url,
            "auth": address.login,
            "headers": {"Authorization": f"Bearer {key}"} if key else {},
            "timeout": _LOADING_SECONDS,
            # A proxy in the environment would otherwise capture even loopback requests.
            "trust_env": False,
            # llama.cpp drops a connection after a stream, without saying that it will.
            "limits": httpx.Limits(max_keepalive_connections=0),
        }
        self._blocking, self._streaming = httpx.Client(**settings), httpx.AsyncClient(**settings)
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._serve, daemon=True, name="kinfolk-voice").start()

    def _serve(self) -> None:
        self._loop.run_forever()
        self._loop.run_until_complete(self._wind_up())
        self._loop.close()

    async def _wind_up(self) -> None:
        running = asyncio.all_tasks() - {asyncio.current_task()}
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)
        await self._streaming.aclose()
        self._blocking.close()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._loop.stop)

    def start(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def fetch(self, path: str, body: object = None) -> Any:
        """A small answer in JSON."""
        with self.diagnosing():
            method = "GET" if body is None else "POST"
            response = self._blocking.request(method, path, json=body, timeout=_LISTING_SECONDS)
            self._check(response)
            return response.json()

    def lines(self, path: str, body: object) -> Generator[str, None, None]:
        with self._blocking.stream("POST", path, json=body) as response:
            if not response.is_success:
                response.read()
            self._check(response)
            yield from response.iter_lines()

    async def stream(self, path: str, body: object) -> AsyncGenerator[str, None]:
        async with self._streaming.stream("POST", path, json=body) as response:
            if not response.is_success:
                await response.aread()
            self._check(response)
            async for line in response.aiter_lines():
                yield line

    def _check(self, response: httpx.Response) -> None:
        if response.status_code in (httpx.codes.UNAUTHORIZED, httpx.codes.FORBIDDEN):
            wrong = "refused the key or password" if self._has_a_key else "wants a key"
            raise VoiceError(f"the server at {self.url} {wrong}; set {KEY}")
        if not response.is_success:
            complaint = response.reason_phrase
            with suppress(ValueError, TypeError, AttributeError):
                complaint = response.json().get("error") or response.json()
            raise RefusedError(complaint, response.status_code)

    @contextmanager
    def diagnosing(self) -> Iterator[None]:
        """Goes round a request and the reading of its answer."""
        try:
            yield
        except httpx.TimeoutException as error:
            raise VoiceError(f"the server at {self.url} is not answering") from error
        except (httpx.HTTPError, OSError) as error:
            raise VoiceError(f"the connection to the server at {self.url} was lost") from error
        except (ValueError, TypeError, AttributeError, LookupError, RecursionError) as error:
            raise self.strange_answer() from error

    def strange_answer(self) -> StrangeAnswerError:
        return StrangeAnswerError(
            f"the server at {self.url} does not answer as Ollama does, or as OpenAI's API does"
        )
