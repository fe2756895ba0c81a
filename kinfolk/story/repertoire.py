"""Everything that one speaker can be asked, from wherever in the story it was written."""

from typing import TYPE_CHECKING

from kinfolk.story.schema.beats import ANY_MOOD, Beat
from kinfolk.story.schema.people import Topic

if TYPE_CHECKING:
    from kinfolk.story.story import Story


class TopicBeat(Beat):
    """A person's topic or a chapter's answer. Its lines are not repeated while they are fresh."""

    written: str
    """An id for where it was written, since a chapter's answer stands in for the person's own."""


def repertoire(story: "Story", who: str, chapter: int) -> dict[str, Beat]:
    shared = {name: beat for name, beat in story.world.conversation.items() if who in beat.who}
    if who not in story.people:
        return shared | dict(story.things[who].conversation)
    person = story.people[who]
    topics = {name: _as_beat(name, name, topic) for name, topic in person.topics.items()}
    for today in story.chapters[chapter - 1 : chapter]:
        for name, topic in today.answers.get(who, {}).items():
            topics[name] = _as_beat(name, f"{name}.{chapter}", topic)
    return {**topics, **shared, **person.conversation}


def _as_beat(name: str, written: str, topic: Topic) -> Beat:
    say = {ANY_MOOD: topic.say} if topic.say else {}
    return TopicBeat.model_construct(
        about=(name,), say=say, confide=topic.confide, then=topic.then, written=written
    )
