import pytest
from pytest import approx

from kinfolk.checks.loader import load_story
from kinfolk.council import vote_score
from kinfolk.council.appeals import sway
from kinfolk.state.records import Clause
from staging import (
    COUSINS,
    PEOPLE,
    WITHOUT_BEATS,
    Rehearsal,
    draft_of,
    finish_council,
    in_chapter,
    moved,
    state,
    tete_a_tete,
    to_council,
)

STORY = load_story(WITHOUT_BEATS)


def score(game, who, option):
    return vote_score.score(game.session.view, who, option)


def gain(game, who, option, command):
    """How far a command moves the terms of a vote."""

    def total():
        return sum(vote_score.sways(game.session.view, who, option).values())

    before = total()
    tete_a_tete(game, who, command) if game.get("phase") == "day" else game.do(command)
    return total() - before


def test_the_council_opens_by_itself_wherever_the_player_is_and_cuts_a_walk_short():
    game = Rehearsal.new(1, WITHOUT_BEATS)
    game.set("tick", 35)
    text = game.do("go to storeroom").text
    assert (game.get("tick"), game.get("phase"), game.get("room.player")) == (36, "council", "hall")
    assert "The council" in text and "Storeroom" not in text


def test_it_can_be_called_early_only_once_the_business_is_done():
    game = Rehearsal.new(1, WITHOUT_BEATS)
    assert "main business isn't done" in game.do("call council").text
    game.do("find pell. talk to pell. call council")
    assert (game.get("tick"), game.get("phase")) == (2, "council")


def test_no_time_or_decay_passes_from_an_early_council_to_the_next_morning():
    game = Rehearsal.new(1, WITHOUT_BEATS)
    game.do("find pell. talk to pell")
    turns = [game.do(command) for command in ("call council", *["wait"] * 4, "continue")]
    assert (game.get("tick"), game.get("chapter"), game.get("hour")) == (2, 2, 8)
    assert not {"decay", "drift", "neglect"} & {c.cause for turn in turns for c in turn.changes}
    game.do("z. " * 35)
    assert game.get("phase") == "day"
    game.do("z")
    assert game.get("phase") == "council"


def test_the_player_has_four_moves_and_then_the_minutes_are_cleared_into_the_chronicle():
    game = to_council(Rehearsal.new(1, WITHOUT_BEATS))
    assert "The council is sitting" in game.do("go south").text
    phases = [game.get("phase") for _ in range(4) if game.do("wait")]
    assert phases == ["council"] * 3 + ["adjourned"]
    assert not state(game).sitting
    assert list(state(game).chronicle) == ["ground_rules", "lawyers"]
    assert "No ground rules were made" in game.do("recap").text


def test_three_to_one_is_deadlock_and_why_explains_each_vote():
    game = Rehearsal.new(1, WITHOUT_BEATS)
    game.set("knows.default_clause", True)
    tete_a_tete(game, "ines", "persuade ines to chair for prudence with default_clause")
    to_council(game).do("propose chair")
    assert "Against: Dex. That is deadlock" in game.do("call vote").text
    assert game.get("decision.ground_rules") == "deadlock"
    finish_council(game)
    assert "Dex voted against having the eldest in charge" in game.do("why").text
    assert "Clause nineteen" in game.do("why ines").text
    for vote in state(game).chronicle["ground_rules"].votes:
        assert vote.yes == (sum(weight for _, weight in vote.reasons) >= 0)


@pytest.mark.slow
@pytest.mark.parametrize("number", range(1, 8))
def test_trust_alone_carries_no_motion(number):
    morning = in_chapter(number)
    for flag in ("famous", "workshops", "title_safe", "town_loves", "rule_lunch", "rule_speak"):
        morning.set(f"flag.{flag}", True)
    morning.set("fund", 50_000)
    for who, toward in STORY.pairs:
        for path in ("trust", "affection", "respect", "debt"):
            morning.set(f"{path}.{who}.{toward}", 1)
    motion = STORY.chapters[number - 1].motion
    options = vote_score.open_options(morning.session.view, motion)
    assert len(options) >= 2 and len(motion.options) >= 3
    for option in options:
        game = morning.fork()
        for who in COUSINS:
            tete_a_tete(game, who, f"ask {who} to back {option}")
        to_council(game).do(f"propose {option}")
        while game.get(f"decision.{motion.id}") is None:
            holdout = min(
                COUSINS, key=lambda who, game=game, option=option: score(game, who, option)
            )
            pledge = f"call in {holdout}"
            game.do(
                pledge
                if pledge in game.actions()
                else "mediate"
                if "mediate" in game.actions()
                else "wait"
            )
        assert game.get(f"decision.{motion.id}") == "deadlock"


def test_an_argument_counts_by_what_they_value_and_more_with_a_fact_and_only_once():
    game = Rehearsal.new(1, WITHOUT_BEATS)
    game.set("knows.default_clause", True)
    game.set("trust.dex", 1)
    assert gain(game.fork(), "dex", "mondays", "persuade dex to mondays for prudence") < 0
    assert gain(game.fork(), "dex", "mondays", "persuade dex to mondays for fame") == 0
    assert gain(game.fork(), "dex", "mondays", "persuade dex to mondays for work") == approx(0.3)
    command = "persuade dex to mondays for work with default_clause"
    assert gain(game, "dex", "mondays", command) == approx(0.65)
    assert gain(game, "dex", "mondays", command) == 0


def test_trust_gets_a_hearing_and_a_fact_must_have_been_found():
    def heard(trust):
        game = Rehearsal.new(1, WITHOUT_BEATS)
        game.set("trust.dex", trust)
        return gain(game, "dex", "patches", "persuade dex to patches for work")

    assert heard(0.9) > heard(0.3) > heard(-0.2) > heard(-0.4) == 0
    game = Rehearsal.new(1, WITHOUT_BEATS)
    assert (
        "no such evidence"
        in tete_a_tete(game, "dex", "persuade dex to mondays with default_clause").text
    )


def test_arguments_and_moves_can_be_picked_by_number():
    game = Rehearsal.new(1, WITHOUT_BEATS)
    asked = tete_a_tete(game, "dex", "persuade dex")
    assert (asked.understood, game.get("tick")) == (False, 0)
    assert "1. A patch each: for getting things done" in asked.text
    assert "from 1 to" in game.do("0000000019").text
    assert game.fork().do("1").action == game.do("1").action == "persuade dex to patches for work"
    assert not game.do("1").action.startswith("persuade")
    assert to_council(game).do("1").action == "propose patches"


def test_a_pledge_needs_a_debt_and_counts_most_when_called_in():
    game = Rehearsal.new(1, WITHOUT_BEATS)
    assert "owes you nothing" in tete_a_tete(game, "celeste", "ask celeste to back mondays").text
    game.set("debt.celeste", 0.3)
    tete_a_tete(game, "celeste", "ask celeste to back mondays")
    assert game.get("hours.celeste") == 42 - 14
    to_council(game).do("propose mondays")
    assert gain(game, "celeste", "mondays", "call in celeste") == approx(0.3)


def test_a_traded_pledge_binds_the_player_to_back_them():
    game = Rehearsal.new(1, WITHOUT_BEATS)
    tete_a_tete(game, "celeste", "trade with celeste for mondays")
    to_council(game)
    for first_move, loss in (("back celeste", 0), ("wait", -0.25)):
        turn = game.fork().do(f"{first_move}. wait. wait. wait")
        assert moved(turn, "celeste", "promise_broken") == loss


def test_backing_one_cousin_costs_something_with_another():
    turn = to_council(Rehearsal.new(1, WITHOUT_BEATS)).do("back celeste")
    assert moved(turn, "celeste", "council_backing") == 0.10
    assert moved(turn, "dex", "crossing") < 0


def test_exposing_a_secret_breaks_resistance_at_a_price_and_mere_confronting_hardens_it():
    game = to_council(Rehearsal.new(1, WITHOUT_BEATS))
    assert gain(game.fork(), "dex", "chair", "confront dex") < 0
    game.set("flag.saw_gap", True)
    game.set("flag.saw_heron", True)
    quiet = finish_council(game.fork())
    assert gain(game, "dex", "chair", "confront dex") == approx(0.8)
    assert game.get("secret.dex") == "exposed"
    assert game.get("trust.ines.dex") < 0.45 and game.get("resentment.dex") >= 0.4
    assert finish_council(game).get("reputation.dex") < quiet.get("reputation.dex") - 1


def test_some_secrets_can_be_had_only_by_confronting():
    game = in_chapter(5, story=WITHOUT_BEATS)
    game.set("flag.saw_photograph", True)
    game.set("trust.marcus", 0.9)
    assert "tell dex about marcus_secret" not in tete_a_tete(game, "dex", "look").text + str(
        game.actions()
    )
    tete_a_tete(game, "marcus", "confront marcus")
    tete_a_tete(game, "dex", "look")
    assert "tell dex about marcus_secret" in game.actions()


def test_house_rules_change_how_the_council_runs():
    plain = Rehearsal.new(1, WITHOUT_BEATS)

    def with_rule(name):
        game = plain.fork()
        game.set(f"flag.rule_{name}", True)
        return to_council(game)

    assert "found nothing to put behind that" in with_rule("figures").do("propose mondays").text
    assert score(with_rule("lunch"), "felix", "chair") == approx(
        score(to_council(plain.fork()), "felix", "chair") + 0.04
    )

    def spoken_on_a_new_motion(game):
        game.do("propose patches")
        return {m.who for m in state(game).sitting.minutes if m.option == "patches"}

    assert spoken_on_a_new_motion(with_rule("speak")) >= set(COUSINS)
    assert not spoken_on_a_new_motion(to_council(plain.fork())) >= set(COUSINS)


def test_a_crisis_makes_every_vote_harder():
    game = Rehearsal.new(1, WITHOUT_BEATS)
    before = score(game, "felix", "patches")
    game.set("trust.marcus", -0.9)
    assert score(game, "felix", "patches") == approx(before - 0.35)


def test_what_is_planted_is_ready_in_the_next_chapter():
    game = Rehearsal.new(1, WITHOUT_BEATS)
    game.do("west. plant radishes")
    finish_council(to_council(game)).do("continue. west. take radishes")
    assert game.get("has.radishes")


def test_the_past_is_quoted_with_its_age_across_chapters():
    game = Rehearsal.new(1, WITHOUT_BEATS)
    game.do("help marcus")
    finish_council(to_council(game)).do("continue")
    assert "off the bell two weeks ago" in tete_a_tete(game, "marcus", "ask marcus about me").text


@pytest.mark.slow
def test_after_the_ending_actions_are_refused_and_epilogues_recall_what_was_done():
    game = Rehearsal.new(1, WITHOUT_BEATS)
    game.do("help marcus. insult marcus")
    while not game.get("ending"):
        text = game.do("wait").text
    assert all(who.title() in text for who in PEOPLE)
    assert (
        "you helped him take the crape off the bell" in text and "you insulted him" in text.lower()
    )
    turn = game.do("wait")
    assert (turn.understood, turn.changes, game.actions()) == (True, (), [])
    assert "The story is over" in turn.text
    assert "Resolution" in game.do("recap").text
    game.do("undo")
    assert game.get("ending") is None


def test_a_hint_is_a_nudge_and_then_plainer():
    game = in_chapter(5, story=WITHOUT_BEATS)
    for who in PEOPLE:
        game.set(f"trust.{who}", 0.5)
    hints = [game.do("hint").text for _ in range(3)]
    assert "nobody would dig" in hints[0] and "garden" not in hints[0]
    assert "Search the garden" in hints[1]
    game.do(hints[2].removeprefix("Type: "))
    assert game.get("knows.never_sell")


def test_a_crisis_raised_by_the_last_move_counts_in_the_vote():
    game = to_council(Rehearsal.new(1, WITHOUT_BEATS))
    game.set("trust.marcus", -0.45)
    game.do("wait. wait. confront marcus")
    for vote in state(game).chronicle["ground_rules"].votes:
        assert dict(vote.reasons)[Clause("vote_crisis")] == -0.35


def test_backing_someone_whom_nobody_opposes_is_only_a_compliment():
    game = to_council(Rehearsal.new(1, WITHOUT_BEATS))
    game.do("call vote")
    for who in COUSINS:
        draft = draft_of(game)
        sway(draft, who, state(game).sitting.tabled, "argument", 1, "money")
        game.session.timeline.head.state = draft.state
    turn = game.do("back dex")
    assert (moved(turn, "dex", "council_backing"), moved(turn, "dex", "praise")) == (0, 0.03)


def test_each_confrontation_in_council_has_a_draw_of_its_own():
    game = to_council(Rehearsal.new(1, WITHOUT_BEATS))
    game.set("trust.marcus", 1)
    assert len({moved(game.do("confront marcus"), "marcus", "confront") for _ in range(3)}) == 3


def test_a_promise_that_could_not_be_kept_is_refused():
    game = Rehearsal.new(1, WITHOUT_BEATS)
    game.do("talk to marcus. talk to marcus")
    game.set("tick", 35)
    assert "no time left" in tete_a_tete(game, "marcus", "promise marcus").text


def test_a_confidence_is_given_away_in_council_only_on_purpose():
    game = Rehearsal.new(1, WITHOUT_BEATS)
    game.set("flag.saw_contract", True)
    tete_a_tete(game, "celeste", "confront celeste. promise celeste")
    to_council(game).do("confront celeste")
    assert game.get("secret.celeste") == "confessed"
    assert moved(game.do("expose celeste"), "celeste", "broken_confidence") == -0.35
