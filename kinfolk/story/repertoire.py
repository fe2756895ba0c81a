"""Everything that one speaker can be asked, from wherever in the story it was written."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from kinfolk.story.schema.beats import ANY_MOOD, Beat
from kinfolk.story.schema.people import Topic

if TYPE_CHECKING:
    from kinfolk.story.story import Story


class TopicBeat(Beat):
    """A person's topic or a chapter's answer. Its lines are not repeated while they are fresh."""

    written: str
    """An id for where it was written, since a chapter's answer stands in for the person's own."""


class Season:
    """The beats that one chapter can bring, sorted so that a turn need not look at them all."""

    def __init__(self, beats: Mapping[str, Beat], chapter: int) -> None:
        self.beats = {name: beat for name, beat in beats.items() if beat.is_in_season(chapter)}
        self.askable = {name: beat for name, beat in self.beats.items() if beat.asked}
        self.raised = [name for name, beat in self.beats.items() if beat.raised]
        self.todays = [n for n, beat in self.beats.items() if beat.chapter and beat.about]
        self.catchable = [
            name
            for name, beat in self.beats.items()
            if any(version.lie and version.lie.even_untold for version in (beat, *beat.versions))
        ]
        """Lies that can be disproved before they have been told."""
        self.about: dict[str, list[str]] = {}
        self.offered: dict[str, list[str]] = {}
        """Those that are not hidden, by their chief subject."""
        for name, beat in self.beats.items():
            for subject in beat.about:
                self.about.setdefault(subject, []).append(name)
            if beat.about and not beat.hidden:
                self.offered.setdefault(beat.about[0], []).append(name)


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
