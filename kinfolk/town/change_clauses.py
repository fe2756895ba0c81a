"""One clause of a change, read for what it makes more or less of, and whether that is welcome."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from kinfolk.story.schema.town import ChangeWords
from kinfolk.text.cues import Found, find

_REACH = 7
"""Words from a verb to what it applies to."""
_GUESSED, _IMPLIED = 0.6, 0.8

Kind = Literal[
    "more", "less", "none", "costs", "harms", "benefits", "better", "worse", "disasters", "plain"
]
_KINDS: tuple[Kind, ...] = (
    "plain", "disasters", "better", "worse", "less", "more", "costs", "harms", "benefits", "none",
)  # fmt: skip
"""Of two cues that are as long as each other and overlap, the earlier kind is taken."""
_WORTH: dict[Kind, int] = {"costs": -1, "harms": -1, "disasters": -1, "benefits": 1}
_WAY: dict[Kind, int] = {"more": 1, "less": -1, "none": -1}


class Effect(NamedTuple):
    welcome: float
    """From -1 to 1: the sign says which, and the size how sure that is."""
    on: Literal["price", "quality", "name"] = "quality"


class _Word(NamedTuple):
    kind: Kind
    found: Found

    @property
    def place(self) -> int:
        return len(self.found.before.split())


def _words(clause: str, words: ChangeWords) -> list[_Word]:
    found = [_Word(kind, f) for kind in _KINDS for f in find(getattr(words, kind), [clause])]
    kept: list[_Word] = []
    for word in sorted(found, key=lambda word: -word.found.weight):
        # "Puts its prices up" has its noun inside it.
        is_open = "..." in word.found.cue and word.kind in _WAY
        rivals = (k for k in kept if not ("..." in k.found.cue and k.kind in _WAY))
        if is_open or not any(word.found.overlaps(other.found) for other in rivals):
            kept.append(word)
    return sorted((w for w in kept if w.kind != "plain"), key=lambda word: word.found.start)


def kinds_in(clause: str, words: ChangeWords) -> list[Kind]:
    return [word.kind for word in _words(clause, words)]


def way_of(kinds: list[Kind]) -> int:
    """Whether a clause is of more or of less. Less is the more telling."""
    return min((_WAY[kind] for kind in kinds if kind in _WAY), default=0)


def effects_of(clause: str, words: ChangeWords, trend: int = 0) -> list[Effect]:
    """`trend` is the way that its figures go, if it gives two. That outranks any verb."""
    found = _words(clause, words)
    nouns = [word for word in found if word.kind in _WORTH]
    if trend and nouns:
        return [_applied(trend, nouns[0])]
    effects, used = list[Effect](), set[_Word]()
    for verb in (word for word in found if word.kind in _WAY):
        noun = _object_of(verb, found)
        if noun in used:
            continue
        if verb.kind != "none" and _is_denied(verb, found):
            used.update(filter(None, [noun]))  # It will not be raised, or will not be cut.
        elif noun:
            # "Free delivery" and "hidden booking fees" are each one thing.
            used.update(n for n in nouns if 0 <= n.place - noun.place <= 2)
            effects.append(_applied(_WAY[verb.kind], noun))
        elif verb.kind != "none" and _stands_alone(verb, found, words):
            effects.append(Effect(_WAY[verb.kind] * _GUESSED))
    return effects + list(_on_their_own([word for word in found if word not in used], found))


def _applied(way: int, noun: _Word) -> Effect:
    return Effect(way * _WORTH[noun.kind], "price" if noun.kind == "costs" else "quality")


def _object_of(verb: _Word, found: list[_Word]) -> _Word | None:
    """The next noun, or else the one before: "cuts the fee", or "the fee is cut"."""
    reach = 4 if verb.kind == "none" else _REACH
    later = [w for w in found if w.found.start > verb.found.start and w.place - verb.place <= reach]
    for word in later:
        if word.kind in _WORTH:
            return word
        if word.kind in ("more", "less") and verb.kind == "none":
            return None
    earlier = [w for w in found if w.place < verb.place and w.kind in _WORTH]
    return earlier[-1] if earlier and verb.kind != "none" else None


def _is_denied(word: _Word, found: list[_Word]) -> bool:
    denials = (w for w in found if w.kind == "none" or w.found.words in ("no longer", "no more"))
    return any(0 < word.place - denial.place <= 3 for denial in denials)


def _stands_alone(verb: _Word, found: list[_Word], words: ChangeWords) -> bool:
    """Whether what it applies to may be taken to be welcome, as most things on offer are."""
    is_vague = any(f.words == verb.found.words for f in find(words.vague, [verb.found.clause]))
    # In "adds a slower tier" and "opens an hour less", the other word says what happens.
    telling = [w.kind for w in found if w is not verb and w.kind != "more"]
    is_outranked = bool(telling) if verb.kind == "more" else not {"less"}.issuperset(telling)
    return not (is_vague or is_outranked)


def _on_their_own(left: list[_Word], found: list[_Word]) -> Iterator[Effect]:
    for word in left:
        flip = -1 if _is_denied(word, found) else 1
        if word.kind == "disasters":
            yield Effect(-flip, "name" if flip > 0 else "quality")
        elif word.kind in ("better", "worse"):
            is_of_price = word.found.words in ("cheaper", "dearer", "more expensive", "half price")
            welcome = flip * (_IMPLIED if word.kind == "better" else -_IMPLIED)
            yield Effect(welcome, "price" if is_of_price else "quality")
        elif word.kind == "harms" and all(w.kind != "none" for w in found):
            yield Effect(-_GUESSED)
        elif word.found.words in ("free", "discount", "discounts"):
            yield Effect(_IMPLIED)
