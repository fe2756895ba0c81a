"""Nothing stays unanimous, and no society stays quiet."""

from kinfolk.chance import Dice
from kinfolk.minds.tension import what_stirs
from kinfolk.town.citizens import Citizen
from kinfolk.town.society import EVERYONE, Society


def stir(society: Society, dice: Dice) -> None:
    values, rule = society.metrics[EVERYONE].values, society.rules.unanimity
    for metric, upset in (("adoption_rate", _second_thoughts), ("churn_risk", _lucky_break)):
        is_high = society.market and values[metric] > rule.above
        society.streaks[metric] = (society.streaks[metric] + 1) * is_high
        if society.streaks[metric] >= rule.rounds:
            society.streaks[metric] = 0
            upset(society, dice)
    _bring_in_dissent(society, dice)
    unrest = society.rules.unrest
    is_quiet = (
        values["stability"] >= unrest.stable_above and values["conflict"] <= unrest.quiet_below
    )
    if society.market or not is_quiet:
        society.calm_since = society.round

    def kinds() -> list[str]:
        return ["grudge", "outside", *["split"] * any(c.group for c in society.citizens)]

    calm_for = society.round - society.calm_since
    if kind := what_stirs(calm_for, society.rules.quiet_rounds, kinds, dice.pick):
        society.calm_since = society.round
        _trouble(society, kind, dice)


def _shake(citizen: Citizen, amount: float) -> None:
    citizen.sway += amount
    citizen.reconsider()


def _some(society: Society, among: list[Citizen], dice: Dice) -> list[Citizen]:
    """A few at the usual size of town, and as many in proportion at another."""
    few = society.rules.unrest.shaken + (dice() < 0.5)
    count = max(1, round(few * len(society.citizens) / society.rules.scale))
    start = int(dice() * len(among))
    return (among[start:] + among[:start])[:count]


def _second_thoughts(society: Society, dice: Dice) -> None:
    doubters = _some(society, [c for c in society.citizens if c.status == "adopted"], dice)
    for citizen in doubters:
        citizen.status = "neutral"
        # Doubt takes the shine off, and does not by itself turn anyone against it.
        _shake(citizen, -society.rules.unrest.doubt * max(0.0, citizen.opinion))
    society.note(
        f"{len(doubters)} {'person' if len(doubters) == 1 else 'people'} had second thoughts"
    )


def _lucky_break(society: Society, dice: Dice) -> None:
    rule = society.rules.unrest
    for citizen in society.citizens:
        _shake(citizen, rule.lucky_break * (rule.lucky_break_anyone + citizen.traits.social_proof))
    society.note(f"{society.blueprint.brand} had a lucky break")


def _bring_in_dissent(society: Society, dice: Dice) -> None:
    crowd = society.rules.unrest.crowd
    for place, present in society.at.items():
        side = bool(present) and present[0].opinion >= 0
        agreed = len(present) >= crowd and all((c.opinion >= 0) == side for c in present)
        if agreed and (others := [c for c in society.citizens if (c.opinion >= 0) != side]):
            society.walk(dice.pick(others), place)


def _trouble(society: Society, kind: str, dice: Dice) -> None:
    citizens = society.citizens
    if kind == "grudge":
        sore = _some(society, citizens, dice)
        cause = dice.pick(society.blueprint.tensions or ("an old wrong",))
        society.note(f"{sore[0].name} brought up {cause}")
    elif kind == "split":
        sore = _some(society, [citizen for citizen in citizens if citizen.group], dice)
        society.note(f"{sore[0].name} led a split from {sore[0].group}")
        for citizen in sore:
            citizen.group = ""
    else:
        sore = _some(society, citizens, dice)
        society.note(f"A shortage of {society.blueprint.resources[0]} came from outside")
        for citizen in citizens:
            citizen.has.go_short()
    for citizen in sore:
        _shake(citizen, -society.rules.unrest.grievance)
