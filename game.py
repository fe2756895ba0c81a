"""Plays the story in this folder, and saves into saves/. See `python game.py --help`."""

import sys
from pathlib import Path

if __name__ == "__main__":
    try:
        from kinfolk.cli.main import main

        sys.exit(main(home=Path(__file__).resolve().parent))
    except ModuleNotFoundError as error:
        sys.stderr.write(
            f"Kinfolk needs '{error.name}'. The README has the command that sets it up.\n"
        )
        sys.exit(2)
