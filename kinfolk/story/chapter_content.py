"""Spreading each chapter's own errands, schedules, scenes and leads through the story."""

from dataclasses import replace
from typing import TypeVar

from kinfolk.story.schema.chapters import Chapter, Lead, Scene
from kinfolk.story.schema.common import Condition
from kinfolk.story.schema.people import Need, Post
from kinfolk.story.schema.set_pieces import SetPiece
from kinfolk.story.story import Story

Timed = TypeVar("Timed", Lead, Need, Post, Scene, SetPiece)


def _during(number: int, item: Timed, *also: Condition) -> Timed:
    when = (Condition(f"chapter == {number}", number), *also, *item.when)
    return item.model_copy(update={"when": when})


def _owed(number: int, chapter: Chapter, who: str) -> dict[str, Need]:
    """What the player may promise at this chapter's council is a need in the next."""
    return {
        name: _during(number + 1, term.owed, Condition(f"term.{name} == owed"))
        for question in chapter.questions
        for name, term in question.terms.items()
        if term.owed and term.to == who
    }


def unfold(story: Story) -> Story:
    """After this the rules need not know which chapter anything was written in."""
    world, people = story.world, dict(story.people)
    scenes, leads = dict(world.scenes), list[Lead]()
    pieces = dict(world.set_pieces)
    for number, chapter in enumerate(story.chapters, 1):
        scenes |= {name: _during(number, scene) for name, scene in chapter.scenes.items()}
        pieces |= {n: _during(number, p) if p.when else p for n, p in chapter.set_pieces.items()}
        leads += [_during(number, lead) for lead in chapter.leads]
        leads += [
            _during(number, fact.lead, Condition(f"not knows.{name}"))
            for name, fact in chapter.facts.items()
            if fact.lead
        ]
        for who, person in people.items():
            errands = {n: _during(number, need) for n, need in chapter.errands.get(who, {}).items()}
            posts = tuple(_during(number, post) for post in chapter.schedules.get(who, ()))
            # The day's own errands are asked for first, and its schedule has the last word.
            needs = _owed(number, chapter, who) | errands | person.needs
            changes = {"needs": needs, "schedule": person.schedule + posts}
            people[who] = person.model_copy(update=changes)
    spread = {"scenes": scenes, "set_pieces": pieces, "leads": (*leads, *world.leads)}
    return replace(story, world=world.model_copy(update=spread), people=people)
