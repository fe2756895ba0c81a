"""The turns of a game that are worth going back to, numbered, and finding a turn by any name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from kinfolk.actions.reach import discreet
from kinfolk.errors import KinfolkError
from kinfolk.narration.rooms import when
from kinfolk.play.navigator import Navigator
from kinfolk.saves.nodes import Glance, Ref, ref
from kinfolk.saves.tree import Tree
from kinfolk.state.state import State
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.story import Story

_SHORT_BRANCH = 3
_DEEPEST_INDENT = 4


@dataclass(frozen=True, slots=True)
class Landmark:
    turn: Ref
    words: str
    depth: int
    number: int = 0
    """None is 0: the line only says where a branch leaves."""

    @property
    def line(self) -> str:
        indent = "   " * min(self.depth, _DEEPEST_INDENT)
        return f"{indent}{self.number}. {self.words}" if self.number else f"{indent}{self.words}"


def moment_of(story: Story, glance: Glance) -> str:
    clock = glance.clock
    if clock.ending:
        ending = story.world.endings.get(clock.ending)
        return f"ended, {ending.title if ending else clock.ending}"
    view, room = View(story, State(clock)), story.rooms.get(glance.room)
    return ", ".join(filter(None, (when(view), room.name if room else glance.room)))


def date_of(glance: Glance) -> str:
    try:
        played = datetime.fromisoformat(glance.played).replace(tzinfo=UTC).astimezone()
    except (ValueError, OverflowError):
        return "undated"
    return f"{played.day} {played:%b %Y %H:%M}"


def _chapter_title(navigator: Navigator, turn: Ref) -> str:
    """The chapter may since have been moved or removed, so its number will not do."""
    node = navigator.timeline.read(turn)
    if not node.state.chapters:
        return ""
    words = {**node.state.retired, **(node.glossary or {})}
    view = View(navigator.story, replace(node.state, retired=words))
    return view.words(label("chapter", node.state.chapters[-1]))


def _happenings(navigator: Navigator, glance: Glance, before: Glance | None) -> Iterator[str]:
    now, then = glance.clock, before.clock if before else None
    is_new = not then or now.chapter != then.chapter
    if is_new and (title := _chapter_title(navigator, glance.turn)):
        yield f"Chapter {now.chapter}: {title}"
    elif not then:
        yield "The beginning"
    if now.phase == "council" and then and then.phase != "council":
        yield "The council"
    if then and now.crisis != then.crisis:
        yield "A crisis" if now.crisis else "The crisis mended"
    if now.ending and then and not then.ending:
        yield "The end"


def landmarks(navigator: Navigator, every_branch: bool = True) -> tuple[list[Landmark], int]:
    """Those of this game, with the player's own way unindented, and how many stubs were left out.

    A landmark has the same number whether or not the stubs are shown.
    """
    story, timeline = navigator.story, navigator.timeline
    tree, head = timeline.tree(), ref(timeline.head)
    names: dict[Ref, list[str]] = {}
    for mark in timeline.marks().values():
        names.setdefault(ref(mark.turn), []).append(f"{'branch ' * mark.moves}'{mark.name}'")
    found: list[Landmark] = []
    stubs: list[Landmark] = []
    waiting: list[tuple[list[Ref], int] | Landmark] = [(tree.path(tree.tip(head)), 0)]
    while waiting:
        if isinstance(item := waiting.pop(), Landmark):
            found.append(item)
            continue
        way, depth = item
        steps: list[tuple[list[Ref], int] | Landmark] = []
        for turn, onward in zip(way, (*way[1:], None), strict=True):
            glance = tree.turns[turn]
            before = tree.turns.get(glance.parent) if glance.parent else None
            notes = [*_happenings(navigator, glance, before), *names.get(turn, ())]
            notes += ["you are here"] * (turn == head)
            others = [child for child in tree.children[turn] if child != onward]
            long = [child for child in others if _is_worth_showing(tree, child, names)]
            if notes or long or onward is None:
                words = "; ".join(
                    notes or ["A parting of the ways" if long else "As far as it goes"]
                )
                steps.append(Landmark(turn, f"{words} ({moment_of(story, glance)})", depth, 1))
            for child in long:
                by = discreet(navigator.view, tree.turns[child].action)
                steps.append(Landmark(turn, f"Or, by '{by}':", depth + 1))
                steps.append((tree.path(tree.tip(child))[len(tree.path(turn)) :], depth + 1))
            for tip in (tree.turns[tree.tip(child)] for child in others if child not in long):
                last = discreet(navigator.view, tip.action)
                words = f"A short way, ending with '{last}' ({moment_of(story, tip)})"
                stubs.append(Landmark(tip.turn, words, 0, 1))
        waiting += steps[::-1]
    numbers = iter(range(1, len(found) + len(stubs) + 1))
    shown = (*found, *stubs) if every_branch else found
    return [replace(m, number=m.number and next(numbers)) for m in shown], len(stubs) * (
        not every_branch
    )


def _is_worth_showing(tree: Tree, turn: Ref, names: dict[Ref, list[str]]) -> bool:
    below = list(tree.below(turn))
    return len(below) >= _SHORT_BRANCH or any(other in names for other in below)


def turn_called(navigator: Navigator, name: str) -> Ref:
    """A save's name, a landmark's number, "now", "chapter 2", or the last council or crisis."""
    timeline, wanted = (
        navigator.timeline,
        re.sub(r"^(?:to )?(?:the )?(?:last )?", "", name.casefold()),
    )
    is_named = name.casefold() in timeline.marks() or name.casefold() in timeline.games()
    if is_named and not name.isdecimal():
        return navigator.named(name)
    if wanted in ("now", "here"):
        return ref(timeline.head)
    marks = [mark for mark in landmarks(navigator)[0] if mark.number]
    if wanted.isdecimal():
        for mark in marks:
            if str(mark.number) == wanted:
                return mark.turn
        raise KinfolkError(f"Choose a number from 1 to {len(marks)}, as 'timeline' shows them.")
    behind = set(timeline.tree().path(ref(timeline.head)))
    if wanted in ("start", "beginning"):
        return marks[0].turn
    if re.fullmatch(r"council|crisis|chapter( \d+)?", wanted):
        pattern = "^a crisis|; a crisis" if wanted == "crisis" else rf"(?:^|; )(?:the )?{wanted}\b"
        fits = [mark.turn for mark in marks if re.search(pattern, mark.words, re.IGNORECASE)]
        if found := [turn for turn in fits if turn in behind] or fits[:1]:
            return found[-1]
        raise KinfolkError(f"This game has had no {wanted}. 'timeline' shows what it has had.")
    return navigator.named(name.removeprefix("to ") if name.startswith("to ") else name)
