"""What a story switches off leaves no trace, and random play breaks no rule of the world."""

import random
import re

import pytest

from kinfolk.checks.loader import inspect_story
from kinfolk.story.pieces import texts
from kinfolk.story.schema.switches import Uses
from manor import any_line, manor, written

DAYS = r"\b[Dd]ay \d|tomorrow"
TRACES = {
    "trust": r"[Tt]rust|'make amends|'why [A-Z]",
    "decay": "slipping|fades",
    "neglect": "neglected|left alone",
    "crisis": r"[Cc]risis\.",
    "autonomy": "'mediate|'back |at odds|murmurs",
    "stock_talk": "two minds|and I get on",
    "courtesies": "'(praise|thank|comfort|insult|apologise)",
    "confronting": "'confront|confront (him|her|them)",
    "favours": "'promise|with a hand",
    "gossip": "'tell",
    "requests": "aside first|come clean'",
    "clock": rf"\d\d:\d\d|\d hour|{DAYS}",
    "hints": "'hint",
}


def play_at_random(game, traces, seed, lines=120):
    rng, people = random.Random(seed), list(game.session.story.people)
    for _ in range(lines):
        if people and rng.random() < 0.05:
            game.set(f"trust.{rng.choice(people)}", rng.choice((-0.6, 0.9)))
        line = any_line(game, rng)
        text = re.sub(r"There is no '\w+' in this story", "", game.do(line).text)
        assert not re.search(traces, text), (line, text)
        assert game.get("worn.ring"), line
        assert "vault" not in game.session.view.state.rooms.values(), line


@pytest.mark.parametrize("switch", Uses.model_fields)
def test_a_switch_that_is_off_leaves_no_trace(tmp_path, switch):
    play_at_random(manor(tmp_path, uses={switch: False}), TRACES[switch], switch)


@pytest.mark.parametrize("scaffolding", ["full", "light"])
def test_everything_can_be_off_at_once(tmp_path, scaffolding):
    game = manor(tmp_path, uses=dict.fromkeys(TRACES, False), scaffolding=scaffolding)
    play_at_random(game, "|".join(TRACES.values()), scaffolding)


def test_a_story_with_no_people_has_no_trust(tmp_path):
    play_at_random(manor(tmp_path, cast=()), TRACES["trust"], 1)


def test_a_clock_that_never_rolls_over_names_no_day(tmp_path):
    game = manor(tmp_path, clock={"rolls_over": False, "day": 5})
    play_at_random(game, DAYS, 1)
    assert not re.search(DAYS, game.do("save a. saves. timeline").text)


@pytest.mark.parametrize("switch", Uses.model_fields)
def test_no_stock_verb_speaks_of_what_is_off(tmp_path, switch):
    rules = manor(tmp_path, uses={switch: False}).session.story.rules
    assert not re.search(TRACES[switch], " ".join(texts(rules.verbs)))


def test_every_cut_is_of_words_that_the_stock_text_has(tmp_path):
    rules = inspect_story(written(tmp_path)).story.rules
    stock = "\n".join(texts((rules.phrases, rules.verbs, rules.acts)))
    assert rules.without.keys() <= TRACES.keys()
    left = stock
    for cuts in rules.without.values():
        for words, replacement in cuts.items():
            assert words in stock or words in left
            left = left.replace(words, replacement)


@pytest.mark.parametrize(
    ("off", "note"),
    [
        (["favours"], "[You can 'tell' someone about Ann's secret.]"),
        (["gossip"], "[You can 'promise Ann' to keep it quiet.]"),
        (["favours", "gossip"], ""),
    ],
)
def test_a_note_offers_only_what_is_left(tmp_path, off, note):
    game = manor(tmp_path, uses=dict.fromkeys(off, False))
    game.set("has.boots", True)
    game.set("room.bob", "study")
    game.set("trust.ann", 1)
    text = game.do("confront ann").text
    assert "Hush." in text
    assert re.findall(r"\[You can .*?\]", text) == [note] * bool(note)


def test_amends_need_no_apology_in_a_story_that_has_none(tmp_path):
    game = manor(tmp_path, uses={"courtesies": False})
    game.set("trust.bob", -0.3)
    assert "'make amends to bob'" in game.do("journal").text
    game.do("make amends to bob")
    assert game.get("trust.bob") > 0


def test_help_keeps_talking_in_a_story_with_only_visitors(tmp_path):
    parrot = {"name": "Polly", "at": "hall", "text": "Green.", "talk": [{"text": "Awk."}]}
    text = manor(tmp_path, cast=(), things={"parrot": parrot}).do("help all").text
    assert "talk to NAME" in text
    assert "praise" not in text
