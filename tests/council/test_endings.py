"""Every ending of Four Keys can be reached, and every option carried, by typed commands."""

import pytest

from ending_goals import GOALS, assert_reached, best_plan
from kinfolk.checks.loader import bundled_story, load_story
from kinfolk.playtest.planner import plan

STORY = bundled_story()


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
