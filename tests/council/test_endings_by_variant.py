"""Every ending of Four Keys can be reached, whatever the seed has decided."""

import pytest

from ending_goals import GOALS, assert_reached
from kinfolk import Game
from kinfolk.checks.loader import bundled_story
from kinfolk.playtest.planner import plan

STORY = bundled_story()
SEEDS = (0, 37, 52, 220)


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
