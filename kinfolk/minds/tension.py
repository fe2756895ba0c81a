"""When all has been calm too long: a grudge surfaces, the world intrudes, or a bloc splits."""

from collections.abc import Callable

from kinfolk.mechanics import effects
from kinfolk.mechanics.memory import remember
from kinfolk.state.draft import Draft
from kinfolk.state.events import Stirred, Witnessed
from kinfolk.state.records import Deed, Memory
from kinfolk.story.labels import label

_BLOC = 2
"""Alliances that make two people a bloc."""


def what_stirs(
    calm_for: float, limit: int, kinds: Callable[[], list[str]], pick: Callable[[list[str]], str]
) -> str:
    """Which of the kinds of trouble that are possible comes to any group that has been calm."""
    possible = kinds() if calm_for >= limit else []
    return pick(possible) if possible else ""


def stir(draft: Draft) -> None:
    sources = {"grudge": _grudges, "split": _splits} if draft.story.uses.autonomy else {}

    def kinds() -> list[str]:
        outside = ["outside"] * bool(effects.ready_scenes(draft, stir=True))
        return [kind for kind, deeds in sources.items() if deeds(draft)] + outside

    limit = draft.rules.minds.stale_after
    kind = what_stirs(
        draft.since(draft.state.stirred), limit, kinds, lambda among: draft.pick(among, "stir")
    )
    if not kind:
        return
    draft.state.stirred = draft.tick
    draft.events.append(Stirred(kind))
    if kind == "outside":
        effects.play_scene(draft, draft.pick(effects.ready_scenes(draft, stir=True), "stir/scene"))
        return
    deed = draft.pick(sources[kind](draft), "stir/deed")
    who = deed.target
    draft.state.troubles[f"{kind}.{who}.{deed.actor}"] = draft.tick
    draft.events.append(Witnessed(deed, draft.state.rooms[who], (who,), draft.tick))
    remember(draft, who, Memory(deed, draft.tick))


def _grudges(draft: Draft) -> list[Deed]:
    return [
        Deed("grudge", other, who, label("grudge", who, other))
        for who, person in draft.story.people.items()
        for other in person.grudges
        if f"grudge.{who}.{other}" not in draft.state.troubles
        and not (draft.is_away(who) or draft.is_away(other))
    ]


def _splits(draft: Draft) -> list[Deed]:
    """In a bloc, the more ambitious of the two comes to feel that the other takes the credit."""
    people, state, splits = draft.story.people, draft.state, list[Deed]()
    if draft.story.is_light and any(key.startswith("split.") for key in state.troubles):
        return splits
    allied = (key.split(".") for key, count in state.dealings.items() if count >= _BLOC)
    place = list(people).index
    blocs = sorted(sorted(map(place, pair)) for kind, *pair in allied if kind == "alliance")
    for bloc in blocs:
        pair = (list(people)[at] for at in bloc)
        other, who = sorted(pair, key=lambda person: people[person].traits.ambition)
        if draft.since(state.troubles.get(f"split.{who}.{other}")) > draft.rules.memory.news_for:
            splits.append(Deed("credit", other, who, tick=draft.tick))
    return splits
