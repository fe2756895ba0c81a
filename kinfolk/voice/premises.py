"""Whether to speak of a topic, even to refuse it, would grant what the player may have made up."""

import re
from functools import lru_cache

from kinfolk.story.repertoire import Season
from kinfolk.story.story import Story
from kinfolk.text.words import clauses
from kinfolk.voice.line_brief import LineBrief
from kinfolk.voice.vocabulary import gist

_A_DEED = re.compile(r"(?<!the )\b\w{2,}ing\b|^(?:what|how|where|when|who|why)\b")
_ASKING = re.compile(r"(?:wh\w+|how|do|does|did|is|are|was|were|have|has|had)\b")
_YET_TO_COME = re.compile(r"\b(?:will|would|could|can|should|shall|going to|want to)\b")
_ASSUMING = re.compile(r"\b(?:why|did|was|were|had)\b")


def is_an_alleged_deed(brief: LineBrief, topic: str) -> bool:
    """To put off a question about doing something is to own that you did it."""
    said = clauses(brief.words)
    words, is_asked = " ".join(said), "?" in brief.words or any(map(_ASKING.match, said))
    is_supposed = _YET_TO_COME.search(words) and not _ASSUMING.search(words)
    return bool(_A_DEED.search(topic.casefold())) and is_asked and not is_supposed


def is_unheard_of(brief: LineBrief, topic: str) -> bool:
    things = gist(_A_DEED.sub("", topic)) - gist(" ".join(past.written for past in brief.history))
    return not things <= _known_to(brief.view.story, brief.view.season(brief.who))


@lru_cache(maxsize=32)
def _known_to(story: Story, season: Season) -> set[str]:
    """The story's names, and the words of the questions that someone expects."""
    names = [story.name(who) for who in story.people]
    names += [thing.name for thing in story.things.values()]
    names += [room.name for room in story.rooms.values()]
    names += [name for scenery in story.scenery.values() for name in scenery]
    names += [line for beat in season.askable.values() if not beat.hidden for line in beat.asked]
    return gist(" ".join((story.world.setting, *names)))
