"""What happened stays true when the story is edited, and whatever is dropped is named."""

import json

import pytest

import committee
from committee import chapter
from kinfolk import Game
from kinfolk.cli.main import main

ROOF, FETE, DRAINS = chapter("roof"), chapter("fete", (0.9, 0.9, -0.9)), chapter("drains")
RECAP = ("1. The Roof", "They saw to the roof.", "2. The Fete", "Cat would not have the fete plan")


@pytest.fixture
def reopen(tmp_path):
    """Plays three chapters, and then opens a save after the story has been written anew."""
    story, saves = committee.write(tmp_path / "story", [ROOF, FETE, DRAINS]), tmp_path / "saves"
    with Game.new(1, story, saves=saves) as game:
        for number in (1, 2, 3):
            game.do(f"wait. save day{number}. call council. save sitting{number}")
            game.do(f"call vote. save night{number}. continue")
        game.do(f"save end. export end {tmp_path / 'end.kinfolk'}")
    games = []

    def open_in(chapters, name, **world):
        committee.write(story, chapters, **world)
        games.append(Game.new(1, story, saves=saves))
        return games[-1], games[-1].do(f"load {name}").text

    yield open_in
    for game in games:
        game.close()


def reported(tmp_path, name):
    folders = ["--story", str(tmp_path / "story"), "--saves", str(tmp_path / "saves")]
    for suffix in ("html", "json"):
        assert main(["report", name, *folders, "--out", str(tmp_path / f"game.{suffix}")]) == 0
    return json.loads((tmp_path / "game.json").read_text(encoding="utf-8"))


def test_a_story_that_is_only_reworded_draws_no_notice(reopen):
    game, said = reopen([chapter("roof", record="The roof was mended."), FETE, DRAINS], "day3")
    assert "edited" not in said and "The roof was mended." in game.do("recap").text


@pytest.mark.slow
def test_a_carried_option_that_is_renamed_was_still_carried(reopen, tmp_path):
    renamed = chapter("roof", option="mend", record="Something else.")
    game, said = reopen([renamed, FETE, DRAINS], "day3")
    assert "the option 'yes_do'" in said
    assert all(part in game.do("recap").text for part in RECAP)
    decision = reported(tmp_path, "day3")["chapters"][0]["decisions"][0]
    assert (decision["passed"], decision["record"]) == (True, "They saw to the roof.")
    assert decision["outcome"] == "the roof plan"
    assert "the roof plan" in game.do("compare night1 and day1").text


def test_it_is_still_true_after_more_play_and_in_an_export(reopen, tmp_path):
    edited = [chapter("roof", option="mend", record="Something else."), FETE, DRAINS]
    reopen(edited, "day3")[0].do("wait. save later")
    game, _ = reopen(edited, "later")
    assert "They saw to the roof." in game.do("recap").text
    game.do(f"import {tmp_path / 'end.kinfolk'}")
    assert "They saw to the roof." in game.do("load end (2)").text + game.do("recap").text


@pytest.mark.slow
@pytest.mark.parametrize("name", ["day3", "sitting3", "night3"])
def test_a_save_in_a_last_chapter_that_was_removed_stays_there_and_can_end(reopen, tmp_path, name):
    game, said = reopen([ROOF, FETE], name)
    assert "the chapter 'The Drains'" in said
    assert (game.get("chapter"), game.get("phase")) == (3, "adjourned")
    assert f"{name}: chapter 3" in game.do("saves").text
    assert "Chapter 3: The Drains" in game.do("timeline").text
    assert all(part in game.do("recap").text for part in RECAP)
    titles = [(c["number"], c["title"]) for c in reported(tmp_path, name)["chapters"]]
    assert titles == [(1, "The Roof"), (2, "The Fete"), (3, "The Drains")]
    assert "They go home" in game.do("continue").text


def test_a_save_keeps_its_chapter_when_an_earlier_one_is_removed(reopen):
    game, said = reopen([FETE, DRAINS], "day3")
    assert "the chapter 'The Roof'" in said and "What of the drains?" in game.do("motion").text
    game.do("call council. call vote")
    recap = game.do("recap").text
    assert all(part in recap for part in (*RECAP, "3. The Drains\n  They saw to the drains."))
    assert "They go home" in game.do("continue").text


@pytest.mark.slow
@pytest.mark.parametrize("name", ["day2", "sitting2", "night2"])
def test_when_the_present_chapter_is_removed_the_next_is_still_played(reopen, name):
    game, said = reopen([ROOF, DRAINS], name)
    assert "the chapter 'The Fete'" in said
    if game.get("phase") == "adjourned":
        game.do("continue")
    assert "What of the drains?" in game.do("motion").text
    game.do("call council. call vote")
    recap = game.do("recap").text
    assert "3. The Drains\n  They saw to the drains." in recap
    assert ("Cat would not have" in recap) == (name == "night2")


def test_the_vote_of_someone_who_has_left_the_story_still_stands(reopen, tmp_path):
    chapters = [chapter(name) for name in ("roof", "fete", "drains")]
    for each in chapters:
        del each["motion"]["options"]["yes_do"]["stance"]["cat"]
    game, said = reopen(chapters, "night2", voters=("ann", "bob"))
    assert "the character 'cat'" in said and RECAP[3] in game.do("recap").text
    votes = reported(tmp_path, "night2")["chapters"][1]["decisions"][0]["votes"]
    assert [(vote["name"], vote["yes"]) for vote in votes][2] == ("Cat", False)


def test_an_ending_that_was_removed_is_named_and_still_reported(reopen, tmp_path):
    endings = {"pub": {"title": "The Pub", "text": "They go to the pub."}}
    game, said = reopen([ROOF, FETE, DRAINS], "end", endings=endings)
    assert "the ending 'home'" in said and game.get("ending") == "home"
    assert reported(tmp_path, "end")["ending"]["title"] == "Home"


def test_a_story_that_loses_all_its_chapters_plays_on_and_remembers_them(reopen):
    endings = {"home": {"title": "Home", "when": "tick > 999", "text": "Late."}}
    game, said = reopen([], "sitting3", endings=endings)
    assert "the chapter 'The Roof'" in said and game.do("wait").changes
    assert all(part in game.do("recap").text for part in RECAP)
