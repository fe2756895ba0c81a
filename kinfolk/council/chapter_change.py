"""Opening a chapter, and after its council going on to the next or to an ending."""

from dataclasses import replace

from kinfolk.council.resources import incomes
from kinfolk.council.vote_score import chapter_of
from kinfolk.errors import KinfolkError
from kinfolk.mechanics import effects
from kinfolk.mechanics.endings import end
from kinfolk.mechanics.presence import move
from kinfolk.state.draft import Draft
from kinfolk.state.events import Titled
from kinfolk.state.rifts import worst_pair
from kinfolk.state.state import reset_for_a_chapter
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.story.values import Path

_WEEKS = 10_000
"""Ticks enough to run out every timer."""


def ending_due(view: View) -> str | None:
    last = view.day() >= len(view.story.chapters)
    endings = view.story.world.endings.items()
    return next((name for name, e in endings if (last or e.early) and view.holds(e.when)), None)


def go_on(draft: Draft) -> None:
    if ending := ending_due(draft):
        end(draft, ending)
    else:
        next_chapter(draft)


def next_chapter(draft: Draft) -> None:
    """No ticks pass between chapters, so nothing decays or fades."""
    draft.follow("chapter ends")
    clock = draft.state.clock
    draft.state.clock = replace(
        clock, phase="day", chapter=clock.chapter + 1, dawns=(*clock.dawns, clock.tick)
    )
    reset_for_a_chapter(draft.story, draft.state)
    draft.follow("chapter begins")


def skip_to_chapter(draft: Draft, path: Path, number: int) -> None:
    if number < draft.state.clock.chapter:
        raise KinfolkError("chapter cannot be set back. Use undo.")
    while draft.state.clock.chapter < number:
        draft.state.cued = ()
        next_chapter(draft)


def start_afresh(draft: Draft) -> None:
    """Errands lapse and tempers cool. A promise of silence stands."""
    state = draft.state
    state.promises = {key: p for key, p in state.promises.items() if p.kind == "secret"}
    state.stirred = state.approached = draft.tick
    for who in draft.story.people:
        draft.update_bond(who, upset_until=-1, held_until=-1, pinned_until=-1)


def announce_chapter(draft: Draft) -> None:
    chapter = chapter_of(draft)
    draft.state.chapters += (chapter.motion.id,)
    draft.state.worst_pair = worst_pair(draft)
    draft.state.hardest = draft.pick(chapter.hardest or [""], f"hardest/{chapter.motion.id}", 0)
    words = {"number": str(draft.day()), "month": str(chapter.month), "week": str(chapter.week)}
    key = "chapter_title" if {"month", "week"} & chapter.model_fields_set else "chapter_undated"
    draft.events.append(Titled(draft.clause(key, title=chapter.title, **words)))
    draft.show(chapter.opening)
    effects.apply(draft, chapter.then)


def pass_the_interval(draft: Draft) -> None:
    effects.run_timers(draft, _WEEKS)
    effects.apply(draft, draft.story.world.between_chapters)
    draft.state.fund += sum(amount for _, amount in incomes(draft))


def take_places(draft: Draft) -> None:
    move(draft, PLAYER, draft.story.world.start)
    for who in draft.story.people:
        room = draft.here if draft.is_following(who) else draft.post(who).room
        move(draft, who, room, quietly=True)
    draft.state.sightings.clear()


def announce_motion(draft: Draft) -> None:
    draft.tell("tonight", asks=draft.prose(chapter_of(draft).motion.asks))
