"""The API for playing."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, Response, StreamingResponse

from kinfolk.errors import KinfolkError
from kinfolk.narration.passage import Passage
from kinfolk.play.completions import next_words
from kinfolk.play.parcels import bring_in, parcel_of
from kinfolk.play.turn import PartialLine, Progress, Update, Waiting
from kinfolk.web import margin
from kinfolk.web.games import Games
from kinfolk.web.places import Data
from kinfolk.web.shapes import LARGEST, Entry, Line, NewGame, NewTurn, Opening, Page, Words

_EVENTS = {Passage: "passage", PartialLine: "partial", Waiting: "waiting", Progress: "progress"}
_STREAM, _BYTES = "text/event-stream", "application/octet-stream"
_A_FILE = {"content": {_BYTES: {"schema": {"type": "string", "format": "binary"}}}}
Panel = Literal["here", "journal", "map", "trust", "council", "timeline", "saves"]


def game_routes(games: Games) -> APIRouter:
    routes = APIRouter(prefix="/api/games", tags=["Playing"])

    @routes.post("", response_model=Opening)
    def start_a_game(wanted: Annotated[NewGame | None, Body()] = None) -> Response:
        return JSONResponse(games.start(**(wanted or NewGame(resume=False)).model_dump()))

    @routes.get("/{id}", response_model=Page)
    def read_the_page(id: str, after: Annotated[int, Query(ge=0, le=LARGEST)] = 0) -> Response:
        """The entries after a number, and what is here. It waits for any turn in hand."""
        with games.using(id) as game:
            game.follow_the_terminal()
            entries, here = games.places.entries(id, after), margin.here(game.session)
            return JSONResponse({"count": game.count, "entries": entries, "here": here})

    @routes.post("/{id}/turns", response_model=Entry, responses={200: {"content": {_STREAM: {}}}})
    async def play_a_line(id: str, turn: NewTurn, request: Request) -> Response:
        """As a stream, it has `passage`, `partial` and `waiting` events, and last a `turn`."""

        def play(show: Callable[[Update], None]) -> Data:
            with games.using(id) as game:
                repeated = game.repeat_of(turn.key, turn.after)
                return repeated or game.play(turn, show)

        if _STREAM in request.headers.get("accept", ""):
            return await _streamed(play)
        return JSONResponse(await run_in_threadpool(play, lambda _: None))

    @routes.post("/{id}/stop", status_code=204)
    async def stop_the_model(id: str) -> None:
        """The turn in hand is played to its end, with the written lines."""
        games.stop(id)

    @routes.get("/{id}/panels/{panel}")
    def read_a_panel(id: str, panel: Panel) -> dict[str, Any]:
        with games.using(id) as game:
            return margin.PANELS[panel](game.session)

    @routes.get("/{id}/completions")
    def complete_a_word(id: str, text: Line = "") -> list[str]:
        """Whole lines, each a word further on than the text. A model reads it meanwhile."""
        with games.using(id) as game:
            game.session.prewarm(text)
            partial, words = next_words(game.session, text)
        return [text[: len(text) - len(partial)] + word for word in words]

    @routes.get("/{id}/export", response_class=Response, responses={200: _A_FILE})
    def export_a_game(id: str, name: Words | None = None) -> Response:
        """A save by its name, or else the game as it stands."""
        with games.using(id) as game:
            packed = parcel_of(game.session.navigator, name)
        return Response(packed, media_type=_BYTES, headers={"Content-Disposition": "attachment"})

    @routes.post("/{id}/import", openapi_extra={"requestBody": _A_FILE})
    async def import_a_game(id: str, request: Request) -> dict[str, str]:
        """The body is an exported game. The answer has the name that `load` takes."""
        return {"name": await run_in_threadpool(_import, games, id, await request.body())}

    return routes


def _import(games: Games, name: str, content: bytes) -> str:
    with TemporaryDirectory() as folder, games.using(name) as game:
        path = Path(folder, "upload")
        path.write_bytes(content)
        try:
            return bring_in(game.session.navigator, path)[0]
        except KinfolkError as error:
            raise KinfolkError(str(error).replace(str(path), "That file")) from error


async def _streamed(play: Callable[[Callable[[Update], None]], Data]) -> Response:
    """The turn is played to its end and kept, whether or not anyone is still listening."""
    loop, updates = asyncio.get_running_loop(), asyncio.Queue[Update | None]()

    def show(update: Update) -> None:
        loop.call_soon_threadsafe(updates.put_nowait, update)

    played = asyncio.ensure_future(run_in_threadpool(play, show))
    played.add_done_callback(lambda _: updates.put_nowait(None))
    if (first := await updates.get()) is None:
        played.result()  # A refusal comes before any update, and keeps its status.

    async def events(update: Update | None) -> AsyncIterator[str]:
        while update is not None:
            yield f"event: {_EVENTS[type(update)]}\ndata: {json.dumps(asdict(update))}\n\n"
            update = await updates.get()
        yield f"event: turn\ndata: {json.dumps(played.result())}\n\n"

    return StreamingResponse(events(first), media_type=_STREAM)
