"""One game that a browser is playing: its session, and the numbered entries of its page."""

import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, replace

from kinfolk.errors import KinfolkError
from kinfolk.llm.cancel_token import CancelToken
from kinfolk.narration.passage import Passage, plain_text
from kinfolk.play.choices import choices
from kinfolk.play.session import Session
from kinfolk.play.turn import Turn, Update
from kinfolk.play.turn_record import record_of
from kinfolk.web.places import Data, Place, Places
from kinfolk.web.settings import RefusalError

_LONGEST_QUESTIONING = 8


class OpenGame:
    """Whoever uses one holds its lock."""

    def __init__(self, name: str, session: Session, places: Places) -> None:
        self.name, self.session, self.places = name, session, places
        self.lock, self.users = threading.Lock(), 0
        self.cancel = CancelToken()
        """Of the turn in hand."""
        self.count, self._pending = places.count(name), list[str]()

    def take_up(self, place: Place) -> None:
        session, timeline = self.session, self.session.timeline
        try:
            timeline.head = timeline.read(place.head or 0)
        except KinfolkError as error:
            raise RefusalError(404, f"That game cannot be opened. {error}") from error
        timeline.branch = place.branch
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
            row, branch = timeline.left_at()
            if row and not self.places.game_at(row) and timeline.is_of_this_game(row):
                timeline.head, timeline.branch = timeline.read(row), branch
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

    def play(self, line: str, shown: str, key: str | None, show: Callable[[Update], None]) -> Data:
        session, self.cancel = self.session, CancelToken()
        head, was_asked = session.timeline.head, session.dialogue.asked
        for update in session.stream(line, self.cancel):
            if not isinstance(update, Turn):
                show(update)
        assert isinstance(update, Turn)
        is_a_question = session.dialogue.asked and session.timeline.head is head
        earlier = self._pending if was_asked else []
        self._pending = [*earlier, line][-_LONGEST_QUESTIONING:] if is_a_question else []
        moves = update.choices or choices(session.dialogue, session.navigator)
        return self._add(replace(update, choices=moves), line, shown, key)

    def _add(self, turn: Turn, line: str, shown: str, key: str | None) -> Data:
        timeline, self.count = self.session.timeline, self.count + 1
        entry: Data = record_of(turn, self.session.view) | {"entry": self.count, "key": key}
        entry |= {"line": line, "label": shown}
        try:
            self.places.add(
                self.name, Place(timeline.head.row, timeline.branch, self._pending), entry
            )
        except sqlite3.Error as error:
            trouble = Passage("alarm", f"This page will not be here after a reload ({error}).")
            entry["passages"] += (asdict(trouble),)
        return entry
