"""Who "he" and "she" are, and what "it" is, in something said. They may be dead, or far away."""

import re
from collections import Counter
from functools import lru_cache

from kinfolk.conversation.follow_ups import being_discussed
from kinfolk.mechanics.thread import thread_of
from kinfolk.state.view import View
from kinfolk.story.story import Story
from kinfolk.text.words import plain_words

_GENDERS = {
    **dict.fromkeys(("he", "him", "his", "himself"), "he"),
    **dict.fromkeys(("she", "her", "hers", "herself"), "she"),
}
_NEUTER = frozenset(("it", "that", "this", "there", "they", "them"))
_PRONOUN = re.compile(r"\b(?:he|him|his|she|her|it|that|they|them)\b")


def referents(view: View, who: str, words: list[str]) -> list[str]:
    """The subjects that the line's pronouns may stand for, the likeliest first."""
    genders = {_GENDERS[word] for word in words if word in _GENDERS}
    if not genders and _NEUTER.isdisjoint(words):
        return []
    thread, known = thread_of(view), _genders(view.story, who)
    recent = list(thread.subjects) if thread and thread.partner == who else []
    if telling := being_discussed(view, who):
        about = list(telling.beat.about)
        recent = [*about, *_named_in(view, who, last_answer(view, who)), *recent]
        recent = recent if genders else about
    recent = [subject for subject in dict.fromkeys(recent) if subject != who]
    if not genders:
        return recent[:2]
    fitting = [subject for subject in recent if known.get(subject) in genders]
    # With nobody mentioned, it is whoever this person has most to say about.
    return fitting[:2] or [subject for subject, gender in known.items() if gender in genders][:1]


def with_referent(words: list[str], subject: str) -> str:
    return _PRONOUN.sub(lambda _: subject.replace("_", " "), " ".join(words), count=1)


def last_answer(view: View, who: str) -> list[str]:
    """The words of the beat under discussion, as far as they have been heard."""
    telling = being_discussed(view, who)
    if telling is None:
        return []
    version, key = telling.version, telling.key
    lines = [*version.confide, *(line for lines in version.say.values() for line in lines)]
    for layer in ("why", "more", "how", "really"):
        heard = view.state.followed.get(f"{key}.{layer}{telling.number}", 0)
        lines += [line for lines in version.layer(layer).values() for line in lines[:heard]]
    return plain_words(" ".join(lines))


def _named_in(view: View, who: str, words: list[str]) -> list[str]:
    known = _genders(view.story, who)
    return [word for word in words if word in known]


@lru_cache(maxsize=32)
def _genders(story: Story, who: str) -> dict[str, str]:
    """Of each subject that is spoken of as he or she, the most talked about first.

    Only characters declare theirs. For anyone else, the beats about them show it.
    """
    beats, uses = Counter[str](), dict[str, Counter[str]]()
    for beat in story.beats(who, 1).values():
        beats.update(beat.about)
        said = " ".join((*beat.asked, *(t for lines in beat.say.values() for t in lines)))
        genders = [_GENDERS[word] for word in plain_words(said) if word in _GENDERS]
        for subject in beat.about:
            uses.setdefault(subject, Counter()).update(genders)
    found: dict[str, str] = {}
    for subject, count in beats.most_common():
        if subject in story.people:
            found[subject] = story.people[subject].pronoun
        elif (commonest := uses[subject].most_common(1)) and 2 * commonest[0][1] >= count:
            found[subject] = commonest[0][0]
    everyone = {name: person.pronoun for name, person in story.people.items()}
    return {name: gender for name, gender in (found | everyone).items() if name != who}
