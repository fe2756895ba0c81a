"""Where Ollama is, and whether anything is listening there."""

import os
import socket
from urllib.parse import urlsplit

_PORT = 11434


class VoiceError(Exception):
    """Why the model cannot speak, and what to do about it."""


def ollama_url(host: str | None) -> str:
    """From --host, else OLLAMA_HOST, else this machine. The rules are those of Ollama itself."""
    given = (host or os.environ.get("OLLAMA_HOST") or "127.0.0.1").strip()
    text = f"127.0.0.1:{given}" if given.isdigit() else given
    try:
        parts = urlsplit(text if "://" in text else f"http://{text}")
        port = parts.port or ({"http": 80, "https": 443}[parts.scheme] if "://" in text else _PORT)
        if parts.scheme not in ("http", "https") or " " in parts.netloc:
            raise ValueError(given)
    except (ValueError, KeyError) as error:
        raise VoiceError(
            f"'{given}' is not an address for Ollama; write it like localhost:{_PORT}"
        ) from error
    name = "127.0.0.1" if parts.hostname in (None, "0.0.0.0") else str(parts.hostname)
    return f"{parts.scheme}://{f'[{name}]' if ':' in name else name}:{port}{parts.path.rstrip('/')}"


def is_listening(url: str) -> bool:
    """Far quicker than importing the client, so a machine without Ollama never does that."""
    parts = urlsplit(url)
    try:
        socket.create_connection((parts.hostname, parts.port or _PORT), timeout=2).close()
    except (OSError, UnicodeError):
        return False
    return True
