"""The registry of variables, and what the state may and may not hold."""

import re
import shutil
from dataclasses import fields, is_dataclass

import pytest
import yaml

from kinfolk.checks.loader import bundled_story
from kinfolk.playtest.bot_games import play_game
from kinfolk.state.id_kinds import WORD
from kinfolk.state.paths import families, find_path
from kinfolk.state.state import VARIABLES
from kinfolk.state.variables import every_key, missing
from staging import ROOT, Rehearsal, finish_council, state, to_council


@pytest.fixture(scope="module")
def commands():
    return play_game(bundled_story(), "diplomat", 3).commands


def states_of(commands, story=None):
    game = Rehearsal.new(3, story)
    return [state(game) for command in commands if game.do(command).understood]


@pytest.fixture(scope="module")
def states(commands):
    return states_of(commands)


@pytest.mark.slow
def test_every_key_is_made_of_its_declared_ids_and_every_value_can_be_hashed(states):
    story, used = bundled_story(), set()
    for now in states[::5]:
        for name, variable in VARIABLES.items():
            section = getattr(now, name)
            hash(tuple(section.items()) if variable.scope else section)
            for key in section if variable.scope else ():
                used.add(name)
                ids = key.split(".")
                # Only an open id at the end of a key may have dots of its own.
                spare = len(ids) - len(variable.scope)
                assert spare == 0 or (spare > 0 and variable.scope[-1] is WORD), (name, key)
                assert not missing(story, variable.scope, ids), (name, key)
    assert len(used) > 45


def texts_in(value):
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple):
        yield from (text for item in value for text in texts_in(item))


@pytest.mark.slow
def test_the_state_holds_no_prose(states):
    """Townsfolk have only their names for ids, and a role of a word or two."""
    spaced = {text for now in states[::5] for text in texts_in(now) if " " in text}
    townsfolk = {text for now in states for text in texts_in(now.newspaper.get("warmest"))}
    townsfolk |= {text for now in states for text in texts_in(now.newspaper.get("coldest"))}
    assert spaced - set(states[-1].residents) - townsfolk == set()
    assert max(len(text.split()) for text in townsfolk) <= 4


def reworded(text):
    """Nothing is left of it but its blanks, each twice, among names and words that score."""
    if isinstance(text, list):
        return [reworded(line) for line in text]
    blanks = re.findall(r"\{\w+\}", text) * 2
    return " ".join(("Dex had a profit", *reversed(blanks), "and Dex, growth."))


@pytest.mark.slow
def test_rewording_every_stock_phrase_and_every_record_gives_the_same_states(
    commands, states, tmp_path
):
    for part in ("world", "npcs"):
        shutil.copytree(ROOT / part, tmp_path / part)
    for chapter in (tmp_path / "world" / "chapters").rglob("*.yaml"):
        text = chapter.read_text(encoding="utf-8")
        text = re.sub(r"(?m)^( +record:) .*", r"\1 Felix made a profit, said Felix.", text)
        chapter.write_text(text, encoding="utf-8")
    rules = bundled_story().rules
    words = {
        "phrases": {key: reworded([*lines]) for key, lines in rules.phrases.items()},
        "deeds": {kind: {"told": reworded(deed.told)} for kind, deed in rules.deeds.items()},
        "acts": {
            name: {"lines": [re.match(r"(\(.*\))?", line)[0] + reworded("") for line in act.lines]}
            for name, act in rules.acts.items()
        },
    }
    (tmp_path / "mechanics").mkdir()
    (tmp_path / "mechanics" / "words.yaml").write_text(yaml.safe_dump(words))
    assert "Dex had a profit" in Rehearsal.new(3, tmp_path).do("drop letter").text
    assert states[-1].clock.ending and states_of(commands, tmp_path) == states


def test_what_lasts_a_chapter_is_reset_and_the_rest_is_kept():
    game = Rehearsal.new(seed=1)
    game.do("help marcus. find ines. sound out ines")
    before = state(finish_council(to_council(game)))
    game.do("continue")
    assert before.sounded and before.mentions and before.conduct
    for name, variable in VARIABLES.items():
        if variable.lasts == "chapter":
            assert not getattr(state(game), name), name
    assert (state(game).understood, state(game).helped) == (before.understood, before.helped)


def test_each_path_that_can_be_set_reads_back_what_was_set():
    story, set_ = bundled_story(), set()
    for head, family in families(story):
        for ids in list(every_key(story, family.scope))[:1] * bool(family.write):
            text, game = ".".join((head, *ids)), Rehearsal.new(seed=1)
            domain = find_path(story, text).domain
            others = [choice for choice in domain.choices or () if choice != game.get(text)]
            value = others[0] if others else 2 if domain.span[1] > 1 else 0.25
            game.set(text, value)
            assert game.get(text) == value, text
            set_.add(head)
    assert {"fund", "hours", "debt", "knows", "town", "timer", "at", "has", "work"} <= set_


def test_the_manual_lists_every_path():
    manual = (ROOT / "docs" / "stories.md").read_text(encoding="utf-8")
    table = manual.split("| Path | Value |")[1].split("\n\n")[0]
    assert set(re.findall(r"`(\w+)", table)) >= dict(families(bundled_story())).keys()
