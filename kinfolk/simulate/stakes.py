"""Asking a model whether a change is welcome, and whom it touches most.

A small model cannot put a number on anything. It can pick one of two words, and its odds on the
word say how sure it is, so each question here is of that kind.
"""

import time
from collections.abc import Sequence
from contextlib import closing
from math import log

from kinfolk.llm.messages import Message, inert, taught
from kinfolk.llm.paced_model import PacedModel
from kinfolk.story.schema.town import Brief

PATIENCE = 120
"""Seconds for each question about a brief."""
_TINY = 1e-6
_GLOOM = 1.7
"""How much readier a small model is to call a change bad. It was measured on SmolLM3-3B."""
_NEEDS = (
    ("New mothers. They leave the baby and swim.", "the creche", "yes"),
    ("Club swimmers. They do their lengths and go.", "the creche", "no"),
    ("Phone readers. They skim the website at lunch.", "a printed paper", "no"),
    ("Old readers. They do the crossword in pen.", "a printed paper", "yes"),
)


def odds_on(model: PacedModel, messages: Sequence[Message], word: str, other: str) -> float | None:
    """None if it says neither. An Ollama that is too old to give odds still gives the word."""
    with closing(model.ask([*messages], {"temperature": 0, "num_predict": 2}, odds=True)) as reply:
        said = reply.whole(time.monotonic() + PATIENCE)
    odds = [*reply.odds, (said.strip(" \n.,"), _TINY)]
    for_it, against = (
        sum(p for piece, p in odds if (start := piece.strip().lower()) and answer.startswith(start))
        for answer in (word, other)
    )
    return for_it / (for_it + against) if for_it + against else None


def need(model: PacedModel, people: str, thing: str) -> float:
    examples = [(f"{who} Do they need {what}?", answer) for who, what, answer in _NEEDS]
    task = "Say whether something matters to some people. Answer yes or no."
    messages = taught(task, examples, f"{inert(people, 700)} Do they need {thing}?")
    odds = odds_on(model, messages, "yes", "no")
    return 0.5 if odds is None else odds


def _how_good(model: PacedModel, brief: Brief, question: str) -> float:
    """In log odds, from where it is as often right to say good as bad.

    The brief comes first and is always the same, so the server reads it only once.
    """
    setting = inert(" ".join((brief.world_description, *brief.rules_or_context)), 1200)
    case = f"Until now: {setting}\nThe change: {inert(brief.proposed_change, 800)}"
    asked = f"{case}\n{inert(question, 700)} Answer with one word: good or bad."
    odds = odds_on(model, [{"role": "user", "content": asked}], "good", "bad")
    return 0 if odds is None else log((odds + _TINY) / (1 - odds + _TINY)) + _GLOOM


def welcome(model: PacedModel, brief: Brief) -> float:
    people = "customers" if brief.market else "the ordinary people there"
    return _how_good(model, brief, f"For {people}, is this change good or bad?")


def suits(model: PacedModel, brief: Brief, people: str) -> float:
    return _how_good(model, brief, f"{people}\nFor these people, is this change good or bad?")
