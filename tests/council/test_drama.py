"""What makes Four Keys more than a checklist, held for every option, variant and chapter."""

from collections import Counter

import pytest

from kinfolk import engine
from kinfolk.actions.verb import Action
from kinfolk.checks.loader import bundled_story
from kinfolk.council import holdouts, terms, vote_score
from kinfolk.playtest.bot_games import play_game
from kinfolk.state.paths import expression
from kinfolk.state.view import View
from kinfolk.story.pieces import pieces
from kinfolk.story.schema.common import Condition
from staging import COUSINS, Rehearsal, sit_out, state, to_council

STORY = bundled_story()
MOTIONS = [
    (number, name, who)
    for number, chapter in enumerate(STORY.chapters, 1)
    for name in chapter.motion.options
    for who in chapter.hardest
]
OPENS = {
    "masterclass": {"flag.workshops": True},
    "exhibit": {"flag.famous": True},
    "settle": {"decision.relatives": "talk"},
    "gift": {"flag.town_loves": True},
    "vault": {"flag.peace_with_laszlo": True, **{f"came_clean.{who}": True for who in COUSINS}},
}


def with_every_advantage(number, option, hardest):
    """The option is on the table. The player knows every fact, and is wholly trusted."""
    game = Rehearsal.new(seed=1)
    game.set("chapter", number)
    state(game).cued = ()
    staged = {f"knows.{fact}": True for fact in STORY.facts} | OPENS.get(option, {})
    staged |= {f"trust.{who}": 1 for who in STORY.people}
    staged |= {"hardest": hardest, "fund": 50_000}
    staged |= {"flag.title_safe": number == 7 and option not in ("buy_back", "let_go")}
    staged |= {f"money.{who}": 9000 for who in COUSINS}
    if number == 6:
        # The row, left unmended. With the hardest in it, only the one who was hurt holds out.
        sayer = next(who for who in COUSINS if who != hardest)
        staged |= {"flag.row_hurt": hardest, "flag.row_sayer": sayer}
    for path, value in staged.items():
        game.set(path, value)
    to_council(sit_out(game))
    if state(game).sitting.tabled != option:
        game.do(f"propose {option}")
    assert state(game).sitting.tabled == option
    return game.session.view


@pytest.mark.slow
@pytest.mark.parametrize(("number", "option", "hardest"), MOTIONS)
def test_no_main_motion_falls_to_a_single_move(number, option, hardest):
    view = with_every_advantage(number, option, hardest)
    assert any(holdouts.is_holding_out(view, who, option) for who in COUSINS)
    moves = [*engine.sensible_actions(view)]
    moves += [Action("offer", term=name) for name in terms.asked_for(view)]
    assert "offer" in {move.verb for move in moves}
    for move in moves:
        after = engine.step(STORY, view.state, move).state
        if after.sitting.doubted:
            after = engine.step(STORY, after, Action("vouch")).state
        assert after.sitting.question or not vote_score.would_pass(View(STORY, after), option), move
        assert getattr(after.chronicle.get(view.chapter.motion.id), "outcome", "") != option


def test_every_holdout_has_words_for_coming_round():
    for chapter in STORY.chapters:
        for name, option in chapter.motion.options.items():
            assert set(option.holdouts) <= set(option.yields), name


@pytest.mark.parametrize("number", range(2, 7))
def test_every_main_decision_comes_back_in_a_scene_and_in_the_paper(number):
    motion, later = STORY.chapters[number - 1].motion, STORY.world
    gated = [*later.set_pieces.values(), *later.scenes.values(), *STORY.things.values()]
    conditions = " ".join(c.text for piece in gated for c in piece.when)
    for name, option in motion.options.items():
        assert option.final or f"decision.{motion.id} == {name}" in conditions, name
        assert option.final or (option.news and (option.income or option.then.fund or option.town))
    assert motion.deadlock.news and f"decision.{motion.id} == deadlock" in conditions


def test_somebody_can_lose_by_terms_in_every_chapter():
    for chapter in STORY.chapters:
        assert any(term.loser for term in chapter.motion.terms.values())


@pytest.mark.parametrize("who", COUSINS)
def test_each_cousin_has_two_secrets_and_can_be_brought_to_tell_either(who):
    secret = STORY.people[who].secret
    both = (secret, *secret.versions)
    assert len({version.coming_clean for version in both} - {""}) == 2
    for version in both:
        assert set(version.then.learn) <= set(version.given_away_by)


def test_the_row_is_written_for_every_pair_and_uses_their_record():
    row = (STORY.chapters[5], STORY.set_pieces["friday_row"])
    found = [piece for _, piece in pieces(row, ())]
    asked = " ".join(piece.text for piece in found if isinstance(piece, Condition))
    text = " ".join(piece for piece in found if isinstance(piece, str))
    (path,) = expression(STORY, "worst_pair").paths
    for pair in filter(None, path.domain.choices):
        assert pair in asked and f"{{sore_point.{pair.replace('_', '.')}}}" in text


@pytest.mark.slow
def test_playing_by_rote_loses_the_motions_and_never_opens_the_vault():
    games = [play_game(STORY, "checklist", seed) for seed in range(6)]
    assert 3 * sum(game.motions_lost for game in games) >= sum(game.motions for game in games)
    assert Counter(game.ending for game in games)["four_keys"] == 0
