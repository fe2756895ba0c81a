"""A game saved by release 0.1.0 opens, whole, in every later one. Never edited: see README.md."""

import gzip
import json
import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from kinfolk import Game, KinfolkError

HERE = Path(__file__).resolve().parent
FROZEN = HERE / "stories" / "four_keys"
GAMES = ("day", "council", "adjourned", "crisis", "ended", "branches", "export")

# The kinds of path that a save must keep whatever becomes of the plot.
LASTING = {
    *("tick", "chapter", "day", "hour", "phase", "crisis", "ending", "room", "visited", "work"),
    *("trust", "lowest_trust", "mean_trust", "affection", "respect", "debt", "resentment"),
    *("guarded", "fund", "money", "reputation", "hours"),
}
ROTE = {"day": ("call council", "wait"), "council": ("call vote",), "adjourned": ("continue",)}


def released(name):
    """What the release said of a game."""
    return json.loads((HERE / "saves" / f"{name}.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def in_tmp_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def unpack(name, story=None):
    """A save folder with the release's file in it, or with its export imported."""
    folder = Path("saves").resolve()
    folder.mkdir()
    if name == "export":
        shutil.copy(HERE / "saves" / "export.kinfolk", "export.kinfolk")
        with Game.new(0, story, saves=folder) as game:
            assert game.do("import export.kinfolk").understood
            game.do(f"load {released(name)['load']}")
    else:
        packed = (HERE / "saves" / f"{name}.sqlite.gz").read_bytes()
        (folder / "four_keys.sqlite").write_bytes(gzip.decompress(packed))
    return folder


def assert_holds(found, wanted, where="the result"):
    """Mappings may have gained keys. Lists are as long as they were, and in the same order."""
    if isinstance(wanted, dict):
        for key, value in wanted.items():
            assert key in found, f"{where} has no {key}"
            assert_holds(found[key], value, f"{where}: {key}")
    elif isinstance(wanted, list):
        assert len(found) == len(wanted), where
        for at, value in enumerate(wanted):
            assert_holds(found[at], value, f"{where}: {at}")
    elif isinstance(wanted, float):
        assert found == pytest.approx(wanted, rel=0, abs=1e-6), where
    else:
        assert found == wanted, where


def assert_values(game, values, story):
    wanted = dict(values)
    if story is None:
        wanted = {path: value for path, value in values.items() if path.split(".")[0] in LASTING}
        # A sitting is held again if its options have gone.
        if wanted["phase"] == "council" and game.get("phase") == "day":
            del wanted["phase"], wanted["hour"]
        # A question that has left the story has no path. Its votes are checked in the report.
        for path in (path for path in values if path.startswith("decision.")):
            with suppress(KinfolkError):
                assert game.get(path) == values[path], path
    assert_holds({path: game.get(path) for path in wanted}, wanted, "the game")


def recorded(game):
    """The actions that led here."""
    game.do("record so_far.play")
    script = Path("so_far.play")
    lines = script.read_text(encoding="utf-8").splitlines()
    script.unlink()
    return [line[2:] for line in lines if line.startswith("> ")]


def flat(text):
    return " ".join(text.split())


def play_to_an_ending(game):
    assert game.get("phase") != "ended"
    for _ in range(2000):
        if game.get("phase") == "ended":
            break
        phase = game.get("phase")
        for line in ROTE[phase]:
            if game.get("phase") == phase:
                assert game.do(line).understood, line
    assert game.get("phase") == "ended"
    assert game.get("ending != none")


@pytest.mark.parametrize("name", GAMES)
def test_a_game_has_every_value_in_the_story_that_it_was_played_in(name):
    said = released(name)
    with Game.new(0, FROZEN, saves=unpack(name, FROZEN)) as game:
        for save, kept in (*said["others"].items(), (said["load"], said)):
            game.do(f"load {save}")
            assert_values(game, kept["values"], FROZEN)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_opens_with_its_history_and_plays_on(name):
    said = released(name)
    with Game.new(0, saves=unpack(name)) as game:
        listing = game.do("saves").text
        assert [save for save in said["names"] if save not in listing] == []
        for save, kept in (*said["others"].items(), (said["load"], said)):
            game.do(f"load {save}")
            assert_values(game, kept["values"], None)
            assert recorded(game) == kept["actions"]

        for _ in said["last_turns"]:
            game.do("undo")
        for turn in said["last_turns"]:
            assert flat(turn["text"]) in flat(game.do("redo").text), turn
            now = {"tick": "tick", "room": "room.player", "mean_trust": "mean_trust"}
            for key, path in now.items():
                assert_holds(game.get(path), turn[key], f"{path} after {turn['action']}")
        assert_values(game, said["values"], None)

        if name == "ended":
            game.do("undo")
        # In memory, for speed. The next test plays on in the file.
        play_to_an_ending(game.fork())


def test_play_that_goes_on_in_a_released_file_is_saved():
    said, folder = released("adjourned"), unpack("adjourned", FROZEN)
    with Game.new(0, FROZEN, saves=folder) as game:
        game.do("load quicksave")
        game.do("continue")
        game.do("wait")
        game.do("save played on")
        later = {path: game.get(path) for path in said["values"]}
    with Game.new(0, FROZEN, saves=folder) as game:
        game.do("load quicksave")
        assert_values(game, said["values"], FROZEN)
        game.do("load played on")
        assert_values(game, later, FROZEN)
        assert recorded(game) == [*said["actions"], "continue", "wait"]
        play_to_an_ending(game.fork())


@pytest.mark.parametrize("name", ["day", "council", "branches"])
def test_the_command_line_continues_a_game(name, cli):
    values = released(name)["values"]
    turn = json.loads(cli("--saves", unpack(name), "--json", lines=["status"]).stdout)
    people = ("celeste", "felix", "ines", "dex", "marcus", "bezalel")
    wanted = {key: values[key] for key in ("tick", "crisis", "ending")}
    wanted["room"] = values["room.player"]
    wanted["trust"] = {who: values[f"trust.{who}"] for who in people}
    assert_holds(turn, wanted)


def test_a_branch_goes_on_following_play_and_an_undone_turn_is_kept():
    said = released("branches")
    actions = said["actions"]
    with Game.new(0, saves=unpack("branches")) as game:
        game.do("load kind")
        game.do("redo")
        assert recorded(game) == [*actions, "insult felix"]
        for save, moves in (("unkind", 1), ("First morning", 0)):
            game.do(f"load {save}")
            game.do("wait")
            game.do("load kind")
            game.do(f"load {save}")
            assert recorded(game) == said["others"][save]["actions"] + ["wait"] * moves


def test_a_debate_goes_on_to_its_vote():
    with Game.new(0, FROZEN, saves=unpack("council")) as game:
        game.do("load Mid-debate")
        assert game.get("decision.vision == none")
        assert "three great exhibitions a year" in game.do("call vote").text
        assert game.get("decision.vision != none")


def test_a_promise_made_in_the_release_falls_due():
    with Game.new(0, FROZEN, saves=unpack("day")) as saved:
        saved.do("load autosave 1")
        game, changes = saved.fork(), []
    for _ in range(36):
        if game.get("phase") == "day":
            changes += game.do("wait").changes
    assert min(c.delta for c in changes if (c.who, c.toward) == ("dex", "player")) < -0.1


def lasting_part(report):
    """A report without what it takes from the story's own words."""
    chapters = [
        {
            "number": chapter["number"],
            "fund": chapter["fund"],
            "standing": {
                who: {key: standing[key] for key in ("money", "reputation", "hours")}
                for who, standing in chapter["standing"].items()
            },
            "decisions": [
                {
                    "passed": decision["passed"],
                    "votes": [{"who": v["who"], "yes": v["yes"]} for v in decision["votes"]],
                }
                for decision in chapter["decisions"]
            ],
        }
        for chapter in report["chapters"]
    ]
    kept = ("seed", "turns", "trust", "web", "behaviours", "conversations")
    return {key: report[key] for key in kept} | {"chapters": chapters}


@pytest.mark.parametrize(
    ("name", "story"),
    [
        *(pytest.param(name, None, id=name) for name in GAMES),
        *(pytest.param(name, FROZEN, id=f"{name}-frozen") for name in ("adjourned", "ended")),
    ],
)
def test_the_report_has_the_votes_and_the_logs(name, story, cli):
    wanted = released(name)["report"]
    options = ("--story", story) if story else ()
    cli("report", "--saves", unpack(name, story), *options, "--out", "game.json")
    found = json.loads(Path("game.json").read_text(encoding="utf-8"))
    assert_holds(found, wanted if story else lasting_part(wanted), "the report")


@pytest.mark.parametrize("name", GAMES)
def test_the_report_makes_a_page(name, cli):
    names = ("kind", "--compare", "unkind") if name == "branches" else ()
    cli("report", *names, "--saves", unpack(name), "--out", "game.html")
    page = Path("game.html").read_text(encoding="utf-8")
    assert "<html" in page.lower()
    for word in ("Celeste", "Felix", "Ines", "Dex", *names[2:]):
        assert word in page
