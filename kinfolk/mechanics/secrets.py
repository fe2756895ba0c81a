"""Secrets: who knows one, and what telling it does."""

from dataclasses import replace

from kinfolk.mechanics.lines import speak
from kinfolk.mechanics.memory import recall, remember, revise
from kinfolk.mechanics.witnesses import feel_betrayed, pass_on, witness
from kinfolk.state.draft import Draft
from kinfolk.state.records import Deed, Memory
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.story import PLAYER


def secret_of(view: View, who: str) -> Deed | None:
    written, secret = view.story.people[who].secret, view.hiding(who)
    if written is None:
        return None
    number = [n for n, version in enumerate(written.versions, 1) if version is secret]
    return Deed("secret", who, about=label("secret", who, *number))


def has_evidence(view: View, who: str) -> bool:
    secret = view.hiding(who)
    return secret is not None and view.holds(secret.evidence)


def has_confessed(view: View, who: str) -> bool:
    return who in view.state.confessed


def player_knows(view: View, who: str) -> bool:
    written = view.hiding(who)
    if has_confessed(view, who) or (
        written and not written.needs_confession and has_evidence(view, who)
    ):
        return True
    secret = secret_of(view, who)
    return any(memory.deed == secret for memory in view.state.minds[PLAYER].core)


def is_out(view: View, who: str) -> bool:
    return who in view.state.exposed or who in view.state.came_clean


def owner_of(view: View, proof: str) -> str:
    """Whose secret a fact or a thing would give away, if it is still a secret."""
    for who in view.story.people:
        secret = view.hiding(who)
        if secret and proof in secret.given_away_by and not is_out(view, who):
            return who * player_knows(view, who)
    return ""


def give_away(draft: Draft, proof: str) -> None:
    """The player has brought up a fact or shown a thing, and it may be more than they think."""
    owner = owner_of(draft, proof)
    if owner and draft.people_in(draft.here) not in ([], [owner]):
        draft.tell("given_away", owner, fact=draft.words(_deed(draft, owner).about))
        speak(draft, owner, "exposed")
        tell_everyone_here(draft, owner)


def tell_everyone_here(draft: Draft, owner: str) -> None:
    for hearer in draft.people_in(draft.here):
        if hearer != owner:
            pass_on(draft, PLAYER, hearer, _deed(draft, owner))
    expose(draft, PLAYER, owner)


def come_clean(draft: Draft, who: str) -> None:
    """Everyone has it from them, so nobody has it to bring up or to pass on."""
    state, deed, everyone = draft.state, _deed(draft, who), tuple(draft.story.everyone)
    for hearer in everyone:
        if not recall(draft, hearer, deed):
            remember(draft, hearer, Memory(deed, draft.tick, shared=everyone))
        revise(draft, hearer, deed, raised=True)
    state.confessed.setdefault(who, draft.tick)
    release_from_silence(draft, who)


def release_from_silence(draft: Draft, who: str) -> None:
    draft.state.came_clean[who] = True
    if (promise := draft.state.promises.get(f"{who}.secret")) and promise.status == "open":
        draft.state.promises[f"{who}.secret"] = replace(promise, status="kept")


def _deed(view: View, who: str) -> Deed:
    deed = secret_of(view, who)
    assert deed
    return deed


def expose(draft: Draft, teller: str, owner: str) -> None:
    """The telling is a deed of its own, and the owner is hurt only on learning of it."""
    if owner in draft.state.came_clean:
        return
    witness(draft, Deed("exposed", teller, owner, tick=draft.tick), react=False)
    if teller == PLAYER:
        draft.state.exposed[owner] = True
        if promise := draft.state.promises.get(f"{owner}.secret"):
            draft.state.promises[f"{owner}.secret"] = replace(promise, status="broken")
    if draft.state.rooms[owner] == draft.state.rooms[teller]:
        feel_betrayed(draft, owner, teller)
