"""A question by day only asks, and a beat never stands in the way of an apology that is due."""

import pytest

from committee import chapter, write
from staging import Rehearsal

BEATS = {
    "aunts": {"asked": ["I'm sorry that I left the aunts outside"], "say": "They dried."},
    "rain_today": {"when": "chapter == 1", "asked": ["Will it rain?"], "say": "Not today."},
    "rain_later": {"when": "chapter >= 2", "asked": ["Do you think it will rain?"], "say": "Hard."},
}


@pytest.fixture(scope="module")
def opening(tmp_path_factory):
    beats = {name: beat | {"who": ["ann", "dan"]} for name, beat in BEATS.items()}
    chapters = [chapter("roof", cues=["slate*", "tiles"]), chapter("gate", option="mend")]
    folder = write(tmp_path_factory.mktemp("committee"), chapters, conversation=beats)
    (folder / "npcs" / "dan.yaml").write_text(
        "name: Dan\ntext: No vote.\nschedule: [{at: '08:00', room: hall, doing: sweeping}]\n"
    )
    return Rehearsal.new(1, folder)


@pytest.mark.parametrize(
    "line",
    [
        "does Bob think we should buy the slates?",
        "did you want me to help last week",
        "will you and bob ever be all right",
        "did she know it was you hammering",
        "why did the heron make you cry",
        "how do you get someone to own up to something",
        "will you go on living in the hall",
        "would you get married in the hall",
        "would you leave us if you won the lottery",
    ],
)
def test_a_question_by_day_does_nothing_but_ask(game, line):
    assert game.do(f"ann, {line}").action.startswith("stump ann")
    assert game.get("tick") == 0


@pytest.mark.parametrize(
    ("line", "verb"),
    [
        ("why not go with the slates?", "persuade"),
        ("can I help?", "help"),
        ("do you need a hand?", "help"),
        ("would you leave us, if you don't mind?", "ask ann to leave"),
    ],
)
def test_a_question_that_offers_or_urges_is_still_that(game, line, verb):
    assert game.do(f"ann, {line}").action.startswith(verb)


def test_an_opinion_put_to_someone_with_no_vote_is_only_talk(game):
    assert game.do("dan, I think we should buy the slates").action == "remark to dan"
    assert game.do("ann, I think we should buy the slates").action.startswith("persuade")


def test_a_question_with_a_hard_word_in_it_is_still_an_insult(game):
    assert game.do("ann, why are you such an idiot").action == "insult ann"


def test_a_guess_at_comfort_is_a_remark_to_someone_who_needs_none(game):
    assert game.do("ann, one bad cheque doesnt undo two years of work").action == "remark to ann"


def test_an_apology_is_a_beat_until_there_is_a_hurt_to_mend(game):
    sorry = "ann, I'm sorry that I left the aunts outside"
    assert "They dried." in game.do(sorry).text
    game.do("insult ann")
    hurt = game.get("trust.ann")
    assert game.do(sorry).action == "apologise to ann"
    assert game.get("trust.ann") > hurt


def test_a_later_chapters_beat_does_not_stand_in_the_way_of_todays(game):
    assert "Not today." in game.fork().do("ann, do you think it will rain?").text
    game.set("chapter", 2)
    assert "Hard." in game.do("ann, will it rain?").text


@pytest.mark.parametrize(
    ("line", "about"),
    [
        ("how are you really", "feeling"),
        ("hey ann how are you doing", "feeling"),
        ("whats your price tonight", "vote"),
        ("are you voting for it or not", "vote"),
    ],
)
def test_a_question_that_the_state_can_answer_is_known_in_mid_talk(game, line, about):
    game.do("ann, will it rain?")
    assert game.do(line).action == f"enquire {about} of ann"
