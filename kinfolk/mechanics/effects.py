"""What a story's `then:` does, and the timers and scenes that set it off."""

from kinfolk.mechanics.feelings import upset
from kinfolk.mechanics.presence import move
from kinfolk.mechanics.resources import add
from kinfolk.mechanics.trust import shift
from kinfolk.state.draft import Draft
from kinfolk.state.events import Looked
from kinfolk.state.view import View
from kinfolk.story.schema.common import Effects
from kinfolk.story.story import PLAYER


def apply(draft: Draft, effects: Effects | None) -> None:
    if effects is None:
        return
    draft.state.flags.update(effects.flags)
    for flag, amount in effects.add.items():
        now = draft.state.flags.get(flag)
        total = (now if isinstance(now, int | float) else 0) + amount
        draft.state.flags[flag] = int(total) if total == int(total) else total
    draft.state.lids.update(effects.state)
    for who, room in effects.move.items():
        if who == PLAYER and room != draft.here:
            draft.events.append(Looked(room))
        move(draft, who, room)
    draft.state.timers.update(effects.timers)
    draft.state.things.update(effects.place)
    for pair, amount in effects.trust.items():
        who, _, toward = pair.partition(".")
        shift(draft, who, toward or PLAYER, amount, "story", effects.because)
    for fact in effects.learn:
        if not draft.knows(fact):
            draft.stamp(f"learned.{fact}")
            draft.tell("learned", fact=draft.story.facts[fact].name)
    draft.state.resources["fund"] += effects.fund
    for resource, amounts in (("money", effects.money), ("reputation", effects.reputation)):
        for who, amount in amounts.items():
            add(draft, resource, who, amount)
    draft.ending = draft.ending or effects.end


def apply_once(draft: Draft, key: str, effects: Effects | None) -> None:
    if effects and key not in draft.state.stamps:
        draft.stamp(key)
        apply(draft, effects)


def run_timers(draft: Draft, ticks: int = 1) -> None:
    for name, timer in draft.story.world.timers.items():
        if draft.state.timers[name] > 0:
            draft.state.timers[name] = max(0, draft.state.timers[name] - ticks)
            if draft.state.timers[name] == 0:
                draft.show(timer.text if ticks == 1 or timer.then else "")
                apply(draft, timer.then)


def ready_scenes(view: View, stir: bool) -> list[str]:
    """Scenes that could play now: those that wait for a lull, or those that do not."""
    return [
        name
        for name, scene in view.story.scenes[view.state.clock.chapter].items()
        if scene.stir == stir
        and scene.room in ("", view.here)
        and view.since(f"scene.{name}") >= (scene.repeat or float("inf"))
        and view.holds(scene.when)
    ]


def play_scene(draft: Draft, name: str) -> None:
    scene = draft.story.world.scenes[name]
    draft.stamp(f"scene.{name}")
    draft.show(scene.text)
    apply(draft, scene.then)
    for who in scene.upsets:
        upset(draft, who)


def play_scenes(draft: Draft) -> None:
    for name in ready_scenes(draft, stir=False):
        if not (draft.absorbed and draft.story.world.scenes[name].room):
            play_scene(draft, name)
