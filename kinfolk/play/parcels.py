"""Packing a game to take elsewhere, and checking one that is brought in."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from kinfolk import engine
from kinfolk.actions.verb import Action
from kinfolk.errors import KinfolkError
from kinfolk.mechanics.story_edits import fit_to_story
from kinfolk.narration.relationships import people
from kinfolk.play.commands.bookmarks import GAME_NUMBER, LONGEST_NAME
from kinfolk.play.navigator import Navigator
from kinfolk.saves import exports
from kinfolk.saves.nodes import Node
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER, Story
from kinfolk.text.templates import one_line


def parcel_of(navigator: Navigator, name: str | None) -> bytes:
    """With no name, it is the game as it stands."""
    story, timeline = navigator.story, navigator.timeline
    turns = timeline.history(timeline.head if name is None else navigator.named(name))
    mark = timeline.marks().get(timeline.branch if name is None else name.casefold())
    named = (mark.name, mark.moves) if mark else (name or "exported", False)
    return exports.pack(story, exports.Parcel(story.world.id, *named, turns))


def bring_in(navigator: Navigator, path: Path) -> tuple[str, str]:
    """The name that it was given, and the one that it would have had if that were free."""
    story, timeline = navigator.story, navigator.timeline
    found = exports.unpack(story, path)
    if found.story != story.world.id:
        other = one_line(found.story)[:80]
        raise KinfolkError(f"{path} is a game of '{other}', and this story is '{story.world.id}'.")
    wanted = one_line(found.name)[:LONGEST_NAME]
    if not wanted or not all(map(_is_sound, found.turns)) or not _plays_on(story, found.turns):
        raise KinfolkError(f"{path} is damaged: it holds a game that could not have been played.")
    wanted = f"imported {wanted}" if GAME_NUMBER.fullmatch(wanted) else wanted
    taken = timeline.marks()
    names = (wanted if n == 1 else f"{wanted} ({n})" for n in count(1))
    name = next(name for name in names if name.casefold() not in taken)
    timeline.adopt(found.turns, name, found.moves)
    return name, wanted


def _is_sound(node: Node) -> bool:
    state, clock = node.state, node.state.clock
    return (
        PLAYER in state.rooms
        and 0 <= clock.tick < 10**9
        and 1 <= clock.chapter == len(clock.dawns)
        and (clock.phase == "council") == (state.sitting is not None)
        and (clock.phase == "ended") == bool(clock.ending)
        and all(-1 <= trust <= 1 for trust in state.trust.values())
        and all(0 <= feeling <= 1 for feeling in state.feelings.values())
    )


def _plays_on(story: Story, turns: Sequence[Node]) -> bool:
    try:
        state = fit_to_story(story, turns[-1].state, turns[-1].glossary)[0]
        people(View(story, state))
        engine.step(story, state, Action("wait"))
    except (LookupError, ValueError, TypeError, ArithmeticError, StopIteration):
        return False
    return True
