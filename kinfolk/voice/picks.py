"""Asking the model to pick from a closed set. Whatever else it answers is no answer."""

from collections.abc import Sequence

from kinfolk.llm.json_answers import pick_fields
from kinfolk.llm.messages import inert, quoted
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
    messages = prompts.shared(story).asking(f"{question} Answer in JSON.")
    label = pick_fields(model, messages, {"answer": {"enum": list(labels)}}, 20, deadline).get(
        "answer"
    )
    return str(label) if label in labels else ""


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
    goal = brief.story.people[brief.who].goal
    question = (
        f"{inert(f'You want {goal}.' * bool(goal), 120)} {inert(so_far, 700)} "
        f"(In JSON: what you feel, want and fear, in a few words each, and your act, one of: "
        f"{'; '.join(keys)}.)"
    )
    reason = {"type": "string", "maxLength": _LONGEST_REASON}
    fields = {**dict.fromkeys(_FACETS, reason), "act": {"enum": list(keys)}}
    messages = prompts.prefixes(brief, model.is_roomy)[1].asking(question.strip())
    answer = pick_fields(model, messages, fields, 110, deadline)
    if not isinstance(act := answer.get("act"), str) or act not in keys:
        return None
    reasons = (one_line(str(answer.get(facet, "")))[:_LONGEST_REASON] for facet in _FACETS)
    return Chose(dilemma.who, dilemma.occasion, keys[act], *reasons)
