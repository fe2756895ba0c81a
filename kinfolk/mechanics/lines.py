"""Giving a character a line: one that fits their mood and that they have not used lately.

Lines are known by ids, so how they are worded changes no outcome.
"""

from collections.abc import Sequence
from dataclasses import replace

from kinfolk.mechanics.thread import move_on
from kinfolk.state.draft import Draft, told
from kinfolk.state.events import Shown, Speech, Told
from kinfolk.state.view import View
from kinfolk.story.schema.beats import ANY_MOOD
from kinfolk.story.story import PLAYER

LINES_REMEMBERED = 14
_UNASKED = ("neglected", "guarded", "irked", "back_you", "promise_kept", "crossed")
"""What nobody called for is left unsaid when stale, since a report would read as an answer."""


def speak(draft: Draft, who: str, act: str, to: str = PLAYER, /, **words: str) -> None:
    """One of their stock lines for this act. With no fresh one left, it is reported instead."""
    if not draft.sees(who):
        return
    words = draft.naming(who) | {"other": draft.story.name(to)} | words
    line = _fresh(draft, who, *_pool(draft, who, act, to), words)
    if line is None and act in _UNASKED:
        return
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


def answer(draft: Draft, who: str, act: str, to: str = PLAYER, /, **words: str) -> None:
    """A stock line that carries an answer, so is said even if they have used it lately."""
    if draft.sees(who):
        words = draft.naming(who) | {"other": draft.story.name(to)} | words
        line = _stalest(draft, who, *_pool(draft, who, act, to), words)
        if line.startswith("(") and line.endswith(")") and line.count(")") == 1:
            # A gesture alone is still their answer.
            gesture = Told("as_written", {"text": line[1:-1]})
            draft.events.append(replace(directed(draft, who, to, act, words), reported=gesture))
            line = ""
        _utter(draft, who, to, act, line, words, exact=False)


def repeat(draft: Draft, who: str, act: str, pool: str, lines: Sequence[str]) -> bool:
    """As `recite`, but said again if need be."""
    words = draft.naming(who) | {"other": draft.story.name(PLAYER)}
    _utter(draft, who, PLAYER, act, _stalest(draft, who, pool, lines, words), words, exact=True)
    return True


def say_as_written(draft: Draft, who: str, act: str, line: str, to: str = PLAYER) -> None:
    """A line that has only one occasion, or that must be heard each time."""
    words = draft.naming(who) | {"other": draft.story.name(to)}
    _utter(draft, who, to, act, draft.fill(line, words), words, exact=True)


def run_together(draft: Draft) -> None:
    """Make one speech of the last two."""
    match draft.events[-2:]:
        case [Speech() as first, Speech() as second]:
            draft.events[-2:] = [replace(first, line=f"{first.line} {second.line}")]


def note_question(draft: Draft, question: str) -> None:
    """What the last speech was an answer to."""
    if draft.events and isinstance(speech := draft.events[-1], Speech):
        draft.events[-1] = replace(speech, cue=question)


def directed(view: View, who: str, to: str, act: str, words: dict[str, str]) -> Speech:
    """A speech with no line yet, and what a model needs to find one."""
    entry = view.rules.acts[act]
    cue, direction = (view.fill(text, words) for text in (entry.cue, entry.direction))
    return Speech(who, to, act, view.mood_name(who), "", cue, direction)


def _pool(draft: Draft, who: str, act: str, to: str) -> tuple[str, Sequence[str]]:
    """Mood follows trust in the player, so it colours only what is said to the player."""
    person = draft.story.people.get(who)
    own = person.lines.get(act, {}) if person else {}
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


def _stalest(draft: Draft, who: str, pool: str, lines: Sequence[str], words: dict[str, str]) -> str:
    """One that is fresh, or else the one that was said longest ago."""
    recent = draft.state.said.get(who, ())
    order = {name: when for when, name in enumerate(recent)}
    fresh = [at for at in range(len(lines)) if f"{pool}:{at}" not in order]
    if fresh:
        at = draft.pick(fresh, f"line/{who}/{pool}")
    else:
        at = min(range(len(lines)), key=lambda at: order[f"{pool}:{at}"])
    draft.state.said[who] = (*recent, f"{pool}:{at}")[-LINES_REMEMBERED:]
    return draft.fill(lines[at], words)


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
    if to == PLAYER:
        draft.talking = True
        move_on(draft, who)
