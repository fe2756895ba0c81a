"""Prewarming, choosing among lines, busy turns, the model's picks, and choosing a model."""

import time
from types import SimpleNamespace

import pytest

from kinfolk import engine
from kinfolk.actions.verb import Action
from kinfolk.llm.paced_model import PacedModel
from kinfolk.state.events import Behaviour, Chose, Speech
from staging import Rehearsal, events, only_with, run, state, to_council


def test_the_likeliest_speaker_is_read_ahead_and_all_speakers_share_an_opening(fake, voiced):
    game = voiced()
    warmed = fake.warmed[-1]
    game.do("praise marcus")
    assert warmed[-1]["content"].startswith("Be Marcus")
    assert fake.prompts[0][:9] == warmed[:9]
    only_with(game, "ines").do("praise ines")
    assert fake.prompts[-1][:9] == warmed[:9]


def test_words_are_read_ahead_as_they_are_typed(fake, voiced):
    session = voiced().session
    session.prewarm("say that is a fine ")
    session.voice.settle(30)
    assert fake.warmed[-1][-1]["content"].endswith('"that is a fine')


def test_a_fast_model_draws_several_and_the_one_that_answers_is_taken(fake, voiced):
    class InTurn(list):
        def __iter__(self):
            return iter([self.pop(0)])

    game = voiced()
    fake.chunks = InTurn(
        ["Thank you kindly.", "Thank you, the leeks are a joy.", "Thank you so much."]
    )
    assert "the leeks are a joy" in game.do("say your leeks are wonderful").text
    assert fake.chunks == []


def test_a_line_that_could_not_come_in_time_is_not_waited_for(fake, voiced, monkeypatch):
    game = voiced()
    monkeypatch.setattr(PacedModel, "per_character", 1.0)
    assert game.do("praise marcus").text == Rehearsal.new(seed=1).do("praise marcus").text
    assert not fake.prompts


def test_a_busy_turn_voices_the_answer_and_passes_over_the_rest_at_its_deadline(
    fake, voiced, monkeypatch
):
    game = to_council(voiced())
    fake.chunks = ["Thank you for not leaving me alone."]
    del fake.prompts[:]
    # Each line that is asked for takes a whole turn's time.
    clock = SimpleNamespace(monotonic=lambda: time.monotonic() - 100 * bool(fake.prompts))
    monkeypatch.setattr("kinfolk.play.turn_voice.time", clock)
    game.do("back dex")
    spoken = [speech for speech in events(game, Speech) if speech.direction]
    assert len(spoken) > 1
    assert [speech.who for speech in spoken if speech.voiced] == ["dex"]


def test_the_model_is_asked_what_was_meant_only_when_cue_words_leave_it_open(fake, voiced):
    fake.answer = lambda fields: {"answer": fields["answer"]["enum"][1]}
    game = voiced()
    assert game.do("say thank you").action == "thank marcus"
    assert not any("Is that" in str(prompt) for prompt in fake.prompts)
    assert game.do("say you put the sun to shame").action == "praise marcus"
    assert [line.kind for line in events(game, Behaviour) if line.who == "player"] == [
        "collaboration"
    ]
    fake.answer = lambda fields: {"answer": "insult"}
    assert game.do("say you put the sun to shame").action == "remark to marcus"


def minded(game):
    game.session.model_minds = True
    return game


def test_with_model_minds_the_pick_is_carried_out_recorded_and_can_be_played_again(fake, voiced):
    fake.answer = lambda fields: {"feel": "tired", "act": "keep quiet"}
    game = minded(voiced())
    game.set("tick", 35)
    before = state(game)
    assert "thinks better of it" in game.do("wait").text
    picks = events(game, Chose)
    assert {(pick.key, pick.feel) for pick in picks} == {("quiet", "tired")}
    story = game.session.story
    made = {(pick.who, pick.occasion): pick for pick in picks}

    def as_recorded(view, dilemma):
        return made.get((dilemma.who, dilemma.occasion))

    assert engine.step(story, before, Action("wait"), as_recorded).state == state(game)
    made = {(pick.who, pick.occasion): pick for pick in picks}

    def as_recorded(view, dilemma):
        return made.get((dilemma.who, dilemma.occasion))

    assert engine.step(story, before, Action("wait")).state != state(game)


def test_with_model_minds_a_cousin_in_front_of_the_player_is_asked(fake, voiced):
    fake.answer = lambda fields: {"act": fields["act"]["enum"][0]}
    game, asked = minded(voiced()), set()
    for _ in range(20):
        only_with(game, "celeste", "dex", "marcus").do("wait")
        asked |= {pick.who for pick in events(game, Chose)}
    assert asked and "marcus" not in asked


@pytest.mark.parametrize("answer", [{"act": "seize the gallery"}, {"act": ["a"]}, [], "no"])
def test_an_invalid_pick_leaves_the_choice_to_the_rules(fake, voiced, answer):
    fake.answer = lambda fields: answer
    assert state(to_council(minded(voiced()))) == state(to_council(Rehearsal.new(seed=1)))


def play(fake, folder, typed):
    return run("--seed", 1, "--host", fake.host, "--saves", folder, typed=typed).stdout


@pytest.mark.slow
def test_voice_shows_switches_and_remembers_the_model(fake, tmp_path):
    fake.models.append({"name": "other", "size": 9_000_000_000})
    said = play(fake, tmp_path, "voice\nvoice nonesuch\nvoice other\n")
    assert "[fake speaks" in said and "other (9.0 GB)" in said and "no model 'nonesuch'" in said
    assert "[other speaks" in play(fake, tmp_path, "voice\nvoice off\n")
    assert "good of you" not in play(fake, tmp_path, "praise marcus\n")


@pytest.mark.slow
def test_with_no_model_installed_one_is_offered_and_pulled_with_its_progress(fake, tmp_path):
    fake.models = []
    said = play(fake, tmp_path, "voice pull\npraise marcus\n")
    assert "50% of 2.0 GB" in said and "[llama3.2:3b speaks" in said and "good of you" in said
    fake.fault = "dies"
    assert "stopped short" in play(fake, tmp_path, "voice pull another\n")


def test_a_game_with_no_model_never_looks_for_one():
    assert "started without a model" in Rehearsal.new(seed=1).do("voice pull").text


@pytest.mark.slow
def test_doctor_names_each_fault_and_its_mend(fake, tmp_path):
    def doctor(saves=tmp_path / "saves"):
        done = run("doctor", "--host", fake.host, "--saves", saves)
        return done.returncode, done.stdout

    status, said = doctor()
    assert (status, said.count("ok ")) == (0, 5)
    assert not (tmp_path / "saves").exists()
    (tmp_path / "file").write_text("")
    fake.models = []
    status, said = doctor(tmp_path / "file")
    assert status == 1 and "ollama pull llama3.2:3b" in said and "--saves" in said
