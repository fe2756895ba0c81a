"""Passing on what the player knows."""

from staging import Rehearsal, story_from

WORLD = """
id: t
title: T
start: a
rooms: {a: {name: A, text: Here.}}
"""
ANN = "{name: Ann, text: Tall., schedule: [{at: '08:00', room: a, doing: sitting}]}"
BOB = """
name: Old Bob
text: Short.
schedule: [{at: '08:00', room: a, doing: sitting}]
secret: {evidence: tick >= 0, fact: took the cup, charge: You did., confession: I did., plea: Hush.}
"""


def test_the_news_that_could_be_told_is_listed_by_name(tmp_path):
    game = Rehearsal.new(1, story_from(tmp_path, WORLD, ann=ANN, old_bob=BOB))
    assert game.do("tell ann about ann").text.endswith("about Old Bob's secret.")
