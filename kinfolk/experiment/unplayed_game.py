"""One game with no player. The player's piece is kept offstage, and brought on only to listen."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from kinfolk.council import chapter_change, procedure
from kinfolk.experiment.errands import run_errands, settle_promises
from kinfolk.experiment.lobby import Lobby
from kinfolk.experiment.table_moves import make_a_move
from kinfolk.mechanics.crisis import check_crisis
from kinfolk.mechanics.variants import draw_variants
from kinfolk.rulebook import rules
from kinfolk.state.draft import Chooser, Draft, Rulebook
from kinfolk.state.events import Event
from kinfolk.state.state import starting_state
from kinfolk.state.view import View
from kinfolk.story.story import NOWHERE, PLAYER, Story

FOR_THE_PLAYER = frozenset(
    (
        "the player looks around",
        "the player meets whoever is here",
        "the player sees who has changed",
        "the player is reminded of the council",
        "followers keep up",
        "promises fall due",
        "promises made in council fall due",
        "trust in the player decays",
        "a set piece comes",
        "a cast waits for the player",
    )
)
"""The rules that are left out."""


class ChapterPlayed(NamedTuple):
    view: View
    """As its council left it."""
    day: list[Event]
    sittings: list[list[Event]]
    """One for each question."""
    last: bool


@lru_cache(maxsize=8)
def _rulebook(story: Story) -> Rulebook:
    book = rules(story).items()
    return {moment: [r for r in all_ if r.name not in FOR_THE_PLAYER] for moment, all_ in book}


def chapters_of(story: Story, seed: int, chooser: Chooser | None = None) -> Iterator[ChapterPlayed]:
    """`chooser` has a say only in council."""
    draft, lobby = Draft(story, starting_state(story, seed), _rulebook(story)), Lobby()
    draw_variants(draft)
    draft.follow("game begins")
    while True:
        _live_the_day(draft, lobby)
        day, draft.events, draft.chooser = draft.events, [], chooser
        sittings = _sit(draft, lobby)
        draft.state.rooms[PLAYER], draft.chooser = NOWHERE, None
        check_crisis(draft)
        is_last = draft.day() >= len(story.chapters)
        is_last = is_last or bool(draft.ending or chapter_change.ending_due(draft))
        yield ChapterPlayed(View(story, draft.state.draft()), day, sittings, is_last)
        if is_last:
            return
        draft.events = []
        chapter_change.next_chapter(draft)
        settle_promises(draft, lobby)


def _live_the_day(draft: Draft, lobby: Lobby) -> None:
    draft.absorbed = True
    while not draft.is_evening:
        draft.state.rooms[PLAYER], draft.state.cued = NOWHERE, ()
        draft.state.clock = replace(draft.state.clock, tick=draft.tick + 1)
        draft.follow("tick begins")
        run_errands(draft, lobby)
        draft.follow("tick")


def _sit(draft: Draft, lobby: Lobby) -> list[list[Event]]:
    procedure.open_council(draft)
    while draft.state.sitting:
        procedure.after_move(draft, vote_now=not make_a_move(draft, lobby))
    sittings: list[list[Event]] = [[]]
    for event in draft.events:
        if getattr(event, "phrase", "") == "second_question":
            sittings.append([])
        sittings[-1].append(event)
    return sittings
