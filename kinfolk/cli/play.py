"""The `play` command: choosing the game, the save folder and the kind of screen."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from kinfolk.cli.launch import launched
from kinfolk.cli.saves_folder import usual_folder
from kinfolk.errors import KinfolkError
from kinfolk.narration.passage import Passage
from kinfolk.parser.chains import MAX_CHARACTERS
from kinfolk.play.grants import everything
from kinfolk.play.session import Session
from kinfolk.play.turn_record import record_of
from kinfolk.saves.timeline import Timeline
from kinfolk.story.story import Story
from kinfolk.terminal.plain_screen import PlainScreen

_LAST_WORD_SECONDS = 2
"""How long piped play waits, when its input has ended, to say why there was no model."""
_CONTINUING = "Continuing your game (--new starts another)"
_UNSAVED = (
    "This game is not being saved, because its input is not a terminal. To save it, start again "
    "with '--saves saves'. In Git Bash, putting 'winpty' before the command also does it."
)


def play(options: Namespace, story: Story, home: Path | None) -> int:
    piped = sys.stdin is None or not sys.stdin.isatty()
    is_plain = piped or options.plain or not sys.stdout.isatty() or os.environ.get("TERM") == "dumb"
    if not (options.json or is_plain):
        from kinfolk.terminal.prompt import play_in_terminal
    saving = not piped or options.saves or options.load is not None
    timeline = Timeline(options.saves or usual_folder(home) if saving else None, story)
    if not saving:
        timeline.notices.append(_UNSAVED)
    voice = None
    if not options.no_model:
        from kinfolk.voice.speaker import Voice

        voice = Voice(options.model, options.host, timeline.folder)
    with closing(Session(story, timeline, voice, everything(options.story or home))) as session:
        session.model_minds = options.minds == "model"
        session.debugger.is_on = options.debug
        opening = _start(session, options)
        session.prewarm()
        launched()
        if options.json:
            _play_json(session)
        elif is_plain:
            _play_plain(session, opening, piped)
        else:
            play_in_terminal(session, opening)
    return 0


def _start(session: Session, options: Namespace) -> list[Passage]:
    last = session.timeline.last_played
    title = Passage("title", session.story.world.title.upper())
    if options.load is not None:
        try:
            return [title, *session.navigator.load(options.load, last)]
        except KinfolkError as error:
            raise KinfolkError("\n".join((*session.timeline.notices, str(error)))) from error
    if last and not options.new and options.seed is None:
        return [title, *session.navigator.resume(last, _CONTINUING)]
    return [title, *session.begin(options.seed), Passage("note", "[New to this? Type 'help'.]")]


def _piped_lines() -> Iterator[str]:
    """A line far past the limit is cut, which still leaves it past the limit."""
    while sys.stdin and (line := sys.stdin.readline(MAX_CHARACTERS + 3)):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(1 << 16)
        yield line.rstrip("\r\n")


def _typed_lines() -> Iterator[str]:
    while True:
        try:
            yield input("> ")
        except KeyboardInterrupt:
            print()
        except EOFError:
            print("quit")
            yield "quit"


def _play_plain(session: Session, opening: list[Passage], piped: bool) -> None:
    screen = PlainScreen()
    for passage in (*opening, *session.notices()):
        screen.show(passage)
    for line in _piped_lines() if piped else _typed_lines():
        if piped:
            screen.echo(line)
            turn = screen.follow(session.stream(line))
        else:
            print()
            turn = screen.play(session, line)
        if turn.quit:
            break
    for passage in session.notices(_LAST_WORD_SECONDS * piped):
        screen.show(passage)


def _play_json(session: Session) -> None:
    def report(patience: float = 0) -> None:
        for notice in session.notices(patience):
            print(notice.text, file=sys.stderr, flush=True)

    report()
    for line in _piped_lines():
        turn = session.do(line)
        print(json.dumps(record_of(turn, session.view)), flush=True)
        if turn.quit:
            break
    report(_LAST_WORD_SECONDS)
