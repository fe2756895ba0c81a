import json
import re
import shutil

import pytest

from kinfolk import KinfolkError
from kinfolk.checks.loader import bundled_story, inspect_story
from kinfolk.checks.scenery import unexaminable
from kinfolk.rulebook import every_verb
from manor import manor
from staging import ROOT, Rehearsal, edit, run, state

WORLD, NELL = "world/story.yaml", "npcs/nell.yaml"


@pytest.fixture
def story(tmp_path):
    return shutil.copytree(ROOT / "kinfolk" / "starter", tmp_path / "my story")


FAULTS = [
    (WORLD, "    names: [shed]", "    nmaes: [shed]", "Did you mean 'names'?"),
    (WORLD, "exits: {east: jetty}", "exits: {east: jety}", "Did you mean 'jetty'?"),
    (WORLD, "    holds: in", "    name: again", "already given on line"),
    (NELL, "room: jetty,", 'room: "",', "Use hut or jetty."),
    (NELL, "trust: 0.3 ", "trust: lots ", "should be a number"),
    (WORLD, "when: tick >= 30", "when: tick => 30", "is not a condition"),
    (WORLD, '"{thing} has no', '"{thign} has no', "Did you mean 'thing'?"),
    (NELL, "That's not the fare.", "Hello {stranger}.", "Nothing fills the placeholder"),
    (WORLD, "  - verb: ring", "  - verb: rign", "Did you mean 'ring'?"),
    (WORLD, "title: The Last Ferry", "title: Ferry #2", "' #' starts a comment"),
    (NELL, "doing: not casting off,", "doing: sitting, and smoking,", "a comma in braces"),
]
UNREADABLE = [
    (NELL, "name: Nell", "```yaml\nname: Nell", "Remove this ``` line"),
    (NELL, "name: Nell", "name:\xa0Nell", "a no-break space"),
]
DEAD_ENDS = [
    (
        WORLD,
        "  hut:\n",
        "  loft: {name: the loft, text: Dark.}\n  hut:\n",
        "No way leads to the room 'loft'",
    ),
    (
        WORLD,
        "  locker:\n",
        "  oar: {name: an oar, text: Wet.}\n  locker:\n",
        "Nothing brings the thing 'oar'",
    ),
    (
        WORLD,
        "  dawn:\n",
        "  never: {title: Never, text: No.}\n  dawn:\n",
        "Nothing leads to the ending",
    ),
    (
        WORLD,
        "  - when: flag.has_light\n",
        "  - when: flag.has_lihgt\n",
        "nothing sets it. Did you mean 'has_light'?",
    ),
    (
        NELL,
        (
            '  talk:\n    warm: ["You\'re less trouble than most.", "I like it at night. Nobody '
            'waves."]\n    any:'
        ),
        "  talk:\n    civil:",
        "no lines for the mood",
    ),
]


@pytest.mark.parametrize(("file", "old", "new", "mend"), FAULTS + UNREADABLE + DEAD_ENDS)
def test_a_fault_has_its_file_its_line_and_a_mend(story, file, old, new, mend):
    line = edit(story / file, old, new)
    assert any(
        f.startswith(f"{story / file}:{line}: ") and mend in f for f in inspect_story(story).faults
    )


@pytest.mark.slow
def test_every_fault_is_reported_at_once_and_play_refuses_with_the_same_words(story):
    chosen = [fault for fault in FAULTS if fault[1] not in ("    holds: in", "room: jetty,")]
    for file, old, new, _ in chosen:
        edit(story / file, old, new)
    checked, played = run("check", story), run("--story", story, "--no-model")
    assert (checked.returncode, played.returncode) == (1, 2)
    assert checked.stdout.splitlines()[:-1] == played.stderr.splitlines()
    assert [mend for *_, mend in chosen if mend not in played.stderr] == []
    assert checked.stdout.endswith(f"{len(chosen)} faults, no warnings\n")


def test_dead_ends_are_found_beside_the_faults_that_stop_part_of_a_story_being_read(story):
    chosen = [FAULTS[0], FAULTS[4], *DEAD_ENDS[:4]]
    for file, old, new, _ in chosen:
        edit(story / file, old, new)
    faults = inspect_story(story).faults
    assert [sum(mend in fault for fault in faults) for *_, mend in chosen] == [1] * len(chosen)


@pytest.mark.parametrize("key", ["exits", "at", "then", "when", "flags", "lines"])
def test_a_misspelled_key_does_not_make_dead_ends_of_what_it_led_to(story, key):
    for file in (story / WORLD, story / NELL):
        file.write_text(re.sub(rf"\b{key}:", f"{key}x:", file.read_text()))
    faults = inspect_story(story).faults
    assert faults and [f for f in faults if re.search("No way|[Nn]othing|no lines", f)] == []


def test_an_unreadable_file_does_not_bring_a_crowd_of_false_faults(story):
    edit(story / NELL, "pronoun: she", "\tpronoun: she")
    (fault,) = inspect_story(story).faults
    assert "Indent with spaces" in fault


@pytest.mark.slow
def test_a_noun_that_cannot_be_examined_is_only_a_warning(story):
    line = edit(story / WORLD, "text: Twelve planks,", "text: A rusty anchor. Twelve planks,")
    done = run("check", story)
    assert done.returncode == 0 and f":{line}: warning: 'rusty anchor' is described" in done.stdout


@pytest.mark.parametrize(
    "folder", [".", "kinfolk/starter", *(p.relative_to(ROOT) for p in ROOT.glob("examples/*/"))]
)
def test_the_stories_here_have_no_faults_or_warnings(folder):
    found = inspect_story(ROOT / folder)
    assert [*found.faults, *found.source.warnings, *unexaminable(found.story)] == []


def shouted(text):
    return re.sub(
        r"\b(?:jetty|hut|locker|lantern|nell|has_light|across)\b(?=[:.,\]}]|\n| ==)",
        lambda id_: id_[0].upper(),
        text,
    )


SAVINGS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "cp1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "ids in capitals": lambda text: shouted(text).encode(),
}


@pytest.mark.parametrize("way", SAVINGS)
@pytest.mark.slow
def test_however_the_files_are_saved_it_is_the_same_game(story, way):
    edit(story / NELL, "name: Nell", "name: Néll")
    plain = Rehearsal.new(seed=1, story=story)
    for path in [*story.rglob("*.yaml"), *story.rglob("*.play")]:
        saved = SAVINGS[way](path.read_text(encoding="utf-8"))
        path.unlink()
        path.with_name(path.name.upper().replace("YAML", "yml")).write_bytes(saved)
    game = Rehearsal.new(seed=1, story=story)
    for line in ("talk to nell", "w. open locker. take lamp. e. give it to her", "ring bell"):
        assert game.do(line).text.lower() == plain.do(line).text.lower()
    assert state(game).things == state(plain).things and game.get("ending") == "across"
    assert "1 passed" in run("test", story).stdout


def test_other_scripts_and_values_that_yaml_would_change_stay_as_typed(story):
    edit(story / WORLD, "exits: {west: hut}", "exits: {west: hut, east: no}")
    (story / "world" / "more.yml").write_text(
        "rooms: {no: {name: no, text: 12:30, exits: {up: Чердак}}, чердак: {name: чердак, text: "
        "0451}}\n"
        "things: {鍵: {name: 鍵, at: ЧЕРДАК, text: off}}",
        encoding="utf-8",
    )
    text = Rehearsal.new(seed=1, story=story).do("go to no. go to Чердак. x 鍵").text
    assert all(words in text for words in ("No\n\n12:30", "0451", "off"))


@pytest.mark.slow
def test_the_schema_accepts_every_file_here_and_refuses_a_wrong_key():
    import jsonschema
    import yaml

    from kinfolk.story.json_schema import schema_of

    for name, folder in (("world", "world"), ("npc", "npcs"), ("mechanics", "mechanics")):
        validator = jsonschema.Draft202012Validator(schema_of(name))
        for root in (ROOT, ROOT / "kinfolk" / "starter"):
            for path in (root / folder).rglob("*.yaml"):
                data = yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)
                validator.validate(json.loads(json.dumps(data)))
        assert not validator.is_valid({"nmae": "x"})


def test_a_story_with_no_world_is_refused(tmp_path):
    with pytest.raises(KinfolkError, match="is not a story"):
        inspect_story(tmp_path)


@pytest.mark.slow
def test_a_script_pasted_from_a_terminal_with_its_colours_is_the_same_script(story):
    script = story / "tests" / "crossing.play"
    lines = script.read_text().splitlines()
    script.write_text("".join(f"\x1b[32m{line}\x1b[0m\n" for line in lines))
    assert "1 passed" in run("test", script).stdout


@pytest.mark.parametrize(("currency", "shown"), [("£", "£9,000"), ("crowns", "9,000 crowns")])
def test_a_story_has_its_own_money(story_copy, currency, shown):
    (story_copy / "world" / "money.yaml").write_text(f"currency: {currency}", encoding="utf-8")
    said = Rehearsal.new(1, story_copy).do("standing").text
    assert shown in said and "$" not in said


def test_a_faulty_item_does_not_make_its_list_too_short_as_well(story):
    edit(story / NELL, "doing: not casting off,", "")
    (fault,) = inspect_story(story).faults
    assert "'doing' is missing" in fault


def test_a_voter_has_forty_hours_unless_told_otherwise_and_a_chapter_cannot_add_any(tmp_path):
    story = shutil.copytree(ROOT / "examples" / "marrow", tmp_path / "marrow")
    edit(story / "npcs" / "enid.yaml", "starts: {hours: 40}", "starts: {money: 10}")
    assert Rehearsal.new(1, story).get("hours.enid") == 40
    edit(story / "npcs" / "enid.yaml", "starts: {money: 10}", "each_chapter: {hours: -8}")
    (fault,) = inspect_story(story).faults
    assert "hours" in fault


def test_the_reference_names_each_of_the_engines_verbs():
    manual = (ROOT / "docs" / "stories.md").read_text(encoding="utf-8")
    table = manual.split("| Family | Ids |")[1].split("\n\n")[0]
    story = bundled_story()
    in_yaml = {*story.rules.verbs, *story.world.verbs}
    in_yaml |= {chore.commands[0] for chore in story.world.chores.values()}
    assert set(re.findall("`(.+?)`", table)) == set(every_verb(story)) - in_yaml


@pytest.mark.parametrize(
    ("changes", "mend"),
    [
        ({"rooms": {"hall": {"exits": {"down": "celar"}}}}, "Did you mean 'cellar'?"),
        ({"synonyms": {"get": ["nick"]}}, "a word for 'take'"),
        ({"responses": [{"verb": "any", "except": ["walk"], "text": "No."}]}, "a word for 'go'"),
    ],
)
def test_one_slip_is_one_fault_with_the_mend_that_was_meant(tmp_path, changes, mend):
    with pytest.raises(KinfolkError) as refusal:
        manor(tmp_path, **changes)
    (fault,) = str(refusal.value).splitlines()
    assert mend in fault
