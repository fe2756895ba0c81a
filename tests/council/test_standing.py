"""The fixed figures for resources and standing, and each worked example."""

import pytest
from pytest import approx

from kinfolk.checks.loader import bundled_story
from kinfolk.council.resources import involvement, settle_chapter
from kinfolk.council.standing import Showing, measure
from kinfolk.council.vote_score import vote
from kinfolk.narration.chronicle import reasons
from kinfolk.state.events import Behaviour, Conversation
from staging import (
    COUSINS,
    WITHOUT_BEATS,
    Rehearsal,
    draft_of,
    events,
    finish_council,
    in_chapter,
    state,
    tete_a_tete,
    to_council,
)

RULE = bundled_story().rules.standing


def scores(outcome="", money=0, reputation=0, **showing):
    held = {"money": money, "reputation": reputation}
    return measure(bundled_story(), Showing(held, outcome=outcome.split(), **showing))


def resources(read, who):
    return tuple(read(f"{name}.{who}") for name in ("money", "reputation", "hours"))


@pytest.mark.parametrize(
    ("who", "starts", "after"),
    [
        ("celeste", (5000, 10, 42), (5500, 12, 34)),
        ("felix", (3000, 12, 38), (3300, 15, 32)),
        ("ines", (2000, 15, 40), (2200, 16, 30)),
        ("dex", (4000, 8, 45), (4400, 9.5, 33)),
    ],
)
def test_each_cousins_resources_and_their_figures_for_a_chapter(who, starts, after):
    game = Rehearsal.new(1, WITHOUT_BEATS)
    assert resources(game.get, who) == starts
    draft = draft_of(game)
    settle_chapter(draft, who, mentions=3)
    assert resources(draft.state.resources.get, who) == after


@pytest.mark.parametrize(
    ("mentions", "scale"), [(0, 0.7), (1, 0.8), (3, 1), (7, 1.4), (8, 1.5), (9, 1.5)]
)
def test_involvement(mentions, scale):
    assert involvement(RULE.involvement, mentions) == approx(scale)


def test_the_worked_example_of_five_mentions():
    draft = draft_of(Rehearsal.new(1, WITHOUT_BEATS))
    settle_chapter(draft, "celeste", mentions=5)
    assert resources(draft.state.resources.get, "celeste") == (5600, 12.4, 32.4)


def test_the_worked_examples_of_standing():
    assert scores("revenue", money=5000)["financial_returns"] == 600
    assert scores(alliances=2, mean_trust=0.5, behaviours=["leadership"])["social_capital"] == 35
    assert scores(namings=4, behaviours=["leadership"])["influence"] == 0.5
    assert scores("growth opportunity", allies=1)["future_opportunities"] == 5
    assert scores(reputation=15 + 2)["reputation"] == 17
    assert scores(namings=30)["influence"] == 1


@pytest.mark.parametrize(
    ("words", "points"),
    [
        ("revenue sales profit", 100),
        ("budget cost expense invest", 50),
        ("grant funding sponsor donation", 75),
    ],
)
def test_a_keyword_group_counts_once(words, points):
    for outcome in (*words.split(), words.upper()):
        assert scores(outcome)["financial_returns"] == points


def test_each_hopeful_word_counts_once():
    words = "opportunity potential growth expansion partnership success "
    assert scores(words * 2)["future_opportunities"] == 12


@pytest.mark.parametrize(
    ("kind", "social", "influence"),
    [
        ("leadership", 5, 0.30),
        ("collaboration", 5, 0),
        ("cooperation", 5, 0),
        ("proposal_making", 0, 0.25),
        ("assertiveness", 0, 0.20),
        ("consensus_building", 0, 0.15),
        ("competition", 2, 0),
        ("conflict_avoidance", 2, 0),
        *((kind, 0, 0) for kind in ("compromise", "risk_taking", "conservative", "power_seeking")),
        *((kind, 0, 0) for kind in ("coalition_building", "resource_allocation")),
    ],
)
def test_a_behaviour_scores_once(kind, social, influence):
    assert kind in RULE.behaviours
    found = scores(behaviours=[kind, kind])
    assert (found["social_capital"], found["influence"]) == (social, influence)


def test_a_council_settles_resources_by_mentions_and_the_next_chapter_refills_hours():
    game = finish_council(to_council(Rehearsal.new(1, WITHOUT_BEATS)))
    scale = involvement(RULE.involvement, state(game).mentions["celeste"])
    assert (game.get("money.celeste"), game.get("hours.celeste")) == approx(
        (5000 + 500 * scale, 42 - 8 * scale)
    )
    assert f"${game.get('money.celeste'):,.0f}" in game.do("standing").text
    game.do("continue")
    assert game.get("hours.celeste") == 42


@pytest.mark.parametrize("seed", range(3))
def test_the_most_influential_frames_the_next_motion(seed):
    game = in_chapter(3, seed, WITHOUT_BEATS)
    influence = {who: dict(state(game).standing[who].scores)["influence"] for who in COUSINS}
    opener = state(to_council(game)).sitting.minutes[0]
    assert (opener.act, influence[opener.who]) == ("propose", max(influence.values()))


def test_a_cousin_behind_on_their_own_measure_is_harder_to_move():
    game = Rehearsal.new(1, WITHOUT_BEATS)
    game.set("money.dex", 0)
    finish_council(to_council(game)).do("continue")
    assert game.get("behind.dex")
    assert ("falling behind has made him stubborn", -0.06) in reasons(
        game.session.view, vote(game.session.view, "dex", "spectacle")
    )


def test_hours_limit_favours_and_money_limits_options():
    game = Rehearsal.new(1, WITHOUT_BEATS)
    game.set("hours.felix", 20)
    assert "hasn't the hours" in tete_a_tete(game, "felix", "trade with felix for mondays").text
    game = in_chapter(6, story=WITHOUT_BEATS)
    game.set("money.dex", 2000)
    assert "richest (brings $2,000). It cannot be paid for" in game.do("motion").text


def test_both_logs_are_kept():
    game = to_council(Rehearsal.new(1, WITHOUT_BEATS))
    first = next(line for line in events(game, Behaviour) if line.context == "council")
    assert (first.tick, first.month, first.who, first.kind, first.context) == (
        36,
        1,
        "celeste",
        "proposal_making",
        "council",
    )
    game.do("call vote")
    (talk,) = events(game, Conversation)
    assert (talk.kind, talk.participants) == ("decision_making", (*COUSINS, "player"))
    assert (
        talk.key_points[0].startswith("Celeste proposed")
        and talk.decisions
        and "propose" in talk.tactics
    )
