"""A verdict is given only on a change that was read, and says what the runs showed."""

import json
import subprocess
import sys

import pexpect
import pytest
import yaml

from kinfolk import KinfolkError, WhatIf
from kinfolk.simulate.change_summary import gist_of
from kinfolk.voice.retelling import faults
from staging import LAUNCH, ROOT, run_main

UNREADABLE = "Tuesday becomes Wednesday."
SEGMENTS = [
    {"name": "Studios", "description": "They depend on it, on thin margins."},
    {"name": "Hobbyists", "description": "They will never earn enough to pay anything."},
]


def brief(change, **keys):
    shop = {"world_description": "A bakery with customers.", "duration_days": 20}
    return shop | {"rules_or_context": ["A box costs $40."], "proposed_change": change} | keys


def written(tmp_path, change, **keys):
    (tmp_path / "brief.yaml").write_text(yaml.safe_dump(brief(change, **keys)))
    return tmp_path / "brief.yaml"


@pytest.mark.parametrize(
    ("change", "reading"),
    [
        ("The price goes up to $80.", "price +100%"),
        ("The shop raises the price of every loaf by 20 percent from January.", "price +20%"),
        ("Prices fall by 10%.", "price -10%"),
        ("Delivery becomes twice as fast, for free.", "quality +"),
        ("The rye loaf is no longer available.", "quality -"),
        ("Rats are found in the flour, and six people are poisoned.", "publicity -"),
    ],
)
def test_a_change_is_read_by_what_its_verb_applies_to(change, reading):
    found = WhatIf(brief(change)).reading
    assert any(words.startswith(reading) for words in found), found
    assert "price" in reading or not any("price +" in words for words in found)
    assert "the old option kept" not in found


@pytest.mark.parametrize(
    "change",
    [
        "We replace our recipe with a sweeter one, and the old loaf is no longer available.",
        "A new law forbids keeping more than two days of bread in the house.",
    ],
)
def test_a_loss_is_not_hidden_by_being_called_new(change):
    assert "quality -0.40" in WhatIf(brief(change)).reading


def test_a_rise_of_nothing_is_no_rise():
    assert WhatIf(brief("Prices rise by 0%.")).reading == []


def test_a_towns_law_is_not_a_market():
    town = brief("A new law bans cars.", world_description="A small town on the coast.")
    assert (
        WhatIf(town).blueprint.market is False and WhatIf(brief("It bans dogs.")).blueprint.market
    )


def test_an_unread_change_has_no_verdict_and_the_report_says_so_first(tmp_path):
    path, page = written(tmp_path, UNREADABLE), tmp_path / "page.html"
    data = json.loads(run_main("simulate", path, "--no-model", "--json", "--out", page).stdout)
    assert data["verdict"] is None and data["advice"] == [data["summary"]]
    shown = run_main("simulate", path, "--no-model").stdout
    assert shown.split("\n\n")[1].startswith("There is no verdict") and "Go ahead" not in shown
    assert page.read_text().index("There is no verdict") < page.read_text().index("<h2")


@pytest.mark.parametrize("seed", [0, 100, 200])
def test_plain_changes_get_the_same_plain_verdict_from_any_seed(seed):
    changes = ("Prices fall by 20%.", "Rats are found in the flour, and six people are poisoned.")
    good, bad = (WhatIf(brief(change), seed=seed).report() for change in changes)
    assert (good["verdict"], bad["verdict"], good["runs"]) == ("go", "stop", 12)
    assert bad["shares"]["rejected"] > 0.5 > 0.1 > bad["unchanged_shares"]["rejected"]


def test_those_whom_a_fee_never_touches_do_not_leave_over_it():
    fee = brief("The price goes up to $120.", target_segments=SEGMENTS, duration_days=60)
    lost = {n: s["shares"]["rejected"] for n, s in WhatIf(fee).report()["segments"].items()}
    assert lost["Studios"] > 0.7 and lost["Hobbyists"] < 0.15


def test_a_remedy_is_advised_with_the_figure_that_its_own_fork_gives():
    what_if = WhatIf(brief("Prices rise by 60%."), runs=4)
    what_if.fork(1, "gradual-rollout")
    report = what_if.report()
    gain = report["forks"][0]["opinion"] - report["opinion"]
    said = next(line for line in report["advice"] if "gradually" in line)
    assert gain > 0.02 and f"opinion ended {gain:.2f} higher" in said


def test_a_fork_can_undo_the_change():
    what_if = WhatIf(brief("Prices rise by 60%."), runs=4)
    what_if.fork(1, "undo")
    report = what_if.report(remedies=False)
    assert report["forks"][0]["opinion"] == pytest.approx(report["unchanged_opinion"], abs=0.03)
    assert report["opinion"] < report["unchanged_opinion"] - 0.1


def test_citizens_name_the_case_and_do_not_open_alike():
    named = {"world_description": "Crumb is a bakery with customers."}
    report = WhatIf(brief("Prices rise by 60%.", **named), runs=1).report(remedies=False)
    quotes = [s["first_words"]["words"] for s in report["segments"].values() if s["first_words"]]
    assert len(set(quotes)) == len(quotes) >= 4 and "the the" not in json.dumps(report).lower()
    assert all("Crumb" in quote or "price rise" in quote for quote in quotes), quotes


def test_answers_settle_the_reading():
    what_if = WhatIf(brief(UNREADABLE, target_segments=SEGMENTS), runs=2)
    assert what_if.reading == []
    what_if.correct("worse", by="a great deal", most=["Hobbyists"], hardly=["Studios"])
    report = what_if.report(remedies=False)
    assert report["verdict"] != "go" and UNREADABLE[:-1] not in report["scenario"]["unread"]
    assert report["segments"]["Hobbyists"]["opinion"] < report["segments"]["Studios"]["opinion"]
    assert "On day" in what_if.interview("Ada", "What have you heard?")


@pytest.mark.parametrize(
    ("mistake", "complaint"),
    [
        (lambda: WhatIf({"world": "A shop."}), "world_description"),
        (lambda: WhatIf("price-hik"), "Did you mean 'price-hike'"),
        (lambda: WhatIf("price-hike", runs=0), "from 1 to 1,000"),
        (lambda: WhatIf("price-hike").fork(900, "undo"), "the day must be from 1"),
        (lambda: WhatIf("price-hike").correct("awful"), "life"),
        (lambda: WhatIf("price-hike").correct("worse", most=["Studnets"]), "mean 'Students'"),
    ],
)
def test_the_python_interface_names_the_cause(mistake, complaint):
    with pytest.raises(KinfolkError, match=complaint):
        mistake()


def test_a_terminal_asks_what_settles_it_and_keeps_the_run(tmp_path):
    path = written(tmp_path, UNREADABLE, target_segments=SEGMENTS)
    flags = ["simulate", str(path), "--no-model", "--runs", "2", "--saves", str(tmp_path)]
    terminal = pexpect.spawn(LAUNCH[0], [LAUNCH[1], *flags], timeout=60, dimensions=(200, 160))
    for shown, typed in (
        ("what they pay", "lots"),
        ("Give a percentage", "-10%"),
        ("better or worse for them", "b"),
        ("By how much", ""),
        ("feels it most", "3"),
        ("from 1 to 2", "1"),
        ("hardly feels it", "2"),
        ("the other way round", ""),
    ):
        terminal.expect_exact(shown)
        terminal.sendline(typed)
    for shown in ("price -10%, quality +0.40, felt more by Studios", "Go ahead.", "Kept as run 1"):
        terminal.expect_exact(shown)
    terminal.expect(pexpect.EOF)
    assert terminal.wait() == 0


def test_a_run_is_reopened_as_it_was_and_forked_as_if_from_the_start(tmp_path):
    def simulate(*flags):
        return run_main("simulate", *flags, "--saves", tmp_path, "--no-model")

    path, fork = written(tmp_path, "Prices rise by 30%."), ("--fork", "5:undo", "--json")
    first = simulate(path, "--json", "--runs", 2).stdout
    at_once = simulate(path, "--runs", 2, *fork).stdout
    path.unlink()
    assert simulate("--open", 1, "--json").stdout == first
    assert simulate("--open", 1, *fork).stdout == at_once
    (tmp_path / "what-ifs" / "2.json").write_text("{")
    listing = simulate("--past").stdout.splitlines()
    assert len(listing) == 3 and "damaged" in listing[1] and "day 5: undo" in listing[2]
    assert "There is no past run 9" in simulate("--open", 9).stderr


def test_a_model_proposes_a_reading_and_only_its_sound_words_are_shown(tmp_path, fake):
    fake.chunks = ["bad"]
    fake.answer = lambda fields: {"words": "Mrs Plum paid $999 for it."}
    flags = ("--host", fake.host, "--model", "fake", "--json", "--runs", 1)
    data = json.loads(run_main("simulate", written(tmp_path, UNREADABLE), *flags).stdout)
    assert data["verdict"] in ("caution", "stop") and data["worded_by"] == "fake"
    assert "Plum" not in json.dumps(data) and "narrative" not in data


SOURCE = "40% of the students left, against 5% with no change. Opinion ended worse."


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("Opinion ended worse, and 40% of students left, against 5% with no change.", None),
        ("60% of the students left.", "has a figure of its own"),
        ("5% of the students left, against 40% with no change.", "moves a figure"),
        ("The students left for Netflix.", "has a name of its own"),
        ("The students never left.", "adds or drops a denial"),
        ("Students left, and opinion ended better.", "turns a comparison round"),
        ("Gardening rewards patient people.", "says something else"),
        ("<b>The students left.</b>", "is not plain, whole sentences"),
    ],
)
def test_a_retelling_must_keep_to_its_facts(line, fault):
    assert next(faults(line, SOURCE, ""), None) == fault


def test_a_retelling_may_not_change_how_many():
    source = "Few viewers left, and nearly all students left."
    assert not any(faults("Few viewers quit, and almost all students left.", source, ""))
    for line in ("Many viewers left.", "Almost all viewers left."):
        assert "changes how many" in faults(line, source, "")


@pytest.mark.slow
def test_the_weights_are_those_that_the_examples_and_cues_now_give():
    script = "import fit_changes, json; print(json.dumps(fit_changes.fitted()))"
    made = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT / "benchmarks")
    fitted = json.loads(made)
    kept = json.loads((ROOT / "kinfolk" / "town" / "change_weights.json").read_bytes())
    assert max(abs(fitted.get(n, 0) - kept.get(n, 0)) for n in {*fitted, *kept}) < 0.03


@pytest.mark.parametrize(
    ("change", "way"), [("Prices fall by 10%.", "better"), ("The price goes up to $80.", "worse")]
)
def test_the_gist_of_a_reading_is_in_plain_words(change, way):
    assert gist_of(WhatIf(brief(change)).blueprint).endswith(f"for the {way}.")
    assert gist_of(WhatIf(brief(UNREADABLE)).blueprint) == ""
