"""Listening."""

import socket
from collections.abc import Callable

import uvicorn

from kinfolk.errors import KinfolkError
from kinfolk.web.app import application
from kinfolk.web.games import Games

_LAST_REQUESTS_SECONDS = 3


def bound(address: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        return socket.create_server((address, port), family=family)
    except (OSError, OverflowError, TypeError) as error:
        why = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise KinfolkError(
            f"Kinfolk cannot listen on {address}, port {port} ({why}). --port 0 takes a free one."
        ) from error


def run(games: Games, listener: socket.socket, ready: Callable[[], None]) -> None:
    config = uvicorn.Config(
        application(games),
        log_level="warning",
        ws="none",
        proxy_headers=False,
        timeout_graceful_shutdown=_LAST_REQUESTS_SECONDS,
    )
    # Otherwise an answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    ready()
    uvicorn.Server(config).run([listener])
