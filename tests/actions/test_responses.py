"""A story's responses to verbs."""

from staging import Rehearsal, story_from

WORLD = """
id: t
title: T
start: a
rooms:
  a: {name: A, text: Here., exits: {north: b}}
  b: {name: B, text: There., exits: {south: a}}
responses:
"""


def test_using_a_response_in_one_room_leaves_its_twin_in_another(tmp_path):
    responses = """
  - {verb: jump, once: true, room: a, text: The boards creak.}
  - {verb: jump, once: true, room: b, text: The mud splashes.}
"""
    game = Rehearsal.new(1, story_from(tmp_path, WORLD + responses))
    assert "creak" in game.do("jump").text
    assert "creak" not in game.do("jump").text
    assert "splashes" in game.do("north. jump").text
    assert "splashes" not in game.do("jump").text


def test_using_a_response_leaves_the_one_that_comes_after_the_verb(tmp_path):
    responses = """
  - {verb: jump, once: true, text: The boards creak.}
  - {verb: jump, once: true, after: true, text: Dust falls.}
"""
    game = Rehearsal.new(1, story_from(tmp_path, WORLD + responses))
    said = " ".join(game.do("jump").text for _ in range(3))
    assert (said.count("creak"), said.count("Dust falls")) == (1, 1)
