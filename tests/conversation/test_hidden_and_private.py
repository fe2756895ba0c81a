"""What is suggested after a mystery is solved, and after a guess at a secret."""

import pytest

from fete import fete, play

BEATS = """
conversation:
  alibi:
    asked: ["Where were you last night?"]
    when: chapter == 1
    say: In bed.
    versions: [{when: flag.hungry, hidden: true, say: You know where.}]
  guess: {asked: [You pawned the cup], hidden: true, private: true, say: Say that again.}
"""


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    folder = fete(tmp_path_factory.mktemp("fete"), light=True)
    (folder / "npcs" / "bob").mkdir()
    (folder / "npcs" / "bob" / "talk.yaml").write_text(BEATS)
    return folder


def test_a_hidden_version_is_answered_and_not_suggested(story):
    assert "last night?" in play(story).do("talk to bob").text
    game = play(story, "find bob")
    game.set("flag.hungry", True)
    assert "last night?" not in game.do("talk to bob").text
    assert "You know where" in game.do("Where were you last night?").text


def test_a_guess_with_the_evidence_behind_it_leads_on_to_the_charge(story):
    game = play(story, "talk to bob")
    assert "Have it out" not in game.do("You pawned the cup").text
    game.set("flag.saw_ticket", True)
    assert "1. Have it out with Bob." in game.do("Bob, you pawned the cup").text
    assert "I pawned it" in game.do("1").text
