"""The planner, on stories other than the one that it was written beside."""

import pytest

from kinfolk import Game, KinfolkError
from kinfolk.playtest.goal import Goal
from kinfolk.playtest.planner import OutOfReachError, plan
from staging import ROOT, story_from

MARROW = ROOT / "examples" / "marrow"
FERRY = ROOT / "kinfolk" / "starter"


@pytest.mark.parametrize(
    "goal",
    [
        Goal("dots_class", {"doubt": "tap", "cup": "seed"}, secrets=["enid"]),
        Goal("hollow", {"cup": "garside"}, always=["knows.last_jar == false"]),
        Goal("no_award", {"doubt": "deadlock", "cup": "deadlock"}),
    ],
    ids=lambda goal: goal.ending,
)
def test_a_plan_reaches_its_goal_when_typed_into_a_new_game(goal):
    game = Game.new(3, MARROW)
    for command in plan(goal, 3, MARROW).commands:
        assert game.do(command).understood
        assert all(map(game.get, goal.always))
    assert game.get("ending") == goal.ending
    assert {q: game.get(f"decision.{q}") for q in goal.decisions} == goal.decisions
    assert all(game.get(f"secret.{who}") == "confessed" for who in goal.secrets)


@pytest.mark.slow
def test_it_backs_up_to_a_chapter_whose_mistake_shows_only_at_the_end():
    """The two searches begin alike, so at least one of them begins wrongly."""
    plans = {
        option: plan(Goal("hollow", {"cup": "garside"}, at_last=[condition]), story=MARROW)
        for option, condition in [
            ("pass", "decision.doubt == pass"),
            ("tap", "decision.doubt == tap"),
        ]
    }
    assert all(found.game.get("decision.doubt") == option for option, found in plans.items())
    assert max(found.days_played for found in plans.values()) > 2


def test_a_goal_with_no_ending_stops_on_the_morning_that_it_is_met():
    game = plan(Goal(decisions={"doubt": "tap"}), story=MARROW).game
    assert (game.get("decision.doubt"), game.get("chapter"), game.get("phase")) == ("tap", 2, "day")


@pytest.mark.slow
def test_it_does_without_the_commands_that_the_goal_forbids():
    free = plan(Goal(decisions={"doubt": "tap"}), story=MARROW)
    bound = plan(Goal(decisions={"doubt": "tap"}, without=["help enid"]), story=MARROW)
    assert "help enid" in free.commands and "help enid" not in bound.commands


def test_the_same_goal_and_seed_give_the_same_plan():
    goal = Goal(decisions={"doubt": "tap"})
    assert plan(goal, 5, MARROW).commands == plan(goal, 5, MARROW).commands


@pytest.mark.slow
def test_it_falls_out_with_people_if_the_goal_needs_that():
    assert plan(Goal(at_last=["trust.wilf < -0.5"]), story=MARROW).game.get("trust.wilf") < -0.5


def test_a_story_with_no_chapters_is_played_by_its_leads():
    assert plan(Goal("across"), story=FERRY).game.get("ending") == "across"


@pytest.mark.parametrize(
    ("goal", "complaint"),
    [
        (
            Goal("dots_class", {"cup": "seed"}, always=["knows.last_jar == false"]),
            r"got to day 2, where 'cup' came to \w+ and not seed, which was not open. "
            r"Still unmet: decision.cup == seed; ending == dots_class",
        ),
        (
            Goal("hollow", {"cup": "garside"}, at_last=["fund > 1000000"]),
            r"got to day 2, where the story ended in 'hollow'. Still unmet: fund > 1000000\.$",
        ),
        (Goal("hollow", always=["tick < 3"]), r"got to day 1, where .* 'always' .* tick < 3"),
    ],
    ids=["closed option", "condition at last", "condition throughout"],
)
def test_a_goal_out_of_reach_is_named_with_how_near_it_came(goal, complaint):
    with pytest.raises(OutOfReachError, match=complaint):
        plan(goal, story=MARROW, patience=4)


def test_a_vote_that_cannot_be_won_names_who_was_short(tmp_path):
    world = """
        id: stubborn
        title: Stubborn
        start: hall
        rooms: {hall: {name: Hall, text: A hall.}}
        chapters:
          1:
            title: One
            motion:
              id: paint
              asks: What colour?
              options:
                red: {name: red, stance: {ann: -1}, text: Red., record: Red.}
                blue: {name: blue, stance: {ann: 1}, text: Blue., record: Blue.}
              deadlock: {text: Neither., record: Neither.}
        endings: {done: {title: Done, text: It is done.}}
    """
    ann = """
        name: Ann
        text: She has made up her mind.
        seat: {measure: proved_right}
        schedule: [{at: "08:00", room: hall, doing: holding a blue brush}]
    """
    story = story_from(tmp_path, world, ann=ann)
    with pytest.raises(OutOfReachError, match=r"came to blue and not red \(.*: ann by \d\.\d\d\)"):
        plan(Goal(decisions={"paint": "red"}), story=story, patience=1)


@pytest.mark.parametrize(
    ("goal", "meant"),
    [
        (Goal("holow"), "hollow"),
        (Goal(decisions={"cup": "sed"}), "seed"),
        (Goal(secrets=["enidd"]), "secret.enid"),
    ],
)
def test_a_misspelt_goal_is_refused_before_any_play(goal, meant):
    with pytest.raises(KinfolkError, match=f"Did you mean '{meant}'"):
        plan(goal, story=MARROW)
