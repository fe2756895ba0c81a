"""Giving a character a line: one that fits their mood and that they have not used lately.

Lines are known by ids, so how they are worded changes nothing else.
"""

from collections.abc import Sequence
from dataclasses import replace

from kinfolk.state.draft import Draft, told
from kinfolk.state.events import Shown, Speech
from kinfolk.state.view import View
from kinfolk.story.schema.beats import ANY_MOOD
from kinfolk.story.story import PLAYER

LINES_REMEMBERED = 14


def speak(draft: Draft, who: str, act: str, to: str = PLAYER, /, **words: str) -> None:
    """One of their stock lines for this act. With no fresh one left, it is reported instead."""
    if not draft.sees(who):
        return
    words = draft.naming(who) | {"other": draft.story.name(to)} | words
    line = _fresh(draft, who, *_pool(draft, who, act, to), words)
    if line is None:
        phrase = f"reported_{act}" if f"reported_{act}" in draft.rules.phrases else "reported"
        indirect = {"deed": words["reported"]} if "reported" in words else {}
        report = told(draft, phrase, who, **words | indirect)
        speech = replace(directed(draft, who, to, act, words), reported=report)
        draft.events.append(speech if speech.direction else report)
    else:
        _utter(draft, who, to, act, line, words, exact=False)


def recite(
    draft: Draft, who: str, act: str, pool: str, lines: str | Sequence[str], to: str = PLAYER
) -> bool:
    """A line written for this moment, spoken as written. Returns whether one was fresh.

    `pool` is an id for the lines, unlike any other of the speaker's.
    """
    if not draft.sees(who):
        return False
    words = draft.naming(who) | {"other": draft.story.name(to)}
    line = _fresh(draft, who, pool, [lines] if isinstance(lines, str) else lines, words)
    if line is not None:
        _utter(draft, who, to, act, line, words, exact=True)
    return line is not None


def directed(view: View, who: str, to: str, act: str, words: dict[str, str]) -> Speech:
    """A speech with no line yet, and what a model needs to find one."""
    entry = view.rules.acts[act]
    cue, direction = (view.fill(text, words) for text in (entry.cue, entry.direction))
    return Speech(who, to, act, view.mood_name(who), "", cue, direction)


def _pool(draft: Draft, who: str, act: str, to: str) -> tuple[str, Sequence[str]]:
    """Mood follows trust in the player, so it colours only what is said to the player."""
    own = draft.story.people[who].lines.get(act, {})
    mood = draft.mood_name(who) if to == PLAYER else ANY_MOOD
    if lines := own.get(mood):
        return f"{act}:{mood}", lines
    return f"{act}:{ANY_MOOD}", own.get(ANY_MOOD) or draft.rules.acts[act].lines


def _fresh(
    draft: Draft, who: str, pool: str, lines: Sequence[str], words: dict[str, str]
) -> str | None:
    recent = draft.state.said.get(who, ())
    unused = [
        (name, line) for at, line in enumerate(lines) if (name := f"{pool}:{at}") not in recent
    ]
    name, line = draft.pick(unused or [("", "")], f"line/{who}/{len(draft.events)}")
    draft.state.said[who] = (*recent, name)[-LINES_REMEMBERED:]
    return draft.fill(line, words) if unused else None


def _utter(
    draft: Draft, who: str, to: str, act: str, line: str, words: dict[str, str], exact: bool
) -> None:
    """A gesture in brackets at the start of a line is narration, which no model touches."""
    if line.startswith("(") and ")" in line:
        gesture, _, line = line[1:].partition(")")
        draft.events += [Shown(gesture)] * bool(gesture)
    if line := line.strip():
        draft.events.append(
            Speech(who, to, act, draft.mood_name(who), line)
            if exact
            else replace(directed(draft, who, to, act, words), line=line)
        )
    draft.talking = draft.talking or to == PLAYER
