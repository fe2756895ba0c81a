"""Where the model server is, and whether anything is listening there."""

import os
import socket
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

_PORT = 11434
_EVERYWHERE = {None: "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}
"""A server that listens on every address is reached on this machine's own."""


class VoiceError(Exception):
    """Why the model cannot speak, and what to do about it."""


@dataclass(frozen=True, slots=True)
class Address:
    url: str
    """Fit to be shown, since it has no password in it."""
    login: tuple[str, str] | None = field(default=None, repr=False)

    def is_listening(self) -> bool:
        """Far quicker than importing the client, so a machine with no server never does that."""
        parts = urlsplit(self.url)
        try:
            socket.create_connection((parts.hostname, parts.port or _PORT), timeout=2).close()
        except (OSError, UnicodeError):
            return False
        return True


def address_of(host: str | None) -> Address:
    """From --host, else OLLAMA_HOST, else this machine. The rules are those of Ollama itself."""
    given = (host or os.environ.get("OLLAMA_HOST", "")).strip().strip("\"'").strip()
    scheme, _, rest = given.rpartition("://")
    login, _, place = rest.rpartition("@")
    if place.isdigit():
        place = f":{place}"
    elif place.count(":") > 1 and "[" not in place:
        place = f"[{place}]"
    try:
        parts = urlsplit(f"//{place}")
        usual = {"": _PORT, "http": 80, "https": 443}[scheme.lower()]
        port = parts.port or usual
        if " " in place:
            raise ValueError(place)
    except (ValueError, KeyError) as error:
        raise VoiceError(
            f"'{given.replace(f'{login}@', '')}' is not an address for a model server; "
            f"write it like localhost:{_PORT}"
        ) from error
    name = _EVERYWHERE.get(parts.hostname) or str(parts.hostname)
    name = f"[{name}]" if ":" in name else name
    user, _, password = map(unquote, login.partition(":"))
    return Address(
        f"{scheme.lower() or 'http'}://{name}:{port}{parts.path.rstrip('/')}",
        (user, password) if login else None,
    )
