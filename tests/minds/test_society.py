"""What the characters do by themselves."""

from collections import Counter

import pytest

from kinfolk.mechanics.fact_phrases import quoting
from kinfolk.mechanics.lines import speak
from kinfolk.minds.motives import Course, Motive, decide
from kinfolk.narration.narrator import narrate
from kinfolk.narration.passage import plain_text
from kinfolk.state.events import Dealing, Heard, Reacted, Speech, Stirred, Witnessed
from kinfolk.state.records import Deed, Memory
from staging import (
    COUSINS,
    PEOPLE,
    alone_with,
    draft_of,
    endless,
    events,
    moved,
    only_with,
    state,
    tete_a_tete,
)


@pytest.fixture(scope="module")
def idle_days():
    """For each of 50 seeds, the events of two days in which the player does nothing."""
    days = []
    for seed in range(50):
        game = endless(seed)
        days.append([e for _ in range(72) if game.do("wait") for e in events(game, object)])
    return days


def among_cousins(day, kind):
    return {
        frozenset(e.who)
        for e in day
        if isinstance(e, Dealing) and e.kind == kind and set(e.who) <= set(COUSINS)
    }


@pytest.mark.slow
def test_left_alone_the_cousins_both_quarrel_and_ally(idle_days):
    assert all(
        among_cousins(day, "conflict") and among_cousins(day, "alliance") for day in idle_days
    )


@pytest.mark.slow
def test_seeds_differ_in_who_sides_with_whom(idle_days):
    blocs = Counter(frozenset(among_cousins(day, "alliance")) for day in idle_days)
    assert len(blocs) >= 15
    assert max(blocs.values()) <= 12
    for kind in ("alliance", "conflict"):
        assert len(set().union(*(among_cousins(day, kind) for day in idle_days))) == 6


@pytest.mark.slow
def test_calm_is_broken_in_each_of_three_ways(idle_days):
    assert {e.how for day in idle_days for e in day if isinstance(e, Stirred)} == {
        "grudge",
        "outside",
        "split",
    }


@pytest.mark.slow
def test_felix_is_where_most_gossip_starts(idle_days):
    tellers = Counter(e.teller for day in idle_days for e in day if isinstance(e, Heard))
    assert tellers["felix"] > tellers.total() / 2


def test_people_keep_to_their_schedules_for_the_most_part():
    game, at_post = endless(), 0
    for _ in range(36):
        game.do("wait")
        view = game.session.view
        at_post += sum(view.post(who).room == game.get(f"room.{who}") for who in PEOPLE)
    assert at_post > 36 * len(PEOPLE) / 2


def test_a_cold_forge_stops_the_smith_working():
    def work_done(fire):
        game = endless()
        game.set("timer.fire", fire)
        for _ in range(10):
            game.do("wait")
        return game.get("work.bezalel")

    assert work_done(0) == 0 < work_done(20)


@pytest.mark.parametrize("seed", range(5))
def test_a_wrong_seen_by_one_reaches_an_absent_cousin_who_brings_it_up(seed):
    game = only_with(endless(seed), "marcus", "felix")
    game.do("insult marcus")
    lost, complaints = Counter(), []
    for _ in range(36):
        turn = game.do("wait")
        lost.update({who: moved(turn, who, "gossip") for who in ("celeste", "ines", "dex")})
        complaints += [s for s in events(game, Speech) if s.act == "grievance" and s.who in lost]
    assert complaints
    assert lost[complaints[0].who] < 0
    assert (
        "told me you insulted Marcus" in complaints[0].line or "straight from" in complaints[0].line
    )


def test_gossip_is_weighted_by_trust_in_the_teller():
    def effect(trust_in_teller):
        game = alone_with("dex", 0.9)
        game.set("flag.saw_contract", True)
        game.set("trust.dex", trust_in_teller)
        return moved(game.do("tell dex about celeste's secret"), "dex", "gossip", "celeste")

    assert effect(0.8) == pytest.approx(2 * effect(0.4))
    assert effect(0.8) < 0 == effect(-0.1)


def test_people_quote_the_past_with_its_age():
    game = alone_with("marcus")
    game.do("help marcus")
    game.set("tick", 40)
    said = tete_a_tete(game, "marcus", "ask marcus about me").text
    assert "You helped me take the crape off the bell yesterday" in said


def test_the_night_turns_memories_into_beliefs():
    game = only_with(endless(), "dex", "bezalel")
    game.set("trust.bezalel", 0.9)
    game.do("insult dex")
    assert not state(game).minds["bezalel"].beliefs
    while game.get("tick") < 36:
        game.do("wait")
    assert (
        "come to think that you can be cruel"
        in tete_a_tete(game, "bezalel", "ask bezalel about me").text
    )
    assert [memory.deed.kind for memory in state(game).minds["dex"].core] == ["insult"]


def test_witnesses_get_one_round_of_reactions():
    kinds = set()
    for seed in range(10):
        game = only_with(endless(seed), *PEOPLE)
        game.do("insult dex")
        reactions = [r for r in events(game, Reacted) if r.deed.kind == "insult"]
        assert sorted(r.who for r in reactions) == [who for who in PEOPLE if who != "dex"]
        assert [r.how for r in reactions].count("reply") <= 1
        assert [w.deed.kind for w in events(game, Witnessed)] == ["insult"]
        kinds |= {r.how for r in reactions}
    assert kinds == {"reply", "whisper", "silence"}


def test_people_avoid_someone_they_distrust():
    game = endless()
    game.set("trust.ines.dex", -0.2)
    for who in ("celeste", "felix", "dex"):
        game.set(f"room.{who}", "office" if who == "dex" else "square")
    game.do("wait")
    assert game.get("room.ines") != "office"


@pytest.mark.parametrize("who", PEOPLE)
def test_someone_walked_over_to_or_talked_with_stays(who):
    for seed in range(5):
        game = endless(seed)
        game.do("wait. wait. wait. wait. wait. wait")
        game.do(f"find {who}")
        for _ in range(6):
            assert game.get(f"room.{who}") == game.get("room.player")
            game.do(f"talk to {who}")


def walk_in_on(kind, seed=0):
    game = endless(seed)
    while True:
        assert game.get("tick") < 100
        game.do("wait")
        for room, scene in state(game).encounters.items():
            if scene.kind == kind and room != game.get("room.player") and scene.subject:
                return game, game.do(f"go to {room}"), scene, room


def test_the_player_can_walk_in_on_a_quarrel_and_take_a_side():
    game, arrival, scene, room = walk_in_on("conflict")
    assert game.session.view.words(scene.about) in arrival.text
    assert f"back {scene.first}" in game.actions()
    turn = game.do(f"back {scene.first}")
    assert moved(turn, scene.first, "backing") > 0 > moved(turn, scene.second, "crossing")
    assert moved(turn, scene.first, "conflict", scene.second) < 0
    assert room not in state(game).encounters


def test_mediation_goes_better_for_someone_trusted():
    game, _, scene, _ = walk_in_on("conflict")
    for trust, cause in ((1, "alliance"), (-0.29, "conflict")):
        attempt = game.fork()
        for who in (scene.first, scene.second):
            attempt.set(f"trust.{who}", trust)
        turn = attempt.do("mediate")
        assert {
            c.cause for c in turn.changes if (c.who, c.toward) == (scene.first, scene.second)
        } - {"drift"} == {cause}


def test_the_best_motives_are_kept_and_a_fear_can_outweigh_a_want():
    bold = Course("bold", "go", (Motive("want", 0.9, "glory"), Motive("fear", -0.6, "shame")))
    safe = Course("safe", "stay", (Motive("feel", 0.1, "cosy"), Motive("want", 0.3, "rest")))
    chosen = decide([bold, safe], lambda key: 0)
    assert [motive.phrase for motive in chosen.best_motives()] == ["rest", "cosy"]


def test_someone_cold_has_their_say_and_goes_however_long_the_player_talks():
    game = only_with(endless(), "marcus")
    game.do("insult marcus. wait. wait. wait")
    game.set("trust.marcus", -0.6)
    only_with(game, "marcus").do("talk to marcus. talk to marcus. talk to marcus. talk to marcus")
    assert game.get("room.marcus") != game.get("room.player")


def test_a_line_that_is_reported_and_not_quoted_has_no_me_in_it():
    draft = draft_of(only_with(endless(), "marcus"))
    words = quoting(draft, Memory(Deed("insult", "player", "marcus", tick=0), 0), "marcus")
    for _ in range(8):
        speak(draft, "marcus", "cold_grievance", **words)
    said = plain_text(narrate(draft, draft.events)).lower()
    assert "you insulted me" in said and "against you: you insulted him" in said
