"""The terminal before there is a screen, which may have only ASCII or an old code page."""

import codecs
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager


def _plainer(error: UnicodeError) -> tuple[str, int]:
    # Imported here, since most terminals never need it.
    from anyascii import anyascii

    if not isinstance(error, UnicodeEncodeError):
        raise error
    return anyascii(error.object[error.start : error.end]), error.end


def forgive_the_streams() -> None:
    """What cannot be written is written as the nearest thing that can: café as cafe."""
    codecs.register_error("kinfolk", _plainer)
    # A stream that was closed before the launch is None.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace" if stream is sys.stdin else "kinfolk")


@contextmanager
def passing_notice(words: str) -> Iterator[None]:
    """Shown on a terminal during a wait, and then rubbed out."""
    shown = words * sys.stderr.isatty()
    print(shown, end="", file=sys.stderr, flush=True)
    try:
        yield
    finally:
        print(shown and f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
