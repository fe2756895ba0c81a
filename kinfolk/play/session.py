"""One player's game, and the flow of a turn: parse, step, commit, narrate, voice."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TYPE_CHECKING

from kinfolk import engine
from kinfolk.actions.verb import Action
from kinfolk.errors import KinfolkError
from kinfolk.llm.cancel_token import AbandonedError, CancelToken, in_background
from kinfolk.narration.narrator import narrate, numbered
from kinfolk.narration.passage import Passage, plain_text
from kinfolk.parser.candidates import Meaning
from kinfolk.parser.chains import MAX_CHARACTERS, MAX_COMMANDS, commands_in
from kinfolk.parser.clarifications import in_words
from kinfolk.parser.context import ParserContext
from kinfolk.parser.echoes import echo
from kinfolk.parser.grammar import Grammar
from kinfolk.parser.matcher import Reader
from kinfolk.parser.nouns import lexicon
from kinfolk.parser.results import Clarification, Puzzle, Reading
from kinfolk.play.approach import approach
from kinfolk.play.choices import choices
from kinfolk.play.commands import COMMANDS
from kinfolk.play.commands.command import (
    Command,
    CommandContext,
    Confirm,
    Quit,
    Reload,
    Restart,
    Retry,
    SlowWork,
)
from kinfolk.play.commands.guidance import something_that_works
from kinfolk.play.debugger import Debugger
from kinfolk.play.free_speech import action_of, settled
from kinfolk.play.grants import NOTHING, Grants
from kinfolk.play.hints import Hints
from kinfolk.play.navigator import Navigator
from kinfolk.play.scope import scope_of
from kinfolk.play.transcript import Transcript
from kinfolk.play.turn import Turn, Update
from kinfolk.rulebook import switched_off
from kinfolk.saves.nodes import Node
from kinfolk.saves.timeline import Timeline
from kinfolk.state.events import Change, Menu, Staged
from kinfolk.state.state import State
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER, Story
from kinfolk.story.values import Value
from kinfolk.text.templates import clean, one_line

if TYPE_CHECKING:
    from kinfolk.play.turn_voice import TurnVoice
    from kinfolk.voice.speaker import Voice

_Part = Generator[Update, None, bool]
"""A part of a turn. It returns whether a chain of commands may go on."""
_TOO_LONG = f"That line is past the limit of {MAX_CHARACTERS:,} characters."
_TOO_MANY = f"That line is past the limit of {MAX_COMMANDS} commands."


@dataclass(slots=True)
class _TurnSoFar:
    cancel: CancelToken
    voice: "TurnVoice | None"
    commands: list[str] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    events: int = 0
    """How many have been narrated, which keeps the passages' ids apart along a chain."""
    understood: bool = True
    quit: bool = False

    def not_understood(self, message: str) -> Passage:
        self.understood = False
        return Passage("prose", message)


@lru_cache(maxsize=8)
def grammar(story: Story) -> Grammar:
    off = {n for n, c in COMMANDS.items() if c.switch and not getattr(story.world.uses, c.switch)}
    commands = (command.for_story(story) for name, command in COMMANDS.items() if name not in off)
    # These three have other uses.
    done_without = (off | switched_off(story).keys()) - {"help", "why", "back"}
    return Grammar((*engine.verbs(story).values(), *commands), story.world.synonyms, done_without)


@lru_cache(maxsize=1024)
def _canonical(grammar: Grammar, action: Action) -> str:
    return grammar.command(action)


class Session:
    """It plays one turn at a time, on any thread."""

    def __init__(
        self,
        story: Story,
        timeline: Timeline,
        voice: "Voice | None" = None,
        grants: Grants = NOTHING,
    ) -> None:
        self.story, self.timeline, self.voice, self.grants = story, timeline, voice, grants
        self.grammar = grammar(story)
        self.navigator = Navigator(story, timeline)
        self.dialogue = ParserContext()
        self.model_minds = False
        """Whether the model, and not the rules, picks what the voters do in front of the player."""
        self.debugger = Debugger()
        self._hints, self._transcript = Hints(), Transcript()
        self._read: tuple[State, object, Reader] | None = None

    def begin(self, seed: int | None, leaving: Node | None = None) -> list[Passage]:
        """Start a new game, and return its opening."""
        self.forget_the_question()
        return self.navigator.begin(seed, leaving)

    def forget_the_question(self) -> None:
        self.dialogue = ParserContext()

    def close(self) -> None:
        self.timeline.close()
        if self.voice:
            self.voice.close()

    @property
    def view(self) -> View:
        return self.navigator.view

    @property
    def reader(self) -> Reader:
        """Made again only when the state, or what "it" stands for, has changed."""
        state, pronouns = self.timeline.head.state, (self.dialogue.it, self.dialogue.named)
        if not (self._read and self._read[0] is state and self._read[1] == pronouns):
            scope = scope_of(self.view, self.dialogue)
            self._read = (
                state,
                pronouns,
                Reader(self.grammar, lexicon(self.story), scope, self.view),
            )
        return self._read[2]

    def notices(self, patience: float = 0) -> list[Passage]:
        """News of the save file and the model that has not been given yet."""
        news, self.timeline.notices = self.timeline.notices, []
        said = self.voice.take_notices(patience) if self.voice else []
        return [Passage("alarm", text) for text in news] + [Passage("note", text) for text in said]

    def actions(self) -> list[str]:
        return [self.grammar.command(action) for action in engine.sensible_actions(self.view)]

    def stage(self, path: str, value: Value) -> None:
        """The staged state takes the head's place, so that `undo` still takes back a whole turn."""
        head = self.timeline.head
        value = clean(value) if isinstance(value, str) else value
        step = engine.stage_value(self.story, head.state, path, value)
        events = (*head.events, *step.events, Staged(path, value))
        self.timeline.add(Node(step.state, head.action, head.text, events, head.parent), head)

    def prewarm(self, typed: str = "") -> None:
        if self.voice:
            from kinfolk.play.turn_voice import read_ahead

            read_ahead(self.voice, self.navigator, self.reader, one_line(typed[:MAX_CHARACTERS]))

    def do(self, line: str, cancel: CancelToken | None = None) -> Turn:
        *_, turn = self.stream(line, cancel)
        assert isinstance(turn, Turn)
        return turn

    def stream(
        self, line: str, cancel: CancelToken | None = None, action: Action | None = None
    ) -> Generator[Update, None, None]:
        """Updates as they come, and last the Turn, which repeats every passage.

        An action is committed before any of it is yielded. Cancelling plays the line to its end
        without the model; closing the stream drops the commands of a chain that have not begun.
        Given an `action`, the line is not read.
        """
        turn = _TurnSoFar(cancel or CancelToken(), None)
        if self.voice:
            # A game with no model never imports the code for one.
            from kinfolk.play.turn_voice import TurnVoice

            turn.voice = TurnVoice(self.voice, self.navigator, turn.cancel)
        shown: list[Passage] = []
        for update in self._play(line, action, turn):
            if isinstance(update, Passage):
                # One with no text is a line that nobody found words for.
                if not update.text:
                    continue
                shown.append(update)
            yield update
        if trouble := self._transcript.add(line, shown):
            self.timeline.notices.append(trouble)
        for notice in self.notices():
            shown.append(notice)
            yield notice
        self.prewarm()
        yield Turn(
            turn.understood or (self.dialogue.answered and not turn.commands),
            ". ".join(turn.commands) or None,
            plain_text(shown),
            tuple(turn.changes),
            tuple(shown),
            () if turn.quit else choices(self.dialogue, self.navigator),
            turn.quit,
        )

    def _play(self, line: str, action: Action | None, turn: _TurnSoFar) -> Iterator[Update]:
        self.dialogue.answered = False
        if action:
            self.dialogue.asked = None
            yield from self._follow(Reading((action,)), self.reader, turn)
            return
        if len(line) > MAX_CHARACTERS:
            yield turn.not_understood(_TOO_LONG)
            return
        line = one_line(line)
        is_short = len(line) <= MAX_COMMANDS or len(commands_in(line)) <= MAX_COMMANDS
        if is_short and line.count(",") <= 2 * MAX_COMMANDS:
            for _ in range(MAX_COMMANDS):
                reader = self.reader
                typed = line
                meaning, line = self.dialogue.first(line, reader, self.navigator.moves)
                yield from self.debugger.reading(typed, meaning, reader)
                if not (yield from self._follow(meaning, reader, turn)) or not line:
                    return
        yield turn.not_understood(_TOO_MANY)

    def _follow(self, meaning: Meaning, reader: Reader, turn: _TurnSoFar) -> _Part:
        if isinstance(meaning, Puzzle):
            advice = something_that_works(self._context, meaning, reader.scope)
            yield turn.not_understood(f"{meaning.message} {advice}".strip())
            return False
        if isinstance(meaning, Clarification):
            self.dialogue.asked, turn.understood = meaning, False
            yield numbered(in_words(meaning, reader))
            return False
        if isinstance(meaning, Reading):
            actions = list(meaning.actions)
        else:
            meaning = settled(meaning, reader, turn.voice)
            actions = [action_of(meaning, self.view, turn.voice)]
        if meaning.guessed and self._is_costly(actions[0]):
            self.dialogue.asked = meaning
            yield turn.not_understood(
                f"Do you mean {self._in_question(actions, meaning)}? Type yes or no."
            )
            return False
        self.dialogue.note(actions, reader)
        self.dialogue.last, confirmed = meaning, False
        if isinstance(meaning, Reading) and (meaning.shown or meaning.confirmed):
            self.dialogue.last = replace(meaning, shown=False, confirmed=False)
            confirmed = meaning.confirmed
            if meaning.shown:
                yield Passage("note", f"[Read as: {self._typed(actions, meaning)}]")
        # One of several things may be refused, and the others still be dealt with.
        for action in actions:
            if isinstance(command := self.grammar.syntaxes.get(action.verb), Command):
                goes_on = yield from self._command(command, action, confirmed, turn)
            else:
                goes_on = yield from self._act(action, turn)
                if self.story.converses and (action.person or action.visitor):
                    self.dialogue.note_handed_over(self.view.things_at(PLAYER), reader)
        return goes_on

    def _typed(self, actions: list[Action], meaning: Meaning) -> str:
        return echo(actions, meaning, self.reader)

    def _in_question(self, actions: list[Action], meaning: Meaning) -> str:
        said = actions[0].said
        if said and actions[0].reply and said.taken_as:
            return f"that as {said.taken_as}"
        return f"'{self._typed(actions, meaning)}'"

    def _is_costly(self, action: Action) -> bool:
        costly = self.grammar.syntaxes[action.verb].costly
        return costly if isinstance(costly, bool) else costly(self.view)

    @property
    def _context(self) -> CommandContext:
        return CommandContext(
            self.navigator,
            self.grammar,
            self.grants,
            self._hints,
            self._transcript,
            self.voice,
            self.debugger,
        )

    def _command(
        self, command: Command, action: Action, confirmed: bool, turn: _TurnSoFar
    ) -> _Part:
        run = command.on_yes if confirmed and command.on_yes else command.run
        turn.commands.append(self.grammar.command(action))
        try:
            match run(self._context, action):
                case Confirm(question):
                    self.dialogue.asked = Reading((action,))
                    yield Passage("prose", f"{question} Type yes or no.")
                case SlowWork(work, if_stopped):
                    try:
                        yield from (yield from in_background(work, turn.cancel))
                    except AbandonedError:
                        yield Passage("note", if_stopped)
                case Retry():
                    assert turn.voice
                    yield from turn.voice.retry()
                case Reload(story, folder):
                    self.story, self.grammar, self._read = story, grammar(story), None
                    self.grants, self.dialogue = replace(self.grants, story=folder), ParserContext()
                    yield from self.navigator.change_story(story)
                case Restart(seed):
                    yield from self.begin(seed, leaving=self.timeline.head)
                case Quit(farewell):
                    turn.quit = True
                    yield farewell
                case passages:
                    yield from passages
        except KinfolkError as error:
            yield Passage("prose", str(error))
            return False
        return not turn.quit

    def _act(self, action: Action, turn: _TurnSoFar) -> _Part:
        if walk := approach(self.view, action):
            yield from self._act(walk, turn)
            if self.view.state.mode != "day":
                return False
            turn.commands.pop()  # The command implies the walk.
        before = self.view
        if turn.voice and self.model_minds:
            step = yield from turn.voice.step(action)
        else:
            step = engine.step(self.story, before.state, action)
        yield from self.debugger.responses(before, action)
        events, changed = step.events, step.state is not before.state
        view = View(self.story, step.state) if changed else before
        first_id, turn.events = turn.events, turn.events + len(events)
        passages = narrate(view, events, first_id)
        if step.refused and isinstance(events[0], Menu):
            self.dialogue.asked, turn.understood = events[0], False
            yield from passages
            return False
        turn.commands.append(command := _canonical(self.grammar, action))
        turn.changes += [event for event in events if isinstance(event, Change)]
        if changed or action.verb == "look" or (step.refused and view.state.staging):
            passages += self.navigator.your_move(view, before if changed else None)
        if changed:
            self.navigator.commit(step.state, command, plain_text(passages), events)
        if changed and turn.voice:
            yield from turn.voice.present(passages, first_id)
        else:
            yield from passages
        yield from self.debugger.changes(before, view)
        return not (step.refused or step.stopped)
