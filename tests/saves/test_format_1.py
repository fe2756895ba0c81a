"""A turn saved in format 1 is upgraded to the state that the same play gives today."""

import gzip
import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from kinfolk.checks.loader import load_story
from kinfolk.saves.format import VERSION
from kinfolk.saves.format_1 import Format1
from kinfolk.saves.timeline import Timeline
from kinfolk.state.state import SECTIONS
from staging import ROOT, Rehearsal, state, story_from

RELEASE = ROOT / "tests" / "release"
STORY = RELEASE / "stories" / "four_keys"
QUOTED = {"decisions", "chronicle", "newspaper", "residents", "seen"}
"""Where format 1 had words that were already put together, and the upgrade keeps them so."""
UNRECORDED = {"thread", "told", "sightings", "grounds", "hardest", "worst_pair"}
"""Format 1 had nothing of the kind, so these start empty."""


def unpacked(name, folder):
    packed = (RELEASE / "saves" / f"{name}.sqlite.gz").read_bytes()
    (folder / "four_keys.sqlite").write_bytes(gzip.decompress(packed))
    return json.loads((RELEASE / "saves" / f"{name}.json").read_text(encoding="utf-8"))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["council", "ended"])
def test_each_upgraded_turn_is_what_playing_it_again_gives(name, tmp_path):
    unpacked(name, tmp_path)
    with closing(Timeline(tmp_path, load_story(STORY))) as timeline:
        first, *turns = timeline.history(timeline.last_played)
    game = Rehearsal.new(first.state.clock.seed, STORY)
    differing = set()
    for turn in turns:
        game.do(turn.action)
        now = state(game)
        differing |= {s for s in SECTIONS if getattr(turn.state, s) != getattr(now, s)}
    assert differing - QUOTED - UNRECORDED == set()
    for question, entry in now.chronicle.items():
        old = turn.state.chronicle[question]
        assert replace(old, motion="", votes=()) == replace(entry, motion="", votes=())
    with Rehearsal.new(0, STORY, saves=tmp_path) as loaded:
        loaded.do("load game 1")
        for line in ("recap", "newspaper", "standing", "why ines", "why marcus", "journal"):
            assert loaded.do(line).text == game.do(line).text


def version_of(folder):
    with closing(sqlite3.connect(folder / "four_keys.sqlite")) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


@pytest.mark.slow
def test_a_file_is_left_as_it_was_until_a_turn_is_added(tmp_path):
    unpacked("day", tmp_path)
    before = (tmp_path / "four_keys.sqlite").read_bytes()
    with closing(Timeline(tmp_path, load_story(STORY))) as timeline:
        timeline.history(timeline.last_played)
    assert (tmp_path / "four_keys.sqlite").read_bytes() == before
    Rehearsal.new(0, STORY, saves=tmp_path).close()
    assert version_of(tmp_path) == VERSION


def test_a_response_that_was_used_once_stays_used(tmp_path):
    world = """
    id: t
    title: T
    start: a
    rooms: {a: {name: A, text: Here.}}
    responses:
      - {verb: jump, once: true, when: tick < 5, text: Hop.}
      - {verb: [sing, wave], once: true, when: [crisis == false, room.player == a], text: La.}
    """
    story = load_story(story_from(tmp_path, world))
    # The keys that the release gave to these two.
    stamps = {"response.2506896872": 0, "response.871102001": 0}
    used = Format1(story).upgrade({"stamps": stamps})["responses"]
    assert set(used) == {key for found in story.responses.values() for key, _ in found}


def test_responses_that_shared_a_key_all_stay_used(tmp_path):
    world = """
    id: t
    title: T
    start: a
    rooms: {a: {name: A, text: Here.}}
    responses:
      - {verb: jump, once: true, when: tick < 5, room: a, text: Hop.}
      - {verb: jump, once: true, when: tick < 5, after: true, text: Ouch.}
    """
    story = load_story(story_from(tmp_path, world))
    used = Format1(story).upgrade({"stamps": {"response.2506896872": 0}})["responses"]
    assert len(used) == 2
    assert set(used) == {key for key, _ in story.responses["jump"]}
