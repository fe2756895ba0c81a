"""The numbers of the trust rules, at their boundaries."""

import pytest
from pytest import approx

from kinfolk import Game
from staging import COUSINS, PEOPLE, alone_with, endless, moved, only_with, tete_a_tete


@pytest.mark.parametrize(
    ("trust", "loss"),
    [
        (1, 0.003),
        (0.500001, 0.003),
        (0.5, 0.005),
        (0.2, 0.005),
        (0, 0.005),
        (-1e-6, 0.008),
        (-0.9, 0.008),
    ],
)
def test_decay_follows_the_band(trust, loss):
    game = alone_with("marcus", trust)
    assert moved(game.do("wait"), "marcus", "decay") == -loss
    assert game.get("trust.marcus") == approx(trust - loss, abs=1e-12)


def test_decay_lands_exactly_on_the_edge_of_a_band():
    game = alone_with("marcus", 0.506)
    losses = [moved(game.do("wait"), "marcus", "decay") for _ in range(3)]
    assert losses == [-0.003, -0.003, -0.005]


def test_trust_stops_at_minus_one_and_the_change_is_what_was_applied():
    game = alone_with("marcus", -0.997)
    assert moved(game.do("wait"), "marcus") == -0.003
    assert game.get("trust.marcus") == -1


def test_neglect_begins_after_36_ticks_and_ends_with_any_social_action():
    game = endless()
    assert [moved(game.do("wait"), "ines", "neglect") for _ in range(38)] == [0] * 36 + [-0.004] * 2
    assert moved(tete_a_tete(game, "ines", "ask ines about odile"), "ines", "neglect") == 0
    assert [moved(game.do("wait"), "ines", "neglect") for _ in range(37)] == [0] * 36 + [-0.004]


def test_the_neglected_say_so_once_on_next_meeting():
    game = endless()
    game.set("tick", 40)
    complaints = ("wheelbarrow", "might have come by")
    first, later = (tete_a_tete(game, "marcus", "wait").text for _ in range(2))
    assert any(words in first for words in complaints)
    assert not any(words in later for words in complaints)


@pytest.mark.parametrize(
    ("trust", "least", "most", "sign"),
    [
        (0.9, 0.05, 0.15, "listens"),
        (0.500001, 0.05, 0.15, "listens"),
        (0.5, 0.10, 0.30, "either way"),
        (0, 0.10, 0.30, "either way"),
        (-1e-6, 0.20, 0.40, "waiting for a fight"),
        (-0.5, 0.20, 0.40, "waiting for a fight"),
    ],
)
def test_confronting_costs_a_draw_from_the_whole_of_its_band(trust, least, most, sign):
    turns = [alone_with("dex", trust, seed).do("confront dex") for seed in range(60)]
    losses = [-moved(turn, "dex", "confront") for turn in turns]
    margin = (most - least) / 10
    assert least <= min(losses) < least + margin
    assert most - margin < max(losses) <= most
    assert all(sign in turn.text for turn in turns)


@pytest.mark.parametrize(("trust", "fewest", "most"), [(0.8, 30, 30), (0.3, 7, 23), (-0.1, 0, 0)])
def test_evidence_buys_a_confession_by_band(trust, fewest, most):
    confessions = 0
    for seed in range(30):
        game = alone_with("celeste", trust, seed)
        game.set("flag.saw_contract", True)
        confessions += "I said yes at a lunch" in game.do("confront celeste").text
    assert fewest <= confessions <= most


def test_without_evidence_there_is_no_confession():
    assert "yes at a lunch" not in alone_with("celeste", 1).do("confront celeste").text


def test_witnesses_to_a_confrontation_side_with_whoever_they_think_more_of():
    game = only_with(endless(), "dex", "ines", "felix")
    game.set("trust.ines", 0.9)
    game.set("trust.felix.dex", 0.95)
    turn = game.do("confront dex")
    assert moved(turn, "ines", "saw_bad", "dex") < 0 == moved(turn, "ines", "saw_bad")
    assert moved(turn, "felix", "saw_bad") < 0 == moved(turn, "felix", "saw_bad", "dex")


CHORES = [("tend fire", "forge", 0.05), ("write rule", "tower", 0.03), ("plant", "garden", 0.04)]


@pytest.mark.parametrize(("chore", "room", "loss"), CHORES)
def test_a_chore_in_the_wrong_room_costs_each_witness_and_achieves_nothing(chore, room, loss):
    game = only_with(endless(), "marcus", "ines")
    turn = game.do(chore)
    losses = {who: moved(turn, who) - moved(turn, who, "decay") for who in PEOPLE}
    assert losses == approx(dict.fromkeys(PEOPLE, 0) | {"marcus": -loss, "ines": -loss})
    assert moved(turn, "ines", "wrong_room") == -loss
    assert (game.get("tick"), game.get("timer.fire")) == (1, 14)
    assert not game.get("flag.planted") and not game.get("flag.rule_written")


@pytest.mark.parametrize(("chore", "room", "loss"), CHORES)
def test_a_chore_costs_nothing_unseen_or_in_its_own_room(chore, room, loss):
    unseen = only_with(endless())
    assert {change.cause for change in unseen.do(chore).changes} == {"decay"}
    assert unseen.get("tick") == 1
    proper = endless()
    proper.set("room.player", room)
    assert moved(tete_a_tete(proper, "marcus", chore), "marcus", "wrong_room") == 0


MOODS = {
    "marcus": [(-0.3, "cold", "cautious"), (0.2, "cautious", "normal")],
    "bezalel": [(-0.2, "dismissive", "neutral"), (0.3, "neutral", "friendly")],
} | {
    who: [(-0.3, "hostile", "wary"), (0.1, "wary", "civil"), (0.5, "civil", "warm")]
    for who in COUSINS
}


@pytest.mark.parametrize(("who", "edge", "below", "at"), [(w, *m) for w in MOODS for m in MOODS[w]])
def test_moods_change_at_their_thresholds(who, edge, below, at):
    assert alone_with(who, edge - 1e-6).get(f"mood.{who}") == below
    assert alone_with(who, edge).get(f"mood.{who}") == at


@pytest.mark.parametrize("pair", ["trust.marcus", "trust.celeste.ines", "trust.bezalel.dex"])
def test_any_trust_below_minus_a_half_raises_the_crisis_until_all_reach_minus_point_three(pair):
    game = endless()
    for value, crisis in [
        (-0.5, False),
        (-0.500001, True),
        (-0.300001, True),
        (-0.3, False),
        (-0.45, False),
    ]:
        game.set(pair, value)
        assert game.get("crisis") is crisis


def test_the_crisis_waits_for_the_last_pair():
    game = endless()
    game.set("trust.dex", -0.6)
    game.set("trust.ines.felix", -0.4)
    game.set("trust.dex", 0.5)
    assert game.get("crisis")


def test_the_crisis_is_checked_after_decay_and_announced():
    game = only_with(endless())
    game.set("trust.dex", -0.492)
    assert "Crisis" not in game.do("wait").text
    assert "Crisis. Dex's trust in you has broken" in game.do("wait").text


def test_the_cousins_starting_trust_in_each_other():
    table = [
        [None, 0.445, 0.467, 0.579],
        [0.565, None, 0.470, 0.500],
        [0.444, 0.483, None, 0.530],
        [0.426, 0.467, 0.527, None],
    ]
    game = Game.new(seed=1)
    found = [
        [round(game.get(f"trust.{a}.{b}"), 3) if a != b else None for b in COUSINS] for a in COUSINS
    ]
    assert found == table


def test_other_starting_trust():
    game = Game.new(seed=1)
    assert game.get("trust.marcus") == 0.7
    assert all(0.5 <= game.get(f"trust.{who}") <= 0.65 for who in (*COUSINS, "bezalel"))
    assert game.get("trust.marcus.dex") == game.get("trust.ines.bezalel") == 0.5


@pytest.mark.parametrize(
    ("command", "ticks"),
    [
        *(
            (c, 0)
            for c in ("look", "x bell", "read letter", "drop letter", "i", "status", "help", "save")
        ),
        *((c, 0) for c in ("why marcus", "down", "promise dex", "take bell", "xyzzy", "")),
        *(
            (c, 1)
            for c in ("north", "wait", "search", "plant", "talk to marcus", "give letter to marcus")
        ),
        ("go to office", 2),
        ("find ines", 2),
        ("praise ines", 3),
    ],
)
def test_what_takes_time(command, ticks):
    game = Game.new(seed=1)
    turn = game.do(command)
    assert game.get("tick") == ticks
    assert [change.cause for change in turn.changes].count("decay") == ticks * len(PEOPLE)


def test_a_tick_runs_the_action_before_decay():
    turn = alone_with("marcus", 0.49).do("praise marcus")
    assert [
        (c.cause, c.delta) for c in turn.changes if (c.who, c.toward) == ("marcus", "player")
    ] == [
        ("praise", 0.03),
        ("decay", -0.003),
    ]
