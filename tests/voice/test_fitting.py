"""When the model is called, what it adds to the written line, and `retry`."""

import re
import shutil

import pytest

from kinfolk import KinfolkError
from kinfolk.checks.loader import bundled_story
from kinfolk.narration.passage import Passage
from kinfolk.terminal.plain_screen import wrap
from kinfolk.voice.vocabulary import Vocabulary
from staging import ROOT, Rehearsal, run, state, story_from

WORLD = """
id: mill
title: The Mill
start: yard
rooms: {yard: {name: the yard, text: Mud., scenery: {wheel: It turns.}}}
"""
ANN = """
name: Ann
text: Tall.
schedule: [{at: '08:00', room: yard, doing: waiting}]
lines:
  deflect: [Pass.]
  acknowledge: [(She nods.)]
openings:
  evading:
    any: ["I'll not discuss {topic}."]
    wary: ["You of all people can't ask about {topic}."]
conversation:
  rent:
    asked: ["How much rent do you pay?", "What is your rent?"]
    say: Six pounds a week.
  leaving:
    asked: ["When do you sail for Canada?"]
    say: On Friday.
"""


@pytest.fixture
def story(tmp_path):
    return story_from(tmp_path / "mill", WORLD, ann=ANN)


@pytest.fixture
def game(voiced, story):
    return voiced(story=story)


@pytest.fixture
def ann_says(fake, game):
    def says(words, topic):
        fake.chunks = [f'"{topic}"']
        turn = game.do(f'ann, "{words}"')
        return next(passage.text for passage in turn.passages if passage.label)

    return says


@pytest.mark.parametrize(
    ("words", "topic", "line"),
    [
        ("Is the wheel old?", "the wheel", "I'll not discuss the wheel."),
        ("Will you oil the wheel?", "oiling it", "I'll not discuss oiling it."),
        ("Did you break the wheel?", "breaking the wheel", "Pass."),
        ("How much rent do you pay, ten pounds?", "ten pounds", "Ten pounds? Six pounds a week."),
        ("Is the wheel in the yard, Ann?", "wheel", "Pass."),
        ("Is your knee better?", "my knee", "My knee? Pass."),
        ("Is your knee better?", "your knee", "My knee? Pass."),
        ("Have you met ada Byron?", "byron", "Byron? Pass."),
        ("I can't stop crying.", "crying", "Crying? I'm sorry. That's hard."),
        (
            "How much rent do you pay? Is the wheel old?",
            "the wheel",
            "Never mind the wheel for now. Six pounds a week.",
        ),
    ],
)  # fmt: skip
def test_the_reply_takes_up_what_the_written_line_leaves_out(ann_says, words, topic, line):
    assert ann_says(words, topic) == line


def test_it_is_shaped_by_mood_and_by_what_has_been_said(game, ann_says):
    ann_says("How much rent do you pay?", "the rent")
    again = ann_says("What is your rent?", "my rent")
    assert again == "You've asked me about my rent. Six pounds a week."
    game.set("trust.ann", -0.1)
    assert ann_says("Is the wheel old?", "the wheel").startswith("You of all people can't ask")


@pytest.mark.parametrize(
    "line", ["ann, How much rent do you pay?", "praise ann", "talk to ann", "ann, hello"]
)
def test_a_written_line_that_fits_is_spoken_with_no_request(fake, game, line):
    asked = game.session.voice.model.asked
    updates = game.session.stream(line)
    assert next(update for update in updates if update.speaker).by == "author"
    assert game.session.voice.model.asked == asked


def test_a_gesture_is_kept_beside_the_models_words(fake, game):
    fake.chunks = ["the wheel"]
    text = game.do('ann, "the wheel looks rusty"').text
    assert re.search(r'(?i)the wheel[.?]"\n\nShe nods', text)


def test_a_topic_that_the_pattern_forced_on_the_model_is_not_shown(fake, ann_says):
    fake.strain = 4
    assert ann_says("Is the wheel old?", "the wheel") == "Pass."


def test_the_pattern_allows_the_players_words_and_their_forms_and_no_others():
    pattern = Vocabulary(bundled_story(), "would you ever sell odile's pigeons, xqzt?").pattern
    for topic in ("selling Odile's pigeon", "my selling them", "the pigeons"):
        assert re.fullmatch(pattern, topic)
    for topic in ("the trapdoor", "Tibor", "xqzt", "yes", "selling. I did", ""):
        assert not re.fullmatch(pattern, topic)


@pytest.mark.parametrize(("verdict", "verb"), [("yes", "broach"), ("no", "stump"), ("", "stump")])
def test_the_model_says_whether_a_doubtful_beat_was_meant(fake, voiced, verdict, verb):
    fake.verdict, game, plain = verdict, voiced(), Rehearsal.new(seed=1)
    line = "marcus, have you known her a good while then"
    assert " near " in plain.fork().do(line).action
    action = game.do(line).action
    assert (action.split()[0], " near " in action) == (verb, not verdict)
    plain.do(action)
    assert state(game) == state(plain)


def test_the_journal_keeps_the_written_fact(game, ann_says):
    assert ann_says("How much rent do you pay, ten pounds?", "ten pounds").startswith("Ten")
    journal = game.do("journal ann").text
    assert '"Six pounds a week."' in journal and "Ten" not in journal


def test_retry_draws_the_line_again_and_changes_nothing_else(fake, voiced, story, tmp_path):
    game = voiced(story=story, saves=tmp_path / "saves")
    fake.chunks = ["the wheel"]
    game.do('ann, "Is the old wheel in the yard?"')
    before, fake.chunks = state(game), ["the yard"]
    assert game.do("retry").text == 'Ann: "I\'ll not discuss the yard."'
    assert "discuss the yard." in game.session.timeline.head.text
    assert "discuss the yard." in game.do("replay ann").text
    text = game.do("retry").text
    assert "as written" in text and text.endswith('Ann: "Pass."')
    assert state(game) == before
    game.do("wait")
    assert "no line that the model could say differently" in game.do("retry").text


def test_retry_with_no_model_says_so():
    assert "started without a model" in Rehearsal.new(seed=1).do("retry").text


def test_a_screen_marks_the_models_lines_and_no_others():
    marked = [wrap(Passage("speech", "Hm.", "Ann", "ann", by), 80) for by in ("model", "author")]
    assert marked == ['Ann: "Hm."~', 'Ann: "Hm."']


@pytest.mark.slow
def test_the_vocabulary_is_remembered(fake, tmp_path):
    def play(typed):
        return run("--host", fake.host, "--saves", tmp_path, typed=typed).stdout

    play("voice free\n")
    assert "may reword" in play("voice\nvoice closed\n") and "may reword" not in play("voice\n")


def test_an_opening_with_no_place_for_the_topic_is_a_fault(tmp_path):
    story = story_from(tmp_path, WORLD, ann=ANN.replace("discuss {topic}", "discuss it"))
    with pytest.raises(KinfolkError, match=r"ann.yaml:\d+: An opening needs one \{topic\}"):
        Rehearsal.new(1, story)


@pytest.mark.parametrize(("whom", "is_told"), [("her", True), ("him", False)])
def test_an_answer_about_her_is_not_given_to_a_question_about_him(fake, voiced, whom, is_told):
    fake.verdict, line = "yes", f"marcus, have you known {whom} a good while then"
    assert voiced().do(line).action.startswith("broach were_you_close") == is_told


def test_a_story_with_its_own_copy_of_the_released_voice_rules_still_gets_a_line(
    fake, voiced, story
):
    released = ROOT / "tests" / "release" / "stories" / "every_key" / "mechanics" / "voice.yaml"
    (story / "mechanics").mkdir()
    shutil.copy(released, story / "mechanics")
    fake.chunks = ["the wheel"]
    assert "not discuss the wheel" in voiced(story=story).do('ann, "Is the wheel old?"').text
