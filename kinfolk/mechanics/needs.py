"""What people need from the player, and the promises made about it."""

from dataclasses import replace

from kinfolk.mechanics import effects
from kinfolk.mechanics.feelings import earn, upset
from kinfolk.mechanics.lines import recite, speak
from kinfolk.mechanics.memory import remember
from kinfolk.mechanics.witnesses import witness
from kinfolk.state.draft import Draft
from kinfolk.state.events import Witnessed
from kinfolk.state.records import Deed, Memory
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


def ask(draft: Draft, who: str, name: str) -> None:
    need = draft.story.people[who].needs[name]
    draft.stamp(f"asked.{who}.{name}")
    recite(draft, who, "request", _in_turn(draft, who, name, need.ask))
    draft.tell("request_noted", who, task=need.task)


def fulfil(draft: Draft, who: str, name: str) -> None:
    need, promised = draft.story.people[who].needs[name], is_promised(draft, who, name)
    draft.show(need.text)
    recite(draft, who, "thanks", _in_turn(draft, who, name, need.thanks))
    draft.count(f"done.{who}.{name}")
    draft.stamp(f"done.{who}.{name}")
    if need.bring:
        draft.state.things[need.bring] = NOWHERE
    if promised:
        key = f"{who}.need.{name}"
        draft.state.promises[key] = replace(draft.state.promises[key], status="kept")
        speak(draft, who, "promise_kept")
    earn(
        draft,
        who,
        PLAYER,
        "promise_kept" if promised else "upkeep" if need.daily else "help",
        need.did,
    )
    draft.update_bond(
        who, owed_thanks=draft.state.bonds[who].owed_thanks or _rewards(draft, who, name)
    )
    effects.apply(draft, need.then)
    witness(draft, Deed("help", PLAYER, who, need.did, draft.tick, need.irks))


def _rewards(view: View, who: str, name: str) -> bool:
    then = view.story.people[who].needs[name].then
    return then is not None and PLAYER in then.place.values()


def settle_promises(draft: Draft) -> None:
    """A deed that is due is broken, and a silence that is due is kept."""
    for key, promise in draft.state.promises.items():
        if promise.status != "open" or draft.tick < promise.due or promise.kind == "backing":
            continue
        if promise.kind == "need":
            break_promise(draft, key)
        else:
            draft.state.promises[key] = replace(promise, status="kept")
            earn(draft, promise.to, PLAYER, "secret_kept")
            draft.tell("secret_kept", promise.to)


def break_promise(draft: Draft, key: str) -> None:
    promise = draft.state.promises[key]
    who = promise.to
    draft.state.promises[key] = replace(promise, status="broken")
    earn(draft, who, PLAYER, "promise_broken", promise.task)
    upset(draft, who, PLAYER)
    draft.tell("promise_broken", who, task=promise.task)
    deed = Deed("promise_broken", PLAYER, who, promise.task, draft.tick)
    draft.events.append(Witnessed(deed, draft.state.rooms[who], (who,), draft.tick))
    remember(draft, who, Memory(deed, draft.tick))
