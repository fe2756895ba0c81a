"""The command line."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from kinfolk.errors import KinfolkError
from kinfolk.story.loading import bundled_story, load_story
from kinfolk.story.story import Story
from kinfolk.story.text import clean
from kinfolk.terminal.playing import play
from kinfolk.terminal.testing import test

_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise KinfolkError(f"{self.prog}: {message}. See '{self.prog} --help'.")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(description="Text adventures about people. With no command, plays.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    playing = commands.add_parser("play", help="play, continuing the last game")
    start = playing.add_mutually_exclusive_group()
    start.add_argument("--new", action="store_true", help="start a new game")
    start.add_argument("--load", metavar="NAME", help="start from a named save")
    playing.add_argument("--seed", type=int, metavar="N", help="start a new game with this seed")
    playing.add_argument("--saves", type=Path, metavar="DIR", help="the folder for saved games")
    model = playing.add_mutually_exclusive_group()
    model.add_argument("--model", metavar="NAME", help="the Ollama model that speaks")
    model.add_argument("--no-model", action="store_true", help="use only the written dialogue")
    playing.add_argument("--plain", action="store_true", help="no colour, toolbar or redrawing")
    playing.add_argument("--json", action="store_true", help="one JSON object for each input line")

    testing = commands.add_parser("test", help="run scripted playthroughs")
    testing.add_argument(
        "paths", nargs="+", type=Path, metavar="PATH", help="a script, or a folder of *.play"
    )
    testing.add_argument("--model", metavar="NAME", help="let this model speak (default: none)")

    bots = commands.add_parser("autoplay", help="let a bot play, and count how its games end")
    bots.add_argument(
        "--bot",
        default="diplomat",
        metavar="NAME",
        help="idle, random, flatterer, bully, diplomat (the default) or newcomer",
    )
    bots.add_argument("--games", type=int, default=20, metavar="N", help="how many (default: 20)")
    bots.add_argument("--json", action="store_true", help="print one JSON object")

    for command in (playing, testing, bots):
        command.add_argument("--story", type=Path, metavar="DIR", help="another story's folder")
    for command in (playing, testing):
        command.add_argument("--host", metavar="URL", help="where Ollama is (default: OLLAMA_HOST)")
    parser.epilog = f"Options for play are listed by '{parser.prog} play --help'."
    return parser


def main(argv: Sequence[str] | None = None, home: Path | None = None) -> int:
    """`home` is a folder that holds the story to play and its saves/, as a checkout does."""
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "play")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        options = _parser().parse_args(words)
        if options.command == "test":
            return test(options, _story(options.story or home))
        if options.command == "autoplay":
            from kinfolk.terminal.autoplaying import autoplay

            return autoplay(options, options.story or home)
        if options.load is not None and options.seed is not None:
            raise KinfolkError("--seed starts a new game, so it cannot go with --load.")
        return play(options, _story(options.story or home), home)
    except KinfolkError as error:
        print(clean(str(error)), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has gone. Python would complain again on flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _story(folder: Path | None) -> Story:
    return load_story(folder) if folder else bundled_story()
