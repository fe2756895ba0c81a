"""Results follow from the brief. Means are over 30 seeds."""

import json
from functools import cache
from itertools import combinations
from statistics import fmean

import pytest

from kinfolk.checks.loader import bundled_story
from kinfolk.simulate.briefs import load_brief, presets
from kinfolk.simulate.runs import Run, Turning
from kinfolk.simulate.trends import figures, over_seeds, shown_metrics
from kinfolk.story.schema.town import Shift
from kinfolk.town.blueprint import blueprint_of
from kinfolk.town.change_reader import read_change
from kinfolk.town.society import Society
from staging import run_main as run

RULES = bundled_story().rules.town


def lived(brief, seed=0, talk=True, chooser=None, **turnings):
    done = Run(Society(blueprint_of(brief, RULES), RULES, seed, talk), **turnings)
    list(done.days(chooser))
    return done


@cache
def mean(change, talk=True):
    brief = load_brief("price-hike").model_copy(
        update={"proposed_change": change, "duration_days": 30}
    )
    return over_seeds([figures(lived(brief, seed, talk)) for seed in range(30)], spread=False)


def rise(percent):
    return f"Prices rise by {percent}%."


@pytest.mark.slow
def test_churn_rises_with_the_size_of_a_price_rise():
    results = [mean(rise(percent)) for percent in (0, 10, 40, 100)]
    for measure in (
        [r["metrics"]["churn_risk"] for r in results],
        [r["shares"]["rejected"] for r in results],
    ):
        assert measure == sorted(set(measure))


@pytest.mark.slow
def test_the_price_sensitive_leave_more_than_loyalists():
    left = {
        name: segment["shares"]["rejected"] for name, segment in mean(rise(40))["segments"].items()
    }
    assert left["Students"] > left["Devoted viewers"] + 0.3


@pytest.mark.slow
def test_keeping_the_old_option_softens_a_rejected_change():
    softened = mean(f"{rise(100)} We keep the old plan.")
    assert softened["shares"]["rejected"] < mean(rise(100))["shares"]["rejected"] - 0.1


@pytest.mark.slow
def test_a_cut_and_a_rise_move_intent_in_opposite_ways():
    cut, same, dear = (
        mean(c)["metrics"]["purchase_intent"] for c in ("Prices fall by 40%.", rise(0), rise(40))
    )
    assert cut > same + 0.03 and dear < same - 0.03


@pytest.mark.slow
def test_with_talk_switched_off_the_result_changes():
    assert (
        abs(mean(rise(40))["shares"]["rejected"] - mean(rise(40), False)["shares"]["rejected"])
        > 0.02
    )


@pytest.mark.slow
def test_no_preset_pins_a_metric_and_they_come_out_differently():
    runs = {name: lived(brief) for name, brief in presets().items()}
    assert len(runs) == 13
    portraits = {}
    for name, done in runs.items():
        assert done.main.blueprint.unread == (), name
        for metric in shown_metrics(done.main):
            assert (
                fmean(not 0.005 < value < 0.995 for value in figures(done)["series"][metric]) < 0.25
            ), (
                name,
                metric,
            )
        found = figures(done)
        lost = [segment["shares"]["rejected"] for segment in found["segments"].values()]
        portraits[name] = [*found["metrics"].values(), *found["shares"].values(), *lost]
    for one, other in combinations(portraits, 2):
        if len(portraits[one]) == len(portraits[other]):
            assert (
                max(abs(a - b) for a, b in zip(portraits[one], portraits[other], strict=True))
                >= 0.15
            ), (one, other)


def test_a_fork_shares_the_past_leaves_the_run_alone_and_equals_an_injection():
    brief, turning = (
        load_brief("price-hike").model_copy(update={"duration_days": 20}),
        Turning(10, "", Shift(price=-0.4)),
    )
    forked = lived(brief, forks=[turning])
    plain, branch = forked.main.record.metrics, forked.branches[0][1].record.metrics
    assert plain == lived(brief).main.record.metrics
    assert branch[:10] == plain[:10] and branch[10:] != plain[10:]
    assert branch == lived(brief, injections=[turning]).main.record.metrics


def test_outside_picks_are_recorded_and_a_bad_one_falls_back_to_the_rules():
    brief = load_brief("no-lies").model_copy(update={"duration_days": 5})
    chosen = lived(brief, chooser=lambda town, citizen, legal: (legal[-1], "why not")).main.record
    picks = {(round_, number): (act, why) for round_, number, act, why in chosen.picks}
    again = lived(brief, chooser=lambda town, citizen, _: picks[town.round, citizen.number])
    assert picks and again.main.record == chosen
    assert lived(brief, chooser=lambda *_: ("purchase", "")).main.record == lived(brief).main.record


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("It raises prices by 40%", {"price": 0.4}),
        ("Fares go from $2.50 to $2", {"price": -0.2}),
        ("The fee doubles", {"price": 1}),
        ("Everything is 15 per cent off", {"price": -0.15}),
        ("A competitor is 30% cheaper and just as good", {"rival": 0.6}),
        ("keep-old-option", {"keep_old": True}),
    ],
)
def test_rules_read_a_change(text, numbers):
    assert read_change(text, RULES, market=True) == (Shift(**numbers), [])


BAKERY = "world_description: A bakery.\nrules_or_context: [It opens at six.]\nduration_days: 6\n"


def simulate(tmp_path, text, *flags, **options):
    (tmp_path / "brief.yaml").write_text(text)
    return run("simulate", tmp_path / "brief.yaml", *flags, **options)


def test_with_no_model_it_runs_says_what_it_could_not_read_and_has_six_parts(tmp_path):
    brief = f"{BAKERY}proposed_change: Tuesday becomes Wednesday."
    said = simulate(
        tmp_path, brief, "--no-model", "--interview", "Ada", typed="who have you heard from?\n"
    ).stdout
    assert "Could not be read: Tuesday becomes Wednesday." in said and "not a forecast" in said
    assert all(f"\n{part}. " in said for part in range(1, 7)) and said.count('Ada Abara: "') == 5


def test_json_is_the_mean_over_runs_and_a_blueprint_runs_the_same(tmp_path):
    flags = ("--no-model", "--json", "--fork", "3:price-down")
    brief = f"{BAKERY}proposed_change: Prices rise by 50%."
    both = simulate(tmp_path, brief, *flags, "--runs", 2, "--blueprint", tmp_path / "b.yaml").stdout
    each = [
        json.loads(run("simulate", tmp_path / "b.yaml", *flags, "--seed", seed, "--runs", 1).stdout)
        for seed in (0, 1)
    ]
    data = json.loads(both)
    assert data["metrics"]["churn_risk"] == pytest.approx(
        fmean(d["metrics"]["churn_risk"] for d in each), abs=1e-3
    )
    assert len(data["segments"]) == 6 and len(data["segments"]["Skeptics"]["metrics"]) == 10
    assert sum(data["forks"][0]["shares"].values()) == pytest.approx(1, abs=1e-3)


def test_a_plain_society_hides_the_market(tmp_path):
    text = "world_description: An island.\nrules_or_context: [Nobody may lie.]\nduration_days: 3"
    assert len(json.loads(simulate(tmp_path, text, "--no-model", "--json").stdout)["metrics"]) == 5


def test_a_model_can_decide_for_the_citizens(tmp_path, fake):
    fake.answer = lambda fields: {"feel": "calm", "act": "do_nothing"}
    flags = ("--host", fake.host, "--minds", "model", "--json")
    data = json.loads(simulate(tmp_path, f"{BAKERY}market: true\npopulation: 3", *flags).stdout)
    assert data["shares"]["neutral"] == 1 and {pick[2] for pick in data["picks"]} == {"do_nothing"}


@pytest.mark.parametrize(
    ("text", "flags", "complaint"),
    [
        ("rules_or_context: []", [], "brief.yaml:1: 'world_description' is missing"),
        (
            f"{BAKERY}population: 5001",
            [],
            "brief.yaml:4: 'population' must be from 1 to the limit of 5,000",
        ),
        (
            f"{BAKERY}target_segments: [{{name: A, description: B, count: 26}}]",
            [],
            "need 26 citizens, and the population is 25",
        ),
        (f"{BAKERY}populaton: 5", [], "Did you mean 'population'?"),
        (BAKERY, ["--fork", "7:price-up"], "the day must be from 1 to 6"),
        (BAKERY, ["--inject", "2:hats"], "'hats' could not be read"),
    ],
)
def test_a_bad_brief_or_flag_gets_a_clear_message(tmp_path, text, flags, complaint):
    done = simulate(tmp_path, text, "--no-model", *flags)
    assert done.returncode == 2 and complaint in done.stderr


def test_those_whom_a_change_suits_worst_leave_most_whatever_their_loyalty():
    brief = load_brief("price-hike")
    devoted, *_, casual = brief.target_segments
    segments = tuple(s.model_copy(update={"stake": n}) for s, n in ((devoted, -0.5), (casual, 0.5)))
    changes = {"change": Shift(), "target_segments": segments, "duration_days": 30}
    found = figures(lived(brief.model_copy(update=changes)))["segments"]
    assert (
        found[devoted.name]["shares"]["rejected"] > found[casual.name]["shares"]["rejected"] + 0.2
    )


def test_first_feelings_are_about_the_change_and_not_about_the_brand():
    data = json.loads(run("simulate", "price-hike", "--no-model", "--json").stdout)
    assert {s["first_feeling"] for s in data["segments"].values()} <= {"put out", "angry"}
    for segment in data["segments"].values():
        assert segment["metrics"]["brand_sentiment"] < segment["unchanged"]["brand_sentiment"]


def test_with_nothing_changed_a_run_is_its_own_control(tmp_path):
    data = json.loads(
        simulate(tmp_path, f"{BAKERY}market: true", "--no-model", "--json", "--runs", 2).stdout
    )
    assert data["unchanged"] == data["metrics"]


def test_a_model_places_a_question_that_has_no_cue_words_and_the_citizen_answers_it(tmp_path, fake):
    fake.answer = lambda fields: {"about": "who they are"}
    flags = ("--host", fake.host, "--model", "fake", "--interview", "Ada")
    done = simulate(tmp_path, f"{BAKERY}market: true", *flags, typed="and the day job?\n")
    assert "I'm a regular. They have never let me down." in done.stdout


@pytest.mark.slow
def test_seeds_give_the_same_figures_in_other_processes_as_one_at_a_time(tmp_path):
    brief = f"{BAKERY}population: 420\nproposed_change: Prices rise by 50%."
    both, *each = (
        json.loads(simulate(tmp_path, brief, "--no-model", "--json", *flags).stdout)
        for flags in (("--runs", 2), ("--seed", 0), ("--seed", 1))
    )
    for part in ("metrics", "unchanged"):
        means = {name: fmean(one[part][name] for one in each) for name in both[part]}
        assert both[part] == pytest.approx(means, abs=2e-4)
