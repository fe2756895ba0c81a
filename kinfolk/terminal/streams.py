"""Writing to a terminal that has only ASCII or an old code page."""

import codecs
import io
import sys
import unicodedata

_STAND_INS = {"‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "--", "−": "-", "£": "GBP "}  # noqa: RUF001


def _plainer(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    plain = (
        _STAND_INS.get(character)
        or unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
        or "?"
        for character in error.object[error.start : error.end]
    )
    return "".join(plain), error.end


def forgive_the_streams() -> None:
    """What cannot be written is written as the nearest thing that can: café as cafe."""
    codecs.register_error("kinfolk", _plainer)
    # A stream that was closed before the launch is None.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace" if stream is sys.stdin else "kinfolk")
