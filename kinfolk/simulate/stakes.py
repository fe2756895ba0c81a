"""Asking a model whether a change is welcome, and whom it touches most.

A small model cannot put a number on anything. It can pick one of a few words, and its odds on the
word say how sure it is, so each question here is of that kind.
"""

import time
from collections.abc import Sequence
from contextlib import closing
from math import log
from string import ascii_uppercase

from kinfolk.llm.messages import Message, inert, taught
from kinfolk.llm.paced_model import PacedModel
from kinfolk.story.schema.town import Brief, Segment

PATIENCE = 120
"""Seconds for each question about a brief."""
_TINY, _UNLISTED = 1e-6, 1e-4
_GLOOM = 1.7
"""How much readier a small model is to call a change bad. It was measured on SmolLM3-3B."""
_NEEDS = (
    ("New mothers. They leave the baby and swim.", "the creche", "yes"),
    ("Club swimmers. They do their lengths and go.", "the creche", "no"),
    ("Phone readers. They skim the website at lunch.", "a printed paper", "no"),
    ("Old readers. They do the crossword in pen.", "a printed paper", "yes"),
)


def _chances(model: PacedModel, messages: Sequence[Message]) -> list[tuple[str, float]]:
    """Of each first piece. An Ollama that is too old to give odds still gives the word."""
    with closing(model.ask([*messages], {"temperature": 0, "num_predict": 2}, odds=True)) as reply:
        said = reply.whole(time.monotonic() + PATIENCE)
    return [*reply.odds, (said.strip(" \n.,)"), _TINY)]


def odds_on(model: PacedModel, messages: Sequence[Message], word: str, other: str) -> float | None:
    """None if it says neither."""
    odds = _chances(model, messages)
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


def _about(brief: Brief, question: str) -> list[Message]:
    """The brief comes first and is always the same, so the server reads it only once."""
    setting = inert(" ".join((brief.world_description, *brief.rules_or_context)), 1200)
    case = f"Until now: {setting}\nThe change: {inert(brief.proposed_change, 800)}"
    return [{"role": "user", "content": f"{case}\n{question}"}]


def welcome(model: PacedModel, brief: Brief) -> float:
    """In log odds, from where it is as often right to say good as bad."""
    people = "customers" if brief.market else "the ordinary people there"
    asked = f"For {people}, is this change good or bad? Answer with one word: good or bad."
    odds = odds_on(model, _about(brief, asked), "good", "bad")
    return 0 if odds is None else log((odds + _TINY) / (1 - odds + _TINY)) + _GLOOM


def touched(
    model: PacedModel, brief: Brief, segments: Sequence[Segment], is_welcome: bool
) -> list[float]:
    """For each, the log odds that it feels the change most, less those that it feels it least.

    They are listed in both orders, since a small model favours a place in a list.
    """
    most = "gains the most from" if is_welcome else "is hurt the most by"
    found = [0.0] * len(segments)
    for order in (range(len(segments)), range(len(segments))[::-1]):
        letters = dict(zip(ascii_uppercase, order, strict=False))
        groups = "".join(
            f"{letter}) {inert(f'{segments[at].name}. {segments[at].description}', 300)}\n"
            for letter, at in letters.items()
        )
        for does, way in ((most, 1), ("will hardly notice", -1)):
            asked = f"{groups}Which group {does} the change? Answer with its letter."
            odds = _chances(model, _about(brief, asked))
            for letter, at in letters.items():
                chance = sum(p for piece, p in odds if piece.strip() == letter)
                found[at] += way * log(chance + _UNLISTED) / 2
    return found
