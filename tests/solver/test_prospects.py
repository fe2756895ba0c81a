"""Whatever really happens in a game was among its prospects at every earlier point."""

from random import Random
from textwrap import dedent

import pytest

from kinfolk.checks.loader import load_story
from kinfolk.playtest.position import Position
from kinfolk.playtest.random_commands import any_command
from kinfolk.playtest.script import read_script
from kinfolk.plot import formulas
from kinfolk.plot.contents import contents_of
from kinfolk.plot.prospects import Prospects, from_the_start
from kinfolk.solver.moves import moves
from kinfolk.state.view import View
from kinfolk.story.values import written
from staging import ROOT

RELEASED = ROOT / "tests" / "release" / "stories"
SMALL = [
    *(ROOT / "examples" / name for name in ("cloak", "marrow", "non_stop")),
    ROOT / "kinfolk" / "starter",
    *(RELEASED / name for name in ("marrow", "overrides", "starter")),
]
LARGE = [ROOT, RELEASED / "four_keys", RELEASED / "every_key"]


def named(folder):
    return str(folder.relative_to(ROOT))


def truths(story, state):
    """Each test that the story makes, as it comes out, and where everything is."""
    view, conditions = View(story, state), (c for _, c in contents_of(story).conditions)
    texts = {test.text for test in formulas.tests_in(formulas.formula(story, conditions))}
    yield from (formulas.Test(text, bool(view.value(text))) for text in texts)
    paths = [
        *("room.player", "ending", "score", "tabled", "chapter", "day"),
        *(f"{head}.{thing}" for head in ("at", "has") for thing in story.things),
        *(f"state.{thing}" for thing in state.lids),
        *(f"knows.{fact}" for fact in state.known),
        *(f"played.{scene}" for scene in state.scenes),
        *(f"lie.{key}" for key in state.lies),
        *(f"decision.{question}" for question in state.chronicle),
        *(f"flag.{flag}" for flag in state.flags),
    ]
    yield from (formulas.Test(f"{path} == {written(view.value(path))}") for path in paths)


def unforeseen(story, states, every=1):
    later, found = set(), set()
    for at, state in reversed(list(enumerate(states))):
        later.update(truths(story, state))
        if at % every == 0:
            prospects = Prospects(story, state)
            found |= {str(test) for test in later if not prospects.allows(test)}
    return found | {str(test) for test in later if not from_the_start(story).allows(test)}


def random_play(story, seed, turns):
    session, rng = Position.opening(story, seed).session, Random(seed)
    states = [session.view.state]
    while len(states) < turns and not states[-1].clock.ending:
        pointed = rng.random() < 0.7 and moves(session.view, "promising")
        typed = session.grammar.command
        session.do(typed(rng.choice(pointed)) if pointed else any_command(session, rng))
        states.append(session.view.state)
    return states


def scripted_play(story, script):
    """As far as the first line that does not simply play on."""
    lines = read_script(script)
    seed = next((int(line.text) for line in lines if line.kind == "seed"), 0)
    session = Position.opening(story, seed).session
    states = [session.view.state]
    for line in lines:
        is_a_command = line.kind == "command"
        if line.kind == "set" or (
            is_a_command and {"undo", "load", "restart"} & {*line.text.split()}
        ):
            break
        if is_a_command:
            session.do(line.text)
            states.append(session.view.state)
    return states


@pytest.mark.parametrize("folder", SMALL, ids=named)
def test_random_play_brings_nothing_unforeseen(folder):
    story = load_story(folder)
    assert not unforeseen(story, random_play(story, 0, 80), every=4)


@pytest.mark.slow
@pytest.mark.parametrize("folder", SMALL, ids=named)
def test_nor_do_more_games_or_the_story_s_own_scripts(folder):
    story = load_story(folder)
    games = [random_play(story, seed, 150) for seed in (1, 2)]
    games += [scripted_play(story, script) for script in sorted(folder.rglob("*.play"))]
    for states in games:
        assert not unforeseen(story, states, every=3)


@pytest.mark.slow
@pytest.mark.parametrize("folder", LARGE, ids=named)
def test_nor_does_a_large_story(folder):
    story = load_story(folder)
    assert not unforeseen(story, random_play(story, 0, 120), every=40)


def story_of(folder, world, **people):
    (folder / "world").mkdir()
    (folder / "world" / "story.yaml").write_text(f"id: t\ntitle: T\nstart: hall\n{dedent(world)}")
    (folder / "npcs").mkdir()
    for name, text in people.items():
        (folder / "npcs" / f"{name}.yaml").write_text(dedent(text))
    return load_story(folder)


def assert_foreseen(story, commands, ending):
    session = Position.opening(story, 0).session
    states = [session.view.state]
    for command in commands.split(". "):
        session.do(command)
        states.append(session.view.state)
    assert states[-1].clock.ending == ending
    assert not unforeseen(story, states)


def test_what_someone_needs_can_be_given_in_another_room(tmp_path):
    world = """
        rooms:
          hall: {name: the hall, text: Bare., exits: {north: shed}}
          shed: {name: the shed, text: Bare.}
        things:
          bun: {name: a bun, at: player, text: Iced.}
        responses:
          - {verb: go, text: You stay.}
        endings:
          fed: {title: Fed, when: flag.fed, text: Fed.}
    """
    ann = """
        name: Ann
        text: Hungry.
        schedule: [{at: "08:00", room: hall, doing: waiting, firm: true}]
        needs:
          lunch:
            {bring: bun, room: shed, ask: Lunch, task: feed her, did: fed her, text: Gone.,
             thanks: Ta., then: {flags: {fed: true}}}
    """
    assert_foreseen(story_of(tmp_path, world, ann=ann), "give bun to ann", "fed")


def test_a_lamp_that_was_put_in_something_still_gives_light(tmp_path):
    world = """
        rooms:
          hall: {name: the hall, text: Bare., dark: true}
        things:
          lamp: {name: a lamp, at: player, light: true, text: Lit.}
          niche: {name: a niche, at: hall, holds: in, fixed: Stone., text: Deep.}
          gem: {name: a gem, at: hall, text: Red.}
        endings:
          rich: {title: Rich, when: has.gem, text: Rich.}
    """
    assert_foreseen(story_of(tmp_path, world), "put lamp in niche. take gem", "rich")


def test_a_response_that_redirects_can_let_a_refused_verb_through(tmp_path):
    world = """
        rooms:
          hall: {name: the hall, text: Bare.}
        things:
          gem: {name: a gem, at: hall, text: Red.}
        responses:
          - {verb: take, noun: gem, when: tick > 0, does: {verb: take, thing: gem}}
          - {verb: take, text: Hands off.}
        endings:
          rich: {title: Rich, when: has.gem, text: Rich.}
    """
    assert_foreseen(story_of(tmp_path, world), "wait. take gem", "rich")
