"""Files in old encodings, and files that are not what their names say."""

import os
import shutil

import pytest
import yaml

from kinfolk import Game, KinfolkError
from kinfolk.checks.loader import inspect_story
from kinfolk.cli.check import check
from kinfolk.playtest.script import read_script
from kinfolk.simulate.briefs import load_brief
from kinfolk.story import yaml_reader
from staging import ROOT

ROOM = "id: x\ntitle: X\nstart: a\nrooms:\n  a:\n    name: the hall\n    text: {}\n"
posix = pytest.mark.skipif(os.name != "posix", reason="makes links and pipes")


def one_room(folder, raw):
    (folder / "world").mkdir()
    (folder / "world" / "story.yaml").write_bytes(raw)
    return folder


@pytest.fixture
def story(tmp_path):
    return shutil.copytree(ROOT / "kinfolk" / "starter", tmp_path / "story")


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        *(("cp1252", words) for words in ("café", "£5", "it’s naïve", "“CAFÉ”", "Þór")),
        ("cp1251", "Привет, это старый дом."),
        ("cp932", "これは古い家です。誰も住んでいません。"),
        *((name, "Żółw, café") for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
    ],
)
def test_text_is_read_as_typed_and_check_names_what_is_not_unicode(
    tmp_path, capsys, encoding, words
):
    one_room(tmp_path, ROOM.format(words).encode(encoding))
    assert Game.new(story=tmp_path).do("look").text.endswith(words)
    assert check(tmp_path) == 0
    said = capsys.readouterr().out
    named = f"story.yaml:7: warning: not Unicode, so read as {encoding}: '{words[:3]}"
    assert "Unicode" not in said if encoding.startswith("utf") else named in said


@pytest.mark.parametrize(("encoding", "word"), [("cp1252", "à"), ("cp1250", "Żółw")])
def test_where_the_guess_may_be_wrong_check_shows_what_a_player_would_see(tmp_path, encoding, word):
    one_room(tmp_path, ROOM.format(f"{word} la carte").encode(encoding))
    shown = Game.new(story=tmp_path).do("look").text.split()[-3]
    (warning,) = inspect_story(tmp_path).source.warnings
    assert warning.endswith(f"'{shown}'. Save it as UTF-8.")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("words", ["café", "“a”", "Привет, это старый дом."])
@pytest.mark.parametrize("stray", [b"\x92s\n", b"\xe9\n", b"\xe9", b"\x81\r\n"])
@pytest.mark.parametrize(
    "read", [lambda path: Game.new(story=path.parent.parent), read_script, load_brief]
)
def test_a_stray_byte_in_a_story_script_or_brief_is_named(tmp_path, encoding, words, stray, read):
    one_room(tmp_path, ROOM.format(words).encode(encoding) + b"# it" + stray)
    with pytest.raises(KinfolkError, match=r"^[^\n]*story.yaml:8: [^\n]*byte after '# it'[^\n]*$"):
        path = tmp_path / "world" / "story.yaml"
        read(str(path) if read is load_brief else path)


@pytest.mark.parametrize("part", ["world/story.yaml", "npcs/nell.yaml"])
@pytest.mark.parametrize("raw", [bytes(range(256)), "é".encode() + b"\x92", b"#" * 5_000_001])
def test_a_file_that_cannot_be_read_is_the_only_fault(story, part, raw):
    (story / part).write_bytes(raw)
    (fault,) = inspect_story(story).faults
    assert fault.startswith(str(story / part))


@posix
@pytest.mark.parametrize(
    "part", ["world", "world/story.yaml", "npcs", "npcs/nell.yaml", "npcs/bob", "mechanics"]
)
def test_a_link_to_outside_the_story_is_named_and_not_read(story, tmp_path, part):
    outside = tmp_path / "story-private"
    outside.mkdir()
    (outside / "secret.yaml").write_text("password: hunter2")
    if (story / part).exists():
        (story / part).rename(tmp_path / "moved")
    (story / part).symlink_to(outside / "secret.yaml" if "." in part else outside)
    (fault,) = inspect_story(story).faults
    assert fault.startswith(f"{story / part}: is a link to outside the story")


@posix
def test_a_story_may_be_reached_by_a_link_and_hold_links_to_its_own_files(story, tmp_path):
    (story / "npcs" / "nell.yaml").rename(story / "nell.txt")
    (story / "npcs" / "nell.yaml").symlink_to("../nell.txt")
    (tmp_path / "shortcut").symlink_to(story)
    assert "Nell" in Game.new(story=tmp_path / "shortcut").do("look").text


@posix
@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda path: os.mkfifo(path), "not an ordinary file"),
        (lambda path: path.mkdir(), "not an ordinary file"),
        (lambda path: path.symlink_to(os.devnull), "link to outside"),
        (lambda path: path.symlink_to(path), "cannot be read"),
    ],
)
def test_what_only_has_a_yaml_name_is_named_and_not_waited_for(story, make, complaint):
    make(story / "world" / "odd.yaml")
    (fault,) = inspect_story(story).faults
    assert "odd.yaml: " in fault and complaint in fault


@pytest.mark.slow
@pytest.mark.parametrize("loader", [yaml_reader._LOADER, yaml.BaseLoader])
@pytest.mark.parametrize(
    "line", ["b: ring\x07", "b: he said: hi", "\tb: x", "b: *sighs*", 'b: "Hi," he said', "a: 2"]
)
def test_a_fault_has_the_same_line_with_or_without_libyaml(tmp_path, monkeypatch, loader, line):
    monkeypatch.setattr(yaml_reader, "_LOADER", loader)
    one_room(tmp_path, f"a: {'Привет ' * 20}\nc: [1]\n{line}\nd: 1\ne: 1\n".encode())
    assert inspect_story(tmp_path).faults[0].startswith(f"{tmp_path / 'world' / 'story.yaml'}:3: ")
