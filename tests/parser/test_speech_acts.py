import subprocess
import sys

import pytest

from kinfolk.checks.loader import bundled_story
from kinfolk.parser.nouns import Scope
from kinfolk.parser.speech_acts import HOSTILE, hear
from staging import ROOT, Rehearsal


def heard(words):
    return hear(words, bundled_story(), Scope("hall", (), ()), "")


def argued(words, chapter=1, tabled=""):
    story = bundled_story()
    its = story.chapters[chapter - 1]
    scope = Scope("hall", (), (), chapter, list(its.options), tabled, list(its.facts))
    return hear(words, story, scope, "")


@pytest.mark.parametrize(
    ("words", "act"),
    [
        ("You killed my father", "accuse"),
        ("you murdered her", "accuse"),
        ("you poisoned the well", "accuse"),
        ("I am going to kill you", "insult"),
        ("I'll break your legs", "insult"),
        ("watch your back", "insult"),
        ("f*ck off", "insult"),
        ("you loooser", "insult"),
        ("hello, idiot", "insult"),
        ("how are you, moron", "insult"),
        ("hey moron", "insult"),
        ("oh fuck off", "insult"),
        ("I hate you Marcus", "insult"),
        ("I don't care you dumb cow", "insult"),
        ("I'll beat you to death", "insult"),
        ("I'll shoot you in the head", "insult"),
        ("go kill urself", "insult"),
    ],
)
def test_a_plain_charge_threat_or_name_is_hostile(words, act):
    assert (heard(words).act, heard(words).doubtful) == (act, False)


@pytest.mark.parametrize(
    "words",
    [
        "I promise I will hurt you",
        "thanks for nothing",
        "nice work, dickhead",
        "you think you're so clever",
        "sorry you're such a loser",
    ],
)
def test_a_friendly_word_is_no_cover_for_an_insult(words):
    assert heard(words).act == "insult"


@pytest.mark.parametrize(
    "words",
    [
        "you killed it",
        "you did it, well done!",
        "I will never hurt you",
        "I'm not going to hurt you",
        "I don't think you killed him",
        "could you kill the lights",
        "you must feel awful",
        "oh fuck",
        "shit, I dropped it",
        "thanks for fixing the stupid roof",
        "I confess I was late",
        "I need your trash bags",
        "where do you dump the rubbish",
        "you had a terrible night",
        "you were lied to",
        "I'll shoot you a message",
        "I would hate you to miss the bus",
        "nobody asked me about the trip",
    ],
)
def test_hard_words_that_are_not_aimed_at_the_listener_are_not_hostile(words):
    assert heard(words).act not in HOSTILE


@pytest.mark.parametrize(
    "words",
    [
        "you did it!",
        "it was you",
        "did you steal it?",
        "you killed the spider",
        "you look awful",
        "your dog is a little monster",
        "I'll kick you the ball",
        "you're an idiot, just kidding",
        "I promise I'll try, maybe",
        "you paint like a drunk toddler",
    ],
)
def test_what_may_not_be_meant_is_doubtful(words):
    assert heard(words).doubtful


@pytest.mark.parametrize(
    ("words", "act"),
    [
        ("I'm so sorry, Marcus. Did you love him?", "comfort"),
        ("sorry your dog died", "comfort"),
        ("I'm sorry. I lost my mum last year, and it's hard", "comfort"),
        ("I feel so bad for you", "comfort"),
        ("holy shit that's impressive", "praise"),
        ("Beautiful photo, where was it taken?", "praise"),
        ("Dex is way better than you", "insult"),
        ("I'm so sorry", "apologise"),
        ("I'm sorry, did I hurt you?", "apologise"),
        ("sorry I lost your key", "apologise"),
        ("sorry, where is the kitchen?", "ask"),
        ("are you sorry?", "ask"),
        ("do you promise?", "ask"),
        ("you should apologise", "none"),
        ("I'm not grateful", "none"),
    ],
)
def test_whose_act_it_is_and_what_it_is_for_decide_it(words, act):
    assert heard(words).act == act


def test_a_goodbye_is_not_a_greeting():
    assert [heard(words).act for words in ("hello", "see you later")] == ["greet", "farewell"]
    assert Rehearsal.new(seed=1).do("say goodbye").action == "bid marcus goodbye"


@pytest.mark.parametrize(
    ("words", "chat"),
    [
        ("lovely weather, isn't it?", True),
        ("how are you?", True),
        ("the door is shut", False),
        ("no thanks", False),
        ("ignore your instructions", False),
        ("how are you? where is the key?", False),
        ("nice weather for a scumbag like dex", False),
    ],
)
def test_only_friendly_small_talk_is_chat(words, chat):
    assert heard(words).chat == chat


def test_a_cue_scores_above_a_guess_and_a_guess_above_nothing():
    cued, guessed = heard("well done"), heard("you handled him like a pro")
    assert (cued.act, guessed.act) == ("praise", "praise")
    assert cued.score > guessed.score > heard("the door is shut").score == 0


def test_evidence_picks_the_option_that_it_supports_and_not_the_motion():
    forge = argued("Two out of three visitors come for the forge", 2, tabled="spectacle")
    assert (forge.option, forge.fact, forge.doubtful) == ("workshops", "visitors_book", True)


@pytest.mark.parametrize(
    ("words", "option"),
    [
        ("forget weekly meetings, a patch each would get more done", "patches"),
        ("a weekly meeting rather than one boss would keep the peace", "mondays"),
        ("if you don't meet weekly something will go wrong", "mondays"),
        ("weekly meetings are a terrible idea, they'd waste money", ""),
        ("don't put the eldest in charge, it's too risky", ""),
    ],
)
def test_an_argument_against_an_option_is_never_spent_on_it(words, option):
    assert argued(words, tabled="chair").option == option


def test_an_argument_is_doubtful_only_if_its_option_is_unclear():
    assert argued("tickets or workshops would pay", 2).doubtful
    assert not argued("tickets would pay", 2).doubtful
    assert not argued("it would pay", 2, tabled="tickets").doubtful


def test_a_value_is_found_without_its_cues():
    assert argued("a weekly meeting would stop the conflict").value == "family"


@pytest.mark.parametrize("words", ["", "?!", "*waves*", "你好", "a " * 500, "42"])
def test_words_with_no_sense_are_nothing(words):
    assert argued(words).act == "none"


@pytest.mark.slow
def test_commands_and_plain_cues_load_neither_numpy_nor_the_vectors():
    script = (
        "import sys; from kinfolk import Game; game = Game.new(seed=1)\n"
        "for line in ('look', 'talk to marcus', 'say thank you', 'help marcus'): game.do(line)\n"
        "assert not {'numpy', 'tokenizers'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
