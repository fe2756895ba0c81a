"""What the server refuses, and that it says why."""

import socket
import subprocess
import sys
from pathlib import Path

import pytest

from kinfolk.web.settings import BODY_BYTES, RUNNING_JOBS
from served import Server
from staging import ROOT, run

BRIEF = {"world_description": "A shop.", "rules_or_context": []}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:9", "Origin": "http://localhost:9"}, 200),
        ({"Host": "shop.example"}, 403),
        ({"Host": "localhost.shop.example"}, 403),
        ({"Origin": "http://shop.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}, 403),
    ],
)
def test_only_its_own_host_and_origin_are_answered(server, headers, status):
    answer = server.client.get("/api/presets", headers=headers)
    assert answer.status_code == status
    assert "script-src 'self';" in answer.headers["Content-Security-Policy"]


@pytest.mark.slow
def test_listening_elsewhere_takes_the_token(tmp_path):
    with Server(tmp_path, "--no-model", "--listen", "127.0.0.1") as server:
        client, token = server.client, server.link.partition("?token=")[2]
        for path in ("/", "/static/play.js", "/openapi.json", "/api/presets", "/?token=é"):
            assert client.get(path).status_code == 401
        bearer = {"Authorization": f"Bearer {token}", "Host": "den.example"}
        assert len(token) >= 32 and client.get("/api/presets", headers=bearer).status_code == 200
        assert client.get(server.link, follow_redirects=True).url == f"{server.url}/"
        assert client.get("/api/presets", headers={"Origin": "http://a.example"}).status_code == 403


def test_no_line_or_request_names_a_file(server, tmp_path):
    game, target = server.new_game(), tmp_path / "out.txt"
    server.say(game, "save a")
    for line in (
        f"export a {target}",
        f"record {target}",
        f"transcript {target}",
        "import game.py",
    ):
        assert "Files cannot be read or written" in server.say(game, line)["text"]
    condition = ROOT / "kinfolk" / "experiment" / "stock_conditions" / "self-interested.yaml"
    named = server.client.post("/api/experiments", json={"conditions": [str(condition)]})
    assert named.status_code == 400 and not target.exists()
    assert server.client.get("/static/%2e%2e/app.py").status_code == 404


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("/games", {"seed": "x"}, 422, "seed"),
        ("/games", {"host": "127.0.0.1:1"}, 422, "host"),
        ("/games/none/turns", {"line": "look"}, 404, "no such game"),
        ("/games/none/turns", {"line": "a" * 2001}, 422, "2000 characters"),
        ("/games", {"seed": "x" * BODY_BYTES}, 413, "2 MB"),
        ("/simulate", "price-hike", 422, "The body"),
        ("/simulate", BRIEF | {"population": 0}, 422, "'population' must be from 1"),
        ("/simulate", BRIEF | {"population": 5000, "duration_days": 999}, 400, "500,000"),
        ("/simulate", BRIEF | {"proposed_change": "up " * 9000}, 400, "20,000 characters"),
        ("/reading", {"brief": BRIEF, "model": True}, 400, "--no-model"),
        ("/simulation/99/fork", {"day": 1, "changes": "undo"}, 404, "no such run"),
        ("/experiments", {"runs": 101}, 422, "100"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_names_its_cause(server, path, body, status, cause):
    answer = server.client.post(f"/api{path}", json=body)
    assert answer.status_code == status and cause in answer.json()["detail"]


def test_only_so_many_runs_go_at_once(server):
    going = [server.post("/simulate", BRIEF, pace=2)["id"] for _ in range(RUNNING_JOBS)]
    assert server.client.post("/api/simulate", json=BRIEF).status_code == 429
    for name in going:
        assert server.client.delete(f"/api/simulation/{name}").status_code == 204
    assert server.get("/simulations") == []


@pytest.mark.slow
def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run("serve", "--no-model", "--no-browser", "--port", port, "--saves", tmp_path)
    assert done.returncode == 2 and f"port {port} (Address already in use)" in done.stderr


def test_nothing_else_loads_the_web_framework():
    script = (
        "import sys, kinfolk.cli.play, kinfolk.cli.simulate, kinfolk.cli.experiment;"
        "sys.exit(bool({'fastapi', 'starlette', 'uvicorn'} & sys.modules.keys()))"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.slow
def test_schemathesis_finds_nothing_against_the_document(tmp_path):
    """A brief may fit the schema and still not add up, so what is accepted is not checked."""
    checks = "not_a_server_error,status_code_conformance,content_type_conformance"
    with Server(
        tmp_path / "saves", "--no-model", "--story", ROOT / "examples" / "marrow"
    ) as server:
        game = server.new_game().rpartition("/")[2]
        server.once(f"/simulation/{server.post('/simulate', BRIEF, runs=1)['id']}")
        (tmp_path / "schemathesis.toml").write_text(
            f'[[operations]]\ninclude-tag = "Playing"\nparameters = {{"path.id" = "{game}"}}\n'
            '[[operations]]\ninclude-path-regex = "^/api/simulation/"\nexclude-method = "DELETE"\n'
            'parameters = {"path.id" = "1", "path.fork_id" = "1"}\n'
        )
        done = subprocess.run(
            [
                *(
                    Path(sys.executable).with_name("schemathesis"),
                    "run",
                    f"{server.url}/openapi.json",
                ),
                *("--checks", f"{checks},response_schema_conformance", "--seed", "1"),
                *("--phases", "fuzzing", "--max-examples", "15", "--suppress-health-check", "all"),
            ],
            capture_output=True,
            text=True,
            cwd=tmp_path,
        )
        assert done.returncode == 0, done.stdout[-6000:] + done.stderr
        assert server.get(f"/games/{game}")["count"] > 1
