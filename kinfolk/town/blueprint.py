"""From a brief to a blueprint, by rules. What the brief states itself is kept."""

from collections.abc import Iterator
from itertools import count, cycle, islice

from kinfolk.story.schema.town import (
    Archetype,
    Brief,
    CitizenSketch,
    Segment,
    Shift,
    TownRules,
)
from kinfolk.text.cues import affirmed, find
from kinfolk.text.words import clauses
from kinfolk.town.change_names import brand_in, called, opening_of
from kinfolk.town.change_reader import read_change, read_laws

_CLEAR_LEAD = 2


def is_market(brief: Brief, rules: TownRules) -> bool:
    if brief.market is not None:
        return brief.market
    if not brief.proposed_change:
        return any(find(rules.market_cues, clauses(brief.world_description)))

    if any(find(tuple(f"{cue}$" for cue in rules.words.societies), [opening_of(brief)])):
        return False
    texts = (brief.world_description, brief.proposed_change, *brief.rules_or_context)
    said = clauses(". ".join((*texts, *(segment.name for segment in brief.target_segments))))
    for_a_market, for_a_society = (
        len(list(find(cues, said))) for cues in (rules.market_cues, rules.words.society_cues)
    )
    return for_a_society < for_a_market + _CLEAR_LEAD


def _change_of(brief: Brief, rules: TownRules, market: bool) -> tuple[Shift, list[str]]:
    """With no change proposed, a society's own rules are what its people have to put up with."""
    if brief.change:
        return brief.change, []
    if brief.proposed_change:
        context = (brief.world_description, *brief.rules_or_context)
        return read_change(brief.proposed_change, rules, market, context)
    return (Shift(), []) if market else read_laws(brief.rules_or_context, rules)


def _exposed(brief: Brief, rules: TownRules) -> tuple[Segment, ...]:
    segments = brief.target_segments
    if brief.change or not (brief.proposed_change and segments):
        return segments
    # The vectors are slow to load, and a story's town never needs them.
    from kinfolk.town.exposure import exposures

    found = zip(segments, exposures(brief.proposed_change, segments, rules), strict=True)
    return tuple(
        s.model_copy(update={"exposure": n}) if s.exposure is None else s for s, n in found
    )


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
    market = is_market(brief, rules)
    kind, (change, missed) = "market" if market else "society", _change_of(brief, rules, market)
    unread, segments = [*brief.unread, *missed], []
    for segment in _counted(
        _exposed(brief, rules) or _mixed(brief, rules, market), brief.population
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
        "title": brief.title or (brief.proposed_change or brief.world_description).rstrip("."),
        "market": market,
        "brand": brand_in(brief) if market else brief.brand or "the rules",
        "called": brief.called or called(brief, change, market),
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
