"""Evidence that comes before the lie, and a beat that does the catching."""

import pytest

from manor import manor

LIE = {"disproved_by": ["boots"], "caught": "So I went out."}


@pytest.mark.parametrize("even_untold", [False, True])
def test_evidence_catches_an_untold_lie_only_if_the_story_says_so(tmp_path, even_untold):
    version = {"say": "In bed.", "lie": LIE | {"even_untold": even_untold}}
    game = manor(
        tmp_path, people={"ann": {"conversation": {"last_night": {"versions": [version]}}}}
    )
    game.set("has.boots", True)
    text = game.do("show boots to ann").text
    assert ("So I went out." in text) == even_untold
    assert "lied to you" not in text
    assert ("Out walking." in game.do("ann, where were you last night?").text) == even_untold


def test_a_beat_can_catch_a_lie(tmp_path):
    seen = {"asked": ["I saw you"], "say": "Oh.", "then": {"catch": "ann.last_night"}}
    game = manor(tmp_path, people={"ann": {"conversation": {"seen": seen}}})
    assert "In bed." in game.do("ann, where were you last night?").text
    assert "So I went out." not in game.do("ann, I saw you").text
    assert game.get("lie.ann.last_night") == "caught"


def test_nobody_is_listed_as_a_topic_for_themselves(tmp_path):
    game = manor(tmp_path, people={"bob": {"topics": {"bob": "That's me."}}})
    assert "ask bob about bob" not in game.actions()


def test_going_on_from_a_caught_lie_brings_the_truth(game):
    game.do("ann, where were you last night?")
    assert "Not all evening" in game.do("show boots to ann").text
    assert "At the mill" in game.fork().do("go on").text and "At the mill" in game.do("1").text
