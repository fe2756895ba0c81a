"""The town of a story: it lives through the weeks between chapters, and is kept in the state."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

from kinfolk.chance import Dice
from kinfolk.mechanics.resources import sum_of
from kinfolk.state.draft import Draft
from kinfolk.state.records import Resident
from kinfolk.state.view import View
from kinfolk.story.schema.town import Brief, Headline, Shift, Town
from kinfolk.story.story import Story
from kinfolk.text.templates import fill, reported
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


def headline_for(town: Town, opinion: float) -> Headline:
    return next((h for h in town.headlines if opinion > h.above), town.headlines[-1])


def pass_the_weeks(draft: Draft) -> None:
    """The council's decisions, and any crisis, are the change that the town lives through."""
    town, state, chapter = draft.story.world.town, draft.state, draft.chapter
    if town is None or chapter is None:
        return
    decided = [(q, state.chronicle[q.id]) for q in chapter.questions if q.id in state.chronicle]
    outcomes = [
        question.options.get(entry.outcome, question.deadlock) for question, entry in decided
    ]
    shifts = [o.town for o in outcomes if o.town] + [town.crisis] * state.clock.crisis
    spell = live_through(draft, town, shifts)
    society = spell.society
    lingers, view_above = society.rules.opinion.lingers, society.rules.opinion.polled_above
    born = Society(society.blueprint, society.rules, state.clock.seed).citizens
    state.residents = {
        now.name: Resident(round(lingers * (now.opinion - then.habit), 4), now.status, now.mind)
        for now, then in zip(society.citizens, born, strict=True)
    }
    state.town = {name: round(value, 6) for name, value in society.metrics[EVERYONE].values.items()}
    state.resources["fund"] += spell.takings
    warmest, coldest = (pick(society.citizens, key=lambda c: c.opinion) for pick in (max, min))
    headline, dice = headline_for(town, spell.opinion), Dice(society.seed, society.round, -3)
    pleased, sore = (sum(way * c.opinion > view_above for c in society.citizens) for way in (1, -1))
    poll = {"asked": str(len(born)), "pleased": str(pleased), "sore": str(sore)}
    warm_words = _words(town, society, warmest, dice)
    cold_words = _words(town, society, coldest, dice, already_said=warm_words)
    state.town_talk = {
        "name": headline.name,
        "takings": sum_of(draft, spell.takings),
        "headline": headline.text[(state.clock.chapter - 1) % len(headline.text)],
        "news": " ".join(
            [o.record for o in outcomes[:1]] + [draft.clause("town_crisis")] * state.clock.crisis
        ),
        "poll": draft.clause("town_poll", **poll),
        "warmest": _vox(draft, society, warmest, warm_words),
        "coldest": _vox(draft, society, coldest, cold_words),
    }


def _words(
    town: Town, society: Society, citizen: Citizen, dice: Dice, already_said: str = ""
) -> str:
    """In the story's own words for what moved them, if it has any that are fresh."""
    talks = (town.talk.get(citizen.driver), society.rules.drivers[citizen.driver])
    pools = [talk.pro if citizen.opinion > 0 else talk.con for talk in talks if talk]
    for pool in pools * (abs(citizen.opinion) >= society.rules.opinion.undecided_within) or [
        society.rules.undecided
    ]:
        lines = (fill(line, {"brand": society.blueprint.brand}) for line in pool)
        if fresh := [line for line in lines if line != already_said]:
            return dice.pick(fresh)
    return already_said


def _vox(view: View, society: Society, citizen: Citizen, words: str) -> str:
    role = society.blueprint.citizens[citizen.number].role or citizen.segment.lower()
    return view.clause("town_vox", who=citizen.name, role=role, words=reported(words))
