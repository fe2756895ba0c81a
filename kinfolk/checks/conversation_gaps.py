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
    everyones = list(written_beats(story))
    for who in story.speakers:
        theirs = [written for written in everyones if who in written.speakers]
        if theirs:
            yield from _unaskable(story, who, theirs)
            yield from _too_alike([written for written in theirs if written.beat.asked])


def _unaskable(story: Story, who: str, theirs: list[Written]) -> Iterator[Fault]:
    chapters = range(1, max(1, len(story.chapters)) + 1)
    beats = {id(b): b for chapter in chapters for b in story.beats(who, chapter).values()}.values()
    subjects = {subject for beat in beats for subject in beat.about}
    names = [*subjects, *(line for beat in beats for line in beat.asked)]
    names += [name for subject in subjects for name in story.world.topics.get(subject, ())]
    names += [n for t in subjects & story.things.keys() for n in story.things[t].names]
    names += [name for person in story.people.values() for name in (person.name, *person.names)]
    names.append(story.world.player.called)
    askable = {*plain_words(" ".join(names).replace("_", " ")), *_CALENDAR}
    things = {name for name, thing in story.things.items() if not thing.between}
    for where, beat, _ in theirs:
        words = [word for line in beat.answers(who) for word in tokens(line)]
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
    import numpy as np

    from kinfolk.text.vectors import meaning

    lines = [[" ".join(plain_words(line)) for line in written.beat.asked] for written in theirs]
    meanings = np.array([meaning(" ".join(asked).split()) for asked in lines], ndmin=2)
    pairs = set(map(tuple, np.argwhere(np.triu(meanings @ meanings.T >= _TOO_ALIKE, 1)).tolist()))
    askers: dict[str, dict[int, None]] = {}
    for at, asked in enumerate(lines):
        for line in asked:
            askers.setdefault(line, {})[at] = None
    pairs.update(pair for sharers in askers.values() for pair in combinations(sharers, 2))
    for one, other in ((theirs[a], theirs[b]) for a, b in sorted(pairs)):
        only = one.beat.chapter or other.beat.chapter
        if not only or (one.beat.is_in_season(only) and other.beat.is_in_season(only)):
            names = f"'{one.where[-1]}' and '{other.where[-1]}'"
            mend = "Reword their 'asked' lines, or make one a version of the other."
            yield Fault(other.where, f"The beats {names} are too alike to tell apart. {mend}")
