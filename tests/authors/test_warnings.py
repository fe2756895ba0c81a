"""What `check` says of the mistakes that a writer makes in one small story."""

import re

import pytest

from kinfolk.checks.doubts import warnings_of
from kinfolk.checks.loader import inspect_story
from staging import ROOT, edit, run, story_from

WORLD = """
id: mill
title: The Mill
start: yard
clock: {opens: "21:00", minutes: 10, rolls_over: false}
score: 3
variables:
  wheel: [still, turning]
  sacks: {range: [0, 2]}
rooms:
  yard:
    name: the yard
    text: Mud, and a chest.
    exits: {north: loft, down: pit}
  loft:
    name: the loft
    text: Dusty. There is a lever.
    exits: {south: yard}
  pit:
    name: the pit
    dark: true
    text: Damp.
    exits: {up: yard}
things:
  chest: {name: the chest, at: yard, fixed: Heavy., holds: in, state: locked,
    key: key, text: Oak.}
  key: {name: a key, at: loft, text: Small.}
  lamp: {name: a lamp, at: chest, light: flag.lit, text: Brass.}
  lever: {name: the lever, at: loft, fixed: It is bolted., text: Long.}
  ring: {name: a ring, at: pit, text: Gold.}
verbs:
  kindle: {commands: ["kindle {thing}", "light {thing}"], help: Light it.}
  pray: {commands: [pray], help: Pray.}
responses:
  - {verb: kindle, noun: lamp, when: flag.wheel == turning, then: {flags: {lit: true}}}
  - {verb: kindle, noun: lamp, text: It will not catch.}
  - {verb: pull, noun: lever, room: loft, once: true,
    then: {flags: {wheel: turning}, timers: {flood: 9}}}
  - {verb: take, noun: ring, after: true, once: true, then: {score: 3}}
  - {verb: pray, then: {add: {sacks: 1}}}
timers:
  flood: {then: {flags: {wheel: still}}}
scenes:
  owl: {when: hour >= 22, text: An owl.}
  amen: {when: flag.sacks >= 2, text: Amen.}
endings:
  rich: {title: Rich, good: true, when: has.ring and room.player == yard, text: Yours.}
  late: {title: Late, when: hour >= 25, text: Too late.}
"""
ANN = """
name: Ann
text: Tall.
schedule:
  - {at: "21:00", room: yard, doing: waiting}
  - {at: "23:00", room: loft, doing: dozing}
"""
STORY, PERSON = "world/story.yaml", "npcs/ann.yaml"


@pytest.fixture
def story(tmp_path):
    return story_from(tmp_path / "mill", WORLD, ann=ANN)


def reports(story):
    found = inspect_story(story)
    return found.faults, warnings_of(found)


def test_a_sound_story_draws_no_word(story):
    assert reports(story) == ([], [])


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        (
            STORY,
            "key, at: loft",
            "key, at: chest",
            "locked inside 'chest'.* no game can end in 'rich'",
        ),
        (STORY, "key: key, ", "", "Give 'chest' a 'key'"),
        (STORY, "room: loft, once", "room: loft, does: {verb: wait}, once", "With 'does'"),
        (STORY, "light: flag.lit, ", "", "Nothing ever lights this room"),
        (STORY, "state: locked", "state: closed", "has a key, but opens without"),
        (STORY, "room: loft, once", "room: loft, when: flag.lit, once", "wait on each other"),
        (STORY, "lamp, at: chest", "lamp, at: pit, hidden: A lamp!", "lies in the dark of 'pit'"),
        (
            STORY,
            "lamp, when: flag.wheel == turning,",
            "lamp, text: Lit.}\n  - {verb: kindle, noun: lamp,",
            "never used",
        ),
        (
            STORY,
            "{flags: {lit: true}}",
            "{flags: {lit: true, smoke: true}}",
            "Nothing reads the flag 'smoke'",
        ),
        (STORY, "    exits: {up: yard}\n", "", "one-way.*'up: yard'"),
        (STORY, "{south: yard}", "{north: yard}", "each north of the other"),
        (STORY, "north: loft,", "north: {to: loft, otherwise: Shut.},", "always open"),
        (STORY, "hour >= 22", "hour >= 26", "the ending 'late' comes first, at 01:00"),
        (STORY, "hour >= 22", "hour >= 10", "so write 22"),
        (STORY, "hour >= 22", "hour == 22.3", "moves 10 minutes at a time"),
        (STORY, "rolls_over: false", "day: 18", "hour runs from 21 to 23.83"),
        (STORY, "hour >= 22", "[hour >= 23, hour < 22]", "cannot hold at once"),
        (
            STORY,
            "flag.sacks >= 2",
            "flag.sacks >= 3",
            r"runs from 0 to 2. Widen its 'range' at .*:9,",
        ),
        (STORY, "add: {sacks: 1}", "flags: {sacks: +1}", "write 'add: {sacks: 1}' there"),
        (STORY, "when: flag.wheel == turning", "when: flag.wheel", "always holds"),
        (STORY, "flood: 9", "flood: 90", "never runs out"),
        (STORY, ", timers: {flood: 9}", "", "Give the timer 'flood' a 'starts'"),
        (STORY, "after: true, once: true", "after: true", "again and again"),
        (STORY, "after: true, once: true", "once: true", "add 'after: true'"),
        (STORY, "score: 3\n", "score: 5\n", "come to 3, not 5"),
        (STORY, "{verb: pray,", "{verb: pray, noun: ring,", "'pray' takes no noun"),
        (STORY, "lever, room: loft", "lever, room: yard", "'lever' is never in yard"),
        (STORY, "{verb: pray,", "{verb: go, noun: loft,", "'go' takes a direction"),
        (STORY, "{verb: pray,", "{verb: take, noun: lever, after: true,", "nothing comes after it"),
        (STORY, "has.ring and room", "not has.ring and room", "holds from the start"),
        (
            STORY,
            "when: hour >= 25",
            "when: [has.ring, has.key, room.player == yard]",
            "so does 'rich'",
        ),
        (STORY, "fixed: It is bolted.", "fixed: true", "'fixed' is prose"),
        (STORY, " There is a lever.", "", "Nothing in 'loft' tells the player of 'lever'"),
        (STORY, "{wheel: turning}, ", "{wheel: still}, ", r"Add 'then: \{flags: \{wheel: turning"),
        (STORY, '"light {thing}"', '"light|pull {thing}"', "Did you mean 'verb: kindle'"),
        (STORY, "{up: yard}", "{down: yard}", "each down of the other"),
        (STORY, "[still, turning]", "[still, turning]\n  sky: red, grey", "put it in"),
        (STORY, "a ring, at", "a ring, names: 'band, hoop', at", "put it in"),
        (STORY, "{lit: true}", "{lit: ture}", "Did you mean 'true'"),
        (STORY, "when: hour >= 22,", "when: !flag.lit ,", "write 'not' and not '!'"),
        (STORY, "a ring, at", "a ring, state: locked, key: key, at", "shuts nothing"),
        (
            PERSON,
            "Tall.",
            "Tall.\nconversation:\n  a:\n    say: Hm.\n    asked: Who?, Why?",
            "put it in",
        ),
        (
            PERSON,
            "Tall.",
            "Tall.\nconversation: {a: {say: Well., replies: {tea: Good.}}}",
            "no 'said'",
        ),
        (STORY, "    dark: true\n", "", "No room is dark"),
        (STORY, "key, at: loft", "key, at: ann", "to ask ann for it"),
        (PERSON, '"23:00"', '"11:00"', 'write "23:00"'),
        (PERSON, '"23:00"', '"03:00"', "03:00 never comes"),
        (PERSON, '"21:00"', '"23:30"', "23:00 always overrules"),
    ],
)
def test_a_mistake_that_can_be_played_with_is_a_warning(story, file, old, new, expected):
    edit(story / file, old, new)
    faults, warnings = reports(story)
    assert not faults
    assert any(re.search(expected, warning) for warning in warnings), warnings


@pytest.mark.parametrize(
    ("old", "new", "suggested"),
    [
        ("text: Damp.", "description: Damp.", "text"),
        ("key, at: loft", "key, location: loft", "at"),
        ("owl: {when:", "owl: {if:", "when"),
        ("then: {flags: {lit", "then: {set: {lit", "flags"),
        ("{wheel: turning}", "{wheel: truning}", "turning"),
        ("wheel == turning", "wheel == turnng", "turning"),
        ("light: flag.lit", "light: lit", "flag.lit"),
        ("key, at: loft", "key, at: The dusty loft", "loft"),
        ("key: key,", "key: chest_key,", "key"),
        ("{verb: kindle, noun: lamp, text", "{verb: light, noun: lamp, text", "kindle"),
    ],
)
def test_a_fault_is_reported_once_on_its_line_with_what_was_meant(story, old, new, suggested):
    line = edit(story / STORY, old, new)
    (fault,), _ = reports(story)
    assert f"story.yaml:{line}: " in fault
    assert re.search(rf"(mean|word for) '{suggested}'|Use {suggested}\.", fault)


@pytest.mark.parametrize(
    ("old", "new", "mend"),
    [
        ("    dark: true", "    dark:true", "Put a space after the colon."),
        ("text: Damp.", "text: {thing} is damp.", "needs quotes."),
        ("    text: Damp.", "    text:\n      It is damp\n      and says: drip", "taken as prose."),
        ("  pit:", "  loft: {dark: true}\n  pit:", "into that, and remove it."),
        ("light: flag.lit", "light: flag.burning", "spell both alike."),
        ("range: [0, 2]", "range: [0-2]", "is written like 'range: [0, 5]'."),
        ("add: {sacks: 1}", "add: {flag.sacks: 1}", "Leave off 'flag.' here."),
        ("add: {sacks: 1}", "add: {sacks: 1}, trust: 0.1", "like 'trust: {PERSON: 0.1}'."),
        ("verb: pull", "verb: put", "Did you mean 'put in' or 'put on'?"),
        ("when: has.ring", "when: wearing.ring", "Did you mean 'worn.ring'?"),
        ("wheel == turning", "wheel == turning or still", "Did you mean 'flag.wheel == still'?"),
        (
            "verbs:",
            "cup: {name: a cup, at: yard, text: Tin.}\nverbs:",
            "under 'things:', indented.",
        ),
        ("  pit:", "  loft: {name: a loft, text: Again.}\n  pit:", "Remove or rename one."),
    ],
)
def test_a_slip_of_form_is_reported_once_on_its_line_with_the_right_form(story, old, new, mend):
    line = edit(story / STORY, old, new)
    (fault,), _ = reports(story)
    assert f"story.yaml:{line}: " in fault and fault.endswith(mend)


def test_a_beat_called_by_its_subject_is_given_its_id(story):
    edit(story / PERSON, "Tall.", "Tall.\nconversation: {grind: {about: corn, say: Slowly.}}")
    edit(story / STORY, "when: hour >= 22", "when: told.ann.corn")
    (fault,), _ = reports(story)
    assert fault.endswith("'told.ann.grind'.")


def test_a_flag_spelt_in_two_ways_is_shown_in_both_places(story):
    set_on = edit(story / STORY, "{flags: {lit: true}}", "{flags: {lamp_lit: true}}")
    (fault,), _ = reports(story)
    assert re.search(rf"Did you mean 'lamp_lit'\? That is at .*story.yaml:{set_on}\.", fault)


@pytest.mark.parametrize(
    ("old", "new", "spaces"),
    [
        ("  loft:", "loft:", 2),
        ("    dark:", "   dark:", 4),
        ("    text: Damp", "      text: Damp", 4),
    ],
)
def test_a_line_that_is_out_of_line_is_named_and_not_the_one_that_trips_on_it(
    story, old, new, spaces
):
    line = edit(story / STORY, old, new)
    (fault,), _ = reports(story)
    assert f"story.yaml:{line}: " in fault and fault.endswith(f"Begin it with {spaces} spaces.")


def test_an_evening_hour_on_a_twelve_hour_clock_is_doubted_in_a_story_with_no_deadline(story):
    edit(story / STORY, "when: hour >= 25", "when: flag.sacks >= 2")
    edit(story / PERSON, '"23:00"', '"11:30"')
    assert any('For tonight, write "23:30", or else "35:30"' in w for w in reports(story)[1])
    edit(story / PERSON, '"11:30"', '"35:30"')
    assert not any("ann.yaml" in line for lines in reports(story) for line in lines)


@pytest.mark.parametrize("key", ["description", "title", "if", "location", "tex", "give"])
def test_a_suggested_key_is_always_one_that_is_accepted(story, key):
    suggested = []
    for old in ("name: a key,", "help: Pray.", "text: Amen.", "score: 3}", "title: Late,"):
        edit(story / STORY, old, new := f"{key}: x, {old}")
        guesses = re.findall(
            r"not a key that belongs here. Did you mean '(\w+)'", str(reports(story)[0])
        )
        edit(story / STORY, new, old)
        suggested += guesses
        for guess in guesses:
            edit(story / STORY, old, new := f"{guess}: x, {old}")
            assert "not a key that belongs" not in str(reports(story)[0])
            edit(story / STORY, new, old)
    assert suggested


def test_a_key_one_level_out_is_sent_to_its_place(story):
    edit(story / STORY, "text: An owl.", "text: An owl., flags: {lit: true}")
    assert "It belongs inside 'then'" in reports(story)[0][0]


def test_a_declared_variable_refuses_what_it_cannot_hold(story):
    edit(story / STORY, "add: {sacks: 1}", "add: {wheel: 1}, flags: {sacks: 7}")
    assert [fault.split(": ", 1)[1][:30] for fault in reports(story)[0]] == [
        "flag.sacks must be from 0 to 2",
        "'wheel' is not a counter. Set ",
    ]


def test_a_way_back_that_is_refused_in_words_is_not_one_way_by_mistake(story):
    edit(story / STORY, "{south: yard}", "{south: {otherwise: The ladder has gone.}, down: pit}")
    edit(story / STORY, "{up: yard}", "{up: yard, north: loft}")
    assert reports(story) == ([], [])


def test_a_warning_leaves_the_story_playable_and_the_status_nought(story):
    edit(story / STORY, "key, at: loft", "key, at: chest")
    result = run("check", story)
    assert result.returncode == 0
    assert "warning: The key 'key' is locked inside" in result.stdout


@pytest.mark.parametrize("name", ["cloak", "marrow", "non_stop"])
def test_the_examples_draw_no_word(name):
    assert reports(ROOT / "examples" / name) == ([], [])


@pytest.mark.parametrize(
    ("more", "mend"),
    [
        ("scenes: {bill: {text: 'You have {sacks}.'}}", "Did you mean {flag.sacks}?"),
        ("scenes: {bill: {text: Pay., then: {flags: {sacks: -1}}}}", "'add: {sacks: -1}'"),
    ],
)
def test_a_variable_used_in_the_wrong_way_is_given_the_right_one(story, more, mend):
    (story / "world" / "more.yaml").write_text(more)
    (fault,), _ = reports(story)
    assert mend in fault
