"""The games that are open. Only so many are kept in memory."""

import gc
import secrets
import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from kinfolk.narration.passage import Passage
from kinfolk.play.grants import Grants
from kinfolk.play.session import Session
from kinfolk.saves.nodes import Node
from kinfolk.saves.timeline import Timeline
from kinfolk.web.open_game import OpenGame
from kinfolk.web.places import Data, Places
from kinfolk.web.settings import OPEN_GAMES, RefusalError, Settings


class Games:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.places = Places(settings.saves / "browser" / f"{settings.story.world.id}.pages")
        self._open: OrderedDict[str, OpenGame] = OrderedDict()
        self._lock = threading.Lock()

    def warm_up(self) -> None:
        """What the first words to each person have to load would hold up every other game."""
        story = self.settings.story
        session = Session(story, Timeline())
        session.begin(0)
        for who in session.view.cast():
            session.stage(f"room.{who}", session.view.here)
            session.do(f"{who}, what did he think of that old business?")
        gc.collect()
        gc.freeze()

    def close(self) -> None:
        for game in list(self._open.values()):
            game.cancel.cancel()
            with game.lock:
                game.session.close()
        self.places.close()

    def start(self, seed: int | None = None, resume: bool = False, load: str | None = None) -> Data:
        """With `resume`, the game that was last played, here or in a terminal, if there is one."""
        session = self._session()
        try:
            last = session.timeline.last_played
            if resume and last and (page := self._page_of(session.timeline, last)):
                session.close()
                return page
            if load is not None:
                opening = session.navigator.load(load, last)
            elif resume and last:
                opening = session.navigator.resume(last, "Continuing your game")
            else:
                opening = session.begin(seed)
            game = OpenGame(secrets.token_urlsafe(9), session, self.places)
            entry = game.announce([Passage("title", session.story.world.title), *opening])
            session.prewarm()
            with self._lock:
                self._keep(game)
        except BaseException:
            session.close()
            raise
        return {"id": game.name} | entry

    def _page_of(self, timeline: Timeline, last: Node) -> Data | None:
        """A game that a browser has played keeps its id, so that its other tabs stay with it."""
        if name := self.places.nearest(last.row, timeline.game_of(last.row)[0]):
            with suppress(RefusalError), self.using(name) as game:
                game.follow_the_terminal()
                return {"id": name} | self.places.entries(name, game.count - 1)[0]
        return None

    @contextmanager
    def using(self, name: str) -> Iterator[OpenGame]:
        """It waits for the game's turn in hand, if there is one."""
        with self._lock:
            game = self._open.get(name) or self._reopened(name)
            self._open.move_to_end(name)
            game.users += 1
        try:
            with game.lock:
                yield game
        finally:
            with self._lock:
                game.users -= 1

    def stop(self, name: str) -> None:
        if game := self._open.get(name):
            game.cancel.cancel()
        elif not self.places.place(name):
            raise _no_such_game()

    def _reopened(self, name: str) -> OpenGame:
        if not (place := self.places.place(name)):
            raise _no_such_game()
        game = OpenGame(name, self._session(), self.places)
        try:
            game.take_up(place)
            self._keep(game)
        except BaseException:
            game.session.close()
            raise
        return game

    def _keep(self, game: OpenGame) -> None:
        if len(self._open) >= OPEN_GAMES:
            # One whose turns could not be saved has nowhere else to be.
            idle = (g for g in self._open.values() if not g.users and g.session.timeline.on_disk)
            if (oldest := next(idle, None)) is None:
                raise RefusalError(429, f"All of the {OPEN_GAMES} games that may be open are busy.")
            self._open.pop(oldest.name).session.close()
        self._open[game.name] = game

    def _session(self) -> Session:
        settings, voice = self.settings, None
        if not settings.no_model:
            from kinfolk.voice.speaker import Voice

            voice = Voice(settings.model, settings.host, settings.saves)
        timeline = Timeline(settings.saves, settings.story)
        session = Session(settings.story, timeline, voice, Grants(models="installed"))
        session.model_minds = settings.model_minds
        return session


def _no_such_game() -> RefusalError:
    return RefusalError(404, "There is no such game.")
