"""The Ollama client, run on a thread of its own so that any request can be abandoned at once."""

import asyncio
import math
import os
import queue
import threading
import time
from collections.abc import Coroutine, Generator, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import aclosing, closing, contextmanager
from typing import Any, TypeVar

import httpx

from kinfolk.llm.address import VoiceError
from kinfolk.llm.cancel_token import slices

T = TypeVar("T")
Messages = Sequence[Mapping[str, str]]
Schema = Mapping[str, Any] | None

_CONTEXT = 2048
"""Sent with every request, since a change in it makes the server load the model again."""
_ODDS = 15
_KEEP_ALIVE = "30m"
_LISTING_SECONDS = 5
_LOADING_SECONDS = 300


def _import_ollama() -> Any:
    """Importing it builds a client from the environment, which odd settings there can break."""
    try:
        import ollama
    except (ValueError, ImportError, httpx.InvalidURL):
        odd = [key for key in os.environ if key == "OLLAMA_HOST" or key.lower().endswith("_proxy")]
        hidden = {key: os.environ.pop(key) for key in odd}
        try:
            import ollama
        finally:
            os.environ.update(hidden)
    return ollama


class Reply:
    """A reply on its way."""

    def __init__(self) -> None:
        self.chunks: queue.SimpleQueue[str | VoiceError | None] = queue.SimpleQueue()
        self.request: Future[None] | None = None
        self.arrivals: list[float] = []
        """When each piece came."""
        self.odds: list[tuple[str, float]] = []
        """If they were asked for, the likeliest first pieces and the chance of each."""
        self.ended = threading.Event()

    def next(self, seconds: float) -> str | None:
        """The next piece, or None at the end. Raises TimeoutError, VoiceError or AbandonedError."""
        for wait in slices(seconds):
            try:
                chunk = self.chunks.get(timeout=wait)
            except queue.Empty:
                continue
            if isinstance(chunk, VoiceError):
                raise chunk
            return chunk
        raise TimeoutError

    def whole(self, deadline: float) -> str:
        return "".join(iter(lambda: self.next(deadline - time.monotonic()), None))

    def finish(self) -> None:
        """After the last piece, wait for whatever is done when a request ends."""
        self.ended.wait(_LISTING_SECONDS)

    def close(self) -> None:
        """Closing the connection is what stops the server from generating."""
        if self.request:
            self.request.cancel()


class Client:
    def __init__(self, url: str) -> None:
        self.url = url
        self._ollama = _import_ollama()
        # A proxy in the environment would otherwise capture even loopback requests.
        self._client = self._ollama.AsyncClient(url, trust_env=False, timeout=_LOADING_SECONDS)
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
        await self._client.close()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._loop.stop)

    def installed(self) -> list[dict[str, Any]]:
        """The raw listing, because the client's own drops the mark of a cloud model."""
        with self._diagnosing():
            listing = httpx.get(f"{self.url}/api/tags", trust_env=False, timeout=_LISTING_SECONDS)
            models = listing.json()["models"] or []
            return [
                {**model, "name": str(model["name"]), "size": int(model["size"])}
                for model in models
            ]

    def can_chat(self, model: str) -> bool:
        with self._diagnosing(model):
            shown = self._run(self._client.show(model)).result(_LISTING_SECONDS)
            return "completion" in (shown.capabilities or ["completion"])

    def version(self) -> str:
        with self._diagnosing():
            url = f"{self.url}/api/version"
            return str(httpx.get(url, trust_env=False, timeout=_LISTING_SECONDS).json()["version"])

    def pull(self, model: str) -> Generator[tuple[int, int], None, None]:
        """Bytes fetched and bytes known of, as the download goes. Closing this stops it."""
        layers: dict[str, tuple[int, int]] = {}
        status = ""
        with (
            self._diagnosing(model),
            self._ollama.Client(self.url, trust_env=False, timeout=_LOADING_SECONDS) as client,
            closing(client.pull(model, stream=True)) as progress,
        ):
            for part in progress:
                status = part.status
                if part.total:
                    layers[part.digest] = (part.completed or 0, part.total)
                    done, total = map(sum, zip(*layers.values(), strict=True))
                    yield done, total
        if status != "success":
            raise VoiceError(f"the download of '{model}' stopped short")

    def chat(
        self,
        model: str,
        messages: Messages,
        options: Mapping[str, Any],
        schema: Schema = None,
        odds: bool = False,
    ) -> Reply:
        """With no messages, this only loads the model."""
        reply = Reply()
        reply.request = self._run(self._stream(reply, model, messages, options, schema, odds))
        return reply

    async def _stream(
        self,
        reply: Reply,
        model: str,
        messages: Messages,
        options: Mapping[str, Any],
        schema: Schema,
        odds: bool,
    ) -> None:
        try:
            with self._diagnosing(model):
                stream = await self._client.chat(
                    model,
                    messages,
                    stream=True,
                    think=False,
                    format=schema,
                    keep_alive=_KEEP_ALIVE,
                    options={**options, "num_ctx": _CONTEXT},
                    logprobs=odds or None,
                    top_logprobs=_ODDS if odds else None,
                )
                async with aclosing(stream):
                    async for part in stream:
                        if part.logprobs and not reply.odds:
                            likeliest = part.logprobs[0].top_logprobs or ()
                            reply.odds = [(t.token, math.exp(min(0, t.logprob))) for t in likeliest]
                        reply.arrivals.append(time.monotonic())
                        reply.chunks.put(part.message.content or "")
                if not reply.arrivals:
                    raise VoiceError(f"the server at {self.url} sent an empty reply")
        except VoiceError as error:
            reply.chunks.put(error)
        else:
            reply.chunks.put(None)

    def _run(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    @contextmanager
    def _diagnosing(self, model: str = "") -> Iterator[None]:
        try:
            yield
        except self._ollama.ResponseError as error:
            if error.status_code == httpx.codes.NOT_FOUND:
                raise VoiceError(
                    f"Ollama has no model '{model}'; run 'ollama pull {model}'"
                ) from error
            raise VoiceError(f"Ollama reported an error: {str(error.error)[:120]}") from error
        except (httpx.TimeoutException, TimeoutError) as error:
            raise VoiceError(f"Ollama at {self.url} is not answering") from error
        except (httpx.HTTPError, OSError) as error:
            raise VoiceError(f"the connection to Ollama at {self.url} was lost") from error
        except (ValueError, TypeError, AttributeError, KeyError) as error:
            raise VoiceError(f"the server at {self.url} does not answer as Ollama does") from error
