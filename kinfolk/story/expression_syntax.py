"""The grammar of expressions. They are parsed here, and never evaluated as Python."""

import re
from dataclasses import dataclass
from typing import Literal

from kinfolk.errors import KinfolkError
from kinfolk.story.values import NUMBER

MAX_LENGTH = 2000
MAX_DEPTH = 30
MAX_TOKENS = 400
COMPARISONS = ("==", "!=", "<=", ">=", "<", ">")

_LETTER = r"[\w.\u0300-\u0dff]"
_TOKEN = re.compile(
    rf"""\s*("[^"]*"|'[^']*'|[=!<>]=|[-+*/()<>]|{NUMBER.pattern}(?!{_LETTER})|{_LETTER}+|\S)""",
    re.IGNORECASE,
)
_WORD = re.compile(rf"{_LETTER}+|\"[^\"]*\"|'[^']*'|{NUMBER.pattern}", re.IGNORECASE)
_LEVELS = (("or",), ("and",), ("not",), COMPARISONS, ("+", "-"), ("*", "/"))
"""From the loosest binding to the tightest."""
_MENDS = {
    "=": "Use == to compare.",
    "&": "Write 'and'.",
    "|": "Write 'or'.",
    "!": "Write 'not'.",
    ":": "An hour is a number: half past is .5, and a quarter past is .25. To compare, use ==.",
}
_AN_EXAMPLE = "It is written like 'has.key and room.player == cellar'."


@dataclass(frozen=True, slots=True)
class Term:
    """A word or a number; or an operator, with its one or two operands."""

    kind: Literal["word", "brackets", "prefix", "infix"]
    text: str
    """All of it, as it was written."""
    operator: str = ""
    operands: tuple["Term", ...] = ()


def parse(text: str) -> Term:
    if len(text) > MAX_LENGTH:
        raise KinfolkError(f"That condition is past the limit of {MAX_LENGTH:,} characters.")
    parser = _Parser(text.strip().replace("\N{MINUS SIGN}", "-"))
    term = parser.level(0, 0)
    if parser.next:
        raise parser.fault("an operator such as == or 'and'")
    return term


class _Parser:
    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0
        self.tokens = list(_TOKEN.finditer(text))
        if len(self.tokens) > MAX_TOKENS:
            raise KinfolkError(f"That condition is past the limit of {MAX_TOKENS} words and signs.")

    @property
    def next(self) -> str:
        return self.tokens[self.at][1].lower() if self.at < len(self.tokens) else ""

    def take(self) -> str:
        token, self.at = self.next, self.at + 1
        return token

    def since(self, first: int) -> str:
        return self.text[self.tokens[first].start(1) : self.tokens[self.at - 1].end()]

    def fault(self, wanted: str) -> KinfolkError:
        found = f"'{self.next}' stands" if self.next else "it ends"
        mend = _MENDS.get(self.next, _AN_EXAMPLE)
        return KinfolkError(
            f"'{self.text}' is not a condition: {found} where {wanted} should be. {mend}".strip()
        )

    def level(self, level: int, depth: int) -> Term:
        if depth > MAX_DEPTH:
            raise KinfolkError(f"That condition is nested past the limit of {MAX_DEPTH}.")
        if level == len(_LEVELS):
            return self.operand(depth)
        first, operators = self.at, _LEVELS[level]
        if self.next == "not" and "not" in operators:
            return self.prefixed(level, depth)
        term = self.level(level + 1, depth)
        while self.next in operators and self.next != "not":
            operator, right = self.take(), self.level(level + 1, depth)
            term = Term("infix", self.since(first), operator, (term, right))
            if operator in COMPARISONS and self.next in COMPARISONS:
                raise KinfolkError(f"'{self.text}' compares three things. Join two with 'and'.")
        return term

    def prefixed(self, level: int, depth: int) -> Term:
        first, operator = self.at, self.take()
        operand = self.level(level, depth + 1)
        return Term("prefix", self.since(first), operator, (operand,))

    def operand(self, depth: int) -> Term:
        first = self.at
        if self.next in ("-", "+"):
            return self.prefixed(len(_LEVELS), depth)
        if self.next == "(":
            self.take()
            inner = self.level(0, depth + 1)
            if self.next != ")":
                raise self.fault("')'")
            self.take()
            return Term("brackets", self.since(first), operands=(inner,))
        if self.next in ("and", "or", "not") or not _WORD.fullmatch(self.next):
            raise self.fault("a path or a value")
        self.take()
        return Term("word", self.since(first))
