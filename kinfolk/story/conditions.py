"""The syntax of conditions: a dotted path, or PATH OP VALUE. Parsed, never evaluated as Python."""

import math
import re
from dataclasses import dataclass

from kinfolk.errors import KinfolkError

Value = bool | int | float | str | None

_CONDITION = re.compile(r"([\w.]+)(?:\s*(==|!=|<=|>=|<|>)\s*([^\s=<>!].*))?")
_NUMBER = re.compile(r"[-+]?(?:(?:0|[1-9]\d{0,17})(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?", re.IGNORECASE)
_WORDS: dict[str, Value] = {"true": True, "false": False, "none": None}


@dataclass(frozen=True, slots=True)
class Condition:
    path: str
    op: str = ""
    value: Value = None


def parse_condition(text: object) -> Condition:
    match = _CONDITION.fullmatch(text.strip()) if isinstance(text, str) else None
    if not match:
        raise KinfolkError(
            f"'{text}' is not a condition. Write a path, or PATH OP VALUE with == != < <= > >=."
        )
    path, op, value = match.groups()
    if op is None:
        return Condition(path.lower())
    condition = Condition(path.lower(), op, parse_value(value))
    if op not in ("==", "!=") and not is_number(condition.value):
        raise KinfolkError(f"'{text}': {op} needs a number after it.")
    return condition


def parse_value(text: str) -> Value:
    text = text.strip().replace("\N{MINUS SIGN}", "-")
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        return text[1:-1]
    if _NUMBER.fullmatch(text) and math.isfinite(float(text)):
        return int(text) if text.lstrip("+-").isdigit() else float(text)
    return _WORDS.get(text.lower(), text)


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def written(value: Value) -> str:
    """A value as it would be typed in a condition."""
    if isinstance(value, float):
        return f"{value:.10g}"
    return value if isinstance(value, str) else str(value).lower()
