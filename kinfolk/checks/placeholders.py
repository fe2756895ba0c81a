"""Placeholders that nothing will fill."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from kinfolk.checks.faults import Fault
from kinfolk.errors import did_you_mean
from kinfolk.story.yaml_reader import Where
from kinfolk.text.templates import BLANK, listed

_PERSON = {"name", "them", "their"}
_SPEAKER = _PERSON | {"other"}
_NEWS = {"news", "deed", "age"}
_UNSHOWN = {"wrong_room": {"attempt"}, "promised": {"task"}, "irked": {"friend"}}
"""Blanks that a kind of line is given, though its stock wording has no use for them."""


def bad_blanks(
    everything: Sequence[tuple[Where, object]], stock: Mapping[str, Any]
) -> Iterator[Fault]:
    """`stock` is the default mechanics/, which shows what each phrase and kind of line is given."""
    for where, text in everything:
        if isinstance(text, str) and "{" in text and "commands" not in where:
            allowed = _allowed(where, stock)
            for blank in BLANK.findall(text):
                if blank not in allowed:
                    choices = listed([f"{{{name}}}" for name in sorted(allowed)], "or")
                    mend = f" Here you can use {choices}." if allowed else " Write the words out."
                    hint = did_you_mean(blank, allowed) or mend
                    yield Fault(where, f"Nothing fills the placeholder {{{blank}}} here.{hint}")


def _allowed(where: Where, stock: Mapping[str, Any]) -> set[str]:
    match where:
        case ("mechanics", "acts", act, *_) | ("npcs", _, "lines", act, *_):
            given = set(BLANK.findall(str(stock["acts"].get(act)))) | _UNSHOWN.get(str(act), set())
            return _SPEAKER | given | (_NEWS if given & _NEWS else set())
        case ("mechanics", "phrases", key, *_):
            given = set(BLANK.findall(str(stock["phrases"].get(key))))
            return given | (_PERSON if given & _PERSON else set())
        case ("mechanics" | "world", "town", *_):
            return {"brand"}
        case ("mechanics", "deeds", *_):
            return {"actor", "target", "about"}
        case ("mechanics" | "world", "verbs" | "responses", *_):
            return _PERSON | {"thing", "second"}
    is_spoken = {"say", "confide", "ask", "thanks", "likes", "dislikes", "sides", "pro", "con"}
    return _SPEAKER if is_spoken & {*where} or "remarks" in where else set()
