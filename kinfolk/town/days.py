"""A day in the town: three rounds, in each of which only some citizens act."""

from collections import Counter
from collections.abc import Callable
from statistics import fmean

from kinfolk.chance import Dice
from kinfolk.minds.motives import decide
from kinfolk.town import citizen_urges
from kinfolk.town.citizen_actions import carry_out
from kinfolk.town.citizens import Citizen
from kinfolk.town.dissent import stir
from kinfolk.town.society import EVERYONE, FIRST_DAYS, ROUNDS_A_DAY, Society

Chooser = Callable[[Society, Citizen, list[str]], tuple[str, str] | None]
"""Picks one of the legal actions, with reasons in words, or leaves it to the rules."""


def live_a_day(society: Society, chooser: Chooser | None = None) -> None:
    record = society.record
    if not record.metrics:
        _take_stock(society)
        record.first_holdings = {name: society.holdings(name) for name in society.metrics}
    record.actions.append(Counter())
    for _ in range(ROUNDS_A_DAY):
        _round(society, chooser)
    for citizen in society.citizens:
        citizen.sway *= society.rules.talk.hearsay_keeps
        citizen.has.pass_a_day()
        citizen.reconsider()
    _take_stock(society)
    if len(record.actions) <= FIRST_DAYS:
        for name, metrics in society.metrics.items():
            record.first_feelings[name] = fmean(c.opinion - c.habit for c in metrics.members)


def _take_stock(society: Society) -> None:
    society.record.metrics.append({name: dict(m.values) for name, m in society.metrics.items()})
    society.record.shares.append(society.metrics[EVERYONE].shares())


def _round(society: Society, chooser: Chooser | None) -> None:
    whim, luck = society.rules.whim, Dice(society.seed, society.round, -1)
    society.said = []
    for citizen in citizen_urges.who_acts(society, luck):
        dice = Dice(society.seed, society.round, citizen.number)
        society.inform(citizen)
        options = citizen_urges.options(society, citizen)
        action = decide(options, lambda _, dice=dice: whim * dice()).plan  # type: ignore[misc]
        # A small model takes the first that it is offered, so that had better be a likely one.
        legal = [o.key for o in sorted(options, key=lambda o: -o.appeal)] if chooser else []
        if chooser and (pick := chooser(society, citizen, legal)) and pick[0] in legal:
            action = pick[0]
            society.record.picks.append((society.round, citizen.number, *pick))
        carry_out(society, citizen, action, dice)
    if society.said:
        society.record.feed.append(max(society.said, key=lambda quote: abs(quote.opinion)))
    _count_votes(society)
    for metrics in society.metrics.values():
        metrics.pull()
    stir(society, luck)
    society.round += 1


def _count_votes(society: Society) -> None:
    """A boycott that carries hardens its backers. A repeal that carries eases the rules."""
    motion, rule = society.motion, society.rules.unrest
    if motion is None or society.round < motion.closes:
        return
    ayes = [number for number, yes in motion.votes.items() if yes]
    is_quorate = rule.needs_one_in * len(ayes) > len(society.citizens)
    carried = is_quorate and 2 * len(ayes) > len(motion.votes)
    society.motion, society.last_motion = None, society.round
    what = "The boycott" if society.market else "The repeal"
    society.note(
        f"{what} {'carried' if carried else 'failed'}, {len(ayes)} to "
        f"{len(motion.votes) - len(ayes)}"
    )
    if carried and society.market:
        for number in ayes:
            society.citizens[number].sway -= rule.boycott_hardens
    elif carried:
        eased = {trait: rule.repeal_leaves * n for trait, n in society.change.burdens.items()}
        society.change = society.change.model_copy(update={"burdens": eased})
