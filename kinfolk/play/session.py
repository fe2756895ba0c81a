"""The flow of a turn: parse, step, commit, narrate, voice."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING

from kinfolk import engine
from kinfolk.actions.verb import Action
from kinfolk.errors import KinfolkError
from kinfolk.narration.narrator import narrate, numbered
from kinfolk.narration.passage import Passage, plain_text
from kinfolk.parser.chains import MAX_CHARACTERS, MAX_COMMANDS, commands_in
from kinfolk.parser.dialogue import Meaning, in_words
from kinfolk.parser.grammar import Grammar
from kinfolk.parser.matcher import Reader
from kinfolk.parser.nouns import lexicon
from kinfolk.parser.results import Clarification, Puzzle, Reading
from kinfolk.parser.utterances import Utterance
from kinfolk.play.commands import COMMANDS
from kinfolk.play.free_speech import Taken, take, with_words
from kinfolk.play.grants import NOTHING, Grants
from kinfolk.play.guidance import something_that_works
from kinfolk.play.scope import scope_of
from kinfolk.play.table import Table
from kinfolk.play.turn import Turn
from kinfolk.saves.nodes import Node
from kinfolk.saves.timeline import Timeline
from kinfolk.state.events import Change, Menu, Said, Staged
from kinfolk.state.state import State
from kinfolk.story.conditions import Value
from kinfolk.story.story import Story
from kinfolk.text.templates import clean, one_line

if TYPE_CHECKING:
    from kinfolk.play.voicing import Voicing
    from kinfolk.voice.speaker import Voice


@dataclass
class _Outcome:
    passages: list[Passage]
    command: str | None = None
    failed: bool = False
    committed: bool = False
    changes: tuple[Change, ...] = ()
    said: Said | None = None


@lru_cache(maxsize=8)
def grammar(story: Story) -> Grammar:
    return Grammar((*engine.verbs(story).values(), *COMMANDS.values()))


class Session(Table):
    def __init__(
        self,
        story: Story,
        timeline: Timeline,
        voice: "Voice | None" = None,
        grants: Grants = NOTHING,
    ) -> None:
        super().__init__(story, timeline, grammar(story), voice, grants)
        self._read: tuple[State, object, Reader] | None = None
        self.model_minds = False
        """Whether the model, and not the rules, picks what the voters do in front of the player."""

    def close(self) -> None:
        self.timeline.close()
        if self.voice:
            self.voice.close()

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

    @property
    def reader(self) -> Reader:
        """Made again only when the state, or what "it" stands for, has changed."""
        state, pronouns = self.timeline.head.state, (self.dialogue.it, self.dialogue.named)
        if not (self._read and self._read[0] is state and self._read[1] == pronouns):
            scope = scope_of(self.view, self.dialogue)
            self._read = state, pronouns, Reader(self.grammar, lexicon(self.story), scope)
        return self._read[2]

    def do(self, line: str) -> Turn:
        voicing = self._voicing()
        shown, changes = [], list[Change]()
        ran: list[str | None] = []
        self.finished = False
        for outcome in self._outcomes(line, voicing):
            shown += self._present(outcome, voicing)
            ran.append(outcome.command)
            changes += outcome.changes
            if outcome.failed or self.finished:
                break
        if trouble := self.transcript.add(line, shown):
            self.timeline.notices.append(trouble)
        for notice in self.notices():
            self.screen.show(notice)
            shown.append(notice)
        self.prewarm()
        action = ". ".join(filter(None, ran)) or None
        return Turn(None not in ran, action, plain_text(shown), tuple(changes))

    def _outcomes(self, line: str, voicing: "Voicing | None") -> Iterator[_Outcome]:
        if len(line) > MAX_CHARACTERS:
            yield _not_understood(f"That line is past the limit of {MAX_CHARACTERS:,} characters.")
            return
        line = one_line(line)
        too_many = _not_understood(f"That line is past the limit of {MAX_COMMANDS} commands.")
        if len(commands_in(line)) > MAX_COMMANDS or line.count(",") > 2 * MAX_COMMANDS:
            yield too_many
            return
        for _ in range(MAX_COMMANDS):
            reader = self.reader
            meaning, line = self.dialogue.first(line, reader, self.moves)
            yield from self._follow(meaning, reader, voicing)
            if not line:
                return
        yield too_many

    def _follow(
        self, meaning: Meaning, reader: Reader, voicing: "Voicing | None"
    ) -> Iterator[_Outcome]:
        if isinstance(meaning, Puzzle):
            advice = something_that_works(self, meaning, reader.scope)
            yield _not_understood(f"{meaning.message} {advice}".strip())
            return
        if isinstance(meaning, Clarification):
            self.dialogue.asked = meaning
            yield _Outcome([numbered(in_words(meaning, reader))], failed=True)
            return
        try:
            wanted = self._taken(meaning, reader, voicing)
        except KinfolkError as error:
            yield _not_understood(str(error))
            return
        actions = [taken.action for taken in wanted]
        typed = ". ".join(map(self.grammar.command, actions)).replace("_", " ")
        if meaning.guessed and self._is_costly(actions[0]):
            self.dialogue.asked = meaning
            yield _not_understood(f"Do you mean '{typed}'? Type yes or no.")
            return
        self.confirmed = isinstance(meaning, Reading) and meaning.confirmed
        self.dialogue.note(actions, reader)
        self.dialogue.last = (
            replace(meaning, shown=False, confirmed=False)
            if isinstance(meaning, Reading)
            else meaning
        )
        for taken in wanted:
            outcome = self._run(taken, voicing)
            if isinstance(meaning, Reading) and meaning.shown and taken is wanted[0]:
                outcome.passages.insert(0, Passage("note", f"[Read as: {typed}]"))
            # One of several things may be refused, and the others still be dealt with.
            yield replace(outcome, failed=outcome.failed and taken is wanted[-1])

    def _taken(
        self, meaning: Reading | Utterance, reader: Reader, voicing: "Voicing | None"
    ) -> list[Taken]:
        if isinstance(meaning, Reading):
            return [Taken(action) for action in meaning.actions]
        return [take(meaning, self.view, reader.scope, voicing)]

    def _is_costly(self, action: Action) -> bool:
        costly = self.grammar.syntaxes[action.verb].costly
        return costly if isinstance(costly, bool) else costly(self.view)

    def _run(self, taken: Taken, voicing: "Voicing | None") -> _Outcome:
        action = taken.action
        command = self.grammar.command(action)
        if action.verb in COMMANDS and action.verb not in self.story.world.verbs:
            try:
                return _Outcome(COMMANDS[action.verb].run(self, action), command)
            except KinfolkError as error:
                return _Outcome([Passage("prose", str(error))], command, failed=True)
        head = self.timeline.head
        chooser = voicing.choose if voicing and self.model_minds else None
        step = engine.step(self.story, head.state, action, chooser)
        events = step.events if step.refused else with_words(self.view, step.events, taken)
        view = self.view_of(step.state)
        passages = narrate(view, events)
        if step.refused and isinstance(events[0], Menu):
            self.dialogue.asked = events[0]
            return _Outcome(passages, failed=True)
        changed = step.state is not head.state
        if changed or action.verb == "look":
            passages += self.your_move(view)
        if changed:
            self.left = None
            self.timeline.add(Node(step.state, command, plain_text(passages), events, head))
        changes = tuple(event for event in events if isinstance(event, Change))
        return _Outcome(passages, command, step.refused, changed, changes, taken.said)

    def _present(self, outcome: _Outcome, voicing: "Voicing | None") -> list[Passage]:
        if not (voicing and outcome.committed):
            for passage in outcome.passages:
                self.screen.show(passage)
            return outcome.passages
        shown = voicing.present(outcome.passages, self.view, outcome.said)
        if shown != outcome.passages:
            events = voicing.as_spoken(self.timeline.head.events, outcome.passages, shown)
            self.timeline.amend(plain_text(shown), events)
        return shown

    def prewarm(self, typed: str = "") -> None:
        if voicing := self._voicing():
            voicing.read_ahead(self.view, self.reader, one_line(typed[:MAX_CHARACTERS]))

    def _voicing(self) -> "Voicing | None":
        """A game with no model never imports the code for one."""
        if self.voice is None:
            return None
        from kinfolk.play.voicing import Voicing

        return Voicing(self.voice, self.story, self.timeline, self.screen)


def _not_understood(message: str) -> _Outcome:
    return _Outcome([Passage("prose", message)], failed=True)
