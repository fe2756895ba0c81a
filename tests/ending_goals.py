"""Goals that between them reach every ending of Four Keys and carry every option."""

from functools import cache

from kinfolk.playtest.goal import Goal
from kinfolk.playtest.planner import plan

NO_RELEASE = ["knows.release == false"]

GOALS = {
    # Every secret is heard in private and then told by its owner, and Laszlo is brought home.
    "four_keys": Goal(
        "four_keys",
        {
            "ground_rules": "patches",
            "lawyers": "reader",
            "vision": "blend",
            "timetable": "at_once",
            "fame": "soup",
            "face": "all_four",
            "relatives": "talk",
            "sunday": "attend",
            "paintings": "keep",
            "credit": "equal",
            "summons": "welcome",
            "costs": "pockets",
            "future": "vault",
            "from_now_on": "all_or_nothing",
        },
        secrets=["celeste", "felix", "ines", "dex", "marcus", "bezalel"],
        at_last=[f"came_clean.{who}" for who in ("celeste", "felix", "ines", "dex")],
        without=["tend fire"],
    ),
    # The gallery is kept, and then given to the town.
    "everyones": Goal(
        "everyones",
        {
            "ground_rules": "mondays",
            "lawyers": "charmer",
            "vision": "front_room",
            "timetable": "by_spring",
            "fame": "shut_gate",
            "face": "eldest",
            "relatives": "fight",
            "sunday": "stay_away",
            "paintings": "sell_six",
            "credit": "finder",
            "summons": "contest",
            "costs": "means",
            "future": "gift",
            "from_now_on": "majority",
        },
    ),
    # The gallery and the family both carry on, with the vault still shut.
    "open_doors": Goal(
        "open_doors",
        {
            "ground_rules": "chair",
            "vision": "workshops",
            "fame": "masterclass",
            "relatives": "talk",
            "paintings": "exhibit",
            "summons": "settle",
            "future": "carry_on",
        },
    ),
    # Every decision is made for the money, and it works.
    "going_concern": Goal(
        "going_concern",
        {
            "vision": "spectacle",
            "fame": "cash_in",
            "relatives": "buy_off",
            "paintings": "auction",
            "summons": "pay_up",
            "future": "part",
        },
    ),
    # The cousins are talked into selling the building.
    "sold": Goal("sold", {"vision": "tickets", "summons": "sell_up"}),
    # The case is lost for want of evidence, and the family is kept.
    "kitchen_table": Goal(
        "kitchen_table", {"summons": "contest", "future": "let_go"}, always=NO_RELEASE
    ),
    # The summons goes unanswered, and the building is bought back at the last moment.
    "bought_back": Goal(
        "open_doors",
        {"fame": "cash_in", "summons": "deadlock", "future": "buy_back"},
        always=NO_RELEASE,
    ),
    # The last two councils are left to deadlock.
    "receivers": Goal(
        "receivers", {"summons": "deadlock", "future": "deadlock"}, always=NO_RELEASE
    ),
    "estranged": Goal("estranged"),
}


@cache
def best_plan():
    """The way to the best ending, planned once for all that need a whole game."""
    return plan(GOALS["four_keys"])


def assert_reached(goal, game):
    assert game.get("ending") == goal.ending
    assert {q: game.get(f"decision.{q}") for q in goal.decisions} == goal.decisions
    assert all(game.get(f"secret.{who}") == "confessed" for who in goal.secrets)
