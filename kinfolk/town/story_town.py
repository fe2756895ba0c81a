"""The town of a story: it lives through the weeks between chapters, and is kept in the state."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from statistics import fmean

from kinfolk.council.vote_score import decided
from kinfolk.state.draft import Draft
from kinfolk.state.records import Memory, Mind, Resident
from kinfolk.state.view import View
from kinfolk.story.schema.town import Brief, Shift, Town
from kinfolk.story.story import Story
from kinfolk.town.blueprint import blueprint_of
from kinfolk.town.days import live_a_day
from kinfolk.town.edition import edition_of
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
    state.newspaper = edition_of(draft, town, society, spell.opinion, spell.takings)


def _unquoted(mind: Mind) -> Mind:
    """A resident keeps what was done and by whom, and not the words."""

    def tier(memories: tuple[Memory, ...]) -> tuple[Memory, ...]:
        return tuple(replace(m, deed=replace(m.deed, about="")) for m in memories)

    return Mind(tier(mind.core), tier(mind.working), mind.beliefs)
