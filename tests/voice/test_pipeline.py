"""Prewarming, second tries, the model's picks, and choosing a model."""

import pytest

from kinfolk import engine
from kinfolk.actions.verb import Action
from kinfolk.llm.paced_model import PacedModel
from kinfolk.state.events import Behaviour, Chose, Speech
from staging import REMARK, Rehearsal, events, only_with, run, state, to_council


def test_all_of_a_prompt_but_the_players_words_is_read_ahead_whoever_speaks(fake, voiced):
    game = voiced()
    warmed = fake.warmed[-1]
    game.do(REMARK)
    only_with(game, "ines").do("ines, the moon is made of cheese")
    assert fake.prompts[0][:-1] == fake.prompts[-1][:-1] == warmed[:-1]


def test_words_are_read_ahead_as_they_are_typed(fake, voiced):
    session = voiced().session
    session.prewarm("say that is a fine ")
    session.voice.settle(30)
    assert fake.warmed[-1][-1]["content"].endswith('"that is a fine')


def test_a_fast_model_has_a_second_try(fake, voiced):
    class InTurn(list):
        def __iter__(self):
            return iter([self.pop(0)])

    game = voiced()
    fake.chunks = InTurn(["the trapdoor", "the leeks"])
    assert "the leeks" in game.do(REMARK).text


def test_a_line_that_could_not_come_in_time_is_not_waited_for(fake, voiced, monkeypatch):
    game = voiced()
    monkeypatch.setattr(PacedModel, "per_character", 1.0)
    assert game.do(REMARK).text == Rehearsal.new(seed=1).do(REMARK).text
    assert not fake.prompts


def test_in_council_the_reply_to_the_players_words_is_voiced(fake, voiced):
    game = to_council(voiced())
    fake.chunks = ["the roof"]
    game.do("dex, taking turns would be fairest, and the roof would get mended")
    assert [speech.who for speech in events(game, Speech) if speech.voiced] == ["dex"]


def test_the_model_is_asked_what_was_meant_only_when_cue_words_leave_it_open(fake, voiced):
    fake.answer = lambda fields: {"answer": fields["answer"]["enum"][1]}
    game = voiced()
    assert game.do("say thank you").action == "thank marcus"
    assert not any("Is that" in str(prompt) for prompt in fake.questions)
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
    assert "about the leeks" not in play(fake, tmp_path, f"{REMARK}\n")


@pytest.mark.slow
def test_with_no_model_installed_one_is_offered_and_pulled_with_its_progress(fake, tmp_path):
    fake.models = []
    said = play(fake, tmp_path, f"voice pull\n{REMARK}\n")
    assert "50% of 2.0 GB" in said and "[llama3.2:3b speaks" in said and "about the leeks" in said
    fake.fault = "dies"
    assert "stopped short" in play(fake, tmp_path, "voice pull another\n")


def test_a_game_with_no_model_never_looks_for_one():
    assert "started without a model" in Rehearsal.new(seed=1).do("voice pull").text


@pytest.mark.slow
def test_doctor_names_each_fault_and_its_mend(fake, tmp_path):
    def doctor(saves=tmp_path / "saves"):
        done = run("doctor", "--host", fake.host, "--saves", saves)
        return done.returncode, done.stdout

    fake.chunks = ["the circus"]
    status, said = doctor()
    assert (status, said.count("ok ")) == (0, 5)
    assert not (tmp_path / "saves").exists()
    (tmp_path / "file").write_text("")
    fake.models = []
    status, said = doctor(tmp_path / "file")
    assert status == 1 and "ollama pull llama3.2:3b" in said and "--saves" in said
