"""Many games at once over HTTP, while a large what-if runs; and memory as games come and go.

python benchmarks/serve.py [--games 50] [--seconds 60]

It starts a server of its own, with no model. Memory is read from /proc, so that part needs Linux.
"""

import argparse
import asyncio
import random
import re
import subprocess
import sys
import time
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

import httpx

LARGE = {
    "world_description": "A streaming service with customers.",
    "rules_or_context": [],
    "proposed_change": "Prices rise by 40%.",
    "population": 2000,
    "duration_days": 250,
}
OWN_WORDS = ("how are you bearing up?", "what do you make of the will?", "thank you for that")


async def player(url: str, seed: int, start: asyncio.Barrier, seconds: int) -> list[float]:
    """A line a second: one of the choices, or one time in five some words of their own."""
    luck, waits = random.Random(seed), []
    async with httpx.AsyncClient(base_url=url, timeout=60, trust_env=False, verify=False) as client:
        turn = (await client.post("/api/games", json={"seed": seed})).raise_for_status().json()
        path = f"/api/games/{turn['id']}/turns"
        await start.wait()
        began = time.monotonic() + luck.random()
        for second in range(seconds):
            await asyncio.sleep(began + second - time.monotonic())
            lines = [choice["line"] for choice in turn["choices"]] or ["look"]
            line = luck.choice(OWN_WORDS if luck.random() < 0.2 else lines)
            turn = (await client.post(path, json={"line": line})).raise_for_status().json()
            # From when it was due, so that a server which falls behind cannot hide it.
            waits.append(time.monotonic() - began - second)
    return waits


async def crowd(url: str, games: int, seconds: int) -> list[float]:
    start = asyncio.Barrier(games)
    waits = await asyncio.gather(*(player(url, seed, start, seconds) for seed in range(games)))
    return [wait for each in waits for wait in each]


def megabytes(pid: int) -> int:
    return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) // 1024


def measure(url: str, pid: int, games: int, seconds: int) -> None:
    with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
        run = f"/api/simulation/{client.post('/api/simulate', json=LARGE).json()['id']}"
        waits = asyncio.run(crowd(url, games, seconds))
        assert client.get(run).json()["status"] == "running", "The what-if ended too soon."
        client.delete(run)
        cuts = quantiles(waits, n=100)
        shown = ", ".join(f"p{p} {1000 * cuts[p - 1]:.0f} ms" for p in (50, 95, 99))
        print(f"{len(waits)} turns of {games} games: {shown}")
        for number in range(1, 601):
            game = client.post("/api/games", json={"seed": number}).json()["id"]
            for line in ("help marcus", "north"):
                client.post(f"/api/games/{game}/turns", json={"line": line}).raise_for_status()
            if number % 200 == 0:
                print(f"After {number} more games: {megabytes(pid)} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--seconds", type=int, default=60)
    options = parser.parse_args()
    with TemporaryDirectory() as saves:
        flags = ("--no-model", "--no-browser", "--port", "0", "--saves", saves)
        game = Path(__file__).parent.parent / "game.py"
        with subprocess.Popen(
            [sys.executable, game, "serve", *flags], stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                url = re.findall(r"http://\S+", server.stdout.readline())[0]
                measure(url, server.pid, options.games, options.seconds)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
