"""Every piece of a story with its place, and which paths its conditions and prose read."""

from functools import cached_property, lru_cache

from kinfolk.plot.formulas import Test, formula, tests_in, trial_of
from kinfolk.state.paths import path_called
from kinfolk.story.pieces import Where, pieces
from kinfolk.story.schema.chapters import Lead
from kinfolk.story.schema.common import Condition, Part
from kinfolk.story.schema.world import Note
from kinfolk.story.story import Story
from kinfolk.text.templates import BLANK


class Contents:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.pieces = [
            *pieces(story.world, ("world",)),
            *pieces(story.people, ("npcs",)),
            *pieces(story.rules.verbs, ("mechanics", "verbs")),
        ]

    @cached_property
    def places(self) -> dict[int, Where]:
        """By the identity of each piece."""
        return {id(piece): where for where, piece in reversed(self.pieces)}

    @cached_property
    def conditions(self) -> list[tuple[Where, Condition]]:
        return [(where, piece) for where, piece in self.pieces if isinstance(piece, Condition)]

    @cached_property
    def deciding(self) -> set[Test]:
        """The tests on which something happens, as against those that only choose words."""
        wording = (piece for _, piece in self.pieces if isinstance(piece, Part | Lead | Note))
        idle = {id(condition) for piece in wording for condition in piece.when}
        deciding = [condition for _, condition in self.conditions if id(condition) not in idle]
        return set(tests_in(formula(self.story, deciding)))

    @cached_property
    def decided_by(self) -> set[str]:
        return {path for test in self.deciding for path in trial_of(self.story, test.text).paths}

    @cached_property
    def read(self) -> set[str]:
        """Every path in a condition, in prose or in the rules' own wording."""
        story = self.story
        tests = tests_in(formula(story, (condition for _, condition in self.conditions)))
        everything = (*self.pieces, *pieces(story.rules, ()))
        blanks = {b for _, text in everything if isinstance(text, str) for b in BLANK.findall(text)}
        shown = (path_called(story, blank) for blank in blanks)
        return {
            *(path for test in tests for path in trial_of(story, test.text).paths),
            *(path.text for path in shown if path),
        }


contents_of = lru_cache(maxsize=4)(Contents)
