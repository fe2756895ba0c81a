"""Holdouts, their prices, amendments and promises, and evidence that is answered."""

import shutil

import pytest

from fete import fete, play
from staging import edit, moved


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    return fete(tmp_path_factory.mktemp("fete"))


def rise(game):
    game.do("call vote")
    if game.session.view.state.staging:
        game.do("wait")
    return game


def test_a_holdout_states_the_objection_and_is_answered(story):
    text = play(story).do("call council").text
    assert text.index("It rained last year") < text.index('Bob, to Ann: "It drizzled."')
    assert "Ann holding out" in text and "Ask Ann what it would take" in text


def test_no_argument_or_goodwill_moves_a_holdout(story):
    game = play(story, "persuade ann to green for fun", "persuade ann to green for thrift")
    game.set("trust.ann", 1)
    game.do("call council")
    game.do("propose green")
    assert rise(game).get("decision.place") == "deadlock"
    assert game.get("ayes.place") == 2
    assert "It rained last year" in game.do("why").text


@pytest.mark.parametrize(
    "line", ["1", "sound out ann", "Ann, what would it take?", "ann, why are you against it?"]
)
def test_asking_the_price_uses_no_move(story, line):
    text = play(story, "call council").do(line).text
    assert "Cap what he spends" in text and "5 moves left" in text
    assert "Amend it with a ceiling on the spending, for Ann (Bob loses his marquee)" in text


@pytest.mark.parametrize(
    "question",
    [
        "what do you think?",
        "are you with us?",
        "could you live with that?",
        "do you like the green?",
    ],
)
def test_a_question_about_their_stance_is_taken_as_asking_the_price(story, question):
    assert "Cap what he spends" in play(story, "call council").do(f"ann, {question}").text


@pytest.mark.parametrize(
    "line",
    [
        "ann, how much would it cost?",
        "ann, when is it?",
        "ann, who pays?",
        "ann, is there any tea?",
        "ann, did you ever love him?",
        "ann, do you like Paris?",
        "ann, would the green be muddy?",
    ],
)
def test_any_other_question_is_not_taken_as_asking_the_price(story, line):
    assert "Cap what he spends" not in play(story, "call council").do(line).text


def test_an_amendment_wins_one_voter_and_can_lose_another(story):
    game = play(story, "call council")
    text = game.do("offer ceiling").text
    assert "That was my marquee" in text and text.count("bring an umbrella") == 1
    assert "Not on those terms" in text
    assert game.get("term.ceiling") == "offered"
    assert rise(game.fork()).get("decision.place") == "deadlock"
    assert rise(game.fork()).get("term.ceiling") is None


def test_an_amendment_that_passes_is_held_against_the_player_and_the_winner(story):
    game = play(story, "call council", "offer ceiling", "persuade bob to green for fun")
    game.do("persuade bob to green for thrift")
    turn = game.do("call vote")
    assert "The marquee is cancelled" in turn.text
    assert (game.get("term.ceiling"), game.get("fund")) == ("agreed", 130)
    assert moved(turn, "bob", "sacrificed") == pytest.approx(-0.1)
    game.do("wait")
    assert "pay for a ceiling on the spending" in game.do("why bob").text
    game.do("continue")
    assert game.get("worst_pair") == "bob_ann"
    assert game.get("sore_point.ann.bob") == "a ceiling on the spending"
    assert game.get("fund") == 137


def test_terms_in_the_players_own_words_are_asked_about_first(story):
    game = play(story, "call council")
    assert "a ceiling on the spending" in game.do("what if we put a limit on the budget?").text
    assert game.get("term.ceiling") is None
    game.do("yes")
    assert game.get("term.ceiling") == "offered"


def test_terms_must_be_affordable(story):
    assert "cannot be paid for" in play(story, "call council").do("offer band").text


@pytest.mark.parametrize(
    ("trust", "term", "taken"),
    [(-0.2, "ceiling", False), (0.15, "ceiling", True), (0.15, "stewarding", False)],
)
def test_a_promise_needs_more_trust_than_an_amendment(story, trust, term, taken):
    game = play(story)
    game.set("trust.ann", trust)
    game.do("call council")
    game.do(f"offer {term}")
    assert game.get(f"term.{term} == offered") is taken


def test_a_promise_is_owed_in_the_next_chapter(story):
    game = rise(play(story, "call council", "offer stewarding"))
    assert "mind the gate" in game.do("continue").text
    assert "promise to keep" in game.do("call council").text
    broken = game.fork()
    assert moved(game.do("help ann"), "ann", "promise_kept") > 0
    assert game.get("term.stewarding") == "kept"
    while broken.get("phase") != "ended":
        turn = broken.do("wait")
    assert broken.get("term.stewarding") == "broken"
    assert "The gate went unminded" in turn.text


def test_a_fact_can_meet_an_objection_by_day(story):
    game = play(story, "examine almanac")
    text = game.do("persuade ann to green with forecast").text
    assert "Dry, you say" in text and "bring an umbrella" in text
    game.do("call council")
    assert rise(game).get("decision.place") == "green"


def test_evidence_with_a_source_counts_only_once_the_source_is_given(story):
    game = play(story, "examine almanac", "call council")
    text = game.do("cite rumour").text
    assert "how do you know" in text and "5 moves left" in text
    assert not game.session.view.state.heard
    dropped = game.fork()
    dropped.do("wait")
    assert "Nobody has asked" in dropped.do("vouch").text
    turn = game.do("say how I know")
    assert "Cy told you" in turn.text and "Halls can be unbooked" in turn.text
    assert moved(turn, "cy", "story") == pytest.approx(-0.1)
    swayed = {key.split(".")[0] for key in game.session.view.state.sways if "rumour" in key}
    assert swayed == {"bob", "cy"}


def test_an_appeal_gets_the_voters_own_answer(story):
    assert "a bit of fun" in play(story).do("persuade cy to green for fun").text


def test_nobody_else_buys_round_a_voter_whom_the_terms_have_put_out(story):
    text = play(story, "call council").do("offer ceiling").text
    assert "Bob against" in text and "Cy, to Bob" not in text


def test_a_voter_is_not_said_to_be_for_what_they_hold_out_against(story):
    assert "Ann is nearest to the green, and won't" in play(story).do("sound out ann").text


UPSET = """
          upsets:
            phone:
              when: tabled == green
              script: [The green is double-booked.]
              then: {flags: {booked: true}}
          terms:
"""
SECOND_THOUGHTS = """
              holdouts:
                cy: {when: flag.booked, objects: The cricket is on., price: Hm., met_by: tea}
"""
TEA = """\
            tea:
              name: a tea for the cricketers
              label: Suggest a tea for them
              to: cy
              cost: the cakes
              said: [We could feed the cricket team]
              suggested: knows.forecast
              script: [{cy: With scones.}]
"""


@pytest.fixture(scope="module")
def upset(tmp_path_factory):
    folder = fete(tmp_path_factory.mktemp("upset"))
    world = folder / "world" / "story.yaml"
    for old, new in (("terms", UPSET + TEA), ("holdouts", SECOND_THOUGHTS)):
        indent = 6 if old == "terms" else 10
        edit(world, f"\n{' ' * indent}{old}:\n", new.replace("\n    ", "\n"))
    return folder


def test_an_upset_comes_once_when_they_agree_and_gives_more_moves(upset):
    game = play(upset, "call council")
    assert "double-booked" not in game.do("wait").text
    text = game.do("offer stewarding").text
    assert text.index("umbrella") < text.index("double-booked") < text.index("cricket is on")
    assert "Cy holding out" in text and "5 moves left" in text
    assert "double-booked" not in game.do("offer tea").text
    game.do("call vote")
    assert game.get("decision.place") == "green"


def test_a_term_that_is_not_suggested_can_still_be_thought_of(upset):
    asking = ("call council", "offer stewarding", "sound out cy")
    assert (
        "Suggest a tea for them (the cakes)"
        in play(upset, "examine almanac", *asking).do("look").text
    )
    game = play(upset, *asking)
    assert "a tea for" not in game.do("look").text
    game.do("Why don't we feed the cricketers?")
    assert "With scones" in game.do("yes").text


def test_words_once_said_stand_for_any_option(upset, tmp_path):
    shutil.copytree(upset, story := tmp_path / "story")
    (story / "world" / "hall.yaml").write_text("""
chapters: {1: {motion: {options: {indoors: {
  name: the hall, stance: {ann: 1, bob: 1, cy: 1}, text: In., record: It was the hall.,
  yields: {cy: Very well.}, holdouts: {cy: {objects: Cricket., price: Hm., met_by: tea}}}}}}}
""")
    game = play(story, "call council", "propose green", "offer stewarding", "offer tea")
    assert "On the table: the hall" in (text := game.do("propose indoors").text)
    assert "holding out" not in text


def test_a_promise_from_council_is_kept_in_its_own_words(tmp_path):
    lines = ("call council", "offer stewarding", "call vote", "wait", "continue")
    game = play(fete(tmp_path, light=True), *lines)
    game.do("mind the gate")
    assert game.get("term.stewarding") == "kept"


def test_a_source_can_be_named_in_the_players_own_words(story):
    game = play(story, "examine almanac", "call council", "cite rumour")
    game.do("Cy told me. She was there.")
    assert "You say that Cy told you" in game.do("yes").text


def test_a_bare_promise_in_council_is_the_one_that_was_asked_for(story):
    game = play(story, "call council")
    game.do("ann, I'll see to it myself, I promise")
    game.do("yes")
    assert game.get("term.stewarding") == "offered"
