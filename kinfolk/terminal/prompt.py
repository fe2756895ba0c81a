"""The prompt: history, completion and the status bar."""

from contextlib import suppress
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.shortcuts import CompleteStyle

from kinfolk.narration.passage import Passage
from kinfolk.narration.rooms import room_title, when
from kinfolk.play.session import Session
from kinfolk.terminal.colour_screen import ColourScreen
from kinfolk.terminal.completion import NextWord
from kinfolk.terminal.pager import Pager
from kinfolk.text.templates import capital, one_line


class _ForgivingHistory(FileHistory):
    """History is a convenience, and a file that cannot be used must not stop the game."""

    def load_history_strings(self) -> list[str]:
        with suppress(OSError):
            return [one_line(line) for line in super().load_history_strings()]
        return []

    def store_string(self, string: str) -> None:
        with suppress(OSError, UnicodeError):
            super().store_string(string)


def _history(folder: Path | None) -> History:
    return _ForgivingHistory(folder / "history.txt") if folder else InMemoryHistory()


def status_bar(session: Session, width: int) -> StyleAndTextTuples:
    """The place and time always. The rest gives way, piece by piece, in a narrow window."""
    view = session.view
    crisis = " CRISIS " * view.state.clock.crisis
    story, is_dark = view.story, view.is_dark(view.here)
    room = view.clause("darkness") if is_dark else room_title(view, view.here)
    score = f"Score {view.state.score} of {story.world.score}" * bool(story.world.score)
    place = " " + " | ".join(filter(None, (room, capital(when(view)), score)))
    present = [] if is_dark else view.people_in(view.here)
    moods = ", ".join(f"{view.story.name(who)} ({view.mood_name(who)})" for who in present)
    names = ", ".join(view.story.name(who) for who in present)
    moods = moods if story.uses.trust else names
    voice = session.voice.label if session.voice else "written dialogue"
    voice *= bool(story.speakers)
    many = f"{len(present)} here" * bool(present)
    layouts = (
        (place, moods, voice),
        (place, moods),
        (place, names, voice),
        (place, names),
        (place, many),
    )
    bars = [" | ".join(filter(None, parts)) for parts in layouts]
    bar = next((bar for bar in bars if len(crisis + bar) < width), place)
    return [("bold fg:#d70000", crisis), ("", bar)]


def play_in_terminal(session: Session, opening: list[Passage]) -> None:
    screen = ColourScreen(session.story.people)
    prompt: PromptSession[str] = PromptSession(
        "> ",
        history=_history(session.timeline.folder),
        completer=NextWord(session),
        complete_while_typing=False,
        complete_style=CompleteStyle.READLINE_LIKE,
        bottom_toolbar=lambda: status_bar(session, screen.console.width),
        enable_suspend=True,
    )
    pager = Pager(prompt)
    screen.pause = pager.wait

    def show_notices() -> None:
        screen.turn_page()
        for notice in session.notices():
            screen.show(notice)

    def interject() -> None:
        """Called from the voice's thread when it has found a model, or given up."""
        if prompt.app.is_running and prompt.app.loop:
            with suppress(RuntimeError):
                prompt.app.loop.call_soon_threadsafe(
                    run_in_terminal, show_notices, context=prompt.app.context
                )

    if session.voice:
        session.voice.on_notice = interject

        def on_typing(buffer: Buffer) -> None:
            if buffer.text.endswith(" "):
                session.prewarm(buffer.text)

        prompt.default_buffer.on_text_changed += on_typing
    screen.console.print()
    for passage in opening:
        screen.show(passage)
    while True:
        show_notices()
        try:
            line = pager.read_line()
        except KeyboardInterrupt:
            continue
        except EOFError:
            line = "quit"
        if line.strip():
            screen.turn_page()
            screen.console.print()
            if screen.play(session, line.replace("\n", ". ")).quit:
                return
