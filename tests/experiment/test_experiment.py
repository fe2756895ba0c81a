"""The voters left to themselves."""

import csv
import io
import json
from functools import cache

import pytest

import committee
from kinfolk.checks.loader import bundled_story
from kinfolk.experiment.findable_facts import can_be_found
from kinfolk.experiment.model_labels import agreement
from kinfolk.experiment.tables import TABLES, csv_of
from kinfolk.experiment.unplayed_game import FOR_THE_PLAYER, chapters_of
from kinfolk.reports.chapter_charts import interval
from kinfolk.rulebook import rules
from staging import COUSINS, ROOT, run_main


@cache
def four_keys():
    return json.loads(run_main("experiment", "--story", ROOT, "--runs", 12, "--json").stdout)


@pytest.fixture
def small(tmp_path):
    """Cat is a little against, and cares for thrift."""
    chapters = [committee.chapter(n, (0.9, 0.5, -0.2), serves=["thrift"]) for n in ("roof", "urn")]
    chapters[0]["motion"]["options"]["yes_do"]["name"] = "=HYPERLINK(1), <b>café</b>"
    values = {"thrift": {"name": "thrift", "plea": "it is cheap"}}
    return committee.write(tmp_path / "story", chapters, {"values": {"thrift": 1}}, values=values)


def results(story, *flags):
    done = run_main("experiment", "--story", story, "--json", *flags)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.slow
def test_the_cousins_carry_some_motions_and_fewer_when_self_interested():
    base, selfish = four_keys()["conditions"].values()
    assert 0.2 < selfish["passed"] < base["passed"] - 0.1 and base["passed"] < 0.8
    assert 0.2 < base["main_passed"] < 0.8 and len(base["closest_allies"]) >= 3


@pytest.mark.slow
def test_they_find_facts_canvass_and_bargain_with_no_player_anywhere():
    chapters = [c for run in four_keys()["conditions"]["base"]["runs"] for c in run["chapters"]]
    talks = [talk for chapter in chapters for talk in chapter["conversations"]]
    tactics = {tactic for talk in talks for tactic in talk["tactics"]}
    assert {"evidence", "amendment", "promise", "appeal to family"} <= tactics
    assert all(talk["key_points"] and "player" not in talk["participants"] for talk in talks)
    assert "player" not in {line["who"] for chapter in chapters for line in chapter["behaviours"]}
    figures = chapters[0]["figures"]
    assert [{who, *row} for who, row in figures["trust"].items()] == [set(COUSINS)] * 4
    assert len(figures["feeling"]) == 4 and len(figures["measure"]) >= 5


def test_only_what_is_true_in_this_game_can_be_found():
    senders = set()
    for seed in range(4):
        played = chapters_of(bundled_story(), seed)
        view = [next(played), next(played)][-1].view
        found = [who for who in ("ines", "felix", "dex") if can_be_found(view, f"page_of_{who}")]
        assert found == [view.value("variant.page_sender")]
        senders.update(found)
    assert len(senders) > 1


def test_every_rule_that_is_left_out_exists():
    assert {r.name for all_ in rules(bundled_story()).values() for r in all_} >= FOR_THE_PLAYER


def test_a_condition_overrides_the_story_and_a_seed_always_gives_the_same(small):
    (small / "conditions").mkdir()
    (small / "conditions" / "deaf.yaml").write_text(
        "npcs: {cat: {seat: {values: {thrift: 0}}}}\nmechanics: {voting: {bargain: 0, whim: 0}}"
    )
    flags = ("--runs", 6, "--condition", "base", "--condition", "deaf")
    found = results(small, *flags)
    assert found["conditions"]["base"]["passed"] > 0.8 > 0.2 > found["conditions"]["deaf"]["passed"]
    alone = results(small, "--runs", 1, "--seed", 5, "--condition", "base")
    assert alone["conditions"]["base"]["runs"] == found["conditions"]["base"]["runs"][5:]


def test_every_table_is_tidy_and_its_text_stays_text(small):
    found, cells = results(small, "--runs", 1), set()
    for table, heads in TABLES.items():
        text = csv_of(found, table).removeprefix("\ufeff")
        head, *rows = csv.reader(io.StringIO(text))
        assert head[3:] == list(heads) and rows and {len(row) for row in rows} == {len(head)}
        cells.update(cell for row in rows for cell in row)
    assert "'=HYPERLINK(1), <b>café</b>" in cells and not any(c.startswith("=") for c in cells)
    assert '"base",0,1,"trust","trust","ann","bob",0.' in csv_of(found, "figures")


def test_files_are_written_and_nobody_elses_is_replaced(small, tmp_path):
    def write(name):
        return run_main("experiment", "--story", small, "--runs", 2, "--out", tmp_path / name)

    assert [write(f"out.{kind}").returncode for kind in ("csv", "html", "json") * 2] == [0] * 6
    page = (tmp_path / "out.html").read_text("utf-8")
    assert "<polygon" in page and "&lt;b&gt;café" in page and "<b>" not in page
    assert not list(tmp_path.glob("*.old"))
    edited = (tmp_path / "out.csv").read_text("utf-8") + "my note\n"
    (tmp_path / "out.csv").write_text(edited, "utf-8")
    assert "kept as" in write("out.csv").stderr
    assert (tmp_path / "out.csv.1.old").read_text("utf-8") == edited
    (tmp_path / "mine.csv").write_text("my,own")
    assert "already there" in write("mine.csv").stderr
    assert (tmp_path / "mine.csv").read_text() == "my,own"


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--runs", 0], "from 1 to 1,000"),
        (["--condition", "self-intrested"], "Did you mean 'self-interested'"),
        (["--condition", "base", "--condition", "BASE"], "Two conditions"),
        (["--table", "votes"], "needs --out"),
        (["--out", "x.txt"], ".html, .csv or .json"),
        (["--label", "--no-model"], "need a model"),
        (["--story", ROOT / "examples" / "cloak"], "has no chapters"),
    ],
)
def test_a_mistake_is_named(small, flags, complaint):
    done = run_main("experiment", "--story", small, *flags)
    assert done.returncode == 2 and complaint in done.stderr


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("mechanics:\n  unaided: {erands: 1}", "errands"),
        ("npcs:\n  anne: {trust: 0.1}", "ann"),
        ("world:\n  titel: Other", "title"),
    ],
)
def test_a_faulty_condition_is_named_with_its_line(small, tmp_path, text, meant):
    (tmp_path / "odd.yaml").write_text(text)
    done = run_main("experiment", "--story", small, "--condition", tmp_path / "odd.yaml")
    assert "odd.yaml:2" in done.stderr and f"Did you mean '{meant}'" in done.stderr


def test_a_model_chooses_in_council_and_its_labels_are_set_against_the_rules(small, fake):
    def answer(fields):
        if "act" in fields:
            return {"act": "keep quiet", "feel": "shy"}
        return (
            {"answer": fields["answer"]["enum"][0]}
            if "answer" in fields
            else {"words": "I owe Zed $5."}
        )

    fake.answer = answer
    flags = ("--minds", "model", "--label", "--host", fake.host, "--condition", "base")
    base = results(small, *flags)["conditions"]["base"]
    assert {choice["chose"] for choice in base["runs"][0]["choices"]} == {"keep quiet"}
    assert "Zed" not in json.dumps(base)
    pairs = [row for row in base["labels"]["labels"] if row["of"] == "pair"]
    share = sum(row["rules"] == "conflict" for row in pairs) / len(pairs)
    assert len(pairs) == 6 and base["labels"]["dealings"]["agreed"] == pytest.approx(
        share, abs=1e-3
    )


def test_the_statistics_match_worked_examples():
    assert interval([1, 2, 3, 4, 5]) == pytest.approx(
        {"mean": 3, "low": 1.036, "high": 4.964, "runs": 5}, abs=0.005
    )
    table = [("y", "y")] * 20 + [("y", "n")] * 5 + [("n", "y")] * 10 + [("n", "n")] * 15
    assert agreement(table) == {"labels": 50, "agreed": 0.7, "kappa": 0.4}
