"""Every ending of Four Keys can be reached, and every option carried, by typed commands."""

import pytest

from ending_goals import GOALS, best_plan
from kinfolk import Game
from kinfolk.checks.loader import bundled_story, load_story
from kinfolk.playtest.planner import plan

STORY = bundled_story()
SEEDS = (0, 37, 52, 220)


def assert_reached(goal, game):
    assert game.get("ending") == goal.ending
    assert {q: game.get(f"decision.{q}") for q in goal.decisions} == goal.decisions
    assert all(game.get(f"secret.{who}") == "confessed" for who in goal.secrets)


def test_there_is_a_goal_for_each_ending():
    assert {goal.ending for goal in GOALS.values()} == set(STORY.world.endings)
    assert sum(ending.good for ending in STORY.world.endings.values()) >= 2


def test_every_option_of_every_question_is_in_some_goal():
    wanted = {decision for goal in GOALS.values() for decision in goal.decisions.items()}
    written = {
        (q.id, name) for chapter in STORY.chapters for q in chapter.questions for name in q.options
    }
    assert written - wanted == set()


def test_the_best_ending_is_reached():
    assert_reached(GOALS["four_keys"], best_plan().game)


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in GOALS if name != "four_keys"])
def test_each_other_goal_is_reached(name):
    assert_reached(GOALS[name], plan(GOALS[name]).game)


@pytest.mark.slow
@pytest.mark.parametrize("whim", [0.25, 0.35])
@pytest.mark.parametrize("name", GOALS)
def test_each_goal_is_reached_when_people_are_less_or_more_wayward(story_copy, name, whim):
    (story_copy / "mechanics" / "minds.yaml").write_text(f"minds: {{whim: {whim}}}")
    assert load_story(story_copy).rules.minds.whim == whim
    assert_reached(GOALS[name], plan(GOALS[name], story=story_copy).game)


def draws(seed):
    """All that the seed decides."""
    game = Game.new(seed)
    paths = [f"variant.{name}" for name in STORY.world.variants]
    paths += [f"at.{name}" for name, thing in STORY.things.items() if thing.or_hidden]
    found = {(path, game.get(path)) for path in paths}
    for number in range(1, len(STORY.chapters) + 1):
        game.set("chapter", number)
        found.add((f"hardest in {number}", game.get("hardest")))
    return found


def test_the_seeds_between_them_have_every_variant():
    written = {(f"variant.{name}", v) for name, each in STORY.world.variants.items() for v in each}
    for name, thing in STORY.things.items():
        written |= {
            (f"at.{name}", room) for room in (thing.at, *thing.or_hidden) if thing.or_hidden
        }
    for number, chapter in enumerate(STORY.chapters, 1):
        written |= {(f"hardest in {number}", who) for who in chapter.hardest}
    assert set().union(*map(draws, SEEDS)) == written


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS[1:])
@pytest.mark.parametrize("name", GOALS)
def test_each_goal_is_reached_under_every_variant(name, seed):
    assert_reached(GOALS[name], plan(GOALS[name], seed).game)
