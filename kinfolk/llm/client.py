"""Connecting to whichever kind of server is at an address."""

from contextlib import ExitStack
from typing import TYPE_CHECKING

from kinfolk.llm.address import VoiceError, address_of

if TYPE_CHECKING:
    from kinfolk.llm.server import Server


class NoServerError(VoiceError):
    def __init__(self, url: str) -> None:
        super().__init__(f"nothing is listening at {url}")
        self.url = url


def connect(host: str | None) -> "Server":
    """Raises VoiceError."""
    address = address_of(host)
    if not address.is_listening():
        raise NoServerError(address.url)
    # These are slow to import, and most machines have no server.
    from kinfolk.llm.connection import Connection, RefusedError, StrangeAnswerError
    from kinfolk.llm.ollama_server import OllamaServer
    from kinfolk.llm.openai_server import OpenAIServer

    connection, server = Connection(address), None
    with ExitStack() as unless_it_works:
        unless_it_works.callback(connection.close)
        for kind in (OllamaServer, OpenAIServer):
            try:
                server = kind(connection)
                break
            except StrangeAnswerError:
                continue
            except RefusedError as error:
                if error.status >= 500:
                    raise
        if server is None:
            raise connection.strange_answer()
        unless_it_works.pop_all()
    return server
