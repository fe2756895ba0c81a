"""Warnings of what will spoil a talk: names that cannot be asked about, and beats too alike."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from kinfolk.checks.conversation_faults import Written, written_beats
from kinfolk.checks.faults import Fault
from kinfolk.story.story import Story
from kinfolk.text.templates import listed
from kinfolk.text.words import plain_words, tokens

_TOO_ALIKE = 0.93
_CALENDAR = frozenset(
    plain_words(
        "monday tuesday wednesday thursday friday saturday sunday january february march april "
        "may june july august september october november december christmas easter whitsun "
        "mr mrs ms miss dr sir lady st saint god lord aunt uncle"
    )
)


def conversation_gaps(story: Story) -> Iterator[Fault]:
    for who in story.speakers:
        theirs = [written for written in written_beats(story) if who in written.speakers]
        if theirs:
            yield from _unaskable(story, who, theirs)
            yield from _too_alike([written for written in theirs if written.beat.asked])


def _unaskable(story: Story, who: str, theirs: list[Written]) -> Iterator[Fault]:
    chapters = range(1, max(1, len(story.chapters)) + 1)
    beats = [beat for chapter in chapters for beat in story.beats(who, chapter).values()]
    subjects = {subject for beat in beats for subject in beat.about}
    names = [*subjects, *(line for beat in beats for line in beat.asked)]
    names += [name for subject in subjects for name in story.world.topics.get(subject, ())]
    names += [n for t in subjects & story.things.keys() for n in story.things[t].names]
    names += [name for person in story.people.values() for name in (person.name, *person.names)]
    askable = {*plain_words(" ".join(names).replace("_", " ")), *_CALENDAR}
    things = {name for name, thing in story.things.items() if not thing.between}
    for where, beat, _ in theirs:
        words = [word for line in beat.answers() for word in tokens(line)]
        proper = (w.partition("'")[0] for w in words if w[0].isupper())
        mentioned = [w for w in proper if w.lower() in story.proper_names]
        mentioned += [
            word for article, word in pairwise(words) if article.lower() == "the" and word in things
        ]
        gaps = [
            w
            for w in dict.fromkeys(mentioned)
            if askable.isdisjoint((w.lower(), w.lower().removesuffix("s")))
        ]
        if gaps:
            askable.update(map(str.lower, gaps))
            quoted = listed([f"'{word}'" for word in gaps])
            mend = "Add it to a beat's 'about', or write a beat for it."
            yield Fault(
                where, f"{story.name(who)} mentions {quoted}, and cannot be asked about it. {mend}"
            )


def _too_alike(theirs: list[Written]) -> Iterator[Fault]:
    from kinfolk.text.vectors import meaning

    lines = [{" ".join(plain_words(line)) for line in written.beat.asked} for written in theirs]
    meanings = [meaning(" ".join(asked).split()) for asked in lines]
    for one, other in combinations(range(len(theirs)), 2):
        chapters = {theirs[at].beat.chapter for at in (one, other)}
        if len(chapters) == 2 and 0 not in chapters:
            continue
        if lines[one] & lines[other] or meanings[one] @ meanings[other] >= _TOO_ALIKE:
            first, second = (theirs[at].where for at in (one, other))
            mend = "Reword their 'asked' lines, or make one a version of the other."
            yield Fault(
                second,
                f"The beats '{first[-1]}' and '{second[-1]}' are too alike to tell apart. {mend}",
            )
