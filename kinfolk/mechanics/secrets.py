"""Secrets: who knows one, and what telling it does."""

from dataclasses import replace

from kinfolk.mechanics.witnesses import feel_betrayed, witness
from kinfolk.state.draft import Draft
from kinfolk.state.records import Deed
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.story import PLAYER


def secret_of(view: View, who: str) -> Deed | None:
    secret = view.story.people[who].secret
    return Deed("secret", who, about=label("secret", who)) if secret else None


def has_evidence(view: View, who: str) -> bool:
    secret = view.story.people[who].secret
    return secret is not None and view.holds(secret.evidence)


def has_confessed(view: View, who: str) -> bool:
    return who in view.state.confessed


def player_knows(view: View, who: str) -> bool:
    written = view.story.people[who].secret
    if has_confessed(view, who) or (
        written and not written.needs_confession and has_evidence(view, who)
    ):
        return True
    secret = secret_of(view, who)
    return any(memory.deed == secret for memory in view.state.minds[PLAYER].core)


def expose(draft: Draft, teller: str, owner: str) -> None:
    """The telling is a deed of its own, and the owner is hurt only on learning of it."""
    witness(draft, Deed("exposed", teller, owner, tick=draft.tick), react=False)
    if teller == PLAYER:
        draft.state.exposed[owner] = True
        if promise := draft.state.promises.get(f"{owner}.secret"):
            draft.state.promises[f"{owner}.secret"] = replace(promise, status="broken")
    if draft.state.rooms[owner] == draft.state.rooms[teller]:
        feel_betrayed(draft, owner, teller)
