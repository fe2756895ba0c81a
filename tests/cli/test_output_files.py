"""No output replaces an input, the other output or anyone's own work."""

import errno
import os
from pathlib import Path

import pytest

from kinfolk import Game
from kinfolk.cli.main import main
from kinfolk.simulate.briefs import brief_file

BRIEF = "world_description: A bakery.\nrules_or_context: []\nduration_days: 2\npopulation: 6\n"
OUTPUTS = [("--blueprint", "read.yaml"), ("--out", "page.html"), ("--out", "data.json")]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("b.yaml").write_text(BRIEF)


def simulate(*words):
    return main(["simulate", *words, "--no-model"])


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture
def refusal(capsys):
    def refuse(*words):
        before = files()
        capsys.readouterr()
        assert simulate(*words) == 2
        said = capsys.readouterr()
        assert files() == before and not said.out
        return said.err

    return refuse


@pytest.mark.parametrize("name", ["b.yaml", "./sub/../b.yaml", "soft.yaml", "hard.yaml"])
def test_the_brief_is_never_written_over(name, refusal):
    Path("sub").mkdir()
    Path("soft.yaml").symlink_to("b.yaml")
    Path("hard.yaml").hardlink_to("b.yaml")
    assert "is the brief that is being read" in refusal("b.yaml", "--blueprint", name)


def test_nor_is_a_brief_in_json_a_preset_or_a_blueprint_that_is_being_run(refusal):
    Path("b.json").write_text('{"world_description": "A shop.", "rules_or_context": []}')
    assert "is the brief" in refusal("b.json", "--out", "b.json")
    Path("preset.yaml").write_bytes(brief_file("no-lies").read_bytes())
    assert "is not a blueprint" in refusal("no-lies", "--blueprint", "preset.yaml")
    assert simulate("b.yaml", "--blueprint", "read.yaml") == 0
    assert "is the brief" in refusal("read.yaml", "--blueprint", "read.yaml")


@pytest.mark.parametrize("name", ["r.json", "R.JSON", "link.yaml"])
def test_the_two_outputs_cannot_be_one_file(name, refusal):
    Path("link.yaml").symlink_to("r.json")
    assert "both name" in refusal("b.yaml", "--out", "r.json", "--blueprint", name)


@pytest.mark.parametrize(("flag", "name"), OUTPUTS)
@pytest.mark.parametrize("own", [BRIEF.encode(), b'{\n "title": "Mine"\n}', b"<html>\xff"])
def test_someones_own_file_is_refused(flag, name, own, refusal):
    Path(name).write_bytes(own)
    assert f"{name} is already there" in refusal("b.yaml", flag, name)


def test_a_refused_report_stops_the_blueprint_too(refusal):
    assert "no folder" in refusal("b.yaml", "--blueprint", "read.yaml", "--out", "gone/r.html")


@pytest.mark.parametrize(("flag", "name"), OUTPUTS[:2])
@pytest.mark.parametrize("edit", [lambda t: t.replace("bakery", "dairy"), lambda t: t + "# Mine\n"])
def test_an_edited_output_is_refused(flag, name, edit, refusal):
    assert simulate("b.yaml", flag, name) == 0
    Path(name).write_text(edit(Path(name).read_text("utf-8")), "utf-8")
    assert "has been edited" in refusal("b.yaml", flag, name)


@pytest.mark.parametrize(("flag", "name"), OUTPUTS)
def test_an_untouched_output_is_written_again_through_a_link_and_with_windows_lines(flag, name):
    Path(name).symlink_to("real")
    assert simulate("b.yaml", flag, name) == 0
    Path("real").write_bytes(Path("real").read_bytes().replace(b"\n", b"\r\n"))
    Path("b.yaml").write_text(BRIEF.replace("bakery", "dairy"))
    assert simulate("b.yaml", flag, name) == 0
    assert "dairy" in Path("real").read_text("utf-8") and len(files()) == 3


def test_a_blueprint_with_no_checksum_is_kept_beside_the_new_one(capsys):
    released = f"# A blueprint. Edit it, and give it to 'simulate'.\n{BRIEF}"
    Path("read.yaml").write_text(released)
    assert simulate("b.yaml", "--blueprint", "read.yaml") == 0
    assert "kept as read.yaml.1.old" in capsys.readouterr().err
    assert Path("read.yaml.1.old").read_text() == released
    assert "citizens:" in Path("read.yaml").read_text()


@pytest.mark.parametrize(("flag", "name"), OUTPUTS)
def test_a_full_disk_leaves_the_old_file_and_no_litter(flag, name, refusal, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    assert simulate("b.yaml", flag, name) == 0
    Path("b.yaml").write_text(BRIEF.replace("bakery", "dairy"))
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in refusal("b.yaml", flag, name)


@pytest.mark.parametrize("name", ["game.json", "game.html"])
def test_a_games_report_replaces_a_report_and_never_the_saves(name):
    with Game.new(seed=1, saves="saves") as game:
        game.do("wait")
    report = ["report", "--saves", "saves", "--out", name]
    assert (main(report), main(report)) == (0, 0)
    Path(name).unlink()
    Path(name).symlink_to(next(Path("saves").glob("*.sqlite")))
    before = files()
    assert main(report) == 2 and files() == before
