import pytest
from pytest import approx

from kinfolk.mechanics.encounters import deal
from kinfolk.mechanics.feelings import fade
from kinfolk.mechanics.trust import drift, shift
from kinfolk.state.events import Dealing
from staging import alone_with, draft_of, endless, moved, only_with, tete_a_tete


@pytest.mark.parametrize(
    ("grade", "weight", "conflict", "loss", "alliance", "gain"),
    [
        (0, 1.0, "low", -0.025, "weak", 0.015),
        (1, 1.5, "medium", -0.05, "medium", 0.03),
        (2, 2.0, "high", -0.075, "strong", 0.045),
        (3, 2.5, "severe", -0.10, "very strong", 0.06),
    ],
)
def test_each_grade_moves_both_directions_and_is_recorded(
    grade, weight, conflict, loss, alliance, gain
):
    for kind, name, delta in (("conflict", conflict, loss), ("alliance", alliance, gain)):
        draft = draft_of(endless())
        deal(draft, kind, "celeste", "ines", grade, "the roof")
        one, other, record = draft.events
        assert (one.who, one.toward, one.delta, one.cause) == ("celeste", "ines", delta, kind)
        assert (other.who, other.toward, other.delta) == ("ines", "celeste", delta)
        assert record == Dealing(kind, ("celeste", "ines"), "the roof", "hall", 0, name, weight)


@pytest.mark.parametrize(("kind", "result"), [("conflict", 0.392), ("alliance", 0.512)])
def test_the_worked_examples_of_conflict_and_alliance(kind, result):
    draft = draft_of(endless())
    deal(draft, kind, "celeste", "ines", 2, "")
    assert round(draft.trust("celeste", "ines"), 3) == result


@pytest.mark.parametrize(
    ("feeling", "ticks"), [("affection", 72), ("respect", 108), ("debt", 36), ("resentment", 216)]
)
def test_each_feeling_starts_at_zero_and_has_its_own_half_life(feeling, ticks):
    game = endless()
    assert game.get(f"{feeling}.dex.ines") == 0
    game.set(f"{feeling}.dex.ines", 0.8)
    draft = draft_of(game)
    for _ in range(ticks):
        fade(draft)
    assert draft.feeling(feeling, "dex", "ines") == approx(0.4)


def test_regard_weighs_the_feelings_but_mood_does_not():
    game = alone_with("dex", 0.2)
    for feeling, value in {
        "affection": 0.5,
        "respect": 0.4,
        "debt": 0.3,
        "resentment": 0.9,
    }.items():
        game.set(f"{feeling}.dex", value)
    assert game.get("regard.dex") == approx(0.2 + 0.15 + 0.12 + 0.06 - 0.45)
    assert game.get("mood.dex") == "civil"
    game.set("trust.dex", -0.95)
    assert game.get("regard.dex") == -1


def test_resentment_scales_gains_and_never_losses():
    game = endless()
    game.set("resentment.dex", 0.5)
    draft = draft_of(game)
    assert shift(draft, "dex", "player", 0.1, "gift") == approx(0.07)
    assert shift(draft, "dex", "player", -0.1, "insult") == -0.1


def test_trust_between_characters_drifts_home_with_a_half_life_of_216():
    game = endless()
    game.set("trust.marcus.dex", 0.1)
    draft = draft_of(game)
    for _ in range(216):
        drift(draft)
    assert draft.trust("marcus", "dex") == approx(0.3)


def test_the_same_gift_earns_less_after_a_betrayal():
    def gift(game):
        game.set("has.coffee", True)
        return moved(tete_a_tete(game, "dex", "give coffee to dex"), "dex", "gift")

    game = alone_with("dex")
    before = gift(game.fork())
    game.do("help dex")
    tete_a_tete(game, "dex", "promise dex")
    assert sum(moved(game.do("wait"), "dex", "promise_broken") for _ in range(12)) == -0.25
    assert before == 0.10
    assert gift(game) < 0.08


def blow_hot_and_cold():
    game = alone_with("dex", 0.5)
    for thing in ("coffee", "level", "tarpaulin"):
        game.set(f"has.{thing}", True)
        tete_a_tete(game, "dex", f"give {thing} to dex")
    tete_a_tete(game, "dex", "insult dex")
    tete_a_tete(game, "dex", "insult dex")
    assert not game.get("guarded.dex"), "a swing of exactly 0.3 is not more than 0.3"
    return game, tete_a_tete(game, "dex", "insult dex")


def test_blowing_hot_and_cold_makes_someone_guarded_until_it_settles():
    game, turn = blow_hot_and_cold()
    assert game.get("guarded.dex")
    assert "make you out" in turn.text
    game.set("resentment.dex", 0)
    assert moved(tete_a_tete(game, "dex", "praise dex"), "dex", "praise") == approx(0.015)
    for _ in range(14):
        only_with(game).do("wait")
    assert not game.get("guarded.dex")


def test_someone_guarded_gives_no_confidences_and_takes_no_promises():
    game = alone_with("marcus", 0.6)
    draft = draft_of(game)
    for amount in (0.31, -0.31):
        shift(draft, "marcus", "player", amount, "story")
    game.session.timeline.head.state = draft.state
    assert "face down" not in game.do("ask marcus about the will").text
    tete_a_tete(game, "marcus", "talk to marcus")
    assert "won't take your word" in tete_a_tete(game, "marcus", "promise marcus").text


def test_swings_in_one_direction_or_far_apart_or_staged_do_not_count():
    game = alone_with("dex", 0.9)
    game.set("trust.dex", 0.1)
    game.set("trust.dex", 0.9)
    for _ in range(3):
        tete_a_tete(game, "dex", "insult dex")
    for _ in range(12):
        only_with(game).do("wait")
    game.set("resentment.dex", 0)
    for thing in ("coffee", "level", "tarpaulin"):
        game.set(f"has.{thing}", True)
        tete_a_tete(game, "dex", f"give {thing} to dex")
    assert not game.get("guarded.dex")
