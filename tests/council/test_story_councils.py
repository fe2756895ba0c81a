"""A story sets its council's threshold, questions, resources and measures."""

import pytest

import committee
from committee import chapter, question
from kinfolk import Game
from kinfolk.checks.loader import inspect_story
from staging import Rehearsal, state

TWO_TO_ONE, ONE_TO_TWO = (0.9, 0.9, -0.9), (0.9, -0.9, -0.9)


@pytest.mark.parametrize(
    ("threshold", "stance", "passes"),
    [
        ({}, TWO_TO_ONE, False),
        ({"council_threshold": "majority"}, TWO_TO_ONE, True),
        ({"council_threshold": "majority"}, ONE_TO_TWO, False),
        ({"council_threshold": 1}, ONE_TO_TWO, True),
        ({"council_threshold": 3}, TWO_TO_ONE, False),
    ],
)
def test_a_motion_passes_at_the_threshold(tmp_path, threshold, stance, passes):
    game = Game.new(1, committee.write(tmp_path, [chapter("roof", stance)], **threshold))
    assert ("which would pass" in game.do("call council").text) == passes
    turn = game.do("call vote")
    assert ("It is carried" in turn.text, game.get("decision.roof == yes_do")) == (passes, passes)
    assert {c.cause for c in turn.changes if c.toward == "player"} == {
        "agreement" if passes else "deadlock"
    }


def test_a_chapter_may_have_further_questions(tmp_path):
    more = {"second": question("tea", option="brew"), "further": [question("bins", option="empty")]}
    game = Game.new(1, committee.write(tmp_path, [chapter("roof") | more]))
    assert "What of the bins?" in game.do("motion").text
    game.do("call council. call vote. call vote")
    assert (game.get("phase"), game.get("decision.bins")) == ("council", None)
    game.do("call vote")
    assert (game.get("phase"), game.get("decision.bins")) == ("adjourned", "empty")


OWN = {
    "council": {"resources": {"eggs": {"name": "Eggs", "shown": "{amount} eggs", "starts": 6}}},
    "standing": {
        "measures": {"larder": {"name": "larder", "score": "eggs * 2 + 1", "most": "30"}},
        "leads_by": ["larder"],
    },
}


def test_a_story_has_resources_and_measures_of_its_own(tmp_path):
    laid = chapter("roof", then={"resources": {"eggs": {"cat": 20, "bob": 1}}})
    seat = {"measure": "larder"}
    story = committee.write(tmp_path, [laid, chapter("fete")], seat, mechanics=OWN)
    game = Game.new(1, story)
    game.do("call council. call vote")
    assert [game.get(f"eggs.{who}") for who in committee.VOTERS] == [6, 7, 26]
    assert [game.get(f"behind.{who}") for who in committee.VOTERS] == [True, True, False]
    said = game.do("standing").text
    assert all(part in said for part in ("7 eggs", "larder 15", "larder 30", "well on larder"))
    assert "Cat proposes the fete plan" in game.do("continue. call council").text


def standing_after(tmp_path, **option):
    game = Rehearsal.new(1, committee.write(tmp_path, [chapter("roof", **option)]))
    game.do("call council. call vote")
    return dict(state(game).standing["cat"].scores)


def test_outcome_words_are_declared_or_else_read_from_the_record(tmp_path):
    record = "Cat found an investment, with Cat's usual success."
    plain, read = standing_after(tmp_path), standing_after(tmp_path, record=record)
    assert read["financial_returns"] - plain["financial_returns"] == 50
    assert read["future_opportunities"] - plain["future_opportunities"] == 2
    assert read["influence"] - plain["influence"] == pytest.approx(0.1)
    assert standing_after(tmp_path, outcome=["invest", "success", "cat", "cat"]) == read
    assert standing_after(tmp_path, record=record, outcome=[]) == plain


def test_each_minute_about_an_option_names_whoever_it_belongs_to(tmp_path):
    gain = (
        standing_after(tmp_path, whose="cat")["influence"] - standing_after(tmp_path)["influence"]
    )
    assert gain == pytest.approx(3 * 0.05)


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"council_threshold": 4}, "not so many voters"),
        ({"council_threshold": "most"}, "Write all, majority, or a number"),
        ({"seat": {"measure": "influnce"}}, "Did you mean 'influence'"),
        ({"seat": {"starts": {"hour": 3}}}, "Did you mean 'hours'"),
        ({"seat": {"starts": {"hours": -3}}}, "0 or more"),
        ({"chapters": [chapter("roof", outcome="proffit")]}, "Did you mean 'profit'"),
        ({"chapters": [chapter("roof", then={"resources": {"egg": {"ann": 1}}})]}, "no resource"),
        ({"mechanics": {"standing": {"measures": {"x": {"score": "alies"}}}}}, "mean 'allies'"),
        (
            {"mechanics": {"council": {"resources": {"trust": {"name": "T", "shown": "t"}}}}},
            "already a path",
        ),
    ],
)
def test_check_names_a_fault_in_the_council(tmp_path, changes, complaint):
    story = committee.write(tmp_path, **{"chapters": [chapter("roof")]} | changes)
    assert complaint in " ".join(inspect_story(story).faults)


def test_standing_shows_only_the_resources_that_a_seat_or_an_effect_mentions(tmp_path):
    def first_row(folder, seat=None, **option):
        story = committee.write(tmp_path / folder, [chapter("roof", **option)], seat)
        said = Game.new(1, story).do("standing").text
        return next(row.strip() for row in said.splitlines() if "Ann:" in row)

    assert first_row("none") == "Ann: nothing to show yet."
    assert first_row("seat", {"starts": {"hours": 30}}) == "Ann: 30 hours."
    assert first_row("effect", then={"money": {"bob": 5}}) == "Ann: $0."


def test_help_lists_the_commands_of_a_council_only_if_there_is_one(tmp_path):
    def listed(chapters, **world):
        said = Game.new(1, committee.write(tmp_path, chapters, **world)).do("help all").text
        return [word for word in ("motion", "standing", "recap") if word in said]

    assert listed([chapter("roof")]) == ["motion", "standing", "recap"]
    assert listed([], endings={}) == []
