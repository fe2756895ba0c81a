"""Asking the model to pick from a closed set. Whatever else it answers is no answer."""

import time
from collections.abc import Sequence
from contextlib import closing

from kinfolk.llm.json_answers import pick_fields
from kinfolk.llm.messages import Message, inert, quoted
from kinfolk.llm.paced_model import PacedModel
from kinfolk.state.draft import Dilemma
from kinfolk.state.events import Chose
from kinfolk.story.story import Story
from kinfolk.text.templates import listed, one_line
from kinfolk.voice import prompts
from kinfolk.voice.line_brief import LineBrief

_FACETS = ("feel", "want", "fear")
_LONGEST_REASON = 60
_MINUTES = 6
_NEITHER = "neither"

# What the model is told each act is. It is never offered a hostile one: a guess must be harmless.
_ACTS = {
    "none": "a remark about something else",
    "praise": "a compliment to the listener",
    "thank": "thanks",
    "apologise": "an apology",
    "comfort": "sympathy for the listener",
    "help": "an offer of help",
    "promise": "a promise",
}


def _one_of(
    model: PacedModel, story: Story, question: str, labels: Sequence[str], deadline: float
) -> str:
    messages = prompts.closed(story).asking(f"{question} Answer in JSON.")
    label = pick_fields(model, messages, {"answer": {"enum": list(labels)}}, 20, deadline).get(
        "answer"
    )
    return str(label) if label in labels else ""


def _chance_of_yes(model: PacedModel, messages: list[Message], deadline: float) -> float | None:
    """None if there is no time to ask, or the answer is neither yes nor no."""
    if time.monotonic() + model.to_speak(messages, 1) > deadline:
        return None
    with closing(model.ask(messages, {"temperature": 0, "num_predict": 1}, odds=True)) as reply:
        said = reply.whole(deadline)
    odds = reply.odds or [(said, 1.0)]
    yes, no = (
        sum(chance for piece, chance in odds if piece.strip().lower() == word)
        for word in ("yes", "no")
    )
    return yes / (yes + no) if yes + no else None


def chance_of_asking(
    model: PacedModel, story: Story, words: str, asked: str, deadline: float
) -> float | None:
    """How likely it is that the player's words come to this question."""
    messages = prompts.closed(story).asking(prompts.match(words, asked))
    return _chance_of_yes(model, messages, deadline)


def adds_to(model: PacedModel, brief: LineBrief, line: str, deadline: float) -> bool:
    """Whether, given time to say, it finds in its own line something that was not written."""
    first, second = (inert(text, 2 * prompts.LONGEST_SOURCE) for text in (brief.written, line))
    question = (
        f"First: {first}\nSecond: {second}\n"
        "Yes or no, does the second state a fact that the first does not?"
    )
    chance = _chance_of_yes(model, [{"role": "user", "content": question}], deadline)
    return chance is not None and chance > 1 / 2


def act_of(model: PacedModel, story: Story, words: str, deadline: float) -> str:
    """A small model finds an act in anything, so it must also say yes to what it found."""
    acts = {meaning: act for act, meaning in _ACTS.items()}
    question = f"Someone says {quoted(words)}. Is that {listed(list(acts), 'or')}?"
    meaning = _one_of(model, story, question, list(acts), deadline)
    if acts.get(meaning, "none") == "none":
        return "none"
    question = f"Someone says {quoted(words)}. Is that clearly {meaning}, or {_ACTS['none']}?"
    confirmed = _one_of(model, story, question, (_ACTS["none"], meaning), deadline) == meaning
    return acts[meaning] if confirmed else "none"


def behaviour_of(model: PacedModel, story: Story, words: str, deadline: float) -> str:
    kinds = [*story.rules.hearing.behaviours, _NEITHER]
    question = f"Someone says {quoted(words)}. Does that show {listed(kinds, 'or')}?"
    return _one_of(model, story, question, kinds, deadline).replace(_NEITHER, "")


def choice_of(
    model: PacedModel, brief: LineBrief, dilemma: Dilemma, spoken: Sequence[str], deadline: float
) -> Chose | None:
    """`spoken` has the council's last lines, as everyone at the table heard them."""
    keys = {inert(words, 80): key for key, words in sorted(dilemma.acts.items())}
    so_far = " ".join((*spoken[-_MINUTES:], *dilemma.minutes[-_MINUTES:]))
    goal = brief.view.story.people[brief.who].goal
    question = (
        f"{inert(f'You want {goal}.' * bool(goal), 120)} {inert(so_far, 700)} "
        f"(In JSON: what you feel, want and fear, in a few words each, and your act, one of: "
        f"{'; '.join(keys)}.)"
    )
    reason = {"type": "string", "maxLength": _LONGEST_REASON}
    fields = {**dict.fromkeys(_FACETS, reason), "act": {"enum": list(keys)}}
    messages = prompts.portrait(brief).asking(question.strip())
    answer = pick_fields(model, messages, fields, 110, deadline)
    if not isinstance(act := answer.get("act"), str) or act not in keys:
        return None
    reasons = (one_line(str(answer.get(facet, "")))[:_LONGEST_REASON] for facet in _FACETS)
    return Chose(dilemma.who, dilemma.occasion, keys[act], *reasons)
