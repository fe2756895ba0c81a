"""The flow of a turn: parse, step, commit, narrate, voice."""

import secrets
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from kinfolk import engine
from kinfolk.actions.handling import things_in_view
from kinfolk.actions.verb import Action
from kinfolk.errors import KinfolkError
from kinfolk.narration.passage import Passage, plain_text
from kinfolk.narration.telling import narrate
from kinfolk.parser.grammar import Grammar
from kinfolk.parser.nouns import Scope, lexicon
from kinfolk.parser.reading import Puzzle, read
from kinfolk.parser.words import MAX_CHARACTERS, MAX_COMMANDS, commands_in
from kinfolk.play.commands import COMMANDS
from kinfolk.play.screen import Screen
from kinfolk.play.table import Table
from kinfolk.play.turn import Turn
from kinfolk.saves.store import Node
from kinfolk.saves.timeline import Timeline
from kinfolk.state.events import Change, Menu
from kinfolk.story.conditions import Value
from kinfolk.story.story import Story
from kinfolk.story.text import clean, one_line
from kinfolk.voice.speaker import Voice

_SEEDS = 1_000_000


@dataclass
class _Outcome:
    passages: list[Passage]
    command: str | None = None
    failed: bool = False
    committed: bool = False
    changes: tuple[Change, ...] = ()


@lru_cache(maxsize=8)
def grammar(story: Story) -> Grammar:
    return Grammar((*engine.verbs(story).values(), *COMMANDS.values()))


class Session(Table):
    def __init__(self, story: Story, timeline: Timeline, voice: Voice | None = None) -> None:
        super().__init__(story, timeline, grammar(story))
        self.voice = voice
        self.screen = Screen()

    def begin(self, seed: int | None) -> list[Passage]:
        """Start a new game, and return its opening."""
        step = engine.begin(self.story, secrets.randbelow(_SEEDS) if seed is None else seed)
        earlier = self.timeline.last_played
        node = Node(step.state, events=step.events)
        self.timeline.head = node
        passages = narrate(self.view, step.events)
        node.text = plain_text(passages)
        self.timeline.add(node)
        return passages + self.keep_place(earlier)

    def close(self) -> None:
        self.timeline.close()
        if self.voice:
            self.voice.close()

    def notices(self, patience: float = 0) -> list[Passage]:
        """News of the save file and the model that has not been given yet."""
        news, self.timeline.notices = self.timeline.notices, []
        spoken = self.voice.take_notices(patience) if self.voice else []
        return [Passage("alarm", text) for text in news] + [
            Passage("note", text) for text in spoken
        ]

    def actions(self) -> list[str]:
        return [self.grammar.command(action) for action in engine.sensible_actions(self.view)]

    def stage(self, path: str, value: Value) -> None:
        """The staged state takes the head's place, so that `undo` still takes back a whole turn."""
        head = self.timeline.head
        value = clean(value) if isinstance(value, str) else value
        step = engine.stage_value(self.story, head.state, path, value)
        self.timeline.add(
            Node(step.state, head.action, head.text, (*head.events, *step.events), head.parent)
        )

    def do(self, line: str) -> Turn:
        began, shown, changes = time.monotonic(), [], list[Change]()
        ran: list[str | None] = []
        for outcome in self._outcomes(line):
            shown += self._present(outcome, began)
            ran.append(outcome.command)
            changes += outcome.changes
            if outcome.failed or self.finished:
                break
        for notice in self.notices():
            self.screen.show(notice)
            shown.append(notice)
        self.prewarm()
        action = ". ".join(filter(None, ran)) or None
        return Turn(None not in ran, action, plain_text(shown), tuple(changes))

    def _outcomes(self, line: str) -> Iterator[_Outcome]:
        self.finished = False
        if len(line) > MAX_CHARACTERS:
            yield _not_understood(f"That line is past the limit of {MAX_CHARACTERS:,} characters.")
            return
        commands = commands_in(one_line(line)) or [""]
        if len(commands) > MAX_COMMANDS:
            yield _not_understood(f"That line is past the limit of {MAX_COMMANDS} commands.")
            return
        for command in commands:
            view = self.view
            if command.isdecimal() and (menu := self.menu):
                numbered = {str(n): entry[0] for n, entry in enumerate(menu.entries, 1)}
                if command not in numbered:
                    yield _not_understood(f"Choose a number from 1 to {len(numbered)}.")
                    return
                command = numbered[command]
            scope = Scope(
                view.here, view.people_in(view.here), things_in_view(view), view.state.clock.chapter
            )
            action = read(command, self.grammar, lexicon(self.story), scope)
            yield (
                _not_understood(action.message) if isinstance(action, Puzzle) else self._run(action)
            )

    def _run(self, action: Action) -> _Outcome:
        command = self.grammar.command(action)
        if action.verb in COMMANDS:
            try:
                return _Outcome(COMMANDS[action.verb].run(self, action), command)
            except KinfolkError as error:
                return _Outcome([Passage("prose", str(error))], command, failed=True)
        head = self.timeline.head
        step = engine.step(self.story, head.state, action)
        passages = narrate(self.view_of(step.state), step.events)
        if step.refused and isinstance(step.events[0], Menu):
            self.ask(step.events[0])
            return _Outcome(passages, failed=True)
        changed = step.state is not head.state
        if changed or action.verb == "look":
            passages += self.your_move(self.view_of(step.state))
        if changed:
            self.timeline.add(Node(step.state, command, plain_text(passages), step.events, head))
        changes = tuple(event for event in step.events if isinstance(event, Change))
        return _Outcome(passages, command, step.refused, changed, changes)

    def _present(self, outcome: _Outcome, began: float) -> list[Passage]:
        shown, voice = [], self.voice
        for passage in outcome.passages:
            if voice and passage.speech and passage.speech.direction:
                sentences: list[str] = []
                try:
                    self.screen.stream(
                        passage, _noting(voice.say(self.story, passage.speech, began), sentences)
                    )
                except KeyboardInterrupt:
                    voice = None
                    if not sentences:
                        self.screen.show(passage)
                passage = replace(passage, text=" ".join(sentences) or passage.text)
            else:
                self.screen.show(passage)
            shown.append(passage)
        if outcome.committed and shown != outcome.passages:
            self.timeline.amend(plain_text(shown))
        return shown

    def prewarm(self) -> None:
        """The likeliest next speaker is whoever here the player dealt with last."""
        view = self.view
        if self.voice and (present := view.people_in(view.here)):
            who = max(present, key=lambda who: view.state.bonds[who].last_contact)
            self.voice.prewarm(self.story, who, view.mood_name(who))


def _not_understood(message: str) -> _Outcome:
    return _Outcome([Passage("prose", message)], failed=True)


def _noting(sentences: Iterator[str], into: list[str]) -> Iterator[str]:
    for sentence in sentences:
        into.append(sentence)
        yield sentence
