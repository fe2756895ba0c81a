"""Which model speaks."""

from typing import TYPE_CHECKING, Any

from kinfolk.voice.address import VoiceError

if TYPE_CHECKING:
    from kinfolk.voice.client import Client

SUGGESTED = "llama3.2:3b"
_COMFORTABLE_BYTES = 2_000_000_000
"""About the size of the suggested model: good enough to listen to, and quick on a laptop."""


def choose_model(client: "Client", wanted: str | None) -> str:
    installed = client.installed()
    if wanted:
        if not client.can_chat(wanted):
            raise VoiceError(f"'{wanted}' is not a chat model; name another with --model")
        return wanted
    local = [model for model in installed if not _is_remote(model)]
    for model in sorted(local, key=_distance):
        if client.can_chat(model["name"]):
            return str(model["name"])
    raise VoiceError(f"Ollama has no chat model; run 'ollama pull {SUGGESTED}' for live dialogue")


def _is_remote(model: dict[str, Any]) -> bool:
    return bool(model.get("remote_host")) or model["name"].endswith((":cloud", "-cloud"))


def _distance(model: dict[str, Any]) -> float:
    ratio = max(int(model["size"]), 1) / _COMFORTABLE_BYTES
    return max(ratio, 1 / ratio)
