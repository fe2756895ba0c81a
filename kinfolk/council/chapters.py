"""The orchestrator: opening a chapter, and after its council picking the next or an ending."""

from dataclasses import replace

from kinfolk.council.weighing import chapter_of
from kinfolk.mechanics import effects
from kinfolk.mechanics.ending import end
from kinfolk.mechanics.memory import reflect
from kinfolk.mechanics.presence import meet, move
from kinfolk.mechanics.resources import sum_of
from kinfolk.state.events import Looked, Titled
from kinfolk.state.stage import Stage
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.town.public import pass_the_weeks

_WEEKS = 10_000
"""Ticks enough to run out every timer."""


def announce_chapter(stage: Stage) -> None:
    chapter = chapter_of(stage)
    words = {"number": str(stage.day()), "month": str(chapter.month), "week": str(chapter.week)}
    key = "chapter_title" if {"month", "week"} & chapter.model_fields_set else "chapter_undated"
    stage.events.append(Titled(stage.clause(key, title=chapter.title, **words)))
    stage.show(chapter.opening)
    effects.apply(stage, chapter.then)


def ending_due(view: View) -> str | None:
    last = view.day() == len(view.story.chapters)
    endings = view.story.world.endings.items()
    return next((name for name, e in endings if (last or e.early) and view.holds(e.when)), None)


def go_on(stage: Stage) -> None:
    if ending := ending_due(stage):
        end(stage, ending)
    else:
        next_chapter(stage)


def next_chapter(stage: Stage) -> None:
    """No ticks pass between chapters, so nothing decays or fades."""
    reflect(stage)
    pass_the_weeks(stage)
    state, clock = stage.state, stage.state.clock
    state.clock = replace(
        clock, phase="day", chapter=clock.chapter + 1, dawns=(*clock.dawns, clock.tick)
    )
    state.sways, state.pledges, state.today = {}, {}, {}
    state.decisions, state.council, state.encounters = {}, {}, {}
    state.promises = {key: p for key, p in state.promises.items() if p.kind == "secret"}
    for who, seat in stage.story.seats.items():
        state.resources[f"hours.{who}"] = seat.starts.hours
    stage.stamp("stirred")
    stage.stamp("approached")
    announce_chapter(stage)
    effects.run_timers(stage, _WEEKS)
    effects.apply(stage, stage.story.world.between_chapters)
    move(stage, PLAYER, stage.story.world.start)
    for who in stage.story.people:
        stage.update_bond(who, upset_until=-1, held_until=-1, pinned_until=-1)
        move(stage, who, stage.post(who).room, quietly=True)
    effects.play_scenes(stage)
    if (town := stage.story.world.town) and (talk := state.town_talk):
        stage.tell(
            "paper_came",
            paper=town.paper,
            headline=talk["headline"],
            takings=talk["takings"],
            fund=sum_of(stage, state.resources["fund"]),
        )
    stage.tell("tonight", asks=chapter_of(stage).motion.asks)
    stage.events.append(Looked(stage.here))
    meet(stage)
