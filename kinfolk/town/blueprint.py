"""From a brief to a blueprint, by rules. What the brief states itself is kept."""

import re
from collections.abc import Iterator
from itertools import count, cycle, islice

from kinfolk.story.schema.town import (
    Archetype,
    Brief,
    CitizenSketch,
    CuedShift,
    Segment,
    Shift,
    TownRules,
)
from kinfolk.text.cues import affirmed, find
from kinfolk.text.words import clauses, sentences_in

_PART = re.compile(r",? (?:and|but|while) (?=\w+ \w)")
_PERCENT = re.compile(r"(\d+(?:\.\d+)?) ?(?:%|per ?cent)")
_FROM_TO = re.compile(
    r"from \D{0,2}(\d[\d,]*(?:\.\d+)?)\b[^.;]{0,20}? to \D{0,2}(\d[\d,]*(?:\.\d+)?)"
)
_OF_PRICE = (
    "price*|cost*|fee|fees|fare*|charg*|rent*|cheaper|dearer|expensive|discount*|bill*|off",
)
_UP = ("rais*|rise*|increas*|hik*|up|add*|more|dearer|higher|doubl*|tripl*",)
_DOWN = ("cut*|lower*|reduc*|drop*|slash*|down|off|less|cheaper|discount*|halv*|fall*",)
_MULTIPLES = {"doubl*": 1.0, "tripl*": 2.0, "halv*": 0.5, "by half": 0.5, "by a third": 0.33}
_RIVALS = ("rival*", "competitor*", "competing", "another brand|company|shop")


def read_change(text: str, rules: TownRules, market: bool) -> tuple[Shift, list[str]]:
    """The change, and the parts of the text that nothing was made of."""
    if text.strip().lower() in rules.ready_changes:
        return rules.ready_changes[text.strip().lower()], []
    total, unread = Shift(), []
    for sentence in sentences_in(text):
        # What is said of a rival is about the rival, however many "and"s it has.
        whole = market and affirmed(_RIVALS, clauses(sentence))
        for part in filter(None, [sentence] if whole else _PART.split(sentence)):
            shifts = list(_of_a_market(part, rules) if market else _of_a_society(part, rules))
            unread += [part.strip(" .;")] * (not shifts)
            for shift in shifts:
                total = total.plus(shift)
    return total, unread


def _cued(said: list[str], readings: tuple[CuedShift, ...]) -> Iterator[Shift]:
    return (reading.change for reading in readings if affirmed(reading.cues, said))


def _of_a_society(text: str, rules: TownRules) -> Iterator[Shift]:
    """A rule is as often a ban as not, so here a "no" does not cancel a cue."""
    said = clauses(text)
    return (r.change for r in rules.rule_readings if any(find(r.cues, said)))


def _of_a_market(text: str, rules: TownRules) -> Iterator[Shift]:
    said, percent = clauses(text), _PERCENT.search(text.lower())
    size = float(percent[1]) / 100 if percent else None
    if affirmed(_RIVALS, said):
        yield Shift(rival=min(1.0, rules.rival_pull + (size or rules.unstated_change)))
        return
    yield from _cued(said, rules.readings)
    if not (affirmed(_OF_PRICE, said) or "$" in text or "£" in text or "€" in text):
        return
    span, ups, downs = _FROM_TO.search(text), affirmed(_UP, said), affirmed(_DOWN, said)
    before, after = (float(n.replace(",", "")) for n in span.groups()) if span else (0, 0)
    if before and size is None:
        yield Shift(price=min(10, round(after / before - 1, 4)))
    elif ups or downs:
        multiple = next(
            (m for cue, m in _MULTIPLES.items() if affirmed((cue,), said)), rules.unstated_change
        )
        size = multiple if size is None else size
        is_down = bool(downs) and (not ups or downs[0].start < ups[0].start)
        yield Shift(price=max(-1, -size) if is_down else min(10, size))


def is_market(brief: Brief, rules: TownRules) -> bool:
    if brief.market is not None:
        return brief.market
    setting = clauses(brief.world_description)
    return bool(brief.proposed_change or any(find(rules.market_cues, setting)))


def _kinds(rules: TownRules, market: bool) -> list[Archetype]:
    return [*(() if market else rules.mixed_society.values()), *rules.segments.values()]


def archetype_of(segment: Segment, rules: TownRules, market: bool) -> Archetype | None:
    """Its name counts for more than its description."""

    def evidence(kind: Archetype) -> int:
        return sum(
            weight * len(affirmed(kind.cues, clauses(text)))
            for text, weight in ((segment.name, 3), (segment.description, 1))
        )

    best = max(_kinds(rules, market), key=evidence)
    return best if evidence(best) else None


def blueprint_of(brief: Brief, rules: TownRules) -> Brief:
    market, unread = is_market(brief, rules), list(brief.unread)
    kind, change = "market" if market else "society", brief.change
    if change is None:
        laws = () if market else brief.rules_or_context
        change = Shift()
        for text in filter(None, (brief.proposed_change, *laws)):
            shift, missed = read_change(text, rules, market)
            change, unread = change.plus(shift), unread + missed
    segments = []
    for segment in _counted(
        brief.target_segments or _mixed(brief, rules, market), brief.population
    ):
        if not segment.traits:
            archetype = archetype_of(segment, rules, market)
            unread += [f"what sort of people '{segment.name}' are"] * (not archetype)
            traits = archetype.traits if archetype else rules.unplaced_traits
            segment = segment.model_copy(update={"traits": traits})
        segments.append(segment)
    resources, spare = _resources(brief.resources, rules.resources[kind])
    unread += [f"the resource '{name}'" for name in spare]
    places = dict(brief.places)
    places |= {n: k for n, k in rules.places[kind].items() if k not in brief.places.values()}
    filled = {
        "title": brief.title or (brief.proposed_change or brief.world_description)[:70].rstrip("."),
        "market": market,
        "brand": brief.brand_name() if market else brief.brand or "the rules",
        "change": change,
        "target_segments": tuple(segments),
        "places": places,
        "resources": resources,
        "citizens": tuple(_citizens(brief, segments, rules, market)),
        "unread": tuple(unread),
    }
    return brief.model_copy(update=filled)


def _resources(given: tuple[str, ...], usual: tuple[str, ...]) -> tuple[tuple[str, ...], list[str]]:
    """A usual name keeps its place, and new ones take the others in order. Then the rest."""
    named = {name.casefold(): name for name in given}
    new = [name for key, name in named.items() if key not in usual]
    found = tuple(named.get(name) or (new.pop(0) if new else name) for name in usual)
    return found, new


def _mixed(brief: Brief, rules: TownRules, market: bool) -> tuple[Segment, ...]:
    customers = {name: rules.segments[kind] for name, kind in rules.mixed_market.items()}
    cast = islice((customers if market else rules.mixed_society).items(), brief.population)
    return tuple(Segment(name=name, description="", traits=kind.traits) for name, kind in cast)


def _counted(segments: tuple[Segment, ...], population: int) -> list[Segment]:
    """Whoever is not counted is shared among the segments with no count, or else among all."""
    counts = [segment.count or 0 for segment in segments]
    takers = [at for at, segment in enumerate(segments) if segment.count is None]
    for at in islice(cycle(takers or range(len(segments))), population - sum(counts)):
        counts[at] += 1
    return [s.model_copy(update={"count": n}) for s, n in zip(segments, counts, strict=True) if n]


def _citizens(
    brief: Brief, segments: list[Segment], rules: TownRules, market: bool
) -> Iterator[CitizenSketch]:
    firsts, lasts = rules.first_names.split(), rules.last_names.split()
    taken, pairs = {citizen.name for citizen in brief.citizens}, len(firsts) * len(lasts)

    def called(n: int) -> str:
        name = f"{firsts[n % len(firsts)]} {lasts[n % len(lasts)]}"
        return name if n < pairs else f"{name} {n // pairs + 1}"

    names = (name for name in map(called, count()) if name not in taken)
    for segment in segments:
        given = [citizen for citizen in brief.citizens if citizen.segment == segment.name]
        yield from given[: segment.count]
        kinds = (rules.segments if market else rules.mixed_society).values()
        kind = next((kind for kind in kinds if kind.traits == segment.traits), None)
        for name in islice(names, max(0, (segment.count or 0) - len(given))):
            yield CitizenSketch(
                name=name,
                segment=segment.name,
                role=kind.role if kind else "",
                beliefs=(kind.belief,) if kind else (),
                goals=(kind.goal,) if kind else (),
            )
