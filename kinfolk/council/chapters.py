"""The orchestrator: opening a chapter, and after its council picking the next or an ending."""

from dataclasses import replace

from kinfolk.council.weighing import chapter_of
from kinfolk.mechanics import effects
from kinfolk.mechanics.memory import reflect
from kinfolk.mechanics.presence import meet, move
from kinfolk.mechanics.recounting import causes
from kinfolk.mechanics.trust import GRADUAL
from kinfolk.state.events import Looked, Titled
from kinfolk.state.stage import Stage
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.story.text import fill

_WEEKS = 10_000
"""Ticks enough to run out every timer."""
_MEMORABLE = 0.1


def announce_chapter(stage: Stage) -> None:
    chapter = chapter_of(stage)
    words = {"number": str(stage.day()), "month": str(chapter.month), "week": str(chapter.week)}
    stage.events.append(Titled(stage.clause("chapter_title", title=chapter.title, **words)))
    stage.show(chapter.opening)
    effects.apply(stage, chapter.then)


def ending_due(view: View) -> str | None:
    last = view.day() == len(view.story.chapters)
    endings = view.story.world.endings.items()
    return next((name for name, e in endings if (last or e.early) and view.holds(e.when)), None)


def go_on(stage: Stage) -> None:
    if ending := ending_due(stage):
        _end(stage, ending)
    else:
        next_chapter(stage)


def next_chapter(stage: Stage) -> None:
    """No ticks pass between chapters, so nothing decays or fades."""
    reflect(stage)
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
    stage.tell("tonight", asks=chapter_of(stage).motion.asks)
    stage.events.append(Looked(stage.here))
    meet(stage)


def _end(stage: Stage, name: str) -> None:
    ending = stage.story.world.endings[name]
    stage.state.clock = replace(stage.state.clock, phase="ended", ending=name)
    stage.events.append(Titled(ending.title))
    stage.show(ending.text)
    for who in dict.fromkeys((*stage.story.seats, *stage.story.people)):
        parts = (*ending.epilogues.get(who, ()), *stage.story.people[who].epilogue)
        stage.show(f"{stage.prose(parts)} {_remembered(stage, who)}".strip())
    stage.tell("the_end")


def _remembered(view: View, who: str) -> str:
    """The best and worst that the player really did to them, from the record of causes."""
    # A kept secret is undone by exposure, and a confrontation forgiven if it ended in confidence.
    undone = {"exposed": ["secret_kept"], "confessed": ["confront"]}.get(view.secret(who), [])
    ranked = [
        c
        for c in causes(view, who, leaving_out=(*GRADUAL, *undone, *view.rules.council.forgettable))
        if abs(c[1]) >= _MEMORABLE
    ]
    good = next((words for words, total in ranked if total > 0), "")
    bad = next((words for words, total in ranked if total < 0), "")
    key = "both" if good and bad else "good" if good else "bad" if bad else "nothing"
    variants = view.rules.phrases[f"remembers_{key}"]
    phrase = variants[list(view.story.people).index(who) % len(variants)]
    return fill(phrase, view.naming(who) | {"good": good, "bad": bad})
