"""The town of a story: it lives through the weeks between chapters, and is kept in the state."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from statistics import fmean

from kinfolk.chance import Dice
from kinfolk.council.vote_score import decided
from kinfolk.mechanics.recollection import sum_of, worded
from kinfolk.state.draft import Draft
from kinfolk.state.records import Clause, Memory, Mind, Resident
from kinfolk.state.view import View
from kinfolk.story.labels import Label, label
from kinfolk.story.schema.town import Brief, Shift, Town
from kinfolk.story.story import Story
from kinfolk.town.blueprint import blueprint_of
from kinfolk.town.citizens import Citizen
from kinfolk.town.days import live_a_day
from kinfolk.town.society import EVERYONE, ROUNDS_A_DAY, Society


@dataclass(frozen=True, slots=True)
class Spell:
    society: Society
    takings: float
    opinion: float


@lru_cache(maxsize=8)
def _blueprint(story: Story) -> Brief:
    assert story.world.town
    return blueprint_of(story.world.town.brief, story.rules.town)


def live_through(view: View, town: Town, shifts: Iterable[Shift], luck: int = 0) -> Spell:
    """The coming weeks under these changes. Another `luck` gives another way they might go."""
    state, chapter = view.state, view.state.clock.chapter
    society = Society(_blueprint(view.story), view.rules.town, state.clock.seed)
    for citizen in society.citizens:
        if resident := state.residents.get(citizen.name):
            citizen.habit += resident.leaning
            citizen.status, citizen.mind = resident.status, resident.mind
            citizen.reconsider()
    society.metrics[EVERYONE].values.update(state.town)
    society.seed += luck
    society.round = society.calm_since = (chapter - 1) * town.days * ROUNDS_A_DAY
    for shift in (Shift(), *shifts):
        society.inject(shift, "")
    for _ in range(town.days):
        live_a_day(society)
    days = zip(society.record.metrics[1:], society.record.shares[1:], strict=True)
    custom = fmean(m[EVERYONE]["purchase_intent"] * (1 - s["rejected"] / 2) for m, s in days)
    opinion = fmean(citizen.opinion for citizen in society.citizens)
    return Spell(society, round(town.takings * custom, -1), opinion)


def band_for(town: Town, opinion: float) -> int:
    """Which of the story's `headlines` the town's opinion calls for."""
    fits = (at for at, headline in enumerate(town.headlines) if opinion > headline.above)
    return next(fits, len(town.headlines) - 1)


def pass_the_weeks(draft: Draft) -> None:
    """The council's decisions, and any crisis, are the change that the town lives through."""
    town, state = draft.story.world.town, draft.state
    assert town
    shifts = [o.town for _, o in decided(draft) if o.town] + [town.crisis] * state.clock.crisis
    spell = live_through(draft, town, shifts)
    society = spell.society
    lingers = society.rules.opinion.lingers
    born = Society(society.blueprint, society.rules, state.clock.seed).citizens
    state.residents = {
        now.name: Resident(
            round(lingers * (now.opinion - then.habit), 4), now.status, _unquoted(now.mind)
        )
        for now, then in zip(society.citizens, born, strict=True)
    }
    state.town = {name: round(value, 6) for name, value in society.metrics[EVERYONE].values.items()}
    state.fund += spell.takings
    state.newspaper = _edition(draft, town, spell)


def _unquoted(mind: Mind) -> Mind:
    """A resident keeps what was done and by whom, and not the words."""

    def tier(memories: tuple[Memory, ...]) -> tuple[Memory, ...]:
        return tuple(replace(m, deed=replace(m.deed, about="")) for m in memories)

    return Mind(tier(mind.core), tier(mind.working), mind.beliefs)


def _edition(view: View, town: Town, spell: Spell) -> dict[str, Clause]:
    society, clock, band = spell.society, view.state.clock, band_for(town, spell.opinion)
    citizens, dice = society.citizens, Dice(society.seed, society.round, -3)
    decided_above = society.rules.opinion.polled_above
    pleased, sore = (sum(way * c.opinion > decided_above for c in citizens) for way in (1, -1))
    poll = {"asked": len(citizens), "pleased": pleased, "sore": sore}
    headline = (clock.chapter - 1) % len(town.headlines[band].text)
    parts = {
        "name": _plain(label("repute", band)),
        "takings": _plain(spell.takings),
        "headline": _plain(label("headline", band, headline)),
        "poll": Clause("town_poll", tuple((blank, str(n)) for blank, n in poll.items())),
    }
    for question, _ in decided(view)[:1]:
        outcome = view.state.chronicle[question.id].outcome
        parts["news"] = _plain(label("record", question.id, outcome))
    if clock.crisis:
        parts["crisis"] = Clause("town_crisis")
    remark = ""
    for part, pick in (("warmest", max), ("coldest", min)):
        citizen = pick(citizens, key=lambda c: c.opinion)
        remark = _remark(town, society, citizen, dice, already_said=remark)
        role = society.blueprint.citizens[citizen.number].role or citizen.segment.lower()
        parts[part] = Clause("town_vox", (("who", citizen.name), ("role", role), ("words", remark)))
    return parts


def _plain(filling: Label | float) -> Clause:
    return Clause("as_written", (("text", filling),))


def _remark(
    town: Town, society: Society, citizen: Citizen, dice: Dice, already_said: Label
) -> Label:
    """In the story's own words for what moved them, if it has any that are fresh."""
    driver, side = citizen.driver, "pro" if citizen.opinion > 0 else "con"
    talks = {"own": town.talk.get(driver), "stock": society.rules.drivers[driver]}
    pools = [((whose, driver, side), getattr(talk, side)) for whose, talk in talks.items() if talk]
    if abs(citizen.opinion) < society.rules.opinion.undecided_within:
        pools = [(("stock", "undecided", ""), society.rules.undecided)]
    for pool, lines in pools:
        remarks = (label("remark", *pool, at) for at in range(len(lines)))
        if fresh := [remark for remark in remarks if remark != already_said]:
            return dice.pick(fresh)
    return already_said


def deliver_the_paper(draft: Draft) -> None:
    town, edition = draft.story.world.town, draft.state.newspaper
    assert town
    parts = {part: worded(draft, edition[part]) for part in ("headline", "takings")}
    draft.tell("paper_came", paper=town.paper, fund=sum_of(draft, draft.state.fund), **parts)
