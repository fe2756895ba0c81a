import subprocess
import sys

import pytest

from kinfolk.checks.loader import bundled_story
from kinfolk.parser.nouns import Scope
from kinfolk.parser.speech_acts import hear
from kinfolk.text.spelling import respelled, respellings
from kinfolk.text.stems import stem
from kinfolk.text.words import plain_words, words_in
from staging import ROOT


@pytest.mark.parametrize(
    ("text", "command", "speech"),
    [
        ("Don’t take the Baker's hat", "dont take baker hat", "do not take the baker hat"),
        ("O'Brien's cafe\u0301", "o brien cafe", "o brien café"),
        ("we'll see, it's 'fine'", "well see it fine", "we will see it is fine"),
        ("I shouldn't've", "i shouldntve", "i should not have"),
        ("किताब_घर।", "किताब घर", "किताब घर"),
        ("mums and secrets", "mums and secrets", "mums and secrets"),
    ],
)
def test_commands_and_speech_are_cut_into_the_same_words(text, command, speech):
    assert (words_in(text), plain_words(text)) == (tuple(command.split()), speech.split())


@pytest.mark.parametrize("forms", ["meet meeting meetings", "run running", "story stories"])
def test_the_forms_of_a_word_share_a_stem(forms):
    assert len({stem(word) for word in forms.split()}) == 1


@pytest.mark.slow
def test_a_launch_does_not_wait_for_the_stemmer():
    code = "import sys, kinfolk; kinfolk.Game.new(1).do('look'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT).split()
    assert "kinfolk.text.stems" in loaded and "snowballstemmer" not in loaded


def test_only_a_plain_slip_is_mended_unasked_and_never_a_real_word():
    known = ["thanks", "trail"]
    typed = ["thnaks", "thinks", "trial"]
    assert [respelled(word, known, {"trial"}) for word in typed] == ["thanks", "thinks", "trial"]
    assert [words for _, words in respellings("thinks", known, ())] == [("thanks",)]
    assert respellings("trial", known, {"trial"}) == []
    assert respellings("trial", known, {"trial"}, expected=known) == [(6, ("trail",))]


@pytest.mark.parametrize(
    ("said", "act", "topic"),
    [
        ("Mum's the word.", "promise", ""),
        ("your secrets safe with me", "promise", ""),
        ("What is in the will?", "ask", "will"),
        ("What will happen?", "ask", ""),
        ("What are Dex's secrets?", "ask", "dex_secret"),
    ],
)
def test_idioms_and_words_with_two_uses_are_read_by_their_cues(said, act, topic):
    heard = hear(said, bundled_story(), Scope("hall", (), ()), "")
    assert (heard.act, heard.topic) == (act, topic)
