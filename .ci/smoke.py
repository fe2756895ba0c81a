"""Uses every dependency once, through the `kinfolk` that is installed beside this Python."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx
import pexpect

KINFOLK = str(Path(sys.executable).with_name("kinfolk"))
MODEL = ("--host", os.environ["KINFOLK_TEST_HOST"], "--model", os.environ["KINFOLK_TEST_MODEL"])


def kinfolk(*words: str, shows: str = "", typed: str = "", status: int = 0, **env: str) -> str:
    done = subprocess.run(
        [KINFOLK, *words], input=typed, capture_output=True, text=True, env=os.environ | env
    )
    if done.returncode != status or shows not in done.stdout + done.stderr:
        sys.exit(f"kinfolk {' '.join(words)} should show {shows!r}:\n{done.stdout}{done.stderr}")
    return done.stdout


def play_in_a_terminal() -> None:
    """prompt_toolkit, rich, rapidfuzz, and platformdirs for the save folder."""
    env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    game = pexpect.spawn(KINFOLK, ["--no-model", "--seed", "1"], env=env, dimensions=(200, 100))
    for keys, shown in (
        ("", "New to this"),
        ("prai\tm\t\r", "Which of them"),
        ("exmaine letter\r", "Read as"),
        ("map\r", "Forge"),
        ("save mine\r", "Saved as"),
        ("compare mine 1\r", "Trust in you"),
        ("export mine game.kinfolk\r", "Exported"),
        ("import game.kinfolk\r", "Imported"),
        ("quit\r", "Your game is saved"),
    ):
        game.send(keys)
        game.expect_exact(shown, timeout=60)
    game.expect(pexpect.EOF)
    assert game.wait() == 0


def write_a_story() -> None:
    """PyYAML, pydantic, chardet, anyascii, and regex for a script's pattern."""
    kinfolk("new", "story", shows="Made a story")
    nell = Path("story/npcs/nell.yaml")
    nell.write_text(nell.read_text("utf-8").replace("name: Nell", "name: Néll"), "cp1252")
    kinfolk("check", "story", shows="read as cp1252: 'Néll'")
    kinfolk("check", "story", shows="read as cp1252: 'Nell'", PYTHONIOENCODING="ascii")
    Path("story/tests/pattern.play").write_text("> look\n/N.ll/\n")
    kinfolk("test", "story", shows="2 passed")
    Path("story/world/more.yaml").write_text("thngs: {}")
    kinfolk("check", "story", shows="Did you mean 'things'?", status=1)


def converse() -> None:
    """numpy, tokenizers, safetensors, wordllama's vectors, the stemmer and the word list."""
    typed = "marcus, was she hard to work for?\nis that laddder dangerous?\n"
    kinfolk("--no-model", "--seed", "1", typed=typed, shows="The seventh rung")


def make_reports() -> None:
    """Jinja2."""
    kinfolk("report", "mine", "--out", "game.html")
    kinfolk("simulate", "price-hike", "--no-model", "--out", "what_if.html")
    assert all("<svg" in Path(page).read_text("utf-8") for page in ("game.html", "what_if.html"))


def serve() -> None:
    """FastAPI and uvicorn."""
    server = pexpect.spawn(KINFOLK, ["serve", "--no-model", "--no-browser", "--port", "0"])
    server.expect(r"(http://\S+) ", timeout=60)
    with httpx.Client(base_url=server.match[1].decode(), timeout=60, trust_env=False) as client:
        game = client.post("/api/games", json={"seed": 1}).json()["id"]
        streamed = {"Accept": "text/event-stream"}
        turn = client.post(
            f"/api/games/{game}/turns", json={"line": "help marcus"}, headers=streamed
        )
        assert "event: turn" in turn.text and "crape" in turn.text
        assert client.get(f"/api/games/{game}/completions", params={"text": "prai"}).json()
        assert client.post("/api/simulate", json={}).status_code == 422
        for path in ("/", "/what-ifs", "/static/play.js", "/openapi.json"):
            client.get(path).raise_for_status()
    server.sendintr()
    server.expect(pexpect.EOF)
    assert server.wait() == 0


def speak() -> None:
    """httpx. The deadlines are eased so that a busy machine does not decide it."""
    kinfolk("new", "voiced")
    Path("voiced/mechanics").mkdir(exist_ok=True)
    Path("voiced/mechanics/voice.yaml").write_text("voice: {first_sentence: 120, whole_turn: 240}")
    start = ("--story", "voiced", "--seed", "1")
    topics = ("the Pope", "Paris", "the moon", "the circus", "the Queen", "the railway")
    asked = ("do you like {}?", "have you seen {}?", "is {} far away?")
    typed = "".join(f"nell, {words.format(topic)}\n" for words in asked for topic in topics)
    written = kinfolk(*start, "--no-model", typed=typed)
    spoken = kinfolk(*start, *MODEL, typed=typed)
    lines = {line for line in spoken.splitlines() if line.startswith("Nell:")}
    assert lines - set(written.splitlines()), spoken


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    os.environ["XDG_DATA_HOME"] = scratch
    for step in (play_in_a_terminal, write_a_story, converse, make_reports, serve, speak):
        step()
        print(f"{step.__name__}: ok")
