"""A real `kinfolk serve`, on a loopback port of its own."""

import re
import signal
import subprocess
import tempfile
import time

import httpx

from staging import LAUNCH


class Server:
    def __init__(self, saves, *flags):
        self.saves, self.flags, self.port = saves, flags or ("--no-model",), 0

    def start(self):
        words = ("serve", "--no-browser", "--port", self.port, "--saves", self.saves, *self.flags)
        self.log = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.process = subprocess.Popen(
            [*LAUNCH, *map(str, words)], stdout=subprocess.PIPE, stderr=self.log, text=True
        )
        said = self.process.stdout.readline()
        found = re.search(r"(http://127\.0\.0\.1:(\d+))/\S*", said)
        assert found, said + self._complaints()
        self.link, self.url, self.port = found[0], found[1], int(found[2])
        self.client = httpx.Client(base_url=self.url, timeout=120, trust_env=False)
        return self

    def stop(self, how=signal.SIGTERM):
        """Returns what else it printed."""
        self.client.close()
        self.process.send_signal(how)
        self.process.communicate(timeout=60)
        return self._complaints()

    def _complaints(self):
        with self.log:
            self.log.seek(0)
            return self.log.read()

    __enter__ = start

    def __exit__(self, *_):
        # Schemathesis sends one such on purpose, to see what the server will take.
        said = self.stop().replace("WARNING:  Invalid HTTP request received.\n", "")
        assert not said, said[-1500:]

    def get(self, path, **query):
        return self.client.get(f"/api{path}", params=query).raise_for_status().json()

    def post(self, path, body=None, **query):
        answer = self.client.post(f"/api{path}", json=body, params=query)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    def new_game(self, seed=1):
        return f"/games/{self.post('/games', {'seed': seed})['id']}"

    def say(self, game, line, **more):
        return self.post(f"{game}/turns", {"line": line, **more})

    def once(self, path, holds=lambda news: news["status"] == "done"):
        for _ in range(1200):
            if holds(news := self.get(path)):
                return news
            assert news["status"] != "failed", news
            time.sleep(0.1)
        raise AssertionError(f"{path} never got there: {news}")
