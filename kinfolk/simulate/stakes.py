"""Asking a model whom a change suits, and whom it does not.

A small model cannot judge that outright: it gives everyone the same answer. It can say what a
change takes and gives, and is a little surer that people need a thing when they do. So the segments
are ranked by those odds.
"""

import json
import time
from collections.abc import Sequence
from contextlib import closing
from statistics import fmean

from kinfolk.llm.json_answers import pick_fields
from kinfolk.llm.messages import inert, taught
from kinfolk.llm.paced_model import PacedModel
from kinfolk.text.templates import one_line

PATIENCE = 120
"""Seconds for each question about a brief."""

_GREATEST = 0.5
_MOST_MAGNIFIED = 4
"""So that odds which hardly differ do not make winners and losers."""
_NOTHING = "nothing"
_PHRASE = {"type": "string", "maxLength": 90}
_TRADES = (
    ("The pool closes its creche and opens a sauna there.", "the creche", "a sauna"),
    ("The newspaper stops its printed edition.", "a printed paper", _NOTHING),
    ("The ferry will now carry bicycles.", _NOTHING, "taking a bicycle"),
    (
        "Tickets must be bought from a machine instead of a clerk.",
        "buying from a clerk",
        "buying from a machine",
    ),
)
_NEEDS = (
    ("New mothers. They leave the baby and swim.", "the creche", "yes"),
    ("Club swimmers. They do their lengths and go.", "the creche", "no"),
    ("Phone readers. They skim the website at lunch.", "a printed paper", "no"),
    ("Old readers. They do the crossword in pen.", "a printed paper", "yes"),
)


def takes_and_gives(model: PacedModel, change: str) -> tuple[str, str]:
    """Either may be empty."""
    examples = [(c, json.dumps({"takes": takes, "gives": gives})) for c, takes, gives in _TRADES]
    task = "Say what a change takes away from people, and what it gives them."
    fields = {"takes": _PHRASE, "gives": _PHRASE}
    by = time.monotonic() + PATIENCE
    answer = pick_fields(model, taught(task, examples, change), fields, 60, by)
    takes, gives = (one_line(str(answer.get(key) or "")).strip(" .")[:90] for key in fields)
    return takes * (takes.lower() != _NOTHING), gives * (gives.lower() != _NOTHING)


def stakes(model: PacedModel, takes: str, gives: str, peoples: Sequence[str]) -> list[float]:
    """How much better the change suits each of these than it does the others."""
    gains = [-need(model, people, takes) + need(model, people, gives) for people in peoples]
    gaps = [gain - fmean(gains) for gain in gains]
    widest = max(_GREATEST / _MOST_MAGNIFIED, *map(abs, gaps))
    return [round(_GREATEST * gap / widest, 2) + 0.0 for gap in gaps]


def need(model: PacedModel, people: str, thing: str) -> float:
    """The odds on yes. An Ollama that is too old to give odds still gives the word."""
    if not thing:
        return 0
    examples = [(f"{who} Do they need {what}?", answer) for who, what, answer in _NEEDS]
    task = "Say whether something matters to some people. Answer yes or no."
    messages = taught(task, examples, f"{inert(people, 700)} Do they need {thing}?")
    with closing(model.ask(messages, {"temperature": 0, "num_predict": 2}, odds=True)) as reply:
        said = reply.whole(time.monotonic() + PATIENCE)
    odds = reply.odds or [(said.strip()[:3].rstrip(".,"), 1.0)]
    yes, no = (sum(p for w, p in odds if w.strip().lower() == word) for word in ("yes", "no"))
    return yes / (yes + no) if yes + no else 0.5
