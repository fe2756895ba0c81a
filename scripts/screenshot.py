"""Makes docs/browser.png. It needs the test extras and Chromium, and looks best with Charis SIL.

python scripts/screenshot.py
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent
LINES = ("help marcus", "find ines", "talk to ines")


def photograph(url: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1180, "height": 720})
        page.goto(url)
        page.wait_for_selector("#choices button")
        for line in LINES:
            page.fill("#line", line)
            page.press("#line", "Enter")
            page.wait_for_selector("#book:not([data-busy])")
        page.get_by_role("button", name="Trust").click()
        page.wait_for_selector("#panel svg")
        page.screenshot(path=ROOT / "docs" / "browser.png")


if __name__ == "__main__":
    with TemporaryDirectory() as saves:
        flags = ("--no-model", "--no-browser", "--port", "0", "--seed", "1", "--saves", saves)
        command = [sys.executable, ROOT / "game.py", "serve", *flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                photograph(re.findall(r"http://\S+", server.stdout.readline())[0])
            finally:
                server.terminate()
