"""The command line."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from kinfolk.cli.launch import interrupted, launched
from kinfolk.errors import KinfolkError
from kinfolk.terminal.streams import forgive_the_streams
from kinfolk.text.templates import clean

if TYPE_CHECKING:
    from kinfolk.story.story import Story

_HOST = "where Ollama or an OpenAI-compatible server is (default: OLLAMA_HOST)"


class _ArgumentParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise KinfolkError(f"{self.prog}: {message}. See '{self.prog} --help'.")


def _parser() -> argparse.ArgumentParser:
    parser = _ArgumentParser(description="Text adventures about people. With no command, plays.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    playing = commands.add_parser("play", help="play, continuing the last game")
    _add_game(playing)
    playing.add_argument("--plain", action="store_true", help="no colour, toolbar or redrawing")
    playing.add_argument("--debug", action="store_true", help="explain each line, for a writer")
    playing.add_argument("--json", action="store_true", help="one JSON object for each input line")

    serving = commands.add_parser("serve", help="play, and run what-ifs, in a browser")
    _add_game(serving)
    serving.add_argument("--port", type=int, default=8444, metavar="N", help="default: 8444")
    serving.add_argument("--no-browser", action="store_true", help="only print the address")
    serving.add_argument("--listen", metavar="ADDRESS", help="let other machines in, with a token")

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
        help="idle, random, flatterer, bully, checklist, diplomat (the default) or newcomer",
    )
    bots.add_argument("--games", type=int, default=20, metavar="N", help="how many (default: 20)")
    bots.add_argument("--json", action="store_true", help="print one JSON object")

    doctor = commands.add_parser("doctor", help="check the server, the model and the save folder")
    doctor.add_argument("--model", metavar="NAME", help="the model to check")
    doctor.add_argument("--saves", type=Path, metavar="DIR", help="the folder to check")

    new = commands.add_parser("new", help="start a story of your own")
    new.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    check = commands.add_parser("check", help="find the faults in a story")
    solve = commands.add_parser("solve", help="find a playthrough to each ending")
    atlas = commands.add_parser("atlas", help="draw a story's map, conversations and endings")
    for command in (check, solve, atlas):
        command.add_argument(
            "folder", type=Path, nargs="?", metavar="DIR", help="the story's folder"
        )
    solve.add_argument("--out", type=Path, metavar="DIR", help="a folder to write the scripts in")
    solve.add_argument(
        "--time-limit", type=float, default=120, metavar="SECONDS", help="(default: 120)"
    )
    solve.add_argument("--json", action="store_true", help="print one JSON object")
    atlas.add_argument("--out", type=Path, metavar="FILE", required=True, help="an .html file")

    rules = commands.add_parser("rules", help="print the default rules, to copy into mechanics/")
    rules.add_argument(
        "name", nargs="?", metavar="NAME", help="a file or a key (default: list them)"
    )

    report = commands.add_parser("report", help="write a saved game as a web page, or as JSON")
    report.add_argument("name", nargs="?", metavar="NAME", help="a save (default: the last game)")
    report.add_argument("--compare", metavar="NAME", help="another save, to set beside it")
    report.add_argument("--saves", type=Path, metavar="DIR", help="the folder for saved games")
    report.add_argument("--out", type=Path, metavar="FILE", required=True, help=".html or .json")

    misses = commands.add_parser("unanswered", help="list the questions that got no answer")
    misses.add_argument(
        "folder", type=Path, nargs="?", metavar="DIR", help="of saves or transcripts"
    )

    _add_simulate(commands.add_parser("simulate", help="see how a population takes a change"))
    _add_experiment(commands.add_parser("experiment", help="leave the voters to themselves"))

    for command in (playing, serving, testing, bots, doctor, report, misses):
        command.add_argument("--story", type=Path, metavar="DIR", help="another story's folder")
    for command in (playing, serving, testing, doctor):
        command.add_argument("--host", metavar="URL", help=_HOST)
    parser.epilog = f"Options for play are listed by '{parser.prog} play --help'."
    return parser


def _add_game(command: argparse.ArgumentParser) -> None:
    start = command.add_mutually_exclusive_group()
    start.add_argument("--new", action="store_true", help="start a new game")
    start.add_argument("--load", metavar="NAME", help="start from a named save")
    command.add_argument("--seed", type=int, metavar="N", help="start a new game with this seed")
    command.add_argument("--saves", type=Path, metavar="DIR", help="the folder for saved games")
    model = command.add_mutually_exclusive_group()
    model.add_argument("--model", metavar="NAME", help="the model that speaks")
    model.add_argument("--no-model", action="store_true", help="use only the written dialogue")
    command.add_argument(
        "--minds",
        choices=("rules", "model"),
        default="rules",
        help="who picks what the voters do in front of you (default: rules)",
    )


def _add_simulate(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("brief", nargs="?", metavar="BRIEF_OR_PRESET", help="a brief, a blueprint or a preset")
    add("--list", action="store_true", help="name the presets")
    add("--past", action="store_true", help="list the runs that have been kept")
    add("--open", type=int, metavar="N", help="show a past run again, or fork it")
    add("--saves", type=Path, metavar="DIR", help="the folder in which runs are kept")
    add("--seed", type=int, metavar="N", help="the first seed (default: 0)")
    add("--runs", type=int, metavar="N", help="how many seeds (default: 12, for 25 citizens)")
    add("--ask", action=argparse.BooleanOptionalAction, help="check the reading with you first")
    add("--fork", action="append", default=[], metavar="DAY:CHANGE", help="branch the run")
    add("--inject", action="append", default=[], metavar="DAY:CHANGE", help="alter the run itself")
    add("--watch", action="store_true", help="show it live, with keys to pause, inject and fork")
    add("--blueprint", type=Path, metavar="FILE", help="write out how the brief was read")
    add("--interview", metavar="NAME", help="put questions to a citizen afterwards")
    add("--minds", choices=("rules", "model"), default="rules", help="who decides for citizens")
    model = command.add_mutually_exclusive_group()
    model.add_argument("--model", metavar="NAME", help="the model that reads the brief")
    model.add_argument("--no-model", action="store_true", help="read the brief by rules alone")
    add("--host", metavar="URL", help=_HOST)
    add("--json", action="store_true", help="print the report as one JSON object")
    add("--out", type=Path, metavar="FILE", help="write the report as .html or .json")


def _add_experiment(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("--story", type=Path, metavar="DIR", help="a story with chapters (default: Four Keys)")
    add("--condition", action="append", default=[], metavar="NAME_OR_FILE", help="may be repeated")
    add("--runs", type=int, metavar="N", help="seeds for each condition (default: 20)")
    add("--seed", type=int, default=0, metavar="N", help="the first seed (default: 0)")
    add("--chapters", type=int, metavar="N", help="stop after so many")
    add("--minds", choices=("rules", "model"), default="rules", help="who decides in council")
    add("--label", action="store_true", help="have the model label the first run's transcript")
    model = command.add_mutually_exclusive_group()
    model.add_argument("--model", metavar="NAME", help="the model for --minds model and --label")
    model.add_argument("--no-model", action="store_true", help="look for none, as by default")
    add("--host", metavar="URL", help=_HOST)
    add("--json", action="store_true", help="print the results as one JSON object")
    add("--out", type=Path, metavar="FILE", help="write them as .html, .csv or .json")
    tables = ("figures", "votes", "dealings", "behaviours", "conversations", "transcript")
    add("--table", choices=tables, help="what a .csv holds (default: figures)")


def main(argv: Sequence[str] | None = None, home: Path | None = None) -> int:
    """`home` is a folder that holds the story to play and its saves/, as a checkout does."""
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "play")
    forgive_the_streams()
    try:
        parser = _parser()
        options = parser.parse_args(words)
        command = _command(options, home, parser.prog)
        # Play has more to load, and says for itself when it has launched.
        if options.command != "play":
            launched()
        return command()
    except KinfolkError as error:
        print(clean(str(error)), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return interrupted()
    except BrokenPipeError:
        # The reader has gone. Python would complain again on flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(clean(f"{str(error.filename or 'A file')[:200]}: {error.strerror}."), file=sys.stderr)
        return 2


def _command(options: argparse.Namespace, home: Path | None, program: str) -> Callable[[], int]:
    """Each command imports only what it needs, so that play starts quickly."""
    match options.command:
        case "test":
            from kinfolk.cli.test import test

            return partial(test, options, home)
        case "autoplay":
            from kinfolk.cli.autoplay import autoplay

            return partial(autoplay, options, options.story or home)
        case "doctor":
            from kinfolk.cli.doctor import doctor

            return partial(doctor, options, _story(options.story or home), home)
        case "new":
            from kinfolk.cli.new import new

            return partial(new, options.folder, f"python {program}" if home else program)
        case "check":
            from kinfolk.cli.check import check

            return partial(check, options.folder or _at_hand(home))
        case "solve":
            from kinfolk.cli.solve import solve

            return partial(solve, options, options.folder or _at_hand(home))
        case "atlas":
            from kinfolk.cli.atlas import atlas

            return partial(atlas, options.folder or _at_hand(home), options.out)
        case "rules":
            from kinfolk.cli.rules import rules

            return partial(rules, options.name)
        case "report":
            from kinfolk.cli.report import report

            return partial(report, options, _story(options.story or home), home)
        case "unanswered":
            from kinfolk.cli.saves_folder import usual_folder
            from kinfolk.cli.unanswered import unanswered

            folder = options.folder or usual_folder(home)
            return partial(unanswered, folder, _story(options.story or home))
        case "experiment":
            from kinfolk.cli.experiment import experiment

            return partial(experiment, options, options.story or _at_hand(home))
        case "simulate":
            from kinfolk.cli.simulate import simulate

            return partial(simulate, options, home)
    if options.no_model and options.minds == "model":
        raise KinfolkError("--minds model needs a model, so it cannot go with --no-model.")
    if options.load is not None and options.seed is not None:
        raise KinfolkError("--seed starts a new game, so it cannot go with --load.")
    if options.command == "serve":
        from kinfolk.cli.serve import serve

        return partial(serve, options, _story(options.story or home), home)
    from kinfolk.cli.play import play

    return partial(play, options, _story(options.story or home), home)


def _at_hand(home: Path | None) -> Path:
    """The story that a writer's command is about, if it names none."""
    from kinfolk.story.story_files import bundled_folder, is_a_story

    return Path() if is_a_story(Path()) else home or bundled_folder()


def _story(folder: Path | None) -> "Story":
    from kinfolk.checks.story_cache import cached_story
    from kinfolk.story.story_files import bundled_folder
    from kinfolk.terminal.streams import passing_notice

    return cached_story(folder or bundled_folder(), passing_notice("Reading the story..."))
