"""An author's first afternoon."""

import re
import shlex
import subprocess
import sys

import pytest

from kinfolk import Game
from kinfolk.checks.loader import bundled_story
from staging import ROOT, edit, run


@pytest.fixture
def story(tmp_path):
    assert run("new", tmp_path / "My Tale").returncode == 0
    return tmp_path / "My Tale"


@pytest.mark.slow
def test_a_new_story_is_sound_and_pytest_plays_its_scripts_unasked(story):
    assert run("check", cwd=story).stdout == "no faults, no warnings\n"
    assert "id: my_tale" in (story / "world" / "story.yaml").read_text()
    assert (story / "schema" / "world.json").is_file()
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q"], cwd=story, capture_output=True, text=True
    )
    assert "1 passed" in done.stdout


def test_new_writes_over_nothing(story):
    done = run("new", story)
    assert done.returncode == 2 and "is not empty" in done.stderr


@pytest.mark.slow
def test_a_recording_passes_and_fails_once_the_story_has_changed(story):
    game = Game.new(seed=5, story=story)
    game.set("trust.nell", -0.05)
    game.do("nell, you're a marvel")
    game.do("w. z. undo. open locker. take all. e. give lamp to nell. ring bell")
    assert "Recorded 7 turns" in game.do(f"record {story / 'tests' / 'mine'}").text
    assert "? ending == across" in (story / "tests" / "mine.play").read_text()
    assert "2 passed" in run("test", story).stdout
    (story / "mechanics").mkdir()
    (story / "mechanics" / "a.yaml").write_text("bands: {negative: {decay: 0.2}}")
    assert "FAIL" in run("test", story / "tests" / "mine.play").stdout


@pytest.mark.slow
def test_the_tutorial_works_as_written(tmp_path):
    """A block is a command, or goes into the file that its first line names."""
    blocks = re.findall(
        r"```(\w+)\n(.*?)```", (ROOT / "docs" / "tutorial.md").read_text("utf-8"), re.DOTALL
    )
    done = None
    for kind, text in blocks:
        if kind == "sh":
            for command in text.splitlines():
                done = run(*shlex.split(command)[1:], cwd=tmp_path)
        elif kind == "edit":
            name, old, new = text.splitlines()
            edit(tmp_path / name.removeprefix("# "), old, new)
        elif kind == "output":
            assert " ".join(text.split()) in " ".join(done.stdout.replace("\\", "/").split())
        else:
            file = tmp_path / text.partition("\n")[0].removeprefix("# ")
            file.parent.mkdir(exist_ok=True)
            file.write_text(text, encoding="utf-8")
    assert done.returncode == 0 and len(blocks) > 8


def test_the_package_names_no_character_room_or_chapter_of_four_keys():
    story = bundled_story()
    names = [*story.people, *story.rooms, "odile", "laszlo", "tibor", "varga", "caretaker"]
    named = re.compile(rf"\b(?:{'|'.join(names)})\b", re.IGNORECASE)
    titles = [chapter.title for chapter in story.chapters]
    files = [
        path
        for kind in ("py", "yaml", "html", "play")
        for path in (ROOT / "kinfolk").rglob(f"*.{kind}")
    ]
    for path in [*files, *(ROOT / "mechanics").iterdir()]:
        text = path.read_text(encoding="utf-8")
        assert named.findall(text) + [title for title in titles if title in text] == [], path
