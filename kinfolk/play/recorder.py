"""The turns of a game, written as a script that plays them again."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kinfolk.errors import KinfolkError
from kinfolk.saves.nodes import Node
from kinfolk.state.events import Staged, Titled
from kinfolk.state.view import View
from kinfolk.story.conditions import Value, parse_value, written
from kinfolk.story.story import PLAYER, Story
from kinfolk.text.templates import one_line


def script(story: Story, turns: Sequence[Node]) -> Iterator[str]:
    """The commands, with checks on what mattered. Wording is not checked, so prose may change.

    The turns may have come from a stranger's file, so none of their text is trusted to be a line.
    """
    yield f"@seed {turns[0].state.clock.seed}"
    before = replace(turns[0].state, chronicle={})
    for turn in turns:
        state, titles = turn.state, [e.text for e in turn.events if isinstance(e, Titled)]
        if command := one_line(turn.action):
            yield f"> {command}"
        for event in turn.events:
            if isinstance(event, Staged):
                yield f"@set {_path(event.path)} {_literal(event.path, event.value)}"
        yield from (f"# {one_line(title)}" for title in titles)
        view = View(story, state)
        for who in story.people:
            if f"confessed.{who}" in state.stamps.keys() - before.stamps.keys():
                yield _check(f"secret.{who}", view.secret(who))
        for question, entry in state.chronicle.items():
            if question not in before.chronicle:
                yield _check(f"decision.{question}", entry.outcome)
        if state.clock.crisis != before.clock.crisis:
            yield _check("crisis", state.clock.crisis)
        before = state
    yield _check("room.player", before.rooms[PLAYER])
    yield _check("ending", before.clock.ending)


def _check(path: str, value: Value) -> str:
    return f"? {_path(path)} == {_literal(path, value)}"


def _path(path: str) -> str:
    if not re.fullmatch(r"[\w.]+", path.strip()):
        raise KinfolkError(f"This game cannot be recorded: {path[:80]!r} is not a path.")
    return path.strip()


def _literal(path: str, value: Value) -> str:
    """The plainest spelling that is read back as this very value: the text "3" needs quotes."""
    for text in (written(value), repr(value), f'"{value}"'):
        read = parse_value(text)
        if text and text == one_line(text) and (type(read), read) == (type(value), value):
            return text
    raise KinfolkError(
        f"This game cannot be recorded: {_path(path)} was {repr(value)[:80]}, which cannot be "
        "written on one line of a script."
    )
