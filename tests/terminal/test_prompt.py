"""The game in a real pseudo-terminal."""

import json
import os
import shlex
import time

import pytest

from staging import LAUNCH, Rehearsal, edit

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")


class Terminal:
    def __init__(self, arguments, columns, rows, environment, launch=LAUNCH):
        import pexpect
        import pyte

        env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
        env = {
            k: v for k, v in env.items() if k not in ("NO_COLOR", "COLUMNS", "LINES")
        } | environment
        self.raw = ""
        self.screen = pyte.Screen(columns, rows)
        self.stream = pyte.Stream(self.screen)
        words = [*launch[1:], *map(str, arguments)]
        self.child = pexpect.spawn(
            launch[0],
            words,
            env=env,
            dimensions=(rows, columns),
            encoding="utf-8",
            codec_errors="replace",
        )
        self.waiting = (pexpect.TIMEOUT, pexpect.EOF)

    @property
    def lines(self):
        return [line.rstrip() for line in self.screen.display]

    def until(self, done):
        give_up = time.monotonic() + 30
        while not done():
            assert time.monotonic() < give_up, "\n".join(self.lines).rstrip()
            try:
                data = self.child.read_nonblocking(65536, 0.05)
            except self.waiting:
                continue
            self.raw += data
            self.stream.feed(data)

    def sees(self, text):
        self.until(lambda: text in " ".join(" ".join(self.lines).split()))

    def type(self, keys):
        self.until(lambda: self.lines[self.screen.cursor.y] == ">")
        self.child.send(keys)

    def status(self):
        self.until(lambda: not self.child.isalive())
        return self.child.exitstatus


@pytest.fixture
def start(tmp_path):
    opened = []

    def start(*arguments, columns=80, rows=60, **environment):
        saves = [] if arguments[0] == "simulate" else ["--saves", tmp_path / "saves"]
        opened.append(Terminal([*arguments, *saves], columns, rows, environment))
        return opened[-1]

    yield start
    for terminal in opened:
        terminal.child.close(force=True)


@pytest.mark.slow
def test_completion_history_and_leaving_with_the_game_saved(start):
    terminal = start("--no-model")
    terminal.type("prai\tm\t")
    terminal.sees("> praise marcus")
    terminal.child.send("\r")
    terminal.sees("[1. Which of them")
    terminal.type("nonsense\x03")
    terminal.sees("nonsense")
    terminal.type("\x04")
    terminal.sees("Your game is saved")
    assert terminal.status() == 0

    terminal = start("--no-model")
    terminal.sees("chapter 1, 08:20")
    terminal.type("\x1b[A")
    terminal.sees("> praise marcus")


def test_the_status_bar_gives_way_in_a_narrow_window():
    from kinfolk.terminal.prompt import status_bar

    game = Rehearsal.new(seed=1)

    def bar(width):
        return "".join(text for _, text in status_bar(game.session, width))

    assert bar(80) == " Courtyard | Chapter 1, 08:00 | Marcus (normal) | written dialogue"
    assert bar(45) == " Courtyard | Chapter 1, 08:00 | Marcus"
    game.set("trust.dex", -1)
    assert bar(40) == " CRISIS  Courtyard | Chapter 1, 08:00"


@pytest.mark.slow
def test_prose_is_wrapped_between_words(start):
    terminal = start("--no-model", columns=40)
    terminal.sees(
        "Cobbles, dipped in the middle by two centuries of carts. The last bell ever cast"
    )


@pytest.mark.slow
def test_plain_mode_sends_no_escapes(start):
    terminal = start("--no-model", "--plain")
    terminal.type("north\r")
    terminal.sees("pour bells")
    assert "\x1b" not in terminal.raw


@pytest.mark.slow
def test_the_first_prompt_does_not_wait_for_a_server_that_never_answers(start, fake):
    fake.fault = "deaf"
    terminal = start("--host", fake.host)
    terminal.type("read letter\r")
    terminal.sees("Keep them together")
    assert "not answering" not in terminal.raw
    terminal.sees("is not answering")


@pytest.mark.slow
def test_ctrl_c_cuts_a_reply_short_and_keeps_the_turn(start, fake, story_copy):
    (story_copy / "mechanics" / "voice.yaml").write_text(
        "voice: {first_sentence: 600, whole_turn: 600}"
    )
    fake.fault, fake.chunks = "drips", ["la "] * 500
    terminal = start("--host", fake.host, "--story", story_copy)
    terminal.type("say the leeks would frighten a horse\r")
    terminal.until(fake.asked.is_set)
    terminal.sees('Marcus: "..."')
    terminal.child.send("\x03")
    terminal.sees("[1. Which of them")
    terminal.until(fake.hung_up.is_set)
    terminal.type("status\r")
    terminal.sees("Chapter 1, 08:00, in the courtyard")


@pytest.mark.slow
def test_markup_and_escapes_from_a_story_a_line_or_a_model_do_not_act(start, fake, story_copy):
    nasty = "[red]a[/quit] :skull: <b>&amp; \x1b]0;owned\x07\x1b[5m"
    edit(
        story_copy / "npcs" / "marcus" / "person.yaml", "name: Marcus", f"name: {json.dumps(nasty)}"
    )
    fake.chunks = ["the \x1b]0;owned\x07\x1b[5mleeks"]
    terminal = start("--host", fake.host, "--story", story_copy)
    terminal.type("say the leeks would frighten a horse\r")
    terminal.sees('[red]a[/quit] :skull: <b>&amp;: "')
    terminal.sees("about the leeks")
    terminal.type("load [blink]b[/]\r")
    terminal.sees("no save called '[blink]b[/]'")
    assert terminal.screen.title == ""
    assert "\x1b[5m" not in terminal.raw


def test_it_starts_with_a_title_and_an_opening_that_fit_24_rows(start):
    terminal = start("--no-model", rows=24)
    terminal.sees("FOUR KEYS")
    terminal.sees("Odile Varga bought out a bell foundry")
    terminal.sees("More")
    assert "Exits" not in terminal.raw
    terminal.child.send(" ")
    terminal.sees("Exits: north to the hall")
    terminal.type("z\r")
    terminal.sees("> z")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "reply"),
    [("read letter", "Keep them"), ("quit", "Your game is saved"), ("qundo", "nothing to undo")],
)
def test_a_command_begun_at_more_keeps_its_first_letter(start, keys, reply):
    terminal = start("--no-model", rows=24)
    terminal.sees("More")
    terminal.child.send(keys)
    terminal.until(lambda: f"> {keys.replace('qundo', 'undo')}" in terminal.lines)
    terminal.raw = ""
    terminal.child.send("\r")
    terminal.until(lambda: reply in terminal.raw)


@pytest.mark.slow
def test_ctrl_z_suspends_at_more_and_at_the_prompt_and_fg_resumes(tmp_path):
    terminal = Terminal(["--norc"], 80, 24, {"PS1": "$ ", "HISTFILE": ""}, launch=["bash"])
    try:
        terminal.child.sendline(shlex.join([*LAUNCH, "--no-model", "--saves", str(tmp_path)]))
        for waiting in ("More", ">"):

            def is_waiting(waiting=waiting):
                return terminal.lines[terminal.screen.cursor.y].strip() == waiting

            terminal.until(is_waiting)
            terminal.child.send("\x1a")
            terminal.until(lambda: terminal.lines[terminal.screen.cursor.y] == "$")
            terminal.sees("Stopped")
            terminal.child.sendline("fg")
            terminal.until(is_waiting)
            terminal.child.send("q" * (waiting == "More"))
        terminal.type("praise marcus\r")
        terminal.sees("[1. Which of them")
    finally:
        terminal.child.close(force=True)


@pytest.mark.slow
def test_text_follows_the_window_when_it_is_resized(start):
    terminal = start("--no-model")
    terminal.type("")
    terminal.screen.resize(60, 40)
    terminal.child.setwinsize(60, 40)
    terminal.type("read letter\r")
    terminal.sees("will say he doesn't need help")
    assert '"They will each come to you and explain' in terminal.lines


@pytest.mark.slow
def test_each_speaker_has_a_colour_and_the_meters_and_map_are_drawn(start):
    terminal = start("--no-model", TERM="xterm-256color", rows=80)
    terminal.type("praise marcus. n. status. map\r")
    terminal.sees("Not yet seen")
    colours = {
        line.split()[0]: terminal.screen.buffer[row][2].fg
        for row, line in enumerate(terminal.lines)
        if "━" in line
    }
    assert len(set(colours.values())) == 6
    assert any(line.split()[:1] == ["Kitchen"] and "[Hall]" in line for line in terminal.lines)


def test_the_speakers_colours_can_be_read_on_black_and_on_white():
    from rich.color import Color

    from kinfolk.terminal.colour_screen import SPEAKERS

    for number in SPEAKERS:
        linear = [
            ((c / 255 + 0.055) / 1.055) ** 2.4 for c in Color.from_ansi(number).get_truecolor()
        ]
        light = 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
        assert min(light / 0.05, 1.05 / light) >= 3.5


@pytest.mark.slow
def test_no_color_is_honoured(start):
    terminal = start("--no-model", NO_COLOR="1")
    terminal.type("praise marcus. status\r")
    terminal.sees("Trust in you")
    assert {cell.fg for row in terminal.screen.buffer.values() for cell in row.values()} == {
        "default"
    }


@pytest.mark.parametrize(("flags", "term"), [(["--plain"], "xterm"), ([], "dumb")])
@pytest.mark.slow
def test_a_screen_reader_or_a_dumb_terminal_gets_meters_and_the_map_in_words(start, flags, term):
    terminal = start("--no-model", *flags, TERM=term)
    terminal.type("status. map\r")
    terminal.sees("Courtyard (you are here): north to the hall")
    terminal.sees("Marcus: 0.70, normal, slipping")
    terminal.type("\x04")
    terminal.sees("Your game is saved")
    assert terminal.raw.isascii() and "\x1b" not in terminal.raw


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
@pytest.mark.slow
def test_an_old_encoding_gets_the_nearest_characters_that_it_has(start, story_copy, encoding):
    edit(story_copy / "world" / "story.yaml", "title: Four Keys", "title: Żółw − Keys")  # noqa: RUF001
    terminal = start("--no-model", "--story", story_copy, PYTHONIOENCODING=encoding)
    terminal.sees("W - KEYS")
    terminal.type("status. map\r")
    terminal.sees("Garden ")
    terminal.sees("|=======---")


@pytest.mark.slow
def test_everything_fits_forty_columns(start):
    terminal = start("--no-model", columns=40, rows=200)
    terminal.type("n. s. status. map. help\r")
    terminal.sees("explains one")
    meters = [line for line in terminal.lines if "━" in line]
    assert len(meters) == 6 and all(line.split()[-1].isalpha() for line in meters)


@pytest.mark.slow
def test_a_what_if_can_be_watched_paused_forked_and_stopped(start):
    terminal = start("simulate", "price-hike", "--no-model", "--watch", rows=400)
    terminal.sees("Churn risk")
    terminal.child.send("fkeep-old-option\r")
    terminal.sees("Fork 'keep-old-option'")
    terminal.child.send(" ")
    terminal.sees("paused")
    terminal.child.send("q")
    terminal.sees("Best:")
    assert terminal.status() == 0
