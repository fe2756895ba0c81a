"""One game that a browser is playing: its session, and the numbered entries of its page."""

import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, replace

from kinfolk.actions.verb import Action
from kinfolk.errors import KinfolkError
from kinfolk.llm.cancel_token import CancelToken
from kinfolk.narration.passage import Passage, plain_text
from kinfolk.play.choices import choices
from kinfolk.play.session import Session
from kinfolk.play.turn import Turn, Update
from kinfolk.play.turn_record import record_of
from kinfolk.saves.nodes import Node
from kinfolk.web.places import Data, Place, Places
from kinfolk.web.settings import RefusalError
from kinfolk.web.shapes import NewTurn

_LONGEST_QUESTIONING = 8


class OpenGame:
    """Whoever uses one holds its lock."""

    def __init__(self, name: str, session: Session, places: Places) -> None:
        self.name, self.session, self.places = name, session, places
        self.lock, self.users = threading.Lock(), 0
        self.cancel = CancelToken()
        """Of the turn in hand."""
        self.count, self._pending = places.count(name), list[str]()
        self._latest: int | None = None

    def take_up(self, place: Place) -> None:
        session, timeline = self.session, self.session.timeline
        try:
            timeline.head = timeline.read(place.head or 0)
        except KinfolkError as error:
            raise RefusalError(404, f"That game cannot be opened. {error}") from error
        if _mark(timeline.head) != place.mark:
            raise RefusalError(404, "That game was in another save file.")
        timeline.branch, self._latest = place.branch, place.latest
        notices = session.navigator.refit()
        for line in place.pending:
            session.do(line)
        self._pending = place.pending
        if notices:
            self.announce(notices)

    def follow_the_terminal(self) -> None:
        """If this same game has since been played elsewhere, go to where it was left."""
        timeline = self.session.timeline
        with suppress(KinfolkError):
            (left, branch), (game, latest) = timeline.left_at(), timeline.game_of(timeline.head.row)
            if timeline.game_of(left)[0] != game:
                # The file remembers only the last game's place, so the newest turn must do.
                left, branch = latest if (latest or 0) > (self._latest or 0) else None, ""
            if left and left != timeline.head.row and not self.places.is_held(left):
                timeline.head, timeline.branch = timeline.read(left), branch
                self.session.forget_the_question()
                self.announce(self.session.navigator.resume(timeline.head, "Played on elsewhere"))

    def announce(self, passages: Sequence[Passage]) -> Data:
        """An entry that no line led to."""
        session, self._pending = self.session, []
        shown = [*passages, *session.notices()]
        moves = choices(session.dialogue, session.navigator)
        return self._add(Turn(True, None, plain_text(shown), (), tuple(shown), moves), "", "", None)

    def repeat_of(self, key: str | None, after: int | None) -> Data | None:
        """The entry, if this request has been played already. Refuses one from a stale page."""
        if key and (played := self.places.entry_with(self.name, key)):
            return played
        self.follow_the_terminal()
        if after is not None and after != self.count:
            raise RefusalError(409, "The game has moved on elsewhere, so that line was not played.")
        return None

    def play(self, wanted: NewTurn, show: Callable[[Update], None]) -> Data:
        session, self.cancel, line = self.session, CancelToken(), wanted.line
        action = Action(line, text=wanted.name) if wanted.name else None
        line = f"{line} {wanted.name}" if action else line
        head, was_asked = session.timeline.head, session.dialogue.asked
        for update in session.stream(line, self.cancel, action):
            if not isinstance(update, Turn):
                show(update)
        assert isinstance(update, Turn)
        is_a_question = session.dialogue.asked and session.timeline.head is head and not action
        earlier = self._pending if was_asked else []
        self._pending = [*earlier, line][-_LONGEST_QUESTIONING:] if is_a_question else []
        moves = update.choices or choices(session.dialogue, session.navigator)
        return self._add(replace(update, choices=moves), line, wanted.label, wanted.key)

    def _add(self, turn: Turn, line: str, shown: str, key: str | None) -> Data:
        timeline, self.count = self.session.timeline, self.count + 1
        entry: Data = record_of(turn, self.session.view) | {"entry": self.count, "key": key}
        entry |= {"line": line, "label": shown}
        head = timeline.head
        game, self._latest = timeline.game_of(head.row)
        place = Place(head.row, game, self._latest, _mark(head), timeline.branch, self._pending)
        try:
            self.places.add(self.name, place, entry)
        except sqlite3.Error as error:
            trouble = Passage("alarm", f"This page will not be here after a reload ({error}).")
            entry["passages"] += (asdict(trouble),)
        return entry


def _mark(turn: Node) -> str:
    return f"{turn.state.clock.seed} {turn.played}"
