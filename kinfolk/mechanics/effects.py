"""What a story's `then:` does, and the timers and scenes that set it off."""

from kinfolk.mechanics import secrets
from kinfolk.mechanics.comings_and_goings import depart, send
from kinfolk.mechanics.feelings import upset
from kinfolk.mechanics.trust import shift
from kinfolk.state.draft import Draft
from kinfolk.state.events import Looked
from kinfolk.state.paths import find_path
from kinfolk.state.view import View
from kinfolk.story.labels import because
from kinfolk.story.schema.common import Effects
from kinfolk.story.story import PLAYER


def apply(draft: Draft, effects: Effects | None) -> None:
    if effects is None:
        return
    apply_all_but_resources(draft, effects)
    for gain in effects.gains():
        add_resource(draft, *gain)


def apply_all_but_resources(draft: Draft, effects: Effects) -> None:
    _set_flags(draft, effects)
    draft.state.lids.update(effects.state)
    for who, room in effects.move.items():
        if who == PLAYER and room != draft.here:
            draft.events.append(Looked(room))
        send(draft, who, room)
    for fate, people in (("gone", effects.leave), ("dead", effects.die)):
        for who in people:
            depart(draft, who, fate)
    draft.state.timers.update(effects.timers)
    draft.state.things.update(effects.place)
    for thing, is_on in effects.worn.items():
        find_path(draft.story, f"worn.{thing}").store(draft, is_on)
    if points := effects.score:
        draft.state.score += points
        draft.tell("score_up" if points > 0 else "score_down", points=str(abs(points)))
    for pair, amount in effects.trust.items():
        who, _, toward = pair.partition(".")
        shift(draft, who, toward or PLAYER, amount, "story", because(effects.because))
    for fact in effects.learn:
        if not draft.knows(fact):
            draft.state.known[fact] = True
            draft.tell(
                "learned" if draft.story.chapters or draft.story.uses.trust else "noted",
                fact=draft.story.facts[fact].name,
            )
    uncaught = (key for key in effects.catch if draft.state.lies.get(key) != "owned")
    draft.state.lies.update(dict.fromkeys(uncaught, "caught"))
    for who in effects.come_clean:
        secret, is_news = draft.hiding(who), not secrets.has_confessed(draft, who)
        secrets.come_clean(draft, who)
        apply(draft, secret.then if secret and is_news else None)
    for who in effects.expose:
        secrets.tell_everyone_here(draft, who)
    draft.state.cued += (effects.start,) * bool(effects.start)
    draft.state.fund += effects.fund
    draft.ending = draft.ending or effects.end


def _set_flags(draft: Draft, effects: Effects) -> None:
    for flag, value in effects.flags.items():
        find_path(draft.story, f"flag.{flag}").store(draft, value)
    for flag, amount in effects.add.items():
        path = find_path(draft.story, f"flag.{flag}")
        total = (now if isinstance(now := path.read(draft), int | float) else 0) + amount
        path.store(draft, int(total) if total == int(total) else total)


def add_resource(draft: Draft, resource: str, who: str, amount: float) -> None:
    key = f"{resource}.{who}"
    draft.state.resources[key] = round(max(0.0, draft.state.resources[key] + amount), 9)


def apply_once(draft: Draft, done: dict[str, bool], key: str, effects: Effects | None) -> None:
    """`done` is the variable that notes it."""
    if effects and key not in done:
        done[key] = True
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
        for name, scene in view.story.in_chapter(view.state.clock.chapter).scenes.items()
        if scene.stir == stir
        and scene.room in ("", view.here)
        and view.since(view.state.scenes.get(name)) >= (scene.repeat or float("inf"))
        and view.holds(scene.when)
    ]


def play_scene(draft: Draft, name: str) -> None:
    scene = draft.story.world.scenes[name]
    draft.state.scenes[name] = draft.tick
    draft.show(scene.text)
    apply(draft, scene.then)
    for who in scene.upsets:
        upset(draft, who)


def play_scenes(draft: Draft) -> None:
    for name in ready_scenes(draft, stir=False):
        if not (draft.absorbed and draft.story.world.scenes[name].room):
            play_scene(draft, name)
