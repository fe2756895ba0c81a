"""The questions in saves and transcripts that got no answer, grouped by meaning."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kinfolk.parser.phrasing import without_lead_in
from kinfolk.state.events import Event, Said, Speech
from kinfolk.story.story import PLAYER, Story
from kinfolk.text.templates import BLANK, capital
from kinfolk.text.vectors import Vectors, meaning
from kinfolk.text.words import plain_words

_NO_ANSWER = ("deflect", "refers", "asks_back", "shrug")
_SAME_QUESTION = 0.7
_TYPED = re.compile(r"^> ", re.MULTILINE)


class Miss(NamedTuple):
    who: str
    line: str


@dataclass(frozen=True, slots=True)
class Gap:
    who: str
    wordings: Counter[str]


def miss_in_turn(command: str, events: Sequence[Event]) -> Miss | None:
    speeches = (event for event in events if isinstance(event, Speech) and event.to == PLAYER)
    who = next((speech.who for speech in speeches if speech.act in _NO_ANSWER), "")
    words = next((event.words for event in events if isinstance(event, Said)), "")
    return Miss(who, words or command.replace("_", " ")) if who else None


def misses_in_transcript(story: Story, text: str) -> Iterator[Miss]:
    """A transcript has only words, so a miss is known by the written line that turned it aside."""
    turned_aside = {who: _deflections(story, who) for who in story.speakers}
    for turn in _TYPED.split(text)[1:]:
        line, _, reply = turn.partition("\n")
        reply = " ".join(reply.split())
        for who, pattern in turned_aside.items():
            if pattern.search(reply):
                yield Miss(who, line.strip())


def _deflections(story: Story, who: str) -> re.Pattern[str]:
    own = story.people[who].lines if who in story.people else {}
    lines = [line for act in _NO_ANSWER for line in story.rules.acts[act].lines]
    lines += [line for act in _NO_ANSWER for pool in own.get(act, {}).values() for line in pool]
    spoken = filter(
        None, (re.sub(r"^\(.*?\)", "", line).strip().replace('"', "'") for line in lines)
    )
    forms = (".+?".join(map(re.escape, BLANK.split(line)[::2])) for line in spoken)
    return re.compile(
        f'{re.escape(capital(story.name(who)))}: "(?:{"|".join(forms)})', re.IGNORECASE
    )


def gaps(story: Story, misses: Iterable[Miss]) -> list[Gap]:
    """The most often asked first."""
    found: list[Gap] = []
    meanings: list[Vectors] = []
    for (who, line), count in Counter(misses).most_common():
        idle = {"ask", "say", *plain_words(story.name(who))}
        own = meaning(without_lead_in([word for word in plain_words(line) if word not in idle]))
        alike = {
            at: float(own @ other) for at, other in enumerate(meanings) if found[at].who == who
        }
        nearest = max(alike, key=alike.__getitem__, default=None)
        if nearest is None or alike[nearest] < _SAME_QUESTION:
            found.append(Gap(who, Counter({line: count})))
            meanings.append(own)
        else:
            found[nearest].wordings[line] += count
    return sorted(found, key=lambda gap: -gap.wordings.total())
