"""What a command is given, what it may come to, and how one is declared."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, TypeVar

from kinfolk.actions.verb import Action, Syntax
from kinfolk.narration.passage import Passage
from kinfolk.parser.grammar import Grammar
from kinfolk.play.debugger import Debugger
from kinfolk.play.grants import Grants
from kinfolk.play.hints import Hints
from kinfolk.play.navigator import Navigator
from kinfolk.play.transcript import Transcript
from kinfolk.play.turn import Progress
from kinfolk.saves.timeline import Timeline
from kinfolk.state.view import View
from kinfolk.story.story import Story
from kinfolk.story.story_files import StoryFolder

if TYPE_CHECKING:
    from kinfolk.voice.speaker import Voice


@dataclass(frozen=True, slots=True)
class CommandContext:
    """A command cannot reach the parser's memory, the turn in hand or a screen."""

    navigator: Navigator
    grammar: Grammar
    grants: Grants
    hints: Hints
    transcript: Transcript
    voice: "Voice | None"
    debugger: Debugger

    @property
    def story(self) -> Story:
        return self.navigator.story

    @property
    def view(self) -> View:
        return self.navigator.view

    @property
    def timeline(self) -> Timeline:
        return self.navigator.timeline


@dataclass(frozen=True, slots=True)
class Confirm:
    """Ask the player. On a yes, the command's `on_yes` is run."""

    question: str


@dataclass(frozen=True, slots=True)
class SlowWork:
    """Work that waits on a server. It runs on another thread, so that it can be cancelled."""

    work: Generator[Progress, None, list[Passage]]
    if_stopped: str


@dataclass(frozen=True, slots=True)
class Restart:
    seed: int


@dataclass(frozen=True, slots=True)
class Reload:
    """Go on from the same place, in the story as it now is."""

    story: Story
    folder: StoryFolder


@dataclass(frozen=True, slots=True)
class Retry:
    """Have the model say the last line again."""


@dataclass(frozen=True, slots=True)
class Quit:
    farewell: Passage


CommandResult = list[Passage] | Confirm | SlowWork | Restart | Reload | Retry | Quit
Handler = Callable[[CommandContext, Action], CommandResult]
"""It refuses by raising KinfolkError."""
H = TypeVar("H", bound=Handler)


@dataclass(frozen=True, kw_only=True)
class Command(Syntax):
    run: Handler
    on_yes: Handler | None = None
    is_for: Callable[[Story], object] = bool
    """Whether a story has any use for it. If not, help does not list it."""
    switch: str = ""
    """The one of a story's `uses` without which it does not exist."""
    story_words: Callable[[Story], tuple[str, ...]] | None = None
    """More words for it, which the story gives."""

    def for_story(self, story: Story) -> "Command":
        words = self.story_words(story) if self.story_words else ()
        family = self.family if self.is_for(story) else ""
        chores = (chore.commands[0].lower() for chore in story.world.chores.values())
        # It keeps whatever wordings the story's verb of the same name has no use for.
        name = f"{self.name} (game)" if self.name in (*story.world.verbs, *chores) else self.name
        return replace(self, name=name, patterns=(*self.patterns, *words), family=family)


class CommandList(list[Command]):
    """The commands of one module."""

    def add(
        self,
        *patterns: str,
        help: str,
        name: str = "",
        family: str = "About the game",
        costly: bool = False,
        on_yes: Handler | None = None,
        is_for: Callable[[Story], object] = bool,
        switch: str = "",
        story_words: Callable[[Story], tuple[str, ...]] | None = None,
    ) -> Callable[[H], H]:
        """A decorator. Unless it is named, a command goes by the first word of its patterns."""

        def declare(run: H) -> H:
            self.append(
                Command(
                    name=name or patterns[0].split()[0],
                    patterns=patterns,
                    help=help,
                    family=family,
                    costly=costly,
                    run=run,
                    on_yes=on_yes,
                    is_for=is_for,
                    switch=switch,
                    story_words=story_words,
                )
            )
            return run

        return declare


WHAT_IF = "What if"
"""The family, in `help all`, of the commands about branches."""
