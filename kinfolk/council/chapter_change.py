"""The orchestrator: opening a chapter, and after its council picking the next or an ending."""

from dataclasses import replace

from kinfolk.council.vote_score import chapter_of
from kinfolk.mechanics import effects
from kinfolk.mechanics.endings import end
from kinfolk.mechanics.memory import reflect
from kinfolk.mechanics.presence import meet, move
from kinfolk.mechanics.resources import sum_of
from kinfolk.state.draft import Draft
from kinfolk.state.events import Looked, Titled
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.town.public import pass_the_weeks

_WEEKS = 10_000
"""Ticks enough to run out every timer."""


def announce_chapter(draft: Draft) -> None:
    chapter = chapter_of(draft)
    words = {"number": str(draft.day()), "month": str(chapter.month), "week": str(chapter.week)}
    key = "chapter_title" if {"month", "week"} & chapter.model_fields_set else "chapter_undated"
    draft.events.append(Titled(draft.clause(key, title=chapter.title, **words)))
    draft.show(chapter.opening)
    effects.apply(draft, chapter.then)


def ending_due(view: View) -> str | None:
    last = view.day() == len(view.story.chapters)
    endings = view.story.world.endings.items()
    return next((name for name, e in endings if (last or e.early) and view.holds(e.when)), None)


def go_on(draft: Draft) -> None:
    if ending := ending_due(draft):
        end(draft, ending)
    else:
        next_chapter(draft)


def next_chapter(draft: Draft) -> None:
    """No ticks pass between chapters, so nothing decays or fades."""
    reflect(draft)
    pass_the_weeks(draft)
    state, clock = draft.state, draft.state.clock
    state.clock = replace(
        clock, phase="day", chapter=clock.chapter + 1, dawns=(*clock.dawns, clock.tick)
    )
    state.sways, state.pledges, state.today = {}, {}, {}
    state.decisions, state.council, state.encounters = {}, {}, {}
    state.promises = {key: p for key, p in state.promises.items() if p.kind == "secret"}
    for who, seat in draft.story.seats.items():
        state.resources[f"hours.{who}"] = seat.starts.hours
    draft.stamp("stirred")
    draft.stamp("approached")
    announce_chapter(draft)
    effects.run_timers(draft, _WEEKS)
    effects.apply(draft, draft.story.world.between_chapters)
    move(draft, PLAYER, draft.story.world.start)
    for who in draft.story.people:
        draft.update_bond(who, upset_until=-1, held_until=-1, pinned_until=-1)
        move(draft, who, draft.post(who).room, quietly=True)
    effects.play_scenes(draft)
    if (town := draft.story.world.town) and (talk := state.town_talk):
        draft.tell(
            "paper_came",
            paper=town.paper,
            headline=talk["headline"],
            takings=talk["takings"],
            fund=sum_of(draft, state.resources["fund"]),
        )
    draft.tell("tonight", asks=chapter_of(draft).motion.asks)
    draft.events.append(Looked(draft.here))
    meet(draft)
