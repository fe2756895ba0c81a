"""Patterns such as "give {thing} to {person}": matching words to them, and writing them out."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields, replace
from functools import cache

from kinfolk.actions.verb import Action, Syntax
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import BLANK
from kinfolk.text.words import Words, words_in

SLOTS = tuple(
    field.name for field in fields(Action) if field.name not in ("verb", "said", "actor", "spent")
)
_LONGEST_NAME = 10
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
    lacks: tuple[str, ...] = ()
    """The slots that were left out of it, and must be guessed or asked for."""
    is_a_synonym: bool = False

    @property
    def is_own(self) -> bool:
        return self.syntax.own or self.is_a_synonym

    @property
    def order(self) -> int:
        """Fixed words are tried before nouns, nouns before any text, and all before a fragment."""
        slots = {token.slot for token in self.tokens}
        return 3 if self.lacks else 2 if "text" in slots else 1 if slots - {"", "here"} else 0

    @property
    def rank(self) -> tuple[bool, bool, int]:
        """The story's own patterns come before the stock ones, and so do their fragments."""
        return bool(self.lacks), not self.is_own, self.order

    def distance_from(self, word: str) -> tuple[bool, bool]:
        """To "take", the verb `take` is nearer than `take off`, and that is nearer than `wear`."""
        return self.syntax.name.split()[0] != word, self.syntax.name != word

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
    def __init__(
        self,
        syntaxes: Iterable[Syntax],
        synonyms: Mapping[str, Iterable[str]] | None = None,
        done_without: Iterable[str] = (),
    ) -> None:
        self.done_without = frozenset(done_without)
        """Stock verbs and commands that the story has switched off."""
        self.syntaxes = {syntax.name: syntax for syntax in syntaxes}
        patterns = [
            pattern
            for syntax in self.syntaxes.values()
            for text in syntax.patterns
            for pattern in _with_fragments(syntax, text)
        ]
        patterns += [
            replace(pattern, is_a_synonym=True)
            for verb, words in (synonyms or {}).items()
            if (syntax := self.syntaxes.get(verb))
            for text in _respelled(syntax, words)
            for pattern in _with_fragments(syntax, text)
        ]
        self.by_first_word: dict[str, list[Pattern]] = {}
        for pattern in patterns:
            for word in pattern.tokens[0].words or [""]:
                self.by_first_word.setdefault(word, []).append(pattern)
        for word, found in self.by_first_word.items():
            # A verb's own word, left unfinished, is asked about as that verb.
            found.sort(key=lambda p: (*p.rank, p.lacks and p.distance_from(word)))
        self.own_words = {word for p in patterns if p.is_own for word in p.tokens[0].words}
        """Those with which the story's own verbs begin."""
        self.before_text = {word for p in patterns if p.order == 2 for word in p.tokens[0].words}
        """The verbs that may be followed by any text, such as the name of a file."""
        self.words = {word for p in patterns for token in p.tokens for word in token.words}
        self.words |= {
            word
            for syntax in self.syntaxes.values()
            for choice, names in syntax.choices.items()
            for word in words_in(" ".join((choice, *names)))
        }

    def candidates(self, first_word: str) -> list[Pattern]:
        return [*self.by_first_word.get(first_word, ()), *self.by_first_word.get("", ())]

    def form(self, verb: str, slots: Iterable[str]) -> str | None:
        """The canonical pattern of a verb with just these slots."""
        wanted = set(slots)
        return next(
            (p for p in self.syntaxes[verb].patterns if {*BLANK.findall(p)} == wanted), None
        )

    def command(self, action: Action) -> str:
        """The canonical way to type an action."""
        given = filled(action)
        typed = {slot: "me" if v == PLAYER and slot != "text" else v for slot, v in given.items()}
        return BLANK.sub(
            lambda blank: typed[blank[1]], self.form(action.verb, given) or action.verb
        )


def filled(action: Action) -> dict[str, str]:
    return {slot: value for slot in SLOTS if (value := getattr(action, slot))}


def usage(syntax: Syntax) -> str:
    """The first pattern, as help shows it."""
    names = {"person": "NAME", "other": "NAME", "way": "DIRECTION", "text": "NAME"}
    names |= {"second": "THING", "word": "VERB"}
    shown = BLANK.sub(lambda blank: names.get(blank[1], blank[1].upper()), syntax.patterns[0])
    return f"{shown} [WHICH]" if syntax.choices and "{person}" not in syntax.patterns[0] else shown


def _respelled(syntax: Syntax, synonyms: Iterable[str]) -> Iterator[str]:
    """A synonym with no slots takes the place of the words before the verb's first noun."""
    forms: dict[frozenset[str], str] = {}
    for pattern in syntax.patterns:
        forms.setdefault(frozenset(BLANK.findall(pattern)), pattern)
    nouns = ["".join(form.partition("{")[1:]) for form in forms.values()]
    for synonym in map(str.lower, synonyms):
        yield from [synonym] if "{" in synonym else (f"{synonym} {rest}" for rest in nouns)


def _with_fragments(syntax: Syntax, text: str) -> Iterator[Pattern]:
    """The pattern; the same with nobody named; and its beginnings, which draw a question."""
    tokens = _tokens(text)
    if not tokens:
        return
    yield Pattern(syntax, tokens)
    if "{person}" in text and "{other}" not in text and tokens[0].words:
        yield Pattern(syntax, _tokens(_PERSON.sub("", text)), ("person",))
    slots = [(at, token.slot) for at, token in enumerate(tokens) if token.slot]
    ends_in_a_word = not (tokens[-1].slot or tokens[-1].optional)
    if (
        ends_in_a_word
        or not tokens[0].words
        or {slot for _, slot in slots} & {"here", "ignored", "text", "word"}
    ):
        return
    for index, (at, _) in enumerate(slots):
        # After the first noun, the words that lead up to the next may be left off too.
        settled = slots[index - 1][0] + 1 if index else at if text != syntax.patterns[0] else 1
        leading = (replace(token, optional=True) for token in tokens[settled:at])
        yield Pattern(syntax, (*tokens[:settled], *leading), tuple(s for _, s in slots[index:]))


def _tokens(pattern: str) -> tuple[Token, ...]:
    return tuple(token for part in pattern.split() if (token := _token(part)))


@cache
def _token(part: str) -> Token | None:
    if slot := BLANK.fullmatch(part):
        return Token(slot[1])
    words = words_in(part)
    return Token(words=frozenset(words), optional=part.startswith("[")) if words else None
