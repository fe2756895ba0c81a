"""Patterns such as "give {thing} to {person}": matching words to them, and writing them out."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from kinfolk.actions.verb import Action, Syntax
from kinfolk.parser.words import Words, words_in
from kinfolk.story.story import PLAYER
from kinfolk.story.text import BLANK

_LONGEST_NAME = 10
_SLOTS = (
    "person",
    "other",
    "thing",
    "visitor",
    "room",
    "way",
    "topic",
    "choice",
    "option",
    "value",
    "fact",
    "text",
)
_PERSON = re.compile(r"( (\[?(to|with)(\|\w+)*\]?))? \{person\}")


@dataclass(frozen=True, slots=True)
class Token:
    slot: str = ""
    words: frozenset[str] = frozenset()
    optional: bool = False


@dataclass(frozen=True, slots=True)
class Pattern:
    syntax: Syntax
    tokens: tuple[Token, ...]
    lacks_person: bool = False

    def splits(self, words: Words, at: int = 0) -> Iterator[dict[str, Words]]:
        """Each way of sharing the words among the slots."""
        if at == len(self.tokens):
            if not words:
                yield {}
            return
        token = self.tokens[at]
        if token.slot:
            for length in range(1, min(len(words), _LONGEST_NAME) + 1):
                for rest in self.splits(words[length:], at + 1):
                    yield {token.slot: words[:length], **rest}
            return
        if words and words[0] in token.words:
            yield from self.splits(words[1:], at + 1)
        if token.optional:
            yield from self.splits(words, at + 1)


class Grammar:
    def __init__(self, syntaxes: Iterable[Syntax]) -> None:
        self.syntaxes = {syntax.name: syntax for syntax in syntaxes}
        whole = [(s, text) for s in self.syntaxes.values() for text in s.patterns]
        patterns = [Pattern(syntax, _tokens(text)) for syntax, text in whole]
        patterns += [
            Pattern(syntax, _tokens(_PERSON.sub("", text)), lacks_person=True)
            for syntax, text in whole
            if "{person}" in text and "{other}" not in text
        ]
        self.by_first_word: dict[str, list[Pattern]] = {}
        for pattern in patterns:
            for word in sorted(pattern.tokens[0].words) or [""]:
                self.by_first_word.setdefault(word, []).append(pattern)

    def candidates(self, first_word: str) -> list[Pattern]:
        return [*self.by_first_word.get(first_word, ()), *self.by_first_word.get("", ())]

    def command(self, action: Action) -> str:
        """The canonical way to type an action."""
        filled = {slot: value for slot in _SLOTS if (value := getattr(action, slot))}
        patterns = self.syntaxes[action.verb].patterns
        pattern = next(text for text in patterns if set(BLANK.findall(text)) == set(filled))
        typed = {slot: "me" if v == PLAYER and slot != "text" else v for slot, v in filled.items()}
        return BLANK.sub(lambda blank: typed[blank[1]], pattern)


def usage(syntax: Syntax) -> str:
    """The first pattern, as help shows it."""
    names = {"person": "NAME", "other": "NAME", "way": "DIRECTION", "text": "NAME"}
    shown = BLANK.sub(lambda blank: names.get(blank[1], blank[1].upper()), syntax.patterns[0])
    return f"{shown} [WHICH]" if syntax.choices else shown


def _tokens(pattern: str) -> tuple[Token, ...]:
    tokens = []
    for part in pattern.split():
        if slot := BLANK.fullmatch(part):
            tokens.append(Token(slot[1]))
        elif words := words_in(part):
            tokens.append(Token(words=frozenset(words), optional=part.startswith("[")))
    return tuple(tokens)
