"""The values that a path may hold, and how they are typed."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from kinfolk.errors import KinfolkError, did_you_mean

Value = bool | int | float | str | None

NUMBER = re.compile(r"[-+]?(?:(?:0|[1-9]\d{0,17})(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?", re.IGNORECASE)
_WORDS: dict[str, Value] = {"true": True, "false": False, "none": None}
_WORTH_LISTING = range(3, 7)
"""How many values there are, when the nearest in spelling may not be the one that was meant."""


def parse_value(text: str) -> Value:
    text = text.strip().replace("\N{MINUS SIGN}", "-")
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        return text[1:-1]
    if NUMBER.fullmatch(text) and math.isfinite(float(text)):
        return int(text) if text.lstrip("+-").isdigit() else float(text)
    return _WORDS.get(text.lower(), text)


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def written(value: Value) -> str:
    """A value as it would be typed in a condition."""
    if isinstance(value, float):
        return f"{value:.10g}"
    return value if isinstance(value, str) else str(value).lower()


@dataclass(frozen=True, slots=True)
class Domain:
    """Numbers within a span, or one of some choices. With neither, any value."""

    span: tuple[float, float] | None = None
    choices: tuple[Value, ...] | None = None
    whole: bool = False


ANYTHING = Domain()
YES_OR_NO = Domain(choices=(True, False))
ANY_NUMBER = Domain((-math.inf, math.inf))
AMOUNT = Domain((0, math.inf))
COUNT = Domain((0, math.inf), whole=True)
SHARE = Domain((0, 1))
SIGNED = Domain((-1, 1))


@dataclass(frozen=True, slots=True)
class Path:
    """A name that an expression can read, such as `trust.ann`."""

    text: str
    read: Callable[[Any], Value]
    domain: Domain = ANYTHING
    write: Callable[[Any, Any], None] | None = None
    """Absent if it follows from other values."""
    ids: tuple[str, ...] = ()
    """Whom or what it is about."""

    def fitted(self, value: object) -> Value:
        """The value as this path would hold it. One that it never could is refused."""
        if not isinstance(value, Value):
            raise KinfolkError(f"{self.text} cannot hold a {type(value).__name__}.")
        span, choices = self.domain.span, self.domain.choices
        value = value.lower() if choices and isinstance(value, str) else value
        shown = written(value)
        if isinstance(value, float) and not math.isfinite(value):
            raise KinfolkError(f"{self.text} cannot be {shown}.")
        if span and not is_number(value):
            raise KinfolkError(f"{self.text} is a number, and '{shown}' is not.")
        if choices and not any(type(c) is type(value) and c == value for c in choices):
            names = [written(choice) for choice in choices]
            guess, choice = did_you_mean(shown, names), f" It is one of: {', '.join(names)}."
            hint = choice * (not guess or len(names) in _WORTH_LISTING) + guess
            if choices == (None,):
                hint = " The story gives it no values. Check its ids, or write what it is to hold."
            raise KinfolkError(f"{self.text} cannot be '{shown}'.{hint}")
        return value

    def store(self, draft: object, value: Value) -> None:
        assert self.write
        self.write(draft, value)

    def settable(self, value: object) -> Value:
        """Like `fitted`, for a value that is to be stored, and so must also be in range."""
        if self.write is None:
            raise KinfolkError(f"{self.text} follows from the rest of the game and cannot be set.")
        value = self.fitted(value)
        if not (self.domain.span and isinstance(value, int | float)):
            return value
        low, high = self.domain.span
        if not low <= value <= high:
            allowed = f"{low:g} or more" if high == math.inf else f"from {low:g} to {high:g}"
            raise KinfolkError(f"{self.text} must be {allowed}, not {written(value)}.")
        if self.domain.whole and value != int(value):
            raise KinfolkError(f"{self.text} must be a whole number, not {written(value)}.")
        return int(value) if self.domain.whole else float(value)
