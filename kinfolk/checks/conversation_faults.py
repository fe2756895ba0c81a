"""Faults in beats: names that lead nowhere, unknown moods, and beats that nothing reaches."""

from collections import ChainMap
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from kinfolk.checks.faults import Fault, keys
from kinfolk.story.pieces import Where
from kinfolk.story.schema.beats import ANY_MOOD, Beat, Version
from kinfolk.story.story import Story


class Written(NamedTuple):
    where: Where
    beat: Beat
    speakers: Collection[str]


def written_beats(story: Story) -> Iterator[Written]:
    def under(at: Where, beats: Mapping[str, Beat], *who: str) -> Iterator[Written]:
        for name, beat in beats.items():
            speakers = who or [speaker for speaker in beat.who if speaker in story.speakers]
            yield Written((*at, "conversation", name), beat, speakers)

    yield from under(("world",), story.world.conversation)
    for who, person in story.people.items():
        yield from under(("npcs", who), person.conversation, who)
    for who, thing in story.things.items():
        yield from under(("world", "things", who), thing.conversation, who)


def conversation_faults(story: Story) -> Iterator[Fault]:
    for where, beat, speakers in written_beats(story):
        if where[:2] == ("world", "conversation") and not beat.who:
            yield Fault(where, "A shared beat needs 'who': those who can be asked it.")
        yield from _version(story, where, beat, speakers)
        for index, version in enumerate(beat.versions):
            yield from _version(story, (*where, "versions", index), version, speakers)


def _version(story: Story, at: Where, version: Version, who: Collection[str]) -> Iterator[Fault]:
    moods = {ANY_MOOD, *(mood for p in who if p in story.people for mood in story.moods(p))}
    beats = ChainMap(*(story.beats(speaker, 1) for speaker in who))
    yield from keys((*at, "who"), version.who, story.speakers, "character or visitor")
    yield from keys((*at, "leads_to"), version.leads_to, beats, "beat of theirs called")
    for key in ("say", "why", "more", "how", "really"):
        yield from keys((*at, key), getattr(version, key), moods, "mood")
    for name, reply in version.replies.items():
        where = (*at, "replies", name)
        yield from keys((*where, "say"), reply.say, moods, "mood")
        yield from keys((*where, "leads_to"), reply.leads_to, beats, "beat of theirs called")
    if version.lie:
        proofs = {*story.things, *story.facts}
        yield from keys(
            (*at, "lie", "disproved_by"), version.lie.disproved_by, proofs, "thing or fact"
        )


def unreached_beats(story: Story) -> Iterator[Fault]:
    """Warnings."""
    for where, beat, _ in written_beats(story):
        if not (beat.asked or beat.about or beat.raised):
            mend = "Give it 'asked' lines, an 'about', or 'raised: true'."
            yield Fault(where, f"Nothing reaches the beat '{where[-1]}'. {mend}")
        always = (n for n, v in enumerate(beat.versions, 1) if not (v.when or v.who or v.lie))
        if (first := next(always, 0)) and (first < len(beat.versions) or beat.has_words):
            mend = "Give it a 'when', or move it last."
            yield Fault(
                (*where, "versions", first - 1),
                f"This version always holds, so no later answer is ever reached. {mend}",
            )
