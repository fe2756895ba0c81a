"""The API for games: no line is lost, and none is played twice."""

import json
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from kinfolk.web.settings import OPEN_GAMES
from served import Server
from staging import REMARK, ROOT, run_main

STREAM = {"Accept": "text/event-stream"}
CLOAK = ("--no-model", "--story", ROOT / "examples" / "cloak")


def in_a_terminal(saves, *lines, flags=()):
    done = run_main("--json", "--no-model", "--saves", saves, *flags, typed="\n".join(lines))
    return [json.loads(line) for line in done.stdout.splitlines()]


def events_in(text):
    blocks = (block.split("\n") for block in text.strip().split("\n\n"))
    return [(name[len("event: ") :], json.loads(data[len("data: ") :])) for name, data in blocks]


def test_a_turn_is_what_the_terminal_prints_whether_or_not_it_is_streamed(server, tmp_path):
    (printed,) = in_a_terminal(tmp_path, "help marcus", flags=("--seed", 1))
    assert server.say(server.new_game(), "help marcus").items() >= printed.items()
    path = f"/api{server.new_game()}/turns"
    *shown, last = events_in(
        server.client.post(path, json={"line": "help marcus"}, headers=STREAM).text
    )
    assert shown == [("passage", passage) for passage in printed["passages"]]
    assert last[0] == "turn" and last[1].items() >= printed.items()


def test_a_request_that_is_sent_again_is_played_once(server):
    game = server.new_game()
    with ThreadPoolExecutor(6) as tabs:
        answers = list(tabs.map(lambda _: server.say(game, "wait", key="k", after=1), range(6)))
    assert all(answer == answers[0] for answer in answers) and answers[0]["tick"] == 1
    assert server.get(game)["count"] == 2


def test_a_line_from_a_stale_page_is_refused_and_lines_at_once_take_turns(server):
    game = server.new_game()
    with ThreadPoolExecutor(4) as tabs:
        ticks = tabs.map(lambda _: server.say(game, "wait")["tick"], range(4))
    assert sorted(ticks) == [1, 2, 3, 4]
    stale = server.client.post(f"/api{game}/turns", json={"line": "1", "after": 1}, headers=STREAM)
    assert stale.status_code == 409 and server.get(game, after=4)["entries"][0]["tick"] == 4


def test_a_game_goes_from_the_terminal_to_the_browser_and_back_and_back_again(server):
    in_a_terminal(server.saves, "help marcus", "north", flags=("--seed", 3))
    opened = server.post("/games", {"resume": True})
    game = f"/games/{opened['id']}"
    assert opened["room"] == "hall" and server.post("/games", {"resume": True}) == opened
    tick = server.say(game, "south")["tick"]
    (back,) = in_a_terminal(server.saves, "wait")
    assert (back["room"], back["tick"]) == ("courtyard", tick + 1)
    assert server.say(game, "wait")["tick"] == tick + 2


@pytest.mark.slow
def test_a_killed_server_loses_no_place_no_page_and_no_open_question(tmp_path):
    server = Server(tmp_path).start()
    talk, undone, asked = (server.new_game() for _ in range(3))
    for game, lines in ((talk, ["why the tie?"]), (undone, ["wait", "wait", "undo"])):
        for line in lines:
            server.say(game, line)
    server.say(asked, "save mine")
    server.say(asked, "delete mine")
    pages = [server.get(game) for game in (talk, undone, asked)]
    server.stop(signal.SIGKILL)
    with server:
        assert [server.get(game) for game in (talk, undone, asked)] == pages
        assert server.say(talk, "yes")["action"] == "respond yes to marcus"
        assert server.say(undone, "look")["tick"] == 1
        assert "Deleted 'mine'" in server.say(asked, "yes")["text"]


@pytest.mark.slow
def test_a_game_that_was_put_away_opens_again(tmp_path):
    with Server(tmp_path, *CLOAK) as server:
        first = server.new_game()
        server.say(first, "west")
        for _ in range(OPEN_GAMES + 1):
            server.new_game()
        assert server.say(first, "look")["room"] == "cloakroom"


def test_a_game_is_exported_and_imported_and_a_bad_file_is_named(server):
    game, other = server.new_game(5), server.new_game(6)
    tick = server.say(game, "help marcus")["tick"]
    packed = server.client.get(f"/api{game}/export").content
    name = server.client.post(f"/api{other}/import", content=packed).json()["name"]
    assert server.say(other, f"load {name}")["tick"] == tick > 0
    refused = server.client.post(f"/api{other}/import", content=packed[:-40])
    assert refused.status_code == 400 and refused.json()["detail"].startswith("That file")


def test_every_choice_in_the_margin_is_understood(server):
    game = server.new_game()
    server.say(game, "find ines")
    here = server.get(game)["here"]
    groups = [owner["choices"] for owner in (*here["people"], *here["things"])]
    lines = [c["line"] for group in (*groups, here["exits"], here["others"]) for c in group]
    assert {"sound out ines", "persuade ines", "read letter", "go south"} <= set(lines)
    server.say(game, "save here")
    for line in lines:
        turn = server.say(game, line)
        assert turn["understood"] or (line.startswith("persuade") and turn["choices"]), line
        server.say(game, "load here")
    assert server.get(f"{game}/completions", text="Praise in") == ["Praise ines"]


@pytest.mark.slow
def test_a_reply_that_is_dropped_or_stopped_is_still_played_once(tmp_path, fake):
    with Server(tmp_path, "--host", fake.host, "--model", "fake") as server:
        game = server.new_game()
        assert server.get(f"{game}/panels/saves")["voices"] == ["fake"]
        fake.fault, body = "hangs", {"line": REMARK, "key": "once"}
        with server.client.stream("POST", f"/api{game}/turns", json=body, headers=STREAM) as reply:
            assert "event: partial" in reply.iter_lines()
        server.post(f"{game}/stop")
        again = server.post(f"{game}/turns", body)
        assert [p["by"] for p in again["passages"] if p["speaker"]] == ["author"]
        assert server.get(game)["count"] == 2
        assert "cannot be fetched" in server.say(game, "voice pull fake")["text"]
        assert "as written" in server.say(game, "voice off")["text"]


@pytest.mark.ollama
def test_the_list_of_voices_marks_the_one_that_was_named_without_its_tag(tmp_path, ollama):
    host, model = ollama
    with Server(tmp_path, "--host", host, "--model", model.removesuffix(":latest")) as server:
        game = server.new_game()
        panel = server.get(f"{game}/panels/saves")
        assert panel["voice"].startswith(model) and panel["voice"] in panel["voices"]
        server.say(game, "voice off")
        assert server.get(f"{game}/panels/saves") == panel | {"voice": None}


def test_the_terminals_turns_are_found_after_another_game_has_moved(server):
    game = server.new_game()
    server.say(game, "wait")
    in_a_terminal(server.saves, "wait", "wait")
    assert f"/games/{server.post('/games', {'resume': True})['id']}" == game
    in_a_terminal(server.saves, "wait")
    server.say(server.new_game(), "wait")
    assert server.get(game)["entries"][-1]["tick"] == 4


@pytest.mark.parametrize("name", ["Ch. 2, before", "game", "last game"])
def test_a_name_is_taken_as_it_is(server, name):
    game = server.new_game()
    assert f"Saved as '{name}'" in server.say(game, "save", name=name)["text"]
    server.say(game, "wait")
    assert server.say(game, "load", name=name)["tick"] == 0
    server.say(game, "delete", name=name)
    assert f"Deleted '{name}'" in server.say(game, "yes")["text"]


@pytest.mark.slow
def test_a_page_is_not_shown_for_a_game_in_some_other_save_file(tmp_path):
    with Server(tmp_path, *CLOAK) as server:
        old = server.new_game(1)
    next(tmp_path.glob("*.sqlite")).unlink()
    in_a_terminal(tmp_path, "look", flags=("--seed", 9, *CLOAK[1:]))
    with server:
        assert f"/games/{server.post('/games', {'resume': True})['id']}" != old
        assert server.client.get(f"/api{old}").status_code == 404
