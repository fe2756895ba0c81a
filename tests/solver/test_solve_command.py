"""`kinfolk solve`, as a writer uses it."""

import json
import shutil
from itertools import count
from types import SimpleNamespace

import pytest
import yaml

from kinfolk.cli.main import main
from kinfolk.playtest import errands
from kinfolk.solver import deadline, solution
from kinfolk.terminal import progress_bar
from staging import ROOT

KENNEL = """
id: kennel
title: Kennel
start: hall
rooms:
  hall: {name: the hall, text: Bare., exits: {north: yard}}
  yard: {name: the yard, text: Bare., exits: {south: hall}}
things:
  bun: {name: a bun, at: hall, text: Iced.}
  dog: {name: the dog, at: yard, fixed: He objects., text: Thin.}
responses:
  - {verb: eat, noun: bun, text: Gone., then: {place: {bun: nowhere}, flags: {full: true}}}
  - {verb: touch, noun: dog, when: has.bun, then: {place: {bun: nowhere}, flags: {fed: true}}}
endings:
  friend: {title: Friend, good: true, when: flag.fed, text: Wag.}
"""
GREEDY = {"title": "Greedy", "when": ["flag.full", "has.bun"], "text": "Both."}
NEVER = {"title": "Never", "when": "has.dog", "text": "Heavy."}


@pytest.fixture
def solve(tmp_path, capsys):
    """Runs the command on the kennel, with any further keys for its world."""

    def run(*options, folder=None, **more):
        world = tmp_path / "story" / "world"
        world.mkdir(parents=True, exist_ok=True)
        (world / "story.yaml").write_text(KENNEL)
        (world / "a.yaml").write_text(yaml.safe_dump(more))
        status = main(["solve", str(folder or world.parent), *map(str, options)])
        out, err = capsys.readouterr()
        data = json.loads(out) if "--json" in options and out else None
        return SimpleNamespace(status=status, out=out, err=err, data=data)

    return run


def with_a_clock_that_steps(monkeypatch, module, seconds):
    readings = count(0, seconds)
    monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: next(readings)))


def test_it_prints_the_way_and_the_trap(solve):
    result = solve()
    assert result.status == 0
    assert "reached     friend, in 3 moves\n    take bun. go north. touch dog\n" in result.out
    assert "'eat bun' in the hall, as the first move" in result.out
    assert "Every move was tried, from every state." in result.out


def test_each_kind_of_proof_says_what_stands_in_the_way(solve):
    result = solve("--json", endings={"greedy": GREEDY, "never": NEVER})
    endings = result.data["endings"]
    assert result.status == 1
    assert endings["greedy"]["status"] == endings["never"]["status"] == "impossible"
    assert "Every move was tried" in endings["greedy"]["why"]
    assert "'dog' is 'fixed'" in endings["never"]["why"]


def test_json_is_all_that_is_printed(solve):
    data = solve("--json").data
    commands = ["take bun", "go north", "touch dog"]
    assert data["endings"] == {
        "friend": {"status": "reached", "why": "", "seed": 0, "commands": commands}
    }
    assert [(trap["command"], trap["after"]) for trap in data["traps"]] == [("eat bun", [])]
    assert data["looked_for_traps"] == "everywhere"


def test_dropping_something_in_the_dark_is_a_trap(solve):
    things = {"lead": {"name": "a lead", "at": "player", "text": "Long."}}
    things["gate"] = {"name": "the gate", "between": ["hall", "yard"], "text": "Iron."}
    things["gate"] |= {"state": "locked", "key": "lead"}
    rooms = {"pit": {"name": "the pit", "text": "Deep.", "dark": True, "exits": {"up": "hall"}}}
    rooms["hall"] = {"exits": {"down": "pit"}}
    traps = solve("--json", things=things, rooms=rooms).data["traps"]
    assert ("drop lead", "pit") in [(trap["command"], trap["room"]) for trap in traps]


def test_an_ending_that_only_a_roundabout_command_reaches_is_not_impossible(solve):
    things = {"hat": {"name": "a hat", "at": "hall", "wearable": True, "text": "Felt."}}
    endings = {
        "caught": {"title": "Caught", "when": "has.hat and not worn.hat", "text": "Thief."},
        "dressed": {"title": "Dressed", "when": "worn.hat", "text": "Smart."},
    }
    data = solve("--json", things=things, endings=endings).data
    assert data["endings"]["dressed"]["commands"] == ["wear hat"]


def test_written_scripts_pass_and_are_written_again(solve, tmp_path):
    out = tmp_path / "story" / "tests"
    for _ in range(2):
        result = solve("--out", out, endings={"never": NEVER})
        assert str(out / "friend.play") in result.out
    assert [path.name for path in out.iterdir()] == ["friend.play"]
    assert main(["test", str(out)]) == 0


@pytest.mark.parametrize("is_edited", [False, True])
def test_a_writer_s_own_script_is_never_replaced(solve, tmp_path, is_edited):
    script = tmp_path / "friend.play"
    if is_edited:
        solve("--out", tmp_path)
    text = (script.read_text() if is_edited else "") + "> look\n"
    script.write_text(text)
    result = solve("--out", tmp_path)
    assert (result.status, script.read_text()) == (2, text)
    assert str(script) in result.err


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf"])
def test_a_senseless_time_limit_is_refused(solve, seconds):
    result = solve(f"--time-limit={seconds}")
    assert (result.status, result.out) == (2, "")
    assert "--time-limit" in result.err


@pytest.mark.parametrize("checks", [1, 10, 1003, 1010, 1020, 1040, 1080])
def test_running_out_of_time_is_never_taken_for_a_proof(solve, monkeypatch, checks):
    with_a_clock_that_steps(monkeypatch, deadline, 1000)
    result = solve("--json", "--time-limit", checks * 1000, endings={"never": NEVER})
    friend, never = (result.data["endings"][name] for name in ("friend", "never"))
    assert (result.status, never["status"]) == (1, "impossible")
    assert friend["status"] == "reached" or friend["why"].startswith("Time ran out")
    assert friend["status"] != "impossible"
    assert result.data["looked_for_traps"] != "everywhere" or result.data["traps"]


def test_progress_goes_to_the_error_stream(solve, monkeypatch):
    with_a_clock_that_steps(monkeypatch, progress_bar, 10)
    result = solve("--json")
    assert "0 of 1 endings settled" in result.err
    assert "looking for traps" in result.err


def test_ctrl_c_keeps_what_was_settled(solve, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(solution, "heading_for", interrupted)
    result = solve(endings={"never": NEVER})
    assert result.status == 130
    assert "impossible  never" in result.out
    assert "undecided   friend\n    The search was interrupted." in result.out


def test_trust_is_won_with_everything_at_once(solve, tmp_path):
    (tmp_path / "story" / "npcs").mkdir(parents=True)
    ann = {"name": "Ann", "text": "Wary.", "trust": 0.25, "likes": {"bun": "Lovely."}}
    ann["schedule"] = [{"at": "08:00", "room": "yard", "doing": "digging", "firm": True}]
    (tmp_path / "story" / "npcs" / "ann.yaml").write_text(yaml.safe_dump(ann))
    endings = {"trusted": {"title": "Trusted", "when": "trust.ann > 0.42", "text": "At last."}}
    way = solve("--json", endings=endings).data["endings"]["trusted"]
    assert "give bun to ann" in way["commands"]


@pytest.mark.slow
@pytest.mark.parametrize("story", ["kinfolk/starter", "examples/cloak", "examples/marrow"])
def test_the_examples_are_solved_without_their_leads(solve, tmp_path, monkeypatch, story):
    def pointers(view):
        assert not view.story.world.leads
        return journal(view)

    journal = errands.pointers
    monkeypatch.setattr(errands, "pointers", pointers)
    folder = shutil.copytree(ROOT / story, tmp_path / "copy")
    assert solve("--out", folder / "solved", folder=folder).status == 0
    assert main(["test", str(folder / "solved")]) == 0


def test_leads_make_no_difference(solve):
    leads = [{"text": "Eat the bun.", "do": ["eat bun"]}]
    assert solve("--json", leads=leads).data == solve("--json").data
