"""Whether the player's words want a reply of their own, and in what manner."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass

from kinfolk.story.schema.beats import ANY_MOOD
from kinfolk.story.schema.voice_rules import Stance
from kinfolk.text.cues import affirmed, find
from kinfolk.text.words import clauses, sentences_in
from kinfolk.voice.line_brief import LineBrief
from kinfolk.voice.openings import GAP, Opening
from kinfolk.voice.vocabulary import gist, is_a_number

_ECHOING = "echoing"
A_BEAT = "answer"
_LEFT_OVER = 2


@dataclass(frozen=True, slots=True)
class Occasion:
    stance: Stance
    words: str
    """The player's, or the part of them that is to be taken up."""
    subjects: frozenset[str]
    """Stems. The line must have one."""
    openings: tuple[Opening, ...]
    """The best first."""
    echoes: tuple[Opening, ...]
    """For something that they have never heard of."""


def occasion_for(brief: LineBrief) -> Occasion | None:
    """None if the written line already fits."""
    rule = brief.view.rules.voice
    if any(find(rule.breaks_fiction, clauses(brief.words))):
        return None
    for name, words, subjects in _manners(brief):
        if subjects and (own := _openings(brief, name)):
            stance, has_just_echoed = rule.stances[name], _has_just_echoed(brief)
            echoes = _openings(brief, _ECHOING) if stance.alone and not has_just_echoed else ()
            return Occasion(stance, words, frozenset(subjects), own, echoes)
    return None


def _has_just_echoed(brief: LineBrief) -> bool:
    return any(p.line != p.written and p.line.endswith(p.written) for p in brief.history[-1:])


def _manners(brief: LineBrief) -> Iterator[tuple[str, str, set[str]]]:
    """Each stance that is called for, with the words for it and their subjects. The best first."""
    assert brief.speech
    rules, speech = brief.view.rules, brief.speech
    words = re.sub(rf"(?i),\s*{re.escape(brief.name)}(?=[.,!?]|$)", "", brief.words)
    act = rules.acts.get(speech.act)
    stance = act.stance if act else None
    if not (stance or speech.act == A_BEAT):
        return
    unanswered = gist(words) - gist(f"{brief.written} {brief.name}")
    if speech.act == A_BEAT:
        unanswered -= _asked_for(brief) | gist(" ".join(past.written for past in brief.history))
    if stance in (None, "chatting", "evading", "puzzled") and not _is_curt(brief):
        for part in sentences_in(words):
            if affirmed(rules.voice.sorrows, clauses(part)):
                yield "sympathising", part, gist(part) & unanswered
    if stance:
        yield stance, words, unanswered
        return
    if any(p.written == brief.written and gist(p.words) & gist(words) for p in brief.history):
        yield "repeating", words, gist(words)
    questions = [part for part in sentences_in(words) if part.endswith("?")]
    for part in questions if len(questions) > 1 else ():
        if len(gist(part)) >= _LEFT_OVER and gist(part) <= unanswered:
            yield "postponing", part, gist(part)
    if any(map(is_a_number, gist(brief.written))):
        yield _ECHOING, words, set(filter(is_a_number, unanswered))


def _asked_for(brief: LineBrief) -> set[str]:
    """What the author expected the player to say, to get this beat."""
    assert brief.speech
    cue, beats = brief.speech.cue, brief.view.season(brief.who).askable.values()
    return gist(" ".join(line for beat in beats if beat.asked[0] == cue for line in beat.asked))


def _is_curt(brief: LineBrief) -> bool:
    story = brief.view.story
    return brief.who in story.people and not story.moods(brief.who)[brief.mood].takes_gifts


def _openings(brief: LineBrief, stance: str) -> tuple[Opening, ...]:
    """Their own for this mood, with any that they have used lately last."""
    story = brief.view.story
    own = story.people[brief.who].openings.get(stance, {}) if brief.who in story.people else {}
    written = own.get(brief.mood) or own.get(ANY_MOOD) or story.rules.voice.stances[stance].opens
    spoken = [past.line for past in brief.history] + [brief.speech.line if brief.speech else ""]

    def staleness(opening: Opening) -> int:
        return max((at for at, line in enumerate(spoken, 1) if opening.began(line)), default=0)

    openings = [Opening.of(each) for each in random.sample(written, len(written)) if GAP in each]
    return tuple(sorted(openings, key=staleness))
