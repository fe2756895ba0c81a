"""Make the README's picture, by playing the game in a pseudo-terminal.

python scripts/picture.py [--host 127.0.0.1:11434 --model NAME]
"""

import os
import sys
import tempfile
import time
from html import escape
from itertools import groupby
from pathlib import Path

import pexpect
import pyte

ROOT = Path(__file__).parent.parent
COLUMNS, ROWS = 80, 34
WIDTH, HEIGHT, MARGIN = 8.4, 18, 14
INK, PAPER = "#e6e1d6", "#1b1916"
LINES = ("help marcus", "go to kitchen", "felix, you're the only one who makes me laugh", "stauts")
READING_SECONDS = 30


def play(arguments: list[str], pause: float) -> pyte.Screen:
    screen = pyte.Screen(COLUMNS, ROWS)
    stream, env = pyte.Stream(screen), os.environ | {"TERM": "xterm-256color"}
    env.pop("NO_COLOR", None)
    with tempfile.TemporaryDirectory() as saves:
        words = [str(ROOT / "game.py"), "--seed", "1", "--saves", saves, *arguments]
        child = pexpect.spawn(
            sys.executable, words, env=env, dimensions=(ROWS, COLUMNS), encoding="utf-8"
        )
        screen.write_process_input = child.send
        for line in (*LINES, ""):
            until = time.monotonic() + pause
            while time.monotonic() < until:
                if child.expect([r"(?s).+", pexpect.TIMEOUT], timeout=0.1) == 0:
                    stream.feed(child.after)
            child.send(f"{line}\r" * bool(line))
        child.close(force=True)
    return screen


def svg(screen: pyte.Screen) -> str:
    shapes = []
    for y in range(ROWS):
        x = 0
        cells = (screen.buffer[y][column] for column in range(COLUMNS))
        for (colour, bold, reverse), run in groupby(cells, lambda c: (c.fg, c.bold, c.reverse)):
            text = "".join(cell.data for cell in run)
            left, top, length = MARGIN + x * WIDTH, MARGIN + y * HEIGHT, len(text) * WIDTH
            ink = PAPER if reverse else INK if colour == "default" else f"#{colour}"
            if reverse:
                shapes.append(
                    f'<rect x="{left:.1f}" y="{top}" width="{length:.1f}" height="{HEIGHT}" '
                    f'fill="{INK}"/>'
                )
            if shown := text.rstrip():
                weight = ' font-weight="bold"' * bold
                place = f'x="{left:.1f}" y="{top + 13}" textLength="{len(shown) * WIDTH:.1f}"'
                shapes.append(
                    f'<text {place} fill="{ink}"{weight} '
                    f'xml:space="preserve">{escape(shown)}</text>'
                )
            x += len(text)
    size = f"{COLUMNS * WIDTH + 2 * MARGIN:.0f} {ROWS * HEIGHT + 2 * MARGIN}"
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="14"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}" width="700" {font}>'
    return "\n".join(
        (head, f'<rect width="100%" height="100%" rx="8" fill="{PAPER}"/>', *shapes, "</svg>\n")
    )


if __name__ == "__main__":
    played = play(sys.argv[1:] or ["--no-model"], READING_SECONDS if sys.argv[1:] else 2.5)
    (ROOT / "docs" / "play.svg").write_text(svg(played), encoding="utf-8")
