"""What the release's tests share. Never edited: see README.md."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent


@pytest.fixture
def stories():
    return HERE / "stories"


@pytest.fixture(autouse=True)
def closed_host(monkeypatch):
    """A loopback port that nothing listens on. It is the default host too."""
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        host = f"http://127.0.0.1:{listener.getsockname()[1]}"
    monkeypatch.setenv("OLLAMA_HOST", host)
    return host


@pytest.fixture
def cli(tmp_path, closed_host):
    """Runs game.py in tmp_path, checks its exit status, and returns the finished process."""

    def run(*words, lines=(), status=0):
        words = [str(word) for word in words]
        plays = words[0] in ("play", "simulate") or words[0].startswith("--")
        if plays and not {"--model", "--no-model"} & set(words):
            words.append("--no-model")
        environment = os.environ | {"PYTHONUTF8": "1"}
        # Otherwise every launch compiles the whole engine again.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        done = subprocess.run(
            [sys.executable, str(HERE.parent.parent / "game.py"), *words],
            input="".join(f"{line}\n" for line in lines),
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=environment,
            timeout=300,
            check=False,
        )
        assert done.returncode == status, f"{words}\n{done.stdout}\n{done.stderr}"
        assert "Traceback" not in done.stderr
        return done

    return run
