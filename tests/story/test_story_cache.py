import os

import pytest

from kinfolk import KinfolkError
from kinfolk.checks import loader
from kinfolk.checks.story_cache import cached_story
from staging import ROOT

MARROW = ROOT / "examples" / "marrow"


@pytest.fixture
def entries(tmp_path, monkeypatch):
    folder = tmp_path / "cache"
    monkeypatch.setattr("kinfolk.checks.story_cache.user_cache_path", lambda *_, **__: folder)
    return folder / "stories"


@pytest.fixture
def story(tmp_path):
    (tmp_path / "story" / "world").mkdir(parents=True)
    write(tmp_path / "story", "First")
    return tmp_path / "story"


def write(folder, title):
    text = f"id: s\ntitle: {title}\nstart: hall\nrooms: {{hall: {{name: the hall, text: Bare.}}}}\n"
    (folder / "world" / "story.yaml").write_text(text)


def content(story):
    return story.world, story.people, story.rules, story.glossary


@pytest.mark.parametrize("folder", [ROOT, MARROW], ids=["Four Keys", "Marrow"])
def test_a_second_launch_reads_no_yaml_and_has_the_same_story(entries, monkeypatch, folder):
    loaded = cached_story(folder)
    monkeypatch.delattr(loader, "load_story")
    cached = cached_story(folder)
    assert content(cached) == content(loaded)
    assert repr(content(cached)) == repr(content(loaded))
    assert [c.model_fields_set for c in cached.chapters] == [
        c.model_fields_set for c in loaded.chapters
    ]


def test_an_edit_is_seen_though_the_file_keeps_its_size_and_time(entries, story):
    file = story / "world" / "story.yaml"
    cached_story(story)
    before = file.stat()
    write(story, "Later")
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert cached_story(story).world.title == "Later"


def test_a_story_with_a_fault_is_refused_every_time(entries, story):
    cached_story(story)
    (story / "world" / "more.yaml").write_text(
        "things: {hat: {name: a hat, at: attic, text: Hat.}}"
    )
    for _ in range(2):
        with pytest.raises(KinfolkError, match="attic"):
            cached_story(story)


@pytest.mark.parametrize(
    "damage", [lambda raw: raw[:100], lambda raw: raw.replace(b"First", b"Fxrst"), lambda raw: b""]
)
def test_a_damaged_entry_is_made_again(entries, story, damage):
    cached_story(story)
    (entry,) = entries.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert cached_story(story).world.title == "First"
    assert b"First" in entry.read_bytes()


def test_a_cache_that_cannot_be_written_stops_nothing(entries, story):
    entries.parent.write_text("a file, where the folder should be")
    assert cached_story(story).world.title == "First"


def test_old_entries_are_cleared_away(entries, story):
    entries.mkdir(parents=True)
    for number in range(30):
        (entries / str(number)).touch()
        os.utime(entries / str(number), (number, number))
    cached_story(story)
    left = {entry.name for entry in entries.iterdir()}
    assert len(left) == 12 and "29" in left and "0" not in left
