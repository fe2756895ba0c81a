"""Ways of setting a scene, shared by the tests."""

import io
import random
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import replace
from functools import cache
from pathlib import Path
from textwrap import dedent
from types import SimpleNamespace
from unittest.mock import patch

from kinfolk import Game
from kinfolk.checks.loader import bundled_story
from kinfolk.cli.main import main
from kinfolk.play.session import Session
from kinfolk.saves.timeline import Timeline
from kinfolk.state.draft import Draft

ROOT = Path(__file__).parent.parent
WITHOUT_BEATS = ROOT / "tests" / "release" / "stories" / "four_keys"
PEOPLE = ("bezalel", "celeste", "dex", "felix", "ines", "marcus")
COUSINS = ("celeste", "felix", "ines", "dex")
REMARK = "say the leeks would frighten a horse"
"""Words that Marcus has no beat for, and takes up if there is a model."""
REMARKS = (
    "the leeks would frighten a horse",
    "the moon is made of cheese",
    "is the Pope coming?",
    "have you met the Queen?",
    "is Paris nice?",
    "you are a useless idiot about turnips",
    "where are the diamonds?",
    "I can't stop crying over the photographs",
    "who won the cup?",
    "do you own a trombone?",
)
"""Enough for even a tiny model to find the topic of one."""
LAUNCH = (sys.executable, str(ROOT / "game.py"))


class Rehearsal(Game):
    """A game that keeps hold of the session it is given, so that a test can look behind it."""

    def __init__(self, session):
        super().__init__(session)
        self.session = session


@cache
def endless_story():
    """Four Keys with nothing to bring it to an end, and nothing to break in on a test."""
    whole = bundled_story()
    things = {n: thing.model_copy(update={"or_hidden": {}}) for n, thing in whole.things.items()}
    pieces = {n: piece.model_copy(update={"when": ()}) for n, piece in whole.set_pieces.items()}
    changes = {"endings": {}, "things": things, "set_pieces": pieces}
    story = replace(whole, world=whole.world.model_copy(update=changes))
    vars(story).update(facts=story.facts, questions=story.questions, chapters=())
    return story


def endless(seed=1):
    session = Session(endless_story(), Timeline())
    session.begin(seed)
    session.view.state.variants.clear()  # So every seed has the first of each secret.
    return Rehearsal(session)


def state(game):
    return game.session.timeline.head.state


def events(game, kind):
    return [event for event in game.session.timeline.head.events if isinstance(event, kind)]


def draft_of(game):
    return Draft(game.session.story, state(game))


def only_with(game, *company):
    """For the next tick, these people are with the player and the rest are far away."""
    here = game.get("room.player")
    away = "storeroom" if here != "storeroom" else "square"
    for who in PEOPLE:
        game.set(f"room.{who}", here if who in company else away)
    return game


def alone_with(who, trust=None, seed=1):
    game = only_with(endless(seed), who)
    if trust is not None:
        game.set(f"trust.{who}", trust)
    return game


def tete_a_tete(game, who, command):
    return only_with(game, who).do(command)


def moved(turn, who, cause=None, toward="player"):
    return sum(
        change.delta
        for change in turn.changes
        if (change.who, change.toward) == (who, toward) and cause in (None, change.cause)
    )


def random_command(game, rng):
    """Each verb is as likely as any other, however many uses it has."""
    by_verb = {}
    for command in game.actions():
        by_verb.setdefault(command.split()[0], []).append(command)
    if not state(game).staging:
        by_verb["chore"] = ["tend fire", "plant", "write rule lunch"]
    return rng.choice(rng.choice(list(by_verb.values())))


def random_commands(seed, count):
    game, rng, commands = Rehearsal.new(seed=seed), random.Random(seed), []
    for _ in range(count):
        commands.append(random_command(game, rng))
        game.do(commands[-1])
    return commands


def run(*arguments, typed="", **options):
    command = [*LAUNCH, *map(str, arguments)]
    return subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", timeout=120, **options
    )


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


def story_from(folder, world, **people):
    """A story of one file, and a file for each character."""
    (folder / "world").mkdir(parents=True)
    (folder / "npcs").mkdir()
    (folder / "world" / "story.yaml").write_text(dedent(world), encoding="utf-8")
    for who, text in people.items():
        (folder / "npcs" / f"{who}.yaml").write_text(dedent(text), encoding="utf-8")
    return folder


def in_chapter(number, seed=1, story=None):
    """The morning of a chapter, after councils at which the player kept quiet."""
    game = Rehearsal.new(seed, story)
    while game.get("chapter") < number:
        finish_council(to_council(game)).do("continue")
    return sit_out(game)


def sit_out(game):
    """Keeps silent through any set piece that is on."""
    while state(game).staging:
        game.do("wait")
    return game


def to_council(game):
    sit_out(game).set("tick", game.session.view.dusk - 1)
    game.do("wait")
    assert game.get("phase") == "council"
    return game


def finish_council(game):
    while game.get("phase") == "council":
        game.do("wait")
    return sit_out(game)


def run_main(*words, typed=""):
    """The command line in this process, which is quicker than a launch."""
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err), patch("sys.stdin", io.StringIO(typed)):
        status = main([str(word) for word in words])
    return SimpleNamespace(returncode=status, stdout=out.getvalue(), stderr=err.getvalue())
