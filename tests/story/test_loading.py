import re

import pytest

from kinfolk import Game, KinfolkError
from kinfolk.checks.loader import bundled_story
from kinfolk.story.story import FEELINGS
from staging import ROOT, edit, moved


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (
            "world/story.yaml",
            "start: courtyard",
            "start: cortyard",
            "no room 'cortyard'. Did you mean 'courtyard'",
        ),
        ("world/rooms.yaml", "    names: [yard]", "    nmaes: [yard]", "Did you mean 'names'"),
        (
            "world/rooms.yaml",
            "    names: [yard]",
            "    name: twice",
            "'name' is already given on line",
        ),
        ("world/rooms.yaml", "    names: [yard]", "\tnames: [yard]", "not tabs"),
        (
            "world/rooms.yaml",
            "when: crisis",
            "when: crysis",
            "no path 'crysis'. Did you mean 'crisis'",
        ),
        ("world/rooms.yaml", "when: crisis", "when: tick >> 1", "is not a condition"),
        ("world/chores.yaml", "loss: 0.05", "loss: lots", "'loss' should be a number"),
        ("world/chores.yaml", "timers: {fire: 27}", "timers: {fyre: 27}", "no timer 'fyre'"),
        ("npcs/dex/person.yaml", "trust: 0.6", "trust: 6", "less than or equal to 1"),
        ("npcs/dex/person.yaml", 'at: "11:00"', "at: elevenish", "not a time of day"),
        ("npcs/dex/lines.yaml", "    wary:", "    weary:", "no mood 'weary'"),
    ],
)
def test_a_fault_is_reported_with_its_file_and_line(story_copy, file, old, new, message):
    line = edit(story_copy / file, old, new)
    with pytest.raises(KinfolkError, match=message) as raised:
        Game.new(story=story_copy)
    assert str(raised.value).startswith(f"{story_copy / file}:{line}: ")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: " + "[" * 30_000, "nested deeper"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40)),
            "aliases expand",
        ),
        ("a: &a [*a]", "names no anchor"),
        ("# " + "x" * 5_000_000, "limit of 5 MB"),
        ("title: Again", "'title' is already given at"),
        ("- a list", "'key: value' lines"),
        ("a: \x1b", "control character"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_that_is_too_much_or_the_wrong_shape_is_refused(story_copy, text, message):
    (story_copy / "world" / "extra.yaml").write_text(text)
    with pytest.raises(KinfolkError, match=message):
        Game.new(story=story_copy)


def test_a_folder_that_is_no_story_is_named(tmp_path):
    with pytest.raises(KinfolkError, match="is not a story"):
        Game.new(story=tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_story_of_one_room_plays_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "world").mkdir()
    text = "id: x\r\ntitle: X\r\nstart: no\r\nrooms:\r\n  no: {name: the café, text: 0451}\r\n"
    (tmp_path / "world" / "story.yml").write_bytes(text.encode(encoding))
    game = Game.new(story=tmp_path)
    assert game.do("wait. look").text.endswith("Café\n\n0451")
    assert game.get("room.player") == "no"


def test_a_story_overrides_the_rules_key_by_key(story_copy):
    (story_copy / "mechanics" / "mine.yaml").write_text("bands: {high: {decay: 0.1}}")
    game = Game.new(seed=1, story=story_copy)
    assert [moved(game.do("wait"), "marcus", "decay") for _ in range(3)] == [-0.1, -0.1, -0.005]


def test_the_map_has_ten_rooms_none_more_than_three_moves_apart():
    story = bundled_story()
    assert len(story.rooms) == 10
    assert max(len(story.route(a, b)) for a in story.rooms for b in story.rooms) == 3


def test_every_name_of_every_piece_of_scenery_can_be_examined():
    game = Game.new(seed=1)
    for room, scenery in bundled_story().scenery.items():
        game.set("room.player", room)
        for key, item in scenery.items():
            for name in item.names:
                assert game.do(f"examine {name}").action == f"examine {key}", (room, name)


def source():
    return "".join(path.read_text(encoding="utf-8") for path in (ROOT / "kinfolk").rglob("*.py"))


def test_every_phrase_and_kind_of_line_that_the_engine_names_exists():
    rules, code = bundled_story().rules, source()
    phrases = re.findall(r'(?:\.tell\(|\btold\(\s*view,|\.clause\()\s*"(\w+)"', code)
    acts = re.findall(r'\bspeak\(\s*draft,\s*[\w.]+,\s*"(\w+)"', code)
    assert len(phrases) > 50 and len(acts) > 20
    assert set(phrases) <= set(rules.phrases)
    assert set(acts) <= set(rules.acts)
    assert {f"feels_{feeling}" for feeling in FEELINGS} <= set(rules.phrases)
    felt_for_the_player = {name for name, earning in rules.earning.items() if earning.trust}
    assert {f"why_{name}" for name in felt_for_the_player} <= set(rules.phrases)
