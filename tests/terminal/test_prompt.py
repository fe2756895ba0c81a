"""The game in a real pseudo-terminal."""

import json
import os
import time

import pytest

from staging import LAUNCH, edit

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")


class Terminal:
    def __init__(self, arguments, columns):
        import pexpect
        import pyte

        env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
        env = {k: v for k, v in env.items() if k not in ("NO_COLOR", "COLUMNS", "LINES")}
        self.raw = ""
        self.screen = pyte.Screen(columns, 60)
        self.stream = pyte.Stream(self.screen)
        words = [*LAUNCH[1:], *map(str, arguments)]
        self.child = pexpect.spawn(
            LAUNCH[0], words, env=env, dimensions=(60, columns), encoding="utf-8"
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

    def start(*arguments, columns=80):
        opened.append(Terminal(["--saves", tmp_path / "saves", *arguments], columns))
        return opened[-1]

    yield start
    for terminal in opened:
        terminal.child.close(force=True)


def test_completion_history_and_leaving_with_the_game_saved(start):
    terminal = start("--no-model")
    terminal.type("prai\tm\t")
    terminal.sees("> praise marcus")
    terminal.child.send("\r")
    terminal.sees("Marcus trusts you a little more")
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
    from kinfolk import Game
    from kinfolk.terminal.prompt import status_bar

    game = Game.new(seed=1)

    def bar(width):
        return "".join(text for _, text in status_bar(game._session, width))

    assert bar(80) == " Courtyard | Chapter 1, 08:00 | Marcus (normal) | written dialogue"
    assert bar(45) == " Courtyard | Chapter 1, 08:00 | Marcus"
    game.set("trust.dex", -1)
    assert bar(40) == " CRISIS  Courtyard | Chapter 1, 08:00"


def test_prose_is_wrapped_between_words(start):
    terminal = start("--no-model", columns=40)
    terminal.sees(
        "Cobbles, dipped in the middle by two centuries of carts. The last bell ever cast"
    )


def test_plain_mode_sends_no_escapes(start):
    terminal = start("--no-model", "--plain")
    terminal.type("north\r")
    terminal.sees("pour bells")
    assert "\x1b" not in terminal.raw


def test_the_first_prompt_does_not_wait_for_a_server_that_never_answers(start, fake):
    fake.fault = "deaf"
    terminal = start("--host", fake.host)
    terminal.type("read letter\r")
    terminal.sees("Keep them together")
    assert "not answering" not in terminal.raw
    terminal.sees("is not answering")


def test_ctrl_c_cuts_a_reply_short_and_keeps_the_turn(start, fake, story_copy):
    (story_copy / "mechanics" / "voice.yaml").write_text(
        "voice: {first_sentence: 600, whole_turn: 600}"
    )
    fake.fault = "hangs"
    terminal = start("--host", fake.host, "--story", story_copy)
    terminal.type("praise marcus\r")
    terminal.until(fake.asked.is_set)
    terminal.child.send("\x03")
    terminal.sees("Marcus trusts you a little more")
    terminal.type("status\r")
    terminal.sees("Chapter 1, 08:20, in the courtyard")


def test_markup_and_escapes_from_a_story_a_line_or_a_model_do_not_act(start, fake, story_copy):
    nasty = "[red]a[/quit] :skull: <b>&amp; \x1b]0;owned\x07\x1b[5m"
    edit(
        story_copy / "npcs" / "marcus" / "person.yaml", "name: Marcus", f"name: {json.dumps(nasty)}"
    )
    fake.chunks = ["Kind \x1b]0;owned\x07\x1b[5mof you."]
    terminal = start("--host", fake.host, "--story", story_copy)
    terminal.type("praise marcus\r")
    terminal.sees('[red]a[/quit] :skull: <b>&amp;: "Kind of you."')
    terminal.type("load [blink]b[/]\r")
    terminal.sees("no save called '[blink]b[/]'")
    assert terminal.screen.title == ""
    assert "\x1b[5m" not in terminal.raw
