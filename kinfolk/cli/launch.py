"""Where the program starts. It imports nothing slow until Ctrl-C has been provided for."""

import gc
import os
import sys

INTERRUPTED = 130


def launch(game_file: str = "") -> int:
    """`game_file` is the game.py that was run, which lies beside its story and its saves."""
    try:
        _exit_on_interrupt()
        # Nearly all that a launch makes is kept, so looking for garbage in it is time lost.
        gc.disable()
        from pathlib import Path

        from kinfolk.cli.main import main

        status = main(home=Path(game_file).resolve().parent if game_file else None)
        _exit_on_interrupt()
    except KeyboardInterrupt:
        return interrupted()
    return status


def launched() -> None:
    """From here on there may be something to tidy up, so Ctrl-C raises as it usually does."""
    import signal

    if not gc.isenabled():
        gc.freeze()
        gc.enable()
    if signal.getsignal(signal.SIGINT) is _exit_now:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def interrupted() -> int:
    print("Interrupted.", file=sys.stderr, flush=True)
    return INTERRUPTED


def _exit_on_interrupt() -> None:
    """An exception will not do while libraries load or unload: some swallow it, or wrap it."""
    import signal

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _exit_now)


def _exit_now(*_: object) -> None:
    try:
        interrupted()
        sys.stdout.flush()
    finally:
        os._exit(INTERRUPTED)
