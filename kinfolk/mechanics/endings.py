"""Bringing the story to an end."""

from dataclasses import replace
from itertools import islice

from kinfolk.mechanics.fact_phrases import causes
from kinfolk.mechanics.trust import GRADUAL
from kinfolk.state.draft import Draft
from kinfolk.state.events import Shown, Titled
from kinfolk.state.view import View

_MEMORABLE = 0.1
_MOST_MISSED = 3


def end_if_due(draft: Draft) -> None:
    """With no chapters, and so no council to wait for, an ending comes as soon as it holds."""
    endings = () if draft.story.chapters else draft.story.world.endings.items()
    reached = (name for name, ending in endings if ending.when and draft.holds(ending.when))
    if not draft.state.clock.ending and (name := draft.ending or next(reached, "")):
        end(draft, name)


def end(draft: Draft, name: str) -> None:
    ending = draft.story.world.endings[name]
    draft.state.clock = replace(draft.state.clock, phase="ended", ending=name)
    draft.state.sitting = draft.state.staging = None
    draft.events.append(Titled(ending.title))
    draft.show(ending.text)
    for who in dict.fromkeys((*draft.story.seats, *draft.story.people)):
        parts = (*ending.epilogues.get(who, ()), *draft.story.people[who].epilogue)
        if parts:
            remembers = draft.story.uses.trust and draft.state.fates.get(who) != "dead"
            memory = _remembered(draft, who) if remembers else ""
            if text := f"{draft.prose(parts)} {memory}".strip():
                draft.events.append(Shown(text))
    missed = (note.text for note in draft.story.world.missed if draft.holds(note.when))
    for text in islice(missed, _MOST_MISSED):
        draft.show(text)
    if most := draft.story.world.score:
        draft.tell("final_score", score=str(draft.state.score), most=str(most))
    draft.tell("the_end")


def _remembered(view: View, who: str) -> str:
    """The best and worst that the player really did to them, from the record of causes."""
    # A kept secret is undone by exposure, and a confrontation forgiven if it ended in confidence.
    undone = {"exposed": ["secret_kept"], "confessed": ["confront"]}.get(view.secret(who), [])
    undone += ["promise_broken"] * _made_good(view, who)
    ranked = [
        c
        for c in causes(view, who, leaving_out=(*GRADUAL, *undone, *view.rules.council.forgettable))
        if abs(c[1]) >= _MEMORABLE
    ]
    ranked = ranked[:1] if view.story.is_light else ranked
    good = next((words for words, total in ranked if total > 0), "")
    bad = next((words for words, total in ranked if total < 0), "")
    key = "both" if good and bad else "good" if good else "bad" if bad else "nothing"
    variants = view.rules.wordings(f"remembers_{key}")
    phrase = variants[list(view.story.people).index(who) % len(variants)]
    return view.fill(phrase, view.naming(who) | {"good": good, "bad": bad})


def _made_good(view: View, who: str) -> bool:
    """Whatever they were promised and did not get in time, they got in the end."""
    broken = [p for p in view.state.promises.values() if p.to == who and p.status == "broken"]
    return bool(broken) and all(
        view.state.helped.get(f"{who}.{promise.need}", -1) >= promise.due for promise in broken
    )
