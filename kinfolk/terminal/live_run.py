"""`simulate --watch`: the metrics and the feed, day by day, with keys to step in."""

import asyncio

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput

from kinfolk.errors import KinfolkError
from kinfolk.reports.what_if_text import label
from kinfolk.simulate.runs import SCALINGS, Run, read_turning
from kinfolk.simulate.trends import headline_metric, shown_metrics
from kinfolk.text.templates import one_line
from kinfolk.town.days import Chooser
from kinfolk.town.society import EVERYONE

_SECONDS_A_DAY = 0.25
_BAR = 24
_FEED = 6
_KEYS = "space pauses, i injects a change, f forks, q stops"


class _Watch:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.paused = self.stopped = False
        self.asking = self.message = ""
        self.typed = Buffer(multiline=False, read_only=Condition(lambda: not self.asking))

    def picture(self) -> StyleAndTextTuples:
        society = self.run.main
        values, record = society.metrics[EVERYONE].values, society.record
        day = (
            f"Day {len(record.actions)} of "
            f"{society.blueprint.duration_days}{', paused' * self.paused}"
        )
        lines: StyleAndTextTuples = [("bold", f"{society.blueprint.title}. {day}\n")]
        for metric in shown_metrics(society):
            bar = "#" * round(values[metric] * _BAR)
            lines.append(("", f"  {label(metric):<16}{bar:.<{_BAR}} {values[metric]:.2f}\n"))
        metric = headline_metric(society)
        for turning, branch in self.run.branches:
            value = branch.metrics[EVERYONE].values[metric]
            lines.append(("", f"  Fork '{turning.words}': {label(metric).lower()} {value:.2f}\n"))
        feed = [(day, "bold", what) for day, what in record.moments[-2:]]
        feed += [(q.day, "", f'{q.name}: "{q.words}"') for q in record.feed[len(feed) - _FEED :]]
        lines.append(("", "\n"))
        return lines + [
            (style, f"{day:>3} {one_line(what)}\n") for day, style, what in sorted(feed)
        ]

    def keys(self) -> KeyBindings:
        keys, free = KeyBindings(), Condition(lambda: not self.asking)

        @keys.add(" ", filter=free)
        def pause(_: KeyPressEvent) -> None:
            self.paused = not self.paused

        @keys.add("i", filter=free)
        @keys.add("f", filter=free)
        def ask(event: KeyPressEvent) -> None:
            self.asking = "Inject" if event.data == "i" else "Fork"
            ready = ", ".join((*self.run.main.rules.ready_changes, *SCALINGS))
            self.message = f"One of {ready}, or your own words."

        @keys.add("q", filter=free)
        @keys.add("c-c")
        def stop(_: KeyPressEvent) -> None:
            self.stopped = True

        @keys.add("enter", filter=~free)
        def accept(_: KeyPressEvent) -> None:
            into = self.run.injections if self.asking == "Inject" else self.run.forks
            try:
                if self.typed.text.strip():
                    society = self.run.main
                    text = f"{len(society.record.actions) + 2}:{self.typed.text}"
                    into.append(read_turning(text, society.blueprint, society.rules))
                self.message = ""
            except KinfolkError as error:
                self.message = one_line(str(error))
            self.typed.reset()
            self.asking = ""

        return keys


def watch(run: Run, chooser: Chooser | None) -> None:
    """A change that is typed takes effect the day after next, since the next may be under way."""
    state, days = _Watch(run), run.days(chooser)
    prompt = BeforeInput(lambda: f"{state.asking}: " if state.asking else _KEYS, "reverse")
    windows = [
        Window(FormattedTextControl(state.picture)),
        Window(
            FormattedTextControl(lambda: state.message), wrap_lines=True, dont_extend_height=True
        ),
        Window(BufferControl(state.typed, [prompt]), height=1),
    ]
    app: Application[None] = Application(
        Layout(HSplit(windows)), key_bindings=state.keys(), full_screen=True
    )

    async def live() -> None:
        try:
            while not state.stopped:
                if not (state.paused or state.asking) and not await asyncio.to_thread(
                    next, days, 0
                ):
                    break
                app.invalidate()
                await asyncio.sleep(_SECONDS_A_DAY)
        finally:
            app.exit()

    def start() -> None:
        app.create_background_task(live())

    if next(days, 0):
        app.run(pre_run=start)
    run.stop()
