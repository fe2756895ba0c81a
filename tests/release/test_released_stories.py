"""A story written for release 0.1.0 works in every later one. Never edited: see README.md."""

import json
import shutil

import pytest

from kinfolk import Game, KinfolkError


@pytest.mark.parametrize("name", ["starter", "marrow", "four_keys", "overrides", "every_key"])
def test_a_story_has_no_faults(name, stories, cli):
    cli("check", stories / name)


def test_the_stories_pass_their_own_scripts(stories, cli):
    assert "5 passed, 0 failed" in cli("test", stories).stdout


def test_a_story_plays_with_every_key_of_the_mechanics_overridden(stories, tmp_path):
    story = shutil.copytree(stories / "marrow", tmp_path / "story")
    shutil.copytree(stories / "every_key" / "mechanics", story / "mechanics")
    script = (story / "tests" / "dots_class.play").read_text(encoding="utf-8")
    game = Game.new(1, story)
    for line in script.splitlines():
        if line.startswith("> "):
            assert game.do(line[2:]).understood, line
    assert game.get("ending") == "dots_class"


def test_an_unknown_key_of_the_mechanics_is_refused(stories, tmp_path):
    """Were it ignored, the checks above would show nothing."""
    story = shutil.copytree(stories / "overrides", tmp_path / "story")
    (story / "mechanics" / "minds.yaml").write_text("memory: {wibble: 3}\n", encoding="utf-8")
    with pytest.raises(KinfolkError, match="wibble"):
        Game.new(1, story)


def test_an_overridden_cue_and_number_take_effect(stories):
    turn = Game.new(1, stories / "overrides").do("ann, fiddlesticks")
    assert turn.action == "insult ann"
    deltas = [c.delta for c in turn.changes if (c.who, c.toward) == ("ann", "player")]
    assert pytest.approx(-0.07) in deltas


def test_an_overridden_word_list_takes_effect_in_standing(stories, tmp_path, cli):
    story = stories / "overrides"
    with Game.new(1, story, saves=tmp_path / "saves") as game:
        game.do("call council")
        game.do("call vote")
        money = game.get("money.ann")
    cli("report", "--story", story, "--saves", "saves", "--out", "game.json")
    report = json.loads((tmp_path / "game.json").read_text(encoding="utf-8"))
    standing = report["chapters"][0]["standing"]["ann"]
    assert standing["financial_returns"] == pytest.approx(money * 0.1 + 700)
