"""Plays the story in this folder, and saves into saves/. See `python game.py --help`."""

import sys

if __name__ == "__main__":
    try:
        from kinfolk.cli.launch import launch

        sys.exit(launch(__file__))
    except KeyboardInterrupt:
        sys.stderr.write("Interrupted.\n")
        sys.exit(130)
    except ModuleNotFoundError as error:
        sys.stderr.write(
            f"Kinfolk needs '{error.name}'. The README has the command that sets it up.\n"
        )
        sys.exit(2)
