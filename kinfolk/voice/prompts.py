"""What the model is told. Each part follows the parts that change less often than it does.

So the server can keep the opening from one speaker to the next, and the portrait from one line to
the next. A prompt may stop after any part, which lets a slow machine use only what it has read.
"""

from kinfolk.llm.messages import LONGEST_QUOTE, Message, Prefix, inert, quoted
from kinfolk.story.story import PLAYER, Story
from kinfolk.text.templates import capital
from kinfolk.voice.line_brief import LineBrief, PastLine

BUDGET = 4800
"""Bytes in a prompt: at most about 1,600 tokens, inside the 2,048 that the server is asked for."""

_LONGEST = {"system": 700, "user": 520, "assistant": 240}


def request(exchange: PastLine) -> str:
    cue = quoted(exchange.cue) if exchange.is_words else inert(exchange.cue, LONGEST_QUOTE)
    return f"{cue} ({inert(exchange.direction, 120)})"


def shared(story: Story) -> Prefix:
    """The same for every speaker, and so for a whole council."""
    rule = story.rules.voice
    system = f"{story.world.setting} The one spoken to is {story.name(PLAYER)}. {rule.task}"
    messages = [_message("system", system)]
    for example in rule.examples:
        exchange = PastLine(example.hears, example.does, example.says, is_words=True)
        messages = _within_budget(messages, _said(f"Be {example.who}", exchange))
    return Prefix(tuple(messages))


def prefixes(brief: LineBrief, roomy: bool) -> list[Prefix]:
    """From the barest to the fullest. A `roomy` one is for a model that reads quickly."""
    person, messages = brief.story.people[brief.who], list(shared(brief.story).messages)
    mood, be = brief.story.moods(brief.who)[brief.mood], f"Be {brief.name}"
    sketch = f"{be}: {person.sketch or person.persona}".rstrip(":. ")
    bare = inert(f"{sketch}. {capital(brief.mood)}.", 240)
    found = [Prefix(tuple(messages), bare)]

    portrait = f"{sketch}. {mood.manner}"
    if roomy:
        aim = f"You want {person.goal}." * bool(person.goal)
        portrait = f"{be}. {person.persona} {' '.join(person.past)} {aim} {mood.manner}"
    for example in brief.examples[: 3 if roomy else 1]:
        messages, portrait = _within_budget(messages, _said(portrait, example)), f"{be}."
    again = inert(f"{be}. {capital(brief.mood)}.", 240)
    found.append(Prefix(tuple(messages), again))

    for exchange in brief.history[-3 if roomy else -1 :]:
        messages = _within_budget(messages, _said(again, exchange))
    memories = " ".join(brief.memories[: 3 if roomy else 1])
    found.append(Prefix(tuple(messages), inert(f"{again} {memories}", 400)))
    return found


def _said(opening: str, exchange: PastLine) -> list[Message]:
    content = f"{inert(opening, _LONGEST['user'])}\n{request(exchange)}"
    return [{"role": "user", "content": content}, _message("assistant", quoted(exchange.line))]


def _within_budget(messages: list[Message], more: list[Message]) -> list[Message]:
    """Room is always left for the request itself."""
    size = sum(len(message["content"].encode()) for message in (*messages, *more))
    return [*messages, *more] if size <= BUDGET - 800 else messages


def _message(role: str, content: str) -> Message:
    return {"role": role, "content": inert(content, _LONGEST[role])}
