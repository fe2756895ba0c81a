"""Which model speaks, and remembering the player's choice."""

import re
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from kinfolk.llm.address import VoiceError
from kinfolk.llm.client import NoServerError, connect
from kinfolk.llm.paced_model import PacedModel
from kinfolk.text.templates import one_line

if TYPE_CHECKING:
    from kinfolk.llm.server import Listed, Server

SUGGESTED = "llama3.2:3b"
SUGGESTED_SIZE = "2.0 GB"
OFF = "off"
"""Remembered in place of a name, when the player wants the written dialogue."""

_COMFORTABLE_BYTES = 2_000_000_000
"""About the size of the suggested model: good enough to listen to, and quick on a laptop."""
_BYTES_A_BILLION = 650_000_000
"""Of parameters, at four bits each. For a server that lists no sizes."""
_DRAWBACKS = {
    "always reasons first, so is slow to speak": (
        r"\bqwen3:(?:4b|30b|235b)(?:-q\w+|-fp16)?$|thinking|reason|\br1\b|qwq|gpt-oss|magistral"
    ),
    "is made for code, not for talk": r"code|devstral",
}
"""By name, since a listing does not tell a model that can reason from one that must."""
_REMEMBERED = "voice.txt"


class NoModelError(VoiceError):
    """The server is running, and has nothing that can speak."""


def remembered(folder: Path | None, file: str = _REMEMBERED) -> str:
    with suppress(OSError, UnicodeError):
        if folder:
            return one_line((folder / file).read_text("utf-8-sig"))[:200]
    return ""


def remember(folder: Path | None, name: str, file: str = _REMEMBERED) -> None:
    """A choice that cannot be kept still holds until the game is left."""
    with suppress(OSError):
        if folder:
            (folder / file).write_text(f"{name}\n", "utf-8")


def choose_model(server: "Server", wanted: str | None, preferred: str = "") -> str:
    """The one wanted, else the one preferred if it is still there, else the most suitable."""
    installed = server.installed()
    if wanted:
        if not server.can_chat(wanted):
            raise VoiceError(f"'{wanted}' is not a chat model; name another")
        return wanted
    if as_listed(preferred, (model.name for model in installed)):
        return preferred
    local = sorted((model for model in installed if model.is_local), key=_unsuitability)
    if best := next(_talkers(server, local), None):
        return best.name
    raise NoModelError("The server has no chat model")


def as_listed(name: str, names: Iterable[str]) -> str:
    """Ollama lists a model with its tag, which people leave off if it is the usual one."""
    return next((listed for listed in names if listed in (name, f"{name}:latest")), "")


@contextmanager
def opened_model(host: str | None, wanted: str | None) -> Iterator[PacedModel]:
    """For a command that has nothing to do until it has its model. Raises VoiceError."""
    try:
        server = connect(host)
    except NoServerError as error:
        raise VoiceError(f"No Ollama{f' at {error.url}' if host else ''}") from error
    with closing(server):
        yield PacedModel(server, one_line(choose_model(server, wanted)))


def chat_models(server: "Server") -> list[str]:
    """Each with whatever should be known in choosing it."""
    found = []
    for model in _talkers(server, server.installed()):
        size = f"{model.size / 1e9:.1f} GB" * bool(model.size) if model.is_local else "in the cloud"
        notes = "; ".join(filter(None, (size, drawback(model.name))))
        found.append(one_line(model.name) + f" ({notes})" * bool(notes))
    return found


def chat_model_names(server: "Server") -> list[str]:
    return [one_line(model.name) for model in _talkers(server, server.installed())]


def drawback(name: str) -> str:
    return next((why for why, names in _DRAWBACKS.items() if re.search(names, name, re.I)), "")


def _talkers(server: "Server", models: Iterable["Listed"]) -> Iterator["Listed"]:
    """One that the server cannot describe is passed over, since it could not load it either."""
    for model in models:
        with suppress(VoiceError):
            if server.can_chat(model.name):
                yield model


def _unsuitability(model: "Listed") -> tuple[bool, float]:
    billions = re.search(r"(?<![\d.])(\d+(?:\.\d+)?)b\b", model.name, re.I)
    size = model.size or (float(billions[1]) * _BYTES_A_BILLION if billions else 1)
    ratio = size / _COMFORTABLE_BYTES
    return bool(drawback(model.name)), max(ratio, 1 / max(ratio, 1e-12))
