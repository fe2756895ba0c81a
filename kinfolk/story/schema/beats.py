"""A person's `conversation`: what they can be asked, and what they say."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from kinfolk.story.schema.common import Effects, Id, Ids, Lines, Model, Ref, SomeLines, When
from kinfolk.story.schema.seasons import is_in_season, only_chapter

ANY_MOOD = "any"
Layer = Literal["why", "more", "how", "really"]
YES, NO = "yes", "no"


def _by_mood(value: Any) -> Any:
    return value if isinstance(value, dict) else {ANY_MOOD: value}


def _just_a_line(value: Any) -> Any:
    return value if isinstance(value, dict) else {"say": value}


ByMood = Annotated[dict[Ref, SomeLines], BeforeValidator(_by_mood)]


class Reply(Model):
    """One way for the player to answer a question, and what is said to that."""

    said: Lines = ()
    say: ByMood
    then: Effects | None = None
    leads_to: Ids = ()


class Lie(Model):
    disproved_by: Annotated[Ids, Field(min_length=1)]
    caught: SomeLines
    even_untold: bool = False
    then: Effects | None = None


class Version(Model):
    """An answer, with all that hangs from it. It takes nothing over from another version."""

    when: When = ()
    who: Ids = ()
    say: ByMood = Field(default_factory=dict)
    confide: Lines = ()
    why: ByMood = Field(default_factory=dict)
    more: ByMood = Field(default_factory=dict)
    how: ByMood = Field(default_factory=dict)
    really: ByMood = Field(default_factory=dict)
    then: Effects | None = None
    replies: dict[Id, Annotated[Reply, BeforeValidator(_just_a_line)]] = Field(default_factory=dict)
    leads_to: Ids = ()
    lie: Lie | None = None
    hidden: bool = False

    @property
    def has_words(self) -> bool:
        return bool(self.say or self.confide)

    def layer(self, name: str) -> dict[str, tuple[str, ...]]:
        return {"why": self.why, "more": self.more, "how": self.how, "really": self.really}[name]


class Beat(Version):
    """Its own `say` is the answer when none of its `versions` holds."""

    about: Ids = ()
    asked: Lines = ()
    versions: tuple[Version, ...] = ()
    once: bool = False
    raised: bool = False
    private: bool = False

    @property
    def chapter(self) -> int:
        """The one that a condition confines it to, or 0."""
        return only_chapter(self.when)

    def is_in_season(self, chapter: int) -> bool:
        return is_in_season(self.when, chapter)

    def answers(self, who: str = "") -> Iterator[str]:
        """Every line that it might bring, but for those that follow a reply or a challenge."""
        for version in (v for v in (self, *self.versions) if not (who and v.who) or who in v.who):
            for by_mood in (version.say, version.why, version.more):
                yield from (line for lines in by_mood.values() for line in lines)
            yield from version.confide

    @model_validator(mode="after")
    def _has_an_answer(self) -> Self:
        if not all(version.has_words for version in self.versions or (self,)):
            raise ValueError("A beat, or else each of its versions, needs a 'say'.")
        return self


Conversation = dict[Id, Beat]
