"""The words that a model may use for a topic, and a pattern that allows no others."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from kinfolk.story.story import Story
from kinfolk.text.english import is_english
from kinfolk.text.stems import stem
from kinfolk.text.words import SMALL_WORDS, plain_words, sentences_in, tokens

TURNED = {"me": "you", "my": "your", "myself": "yourself"}
TURNED |= {second: first for first, second in TURNED.items()} | {"I": "you"}
"""From the player's side to the speaker's."""
PERSONS = {
    **dict.fromkeys(("i", "me", "my", "mine", "myself"), "i"),
    **dict.fromkeys(("you", "your", "yours", "yourself"), "you"),
}
_NEVER_LENT = frozenset(("yes", "yeah", "but", "because", "though", "although", "please"))
"""They would answer, or begin a second statement."""
_SAID_IN_PASSING = """
lol ha haha hey hi hello ugh um er hmm wow yeah yep nope thank thanks sorry mean guess reckon
suppose bit lot right sure fine come want said never mind wait look
"""
_CHATTER = frozenset(_SAID_IN_PASSING.split())
_NUMBER = re.compile(
    r"\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelv\w*|\w+teen|dozen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)t[iy]|hundr(?:ed)?|thousand|million"
)
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday Christmas"
_SPELLABLE = re.compile(r"[^\W_]+(?:'[^\W_]+)?")


def gist(text: str) -> set[str]:
    """The stems of the words that carry its meaning."""
    return {stem(word) for word in plain_words(text) if is_weighty(word)}


def is_weighty(word: str) -> bool:
    return word not in SMALL_WORDS and word not in _CHATTER


def is_a_number(word: str) -> bool:
    return _NUMBER.fullmatch(word) is not None


class Vocabulary:
    """The player's words and their inflections, and plain ones."""

    def __init__(self, story: Story, words: str) -> None:
        spellings = {*story.rules.voice.plain.split(), *_lent(story, words)}
        spellings |= {*TURNED} if PERSONS.keys() & plain_words(words) else set()
        self.spellings = sorted(filter(_SPELLABLE.fullmatch, spellings))
        self._plain = set(plain_words(" ".join(self.spellings)))
        self._spelt = {word.casefold(): word for word in reversed(self.spellings)}

    def allows(self, word: str) -> bool:
        """`word` is one of `plain_words`."""
        return word in self._plain

    def spelt(self, word: str) -> str:
        """As it stands in the middle of a sentence."""
        return self._spelt.get(word.casefold(), word)

    @property
    def pattern(self) -> str:
        """Names are allowed in lower case too, since a model copies the player's."""
        word = _tree(sorted({*self.spellings, *self._spelt} - {"i"}))
        return f"^{word}( {word})*$"


def _lent(story: Story, words: str) -> Iterator[str]:
    """A slip of the fingers is not lent, and a name is given its capital."""
    named = (*(story.name(who) for who in story.people), story.world.setting, _DAYS)
    names = {word.casefold(): word for text in named for word in tokens(text) if word.istitle()}
    for part in sentences_in(words):
        for at, typed in enumerate(tokens(part)):
            for word in plain_words(typed):
                if word in PERSONS or word in _NEVER_LENT:
                    continue
                if is_weighty(word) and (
                    word in names or (at and typed[0].isupper() and not typed.isupper())
                ):
                    yield from (word.title(), f"{word.title()}'s")
                elif word.isdecimal() or is_english(word):
                    yield from _inflections(word) if is_weighty(word) else (word,)


def _inflections(word: str) -> Iterator[str]:
    yield word
    root = stem(word)
    for base in {word, root, f"{root}e", f"{root}{root[-1]}", re.sub("i$", "y", root)}:
        for form in (base + ending for ending in ("", "s", "ed", "d", "ing")):
            if stem(form) == root and is_english(form):
                yield form
    if not word.endswith("s") and not word.isdecimal():
        yield f"{word}'s"


def _tree(words: Iterable[str]) -> str:
    """Sorted words as one choice, which a server follows far faster when they share beginnings."""
    branches, may_end = list[str](), False
    for letter, group in groupby(words, lambda word: word[:1]):
        rest = [word[1:] for word in group]
        if not letter:
            may_end = True
        else:
            branches.append(letter + (rest[0] if len(rest) == 1 else _tree(rest)))
    if len(branches) == 1 and not may_end:
        return branches[0]
    return f"({'|'.join(branches)}){'?' * may_end}"
