import runpy

import pytest

from kinfolk.parser.act_classifier import examples
from staging import ROOT

rows = runpy.run_path(str(ROOT / "benchmarks" / "labelled.py"))["rows"]


@pytest.mark.parametrize("name", ["newcomer", "speech"])
def test_the_benchmarks_own_sets_are_apart(name):
    assert rows(name, tuning=False) and rows(name, tuning=True)


def test_the_held_out_briefs_were_neither_tuned_nor_fitted_on(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    assert runpy.run_path(str(ROOT / "benchmarks" / "briefs.py"))["briefs"](tuning=False)


@pytest.mark.parametrize("typed", ["go north", "Go  North!", " go north. "])
def test_a_held_out_line_that_was_tuned_on_stops_the_benchmark(tmp_path, typed):
    (tmp_path / "newcomer_tuning.tsv").write_text("# Notes\nhall\tgo north\tgo north\n")
    held_out = tmp_path / "newcomer_held_out.tsv"
    held_out.write_text("# Notes\nhall\tup north\tgo north\n")
    assert rows("newcomer", False, folder=tmp_path) == [["hall", "up north", "go north"]]
    held_out.write_text(f"hall\tup north\tgo north\nforge\t{typed}\tgo north\n")
    with pytest.raises(SystemExit, match="shares 1 of its lines"):
        rows("newcomer", False, folder=tmp_path)


def test_a_held_out_line_that_the_classifier_is_fitted_on_stops_the_benchmark(tmp_path):
    act, line = examples()[0]
    (tmp_path / "speech_tuning.tsv").write_text("hello\tgreet\n")
    (tmp_path / "speech_held_out.tsv").write_text(f"{line.upper()}!\t{act}\n")
    with pytest.raises(SystemExit, match="classifier's examples"):
        rows("speech", False, folder=tmp_path)
