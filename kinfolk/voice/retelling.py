"""The screen for a model's retelling, in a report. It must keep to the facts that it was given."""

import re
from collections.abc import Iterator

from kinfolk.text.stems import stem
from kinfolk.text.vectors import meaning
from kinfolk.text.words import plain_words, sentences_in, tokens
from kinfolk.voice.line_filter import denials
from kinfolk.voice.vocabulary import is_a_number, is_weighty

_PLAIN_SENTENCES = re.compile(r"[\w ,;:'’%$£€&()!?.–—-]+[.!?]")
_FIGURE = re.compile(r"\d+(?:[.,]\d+)*%?")
_LEAST_ALIKE, _NEAR = 0.35, 0.3
"""In meaning: the whole to its source, and a word to some word that it was given."""
_MOST_ADDED = 0.4
_WAYS = (
    "better higher more rose rise help improve gain increase",
    "worse lower less fewer fell fall hurt drop decrease decline",
)
_AMOUNTS = ("all everyone everybody", "most majority", "many lots", "half", "some several", "few")
_AMOUNT_OF = {word: at for at, words in enumerate(_AMOUNTS) for word in words.split()}
_UP, _DOWN = ({stem(word) for word in words.split()} for words in _WAYS)


def faults(line: str, source: str, background: str) -> Iterator[str]:
    """It must say what `source` does. It may also use the words and names of `background`."""
    known, said = f"{source} {background}", _weighty(line)
    if not _PLAIN_SENTENCES.fullmatch(line):
        yield "is not plain, whole sentences"
    if not _figures(line) <= _figures(known):
        yield "has a figure of its own"
    if not _in_order(_FIGURE.findall(line), _FIGURE.findall(source)):
        yield "moves a figure"
    if (amounts := _amounts(line)) != _amounts(source)[: len(amounts)] and _amounts(source):
        yield "changes how many"
    if not _names(line) <= set(plain_words(known)):
        yield "has a name of its own"
    if not said or float(meaning(said) @ meaning(_weighty(source))) < _LEAST_ALIKE:
        yield "says something else"
    if sum(not _is_near(word, _weighty(known)) for word in said) > _MOST_ADDED * len(said):
        yield "adds too much"
    was = denials(source)
    if any(not ways <= was[word] for word, ways in denials(line).items() if word in was):
        yield "adds or drops a denial"
    if any(way & _stems(line) and not way & _stems(source) for way in (_UP, _DOWN)):
        yield "turns a comparison round"


def _amounts(text: str) -> list[int]:
    return [_AMOUNT_OF[word] for word in plain_words(text) if word in _AMOUNT_OF]


def _weighty(text: str) -> list[str]:
    return [word for word in plain_words(text) if is_weighty(word)]


def _is_near(word: str, others: list[str]) -> bool:
    return any(float(meaning([word]) @ meaning([other])) >= _NEAR for other in others)


def _stems(text: str) -> set[str]:
    return set(map(stem, plain_words(text)))


def _figures(text: str) -> set[str]:
    spelled = (word for word in plain_words(text) if word.isalpha() and is_a_number(word))
    return {*_FIGURE.findall(text), *spelled}


def _in_order(figures: list[str], original: list[str]) -> bool:
    """Two figures that change places would each be true, and the sentence false."""
    rest = iter(original)
    return all(figure in rest for figure in figures if figure in original)


def _names(text: str) -> set[str]:
    capitals = (w for part in sentences_in(text) for w in tokens(part)[1:] if w[0].isupper())
    return {plain_words(word)[0] for word in capitals} - {"i"}
