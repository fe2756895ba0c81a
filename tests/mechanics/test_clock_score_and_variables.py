"""The clock, the score and declared variables, and their short forms in an editor."""

import jsonschema

from kinfolk.story.json_schema import schema_of
from manor import PEOPLE, WORLD, manor

NIGHT = {"opens": "23:00", "minutes": 30, "day": 2, "rolls_over": False}


def on_whistling(tmp_path, then, **changes):
    return manor(tmp_path, responses=[{"verb": "recall", "then": then}], **changes)


def test_a_clock_that_never_rolls_over_counts_on_past_midnight(tmp_path):
    posts = [
        {"at": "23:00", "room": "hall", "doing": "yawning"},
        {"at": "00:30", "room": "nowhere"},
    ]
    game = manor(tmp_path, clock=NIGHT, people={"bob": {"schedule": posts}})
    assert "Bob leaves." in game.do("z. z. z. z").text
    assert game.get("hour") == 25
    assert game.do("status").text.startswith("01:00, in the hall.")


def test_status_gives_the_time_at_which_the_story_ended(tmp_path):
    game = on_whistling(tmp_path, {"end": "out"}, endings={"out": {"title": "Out", "text": "So."}})
    game.do("z. whistle")
    assert "08:20" in game.do("status").text


def test_nobody_cools_on_the_first_tick(tmp_path):
    assert "cooled" not in manor(tmp_path).do("wait").text


def test_variables_start_as_declared_and_stop_at_the_ends_of_their_range(tmp_path):
    game = on_whistling(tmp_path, {"add": {"coins": 1}})
    assert game.get("flag.coins == 1 and flag.weather == dry and not flag.open")
    game.do("whistle. whistle")
    assert game.get("flag.coins") == 2


def test_points_are_announced_and_totalled_at_the_end(tmp_path):
    endings = {"out": {"title": "Out", "when": "score >= 2", "text": "So."}}
    game = on_whistling(tmp_path, {"score": 1}, endings=endings)
    assert "goes up by 1" in game.do("whistle").text
    assert game.do("score").text == "You have scored 1 of a possible 3."
    assert "You scored 2 of a possible 3." in game.do("whistle").text


def test_an_editors_schema_takes_the_short_forms():
    world = WORLD | {
        "uses": {"trust": False},
        "clock": NIGHT,
        "synonyms": {"examine": "peer at"},
        "responses": [{"verb": "any", "except": "go", "then": {"leave": "ann", "catch": "a.b"}}],
    }
    jsonschema.validate(world, schema_of("world"))
    for person in (*PEOPLE.values(), {"follows": True}):
        jsonschema.validate(person, schema_of("npc"))
