"""Which model speaks, and remembering the player's choice."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kinfolk.llm.address import VoiceError, is_listening, ollama_url
from kinfolk.llm.paced_model import PacedModel
from kinfolk.text.templates import one_line

if TYPE_CHECKING:
    from kinfolk.llm.client import Client

SUGGESTED = "llama3.2:3b"
SUGGESTED_SIZE = "2.0 GB"
OFF = "off"
"""Remembered in place of a name, when the player wants the written dialogue."""

_COMFORTABLE_BYTES = 2_000_000_000
"""About the size of the suggested model: good enough to listen to, and quick on a laptop."""
_REMEMBERED = "voice.txt"


class NoModelError(VoiceError):
    """Ollama is running, and has nothing that can speak."""


def remembered(folder: Path | None) -> str:
    with suppress(OSError, UnicodeError):
        if folder:
            return one_line((folder / _REMEMBERED).read_text("utf-8-sig"))[:200]
    return ""


def remember(folder: Path | None, name: str) -> None:
    """A choice that cannot be kept still holds until the game is left."""
    with suppress(OSError):
        if folder:
            (folder / _REMEMBERED).write_text(f"{name}\n", "utf-8")


def choose_model(client: "Client", wanted: str | None, preferred: str = "") -> str:
    """The one wanted, else the one preferred if it is still there, else the most suitable."""
    installed = client.installed()
    if wanted:
        if not client.can_chat(wanted):
            raise VoiceError(f"'{wanted}' is not a chat model; name another")
        return wanted
    if any(model["name"] in (preferred, f"{preferred}:latest") for model in installed):
        return preferred
    for model in sorted(filter(_is_local, installed), key=_distance):
        if client.can_chat(model["name"]):
            return str(model["name"])
    raise NoModelError("Ollama has no chat model")


@contextmanager
def opened_model(host: str | None, wanted: str | None) -> Iterator[PacedModel]:
    """For a command that has nothing to do until it has its model. Raises VoiceError."""
    url = ollama_url(host)
    if not is_listening(url):
        raise VoiceError(f"No Ollama{f' at {url}' if host else ''}")
    from kinfolk.llm.client import Client

    with closing(Client(url)) as client:
        yield PacedModel(client, one_line(choose_model(client, wanted)))


def chat_models(client: "Client") -> list[str]:
    return [
        f"{one_line(model['name'])} ({_size(model)})"
        for model in client.installed()
        if client.can_chat(model["name"])
    ]


def _size(model: dict[str, Any]) -> str:
    return f"{model['size'] / 1e9:.1f} GB" if _is_local(model) else "in the cloud"


def _is_local(model: dict[str, Any]) -> bool:
    return not (model.get("remote_host") or model["name"].endswith((":cloud", "-cloud")))


def _distance(model: dict[str, Any]) -> float:
    ratio = max(int(model["size"]), 1) / _COMFORTABLE_BYTES
    return max(ratio, 1 / ratio)
