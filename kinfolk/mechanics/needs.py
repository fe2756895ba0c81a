"""What people need from the player, and the promises made about it."""

from dataclasses import replace

from kinfolk.mechanics import effects
from kinfolk.mechanics.feelings import earn, upset
from kinfolk.mechanics.memory import remember
from kinfolk.mechanics.speech import recite, speak
from kinfolk.mechanics.witnessing import witness
from kinfolk.state.events import Witnessed
from kinfolk.state.records import Deed, Memory
from kinfolk.state.stage import Stage
from kinfolk.state.view import View
from kinfolk.story.story import NOWHERE, PLAYER


def _happened(view: View, what: str, who: str, name: str) -> bool:
    """For a daily need, only today counts."""
    tick = view.state.stamps.get(f"{what}.{who}.{name}")
    daily = view.story.people[who].needs[name].daily
    return tick is not None and (not daily or view.day(tick) == view.day())


def is_promised(view: View, who: str, name: str) -> bool:
    promise = view.state.promises.get(f"{who}.need.{name}")
    return promise is not None and promise.status == "open"


def open_needs(view: View, who: str) -> list[str]:
    """What was promised stays open until it is due, even if the need would have passed."""
    promises = view.state.promises.values()
    promised = [p.need for p in promises if p.to == who and p.status == "open"]
    return [
        name
        for name, need in view.story.people[who].needs.items()
        if name in promised or (view.holds(need.when) and not _happened(view, "done", who, name))
    ]


def was_asked(view: View, who: str, name: str) -> bool:
    return _happened(view, "asked", who, name) or is_promised(view, who, name)


def asked_needs(view: View, who: str) -> list[str]:
    """Latest first."""
    return _asked_among(view, who, open_needs(view, who))


def _asked_among(view: View, who: str, wanted: list[str]) -> list[str]:
    asked = [name for name in wanted if was_asked(view, who, name)]
    return sorted(asked, key=lambda name: view.since(f"asked.{who}.{name}"))


def next_request(view: View, who: str) -> str | None:
    """People ask for one thing at a time, and do not follow one request hard with another."""
    wanted = open_needs(view, who)
    asked = _asked_among(view, who, wanted)
    if (
        asked
        and view.since(f"asked.{who}.{asked[0]}") < view.story.people[who].needs[asked[0]].within
    ):
        return None
    return next((name for name in wanted if name not in asked), None)


def can_do(view: View, who: str, name: str) -> bool:
    need = view.story.people[who].needs[name]
    in_hand = not need.bring or view.state.things[need.bring] in (PLAYER, who)
    # A favour that will cost something with another person is never done unawares.
    warned = not need.irks or was_asked(view, who, name)
    return in_hand and warned and need.room in ("", view.here)


def _in_turn(view: View, who: str, name: str, lines: tuple[str, ...]) -> str:
    """A daily need has a line for the first time, the second, and so round."""
    return lines[view.state.counts.get(f"done.{who}.{name}", 0) % len(lines)]


def ask(stage: Stage, who: str, name: str) -> None:
    need = stage.story.people[who].needs[name]
    stage.stamp(f"asked.{who}.{name}")
    recite(stage, who, "request", _in_turn(stage, who, name, need.ask))
    stage.tell("request_noted", who, task=need.task)


def fulfil(stage: Stage, who: str, name: str) -> None:
    need, promised = stage.story.people[who].needs[name], is_promised(stage, who, name)
    stage.show(need.text)
    recite(stage, who, "thanks", _in_turn(stage, who, name, need.thanks))
    stage.count(f"done.{who}.{name}")
    stage.stamp(f"done.{who}.{name}")
    if need.bring:
        stage.state.things[need.bring] = NOWHERE
    if promised:
        key = f"{who}.need.{name}"
        stage.state.promises[key] = replace(stage.state.promises[key], status="kept")
        speak(stage, who, "promise_kept")
    earn(
        stage,
        who,
        PLAYER,
        "promise_kept" if promised else "upkeep" if need.daily else "help",
        need.did,
    )
    stage.update_bond(
        who, owed_thanks=stage.state.bonds[who].owed_thanks or _rewards(stage, who, name)
    )
    effects.apply(stage, need.then)
    witness(stage, Deed("help", PLAYER, who, need.did, stage.tick, need.irks))


def _rewards(view: View, who: str, name: str) -> bool:
    then = view.story.people[who].needs[name].then
    return then is not None and PLAYER in then.place.values()


def settle_promises(stage: Stage) -> None:
    """A deed that is due is broken, and a silence that is due is kept."""
    for key, promise in stage.state.promises.items():
        if promise.status != "open" or stage.tick < promise.due or promise.kind == "backing":
            continue
        if promise.kind == "need":
            break_promise(stage, key)
        else:
            stage.state.promises[key] = replace(promise, status="kept")
            earn(stage, promise.to, PLAYER, "secret_kept")
            stage.tell("secret_kept", promise.to)


def break_promise(stage: Stage, key: str) -> None:
    promise = stage.state.promises[key]
    who = promise.to
    stage.state.promises[key] = replace(promise, status="broken")
    earn(stage, who, PLAYER, "promise_broken", promise.task)
    upset(stage, who, PLAYER)
    stage.tell("promise_broken", who, task=promise.task)
    deed = Deed("promise_broken", PLAYER, who, promise.task, stage.tick)
    stage.events.append(Witnessed(deed, stage.state.rooms[who], (who,), stage.tick))
    remember(stage, who, Memory(deed, stage.tick))
