"""Reading a change's words as numbers, by rules. What is in doubt is left unread, never guessed."""

import re
from collections.abc import Iterator, Sequence
from math import copysign
from typing import NamedTuple

from kinfolk.quantities import clamp
from kinfolk.story.schema.town import Shift, TownRules
from kinfolk.text.cues import affirmed, find
from kinfolk.text.words import clauses, plain_words, sentences_in
from kinfolk.town.change_clauses import Effect, effects_of, kinds_in, way_of
from kinfolk.town.change_figures import (
    former_sum,
    growth_in,
    is_a_difference,
    proportion_in,
    sums_in,
)
from kinfolk.town.change_leaning import Clause, leaning

_PART = re.compile(r"[;:] |,? (?:and|but|while|so|plus) (?=\S+ \S)|, (?!up from|down from|instead)")
_LAW = re.compile(r",? (?:and|but|while) (?=\w+ \w)")
_RIVALS = ("rival*", "competitor*", "competing", "another brand|company|shop")
_CHARGING = ("charg*", "surcharg*", "will|would cost", "costing", "priced at")
_OFF = re.compile(r"(?:%|cent|half|\d) off\b")
_A_NEW_VALUE = re.compile(r"\b(?:to|be|is|are|becomes?|costs?|now|at)\b(?: \w+)? \W?\d")
_QUALITY, _FURTHER, _SCANDAL, _MOST_NOVELTY = 0.4, 0.5, -0.45, 0.5
_NEW_FEE = (0.15, 0.6)
"""The least and most that a new fee counts for, as a share of the price."""
_FEW_WORDS = 6
_SURE, _CUES_COUNT = 0.45, (0.1, 0.8)
"""How far the fitted leaning must go for a change to be read, and what the cues' own adds."""


class _Part(NamedTuple):
    text: str
    shift: Shift | None
    effects: tuple[Effect, ...] = ()
    growth: float | None = None


def read_change(
    text: str, rules: TownRules, market: bool, context: Sequence[str] = ()
) -> tuple[Shift, list[str]]:
    """The change, and the parts that were not read. With any doubt of its direction, none is."""
    if text.strip().lower() in rules.ready_changes:
        return read_by_cues(text, rules, market, context)
    parts = _parts_read(text, rules, market, context)
    total, unread = _summed(parts)
    way = (total.worth > 0) - (total.worth < 0)
    effects = [effect for part in parts for effect in part.effects]
    if way < 0 and (total.rival or any(effect.on == "name" for effect in effects)):
        return total, unread
    lean = leaning(text, _clauses(parts, rules)) + way * _trust_in(effects, text, unread)
    if way and (lean * way >= _SURE if effects else lean * way > -_SURE):
        return total, unread
    if abs(lean) >= _SURE and (way or not effects):
        manner = {"gradual": total.gradual, "keep_old": total.keep_old}
        return Shift(quality=copysign(_QUALITY, lean)).model_copy(update=manner), []
    return Shift(), [text.strip(" .")]


def _trust_in(effects: list[Effect], text: str, unread: list[str]) -> float:
    """Cues are seldom wrong if they all point one way, in a few words or with a price's move."""
    is_plain = len({effect.welcome > 0 for effect in effects}) == 1 and not unread
    size = proportion_in(text) or growth_in(text)
    is_a_rise_or_cut = size and any(effect.on == "price" for effect in effects)
    is_brief = len(text.split()) <= _FEW_WORDS and not sums_in(text)
    is_plain = is_plain and bool(is_a_rise_or_cut or is_brief)
    return max((abs(e.welcome) for e in effects), default=0) * _CUES_COUNT[is_plain]


def read_by_cues(
    text: str, rules: TownRules, market: bool, context: Sequence[str] = ()
) -> tuple[Shift, list[str]]:
    """As `read_change`, with no second opinion. It serves where no verdict hangs on it."""
    if text.strip().lower() in rules.ready_changes:
        return rules.ready_changes[text.strip().lower()], []
    return _summed(_parts_read(text, rules, market, context))


def clauses_of(text: str, rules: TownRules, context: Sequence[str] = ()) -> list[Clause]:
    return _clauses(_parts_read(text, rules, True, context), rules)


def _clauses(parts: list[_Part], rules: TownRules) -> list[Clause]:
    found = []
    for part in parts:
        words = plain_words(part.text)
        kinds = kinds_in(" ".join(words), rules.words)
        way = int(copysign(1, part.growth)) if part.growth else way_of(kinds)
        found.append(Clause(words, kinds, way, part.effects))
    return found


def _parts_read(text: str, rules: TownRules, market: bool, context: Sequence[str]) -> list[_Part]:
    return [_read(part, rules, market, context) for part in _parts(text, market)]


def _summed(parts: list[_Part]) -> tuple[Shift, list[str]]:
    total = Shift()
    for part in parts:
        total = total.plus(part.shift or Shift())
    # A second and a third improvement count for less than the first.
    first = clamp(total.quality, -_QUALITY, _QUALITY)
    quality = round(first + (total.quality - first) * _FURTHER, 4)
    # What is plainly better, or only dearer, is not also judged for being new.
    is_plain = (quality > 0 or (total.price and not quality)) and not total.identity
    novelty = 0 if is_plain else min(total.novelty, _MOST_NOVELTY)
    total = total.model_copy(update={"quality": quality, "novelty": novelty})
    return total, [part.text.strip(" .;") for part in parts if part.shift is None]


def read_laws(laws: Sequence[str], rules: TownRules) -> tuple[Shift, list[str]]:
    """The standing rules of a society. One is as often a ban as not, so a "no" cancels no cue."""
    total, unread = Shift(), []
    for law in (part for text in laws for part in _LAW.split(" and ".join(sentences_in(text)))):
        cued = [r.change for r in rules.rule_readings if any(find(r.cues, clauses(law)))]
        unread += [law.strip(" .;")] * (not cued)
        for shift in cued:
            total = total.plus(shift)
    return total, unread


def _parts(text: str, market: bool) -> Iterator[str]:
    for sentence in sentences_in(text):
        # What is said of a rival is about the rival, however many "and"s it has.
        whole = market and affirmed(_RIVALS, clauses(sentence))
        yield from filter(plain_words, [sentence] if whole else _PART.split(sentence))


def _read(text: str, rules: TownRules, market: bool, context: Sequence[str]) -> _Part:
    words, whole = rules.words, " ".join(plain_words(text))
    if market and affirmed(_RIVALS, [whole]):
        pull = rules.rival_pull + (proportion_in(text) or rules.unstated_change)
        return _Part(text, Shift(rival=min(1.0, pull)))
    reason = min((found.start for found in find(words.reasons, [whole])), default=len(whole))
    clause = whole[:reason].strip()
    growth = _growth(text, context) if clause else None
    effects = effects_of(clause, words, trend=(growth > 0) - (growth < 0) if growth else 0)
    effects = _with_money(text, clause, effects, rules, growth)
    is_withdrawn = any(effect.welcome < 0 for effect in effects)
    shifts = [_shift(effect, text, growth, rules, context) for effect in _strongest(effects)]
    shifts += [
        reading.change
        for reading in rules.readings
        if affirmed(reading.cues, [clause]) and not (reading.change.keep_old and is_withdrawn)
    ]
    if not shifts:
        says_nothing = not clause or any(find(words.unchanged, [clause]))
        return _Part(text, Shift() if says_nothing else None, growth=growth)
    total = Shift()
    for shift in shifts:
        total = total.plus(shift)
    return _Part(text, total, tuple(effects), growth)


def _growth(text: str, context: Sequence[str]) -> float | None:
    if (stated := growth_in(text)) is not None:
        return stated
    sums = sums_in(text)
    if len(sums) != 1 or not _A_NEW_VALUE.search(text.lower()):
        return None
    former = former_sum(text, sums[0], context)
    return round(sums[0] / former - 1, 4) if former else None


def _with_money(
    text: str, clause: str, effects: list[Effect], rules: TownRules, growth: float | None
) -> list[Effect]:
    """A sum that changes is a price, unless it is something that people are paid."""
    words = rules.words
    if _OFF.search(text.lower()):
        return [Effect(1, "price")]
    if not sums_in(text) or any(effect.on == "price" for effect in effects):
        is_charged = not effects and affirmed(_CHARGING, [clause])
        return (
            [Effect(-0.8, "price")]
            if is_charged and not any(find(words.unchanged, [clause]))
            else effects
        )
    is_a_cost = affirmed(words.costs, [clause])
    subject = clause.partition(" to ")[0]
    if growth and (is_a_cost or not affirmed(words.benefits + words.harms, [subject])):
        return [Effect(-1 if growth > 0 else 1, "price")]
    is_a_value = _A_NEW_VALUE.search(text.lower()) and not affirmed(_CHARGING, [clause])
    if is_a_cost and growth is None and not is_a_value and not any(find(words.unchanged, [clause])):
        return [Effect(-1, "price"), *(effect for effect in effects if abs(effect.welcome) > 0.6)]
    return effects


def _strongest(effects: list[Effect]) -> list[Effect]:
    """One clause says a thing once, in however many words."""
    ways = {(e.on, e.welcome > 0): e for e in sorted(effects, key=lambda e: abs(e.welcome))}
    return list(ways.values())


def _shift(
    effect: Effect, text: str, growth: float | None, rules: TownRules, context: Sequence[str]
) -> Shift:
    if effect.on == "name":
        return Shift(quality=-_QUALITY, publicity=_SCANDAL)
    size = abs(growth) if growth else proportion_in(text)
    if effect.on == "quality":
        scale = clamp(0.75 + size, 0.75, 1.5) if size else 1
        return Shift(quality=round(_QUALITY * scale * (1 if effect.welcome > 0 else -1), 4))
    sums = sums_in(text) if size is None else []
    if sums and (usual := former_sum(text, sums[0], context, is_added=True)):
        share = round(sums[0] / usual, 4)
        size = share if is_a_difference(text) else clamp(share, *_NEW_FEE)
    size = rules.unstated_change if size is None else size
    return Shift(price=max(-1, -size) if effect.welcome > 0 else min(10, size))
