"""What is suggested after a mystery is solved, and after a guess at a secret."""

import pytest

from fete import fete, play

BEATS = """
conversation:
  socks: {asked: ["Why the odd socks?"], when: chapter == 1, say: It was dark.}
  alibi:
    about: [last_night]
    asked: ["Where were you last night?"]
    when: chapter == 1
    say: In bed.
    versions: [{when: flag.worse, hidden: true, say: You know where.}]
  guess: {asked: [You pawned the cup], hidden: true, private: true, say: Say that again.}
  shed: {asked: ["Whose shed is this?"], say: The parish owns it.}
  my_shed: {asked: ["Have you a hut at home?"], say: Two of them.}
"""


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    folder = fete(tmp_path_factory.mktemp("fete"), light=True)
    (folder / "npcs" / "bob").mkdir()
    (folder / "npcs" / "bob" / "talk.yaml").write_text(BEATS)
    return folder


def suggested(turn):
    return [choice.label for choice in turn.choices]


def test_a_hidden_version_is_answered_and_not_suggested(story):
    assert "Where were you last night?" in suggested(play(story).do("talk to bob"))
    game = play(story, "find bob")
    game.set("flag.worse", True)
    assert "Where were you last night?" not in suggested(game.do("talk to bob"))
    assert "You know where" in game.do("Where were you last night?").text


def test_a_beat_of_the_day_with_no_subject_is_found_only_by_asking(story):
    game = play(story)
    assert "Why the odd socks?" not in suggested(game.do("talk to bob"))
    assert "It was dark" in game.do("why are your socks odd").text


def test_a_guess_with_the_evidence_behind_it_leads_on_to_the_charge(story):
    game = play(story, "talk to bob")
    assert "Have it out with Bob." not in suggested(game.do("You pawned the cup"))
    game.set("flag.saw_ticket", True)
    assert suggested(game.do("Bob, you pawned the cup"))[0] == "Have it out with Bob."
    assert "I pawned it" in game.do("1").text


def test_ids_that_differ_by_a_small_word_are_different_beats(story):
    assert "Two of them" in play(story).do("broach my_shed with bob").text
    assert "The parish" in play(story).do("broach shed with bob").text
