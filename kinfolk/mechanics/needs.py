"""What people need from the player, and the promises made about it."""

from dataclasses import replace

from kinfolk.mechanics import effects
from kinfolk.mechanics.fact_phrases import deadline
from kinfolk.mechanics.feelings import earn, upset
from kinfolk.mechanics.lines import recite, speak
from kinfolk.mechanics.memory import remember
from kinfolk.mechanics.thread import engage
from kinfolk.mechanics.witnesses import witness
from kinfolk.state.draft import Draft, add_one
from kinfolk.state.events import Witnessed
from kinfolk.state.records import Awaited, Deed, Memory, Promise
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.story import NOWHERE, PLAYER


def _happened(view: View, when: dict[str, int], who: str, name: str) -> bool:
    """For a daily need, only today counts."""
    tick = when.get(f"{who}.{name}")
    daily = view.story.people[who].needs[name].daily
    return tick is not None and (not daily or view.day(tick) == view.day())


def is_promised(view: View, who: str, name: str) -> bool:
    promise = view.state.promises.get(f"{who}.need.{name}")
    return promise is not None and promise.status == "open"


def open_needs(view: View, who: str) -> list[str]:
    """What was promised stays open until it is due, even if the need would have passed."""
    state = view.state
    if not view.story.uses.favours:
        return []
    return [
        name
        for name, need in view.story.in_chapter(state.clock.chapter).needs[who].items()
        if (not _happened(view, state.helped, who, name) and view.holds(need.when))
        or (state.promises and is_promised(view, who, name))
    ]


def since_asked(view: View, who: str, name: str) -> float:
    return view.since(view.state.asked.get(f"{who}.{name}"))


def was_asked(view: View, who: str, name: str) -> bool:
    return _happened(view, view.state.asked, who, name) or is_promised(view, who, name)


def asked_needs(view: View, who: str) -> list[str]:
    """Latest first."""
    return _asked_among(view, who, open_needs(view, who))


def _asked_among(view: View, who: str, wanted: list[str]) -> list[str]:
    asked = [name for name in wanted if was_asked(view, who, name)]
    return sorted(asked, key=lambda name: since_asked(view, who, name))


def next_request(view: View, who: str) -> str | None:
    """People ask for one thing at a time, and do not follow one request hard with another."""
    wanted = open_needs(view, who)
    asked = _asked_among(view, who, wanted)
    if asked and since_asked(view, who, asked[0]) < view.story.people[who].needs[asked[0]].within:
        return None
    return next((name for name in wanted if name not in asked), None)


def can_do(view: View, who: str, name: str) -> bool:
    need = view.story.people[who].needs[name]
    in_hand = not need.bring or view.state.things[need.bring] in (PLAYER, who)
    # A favour that will cost something with another person is never done unawares.
    warned = not need.irks or was_asked(view, who, name)
    return in_hand and warned and need.room in ("", view.here)


def _say_in_turn(draft: Draft, who: str, name: str, act: str, lines: tuple[str, ...]) -> None:
    """A daily need has a line for the first time, the second, and so round."""
    turn = draft.state.times_helped.get(f"{who}.{name}", 0) % len(lines)
    recite(draft, who, act, f"{act}:{name}:{turn}", lines[turn])


def ask(draft: Draft, who: str, name: str) -> None:
    need = draft.story.people[who].needs[name]
    draft.state.asked[f"{who}.{name}"] = draft.tick
    _say_in_turn(draft, who, name, "request", need.ask)
    engage(draft, who, awaited=Awaited("favour", name))
    draft.tell("request_noted", who, task=draft.prose(need.task))


def fulfil(draft: Draft, who: str, name: str) -> None:
    need, promised = draft.story.people[who].needs[name], is_promised(draft, who, name)
    draft.show(need.text)
    _say_in_turn(draft, who, name, "thanks", need.thanks)
    add_one(draft.state.times_helped, f"{who}.{name}")
    draft.state.helped[f"{who}.{name}"] = draft.tick
    if need.bring:
        draft.state.things[need.bring] = NOWHERE
    if promised:
        key = f"{who}.need.{name}"
        draft.state.promises[key] = replace(draft.state.promises[key], status="kept")
        speak(draft, who, "promise_kept")
    _settle_term(draft, name, "kept")
    did = label("did", who, name)
    earn(
        draft, who, PLAYER, "promise_kept" if promised else "upkeep" if need.daily else "help", did
    )
    draft.update_bond(
        who, owed_thanks=draft.state.bonds[who].owed_thanks or _rewards(draft, who, name)
    )
    effects.apply(draft, need.then)
    witness(draft, Deed("help", PLAYER, who, did, draft.tick, need.irks))


def _settle_term(draft: Draft, need: str, fate: str) -> None:
    """A need may be what the player promised in council."""
    if draft.state.terms.get(need) == "owed":
        draft.state.terms[need] = fate


def _rewards(view: View, who: str, name: str) -> bool:
    then = view.story.people[who].needs[name].then
    return then is not None and PLAYER in then.place.values()


def settle_promises(draft: Draft) -> None:
    """A deed that is due is broken, and a silence that is due is kept."""
    for key, promise in draft.state.promises.items():
        if promise.status == "open" and promise.kind == "need" and _is_nearly_due(draft, promise):
            words = {"task": draft.words(promise.task), "due": deadline(draft, promise.due)}
            draft.tell("promise_nearly_due", promise.to, **words)
        if promise.status != "open" or draft.tick < promise.due or promise.kind == "backing":
            continue
        if promise.kind == "need":
            break_promise(draft, key)
        else:
            draft.state.promises[key] = replace(promise, status="kept")
            earn(draft, promise.to, PLAYER, "secret_kept")
            draft.tell("secret_kept", promise.to)


def _is_nearly_due(view: View, promise: Promise) -> bool:
    return view.story.is_light and promise.due - view.tick == view.rules.light.warns_before


def break_promise(draft: Draft, key: str) -> None:
    promise = draft.state.promises[key]
    who = promise.to
    draft.state.promises[key] = replace(promise, status="broken")
    _settle_term(draft, promise.need, "broken")
    earn(draft, who, PLAYER, "promise_broken", promise.task)
    upset(draft, who, PLAYER)
    draft.tell_as("alarm", "promise_broken", who, task=draft.words(promise.task))
    deed = Deed("promise_broken", PLAYER, who, promise.task, draft.tick)
    draft.events.append(Witnessed(deed, draft.state.rooms[who], (who,), draft.tick))
    remember(draft, who, Memory(deed, draft.tick))
