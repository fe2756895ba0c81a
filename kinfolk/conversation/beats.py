"""Which beats someone can tell just now, in which version, and telling one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from kinfolk.actions.verb import Action, Refusal, Verb
from kinfolk.conversation.exchanges import (
    attends,
    both_ways,
    count_exchange,
    fills_the_tick,
    is_in_earshot,
    speaker_in,
)
from kinfolk.mechanics import effects
from kinfolk.mechanics.lines import answer, note_question, recite, repeat, speak
from kinfolk.mechanics.thread import engage, mention
from kinfolk.state.draft import Draft, told
from kinfolk.state.records import Awaited
from kinfolk.state.view import View
from kinfolk.story.repertoire import TopicBeat
from kinfolk.story.schema.beats import ANY_MOOD, Beat, Version
from kinfolk.text.words import words_in


class Telling(NamedTuple):
    """One version of one speaker's beat."""

    who: str
    name: str
    beat: Beat
    number: int
    """0 for the beat's own words, and from 1 for its `versions`."""

    @property
    def version(self) -> Version:
        return self.beat.versions[self.number - 1] if self.number else self.beat

    @property
    def is_hidden(self) -> bool:
        return self.beat.hidden or self.version.hidden

    @property
    def key(self) -> str:
        return f"{self.who}.{self.name}"

    @property
    def pool(self) -> str:
        """An id for these very words."""
        if isinstance(self.beat, TopicBeat):
            return self.beat.written
        return f"{self.name}.v{self.number}" if self.number else self.name


def telling_of(view: View, who: str, name: str) -> Telling | None:
    """None if there is no such beat, or its conditions fail."""
    beat = view.beats(who).get(name)
    if beat is None or not view.holds(beat.when):
        return None
    is_found_out = view.state.lies.get(f"{who}.{name}") in ("caught", "owned")
    for number, version in (*enumerate(beat.versions, 1), (0, beat)):
        is_theirs = not version.who or who in version.who
        if is_theirs and not (version.lie and is_found_out) and view.holds(version.when):
            is_silent = not (version.has_words or isinstance(beat, TopicBeat))
            return None if is_silent else Telling(who, name, beat, number)
    return None


def last_told(view: View, who: str, name: str) -> Telling | None:
    """The version that the player heard, which may no longer be the one that holds."""
    beat, number = view.beats(who).get(name), view.state.told.get(f"{who}.{name}")
    if beat is None or number is None or number > len(beat.versions):
        return None
    return Telling(who, name, beat, number)


def on_offer(view: View, who: str, subject: str) -> Iterator[Telling]:
    """Open beats that are chiefly about it, and may be suggested."""
    tellings = (telling_of(view, who, name) for name in view.season(who).offered.get(subject, ()))
    return (telling for telling in tellings if telling and not telling.is_hidden)


def is_new(view: View, telling: Telling) -> bool:
    heard = view.state.told.get(telling.key)
    return heard is None or (heard != telling.number and not telling.beat.once)


def in_their_mood(view: View, who: str, lines: Mapping[str, Sequence[str]]) -> Sequence[str]:
    return lines.get(view.mood_name(who)) or lines.get(ANY_MOOD, ())


def would_tell(view: View, telling: Telling) -> bool:
    """Whether asking would bring the answer, and not a refusal."""
    who, version = telling.who, telling.version
    has_a_line = in_their_mood(view, who, version.say) or _confides(view, telling)
    return bool(has_a_line) and not _is_overheard(view, telling)


def _confides(view: View, telling: Telling) -> bool:
    who = telling.who
    return bool(telling.version.confide) and (who not in view.story.people or view.confides(who))


def _is_overheard(view: View, telling: Telling) -> bool:
    return telling.beat.private and view.people_in(view.here) not in ([], [telling.who])


def tell(draft: Draft, telling: Telling) -> None:
    who, name, beat, number = telling
    if _is_overheard(draft, telling):
        answer(draft, who, "not_in_company")
    elif not would_tell(draft, telling):
        answer(draft, who, "withhold")
    elif beat.once and telling.key in draft.state.told:
        answer(draft, who, "again")
    else:
        _say_it(draft, telling)
        draft.state.told[telling.key] = number
        if telling.version.lie:
            draft.state.lies[telling.key] = "told"
        awaited = Awaited("beat", name) if _is_open_to_replies(draft, telling) else None
        engage(draft, who, beat=name, awaited=awaited, next=telling.version.leads_to)
    mention(draft, *beat.about)


def _is_open_to_replies(view: View, telling: Telling) -> bool:
    """The player may think again, unless something came of their reply."""
    replies = telling.version.replies
    given = replies.get(view.state.replied.get(telling.key, ""))
    return bool(replies) and not (given and given.then)


def _say_it(draft: Draft, telling: Telling) -> None:
    who, version, confides = telling.who, telling.version, _confides(draft, telling)
    act, kind = ("confidence", "confide") if confides else ("answer", "say")
    lines = version.confide if confides else in_their_mood(draft, who, version.say)
    say = recite if isinstance(telling.beat, TopicBeat) else repeat
    is_fresh = say(draft, who, act, f"{kind}:{telling.pool}", lines)
    if is_fresh and telling.beat.asked:
        note_question(draft, telling.beat.asked[0])
    if version.confide and not confides:
        draft.tell("holds_back", who)
    else:
        effects.apply_once(draft, draft.state.answered, f"{who}.{telling.pool}", version.then)
    if confides and who in draft.story.people and telling.key not in draft.state.confided:
        draft.state.confided[telling.key] = True
        draft.update_bond(who, owed_thanks=True)
    if not is_fresh:
        speak(draft, who, "again")


def is_an_exchange(view: View, telling: Telling | None) -> bool:
    """Hearing something again, or being refused it, is not."""
    if telling is None or not would_tell(view, telling):
        return False
    return is_new(view, telling) or (
        _confides(view, telling) and telling.key not in view.state.confided
    )


def hear_out(draft: Draft, telling: Telling) -> None:
    if is_an_exchange(draft, telling):
        count_exchange(draft)
    tell(draft, telling)


def raise_something(draft: Draft, who: str) -> bool:
    """The first thing that they have been wanting to say. Returns whether there was one."""
    if not draft.story.converses:
        return False
    for name in draft.season(who).raised:
        telling = telling_of(draft, who, name)
        if telling and telling.key not in draft.state.told and would_tell(draft, telling):
            tell(draft, telling)
            return True
    return False


def _by_its_id(view: View, action: Action) -> Action | None:
    """A typed id has lost its articles and accents."""
    beats = view.beats(speaker_in(action))
    if action.beat in beats:
        return None
    spelled = (name for name in beats if words_in(name) == words_in(action.beat))
    return next((replace(action, beat=name) for name in spelled), None)


def _check(view: View, action: Action) -> Refusal:
    if refusal := is_in_earshot(view, action):
        return refusal
    is_open = telling_of(view, speaker_in(action), action.beat)
    return None if is_open else told(view, "nothing_on_that", speaker_in(action))


def _takes_time(view: View, action: Action) -> bool:
    telling = telling_of(view, speaker_in(action), action.beat)
    return is_an_exchange(view, telling) and fills_the_tick(view, action)


def _broach(draft: Draft, action: Action) -> None:
    who = speaker_in(action)
    # The tick may have begun since the check, and the hour be a different one.
    telling = telling_of(draft, who, action.beat)
    if attends(draft, who):
        hear_out(draft, telling) if telling else answer(draft, who, "deflect")


BROACH = Verb(
    name="broach",
    patterns=both_ways("broach {beat} with {person}"),
    help="Ask for one beat by its id. Your own words come to this.",
    family="",
    instead=_by_its_id,
    check=_check,
    timed=_takes_time,
    carry_out=_broach,
    offers=lambda view: (),
)
