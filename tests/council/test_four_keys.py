"""The game as a whole: its pace, its options, and what the bots make of it."""

import json
import re

import pytest

from ending_goals import best_plan
from kinfolk.checks.loader import bundled_story
from kinfolk.narration.journal import pointers
from kinfolk.playtest.bot_games import play_game
from kinfolk.state.paths import expression
from kinfolk.story.text_files import read_file
from kinfolk.story.yaml_reader import parse_yaml
from staging import ROOT, Rehearsal, in_chapter, run

STORY = bundled_story()


def best_playthrough():
    game = Rehearsal.new(seed=best_plan().seed)
    for command in best_plan().commands:
        began = game.get("tick")
        yield game, game.do(command), game.get("tick") - began


@pytest.mark.slow
def test_at_most_a_quarter_of_the_best_playthrough_is_upkeep():
    """Upkeep is waiting, and whatever can be done again for trust, with the walk that led to it."""
    repeatable = {
        "upkeep",
        "talk",
        "praise",
        "odd_job",
        "chore",
        "thanks",
        "news",
        "token",
        "comfort",
    }
    upkeep = walk = total = 0
    for _, turn, ticks in best_playthrough():
        total += ticks
        if turn.action.startswith(("go ", "find ")):
            walk += ticks
        elif ticks:
            routine = turn.action == "wait" or any(
                c.cause in repeatable and c.toward == "player" for c in turn.changes
            )
            upkeep += (walk + ticks) * routine
            walk = 0
    assert 0 < upkeep <= total / 4


@pytest.mark.slow
def test_there_are_always_at_least_two_leads_in_the_best_playthrough():
    for game, _, _ in best_playthrough():
        assert game.get("phase") != "day" or len(pointers(game.session.view)) >= 2


@pytest.mark.parametrize("number", range(1, 7))
def test_each_chapters_decision_opens_or_closes_a_later_option_or_ending(number):
    motion = STORY.chapters[number - 1].motion
    changed = {f"decision.{motion.id}"}
    changed |= {f"flag.{flag}" for option in motion.options.values() for flag in option.then.flags}
    later = [option for chapter in STORY.chapters[number:] for option in chapter.options.values()]
    conditions = [expression(STORY, c.text) for option in later for c in option.when]
    assert changed & {path.text for condition in conditions for path in condition.paths}


def test_any_cousin_may_be_hardest_to_move_and_after_the_first_day_the_seed_decides():
    hardest = [chapter.hardest for chapter in STORY.chapters]
    assert {who for choice in hardest for who in choice} == set(STORY.seats)
    assert all(len(choice) > 1 for choice in hardest[1:])


def test_every_command_that_a_hint_gives_is_understood():
    mornings = {number: in_chapter(number) for number in range(1, 8)}
    for lead in STORY.world.leads:
        chapter = lead.when[0].chapter if lead.when else 0
        game = mornings[max(1, chapter)]
        for liar, beat in re.findall(r"lie\.(\w+)\.(\w+) == told", str(lead.when)):
            game = game.fork()
            game.do(f"broach {beat} with {liar}")
            for fact in STORY.facts:
                game.set(f"knows.{fact}", True)
        for command in lead.do:
            assert game.fork().do(game.session.view.prose(command)).understood, command


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
class TestBots:
    def test_idle_meets_a_crisis_and_ends_estranged(self, seed):
        played = play_game(STORY, "idle", seed)
        assert played.crisis_chapter and played.ending == "estranged"

    def test_bully_meets_a_crisis_by_chapter_two(self, seed):
        played = play_game(STORY, "bully", seed)
        assert played.crisis_chapter <= 2 and played.ending

    @pytest.mark.parametrize("bot", ["flatterer", "random"])
    def test_flattery_and_luck_do_not_open_the_vault(self, seed, bot):
        assert play_game(STORY, bot, seed).ending not in (None, "four_keys")

    def test_the_newcomer_finishes(self, seed):
        assert play_game(STORY, "newcomer", seed).ending


@pytest.mark.slow
def test_the_diplomat_nearly_always_ends_well():
    """A bot that wins 97% of its games passes 99.97% of the time; one that wins half, 0.6%."""
    endings = [play_game(STORY, "diplomat", seed).ending for seed in range(20)]
    assert sum(STORY.world.endings[ending].good for ending in endings) >= 16


@pytest.mark.slow
def test_autoplay_counts_no_crises_in_a_story_that_has_none():
    args = ("autoplay", "--bot", "idle", "--games", 1)
    assert "met a crisis" in run(*args).stdout
    said = run(*args, "--story", ROOT / "examples" / "non_stop").stdout
    assert "ended late" in said and "crisis" not in said and "trust" not in said


def test_autoplay_counts_endings_and_lists_what_was_never_reached():
    summary = json.loads(run("autoplay", "--bot", "idle", "--games", 2, "--json").stdout)
    assert (summary["games"], summary["endings"], summary["crises"]) == (2, {"estranged": 2}, 2)
    assert "ending four_keys" in summary["never_reached"]
    assert "ending estranged" not in summary["never_reached"]
    assert "Never reached" in run("autoplay", "--bot", "idle", "--games", 1).stdout
    assert run("autoplay", "--bot", "diplomt").stderr.endswith("Did you mean 'diplomat'?\n")


@pytest.mark.parametrize("who", STORY.people)
def test_everyone_has_lines_of_their_own_for_all_that_they_can_be_called_on_to_say(who):
    person, moods = STORY.people[who], STORY.moods(who)
    acts = set(STORY.rules.acts)
    if not person.seat:
        path = ROOT / "mechanics/council_phrases.yaml"
        voting = parse_yaml(path, read_file(path)).data["acts"]
        acts -= set(voting) - {"exposed"}
    if who != STORY.world.town.forecaster:
        acts -= {"forecast"}
    if not person.mediates:
        acts -= {"will_intercede", "will_not_intercede"}
    if all(mood.takes_help for mood in moods.values()):
        acts -= {"help_refused"}
    if not any(
        who in need.irks for other in STORY.people.values() for need in other.needs.values()
    ):
        acts -= {"irked"}
    assert acts - set(person.lines) == set()
    assert set(person.shifts) == set(moods)
    assert set(person.lines["talk"]) == {name for name, mood in moods.items() if mood.talks}
