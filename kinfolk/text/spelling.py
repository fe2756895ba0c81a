"""The respeller: what a mistyped word was meant to be."""

from collections.abc import Collection, Container, Iterable

from kinfolk.text.english import american, is_english
from kinfolk.text.stems import stem
from kinfolk.text.words import Words

Respelling = tuple[int, Words]
"""A cost, which is 0 for what is no typo, and the word or two words that were meant."""

_SLIP = 6
_MOST_GUESSES = 4
_SHORTEST_TYPO = 4


def respelled(word: str, known: Iterable[str], dictionary: Container[str]) -> str:
    """The word with a plain slip mended, for where a wrong guess would go unnoticed.

    `known` is what it may become, and `dictionary` has words besides English that are no typos.
    """
    if word in dictionary or len(word) < _SHORTEST_TYPO:
        return word
    slip = _slip_of(word, known)
    return slip if slip and not is_english(word) else word


def respellings(
    word: str, known: Collection[str], dictionary: Container[str], expected: Collection[str] = ()
) -> list[Respelling]:
    """Every fair guess, likeliest first, for a caller that can try each and see if it makes sense.

    A real word is taken for a typo only if it is a slip of one that is `expected` in its place.
    """
    variant = _variant_of(word, expected) or _variant_of(word, known)
    found: list[Respelling] = [(0, (variant,))] if variant else []
    if word not in dictionary:
        return found + _corrections(word, known)[:_MOST_GUESSES]
    slip = _slip_of(word, expected)
    return [*found, (_SLIP, (slip,))] if slip else found


def is_near_miss(word: str, meant: str) -> bool:
    """Whether it is a plain slip, or else a long word with just one letter wrong."""
    from rapidfuzz.distance import OSA

    return bool(_slip_of(word, [meant])) or (len(word) > 4 and OSA.distance(word, meant) == 1)


def _slip_of(word: str, known: Iterable[str]) -> str | None:
    """A word that differs by two letters swapped, or by one dropped or doubled.

    One letter put for another is left out, since that so often makes a different real word.
    """
    swaps = {word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1)}
    undoubled = {word[:i] + word[i + 1 :] for i in range(1, len(word)) if word[i] == word[i - 1]}
    for other in known:
        if other in swaps or other in undoubled:
            return other
        longer = len(other) == len(word) + 1 > 4
        if longer and any(other[:i] + other[i + 1 :] == word for i in range(1, len(word))):
            return other
    return None


def _variant_of(word: str, known: Collection[str]) -> str | None:
    """The same word, spelled as on the other side of the Atlantic or with another ending."""
    for change in (american, lambda other: stem(american(other))):
        wanted = change(word)
        if found := [other for other in known if other[0] == word[0] and change(other) == wanted]:
            return min(found, key=lambda other: (len(other), other))
    return None


def _corrections(word: str, known: Collection[str]) -> list[Respelling]:
    """The word or two words that it might have been, likeliest first, each with a cost."""
    from rapidfuzz.distance import OSA

    most = 0 if len(word) < 2 else 1 if len(word) < 5 else 2
    found: list[Respelling] = []
    for other in known:
        if (
            len(word) > 3
            and word[0] == other[0]
            and word != other
            and sorted(word) == sorted(other)
        ):
            found.append((5, (other,)))
        elif (edits := OSA.distance(word, other, score_cutoff=most)) <= most and len(other) > 1:
            slipped = _slip_of(word, [other]) is not None
            if slipped or (len(word) > 2 and (edits < 2 or len(word) > 5 or word[:2] == other[:2])):
                found.append((4 * edits + 2 * (not slipped) + (other[0] != word[0]), (other,)))
    halves = ((word[:at], word[at:]) for at in range(1, len(word) - 1))
    found += [(8, pair) for pair in halves if pair[0] in known and pair[1] in known]
    return sorted(found)
