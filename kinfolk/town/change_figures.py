"""The figures in a change: a percentage, two amounts, or one that is set against the context."""

import re
from collections.abc import Iterator, Sequence

from kinfolk.text.stems import stem
from kinfolk.text.words import SMALL_WORDS, words_in

_SPELLED = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_NUMBER = rf"(\d[\d,]*(?:\.\d+)?|\b(?:{'|'.join(_SPELLED)})\b)"
_SIGN = r"[$£€¥₹]"
_MONEY = r"dollars?|pounds?|euros?|bucks|quid|yen|rupees?|pesos?|francs?"
_SMALL_CHANGE = r"(?:cents?|pence|penny|p)\b|¢"
_SUM = re.compile(rf"{_SIGN} ?{_NUMBER}|{_NUMBER} ?(?:{_MONEY}|{_SIGN})")
_HUNDREDTHS = re.compile(rf"(?<![\d.$£€]){_NUMBER} ?(?:{_SMALL_CHANGE})(?!\.m\b)")
_A_DIFFERENCE = re.compile(r"\bby \D{0,8}\d|\d\D{0,10} (?:more|less|dearer|cheaper|extra|off)\b")
_PERCENT = re.compile(r"(\d+(?:\.\d+)?) ?(?:%|per ?cent)")
_FROM_TO = re.compile(rf"\bfrom \D{{0,12}}?{_NUMBER}[^.;]{{0,25}}? to \D{{0,12}}?{_NUMBER}")
_INSTEAD = re.compile(
    rf"{_NUMBER}[^\d.;]{{0,30}}?\b(?:instead of|rather than|(?:up|down) from) \D{{0,12}}?{_NUMBER}"
)
_OF_THE_CLOCK = re.compile(r"\d ?[ap]\.?m\b|\d:\d\d|\b(?:every|once)\b|\bages?d?\b|morning|evening")
_MULTIPLES = {
    "doubl": 1.0,
    "tripl": 2.0,
    "halv": 0.5,
    "by half": 0.5,
    "half price": 0.5,
    "by a third": 0.33,
}
_FARTHEST = 12
"""A sum that is over so many times another is not its new value."""


def _value(number: str) -> float:
    return _SPELLED.index(number) + 1 if number in _SPELLED else float(number.replace(",", ""))


def _in_one_unit(text: str) -> str:
    """So that "from 90p to £1" is a rise."""
    return _HUNDREDTHS.sub(lambda small: f"£{_value(small[1]) / 100:f}", text.lower())


def sums_in(text: str) -> list[float]:
    return [_value(one or other) for one, other in _SUM.findall(_in_one_unit(text))]


def is_a_difference(text: str) -> bool:
    """As "by 10p" and "$2 more" are, where "a $2 fee" is a thing in itself."""
    return bool(_A_DIFFERENCE.search(text.lower()))


def proportion_in(text: str) -> float | None:
    """With no sign, which is the verb's to give."""
    if percent := _PERCENT.search(text.lower()):
        return float(percent[1]) / 100
    return next((size for words, size in _MULTIPLES.items() if words in text.lower()), None)


def growth_in(text: str) -> float | None:
    """For "from 8 to 40" and the like. Times of day and intervals do not say which way is more."""
    text = _in_one_unit(text)
    span, instead = _FROM_TO.search(text), _INSTEAD.search(text)
    pair = span.groups() if span else instead.groups()[::-1] if instead else ()
    if not pair or (_OF_THE_CLOCK.search(text) and not sums_in(text)):
        return None
    before, after = map(_value, pair)
    return round(after / before - 1, 4) if before else None


def former_sum(
    text: str, amount: float, context: Sequence[str], is_added: bool = False
) -> float | None:
    """Of the sums in the context, the one that is spoken of in words most like these.

    An amount that `is_added` to it, or taken off, may be ever so much smaller.
    """
    least = 0 if is_added else 1 / _FARTHEST

    def stems(words: str) -> set[str]:
        return {stem(word) for word in words_in(words) if word.isalpha()} - SMALL_WORDS

    def candidates() -> Iterator[tuple[int, float]]:
        for fact in context:
            for earlier in sums_in(fact):
                if earlier and least <= amount / earlier <= _FARTHEST:
                    yield len(stems(fact) & stems(text)), earlier

    found = sorted(candidates(), key=lambda candidate: -candidate[0])
    is_clear = len(found) == 1 or (len(found) > 1 and found[0][0] > found[1][0])
    return found[0][1] if is_clear else None
