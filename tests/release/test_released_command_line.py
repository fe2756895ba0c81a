"""The command line of release 0.1.0, and what it prints as JSON. Never edited: see README.md."""

import json

import pytest

SOCIETY = {"stability", "prosperity", "trust", "freedom", "conflict"}
MARKET = {"brand_sentiment", "purchase_intent", "word_of_mouth", "churn_risk", "adoption_rate"}
PRESETS = """
all-armed anonymity cheap-rival direct-democracy founder-scandal logo-change meritocracy no-lies
no-phones no-ports no-property price-hike total-surveillance
"""
BRIEF = """
world_description: A bakery on a village high street.
rules_or_context: [It opens at six.]
proposed_change: It raises its prices by 15%.
market: true
population: 10
duration_days: 10
target_segments:
  - {name: Pensioners, description: On a tight budget., count: 4, stake: -0.5}
  - {name: Commuters, description: In a hurry.}
"""
SCRIPT = r"""
# Every kind of line.
@seed 7
@set trust.nell 0.8
? trust.nell == 0.8
> talk to nell
i don't CROSS without a light
! ring for service
/cross\s+WITHOUT|no such words/
\I don't cross
>! frobnicate
@include fetch.txt
? has.lantern
"""


def objects(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def write(folder, files):
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def test_play_prints_an_object_for_each_line(stories, cli):
    lines = ["talk to nell", "", "frobnicate", "voice", "voice off", "voice on", "voice pull"]
    lines += ["go to hut. open locker. take lantern. east. give lantern to nell. ring bell"]
    options = ("--story", stories / "starter", "--json", "--seed", 1, "--minds", "rules")
    turns = objects(cli("play", *options, lines=lines))
    assert len(turns) == len(lines)
    for turn in turns:
        assert turn.keys() >= {"understood", "action", "text", "changes"}
        assert turn.keys() >= {"tick", "room", "trust", "crisis", "ending"}
    first = turns[0]
    assert (first["understood"], first["action"]) == (True, "talk to nell")
    assert (first["tick"], first["room"]) == (1, "jetty")
    assert (first["crisis"], first["ending"]) == (False, None)
    assert first["changes"][0].keys() >= {"who", "toward", "delta", "cause", "detail"}
    moved = sum(change["delta"] for change in first["changes"])
    assert first["trust"]["nell"] == pytest.approx(0.3 + moved)
    assert (turns[2]["understood"], turns[2]["action"]) == (False, None)
    assert all(turn["understood"] for turn in turns[3:])
    assert turns[-1]["ending"] == "across"


def test_play_saves_loads_and_starts_again(stories, cli, closed_host):
    common = ("--story", stories / "starter", "--saves", "saves")
    absent = ("--model", "absent", "--host", closed_host)
    done = cli(*common, *absent, "--plain", lines=["wait", "save one", "wait"])
    assert "The timetable says nine o'clock." in done.stdout
    assert "\x1b" not in done.stdout
    for start, tick in ((("--load", "one"), 1), (("--new",), 0)):
        assert objects(cli(*common, *start, "--json", lines=["look"]))[0]["tick"] == tick


def test_new_makes_a_story_that_passes_its_script(cli, tmp_path):
    cli("new", "ferry")
    assert (tmp_path / "ferry" / "world" / "story.yaml").is_file()
    assert list((tmp_path / "ferry" / "schema").glob("*.json"))
    cli("test", "ferry")


def test_check_gives_the_file_and_line_of_a_fault(cli, tmp_path):
    story = "id: cafe\ntitle: Cafe\nstart: nowhere_at_all\nrooms:\n  bar: {name: bar, text: Hi.}\n"
    write(tmp_path / "world", {"story.yaml": story})
    assert "story.yaml:3" in cli("check", tmp_path, status=1).stdout


def test_every_kind_of_script_line_can_pass(stories, cli, tmp_path, closed_host):
    fetch = "> go to hut. open locker. take lantern\n"
    walk = "go to hut\nopen locker\n"
    write(tmp_path, {"all.play": SCRIPT, "fetch.txt": fetch, "walk.play": walk})
    options = ("--story", stories / "starter", "--host", closed_host)
    assert "2 passed, 0 failed" in cli("test", "all.play", "walk.play", *options).stdout


def test_every_kind_of_script_line_can_fail(stories, cli, tmp_path):
    checks = ["> frobnicate", ">! wait", "zebra", "! planks", "/zeb+ra/", "\\! zebra", "? tick > 5"]
    files = {f"{n}.play": f"> look\n{check}\n" for n, check in enumerate(checks)}
    write(tmp_path / "scripts", files)
    output = cli("test", "scripts", "--story", stories / "starter", status=1).stdout
    assert f"0 passed, {len(checks)} failed" in output
    assert [name for name in files if f"{name}:2" not in output] == []


@pytest.mark.parametrize("bot", ["idle", "bully", "flatterer", "random", "newcomer", "diplomat"])
def test_autoplay(bot, stories, cli):
    options = ("--story", stories / "marrow", "--bot", bot, "--games", 1, "--json")
    (summary,) = objects(cli("autoplay", *options))
    assert summary.keys() >= {"endings", "good_endings", "unfinished", "crises", "went_negative"}
    assert summary.keys() >= {"first_crisis_by_chapter", "never_reached"}
    assert (summary["bot"], summary["games"]) == (bot, 1)
    assert sum(summary["endings"].values()) + summary["unfinished"] == 1


def test_doctor_finds_that_there_is_no_server(stories, cli, closed_host):
    options = ("--host", closed_host, "--model", "absent", "--saves", "saves")
    assert "Ollama" in cli("doctor", *options, "--story", stories / "starter", status=1).stdout


def test_simulate_lists_its_presets(cli):
    assert set(cli("simulate", "--list").stdout.split()) >= set(PRESETS.split())


def test_simulate_reports_a_brief_and_runs_its_blueprint(cli, tmp_path, closed_host):
    write(tmp_path, {"bakery.yaml": BRIEF})
    changes = ["price-up", "price-down", "rival-launch", "gradual-rollout", "keep-old-option"]
    changes += ["endorsement", "criticism"]
    options = [word for change in changes for word in ("--fork", f"5:{change}")]
    options += ["--inject", "3:criticism", "--seed", 4, "--runs", 2, "--minds", "rules"]
    options += ["--host", closed_host, "--blueprint", "read.yaml", "--out", "out.json", "--json"]
    (report,) = objects(cli("simulate", "bakery.yaml", *options))
    assert report == json.loads((tmp_path / "out.json").read_text(encoding="utf-8"))
    assert report["segments"].keys() == {"Pensioners", "Commuters"}
    for part in (report, *report["segments"].values()):
        assert part.keys() >= {"metrics", "shares", "resources", "spread"}
        assert part["shares"].keys() >= {"adopted", "neutral", "rejected"}
    for metrics in (report["metrics"], report["unchanged"]):
        assert all(0 <= metrics[name] <= 1 for name in SOCIETY | MARKET)
    assert report["resources"].keys() >= {"money", "influence", "satisfaction", "information"}
    assert [fork["change"] for fork in report["forks"]] == changes

    name = report["segments"]["Pensioners"]["representative"]["name"]
    done = cli("simulate", "read.yaml", "--seed", 4, "--out", "out.html", "--interview", name)
    assert name.split()[0] in done.stdout
    assert "Pensioners" in (tmp_path / "out.html").read_text(encoding="utf-8")


def test_simulate_runs_a_preset(cli):
    (report,) = objects(cli("simulate", "no-lies", "--json"))
    assert report["metrics"].keys() >= SOCIETY


def test_the_report_keeps_its_keys(stories, cli, tmp_path):
    common = ("--story", stories / "marrow", "--saves", "saves")
    cli(*common, "--seed", 1, lines=["help priya", "save one", "wait", "save two"])
    cli("report", "one", "--compare", "two", *common, "--out", "game.json")
    report = json.loads((tmp_path / "game.json").read_text(encoding="utf-8"))
    assert report.keys() >= {"title", "opening", "ending", "people", "chapters", "moments"}
    assert report.keys() >= {"trust", "web", "behaviours", "conversations", "comparison"}
    assert (report["name"], report["seed"], report["turns"]) == ("one", 1, 1)


@pytest.mark.parametrize(
    ("command", "flags"), [("simulate", ["--watch", "--model"]), ("test", ["--model"])]
)
def test_the_flags_that_need_a_terminal_or_a_model_are_offered(command, flags, cli):
    usage = cli(command, "--help").stdout
    assert [flag for flag in flags if flag not in usage] == []


@pytest.mark.parametrize(
    "words",
    [
        ("play", "--no-such-flag"),
        ("play", "--story", "no_such_folder"),
        ("test", "."),
        ("simulate", "no-such-brief"),
    ],
    ids=" ".join,
)
def test_bad_usage_or_input_exits_with_two(words, cli):
    assert cli(*words, status=2).stderr.strip()
