"""Reading, from a story's prose, what it might have declared and did not.

It is done once, on loading, so that no rule ever reads prose.
"""

import re
from dataclasses import replace

from kinfolk.story.cuts import with_cuts
from kinfolk.story.schema.chapters import Fact, Option, Outcome, Question
from kinfolk.story.schema.council_rules import StandingRules
from kinfolk.story.schema.rules import Rules
from kinfolk.story.story import Story
from kinfolk.text.words import plain_words


def fill_in(story: Story) -> Story:
    chapters = {
        number: chapter.model_copy(
            update={
                "motion": _question(story, chapter.motion),
                "second": chapter.second and _question(story, chapter.second),
                "further": tuple(_question(story, question) for question in chapter.further),
                "facts": _facts(chapter.facts),
            }
        )
        for number, chapter in story.world.chapters.items()
    }
    changes = {"chapters": chapters, "facts": _facts(story.world.facts)}
    return replace(story, world=story.world.model_copy(update=changes), rules=_rules(story))


def _rules(story: Story) -> Rules:
    rules = story.rules
    phrases = rules.phrases | rules.light.phrases
    rules = rules.model_copy(update={"phrases": phrases}) if story.is_light else rules
    return with_cuts(rules, story.uses)


def scoring_words(rule: StandingRules) -> list[str]:
    return [word for bonus in (*rule.financial, rule.hopeful) for word in bonus.words]


def _facts(facts: dict[str, Fact]) -> dict[str, Fact]:
    """A fact with no `about` is about each word of its text."""
    return {
        name: fact.model_copy(update={"about": tuple(plain_words(fact.text))})
        if fact.about is None
        else fact
        for name, fact in facts.items()
    }


def _question(story: Story, question: Question) -> Question:
    options = {name: _outcome(story, option) for name, option in question.options.items()}
    deadlock = _outcome(story, question.deadlock)
    return question.model_copy(update={"options": options, "deadlock": deadlock})


def _outcome(story: Story, outcome: Outcome) -> Outcome:
    """Longer forms count too, so that "invest" is found in "investment"."""
    if outcome.outcome is not None:
        return outcome
    words = [
        word
        for word in scoring_words(story.rules.standing)
        if re.search(rf"\b{re.escape(word)}", outcome.record, re.IGNORECASE)
    ]
    changes = {"outcome": (*words, *voters_in(story, outcome.record))}
    if isinstance(outcome, Option) and not outcome.whose:
        changes["whose"] = voters_in(story, outcome.name)
    return outcome.model_copy(update=changes)


def voters_in(story: Story, text: str) -> tuple[str, ...]:
    return tuple(
        who
        for who in story.seats
        for _ in re.finditer(rf"(?<!\w){re.escape(story.name(who))}(?!\w)", text)
    )
