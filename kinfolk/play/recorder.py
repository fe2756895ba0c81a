"""The turns of a game, written as a script that plays them again."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kinfolk.saves.nodes import Node
from kinfolk.state.events import Staged, Titled
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER, Story
from kinfolk.story.values import Value, parse_value, written
from kinfolk.text.templates import one_line

LEFT_OUT = "# Left out, since no line can hold it:"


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
                yield _line("@set {} {}", event.path, event.value)
        yield from (f"# {one_line(title)}" for title in titles)
        view = View(story, state)
        for who in story.people:
            if who in state.confessed and who not in before.confessed:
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
    return _line("? {} == {}", path, value)


def _line(form: str, path: str, value: Value) -> str:
    """The value must read back as just what it was, so the text "3" needs quotes."""
    if re.fullmatch(r"[\w.]+", path.strip()):
        for text in (written(value), repr(value), f'"{value}"'):
            read = parse_value(text)
            if text and text == one_line(text) and (type(read), read) == (type(value), value):
                return form.format(path.strip(), text)
    return f"{LEFT_OUT} {form.format(repr(path), repr(value))}"
