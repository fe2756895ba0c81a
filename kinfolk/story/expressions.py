"""What an expression means: its words bound to paths, and checked against what those can hold."""

import math
import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from kinfolk.errors import KinfolkError
from kinfolk.story.expression_syntax import COMPARISONS, MAX_LENGTH, Term, parse
from kinfolk.story.values import ANYTHING, NUMBER, Path, Value, is_number, parse_value

TOLERANCE = 1e-9

Read = Callable[[Any], Value]

_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_AGAINST_WORDS = re.compile(r"([\w.]+)\s*(==|!=)\s*([^\s=<>!](?:(?![=!]=)[^<>])*)")
_DOTTED = re.compile(r"[^\W\d]\.\w")


class Names(Protocol):
    def find(self, word: str) -> Path | None:
        """None for a plain word. One that was surely meant for a path, and is none, is refused."""

    def unknown(self, word: str) -> KinfolkError:
        """The error for a word that had to be a path."""


@dataclass(frozen=True, slots=True)
class Expression:
    read: Read
    paths: tuple[Path, ...]
    words: str = ""
    """All that follows the == or !=, if it made sense only as one stretch of text."""


class _Bound(NamedTuple):
    read: Read
    path: Path | None = None
    literal: tuple[Value] | None = None


def bind(text: str, names: Names) -> Expression:
    """`flag.song == rock and roll` is no expression, so it is a comparison with those words."""
    binder = _Binder(names)
    try:
        return Expression(binder.operand(parse(text)).read, tuple(binder.paths.values()))
    except KinfolkError as error:
        plain = _AGAINST_WORDS.fullmatch(text.strip()) if len(text) <= MAX_LENGTH else None
        if not plain or _DOTTED.search(plain[3]) or not (path := names.find(plain[1])):
            raise
        try:
            wanted = path.fitted(parse_value(plain[3]))
        except KinfolkError:
            raise error from None
        return Expression(_compared(plain[2], path.read, _literal(wanted)), (path,), plain[3])


class _Binder:
    def __init__(self, names: Names) -> None:
        self.names = names
        self.paths: dict[str, Path] = {}

    def operand(self, term: Term) -> _Bound:
        """Anything but text, which can only be compared with a path."""
        bound = self.term(term)
        if bound.literal and isinstance(bound.literal[0], str):
            raise self.names.unknown(term.text)
        return bound

    def term(self, term: Term) -> _Bound:
        match term.kind, term.operator, term.operands:
            case "word", _, _:
                return self.word(term.text)
            case "brackets", _, (inner,):
                return self.term(inner)
            case "prefix", "not", (inner,):
                read = self.operand(inner).read
                return _Bound(lambda facts: not read(facts))
            case "prefix", _, _ if NUMBER.fullmatch(term.text):
                return self.word(term.text)
            case "prefix", sign, (inner,):
                return _Bound(_worked_out(sign, lambda _: 0, self.number(inner, term).read))
            case _, sign, (left, right) if sign in _ARITHMETIC:
                one, other = self.number(left, term), self.number(right, term)
                return _Bound(_worked_out(sign, one.read, other.read))
            case _, sign, (left, right) if sign in _ORDERS:
                one, other = self.number(left, term), self.number(right, term)
                return _Bound(_compared(sign, one.read, other))
            case _, sign, (left, right) if sign in COMPARISONS:
                return _Bound(self.equality(sign, left, right))
        first, second = (self.operand(side).read for side in term.operands)
        if term.operator == "and":
            return _Bound(lambda facts: bool(first(facts) and second(facts)))
        return _Bound(lambda facts: bool(first(facts) or second(facts)))

    def word(self, text: str) -> _Bound:
        value = parse_value(text)
        if value == text and (path := self.names.find(text)):
            self.paths[path.text] = path
            return _Bound(path.read, path)
        return _literal(value)

    def number(self, term: Term, whole: Term) -> _Bound:
        """True counts as 1 and false as 0, so that `has.a + has.b` is a count."""
        bound = self.term(term)
        if bound.literal and isinstance(bound.literal[0], str) and term is whole.operands[0]:
            raise self.names.unknown(term.text)
        choices = bound.path.domain.choices or () if bound.path else bound.literal or ()
        if not all(isinstance(choice, int | float) for choice in choices):
            raise KinfolkError(
                f"'{whole.text}': {whole.operator} needs a number, and '{term.text}' is not one."
            )
        return bound

    def equality(self, sign: str, left: Term, right: Term) -> Read:
        one = self.term(left)
        # In `phase == day`, the word is one of the phases and not the path of that name.
        if one.path and right.text.lower() in (one.path.domain.choices or ()):
            return _compared(sign, one.read, _literal(right.text.lower()))
        other = self.term(right)
        if one.literal and other.path and not _DOTTED.search(left.text):
            return _compared(sign, other.read, _literal(other.path.fitted(one.literal[0])))
        if one.path and other.literal:
            return _compared(sign, one.read, _literal(one.path.fitted(other.literal[0])))
        as_expression = _compared(sign, self.operand(left).read, self.operand(right))
        is_plain = right.kind != "brackets" and not _DOTTED.search(right.text)
        if not (one.path and one.path.domain is ANYTHING and is_plain):
            return as_expression
        # A flag may hold the word "day" or the score "2-1". Only what it holds can tell.
        as_words = _compared(sign, one.read, _literal(parse_value(right.text)))

        def either(facts: Any) -> Value:
            held = one.read(facts)
            is_text = not is_number(held) if right.kind == "word" else isinstance(held, str)
            return as_words(facts) if is_text else as_expression(facts)

        return either


def _literal(value: Value) -> _Bound:
    return _Bound(lambda _: value, literal=(value,))


def _compared(sign: str, left: Read, right: _Bound) -> Read:
    """Numbers are equal within the tolerance. What is no number is neither more nor less."""
    order, same, read = _ORDERS.get(sign), sign == "==", right.read

    def compare(facts: Any) -> bool:
        one, other = left(facts), read(facts)
        if not (isinstance(one, (int, float)) and isinstance(other, (int, float))):
            return order is None and (one == other) == same
        gap = one - other
        if -TOLERANCE <= gap <= TOLERANCE:
            gap = 0
        return bool(order(gap, 0)) if order else (gap == 0) == same

    return compare


def _worked_out(sign: str, left: Read, right: Read) -> Read:
    """A sum that has no answer, such as a division by zero, comes to none."""
    work = _ARITHMETIC[sign]

    def result(facts: Any) -> Value:
        one, other = left(facts), right(facts)
        if not (isinstance(one, (int, float)) and isinstance(other, (int, float))):
            return None
        try:
            answer: float = work(one, other)
            return answer if math.isfinite(answer) else None
        except ArithmeticError:
            return None

    return result
