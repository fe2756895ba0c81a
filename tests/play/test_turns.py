"""A turn's passages and choices."""

import json
import random
import subprocess
import sys
from dataclasses import asdict

import pytest

from kinfolk import Choice, Passage, Turn
from staging import ROOT, Rehearsal, finish_council, only_with, random_command, run, to_council

QUESTIONS = ("insult", "give", "show", "persuade", "tell", "go in", "take key", "plant", "quti")


@pytest.fixture
def game():
    return Rehearsal.new(seed=1)


def speeches(turn):
    return [passage for passage in turn.passages if passage.kind == "speech"]


def test_the_released_fields_come_first():
    turn = Turn(True, "wait", "Time passes.", ())
    assert (turn.passages, turn.choices, turn.quit) == ((), (), False)


def test_speech_says_who_spoke_and_other_passages_do_not(game):
    turn = game.do("insult marcus")
    (speech,) = speeches(turn)
    assert isinstance(speech, Passage)
    assert (speech.speaker, speech.by, speech.act) == ("marcus", "author", "insulted")
    assert f'Marcus: "{speech.text}"' in turn.text
    assert (turn.passages[-1].kind, turn.passages[-1].speaker) == ("note", None)


@pytest.mark.parametrize(
    ("story", "who", "labels"),
    [(None, "marcus", {"Marcus"}), (ROOT / "tests/release/stories/marrow", "enid", {"Enid", ""})],
    ids=["with beats it is always spoken", "with none it comes to be reported"],
)
def test_having_no_answer_is_a_deflection(story, who, labels):
    game, replies = Rehearsal.new(1, story), []
    for thing in ("zebras", "comets", "tubas", "geysers", "yaks", "lasers", "kayaks", "igloos"):
        game.set(f"room.{who}", game.get("room.player"))
        replies.append(speeches(game.do(f"ask {who} about {thing}"))[0])
    assert {(r.speaker, r.by, r.act) for r in replies} == {(who, "author", "deflect")}
    assert {reply.label for reply in replies} == labels


def test_speeches_have_their_own_ids_along_a_chain(game):
    ids = [speech.id for speech in speeches(game.do("praise marcus. thank marcus. insult marcus"))]
    assert len(set(ids)) == len(ids) >= 3


def test_a_question_offers_its_answers(game):
    turn = only_with(game, "dex", "ines").do("praise")
    assert [choice.label for choice in turn.choices] == ["Dex", "Ines"]
    assert game.do("7").choices == turn.choices
    answered = game.do(turn.choices[1].line)
    assert answered.action == "praise ines"
    assert not set(answered.choices) & set(turn.choices)


@pytest.mark.parametrize(("asking", "action"), [("delete x", "delete x"), ("quti", "quit")])
def test_yes_and_no_are_both_understood(game, asking, action):
    game.do("save x")
    assert game.do(asking).choices == (Choice("Yes", "yes"), Choice("No", "no"))
    other = game.fork()
    yes, no = other.do("yes"), game.do("no")
    assert (yes.understood, yes.action, yes.quit) == (True, action, action == "quit")
    assert (no.understood, no.action, no.quit) == (True, None, False)
    assert "yes" not in [choice.line for choice in no.choices]
    assert "x:" in game.do("saves").text
    assert ("x:" in other.do("saves").text) == (action == "quit")


def test_the_council_offers_its_numbered_moves_and_then_continue(game):
    look = to_council(game).do("look")
    assert len(look.choices) > 2
    for number, choice in enumerate(look.choices, 1):
        assert f"{number}. {choice.label}" in look.text
        assert game.fork().do(choice.line).action == game.fork().do(str(number)).action
    assert game.do("status").choices == look.choices
    assert finish_council(game).do("why").choices == (Choice("Continue", "continue"),)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_every_turn_is_plain_data_and_every_choice_is_understood(seed):
    game, rng, tried = Rehearsal.new(seed=seed), random.Random(seed), 0
    for _ in range(50):
        for line in (random_command(game, rng), rng.choice((*QUESTIONS, "map", "status"))):
            turn = game.do(line)
            assert json.loads(json.dumps(asdict(turn)))["text"] == turn.text and hash(turn)
            assert "\n\n".join(passage.plain for passage in turn.passages) == turn.text
            for choice in turn.choices:
                assert choice.label and game.fork().do(choice.line).understood, (line, choice)
                tried += 1
    assert tried > 20


@pytest.mark.slow
def test_json_has_passages_and_choices_and_stops_at_quit():
    done = run("--json", "--no-model", "--seed", 1, typed="praise marcus\ninsult\nquit\nlook\n")
    praise, insult, leaving = map(json.loads, done.stdout.splitlines())
    speech = {"kind": "speech", "speaker": "marcus", "by": "author", "act": "praised"}
    assert any(speech.items() <= passage.items() for passage in praise["passages"])
    assert insult["choices"] == [{"label": "Marcus", "line": "1"}]
    assert leaving["quit"]


@pytest.mark.slow
def test_a_game_with_no_model_imports_nothing_heavy():
    code = "import sys, kinfolk; kinfolk.Game.new(1).do('look. help. undo'); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    loaded = set(done.stdout.split())
    assert "kinfolk.play.session" in loaded
    assert not loaded & {"jinja2", "httpx", "ollama", "gzip", "regex", "rich", "kinfolk.voice"}
