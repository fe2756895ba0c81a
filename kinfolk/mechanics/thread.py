"""The thread: who the player is talking with, what about, and any question that is open."""

from dataclasses import replace
from typing import Any

from kinfolk.state.draft import Draft
from kinfolk.state.records import Thread
from kinfolk.state.view import View

_SUBJECTS_KEPT = 6


def thread_of(view: View) -> Thread | None:
    """It lapses after a silence, and waits while the two are apart."""
    thread = view.state.thread
    if thread is None or view.state.mode != "day":
        return None
    is_fresh = view.since(thread.tick) <= view.rules.conversation.thread_lasts
    return thread if is_fresh and view.is_present(thread.partner) else None


def engage(draft: Draft, who: str, /, **changes: Any) -> None:
    """Begin a thread with someone, or keep it going."""
    if draft.state.mode == "day":
        thread = thread_of(draft)
        thread = thread if thread and thread.partner == who else Thread(who, draft.tick)
        draft.state.thread = replace(thread, tick=draft.tick, **changes)


def mention(draft: Draft, *subjects: str) -> None:
    """The first is what "he", "she" or "it" is now likeliest to mean."""
    if thread := draft.state.thread:
        latest = tuple(dict.fromkeys(filter(None, (*subjects, *thread.subjects))))
        draft.state.thread = replace(thread, subjects=latest[:_SUBJECTS_KEPT])


def move_on(draft: Draft, who: str) -> None:
    """They have said something else, so "why?" is no longer about their last beat."""
    thread = draft.state.thread
    if thread and thread.partner == who and (thread.beat or thread.offered or thread.next):
        draft.state.thread = replace(thread, beat="", offered=(), next=())
