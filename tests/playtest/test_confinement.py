"""A script may be a stranger's: what it can and cannot reach."""

import pytest

from kinfolk import Game, KinfolkError
from kinfolk.playtest.runner import run_script, story_of
from kinfolk.playtest.script import read_script
from kinfolk.story.values import parse_value
from kinfolk.voice.speaker import Voice
from staging import Rehearsal, endless, story_from

WORLD = "{id: a, title: A, start: a, rooms: {a: {name: a, text: A.}}}"


@pytest.fixture
def story(tmp_path, monkeypatch):
    """It lies in a folder that is also home, the current folder and the scratch folders' parent."""
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    folder = story_from(tmp_path / "story", WORLD)
    (folder / "tests").mkdir()
    return folder


def play(story, text, voice=None):
    script = story / "tests" / "a.play"
    script.write_text(text, encoding="utf-8")
    return run_script(script, story_of(script), voice)


def export_to(story, path):
    game = Game.new(1, story)
    game.do("wait. wait. save far")
    assert "Exported" in game.do(f"export far {path}").text


@pytest.mark.parametrize("command", ["transcript", "record", "export x"])
@pytest.mark.parametrize("name", ["../out", "~/out", "{}/out", "a/../../out", "{}/story/out"])
def test_nothing_is_written_outside_the_scratch_folder(story, tmp_path, command, name):
    script = f"> save x\n> {command} {name.format(tmp_path)}\noutside this script's scratch\n> wait"
    assert play(story, script) is None
    assert not list(tmp_path.rglob("out*"))


def test_each_script_has_a_fresh_scratch_folder_that_is_removed(story, tmp_path):
    script = """
        > transcript copy.txt
        Writing to copy.txt
        > wait. save x
        > export x x.game
        Exported 'x' to x.game.
        > record again
        in again.play
        > import x.game
        Imported as 'x (2)'
    """
    assert [play(story, script), play(story, script)] == [None, None]
    assert [path.name for path in tmp_path.iterdir()] == ["story"]


@pytest.mark.parametrize(
    ("kept", "name"),
    [("tests/x.game", "x.game"), ("x.game", "../x.game"), ("x.game", "story/x.game")],
)
def test_an_export_that_is_shipped_in_the_story_can_be_imported(story, kept, name):
    export_to(story, story / kept)
    assert play(story, f"> import {name}\n> load far\n? tick == 2") is None


@pytest.mark.parametrize(
    "name", ["x.game", "../x.game", "../../x.game", "~/x.game", "{}/x.game", "link", "up/x.game"]
)
def test_an_export_outside_the_story_cannot(story, tmp_path, name):
    export_to(story, tmp_path / "x.game")
    (story / "tests" / "link").symlink_to(tmp_path / "x.game")
    (story / "tests" / "up").symlink_to(tmp_path)
    assert play(story, f"> import {name.format(tmp_path)}\nmay read nothing outside") is None


@pytest.mark.parametrize("name", ["../../private", "{}/private", "link", "up/private", "../../no"])
def test_nothing_outside_the_story_is_included(story, tmp_path, name):
    (tmp_path / "private").write_text("> look")
    (story / "tests" / "link").symlink_to(tmp_path / "private")
    (story / "tests" / "up").symlink_to(tmp_path)
    with pytest.raises(KinfolkError, match=r"a\.play:1: .* is outside"):
        play(story, f"@include {name.format(tmp_path)}")


def test_anything_in_the_story_is_included_however_the_story_is_reached(story, tmp_path):
    (story / "opening.txt").write_text("> wait")
    assert play(story, "@include ../opening.txt\n? tick == 1") is None
    for name, target, script in (("s", story, "s/tests"), ("t", story / "tests", "t")):
        (tmp_path / name).symlink_to(target)
        path = tmp_path / script / "a.play"
        assert run_script(path, story_of(path)) is None


def test_a_script_that_is_a_link_out_of_its_story_is_not_read(story, tmp_path):
    (tmp_path / "private.play").write_text("> look")
    (story / "tests" / "link.play").symlink_to(tmp_path / "private.play")
    (story / "tests" / "up").symlink_to(tmp_path)
    for script in (story / "tests" / "link.play", story / "tests" / "up" / "private.play"):
        with pytest.raises(KinfolkError, match="a link to a file outside"):
            run_script(script, story_of(script))


def test_a_script_in_no_story_is_kept_to_its_own_folder(tmp_path):
    (tmp_path / "private").write_text("> look")
    (script := tmp_path / "loose" / "a.play").parent.mkdir()
    script.write_text("@include ../private")
    with pytest.raises(KinfolkError, match="is outside"):
        run_script(script, story_of(script))


def test_a_script_cannot_list_fetch_or_change_the_model_for_the_next(story, fake):
    fake.models.append({"name": "other", "size": 1})
    voice = Voice("fake", fake.host)
    assert voice.take_notices(30) == []
    script = """
        > voice
        ! other
        > voice other
        no other can be used
        > voice pull huge
        no other can be used
        > voice off
        > voice on
        fake speaks
        > voice off
        as written
    """
    assert play(story, script, voice) is None
    assert (voice.model.name, len(fake.models)) == ("fake", 2)
    voice.close()


@pytest.mark.parametrize("command", ["transcript", "record", "export x", "import"])
def test_a_session_has_no_files_unless_its_host_grants_them(tmp_path, command):
    game = endless()
    game.do("save x")
    for copy in (game, game.fork()):
        assert "Files cannot be read or written" in copy.do(f"{command} {tmp_path}/out").text
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "value", ["3", "true", "None", "", "'a'", " a", "a # b", 0.1 + 0.2, 1e-9, 2.0, 3, True, None]
)
def test_a_staged_value_is_recorded_as_what_it_was(story, value):
    game = Game.new(1, story)
    game.set("flag.a", value)
    game.do(f"record {story}/a")
    (line,) = [n for n in (story / "a.play").read_text().splitlines() if n.startswith("@set")]
    read = parse_value(line.removeprefix("@set flag.a "))
    assert (type(read), read) == (type(value), value)
    assert run_script(story / "a.play", story_of(story / "a.play")) is None


@pytest.mark.parametrize("value", ["a\n> transcript x", "a\u2028b", "a  b"])
def test_a_value_that_no_line_can_hold_is_left_out_with_a_comment(story, value):
    game = Game.new(1, story)
    game.set("flag.a", value)
    assert "was left out" in game.do(f"record {story}/a").text
    assert f"@set 'flag.a' {value!r}" in (story / "a.play").read_text()
    assert [line.kind for line in read_script(story / "a.play")] == ["seed", "holds", "holds"]


def test_an_action_with_line_breaks_is_recorded_as_one_command(story):
    game = Rehearsal.new(1, story)
    game.do("wait")
    game.session.timeline.head.action = "wait\n@include x\r\n? tick == 9"
    game.do(f"record {story}/a")
    assert (story / "a.play").read_text().splitlines()[1] == "> wait @include x ? tick == 9"
