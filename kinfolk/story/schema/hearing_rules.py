"""The cue words by which free speech is read."""

from kinfolk.story.schema.common import (
    Id,
    Lines,
    Model,
)


class Hearing(Model):
    acts: dict[str, Lines]
    kind_words: Lines
    harsh_words: Lines
    wrongs: Lines
    grumbles: Lines
    harms: Lines
    sneers: Lines
    two_edged: Lines
    sorrows: Lines
    small_talk: Lines
    asides: Lines
    noun_cues: dict[str, Lines]
    behaviours: dict[str, Lines]
    cast_words: tuple[Id, ...]
