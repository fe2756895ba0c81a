"""`kinfolk rules`."""

import pytest

from kinfolk.cli.rules import rules
from kinfolk.errors import KinfolkError
from manor import written
from staging import Rehearsal, run


def test_alone_it_lists_the_files_and_their_keys():
    assert "phrases: phrases" in run("rules").stdout


@pytest.mark.parametrize("name", ["phrases", "without", "bands", "verbs.yaml"])
def test_what_it_prints_can_be_copied_into_a_story(tmp_path, capsys, name):
    rules(name)
    (written(tmp_path) / "mechanics").mkdir()
    (tmp_path / "mechanics" / "copy.yaml").write_text(capsys.readouterr().out, encoding="utf-8")
    assert "A gong" in Rehearsal.new(1, tmp_path).do("look").text


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(KinfolkError, match="phrases"):
        rules("frases")
