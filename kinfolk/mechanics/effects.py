"""What a story's `then:` does, and the timers and scenes that set it off."""

from kinfolk.mechanics.feelings import upset
from kinfolk.mechanics.presence import move
from kinfolk.mechanics.resources import add
from kinfolk.mechanics.trust import shift
from kinfolk.state.events import Looked
from kinfolk.state.stage import Stage
from kinfolk.state.view import View
from kinfolk.story.schema.common import Effects
from kinfolk.story.story import PLAYER


def apply(stage: Stage, effects: Effects | None) -> None:
    if effects is None:
        return
    stage.state.flags.update(effects.flags)
    for flag, amount in effects.add.items():
        now = stage.state.flags.get(flag)
        total = (now if isinstance(now, int | float) else 0) + amount
        stage.state.flags[flag] = int(total) if total == int(total) else total
    stage.state.lids.update(effects.state)
    for who, room in effects.move.items():
        if who == PLAYER and room != stage.here:
            stage.events.append(Looked(room))
        move(stage, who, room)
    stage.state.timers.update(effects.timers)
    stage.state.things.update(effects.place)
    for pair, amount in effects.trust.items():
        who, _, toward = pair.partition(".")
        shift(stage, who, toward or PLAYER, amount, "story", effects.because)
    for fact in effects.learn:
        if not stage.knows(fact):
            stage.stamp(f"learned.{fact}")
            stage.tell("learned", fact=stage.story.facts[fact].name)
    stage.state.resources["fund"] += effects.fund
    for resource, amounts in (("money", effects.money), ("reputation", effects.reputation)):
        for who, amount in amounts.items():
            add(stage, resource, who, amount)
    stage.ending = stage.ending or effects.end


def apply_once(stage: Stage, key: str, effects: Effects | None) -> None:
    if effects and key not in stage.state.stamps:
        stage.stamp(key)
        apply(stage, effects)


def run_timers(stage: Stage, ticks: int = 1) -> None:
    for name, timer in stage.story.world.timers.items():
        if stage.state.timers[name] > 0:
            stage.state.timers[name] = max(0, stage.state.timers[name] - ticks)
            if stage.state.timers[name] == 0:
                stage.show(timer.text if ticks == 1 or timer.then else "")
                apply(stage, timer.then)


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


def play_scene(stage: Stage, name: str) -> None:
    scene = stage.story.world.scenes[name]
    stage.stamp(f"scene.{name}")
    stage.show(scene.text)
    apply(stage, scene.then)
    for who in scene.upsets:
        upset(stage, who)


def play_scenes(stage: Stage) -> None:
    for name in ready_scenes(stage, stir=False):
        if not (stage.absorbed and stage.story.world.scenes[name].room):
            play_scene(stage, name)
