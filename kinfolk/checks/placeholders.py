"""Placeholders that nothing will fill."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from kinfolk.checks.faults import Fault
from kinfolk.errors import KinfolkError, did_you_mean
from kinfolk.state.paths import path_called
from kinfolk.story.pieces import Where
from kinfolk.story.story import Story
from kinfolk.text.templates import BLANK, listed

_PERSON = {"name", "them", "their"}
_SPEAKER = _PERSON | {"other"}
_NEWS = {"news", "deed", "age"}
_UNSHOWN = {"wrong_room": {"attempt"}, "promised": {"task"}, "irked": {"friend"}}
"""Blanks that a kind of line is given, though its stock wording has no use for them."""


_NO_PROSE = {"name", "names", "title", "called", "cues", "id", "currency", "paper"}
_NO_PROSE |= {"persona", "sketch", "past", "setting", "manner", "help", "asked", "said"}
_NO_PROSE_UNDER = {("mechanics", "town"), ("mechanics", "voice"), ("mechanics", "hearing")}
"""Keys whose text is matched, or told to a model, and so is used just as it is written."""


def bad_blanks(
    story: Story, everything: Sequence[tuple[Where, object]], stock: Mapping[str, Any]
) -> Iterator[Fault]:
    """`stock` is the default mechanics/, which shows what each phrase and kind of line is given."""
    for where, text in everything:
        if isinstance(text, str) and "{" in text and not {"commands", "synonyms"} & {*where}:
            allowed = _allowed(where, stock)
            for blank in BLANK.findall(text):
                if blank not in allowed:
                    yield from _unfilled(story, where, blank, allowed)


def _unfilled(story: Story, where: Where, blank: str, allowed: set[str]) -> Iterator[Fault]:
    try:
        path = path_called(story, blank)
    except KinfolkError as error:
        yield Fault(where, str(error), blank.rpartition(".")[2].lower())
        return
    key = next(key for key in reversed(where) if isinstance(key, str))
    if path and (key in _NO_PROSE or where[:2] in _NO_PROSE_UNDER):
        yield Fault(where, f"{{{blank}}} is not filled in a '{key}'. Write the words out.")
    elif not path and "." not in blank:
        choices = listed([*(f"{{{name}}}" for name in sorted(allowed)), "a path"], "or")
        flags = {*story.world.variables, *(f for e in story.effects for f in (*e.flags, *e.add))}
        hint = f" Did you mean {{flag.{blank}}}?" * (blank in flags)
        hint = hint or did_you_mean(blank, allowed) or f" Here you can use {choices}."
        yield Fault(where, f"Nothing fills the placeholder {{{blank}}} here.{hint}")


def _allowed(where: Where, stock: Mapping[str, Any]) -> set[str]:
    match where:
        case ("mechanics", "acts", act, *_) | ("npcs", _, "lines", act, *_):
            given = set(BLANK.findall(str(stock["acts"].get(act)))) | _UNSHOWN.get(str(act), set())
            return _SPEAKER | given | (_NEWS if given & _NEWS else set())
        case ("mechanics", "phrases", key, *_) | ("mechanics", "light", "phrases", key, *_):
            given = set(BLANK.findall(str(stock["phrases"].get(key))))
            return given | (_PERSON if given & _PERSON else set())
        case ("mechanics", "voice", "stances", *_) | ("npcs", _, "openings", *_):
            return {"topic"}
        case ("mechanics", "town", "voices", *_):
            return {"brand", "change", "segment", "day"}
        case ("mechanics" | "world", "town", *_):
            return {"brand"}
        case ("mechanics", "council", "resources", *_):
            return {"amount"}
        case ("mechanics", "deeds", *_):
            return {"actor", "target", "about"}
        case ("mechanics" | "world", "verbs" | "responses", *_):
            return _PERSON | {"thing", "second"}
    is_spoken = {"say", "confide", "ask", "thanks", "likes", "dislikes", "sides", "pro", "con"}
    is_spoken |= {"conversation", "holdouts", "yields", "retorts", "rebuttals", "granted"}
    return _SPEAKER if is_spoken & {*where} or "remarks" in where else set()
