"""What the model is told: a prefix that lasts as long as a mood, and a short tail for each line."""

import re

from kinfolk.state.events import Speech
from kinfolk.story.schema.people import ANY_MOOD
from kinfolk.story.story import PLAYER, Story
from kinfolk.story.text import BLANK, capital, one_line

Message = dict[str, str]

_EXAMPLES = ("praised", "shrug")
_CURT_EXAMPLES = ("rebuff", "confronted_hostile")
_CONTROL_TOKEN = re.compile(
    r"<[|\uff5c][^<>]*>|</?(?:s|think|\w+_of_\w+)>|\[/?INST\]|<</?SYS>>|<\||\|>"
)


def inert(text: str) -> str:
    """Chat control tokens in text would become real ones, and could forge a turn."""
    while (stripped := _CONTROL_TOKEN.sub(" ", text)) != text:
        text = stripped
    return one_line(text)


def prefix(story: Story, who: str, mood: str) -> list[Message]:
    person = story.people[who]
    # What all speakers share comes first, so that the server can keep it from one to the next.
    system = (
        f"{story.world.setting} Speak to {story.name(PLAYER)} in one or two short sentences. "
        f"You are {person.name}. {person.persona} {' '.join(person.past)} "
        f"{story.moods(who)[mood].manner}"
    )
    messages = [_message("system", system)]
    for act, line in examples(story, who, mood):
        entry = story.rules.acts[act]
        messages += [
            _message("user", _request(entry.cue, entry.direction)),
            _message("assistant", line),
        ]
    return messages


def examples(story: Story, who: str, mood: str) -> list[tuple[str, str]]:
    """One authored line for each of a few acts, in this mood."""
    found = []
    for act in _EXAMPLES if story.moods(who)[mood].talks else _CURT_EXAMPLES:
        pools = story.people[who].lines.get(act, {})
        lines = pools.get(mood) or pools.get(ANY_MOOD) or story.rules.acts[act].lines
        spoken = [line.rpartition(")")[2].strip() for line in lines if not BLANK.search(line)]
        found += [(act, line) for line in spoken if line][:1]
    return found


def tail(speech: Speech) -> Message:
    """The authored line is left out: shown it, a small model garbles it instead of answering."""
    return _message("user", _request(speech.cue, speech.direction))


def _request(cue: str, direction: str) -> str:
    return f"({capital(cue)} {direction})"


def _message(role: str, content: str) -> Message:
    return {"role": role, "content": inert(content)}
