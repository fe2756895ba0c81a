import re
from dataclasses import replace

import pytest

from staging import Rehearsal, finish_council, in_chapter, only_with, state, to_council


@pytest.fixture(scope="module")
def second_morning():
    return in_chapter(2)


def after(morning, option, crisis=False):
    """The next morning, had the council passed this."""
    game = finish_council(to_council(morning.fork()))
    game.set("trust.dex", -0.9 if crisis else 0.5)
    chronicle = state(game).chronicle
    state(game).chronicle = chronicle | {"vision": replace(chronicle["vision"], outcome=option)}
    fund = game.get("fund")
    game.do("continue")
    return game, game.get("fund") - fund


def test_the_decision_and_a_crisis_move_the_towns_mood_and_so_the_takings(second_morning):
    runs = [
        after(second_morning, *case) for case in (("front_room",), ("tickets",), ("tickets", True))
    ]
    for measure in (
        [game.get("town.brand_sentiment") for game, _ in runs],
        [net for _, net in runs],
    ):
        assert measure == sorted(set(measure), reverse=True)
    assert (
        len({re.search(r"The gallery is (.*?),", game.do("standing").text)[1] for game, _ in runs})
        > 1
    )


def test_the_paper_and_the_visitors_speak_for_real_citizens(second_morning):
    game = second_morning.fork()
    paper = game.do("read the newspaper").text
    words = game.do("go to east wing. talk to visitor").text
    assert any(name in paper and name in words for name in state(game).residents)
    assert "ODILE VARGA" in Rehearsal.new(seed=1).do("newspaper").text


def test_imagine_is_asked_of_ines_and_comes_near_what_happens(second_morning):
    game = second_morning.fork()
    assert "It is Ines who" in only_with(game, "dex").do("imagine tickets").text
    text = only_with(game, "ines").do("imagine tickets").text
    low, high = (int(sum_.replace(",", "")) for sum_ in re.findall(r"\$([\d,]+)", text))
    assert low - 1000 < after(second_morning, "tickets")[1] + 8000 < high + 1000
    assert state(game).town == state(second_morning).town


def test_the_town_is_saved_and_undone_with_the_rest(tmp_path):
    with Rehearsal.new(seed=1, saves=tmp_path) as game:
        finish_council(to_council(game)).do("continue. save second")
        lived = state(game)
        game.do("undo")
        assert (state(game).residents, game.get("town.churn_risk")) == ({}, 0.2)
        game.do("load second")
        assert state(game) == lived and len(lived.residents) == 25


def test_the_paper_never_quotes_two_people_in_the_same_words():
    game = Rehearsal.new(seed=1)
    for _ in range(4):
        game.set("trust.dex", -0.9)
        finish_council(to_council(game)).do("continue")
        warm, cold = game.do("newspaper").text.split('"')[1::2]
        assert warm != cold
