"""Bringing the story to an end."""

from dataclasses import replace

from kinfolk.mechanics.recounting import causes
from kinfolk.mechanics.trust import GRADUAL
from kinfolk.state.events import Titled
from kinfolk.state.stage import Stage
from kinfolk.state.view import View
from kinfolk.story.text import fill

_MEMORABLE = 0.1


def end(stage: Stage, name: str) -> None:
    ending = stage.story.world.endings[name]
    stage.state.clock = replace(stage.state.clock, phase="ended", ending=name)
    stage.state.council = {}
    stage.events.append(Titled(ending.title))
    stage.show(ending.text)
    for who in dict.fromkeys((*stage.story.seats, *stage.story.people)):
        parts = (*ending.epilogues.get(who, ()), *stage.story.people[who].epilogue)
        if parts:
            stage.show(f"{stage.prose(parts)} {_remembered(stage, who)}".strip())
    stage.tell("the_end")


def _remembered(view: View, who: str) -> str:
    """The best and worst that the player really did to them, from the record of causes."""
    # A kept secret is undone by exposure, and a confrontation forgiven if it ended in confidence.
    undone = {"exposed": ["secret_kept"], "confessed": ["confront"]}.get(view.secret(who), [])
    ranked = [
        c
        for c in causes(view, who, leaving_out=(*GRADUAL, *undone, *view.rules.council.forgettable))
        if abs(c[1]) >= _MEMORABLE
    ]
    good = next((words for words, total in ranked if total > 0), "")
    bad = next((words for words, total in ranked if total < 0), "")
    key = "both" if good and bad else "good" if good else "bad" if bad else "nothing"
    variants = view.rules.phrases[f"remembers_{key}"]
    phrase = variants[list(view.story.people).index(who) % len(variants)]
    return fill(phrase, view.naming(who) | {"good": good, "bad": bad})
