"""What-ifs and experiments over the API."""

import pytest

from kinfolk import WhatIf
from staging import run_main

BRIEF = {
    "world_description": "A bakery with customers.",
    "rules_or_context": ["A box costs $40."],
    "proposed_change": "Prices rise by 60%.",
    "duration_days": 20,
}


def test_a_run_its_fork_and_their_comparison_are_those_of_the_python_interface(server):
    what_if = WhatIf(BRIEF, runs=2)
    what_if.fork(5, "undo")
    expected = what_if.report()
    name = server.post("/simulate", BRIEF, runs=2)["id"]
    run = f"/simulation/{name}"
    assert server.once(run)["metrics"] == expected["metrics"]
    assert server.get(f"{run}/segments").keys() == expected["segments"].keys()
    fork = server.post(f"{run}/fork", {"day": 5, "changes": ["undo"]})["id"]
    server.once(f"/simulation/{fork}")
    compared = server.get(f"{run}/compare/{fork}")
    assert compared["fork"]["metrics"] == expected["forks"][0]["metrics"]
    assert "the change undone" in compared["story"] and "higher in the fork" in compared["story"]
    asked = server.post(f"{run}/interview", {"name": "ada", "question": "What did you do?"})
    assert asked["answer"] == what_if.interview("Ada", "What did you do?")
    assert "day 5: undo" in run_main("simulate", "--past", "--saves", server.saves).stdout


@pytest.mark.slow
def test_a_live_run_is_paused_changed_and_stopped(server):
    run = f"/simulation/{server.post('/simulate', BRIEF, runs=1, pace=1)['id']}"
    server.once(run, lambda news: "live" in news)
    server.post(f"{run}/days/pause")
    day = server.once(run, lambda news: news["status"] == "paused")["live"]["day"]
    unread = server.client.post(f"/api{run}/inject", json={"change": "blue Tuesdays"})
    assert unread.status_code == 400 and server.client.get(f"/api{run}/segments").status_code == 409
    server.post(f"{run}/inject", {"change": "price-down"})
    news = server.once(run, lambda news: news["live"]["injected"])
    assert (news["status"], news["live"]["day"]) == ("paused", day)
    server.post(f"{run}/days/resume")
    server.once(run, lambda news: news["live"]["day"] > day)
    server.post(f"{run}/days/stop")
    report = server.once(run)
    assert report["days"] < 20 and report["scenario"]["injected"][0].startswith(f"day {day + 1}:")


def test_a_reading_is_corrected_before_the_run(server):
    found = server.post("/reading", {"brief": BRIEF | {"proposed_change": "Blue Tuesdays."}})
    assert found["reading"] == [] and "Blue Tuesdays" in found["unread"]
    answers = {"life": "better", "most": ["Skeptics"]}
    found = server.post("/reading", {"brief": found["blueprint"], "correction": answers})
    assert found["reading"] == ["quality +0.40", "felt more by Skeptics"]


@pytest.mark.slow
def test_an_experiment_gives_what_the_command_does(server, tmp_path):
    path = f"/experiments/{server.post('/experiments', {'runs': 2, 'chapters': 2})['id']}"
    assert list(server.once(path)["conditions"]) == ["base", "self-interested"]
    run_main("experiment", "--runs", 2, "--chapters", 2, "--out", tmp_path / "a.csv")
    assert server.client.get(f"/api{path}/figures.csv").content == (tmp_path / "a.csv").read_bytes()
