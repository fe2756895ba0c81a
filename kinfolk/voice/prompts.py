"""What the model is told. Each part follows the parts that change less often than it does.

So the server has read all but the last few words by the time that the player has typed theirs.
"""

from itertools import chain, repeat

from kinfolk.llm.messages import Message, Prefix, inert, quoted
from kinfolk.story.story import PLAYER, Story
from kinfolk.text.templates import capital
from kinfolk.voice.line_brief import LineBrief

BUDGET = 4800
"""Bytes in a prompt: at most about 1,600 tokens, inside the 2,048 that the server is asked for."""
LONGEST_SOURCE = 480

_FOR_THE_REQUEST = 1100
_LONGEST = {"system": 700, "user": 800, "assistant": 480}
_EXCHANGES = 3


def topic(words: str) -> str:
    return f"{quoted(words)}\nTopic:"


def match(words: str, asked: str) -> str:
    return f"{quoted(words)}\nDo they want to know: {inert(asked, 160)}"


def rewording(words: str, written: str) -> str:
    return f"{quoted(words)} ({inert(written, LONGEST_SOURCE)})"


def closed(story: Story) -> Prefix:
    """The same for every speaker. It tells the model nothing of them, so it has nothing to leak."""
    lesson = story.rules.voice.closed
    messages = [_message("system", lesson.task)]
    for example in lesson.topics:
        messages = _with(messages, topic(example.hears), quoted(example.topic))
    # Many chat templates allow only one system message.
    for task, pair in zip(
        chain([f"{lesson.matching}\n"], repeat("")), lesson.matches, strict=False
    ):
        answer = "yes" if pair.same else "no"
        messages = _with(messages, task + match(pair.hears, pair.asked), answer)
    return Prefix(tuple(messages))


def free(story: Story) -> Prefix:
    rule = story.rules.voice
    system = f"{story.world.setting} The one spoken to is {story.name(PLAYER)}. {rule.task}"
    messages = [_message("system", system)]
    for example in rule.examples:
        asked = f"Be {example.who}\n{rewording(example.hears, example.does)}"
        messages = _with(messages, asked, quoted(example.says))
    return Prefix(tuple(messages))


def portrait(brief: LineBrief) -> Prefix:
    """Who they are, how they feel, and what has passed between them and the player."""
    story = brief.view.story
    person, mood = story.people[brief.who], story.moods(brief.who)[brief.mood]
    aim = f"You want {person.goal}." * bool(person.goal)
    who = f"{person.persona or person.sketch} {' '.join(person.past)} {aim} {mood.manner}"
    messages, again = list(free(story).messages), f"Be {brief.name}. {capital(brief.mood)}."
    messages = _with(messages, f"Be {brief.name}. {who}", quoted(f"I am {brief.name}."))
    for past in brief.history[-_EXCHANGES:]:
        asked = f"{again}\n{rewording(past.words, past.written)}"
        messages = _with(messages, asked, f'"{inert(past.line, LONGEST_SOURCE)}"')
    return Prefix(tuple(messages), inert(f"{again} {' '.join(brief.memories)}", 340))


def _with(messages: list[Message], asked: str, answer: str) -> list[Message]:
    """Room is always left for the request itself."""
    more = [*messages, _message("user", asked), _message("assistant", answer)]
    size = sum(len(message["content"].encode()) for message in more)
    return more if size <= BUDGET - _FOR_THE_REQUEST else messages


def _message(role: str, content: str) -> Message:
    lines = (inert(line, _LONGEST[role]) for line in content.split("\n", 2))
    return {"role": role, "content": "\n".join(lines)}
