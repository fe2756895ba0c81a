"""The coloured screen. Text is only ever given to rich as `Text`, which it does not interpret."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.text import Text

from kinfolk.narration.passage import MARK, Chart, Grid, Meters, Passage
from kinfolk.play.turn import PartialLine, Progress
from kinfolk.terminal.plain_screen import WIDEST, wrap
from kinfolk.terminal.screen import Screen

SPEAKERS = (166, 133, 32, 64, 30, 161, 99, 130)
"""Of the 256 colours, some that can be read on black and on white alike."""

_STYLES = {"title": "bold underline", "heading": "bold", "note": "dim", "alarm": "bold color(160)"}
_KEPT_CLEAR = 3
"""Rows for the pause, and for a line of what was read before it."""


class ColourScreen(Screen):
    def __init__(self, people: Iterable[str] = ()) -> None:
        self.console = Console(markup=False, emoji=False, highlight=False)
        self.colours = {
            who: f"color({SPEAKERS[at % len(SPEAKERS)]})" for at, who in enumerate(people)
        }
        self.pause: Callable[[], bool] = lambda: False
        """Waits for the reader at a full screen. Returns whether to wait at the next one too."""
        self._rows: int | None = 0

    def turn_page(self) -> None:
        """The player has read everything so far."""
        self._rows = 0

    def show(self, passage: Passage) -> None:
        if not passage.text:
            return
        lines = list(self._styled(passage).wrap(self.console, self._width + 1, overflow="fold"))
        page = self.console.height - _KEPT_CLEAR
        # A paragraph is broken across screens only if it is longer than one.
        if self._rows and len(lines) <= page < self._rows + len(lines) + (
            passage.kind == "heading"
        ):
            self._wait()
        for line in lines:
            if self._rows is not None and self._rows >= page > _KEPT_CLEAR:
                self._wait()
            self._print(line)
        if passage.kind != "heading":
            self._print(Text())

    def _print(self, line: Text) -> None:
        self.console.print(line, soft_wrap=True)
        self._rows = None if self._rows is None else self._rows + 1

    def _wait(self) -> None:
        self._rows = 0 if self.pause() else None

    def stream(self, first: PartialLine, later: Iterable[PartialLine]) -> None:
        """The speaker's name appears at once, and the line grows beside it."""

        def so_far(line: PartialLine) -> Passage:
            return Passage("speech", f"{line.text} ...".lstrip(), line.label, line.speaker)

        with self._transient(so_far(first)) as update:
            for line in later:
                update(so_far(line))

    def progress(self, first: Progress, later: Iterable[Progress]) -> None:
        from rich import progress

        columns = (progress.BarColumn(), progress.DownloadColumn(), progress.TimeRemainingColumn())
        self.show(Passage("note", f"[{first.label}. Ctrl-C stops it.]"))
        with progress.Progress(*columns, console=self.console, transient=True) as bar:
            task = bar.add_task("", completed=first.done, total=first.total)
            for step in later:
                bar.update(task, completed=step.done, total=step.total)

    @contextmanager
    def waiting(self, cue: str) -> Iterator[None]:
        with self._transient(Passage("note", f"[{cue}...]")):
            yield

    @contextmanager
    def _transient(self, passage: Passage) -> Iterator[Callable[[Passage], None]]:
        from rich.live import Live

        with Live(
            self._styled(passage), console=self.console, auto_refresh=False, transient=True
        ) as live:
            yield lambda passage: live.update(self._styled(passage), refresh=True)

    @property
    def _width(self) -> int:
        return min(self.console.width - 1, WIDEST)

    def _styled(self, passage: Passage) -> Text:
        if drawn := self._drawn(passage):
            return drawn
        text = Text(wrap(passage, self._width), _STYLES.get(passage.kind, ""))
        if passage.speaker and passage.label:
            text.stylize(f"bold {self.colours.get(passage.speaker, '')}", 0, len(passage.label) + 1)
            if passage.by == "model":
                text.stylize("dim", -len(MARK))
        elif passage.kind == "list":
            text.highlight_regex(r"(?m)^\S[^:\n]*:?", "bold")
        return text

    def _drawn(self, passage: Passage) -> Text | None:
        fancy = self.console.encoding.startswith("utf")
        if isinstance(passage.figure, Meters):
            from kinfolk.terminal.figures import draw_meters

            return draw_meters(passage.figure, self.colours, self._width, fancy)
        if isinstance(passage.figure, Grid):
            from kinfolk.terminal.figures import draw_grid

            return draw_grid(passage.figure, self._width)
        if isinstance(passage.figure, Chart):
            from kinfolk.terminal.map import draw_map

            return draw_map(passage.figure, self._width, fancy)
        return None
