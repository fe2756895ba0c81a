"""When all has been calm too long: a grudge surfaces, the world intrudes, or a bloc splits."""

from collections.abc import Callable
from itertools import combinations

from kinfolk.mechanics import effects
from kinfolk.mechanics.memory import remember
from kinfolk.state.events import Stirred, Witnessed
from kinfolk.state.records import Deed, Memory
from kinfolk.state.stage import Stage
from kinfolk.story.story import couple

_BLOC = 2
"""Alliances that make two people a bloc."""


def what_stirs(
    calm_for: float, limit: int, kinds: Callable[[], list[str]], pick: Callable[[list[str]], str]
) -> str:
    """Which of the kinds of trouble that are possible comes to any group that has been calm."""
    possible = kinds() if calm_for >= limit else []
    return pick(possible) if possible else ""


def stir(stage: Stage) -> None:
    sources = {"grudge": _grudges, "split": _splits}

    def kinds() -> list[str]:
        outside = ["outside"] * bool(effects.ready_scenes(stage, stir=True))
        return [kind for kind, deeds in sources.items() if deeds(stage)] + outside

    limit = stage.rules.minds.stale_after
    kind = what_stirs(stage.since("stirred"), limit, kinds, lambda among: stage.pick(among, "stir"))
    if not kind:
        return
    stage.stamp("stirred")
    stage.events.append(Stirred(kind))
    if kind == "outside":
        effects.play_scene(stage, stage.pick(effects.ready_scenes(stage, stir=True), "stir/scene"))
        return
    deed = stage.pick(sources[kind](stage), "stir/deed")
    who = deed.target
    stage.stamp(f"{kind}.{who}.{deed.actor}")
    stage.events.append(Witnessed(deed, stage.state.rooms[who], (who,), stage.tick))
    remember(stage, who, Memory(deed, stage.tick))


def _grudges(stage: Stage) -> list[Deed]:
    return [
        Deed("grudge", other, who, grudge)
        for who, person in stage.story.people.items()
        for other, grudge in person.grudges.items()
        if f"grudge.{who}.{other}" not in stage.state.stamps
    ]


def _splits(stage: Stage) -> list[Deed]:
    """In a bloc, the more ambitious of the two comes to feel that the other takes the credit."""
    people, splits = stage.story.people, []
    for pair in combinations(people, 2):
        other, who = sorted(pair, key=lambda person: people[person].traits.ambition)
        allied = stage.state.counts.get(f"alliance.{couple(*pair)}", 0) >= _BLOC
        if allied and stage.since(f"split.{who}.{other}") > stage.rules.memory.news_for:
            splits.append(Deed("credit", other, who, tick=stage.tick))
    return splits
